//! What the program `train_gomoku` needs of the engine's internals.

use super::evaluator::Evaluator;
use super::root;
use super::tree::{SharedState, Tree};
use crate::levels::Budget;
use crate::score::Score;
use crate::search::{Job, SearchResult, TranspositionTable};
use crate::{Cancel, Limits};
use hopstone_rules::Level;

pub use super::line_pattern::{CODES, code_infos};
pub use super::network::{
    Network, SCORE_SCALE, each_link, hidden_layer, policy_weights, sqrt_activation,
};
pub use super::point_set::Spot;
pub use super::position::Position;
pub use super::root::MAX_VCF_DEPTH;
pub use super::tree::{GomokuConfig, VCF_NODES};
pub use super::tuning::Tuning;
pub use super::vectors::{add_scaled, rounded};
pub mod weights {
    pub use super::super::weights::*;
}

/// The board that the trainer plays on.
pub const SIZE: u8 = 15;

/// The engine, with weights and a tuning that need not be the embedded ones.
#[derive(Clone, Copy)]
pub struct TrainingEngine<'a> {
    pub network: &'a Network,
    pub tuning: Tuning,
}

impl TrainingEngine<'_> {
    fn shared<'a>(&'a self, table: &'a TranspositionTable<GomokuConfig>) -> SharedState<'a> {
        SharedState {
            network: self.network,
            tuning: &self.tuning,
            table,
            vcf_depth: root::MAX_VCF_DEPTH,
        }
    }

    /// The side to move must not be able to make five at once.
    pub fn search(
        &self,
        at: &mut Position,
        table: &TranspositionTable<GomokuConfig>,
        budget: Budget,
    ) -> Option<SearchResult<Spot>> {
        let job = Job::new(budget, &Limits::new(Level::HIGHEST, 0), at.hash(), &Cancel::new());
        let moves = root::moves(at, SIZE);
        root::search_moves(self.shared(table), at, &moves, &job, 0.0)
    }

    /// The moves, likeliest first, each with the logarithm of how much likelier the first is.
    pub fn rank(
        &self,
        at: &mut Position,
        table: &TranspositionTable<GomokuConfig>,
    ) -> Vec<(Spot, f32)> {
        let moves = root::moves(at, SIZE);
        Tree::new(self.shared(table), at).rank(&moves)
    }

    pub fn estimate(&self, at: &Position) -> Score {
        Evaluator::new(self.network, at, 0).infer(at).score
    }
}
