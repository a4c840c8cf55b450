//! Principal variation search (PVS) below the root, with fractional depths.
//!
//! Answering a threat is extended, so that sequences of threes and fours (VCT) are followed far.
//! Late move reductions (LMR) grow with how unlikely the policy finds a move, and a move that is
//! reduced far beyond the horizon is pruned.

use super::evaluator::Evaluator;
use super::network::{Inference, Network};
use super::ordering::{MAX_PLY, MoveOrdering, MovePicker, Moves};
use super::pattern::Threat;
use super::point_set::Spot;
use super::position::Position;
use super::tuning::Tuning;
use crate::analysis::MAX_LINE;
use crate::score::{self, DRAW, INFINITY, Score, delayed};
use crate::search::{
    Bound, Corrections, Entry, EvalCache, NodeCounter, Stopped, TableConfig, TranspositionTable,
    Window,
};

/// The score of a win against every defence that was searched, when some were pruned. Static
/// evaluations stay below it.
pub const UNPROVEN_WIN: Score = 3_000;
/// The node limit of one VCF search.
pub const VCF_NODES: u32 = 24;
/// The least depth at which a node is searched.
const SHALLOWEST: f32 = 0.01;

/// The move key of an entry that has no best move. No point has this index.
const NO_MOVE: u16 = Spot::COUNT as u16 - 1;

pub struct GomokuConfig;

impl TableConfig for GomokuConfig {
    /// See [`quarter_plies`].
    const DEPTH_BITS: u32 = 8;
    const MOVE_BITS: u32 = Spot::COUNT.ilog2();
    const PREFERS_NEWER: bool = true;
    const NODES_PER_BUCKET: u64 = 4;
    const NODES_PER_MILLISECOND: u64 = 2_500;

    fn nodes_at_depth(depth: u32) -> u64 {
        3u64.saturating_pow(depth + 5)
    }
}

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub struct SharedState<'a> {
    pub network: &'a Network,
    pub tuning: &'a Tuning,
    pub table: &'a TranspositionTable<GomokuConfig>,
    /// The longest VCF to look for, in fours.
    pub vcf_depth: u8,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub depth: f32,
    pub ply: usize,
    pub alpha: Score,
    pub beta: Score,
    /// Whether this is an expected cut-node, where the first move should fail high.
    pub is_cut: bool,
}

impl Node {
    fn window(&self) -> Window {
        Window { alpha: self.alpha, beta: self.beta }
    }
}

/// One thread's search.
pub struct Tree<'a> {
    shared: SharedState<'a>,
    position: &'a mut Position,
    evaluator: Evaluator<'a>,
    eval_cache: EvalCache,
    corrections: Corrections<360>,
    ordering: MoveOrdering,
}

