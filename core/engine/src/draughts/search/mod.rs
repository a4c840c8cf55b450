//! The draughts search. It has a tree of its own, because it copies positions instead of undoing
//! moves (copy-make), and needs a quiescence search and ProbCut.

mod node;
mod ordering;
mod pruning;
mod tree;
mod tuning;

pub use tree::DraughtsConfig;
pub use tuning::Tuning;

use super::evaluation::Network;
use super::tablebase::{Tablebase, conversion};
use super::{EngineVariant, hash_of, material_gain};
use crate::SearchRequest;
use crate::analysis::MAX_LINE;
use crate::engine::legal_moves;
use crate::score::{self, INFINITY};
use crate::search::{
    Aspiration, Job, LineOf, RootFilter, RootQuery, SearchResult, Stopped, TableConfig,
    TranspositionTable, Window, deepen, lazy_smp, with_table,
};
use hopstone_rules::draughts::{Draughts, Move};
use hopstone_rules::{Game, Notation};
use node::{Node, NodeScorer};
use pruning::Lateness;
use std::cmp::Reverse;
use tree::Tree;

/// Shallower scores swing too much for a narrow window to pay.
const ASPIRATION_MIN_DEPTH: i32 = 4;
/// In plies.
const SHORTEST_REPETITION: u16 = 4;

/// In an ending that the tablebase knows to be won, the quickest conversion overrides the search's
/// move, unless the search sees the win itself.
pub fn search<V: EngineVariant>(
    game: &Draughts<V>,
    request: &SearchRequest<Draughts<V>>,
) -> Option<SearchResult<Move>> {
    let SearchRequest { job, style, root_filter, .. } = *request;
    let tablebase = if style.uses_tablebase { V::tablebase() } else { None };
    let is_half_over = || job.is_over() || job.elapsed() > job.budget.time / 2;
    let progress = tablebase
        .and_then(|tablebase| conversion::quickest(tablebase, game.position(), is_half_over));
    let result = search_in_parallel(game, root_filter, job, tablebase)?;
    let sees_the_end = result.score > score::MAX_ESTIMATE;
    Some(SearchResult {
        best: progress.filter(|mv| !sees_the_end && root_filter.allows(*mv)).unwrap_or(result.best),
        ..result
    })
}

/// Lazy SMP. Every second thread searches a ply deeper, so that the threads do different work.
fn search_in_parallel<V: EngineVariant>(
    game: &Draughts<V>,
    root_filter: &RootFilter<Move>,
    job: &Job,
    tablebase: Option<&Tablebase<V>>,
) -> Option<SearchResult<Move>> {
    // What was found without knowing the way here could hide a repetition.
    let may_recall = game.idle_plies() < SHORTEST_REPETITION;
    with_table(job, DraughtsConfig::expected_nodes(&job.budget), may_recall, |table| {
        lazy_smp(job, |thread| {
            let mut root_search = RootSearch::new(V::network(), tablebase, table, Tuning::BEST);
            root_search.thread = thread;
            root_search.search(game, root_filter, job, u64::MAX)
        })
    })
}

/// One thread's search of the root. Its history and evaluation cache last from one search to the
/// next, which the trainer uses.
pub struct RootSearch<'a, V> {
    tree: Tree<'a, V>,
    table: &'a TranspositionTable<DraughtsConfig>,
    thread: usize,
}

impl<'a, V: EngineVariant> RootSearch<'a, V> {
    pub fn new(
        network: Option<&'a Network>,
        tablebase: Option<&'a Tablebase<V>>,
        table: &'a TranspositionTable<DraughtsConfig>,
        tuning: Tuning,
    ) -> Self {
        let tree =
            Tree::new(NodeScorer::new(network, tablebase, table.bucket_count()), table, tuning);
        RootSearch { tree, table, thread: 0 }
    }

    /// Keeps to the job's limits. `enough_nodes` is a soft limit: no new depth is begun after it.
    pub fn search(
        &mut self,
        game: &Draughts<V>,
        root_filter: &RootFilter<Move>,
        job: &Job,
        enough_nodes: u64,
    ) -> Option<SearchResult<Move>> {
        let (root, mut moves) = (Node::root(game), Vec::new());
        root.position.generate(&mut moves);
        root_filter.apply(&mut moves);
        moves.sort_by_key(|mv| Reverse(material_gain(&root.position, *mv)));
        self.tree.scorer.start_from(game);
        // Reviews, the analysis and training want the plain worth of a position.
        self.tree.scorer.contempt = if job.is_timed_play() { V::CONTEMPT } else { 0 };
        let contempt = self.tree.scorer.contempt_at(&root);
        let (table, extra_depth) = (self.table, self.thread as i32 % 2);
        let tuning = self.tree.tuning;
        let aspiration =
            Aspiration { margin: tuning.aspiration.max(1), growth: 3, limit: INFINITY };
        let line_of = |mv| hash_line(game, mv, table);
        let line_of: LineOf<_> = (self.thread == 0).then_some(&line_of);
        let result = deepen(
            job,
            &moves,
            line_of,
            |RootQuery { mv, depth, alpha, rank, expected }, counter| {
                let (next, depth) = (root.after(mv), i32::from(depth) + extra_depth);
                if alpha > -INFINITY {
                    let window = Window { alpha, beta: INFINITY };
                    let reduction = pruning::reduction(
                        &tuning,
                        mv,
                        depth,
                        Lateness { rank, ..Lateness::default() },
                        window,
                    );
                    self.tree.score_later(&next, (depth - 1, reduction), window, counter)
                } else if counter.nodes() < enough_nodes {
                    let expected = expected.filter(|_| depth >= ASPIRATION_MIN_DEPTH);
                    aspiration.search(expected, |window| {
                        self.tree.score(&next, depth - 1, window, counter)
                    })
                } else {
                    Err(Stopped)
                }
            },
        )?;
        // Roughly: the line may end with fewer pieces.
        let is_estimate = result.score != score::DRAW && !score::is_forced(result.score);
        Some(SearchResult { score: result.score - contempt * i32::from(is_estimate), ..result })
    }
}

/// The principal variation: a move, and then each position's hash move or only move.
fn hash_line<V: EngineVariant>(
    game: &Draughts<V>,
    first: Move,
    table: &TranspositionTable<DraughtsConfig>,
) -> Vec<String> {
    let (mut game, mut line, mut next) = (game.clone(), Vec::new(), Some(first));
    while let Some(mv) = next.filter(|_| line.len() < MAX_LINE && game.outcome().is_none()) {
        line.push(game.move_text(mv));
        game.play_unchecked(mv);
        let moves = legal_moves(&game);
        let key = table.probe(hash_of(game.position())).map(|entry| entry.move_key);
        next = moves.iter().copied().find(|mv| moves.len() == 1 || Some(ordering::key(*mv)) == key);
    }
    line
}
