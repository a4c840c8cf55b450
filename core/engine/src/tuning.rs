//! What the program `tune` needs of the evaluations that have only a few weights.

use crate::levels::Budget;
use crate::score::Score;
use crate::search::Job;
use crate::{Cancel, Limits};
use hopstone_rules::{Game, Level};
use std::time::Duration;

pub trait Tunable: Game + Default {
    /// The move of a shallow search with these weights, which are in the order of the game's
    /// `weights.in`. The next move must not be a roll.
    fn quick_move(&self, weights: &[Score], seed: u64) -> Option<Self::Move>;
}

/// A job without a time limit, so that its result is the same on every machine.
pub(crate) fn job(budget: Budget, hash: u64, seed: u64) -> Job {
    let budget = Budget { time: Duration::MAX, ..budget };
    Job::new(budget, &Limits::new(Level::HIGHEST, seed), hash, &Cancel::new())
}
