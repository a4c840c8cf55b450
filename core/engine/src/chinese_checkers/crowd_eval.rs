//! The learned evaluation for three or more: how many moves a seat still needs after its move.
//!
//! It is linear, with a weight for each of the seat's pieces, each pair of them, and each pair of one
//! of them and a foreign piece, whoever owns that. Accumulators make a move's gain three look-ups.

use super::estimate::{Estimate, Gains};
use super::pair_tables::{
    LANES, Layout, WEIGHT_SCALE, beside_costs, each_friendly_pair, each_pair, exchange,
    view_towards, weight_index,
};
use super::sides::{SeatWeights, Sides};
use crate::score::Score;
use hopstone_rules::chinese_checkers::board::HOLES;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::star::points_of;
use hopstone_rules::{Game, Seat};
use std::array::from_fn;

pub const LAYOUT: Layout = Layout { friendly: 1 };
const FRIENDS: usize = 0;
const FOREIGN: usize = 1;
/// In hundredths: the hand-tuned costs' share of the evaluation.
const COST_SHARE: Score = 42;

/// For each hole, what a piece there adds to a seat's progress.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct HoleValues([i16; LANES]);

const NOTHING: HoleValues = HoleValues([0; LANES]);

impl HoleValues {
    fn from_fn(value: impl Fn(usize) -> i16) -> HoleValues {
        HoleValues(from_fn(|at| if at < HOLES { value(at) } else { 0 }))
    }

    #[inline]
    fn at(&self, hole: usize) -> Score {
        self.0[hole % LANES].into()
    }
}

/// By the hole of a piece.
type Table = Box<[HoleValues; LANES]>;

pub struct CrowdWeights {
    alone: HoleValues,
    /// What a piece of the seat, and a foreign one, add to the values of its own pieces.
    own_with_own: Table,
    own_with_foreign: Table,
    /// What a piece of the seat adds to the values of foreign ones.
    foreign_with_own: Table,
}

impl CrowdWeights {
    /// From all the weights of [`LAYOUT`].
    pub fn new(weights: &[i16]) -> CrowdWeights {
        let cell = |table, row, column| {
            beside_costs(weights[weight_index(table, row, column)], COST_SHARE)
        };
        let table = |value: &dyn Fn(usize, usize) -> i16| {
            let row = |hole| HoleValues::from_fn(|at| if at == hole { 0 } else { value(hole, at) });
            Box::new(from_fn(|hole| if hole < HOLES { row(hole) } else { NOTHING }))
        };
        CrowdWeights {
            alone: HoleValues::from_fn(|at| cell(FRIENDS, at, at)),
            own_with_own: table(&|hole, at| cell(FRIENDS, hole, at)),
            own_with_foreign: table(&|hole, at| cell(FOREIGN, at, hole)),
            foreign_with_own: table(&|hole, at| cell(FOREIGN, hole, at)),
        }
    }
}

/// One seat's evaluation, with the holes as it sees them.
#[derive(Clone, Copy)]
struct Accumulator {
    own: HoleValues,
    foreign: HoleValues,
}

impl Accumulator {
    /// With the seat's progress, in units of 1 / [`WEIGHT_SCALE`].
    fn new(
        game: &ChineseCheckers,
        seat: Seat,
        pairs: &CrowdWeights,
        sides: &Sides,
    ) -> (Accumulator, Score) {
        let view = view_towards(game.goal_camp(seat));
        let seen = |holes| points_of(holes).map(|hole| usize::from(view[usize::from(hole)]));
        let (mut own, mut foreign, mut progress) = (pairs.alone, NOTHING, 0);
        for hole in 0..HOLES as u8 {
            let value = &mut own.0[usize::from(view[usize::from(hole)])];
            *value = value.wrapping_sub(sides.costs(seat).share_at(hole, COST_SHARE));
        }
        for hole in seen(game.occupied() ^ game.army(seat)) {
            exchange(&mut own.0, &pairs.own_with_foreign[hole].0, &NOTHING.0);
        }
        for hole in seen(game.army(seat)) {
            progress += own.at(hole);
            exchange(&mut own.0, &pairs.own_with_own[hole].0, &NOTHING.0);
            exchange(&mut foreign.0, &pairs.foreign_with_own[hole].0, &NOTHING.0);
        }
        (Accumulator { own, foreign }, progress)
    }
}

#[derive(Clone)]
pub struct CrowdEstimate<'a> {
    pairs: &'a CrowdWeights,
    weights: SeatWeights,
    views: [&'static [u8; LANES]; Seat::MAX_COUNT],
    accumulators: [Accumulator; Seat::MAX_COUNT],
    /// In units of 1 / [`WEIGHT_SCALE`].
    lead: Score,
}

impl<'a> CrowdEstimate<'a> {
    pub fn new(game: &ChineseCheckers, pairs: &'a CrowdWeights, sides: &Sides) -> Self {
        let mut estimate = CrowdEstimate {
            pairs,
            weights: sides.weights,
            views: [view_towards(0); Seat::MAX_COUNT],
            accumulators: [Accumulator { own: NOTHING, foreign: NOTHING }; Seat::MAX_COUNT],
            lead: 0,
        };
        for seat in Seat::all(game.seat_count()) {
            let (accumulator, progress) = Accumulator::new(game, seat, pairs, sides);
            estimate.accumulators[seat.index()] = accumulator;
            estimate.views[seat.index()] = view_towards(game.goal_camp(seat));
            estimate.lead += sides.weights[seat.index()] * progress;
        }
        estimate
    }

