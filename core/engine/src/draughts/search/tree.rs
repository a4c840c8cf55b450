//! Principal-variation search.

use super::node::{Judge, Node};
use super::ordering::{self, NO_MOVE, Ordering};
use super::pruning;
use crate::draughts::Strategy;
use crate::score::{self, INFINITY, MAX_ESTIMATE, Score, delayed};
use crate::search::{Bound, Entry, Meter, Stopped, TableConfig, TranspositionTable, Window};
use hopstone_rules::draughts::Move;

/// Room for the moves of a whole line. Only a board crowded with kings could outgrow it.
const STACK_MOVES: usize = 4096;

pub struct DraughtsConfig;

impl TableConfig for DraughtsConfig {
    const DEPTH_BITS: u32 = 7;
    const MOVE_BITS: u32 = 12;
    /// ProbCut searches a node again at less depth, which must not replace the deep result.
    const PREFERS_NEWER: bool = false;
    const NODES_PER_BUCKET: u64 = 8;
    const NODES_PER_MILLISECOND: u64 = 8_000;

    fn nodes_at_depth(depth: u32) -> u64 {
        2u64.saturating_pow(depth + 7)
    }
}

/// One thread's search.
pub struct Tree<'a, V> {
    pub judge: Judge<'a, V>,
    table: &'a TranspositionTable<DraughtsConfig>,
    ordering: Ordering,
    /// The moves of every node on the present line, and beside each its place in the order.
    moves: Vec<Move>,
    urgencies: Vec<i32>,
}

impl<'a, V: Strategy> Tree<'a, V> {
    pub fn new(judge: Judge<'a, V>, table: &'a TranspositionTable<DraughtsConfig>) -> Self {
        let (moves, urgencies) = (Vec::with_capacity(STACK_MOVES), Vec::with_capacity(STACK_MOVES));
        Tree { judge, table, ordering: Ordering::new(), moves, urgencies }
    }

    /// The score of the move that led to `next`, for the side that made it.
    #[inline(always)]
    pub fn score(
        &mut self,
        next: &Node<V>,
        depth: i32,
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        meter.tick()?;
        if let Some(score) = self.judge.enter(next) {
            return Ok(-score);
        }
        let first = self.moves.len();
        let score = if depth > 0 {
            self.search(next, depth, window.for_opponent(), meter)
        } else {
            self.settle(next, depth, window.for_opponent(), meter)
        };
        self.moves.truncate(first);
        Ok(-score?)
    }

    /// Any move but the first is only shown to be no better, if it can be, and at less depth.
    #[inline(always)]
    pub fn score_later(
        &mut self,
        next: &Node<V>,
        (depth, reduction): (i32, i32),
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let (mut tried_depth, mut tried_window) = ((depth - reduction).max(0), window.null());
        loop {
            let score = self.score(next, tried_depth, tried_window, meter)?;
            if score <= window.alpha {
                return Ok(score);
            } else if tried_depth < depth {
                tried_depth = depth;
            } else if tried_window != window && score < window.beta {
                tried_window = window;
            } else {
                return Ok(score);
            }
        }
    }

