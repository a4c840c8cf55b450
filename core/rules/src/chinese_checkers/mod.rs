//! Chinese checkers for one to six players.

pub mod board;
mod lattice;
mod notation;
mod presentation;
mod reach;

use crate::catalogue::Definition;
use crate::star::points_of;
use crate::{AnyGame, Ending, Game, GameSpec, OptionInfo, Outcome, Seat, mix, places_by};
use arrayvec::ArrayVec;
use board::{CAMP_COUNT, CAMPS, STEPS_TO_TIP, bit, home_camps};
use lattice::Lattice;

pub use reach::Reach;

pub(crate) const DEFINITION: Definition = Definition {
    options: &[
        OptionInfo { name: "players", values: &["1", "2", "3", "4", "6"], default: "2" },
        OptionInfo::switch("goal-lock", true),
        OptionInfo::switch("long-hops", false),
        OptionInfo::switch("play-on", false),
    ],
    create: |spec, position| {
        let options = Options::from(spec);
        let game = match position {
            Some(text) => notation::parse_position(options, text)?,
            None => ChineseCheckers::new(options),
        };
        Ok(AnyGame::wrap(spec, game))
    },
};

/// How many pieces in a full goal must be the seat's own.
pub const OWN_PIECES_TO_FINISH: u32 = 6;
/// Rounds without a new lowest distance that end the game.
pub const STALL_ROUNDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub players: usize,
    pub goal_lock: bool,
    pub long_hops: bool,
    pub play_on: bool,
}