    /// Each seat's, in hundredths of a move.
    pub fn progress(game: &ChineseCheckers, pairs: &CrowdWeights, sides: &Sides) -> Vec<Score> {
        let of_seat = |seat| Accumulator::new(game, seat, pairs, sides).1 / WEIGHT_SCALE;
        Seat::all(game.seat_count()).map(of_seat).collect()
    }

    #[inline]
    fn seat_gains(&self, seat: Seat) -> SeatGains<'_> {
        let (view, values) = (self.views[seat.index()], &self.accumulators[seat.index()].own);
        SeatGains { seat, view, values, friends: &self.pairs.own_with_own }
    }
}

#[inline]
fn seen(view: &[u8; LANES], mv: Move) -> [usize; 2] {
    [mv.from, mv.to].map(|hole| usize::from(view[usize::from(hole) % LANES]) % LANES)
}

struct SeatGains<'a> {
    seat: Seat,
    view: &'a [u8; LANES],
    values: &'a HoleValues,
    friends: &'a [HoleValues; LANES],
}

impl SeatGains<'_> {
    #[inline]
    fn exact_gain(&self, mv: Move) -> Score {
        let [from, to] = seen(self.view, mv);
        // The piece does not pair with itself on the hole that it leaves.
        self.values.at(to) - self.friends[from].at(to) - self.values.at(from)
    }
}

impl Gains for SeatGains<'_> {
    #[inline]
    fn seat(&self) -> Seat {
        self.seat
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        self.exact_gain(mv) >> WEIGHT_SCALE.ilog2()
    }
}

impl Estimate for CrowdEstimate<'_> {
    const DISCOUNT: Score = 38;

    #[inline]
    fn gains(&self, seat: Seat) -> impl Gains {
        self.seat_gains(seat)
    }

    #[inline]
    fn play(&mut self, seat: Seat, mv: Move) {
        let pairs = self.pairs;
        self.lead += self.weights[seat.index()] * self.seat_gains(seat).exact_gain(mv);
        for (index, Accumulator { own, foreign }) in self.accumulators.iter_mut().enumerate() {
            let [from, to] = seen(self.views[index], mv);
            let shift = |sums: &mut HoleValues, table: &Table| {
                exchange(&mut sums.0, &table[to].0, &table[from].0);
            };
            if index == seat.index() {
                shift(own, &pairs.own_with_own);
                shift(foreign, &pairs.foreign_with_own);
            } else if self.weights[index] != 0 {
                // A seat without weight has finished, or is not in the game.
                self.lead += self.weights[index] * (foreign.at(to) - foreign.at(from));
                shift(own, &pairs.own_with_foreign);
            }
        }
    }

    #[inline]
    fn lead(&self) -> Score {
        self.lead / WEIGHT_SCALE
    }
}

/// Visits the index of each weight that counts, given the holes as the seat sees them.
#[inline]
pub fn for_each_weight(own: &[u8], foreign: &[u8], mut visit: impl FnMut(usize)) {
    each_friendly_pair(FRIENDS, own, &mut visit);
    each_pair(FOREIGN, own, foreign, &mut visit);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::legal_moves;
    use hopstone_rules::chinese_checkers::Options;
    use hopstone_rules::mix;

    #[test]
    fn the_running_estimate_is_the_sum_of_its_weights() {
        let weights = LAYOUT.random_weights();
        let (pairs, mut game) =
            (CrowdWeights::new(&weights), ChineseCheckers::new(Options::usual(5)));
        let sides = Sides { weights: [60, -7, -11, -13, -29, 0], ..Sides::new(&game, Seat::FIRST) };
        let progress = |game: &ChineseCheckers, seat| {
            let view = view_towards(game.goal_camp(seat));
            let [own, foreign] = [game.army(seat), game.occupied() ^ game.army(seat)]
                .map(|holes| Vec::from_iter(points_of(holes).map(|it| view[usize::from(it)])));
            let cost = |hole| Score::from(sides.costs(seat).share_at(hole, COST_SHARE));
            let mut sum = -points_of(game.army(seat)).map(cost).sum::<Score>();
            for_each_weight(&own, &foreign, |at| {
                sum += Score::from(beside_costs(weights[at], COST_SHARE))
            });
            sum
        };
        let mut estimate = CrowdEstimate::new(&game, &pairs, &sides);
        for random in (0..300).map(mix) {
            let (seat, moves) = (game.to_move(), legal_moves(&game));
            let mv = moves[random as usize % moves.len()];
            let foreseen = progress(&game, seat) + estimate.seat_gains(seat).exact_gain(mv);
            estimate.play(seat, mv);
            game.play_unchecked(mv);
            let lead = Seat::all(5).map(|it| sides.weights[it.index()] * progress(&game, it)).sum();
            assert_eq!((foreseen, estimate.lead), (progress(&game, seat), lead));
        }
    }
}
