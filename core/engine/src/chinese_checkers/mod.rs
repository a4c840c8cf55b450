//! Chinese checkers.

use crate::Engine;
use crate::engine::legal_moves;
use crate::levels::{Budget, Levels};
use crate::score::Score;
use crate::search::{Job, Thought, deepen};
use hopstone_rules::Game;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};

impl Engine for ChineseCheckers {
    const LEVELS: Levels = [Budget::FULL.depth(1).noise(20); 8];

    fn think(&self, job: &Job) -> Option<Thought<Move>> {
        let cost = |hole| {
            let steps = Score::from(self.steps_left(self.to_move(), hole));
            steps * (steps + 20)
        };
        deepen(job, &legal_moves(self), |probe, meter| {
            meter.tick().map(|()| cost(probe.mv.from) - cost(probe.mv.to))
        })
    }

    fn gain(&self, mv: Move) -> i32 {
        let steps = |hole| i32::from(self.steps_left(self.to_move(), hole));
        steps(mv.from) - steps(mv.to)
    }
}
