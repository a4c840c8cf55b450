//! Gomoku: line patterns that are updated stone by stone, and a search that follows threats.

mod pattern;
mod point_set;
mod position;
mod searcher;
mod shape;
mod tactics;

use crate::Engine;
use crate::levels::{Budget, Levels};
use crate::search::{Job, Thought, alpha_beta, deepen};
use hopstone_rules::Seat;
use hopstone_rules::gomoku::{Gomoku, Point};
use pattern::Patterns;
use position::Position;
use searcher::GomokuSearcher;
use tactics::Danger;

/// A level without nodes plays by [`glance`], since even the least search never overlooks a three.
const GLANCE: Budget = Budget::FULL.depth(1).nodes(0);
/// How many moves catch a careless player's eye.
const GLANCE_WIDTH: usize = 8;

impl Engine for Gomoku {
    const LEVELS: Levels = [
        GLANCE.noise(110),
        GLANCE.noise(16),
        Budget::FULL.depth(1).noise(90),
        Budget::FULL.depth(2).noise(110),
        Budget::FULL.depth(3).noise(30),
        Budget::FULL.depth(5).nodes(75_000).noise(12),
        Budget::FULL.nodes(270_000).noise(6),
        Budget::FULL.noise(4),
    ];

    fn think(&self, job: &Job) -> Option<Thought<Point>> {
        if job.budget.nodes == GLANCE.nodes {
            glance(&Position::new(self), job)
        } else {
            alpha_beta(GomokuSearcher::new(self, job.budget.depth), job)
        }
    }

    fn gain(&self, point: Point) -> i32 {
        let value = |seat| {
            let tables = Patterns::of(self.rule(), seat);
            i32::from(tables.rating(tables.pattern_at(self.board(), seat, point)).value)
        };
        Seat::all(2).map(value).sum()
    }
}

/// Blocks a four, and otherwise takes a point that looks good, without thinking of the reply.
fn glance(position: &Position, job: &Job) -> Option<Thought<Point>> {
    let danger = position.danger().filter(|danger| matches!(danger, Danger::Five(_)));
    let mut moves = position.sensible_moves(danger);
    moves.truncate(GLANCE_WIDTH);
    deepen(job, &moves, |probe, meter| meter.tick().map(|()| position.worth(probe.mv)))
}
