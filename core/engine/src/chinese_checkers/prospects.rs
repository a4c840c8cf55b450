//! The learned estimate for three or more players: the moves that a seat still needs, negated.
//!
//! It is a sum over the seat's pieces, their pairs, and the pairs of one with any rival's piece.

use crate::score::Score;
use hopstone_rules::chinese_checkers::board::{CAMP_COUNT, HOLES, STEPS_TO_TIP};
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};
use std::array::from_fn;
use std::sync::LazyLock;

/// The goal whose tip is hole 0.
pub const TOP_CAMP: usize = 3;
/// A power of two, so that no index needs a check.
const LANES: usize = 128;

/// By a seat's goal: each hole, on a board turned so that the goal is at the top.
static TURNED: LazyLock<[[u8; HOLES]; CAMP_COUNT]> = LazyLock::new(|| {
    let place = |goal: usize, hole: usize| -> [u8; CAMP_COUNT] {
        from_fn(|further| STEPS_TO_TIP[(goal + further) % CAMP_COUNT][hole])
    };
    let upright: [_; HOLES] = from_fn(|hole| place(TOP_CAMP, hole));
    let turned = |goal, hole| upright.iter().position(|other| *other == place(goal, hole));
    from_fn(|goal| from_fn(|hole| turned(goal, hole).unwrap_or(0) as u8))
});

static LEARNED: LazyLock<Influences> = LazyLock::new(|| {
    const BYTES: &[u8; 2 * Influences::COUNT] = include_bytes!("prospects.bin");
    Influences::new(|index| i16::from_le_bytes([BYTES[2 * index], BYTES[2 * index + 1]]))
});

/// For each hole, what an own piece there adds.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Worths([i16; LANES]);

/// What any piece does to the worths of a seat's holes.
pub struct Influences {
    alone: Worths,
    /// By [`piece_number`].
    of_piece: Vec<Worths>,
}

impl Influences {
    /// A row for each [`piece_number`]. The seat's own rows are symmetric, with a lone piece's
    /// weight on the diagonal.
    pub const COUNT: usize = CAMP_COUNT * HOLES * HOLES;

    pub fn learned() -> &'static Influences {
        &LEARNED
    }

    pub fn new(weight: impl Fn(usize) -> i16) -> Influences {
        let row = |piece: usize| {
            Worths(from_fn(
                |at| if at < HOLES && at != piece { weight(piece * HOLES + at) } else { 0 },
            ))
        };
        Influences {
            alone: Worths(from_fn(|at| if at < HOLES { weight(at * HOLES + at) } else { 0 })),
            of_piece: (0..CAMP_COUNT * HOLES).map(row).collect(),
        }
    }
}

/// Numbers a piece by how many camps further round its goal is than the viewer's, and by its hole
/// as the viewer sees it. So the viewer's own are numbered by their holes.
#[inline]
pub fn piece_number(game: &ChineseCheckers, viewer: Seat, owner: Seat, hole: u8) -> usize {
    let goal = game.goal_camp(viewer);
    let further = (CAMP_COUNT + game.goal_camp(owner) - goal) % CAMP_COUNT;
    further * HOLES + usize::from(TURNED[goal][usize::from(hole)])
}

/// One seat's estimate, kept up to date move by move. It holds when the seat has just moved.
#[derive(Clone, Copy)]
pub struct Prospects<'a> {
    influences: &'a Influences,
    seat: Seat,
    turned: &'a [u8; HOLES],
    worths: Worths,
}

