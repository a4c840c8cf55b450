//! The search. It has a tree of its own, which copies positions instead of undoing moves and can
//! search a node twice; the deepening, the limits and the noise are the shared ones.

mod node;
mod ordering;
mod pruning;
mod table;
mod tree;

pub use table::Table;

use super::endings::{Endings, conversion};
use super::evaluation::Network;
use super::{Strategy, material_gain};
use crate::score::{self, INFINITY, Score};
use crate::search::{Job, Meter, Probe, Stopped, Thought, deepen, on_threads};
use hopstone_rules::draughts::{Draughts, Move};
use node::{Judge, Node};
use pruning::Window;
use std::cmp::Reverse;
use tree::{Found, Tree};

/// Shallower searches, and so the lower levels, play endings without the tables.
const DEPTH_FOR_TABLES: u8 = 8;
/// From this depth on, the best move is first searched within this much of its last score.
const ASPIRATION: (i32, Score) = (4, 12);

pub fn think<V: Strategy>(game: &Draughts<V>, job: &Job) -> Option<Thought<Move>> {
    let endings = (job.budget.depth >= DEPTH_FOR_TABLES).then(V::endings);
    let is_half_over = || job.is_over() || job.elapsed() > job.budget.time / 2;
    let progress =
        endings.and_then(|endings| conversion::quickest(endings, game.position(), is_half_over));
    let thought = search_in_parallel(game, job, endings)?;
    let sees_the_end = thought.score > score::MAX_ESTIMATE;
    Some(Thought { best: progress.filter(|_| !sees_the_end).unwrap_or(thought.best), ..thought })
}

/// Further threads search the same tree, every other one a ply deeper, and help through the table.
fn search_in_parallel<V: Strategy>(
    game: &Draughts<V>,
    job: &Job,
    endings: Option<&Endings<V>>,
) -> Option<Thought<Move>> {
    let table = Table::for_budget(&job.budget);
    on_threads(job, |thread| {
        let mut player = Player::new(V::network(), endings, &table);
        player.extra_depth = thread as i32 % 2;
        player.search(game, job, u64::MAX)
    })
}

/// One thread's search of the root's moves. What it learns of the order of moves, it keeps.
pub struct Player<'a, V> {
    tree: Tree<'a, V>,
    extra_depth: i32,
}

impl<'a, V: Strategy> Player<'a, V> {
    pub fn new(network: &'a Network, endings: Option<&'a Endings<V>>, table: &'a Table) -> Self {
        let tree = Tree::new(Judge::new(network, endings, table), table);
        Player { tree, extra_depth: 0 }
    }

    /// Keeps to the job's limits, and begins no further depth after `enough_nodes`.
    pub fn search(
        &mut self,
        game: &Draughts<V>,
        job: &Job,
        enough_nodes: u64,
    ) -> Option<Thought<Move>> {
        let (root, mut moves) = (Node::root(game), Vec::new());
        root.position.generate(&mut moves);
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
                self.score_near(best, &next, depth, meter)?
            } else {
                return Err(Stopped);
            };
            best = if score > alpha { score } else { best };
            Ok(score)
        })
    }

    /// An exact score, found sooner if it is near the one expected.
    fn score_near(
        &mut self,
        expected: Score,
        next: &Node<V>,
        depth: i32,
        meter: &mut Meter,
    ) -> Found {
        let mut margin = if depth < ASPIRATION.0 { 2 * INFINITY } else { ASPIRATION.1 };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        loop {
            let window = Window { alpha: alpha.max(-INFINITY), beta: beta.min(INFINITY) };
            let score = self.tree.score(next, depth - 1, window, meter)?;
            margin *= 3;
            match score {
                _ if score <= window.alpha => alpha = score - margin,
                _ if score >= window.beta => beta = score + margin,
                _ => return Ok(score),
            }
        }
    }
}
