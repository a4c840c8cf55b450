//! The search that the games share.
//!
//! A game whose two sides alternate implements [`Searcher`] and calls [`alpha_beta`]. One with
//! another kind of tree, such as dice, calls [`deepen`] with its own way to score a move, and still
//! gets iterative deepening, the limits and the levels' noise.

pub(crate) mod buckets;
mod job;
mod ordering;
mod root;
mod searcher;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use job::{Job, Meter, Stopped};
pub use root::{Probe, Thought, deepen, on_threads};
pub use searcher::{Effort, Node, Searcher};

use std::cmp::Reverse;
use table::Table;
use tree::Tree;

/// Principal-variation search. Further threads search the same tree, and help through the table.
pub fn alpha_beta<S: Searcher>(mut searcher: S, job: &Job) -> Option<Thought<S::Move>> {
    let mut moves = Vec::new();
    searcher.root_moves(&mut moves);
    moves.sort_by_cached_key(|mv| Reverse(searcher.priority(*mv)));
    let table = Table::for_budget(&job.budget);
    on_threads(job, |thread| {
        let mut tree = Tree::new(searcher.clone(), &table);
        root::deepen_as(thread, searcher.depth_step(), job, &moves, |probe, meter| {
            tree.score_root_move(probe, meter)
        })
    })
}