impl<'a> Prospects<'a> {
    pub fn new(game: &ChineseCheckers, seat: Seat, influences: &'a Influences) -> Prospects<'a> {
        let (mut worths, turned) = (influences.alone, &TURNED[game.goal_camp(seat)]);
        for owner in Seat::all(game.seat_count()) {
            for hole in points_of(game.army(owner)) {
                let row = &influences.of_piece[piece_number(game, seat, owner, hole)];
                worths.0.iter_mut().zip(row.0).for_each(|(sum, add)| *sum = sum.wrapping_add(add));
            }
        }
        Prospects { influences, seat, turned, worths }
    }

    #[inline]
    fn seen(&self, hole: u8) -> usize {
        usize::from(self.turned[usize::from(hole)]) % LANES
    }

    /// In weights.
    pub fn sum(&self, game: &ChineseCheckers) -> Score {
        let army = || points_of(game.army(self.seat)).map(|hole| self.seen(hole));
        // The worths count each pair of own pieces twice.
        let share = |hole: usize| {
            let row = &self.influences.of_piece[hole];
            let pairs: Score = army().map(|other| Score::from(row.0[other])).sum();
            2 * Score::from(self.worths.0[hole]) - pairs
        };
        army().map(share).sum::<Score>() / 2
    }

    /// Visits the seat's moves, each with what it adds to the sum.
    #[inline]
    pub fn for_each_move(&self, game: &ChineseCheckers, mut visit: impl FnMut(Move, Score)) {
        let reach = game.reach(self.seat);
        for from in points_of(game.army(self.seat)) {
            let (left, own) =
                (self.worths.0[self.seen(from)], &self.influences.of_piece[self.seen(from)]);
            reach.for_each_destination(from, |to| {
                // The piece does not pair with itself on the hole that it leaves.
                let [worth, itself] =
                    [&self.worths, own].map(|it| Score::from(it.0[self.seen(to)]));
                visit(Move { from, to }, worth - itself - Score::from(left));
            });
        }
    }

    /// The move that adds most, and how much. The estimate alone may shuffle for ever, so after a
    /// move that did not advance, one `must_advance` if it can.
    #[inline]
    pub fn best_move(&self, game: &ChineseCheckers, must_advance: bool) -> (Move, Score) {
        let mut best = ((false, Score::MIN), Move::PASS);
        self.for_each_move(game, |mv, gain| {
            let steps = |hole| game.steps_left(self.seat, hole);
            let appeal = (must_advance && steps(mv.to) < steps(mv.from), gain);
            if appeal > best.0 {
                best = (appeal, mv);
            }
        });
        (best.1, if best.1 == Move::PASS { 0 } else { best.0.1 })
    }

    /// To be told of each move before it is played.
    #[inline]
    pub fn follow(&mut self, game: &ChineseCheckers, mv: Move) {
        let row =
            |hole| &self.influences.of_piece[piece_number(game, self.seat, game.to_move(), hole)];
        let changes = row(mv.to).0.iter().zip(&row(mv.from).0);
        for (worth, (added, removed)) in self.worths.0.iter_mut().zip(changes) {
            *worth = worth.wrapping_add(*added).wrapping_sub(*removed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::legal_moves;
    use hopstone_rules::chinese_checkers::Options;
    use hopstone_rules::mix;

    #[test]
    fn every_seat_sees_the_same_start_and_updates_agree_with_a_fresh_sum() {
        let options = Options { players: 6, goal_lock: true, long_hops: false, play_on: false };
        let (mut game, learned) = (ChineseCheckers::new(options), Influences::learned());
        let mut all: Vec<_> =
            Seat::all(6).map(|seat| Prospects::new(&game, seat, learned)).collect();
        assert!(all.iter().all(|it| it.sum(&game) == all[0].sum(&game)));
        for random in (0..300).map(mix) {
            let (seat, moves) = (game.to_move(), legal_moves(&game));
            let mv = moves[random as usize % moves.len()];
            let mut foreseen = all[seat.index()].sum(&game);
            all[seat.index()]
                .for_each_move(&game, |other, gain| foreseen += gain * Score::from(other == mv));
            all.iter_mut().for_each(|it| it.follow(&game, mv));
            game.play_unchecked(mv);
            assert_eq!(all[seat.index()].sum(&game), foreseen);
            for it in &all {
                assert_eq!(it.sum(&game), Prospects::new(&game, it.seat, learned).sum(&game));
            }
        }
    }
}