impl From<&GameSpec> for Options {
    fn from(spec: &GameSpec) -> Options {
        Options {
            players: spec.option("players").and_then(|count| count.parse().ok()).unwrap_or(2),
            goal_lock: spec.is_on("goal-lock"),
            long_hops: spec.is_on("long-hops"),
            play_on: spec.is_on("play-on"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

impl Move {
    /// No real move ends where it began.
    pub const PASS: Move = Move { from: 0, to: 0 };
}

#[derive(Clone, Copy, Debug)]
pub struct Undo {
    mover: Seat,
    lowest_distance: u16,
    idle_plies: u16,
    finishers: u8,
}

#[derive(Clone, Debug)]
pub struct ChineseCheckers {
    options: Options,
    armies: [u128; Seat::MAX_COUNT],
    occupied: u128,
    lattice: Lattice,
    to_move: Seat,
    finishers: ArrayVec<Seat, { Seat::MAX_COUNT }>,
    distances: [u16; Seat::MAX_COUNT],
    lowest_distances: [u16; Seat::MAX_COUNT],
    idle_plies: u16,
    pieces_hash: u64,
}

impl ChineseCheckers {
    pub fn new(options: Options) -> ChineseCheckers {
        let mut armies = [0; Seat::MAX_COUNT];
        for (army, camp) in armies.iter_mut().zip(home_camps(options.players)) {
            *army = CAMPS[*camp];
        }
        ChineseCheckers::with_armies(options, armies, Seat::FIRST)
    }

    fn with_armies(options: Options, armies: [u128; Seat::MAX_COUNT], to_move: Seat) -> Self {
        let mut game = ChineseCheckers {
            options,
            armies,
            occupied: armies.iter().fold(0, |all, army| all | army),
            lattice: Lattice::default(),
            to_move,
            finishers: ArrayVec::new(),
            distances: [0; Seat::MAX_COUNT],
            lowest_distances: [0; Seat::MAX_COUNT],
            idle_plies: 0,
            pieces_hash: 0,
        };
        for seat in Seat::all(options.players) {
            let steps =
                points_of(game.army(seat)).map(|hole| u16::from(game.steps_left(seat, hole)));
            game.distances[seat.index()] = steps.sum();
        }
        points_of(game.occupied).for_each(|hole| game.lattice.toggle(hole));
        game.lowest_distances = game.distances;
        game.pieces_hash = game.fresh_pieces_hash();
        let last_mover =
            Seat::from_index((to_move.index() + options.players - 1) % options.players);
        game.note_finishers(last_mover);
        game.to_move = game.seat_after(last_mover);
        game
    }

    pub fn options(&self) -> Options {
        self.options
    }

    #[inline]
    pub fn army(&self, seat: Seat) -> u128 {
        self.armies[seat.index()]
    }

    pub fn occupied(&self) -> u128 {
        self.occupied
    }

    #[inline]
    pub fn home_camp(&self, seat: Seat) -> usize {
        home_camps(self.options.players)[seat.index()]
    }

    #[inline]
    pub fn goal_camp(&self, seat: Seat) -> usize {
        (self.home_camp(seat) + CAMP_COUNT / 2) % CAMP_COUNT
    }

    #[inline]
    pub fn goal(&self, seat: Seat) -> u128 {
        CAMPS[self.goal_camp(seat)]
    }

    /// Steps from a hole to the tip of the seat's goal.
    pub fn steps_left(&self, seat: Seat, hole: u8) -> u8 {
        STEPS_TO_TIP[self.goal_camp(seat)][usize::from(hole)]
    }

    /// The sum of [`ChineseCheckers::steps_left`] over the seat's pieces.
    pub fn distance(&self, seat: Seat) -> u16 {
        self.distances[seat.index()]
    }

    /// Whether enough seats have finished to end the game.
    #[inline]
    pub fn is_decided(&self) -> bool {
        let needed = if self.options.play_on { (self.options.players - 1).max(1) } else { 1 };
        self.finishers.len() >= needed
    }

    /// Rounds, the current one included, before the stall rule ends the game.
    pub fn rounds_until_stall(&self) -> usize {
        let playing = (self.options.players - self.finishers.len()).max(1);
        STALL_ROUNDS.saturating_sub(usize::from(self.idle_plies) / playing)
    }

    /// Hands the turn to any seat, for searches that skip opponents. Undo restores the turn.
    pub fn set_to_move_unchecked(&mut self, seat: Seat) {
        self.to_move = seat;
    }

    fn owner(&self, hole: u8) -> Option<Seat> {
        Seat::all(self.options.players).find(|seat| self.army(*seat) & bit(hole) != 0)
    }

    fn fills_goal(&self, seat: Seat) -> bool {
        let goal = self.goal(seat);
        self.occupied & goal == goal
            && (self.army(seat) & goal).count_ones() >= OWN_PIECES_TO_FINISH
    }

    /// Starts from the mover, who ranks first among seats that finish together.
    fn note_finishers(&mut self, mover: Seat) {
        let mut seat = mover;
        for _ in 0..self.options.players {
            if self.fills_goal(seat) && !self.finishers.contains(&seat) {
                self.finishers.push(seat);
                self.idle_plies = 0;
            }
            seat = seat.next(self.options.players);
        }
    }

    fn seat_after(&self, mover: Seat) -> Seat {
        let mut seat = mover.next(self.options.players);
        while self.finishers.contains(&seat) && !self.is_decided() {
            seat = seat.next(self.options.players);
        }
        seat
    }

    fn shift(&mut self, seat: Seat, from: u8, to: u8) {
        let both = bit(from) | bit(to);
        self.armies[seat.index()] ^= both;
        self.occupied ^= both;
        self.lattice.toggle(from);
        self.lattice.toggle(to);
        self.pieces_hash ^= piece_key(seat, from) ^ piece_key(seat, to);
        self.distances[seat.index()] = self.distance(seat) + u16::from(self.steps_left(seat, to))
            - u16::from(self.steps_left(seat, from));
    }

    fn fresh_pieces_hash(&self) -> u64 {
        Seat::all(self.options.players)
            .flat_map(|seat| points_of(self.army(seat)).map(move |hole| piece_key(seat, hole)))
            .fold(0, |hash, key| hash ^ key)
    }
}

fn piece_key(seat: Seat, hole: u8) -> u64 {
    mix((seat.index() as u64) << 8 | u64::from(hole))
}

fn turn_key(seat: Seat) -> u64 {
    piece_key(seat, u8::MAX)
}

impl Game for ChineseCheckers {
    type Move = Move;
    type Undo = Undo;

    fn seat_count(&self) -> usize {
        self.options.players
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn generate(&self, moves: &mut Vec<Move>) {
        if self.is_decided() {
            return;
        }
        let (before, reach) = (moves.len(), self.reach(self.to_move));
        for from in points_of(self.army(self.to_move)) {
            moves.extend(points_of(reach.destinations(from)).map(|to| Move { from, to }));
        }
        if moves.len() == before {
            moves.push(Move::PASS);
        }
    }

    fn play_unchecked(&mut self, mv: Move) -> Undo {
        let mover = self.to_move;
        let undo = Undo {
            mover,
            lowest_distance: self.lowest_distances[mover.index()],
            idle_plies: self.idle_plies,
            finishers: self.finishers.len() as u8,
        };
        self.idle_plies = self.idle_plies.saturating_add(1);
        if mv != Move::PASS {
            self.shift(mover, mv.from, mv.to);
            if self.distance(mover) < undo.lowest_distance {
                self.lowest_distances[mover.index()] = self.distance(mover);
                self.idle_plies = 0;
            }
            self.note_finishers(mover);
        }
        self.to_move = self.seat_after(mover);
        undo
    }

    fn undo(&mut self, mv: Move, undo: Undo) {
        if mv != Move::PASS {
            self.shift(undo.mover, mv.to, mv.from);
        }
        self.to_move = undo.mover;
        self.lowest_distances[undo.mover.index()] = undo.lowest_distance;
        self.idle_plies = undo.idle_plies;
        self.finishers.truncate(undo.finishers.into());
    }

    fn outcome(&self) -> Option<Outcome> {
        let reason = match (self.is_decided(), self.rounds_until_stall()) {
            (true, _) => Ending::Finished,
            (false, 0) => Ending::Stalled,
            _ => return None,
        };
        let places = places_by(self.options.players, |seat| {
            let finish = self.finishers.iter().position(|finisher| *finisher == seat);
            (finish.unwrap_or(usize::MAX), self.distance(seat))
        });
        Some(Outcome { places, reason })
    }

    fn finishers(&self) -> &[Seat] {
        &self.finishers
    }

    fn distance_left(&self, seat: Seat) -> u16 {
        self.distance(seat)
    }

    fn hash(&self) -> u64 {
        self.pieces_hash ^ turn_key(self.to_move)
    }

    fn fresh_hash(&self) -> u64 {
        self.fresh_pieces_hash() ^ turn_key(self.to_move)
    }
}
