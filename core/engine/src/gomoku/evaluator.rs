//! Runs the network during a search. Its accumulator is updated lazily, only when a position is
//! evaluated.

use super::network::{Features, Inference, Network};
use super::point_set::Spot;
use super::position::Position;
use crate::vectors::with_vectors;

pub struct Evaluator<'a> {
    network: &'a Network,
    /// The position's plies when the evaluator was made.
    first_ply: usize,
    /// A stack with the accumulator of that ply and of those after it, as far as they have been
    /// computed.
    accumulators: Vec<Features>,
    logits: [i32; Spot::COUNT],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, position: &Position, most_plies: usize) -> Evaluator<'a> {
        let mut accumulators = Vec::with_capacity(most_plies + 1);
        accumulators.push(network.accumulator(position));
        Evaluator { network, first_ply: position.plies(), accumulators, logits: [0; Spot::COUNT] }
    }

    /// To be called after moves are taken back.
    #[inline]
    pub fn rewind(&mut self, position: &Position) {
        self.accumulators.truncate(position.plies() - self.first_ply + 1);
    }

    pub fn infer(&mut self, position: &Position) -> Inference {
        with_vectors(
            position.arch,
            #[inline(always)]
            || {
                let now = position.plies() - self.first_ply;
                for ply in self.accumulators.len() - 1..now {
                    let code_changes = position.code_changes(self.first_ply + ply);
                    let accumulator = self.network.updated(&self.accumulators[ply], code_changes);
                    self.accumulators.push(accumulator);
                }
                self.network.infer(position, &self.accumulators[now])
            },
        )
    }

    /// The policy's logits, by spot. Only the entries of `moves` mean anything.
    pub fn policy(
        &mut self,
        position: &Position,
        inference: &Inference,
        moves: &[Spot],
    ) -> &[i32; Spot::COUNT] {
        with_vectors(
            position.arch,
            #[inline(always)]
            || self.network.policy(position, inference, moves, &mut self.logits),
        );
        &self.logits
    }
}
