//! English and international draughts: one search, and an evaluation for each.

mod army;
mod english;
mod international;
mod searcher;

use crate::Engine;
use crate::levels::Levels;
use crate::score::Score;
use crate::search::{Job, Thought, alpha_beta};
use hopstone_rules::draughts::{Draughts, Move, Position, Variant};
use searcher::DraughtsSearcher;

const MAN: Score = 100;

/// What the engine knows about one variant.
pub trait Strategy: Variant {
    const LEVELS: Levels;

    /// For the side to move, which has a move and no capture.
    fn evaluate(position: &Position<Self>) -> Score;
}

impl<V: Strategy> Engine for Draughts<V> {
    const LEVELS: Levels = V::LEVELS;

    fn think(&self, job: &Job) -> Option<Thought<Move>> {
        alpha_beta(DraughtsSearcher::new(self.clone()), job)
    }

    fn gain(&self, mv: Move) -> i32 {
        material_gain(self.position(), mv)
    }
}

/// In men, with a king counted as two.
fn material_gain<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
    let crowning = i32::from(position.crowns(mv));
    if mv.is_capture() {
        crowning + count(mv.captures) + count(mv.captures & position.kings())
    } else {
        crowning
    }
}

fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