impl<'a> Tree<'a> {
    pub fn new(shared: SharedState<'a>, position: &'a mut Position) -> Tree<'a> {
        let evaluator = Evaluator::new(shared.network, position, MAX_PLY);
        let (eval_cache, corrections) =
            (EvalCache::new(shared.table.bucket_count()), Corrections::new());
        let ordering = MoveOrdering::new(shared.tuning);
        Tree { shared, position, evaluator, eval_cache, corrections, ordering }
    }

    /// These root moves, likeliest first, each with its log prior gap; see [`MovePicker::take`].
    pub fn rank(&mut self, moves: &[Spot]) -> Vec<(Spot, f32)> {
        let mut picker = MovePicker::default();
        self.order(&mut picker, 0, moves, None);
        std::iter::from_fn(|| picker.take()).collect()
    }

    /// There is no `inference` yet where the evaluation came from the cache.
    #[inline]
    fn order(
        &mut self,
        picker: &mut MovePicker,
        ply: usize,
        moves: &[Spot],
        inference: Option<&Inference>,
    ) {
        let inference = match inference {
            Some(inference) => inference,
            None => &self.evaluator.infer(self.position),
        };
        let logits = self.evaluator.policy(self.position, inference, moves);
        self.ordering.fill(picker, (self.position, ply), moves, logits);
    }

    /// LMR: the plies by which to reduce the move that is `rank` places after the first.
    pub fn reduction(&self, node: &Node, spot: Spot, rank: usize, log_prior_gap: f32) -> f32 {
        let tuning = self.shared.tuning;
        let reduction = log_prior_gap * tuning.reduction_per_prior_gap
            + (rank as f32 * node.depth).sqrt() * tuning.reduction_when_late;
        let factor = |applies, factor| if applies { factor } else { 1.0 };
        let for_four = if self.position.makes_four(spot) { tuning.reduction_of_four } else { 0.0 };
        reduction
            * factor(self.position.faces_open_four(), tuning.defence_reduction_factor)
            * factor(node.window().is_pv(), tuning.pv_reduction_factor)
            + for_four
    }

    /// PVS: a move with a reduction is first searched shallower and with a null window. It is
    /// searched again in full only if it beats alpha.
    pub fn score_move(
        &mut self,
        node: &Node,
        spot: Spot,
        reduction: Option<f32>,
        counter: &mut NodeCounter,
    ) -> Result<Score, Stopped> {
        self.position.play(spot);
        let score = self.score_played(node, reduction, counter);
        self.position.undo();
        self.evaluator.rewind(self.position);
        score
    }

    fn score_played(
        &mut self,
        node: &Node,
        reduction: Option<f32>,
        counter: &mut NodeCounter,
    ) -> Result<Score, Stopped> {
        let Node { alpha, beta, .. } = *node;
        let (is_pv, pv_cost) = (node.window().is_pv(), self.shared.tuning.pv_cost);
        let mut reply = |depth, beta: Score, is_cut| {
            let child = Node { depth, ply: node.ply + 1, alpha: -beta, beta: -alpha, is_cut };
            self.search(child, counter).map(|score| -score)
        };
        let depth = node.depth - 1.0;
        if let Some(reduction) = reduction {
            let mut score = reply(depth - reduction, alpha + 1, true)?;
            if score > alpha && !score::is_forced(score) {
                score = reply(depth, alpha + 1, !node.is_cut)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        reply(if is_pv { depth - pv_cost } else { depth }, beta, !node.is_cut && !is_pv)
    }

    fn search(&mut self, mut node: Node, counter: &mut NodeCounter) -> Result<Score, Stopped> {
        counter.tick()?;
        let (tuning, ply) = (self.shared.tuning, node.ply as i32);
        if let Some(score) = self.position.terminal_score() {
            return Ok(delayed(score, ply));
        }
        if node.ply >= MAX_PLY || self.position.empty().is_empty() {
            return Ok(DRAW);
        }
        // Mate-distance pruning: no win from here can be quicker than one already found.
        if node.alpha >= score::win_in(ply as u32 + 3) {
            return Ok(node.alpha);
        }
        if let Some(block) = self.position.point_to_block() {
            let depth = node.depth + 1.0 + tuning.four_extension;
            return self.score_move(&Node { depth, ..node }, block, None, counter);
        }
        let in_danger = self.position.faces_open_four();
        let is_forked = self.position.enemy().has(Threat::FourThree);
        let extension = match (in_danger, is_forked) {
            (true, _) => tuning.three_extension,
            (false, true) => tuning.fork_extension,
            (false, false) => 0.0,
        };
        node.depth += extension;
        if in_danger && node.depth > -tuning.three_beyond_horizon {
            node.depth = node.depth.max(SHALLOWEST);
        }

        let known = self.shared.table.probe(self.position.hash());
        if let Some(score) = known.and_then(|entry| table_cutoff(entry, &node, tuning)) {
            return Ok(score);
        }
        let (likeness, mut inference) = (self.position.likeness(), None);
        let evaluate = || {
            inference
                .insert(self.evaluator.infer(self.position))
                .score
                .clamp(-UNPROVEN_WIN, UNPROVEN_WIN)
        };
        let static_eval = self.eval_cache.get_or(self.position.hash(), evaluate)
            + self.corrections.of(likeness, tuning.correction as Score);
        let (static_eval, inference) =
            (static_eval.clamp(1 - UNPROVEN_WIN, UNPROVEN_WIN - 1), inference.as_ref());
        let guess = known.map_or(static_eval, |entry| entry.refine(static_eval, UNPROVEN_WIN));
        let may_prune = !node.window().is_pv() && node.beta.abs() < UNPROVEN_WIN;
        let futility = tuning.futility
            + tuning.futility_per_ply * node.depth
            + if in_danger || is_forked { tuning.futility_under_threat } else { 0.0 };
        // Stand pat at the horizon; before it, reverse futility pruning.
        if node.depth <= 0.0 && static_eval >= node.beta {
            return Ok(static_eval);
        }
        if may_prune && node.depth > 0.0 && guess - futility as Score >= node.beta {
            return Ok((guess + node.beta) / 2);
        }
        let hash_move = known.map(|entry| entry.move_key).filter(|key| *key != NO_MOVE).map(Spot);
        if hash_move.is_none()
            && let Some(win) = self.vcf(counter)?
        {
            let entry = Entry { score: win, bound: Bound::Lower, depth: 0, move_key: NO_MOVE };
            self.shared.table.store(self.position.hash(), entry);
            if node.depth <= 0.0 || delayed(win, ply) >= node.beta || !node.window().is_pv() {
                return Ok(delayed(win, ply));
            }
            return Ok(self
                .expand(node, inference, None, extension, counter)?
                .max(delayed(win, ply)));
        }
        if node.depth <= 0.0 {
            return Ok(static_eval);
        }
        // Razoring: far below alpha, and with no VCF, the node is not searched.
        let razor = tuning.razor + tuning.razor_per_ply * node.depth;
        if may_prune && guess + razor as Score <= node.alpha {
            return Ok(guess);
        }
        if hash_move.is_none() && (node.is_cut || node.window().is_pv()) {
            node.depth *= 1.0 - tuning.share_without_hash_move;
        }
        let best = self.expand(node, inference, hash_move, extension, counter)?;
        self.corrections.record(likeness, (node.depth as i32, node.window()), static_eval, best);
        Ok(best)
    }

    fn vcf(&mut self, counter: &mut NodeCounter) -> Result<Option<Score>, Stopped> {
        let mut tries = VCF_NODES;
        let win = self.position.vcf(self.shared.vcf_depth, &mut tries);
        (tries..VCF_NODES).try_for_each(|_| counter.tick())?;
        Ok(win)
    }

    fn expand(
        &mut self,
        mut node: Node,
        inference: Option<&Inference>,
        hash_move: Option<Spot>,
        extension: f32,
        counter: &mut NodeCounter,
    ) -> Result<Score, Stopped> {
        let (tuning, in_danger) = (self.shared.tuning, self.position.faces_open_four());
        let (first_window, mut best, mut best_move) = (node.window(), -INFINITY, hash_move);
        let (mut tried, mut picker, mut is_filled) = (Moves::new(), MovePicker::default(), false);
        // Staged move generation: the hash move often cuts off, and then the policy is never run.
        let hash_move = hash_move.filter(|spot| self.position.is_playable(*spot));
        loop {
            let (spot, log_prior_gap) = match hash_move {
                Some(spot) if tried.is_empty() => (spot, 0.0),
                _ => {
                    if !std::mem::replace(&mut is_filled, true) {
                        let mut moves = Moves::new();
                        self.position.candidates().for_each(|spot| moves.push(spot));
                        self.order(&mut picker, node.ply, &moves, inference);
                    }
                    match picker.take() {
                        Some((spot, _)) if Some(spot) == hash_move => continue,
                        Some(next) => next,
                        None => break,
                    }
                }
            };
            let is_four = self.position.makes_four(spot);
            let reduction = (!tried.is_empty())
                .then(|| self.reduction(&node, spot, tried.len(), log_prior_gap));
            let beyond = reduction.map_or(0.0, |plies| plies + 1.0 - node.depth - tuning.slack);
            let is_hopeless = match best {
                _ if best > -UNPROVEN_WIN => beyond > 0.0,
                _ => node.alpha.max(best) >= -UNPROVEN_WIN && beyond > tuning.slack_when_lost,
            };
            if is_hopeless && (is_four || !in_danger) {
                best = best.max(-UNPROVEN_WIN);
                if in_danger { continue } else { break }
            }
            // A four only delays the answer to a threat, so it gets no extension.
            let depth = node.depth - if is_four { extension } else { 0.0 };
            let score = self.score_move(&Node { depth, ..node }, spot, reduction, counter)?;
            best = best.max(score);
            if score > node.alpha {
                best_move = Some(spot);
                if score >= node.beta {
                    self.ordering.record_cutoff(
                        (self.position, node.ply),
                        node.depth,
                        spot,
                        &tried,
                    );
                    break;
                }
                node.alpha = score;
            }
            tried.push(spot);
        }
        if best == -INFINITY {
            best = if in_danger { score::loss_in(node.ply as u32 + 4) } else { DRAW };
        }
        if !first_window.is_pv()
            && (1 - UNPROVEN_WIN..best).contains(&node.beta)
            && best < UNPROVEN_WIN
        {
            best -= ((best - node.beta) as f32 * tuning.fail_high_discount) as Score;
        }
        let entry = Entry {
            score: delayed(best, -(node.ply as i32)),
            bound: first_window.bound_of(best),
            depth: quarter_plies(node.depth),
            move_key: best_move.map_or(NO_MOVE, |spot| spot.0),
        };
        self.shared.table.store(self.position.hash(), entry);
        Ok(best)
    }
}

/// The principal variation: a move, and then each position's forced block or hash move.
pub fn hash_line(
    mut position: Position,
    first: Spot,
    table: &TranspositionTable<GomokuConfig>,
) -> Vec<String> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(spot) = next.filter(|_| line.len() < MAX_LINE) {
        line.push(spot.point().to_string());
        position.play(spot);
        if position.terminal_score().is_some() {
            break;
        }
        let stored =
            table.probe(position.hash()).map(|entry| entry.move_key).filter(|key| *key != NO_MOVE);
        next =
            position.point_to_block().or(stored.map(Spot).filter(|it| position.is_playable(*it)));
    }
    line
}

/// The entry's score, if its bound makes a search needless. A forced result holds at any depth.
fn table_cutoff(entry: Entry, node: &Node, tuning: &Tuning) -> Option<Score> {
    let score = delayed(entry.score, node.ply as i32);
    let (is_high, is_low) = (score >= node.beta, score <= node.alpha);
    let is_proved = score::is_forced(score) && if score > DRAW { is_high } else { is_low };
    let is_deep_enough =
        is_proved || entry.depth >= quarter_plies(node.depth - tuning.table_tolerance);
    (is_deep_enough && node.window().is_cut_off_by(score, entry.bound)).then_some(score)
}

/// A depth as the transposition table holds it, rounded up.
#[inline]
fn quarter_plies(depth: f32) -> u8 {
    (depth * 4.0 + 0.99) as u8
}
