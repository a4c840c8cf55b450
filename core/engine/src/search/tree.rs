//! Principal-variation search below the root.

use super::ordering::{NO_MOVE, Ordering};
use super::{Bound, Entry, TableConfig, TranspositionTable};
use super::{Effort, Meter, Node, Probe, Searcher, Stopped};
use crate::score::{self, INFINITY, MAX_ESTIMATE, Score, delayed};

const MAX_PLY: i32 = 120;
/// Room for the moves of a whole line, so that the stacks need not grow during a search.
const STACK_MOVES: usize = 4_096;

pub(super) struct AlphaBetaConfig;

impl TableConfig for AlphaBetaConfig {
    const DEPTH_BITS: u32 = 7;
    const MOVE_BITS: u32 = 16;
    const PREFERS_NEWER: bool = true;
    const NODES_PER_BUCKET: u64 = 8;
    const NODES_PER_MILLISECOND: u64 = 4_000;

    fn nodes_at_depth(depth: u32) -> u64 {
        8u64.saturating_pow(depth + 1)
    }
}

/// One thread's search. After [`Stopped`] its position is left mid-line, and it is of no more use.
pub(super) struct Tree<'a, S: Searcher> {
    searcher: S,
    table: &'a TranspositionTable<AlphaBetaConfig>,
    ordering: Ordering,
    /// The moves of every node on the current line, and beside each its place in the order.
    moves: Vec<S::Move>,
    urgencies: Vec<i32>,
}

impl<'a, S: Searcher> Tree<'a, S> {
    pub fn new(searcher: S, table: &'a TranspositionTable<AlphaBetaConfig>) -> Self {
        let ordering = Ordering::new(MAX_PLY as usize);
        let (moves, urgencies) = (Vec::with_capacity(STACK_MOVES), Vec::with_capacity(STACK_MOVES));
        Tree { searcher, table, ordering, moves, urgencies }
    }

    pub fn score_root_move(
        &mut self,
        Probe { mv, depth, alpha }: Probe<S::Move>,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let root = Node { depth: depth.into(), ply: 0, alpha, beta: INFINITY, move_count: 0 };
        self.score_move(&root, mv, Effort::Full, alpha == -INFINITY, meter)
    }

    /// Later moves are first only shown to be no better, which is cheaper than scoring them.
    fn score_move(
        &mut self,
        node: &Node,
        mv: S::Move,
        effort: Effort,
        is_first: bool,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let depth = node.depth - 1;
        let undo = self.searcher.play(mv);
        let mut reply = |depth, beta: Score| {
            let child =
                Node { depth, ply: node.ply + 1, alpha: -beta, beta: -node.alpha, move_count: 0 };
            self.search(child, meter).map(|score| -score)
        };
        let mut score = INFINITY;
        if let (Effort::Reduced(plies), false) = (effort, is_first) {
            score = reply((depth - i32::from(plies)).max(0), node.alpha + 1)?;
        }
        if score > node.alpha && !is_first && node.window().is_pv() {
            score = reply(depth, node.alpha + 1)?;
        }
        if score > node.alpha {
            score = reply(depth, node.beta)?;
        }
        self.searcher.undo(mv, undo);
        Ok(score)
    }

    fn search(&mut self, node: Node, meter: &mut Meter) -> Result<Score, Stopped> {
        meter.tick()?;
        if let Some(verdict) = self.searcher.verdict() {
            return Ok(delayed(verdict, node.ply));
        }
        if node.ply >= MAX_PLY {
            return Ok(delayed(self.searcher.evaluate(), node.ply));
        }
        // No line from here can beat a quicker win that is already known.
        if node.alpha >= score::win_in(node.ply as u32) {
            return Ok(node.alpha);
        }
        if node.depth <= 0 {
            return Ok(delayed(self.searcher.evaluate(), node.ply));
        }
        let first = self.moves.len();
        let score = self.expand(node, meter);
        self.moves.truncate(first);
        score
    }

    fn expand(&mut self, mut node: Node, meter: &mut Meter) -> Result<Score, Stopped> {
        let hash = self.searcher.hash();
        let known = self.table.probe(hash);
        if let Some(score) = known.and_then(|entry| table_cutoff(entry, &node)) {
            return Ok(score);
        }
        if let Some(score) = self.searcher.shortcut(&node) {
            return Ok(delayed(score, node.ply));
        }
        let first = self.moves.len();
        self.searcher.candidates(&node, &mut self.moves);
        node.move_count = self.moves.len() - first;
        if node.move_count == 0 {
            return Ok(delayed(self.searcher.without_moves(), node.ply));
        }
        let mut move_key = known.map_or(NO_MOVE, |entry| entry.move_key);
        self.rate_moves(first, node.ply, move_key);

        let (mut best, mut bound) = (-INFINITY, Bound::Upper);
        for rank in 0..node.move_count {
            let mv = self.take_most_urgent(first + rank);
            let effort = self.searcher.effort(&node, mv, rank);
            if effort == Effort::SkipRest && best >= -MAX_ESTIMATE {
                // All that is known of a skipped move is that it is not expected to beat alpha.
                best = best.max(node.alpha.min(MAX_ESTIMATE));
                break;
            }
            let score = self.score_move(&node, mv, effort, rank == 0, meter)?;
            best = best.max(score);
            if score >= node.beta {
                (move_key, bound) = (S::move_key(mv), Bound::Lower);
                let failed = self.moves[first..first + rank].iter().map(|mv| S::move_key(*mv));
                self.ordering.reward(node.ply as usize, node.depth, move_key, failed);
                break;
            }
            if score > node.alpha {
                (move_key, bound, node.alpha) = (S::move_key(mv), Bound::Exact, score);
            }
        }
        let score = delayed(best, -node.ply);
        self.table.store(hash, Entry { score, move_key, depth: node.depth as u8, bound });
        Ok(best)
    }

    fn rate_moves(&mut self, first: usize, ply: i32, hash_move: u16) {
        self.urgencies.truncate(first);
        self.urgencies.extend(self.moves[first..].iter().map(|mv| match S::move_key(*mv) {
            key if key == hash_move => i32::MAX,
            key => {
                self.searcher.priority(*mv).saturating_add(self.ordering.bonus(ply as usize, key))
            }
        }));
    }

    /// One step of a selection sort: most nodes cut off long before their list would be sorted.
    fn take_most_urgent(&mut self, index: usize) -> S::Move {
        let rest = (index..).zip(&self.urgencies[index..self.moves.len()]);
        let most_urgent = rest.max_by_key(|(_, urgency)| **urgency).map_or(index, |(at, _)| at);
        self.moves.swap(index, most_urgent);
        self.urgencies.swap(index, most_urgent);
        self.moves[index]
    }
}

/// The entry's score, if it settles the node.
fn table_cutoff(entry: Entry, node: &Node) -> Option<Score> {
    let score = delayed(entry.score, node.ply);
    let is_deep_enough = i32::from(entry.depth) >= node.depth;
    (is_deep_enough && node.window().is_cut_off_by(score, entry.bound)).then_some(score)
}
