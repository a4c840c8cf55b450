//! The search. It has a tree of its own, which copies positions instead of undoing moves and can
//! search a node twice; the deepening, the limits and the noise are the shared ones.

mod eval_cache;
mod node;
mod ordering;
mod pruning;
mod tree;

pub use tree::DraughtsConfig;

use super::endings::{Endings, conversion};
use super::evaluation::Network;
use super::{Strategy, material_gain};
use crate::SearchRequest;
use crate::score::{self, INFINITY};
use crate::search::{
    Aspiration, Job, Probe, RootFilter, Stopped, Thought, TranspositionTable, Window, deepen,
    on_threads,
};
use hopstone_rules::draughts::{Draughts, Move};
use node::{Judge, Node};
use std::cmp::Reverse;
use tree::Tree;

const ASPIRATION: Aspiration = Aspiration { margin: 12, growth: 3, limit: INFINITY };
/// Shallower scores swing too much for a narrow window to pay.
const ASPIRATION_MIN_DEPTH: i32 = 4;

/// In an ending that the tablebase knows to be won, the quickest conversion overrides the search's
/// move, unless the search sees the win itself.
pub fn search<V: Strategy>(
    game: &Draughts<V>,
    request: &SearchRequest<Draughts<V>>,
) -> Option<Thought<Move>> {
    let SearchRequest { job, style, root_filter, .. } = *request;
    let endings = if style.uses_tablebase { V::endings() } else { None };
    let is_half_over = || job.is_over() || job.elapsed() > job.budget.time / 2;
    let progress =
        endings.and_then(|endings| conversion::quickest(endings, game.position(), is_half_over));
    let thought = search_in_parallel(game, root_filter, job, endings)?;
    let sees_the_end = thought.score > score::MAX_ESTIMATE;
    Some(Thought {
        best: progress
            .filter(|mv| !sees_the_end && root_filter.allows(*mv))
            .unwrap_or(thought.best),
        ..thought
    })
}

/// Further threads search the same tree, every other one a ply deeper, and help through the table.
fn search_in_parallel<V: Strategy>(
    game: &Draughts<V>,
    root_filter: &RootFilter<Move>,
    job: &Job,
    endings: Option<&Endings<V>>,
) -> Option<Thought<Move>> {
    let table = TranspositionTable::for_budget(&job.budget);
    on_threads(job, |thread| {
        let mut player = Player::new(V::network(), endings, &table);
        player.extra_depth = thread as i32 % 2;
        player.search(game, root_filter, job, u64::MAX)
    })
}

/// One thread's search of the root's moves. What it learns of the order of moves, it keeps.
pub struct Player<'a, V> {
    tree: Tree<'a, V>,
    extra_depth: i32,
}

impl<'a, V: Strategy> Player<'a, V> {
    pub fn new(
        network: Option<&'a Network>,
        endings: Option<&'a Endings<V>>,
        table: &'a TranspositionTable<DraughtsConfig>,
    ) -> Self {
        let tree = Tree::new(Judge::new(network, endings, table.bucket_count()), table);
        Player { tree, extra_depth: 0 }
    }

    /// Keeps to the job's limits, and begins no further depth after `enough_nodes`.
    pub fn search(
        &mut self,
        game: &Draughts<V>,
        root_filter: &RootFilter<Move>,
        job: &Job,
        enough_nodes: u64,
    ) -> Option<Thought<Move>> {
        let (root, mut moves) = (Node::root(game), Vec::new());
        root.position.generate(&mut moves);
        root_filter.apply(&mut moves);
        moves.sort_by_key(|mv| Reverse(material_gain(&root.position, *mv)));
        self.tree.judge.start_from(game);
        let (mut best, mut rank) = (score::DRAW, 0);
        deepen(job, &moves, |Probe { mv, depth, alpha }, meter| {
            let (next, depth) = (root.after(mv), i32::from(depth) + self.extra_depth);
            let score = if alpha > -INFINITY {
                rank += 1;
                let window = Window { alpha, beta: INFINITY };
                let reduction = pruning::reduction(mv, depth, rank, 0, window);
                self.tree.score_later(&next, (depth - 1, reduction), window, meter)?
            } else if meter.nodes() < enough_nodes {
                rank = 0;
                let expected = (depth >= ASPIRATION_MIN_DEPTH).then_some(best);
                ASPIRATION
                    .search(expected, |window| self.tree.score(&next, depth - 1, window, meter))?
            } else {
                return Err(Stopped);
            };
            best = if score > alpha { score } else { best };
            Ok(score)
        })
    }
}
