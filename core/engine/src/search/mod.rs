//! The search that the games share.
//!
//! A game whose two sides alternate implements [`Searcher`] and calls [`alpha_beta`]. One with a
//! tree of its own calls [`deepen`] with its way to score a root move. It keeps the limits and the
//! levels' noise, and builds on the same [`TranspositionTable`], history and aspiration windows.

mod aspiration;
mod history;
mod job;
mod ordering;
mod position;
mod root;
mod root_filter;
#[cfg(test)]
mod tests;
mod transposition;
mod tree;
mod window;

pub(crate) use aspiration::Aspiration;
pub(crate) use history::History;
pub use job::{Job, Meter, Stopped};
pub use position::{Effort, MOVE_KEYS, Node, Searcher};
pub use root::{Probe, Thought, deepen, on_threads};
pub use root_filter::RootFilter;
pub use transposition::{Entry, TableConfig, TranspositionTable};
pub use window::{Bound, Window};

use std::cmp::Reverse;
use tree::Tree;

/// Principal variation search (PVS) of these root moves, by iterative deepening and lazy SMP.
pub fn alpha_beta<S: Searcher>(
    searcher: S,
    mut moves: Vec<S::Move>,
    job: &Job,
) -> Option<Thought<S::Move>> {
    moves.sort_by_cached_key(|mv| Reverse(searcher.priority(*mv)));
    let table = TranspositionTable::for_budget(&job.budget);
    on_threads(job, |thread| {
        let mut tree = Tree::new(searcher.clone(), &table);
        root::deepen_as(thread, searcher.depth_step(), job, &moves, |query, meter| {
            tree.score_root_move(query, meter)
        })
    })
}