    fn search(
        &mut self,
        node: &Node<V>,
        depth: i32,
        window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        // No line from here can beat a quicker win that is already known.
        if window.alpha >= score::win_in(node.ply as u32) {
            return Ok(window.alpha);
        }
        let entry = self.table.probe(node.hash);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = delayed(entry.score, node.ply);
            if window.is_cut_off_by(score, entry.bound) {
                return Ok(score);
            }
        }
        let mut estimate = None;
        if let Some(known) = self.judge.known(node, &mut self.moves) {
            // The search may still find a forced result, which scores beyond a tablebase's.
            let bound = match known {
                score::DRAW => Bound::Exact,
                1.. => Bound::Lower,
                _ => Bound::Upper,
            };
            if window.is_cut_off_by(known, bound) {
                return Ok(known);
            }
        } else if pruning::may_prune(window) && !node.position.can_capture() {
            let score = self.judge.evaluate(node);
            if !node.is_threatened() {
                if pruning::is_reverse_futile(score, depth, window) {
                    return Ok((score + window.beta) / 2);
                }
                estimate = Some(score);
            }
            if let Some((probcut_depth, raised)) = pruning::probcut(score, depth, window) {
                let first = self.moves.len();
                let score = self.search(node, probcut_depth, raised, meter)?;
                self.moves.truncate(first);
                if score >= raised.beta {
                    let margin = raised.beta - window.beta;
                    return Ok(if score::is_forced(score) { score } else { score - margin });
                }
            }
        }
        let hash_move = entry.map_or(NO_MOVE, |entry| entry.move_key);
        self.try_moves(node, depth, window, (hash_move, estimate), meter)
    }

    /// `estimate` is given where neither side can capture, and the node may be pruned.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<V>,
        depth: i32,
        mut window: Window,
        (mut move_key, estimate): (u16, Option<Score>),
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let first = self.moves.len();
        node.position.generate(&mut self.moves);
        let end = self.moves.len();
        let is_only_move = end - first == 1;
        let hash_move = self.moves[first..].iter().position(|mv| ordering::key(*mv) == move_key);
        self.moves.swap(first, first + hash_move.unwrap_or(0));
        let first_unordered = first + usize::from(is_only_move || hash_move.is_some());
        let hope = estimate.map(|estimate| pruning::futility_score(estimate, depth));

        let (mut best, first_window) = (-INFINITY, window);
        for index in first..end {
            if index == first_unordered {
                self.rate_moves(node, index);
            }
            let urgency = if index >= first_unordered { self.bring_most_urgent(index) } else { 0 };
            let mv = self.moves[index];
            let next = node.after(mv);
            let score = if index == first {
                self.score(&next, depth - i32::from(!is_only_move), window, meter)?
            } else if let Some(hope) = hope.filter(|hope| *hope <= window.alpha)
                && best >= -MAX_ESTIMATE
                && pruning::is_quiet(node, mv, &next)
            {
                hope
            } else {
                let reduction = pruning::reduction(mv, depth, index - first, urgency, window);
                self.score_later(&next, (depth - 1, reduction), window, meter)?
            };
            best = best.max(score);
            if score > window.alpha {
                (move_key, window.alpha) = (ordering::key(mv), score);
            }
            if score >= window.beta {
                if !is_only_move {
                    let tried = &self.moves[first..=index];
                    self.ordering.reward(&node.position, node.ply, depth, tried);
                }
                break;
            }
        }
        let (score, bound) = (delayed(best, -node.ply), first_window.bound_of(best));
        self.table.store(node.hash, Entry { score, bound, depth: depth as u8, move_key });
        Ok(best)
    }

    /// Beyond the horizon, where the depth counts down from 0, captures are played out. A threat
    /// made by the last move before it gets one ply to be answered.
    fn settle(
        &mut self,
        node: &Node<V>,
        depth: i32,
        mut window: Window,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        if !node.position.can_capture() {
            if let Some(known) = self.judge.known(node, &mut self.moves) {
                return Ok(known);
            }
            let estimate = self.judge.evaluate(node);
            if depth < 0 || !node.is_threatened() || pruning::outweighs_a_threat(estimate, window) {
                return Ok(estimate);
            }
        }
        let first = self.moves.len();
        node.position.generate(&mut self.moves);
        let mut best = -INFINITY;
        for index in first..self.moves.len() {
            best =
                best.max(self.score(&node.after(self.moves[index]), depth - 1, window, meter)?);
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
        }
        Ok(best)
    }

    #[inline]
    fn rate_moves(&mut self, node: &Node<V>, first: usize) {
        self.urgencies.resize(first, 0);
        let urgency = |mv: &Move| self.ordering.urgency(&node.position, node.ply, *mv);
        self.urgencies.extend(self.moves[first..].iter().map(urgency));
    }

    /// One step of a selection sort: most nodes cut off long before their list would be sorted.
    #[inline]
    fn bring_most_urgent(&mut self, index: usize) -> i32 {
        // With its place in the low bits, the greatest is found without a branch.
        let rest = (0..).zip(&self.urgencies[index..self.moves.len()]);
        let most = rest.fold(i32::MIN, |most, (place, urgency)| most.max(urgency << 10 | place));
        let found = index + (most & 1023) as usize;
        self.moves.swap(index, found);
        self.urgencies.swap(index, found);
        most >> 10
    }
}
