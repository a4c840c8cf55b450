//! What the example `tune` needs of the evaluations that have only a few weights.

use crate::levels::Budget;
use crate::score::Score;
use crate::search::Job;
use crate::{Cancel, Limits};
use hopstone_rules::{Game, Level};
use std::time::Duration;

pub trait Tunable: Game + Default {
    /// A quick move by these weights, which lie as in the game's `weights.in`. No roll is next.
    fn quick_move(&self, weights: &[Score], seed: u64) -> Option<Self::Move>;
}

/// A job that ends alike on every machine.
pub(crate) fn job(budget: Budget, hash: u64, seed: u64) -> Job {
    let budget = Budget { time: Duration::MAX, ..budget };
    Job::new(budget, &Limits::new(Level::HIGHEST, seed), hash, &Cancel::new())
}
