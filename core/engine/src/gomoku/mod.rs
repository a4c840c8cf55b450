//! Gomoku: line patterns that are updated stone by stone, a small network over them that values
//! positions and rates moves, and a search that follows threats.

mod cell;
mod evaluator;
mod glance;
#[doc(hidden)]
pub mod lab;
mod lines;
mod network;
mod ordering;
mod pattern;
mod point_set;
mod position;
mod root;
mod shape;
mod sight;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod tree;
mod tuning;
mod vectors;
mod weights;

use crate::Engine;
use crate::levels::{Budget, Levels};
use crate::search::{Job, Thought};
use hopstone_rules::Seat;
use hopstone_rules::gomoku::{Gomoku, Point};

/// A level without nodes only glances, since even the least search never overlooks a three.
const GLANCE: Budget = Budget::FULL.depth(1).nodes(0);

impl Engine for Gomoku {
    const LEVELS: Levels = [
        GLANCE.noise(110),
        GLANCE.noise(16),
        Budget::FULL.depth(1).noise(750),
        Budget::FULL.depth(1).noise(170),
        Budget::FULL.depth(3).noise(150),
        Budget::FULL.depth(7).nodes(45_000).noise(40),
        Budget::FULL.nodes(270_000).noise(12),
        Budget::FULL.noise(4),
    ];

    fn think(&self, job: &Job) -> Option<Thought<Point>> {
        if job.budget.nodes == GLANCE.nodes {
            glance::think(self, job)
        } else {
            root::think(self, job)
        }
    }

    fn gain(&self, point: Point) -> i32 {
        Seat::all(2).map(|seat| glance::value(self, seat, point)).sum()
    }
}
