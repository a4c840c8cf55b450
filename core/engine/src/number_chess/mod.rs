//! Number chess: a narrow, deep search of the race, judged by the work that each side has left.

mod plan;
mod race;
mod routes;

use crate::Engine;
use crate::levels::{Budget, Levels};
use crate::score::{DRAW, Score};
use crate::search::{Job, Thought, alpha_beta};
use crate::tuning::{self, Tunable};
use hopstone_rules::number_chess::board::{STAR, far_point};
use hopstone_rules::number_chess::{Move, NumberChess, PERFECT_SCORE};
use hopstone_rules::{Game, Seat};
use plan::Weights;
use race::Race;

impl Engine for NumberChess {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(2_000),
        Budget::FULL.depth(1).noise(650),
        Budget::FULL.depth(1).noise(30),
        Budget::FULL.depth(2).noise(70),
        Budget::FULL.depth(3).noise(300),
        Budget::FULL.depth(3).noise(30),
        Budget::FULL.depth(5).nodes(40_000).noise(26),
        Budget::FULL.noise(4),
    ];

    fn think(&self, job: &Job) -> Option<Thought<Move>> {
        // Neither score can rise, so playing on would only wait for a slip.
        let is_dead_heat = Seat::all(2).all(|seat| self.score(seat) == PERFECT_SCORE);
        if is_dead_heat && self.may_stop(self.to_move()) {
            return Some(Thought { best: Move::Stop, score: DRAW, depth: 1, nodes: 1 });
        }
        alpha_beta(Race::new(self, &Weights::LEARNED, job.budget.noise), job)
    }

    /// Sends each piece straight to the point of its own number, and stops as soon as that does
    /// not lose.
    fn gain(&self, mv: Move) -> i32 {
        let seat = self.to_move();
        match mv {
            Move::Go { from, to } => self.piece_on(from).map_or(0, |piece| {
                let steps = |point| i32::from(STAR.steps(point, far_point(seat, piece.number)));
                steps(from) - steps(to)
            }),
            Move::Stop if self.score(seat) >= self.score(seat.opponent()) => i32::MAX,
            Move::Stop | Move::Pass => i32::MIN,
        }
    }
}

impl Tunable for NumberChess {
    fn quick_move(&self, weights: &[Score], seed: u64) -> Option<Move> {
        let weights = Weights::new(weights.try_into().ok()?);
        let job = tuning::job(Budget::FULL.depth(2).noise(4), self.hash(), seed);
        Some(alpha_beta(Race::new(self, &weights, job.budget.noise), &job)?.best)
    }
}
