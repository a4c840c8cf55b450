//! Matches between AI players.
//!
//! Each opening is played once with the first player in each seat, and the second player in all the
//! others, so that neither the opening nor the first move favours anyone.

mod elo;
mod openings;
mod report;

pub use elo::Elo;
pub use openings::{Openings, RANDOM_TURNS_PER_SEAT};
pub use report::{Report, TimeUse};

use crate::{Cancel, Limits, choose, greedy};
use hopstone_rules::{AnyGame, GameSpec, Refusal, Seat, SetupError, mix};
use report::{Played, Tally};
use std::num::NonZero;
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::time::Instant;
use std::{io, thread};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum ArenaError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a player is a level from 1 to 8, or `greedy`")]
    NoSuchPlayer,
    #[error("a match needs a game of two or more seats")]
    OneSeat,
    #[error("cannot read the openings in {path}: {cause}")]
    Unreadable { path: String, cause: io::Error },
    #[error(
        "line {line} of the openings, `{text}`, is neither a position nor legal moves: {cause}"
    )]
    BadOpening { line: usize, text: String, cause: Refusal },
    #[error("the file of openings holds none")]
    NoOpenings,
    #[error("a player gave no move at {position}")]
    NoMove { position: String },
    #[error("a player chose {text} at {position}: {cause}")]
    IllegalMove { text: String, position: String, cause: Refusal },
}

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// The arena replaces the seed for each game.
    Ai(Limits),
    Greedy,
}

impl Player {
    pub fn choose(&self, game: &AnyGame, seed: u64) -> Option<String> {
        match *self {
            Player::Ai(ai) => Some(choose(game, &Limits { seed, ..ai }, &Cancel::new())?.text),
            Player::Greedy => greedy(game, seed),
        }
    }
}

impl FromStr for Player {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Player, ArenaError> {
        match text.parse() {
            Ok(level) => Ok(Player::Ai(Limits::new(level, 0))),
            Err(_) if text == "greedy" => Ok(Player::Greedy),
            Err(_) => Err(ArenaError::NoSuchPlayer),
        }
    }
}

/// The roll, if one is due. It depends on the seed and the ply alone, so undo gives no fresh one.
pub fn roll(game: &AnyGame, seed: u64) -> Option<String> {
    let seed = mix(seed).wrapping_add(game.plies() as u64);
    game.is_chance().then(|| pick(game.legal_moves(), seed))?
}

fn pick<T>(items: Vec<T>, seed: u64) -> Option<T> {
    let index = mix(seed).checked_rem(items.len() as u64)?;
    items.into_iter().nth(index as usize)
}

#[derive(Clone, Debug)]
pub struct Match {
    pub spec: GameSpec,
    /// The report is from the first one's side.
    pub players: [Player; 2],
    /// See [`Match::game_count`].
    pub games: u32,
    pub openings: Openings,
    pub seed: u64,
    /// Games played at a time.
    pub jobs: usize,
}

impl Match {
    /// A match from random openings, on every core.
    pub fn new(spec: GameSpec, players: [Player; 2], games: u32) -> Match {
        let jobs = thread::available_parallelism().map_or(1, NonZero::get);
        Match { spec, players, games, openings: Openings::default(), seed: 1, jobs }
    }

    /// The games asked for, rounded up to a whole number of openings.
    pub fn game_count(&self) -> u32 {
        let seats = AnyGame::new(&self.spec, None).map_or(1, |game| game.seat_count());
        self.games.next_multiple_of(seats as u32)
    }

    /// Plays the match. `progress` sees the report so far after each game.
    pub fn run(&self, mut progress: impl FnMut(&Report)) -> Result<Report, ArenaError> {
        let start = AnyGame::new(&self.spec, None)?;
        if start.seat_count() < 2 {
            return Err(ArenaError::OneSeat);
        }
        let (next, total) = (AtomicU32::new(0), self.game_count());
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.jobs.max(1)] {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut games = numbers.take_while(|n| *n < total).map(|n| self.play(&start, n));
                // After an error nobody is listening, which ends the other jobs.
                scope.spawn(move || games.all(|played| sender.send(played).is_ok()));
            }
            let mut tally = Tally::new(start.seat_count());
            for played in results {
                tally.add(played?);
                progress(&tally.report());
            }
            Ok(tally.report())
        })
    }

    fn play(&self, start: &AnyGame, number: u32) -> Result<Played, ArenaError> {
        let seats = start.seat_count() as u32;
        let (opening, seat) = (number / seats, Seat::from_index((number % seats) as usize));
        let seed = mix(mix(self.seed) ^ u64::from(opening));
        let mut game = self.openings.get(start, opening, seed);
        let mut time = [TimeUse::default(); 2];
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(Played { opening, seat, outcome, plies: game.plies(), time });
            }
            let text = roll(&game, seed).or_else(|| {
                let (side, started) = (usize::from(game.to_move() != seat), Instant::now());
                let text = self.players[side].choose(&game, seed ^ u64::from(number));
                time[side] += TimeUse::of_move(started.elapsed());
                text
            });
            let text = text.ok_or_else(|| ArenaError::NoMove { position: game.position_text() })?;
            if let Err(cause) = game.play(&text) {
                return Err(ArenaError::IllegalMove {
                    text,
                    position: game.position_text(),
                    cause,
                });
            }
        }
    }
}
