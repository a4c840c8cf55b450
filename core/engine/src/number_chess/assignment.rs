//! The evaluation: a side's *work left* is the cost of the cheapest assignment of its pieces to the
//! points of the far camp. Its weights are tuned by SPSA.

use super::routes::{Settled, routes};
use crate::score::Score;
use hopstone_rules::arithmetic::HIGHEST;
use hopstone_rules::number_chess::NumberChess;
use hopstone_rules::number_chess::board::{PIECES, far_number, far_point, seen_by};
use hopstone_rules::star::points_of;
use hopstone_rules::{Numbered, Seat};

pub(super) struct Weights {
    /// For a piece that is not on its point, however near.
    unsettled: Score,
    /// Added to `travel` for each half move still to go, since a piece left behind has nothing to
    /// jump over.
    straggling: Score,
    /// For the point of score that a trade loses.
    trade: Score,
    /// By the piece's number: in sixteenths, the cost of each half move of its route. The 0 is
    /// needed only to call stop, and high numbers score most if the other side calls first.
    travel: [Score; PIECES],
}

impl Weights {
    pub const LEARNED: Weights = Weights::new(include!("weights.in"));

    pub const fn new([unsettled, straggling, trade, travel @ ..]: [Score; 3 + PIECES]) -> Weights {
        Weights { unsettled, straggling, trade, travel }
    }

    fn cost(&self, number: u8, route_length: u8) -> i16 {
        let length = Score::from(route_length);
        let route = length * (self.travel[usize::from(number)] + self.straggling * length) / 16;
        (route + if length > 0 { self.unsettled } else { 0 }) as i16
    }
}

/// A piece is sent to the point of its own number, or trades points with the next number up or
/// down. A trade loses one point of the score, and any other arrangement more.
const TARGETS: usize = 3;

/// One side's pieces, and the cheapest way to assign them to the points of the far camp.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    weights: &'a Weights,
    /// Where each piece stands, by its number, as seat 1 would see it.
    points: [Option<u8>; PIECES],
    /// The camp points that hold a piece which may stay there.
    settled: Settled,
    /// For each piece, the cost of reaching each of its [`TARGETS`], lowest number first.
    costs: [[i16; TARGETS]; PIECES],
}

impl<'a> Assignment<'a> {
    pub fn new(game: &NumberChess, seat: Seat, weights: &'a Weights) -> Self {
        let empty =
            Assignment { weights, points: [None; PIECES], settled: 0, costs: Default::default() };
        points_of(game.army(seat))
            .fold(empty, |assignment, point| assignment.after(game, point, point))
    }

    /// The assignment once the piece on `from` has gone to `to`.
    #[inline]
    pub fn after(mut self, game: &NumberChess, from: u8, to: u8) -> Self {
        let Some(Numbered { seat, number }) = game.piece_on(from) else { return self };
        let (from, to) = (seen_by(seat, from), seen_by(seat, to));
        self.points[usize::from(number)] = Some(to);
        let settled = self.settled & !settles(number, from) | settles(number, to);
        if settled == self.settled {
            self.price(number);
        } else {
            self.settled = settled;
            (0..PIECES as u8).for_each(|number| self.price(number));
        }
        self
    }

    /// The cost of the cheapest assignment.
    #[inline]
    pub fn work_left(&self) -> Score {
        // Dynamic programming: the cheapest for the numbers so far, without the last and with it.
        let (mut without_last, mut cheapest) = (0, Score::from(self.costs[0][1]));
        for pair in self.costs.windows(2) {
            let ([_, _, up], [down, own, _]) = (pair[0], pair[1]);
            let traded = without_last + Score::from(up + down) + self.weights.trade;
            (without_last, cheapest) = (cheapest, traded.min(cheapest + Score::from(own)));
        }
        cheapest
    }

    /// Recomputes one piece's costs.
    fn price(&mut self, number: u8) {
        let Some(point) = self.points[usize::from(number)] else { return };
        let routes = routes(self.settled);
        let targets = [number.saturating_sub(1), number, HIGHEST.min(number + 1)];
        self.costs[usize::from(number)] = targets.map(|target| {
            let route = &routes[usize::from(far_point(Seat::FIRST, target))];
            self.weights.cost(number, route[usize::from(point)])
        });
    }
}

/// The point as a set, if this piece may stay on it.
fn settles(number: u8, point: u8) -> Settled {
    let may_stay = far_number(Seat::FIRST, point).is_some_and(|own| own.abs_diff(number) <= 1);
    if may_stay { 1 << point } else { 0 }
}
