//! What the searches ask of an evaluation, hand-tuned or learned.

use crate::score::Score;
use hopstone_rules::Seat;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::star::points_of;

/// What one seat's moves are worth to it.
pub trait Gains {
    fn seat(&self) -> Seat;

    fn gain(&self, mv: Move) -> Score;

    /// Visits the seat's moves, whoever is to move, each with its gain.
    #[inline]
    fn for_each_move(&self, game: &ChineseCheckers, mut visit: impl FnMut(Move, Score)) {
        let reach = game.reach(self.seat());
        for from in points_of(game.army(self.seat())) {
            reach.for_each_destination(from, |to| {
                visit(Move { from, to }, self.gain(Move { from, to }));
            });
        }
    }

    /// The move that gains most, and its gain.
    fn best_move(&self, game: &ChineseCheckers) -> (Move, Score) {
        self.best_move_by(game, |_, gain| gain)
    }

    /// The move that scores most, given each with its gain, and its score.
    #[inline]
    fn best_move_by(
        &self,
        game: &ChineseCheckers,
        score: impl Fn(Move, Score) -> Score,
    ) -> (Move, Score) {
        // Packed into one number, so that the inner loop has no branch.
        let mut best = i32::MIN;
        self.for_each_move(game, |mv, gain| {
            best = best.max(score(mv, gain) << 16 | i32::from(mv.from) << 8 | i32::from(mv.to));
        });
        match best {
            i32::MIN => (Move::PASS, 0),
            _ => (Move { from: (best >> 8) as u8, to: best as u8 }, best >> 16),
        }
    }
}

/// Every seat's progress, kept up with the moves of a search.
pub trait Estimate: Clone + Sync {
    /// In hundredths: how much less each further move of the searching seat counts.
    const DISCOUNT: Score;

    fn gains(&self, seat: Seat) -> impl Gains;

    fn play(&mut self, seat: Seat, mv: Move);

    /// The sum of the seats' progress, each times its weight for the searching seat.
    fn lead(&self) -> Score;
}
