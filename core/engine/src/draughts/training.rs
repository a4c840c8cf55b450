//! What the example `train_draughts` needs of the engine's insides.

pub use super::endings::{Endings, Verdict, conversion, index, is_stored};
pub use super::evaluation::{Evaluator, inputs, network};
pub use super::search::{DraughtsConfig, Player};

use crate::levels::Budget;
use crate::search::Job;

/// A job on one thread that only this many nodes limit, so that it ends alike on every machine.
pub fn job(nodes: u64) -> Job {
    crate::tuning::job(Budget::FULL.nodes(nodes), 0, 0)
}
