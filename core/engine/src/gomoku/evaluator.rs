//! The network along one line of play. It catches up with the moves only when it is asked.

use super::network::{Features, Network, Outlook};
use super::point_set::Spot;
use super::position::Position;
use crate::vectors::with_vectors;

pub struct Evaluator<'a> {
    network: &'a Network,
    /// The position's plies when the evaluator was made.
    first_ply: usize,
    /// The sum of features at that ply and at those after it, as far as they are known.
    pools: Vec<Features>,
    ratings: [i32; Spot::COUNT],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, position: &Position, most_plies: usize) -> Evaluator<'a> {
        let mut pools = Vec::with_capacity(most_plies + 1);
        pools.push(network.pool(position));
        Evaluator { network, first_ply: position.plies(), pools, ratings: [0; Spot::COUNT] }
    }

    /// To be called after moves are taken back.
    #[inline]
    pub fn retreat(&mut self, position: &Position) {
        self.pools.truncate(position.plies() - self.first_ply + 1);
    }

    pub fn outlook(&mut self, position: &Position) -> Outlook {
        with_vectors(
            position.arch,
            #[inline(always)]
            || {
                let now = position.plies() - self.first_ply;
                for ply in self.pools.len() - 1..now {
                    let shifts = position.shifts(self.first_ply + ply);
                    let pool = self.network.shifted(&self.pools[ply], shifts);
                    self.pools.push(pool);
                }
                self.network.outlook(position, &self.pools[now])
            },
        )
    }

    /// By spot; only the entries of `moves` mean anything.
    pub fn rate(
        &mut self,
        position: &Position,
        outlook: &Outlook,
        moves: &[Spot],
    ) -> &[i32; Spot::COUNT] {
        with_vectors(
            position.arch,
            #[inline(always)]
            || self.network.rate(position, outlook, moves, &mut self.ratings),
        );
        &self.ratings
    }
}
