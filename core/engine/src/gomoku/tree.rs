//! Principal-variation search below the root. Depths have fractions: threats cost less than a ply,
//! so that strings of them are followed far, and a move is reduced by how unlikely it looks.

use super::evaluator::Evaluator;
use super::network::{Network, Outlook};
use super::ordering::{MAX_PLY, Moves, Ordering, Queue};
use super::pattern::Threat;
use super::point_set::Spot;
use super::position::Position;
use super::tuning::Tuning;
use crate::score::{self, DRAW, INFINITY, Score, delayed};
use crate::search::{Bound, Entry, Meter, Stopped, TableConfig, TranspositionTable, Window};

/// The score where every likely defence loses, but not all were tried. Estimates stay below it.
pub const ALL_BUT_WON: Score = 3_000;
/// The most fours that one search for a forced win may try.
const FOURS_TO_TRY: u32 = 32;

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
pub struct Setup<'a> {
    pub network: &'a Network,
    pub tuning: &'a Tuning,
    pub table: &'a TranspositionTable<GomokuConfig>,
    /// The most fours in a row that are followed beyond the horizon.
    pub fours: u8,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub depth: f32,
    pub ply: usize,
    pub alpha: Score,
    pub beta: Score,
    /// Whether the first move is expected to cut off.
    pub is_cut: bool,
}

impl Node {
    fn window(&self) -> Window {
        Window { alpha: self.alpha, beta: self.beta }
    }
}

/// One thread's search.
pub struct Tree<'a> {
    setup: Setup<'a>,
    position: &'a mut Position,
    evaluator: Evaluator<'a>,
    ordering: Ordering,
}

impl<'a> Tree<'a> {
    pub fn new(setup: Setup<'a>, position: &'a mut Position) -> Tree<'a> {
        let evaluator = Evaluator::new(setup.network, position, MAX_PLY);
        Tree { setup, position, evaluator, ordering: Ordering::new(setup.tuning) }
    }

    /// These moves of the root, likeliest first, each with its doubt.
    pub fn rank(&mut self, moves: &[Spot]) -> Vec<(Spot, f32)> {
        let (outlook, mut queue) = (self.evaluator.outlook(self.position), Queue::default());
        self.ordering.fill(
            &mut queue,
            0,
            moves,
            self.evaluator.rate(self.position, &outlook, moves),
        );
        std::iter::from_fn(|| queue.take()).collect()
    }

    pub fn reduction(&self, node: &Node, rank: usize, doubt: f32) -> f32 {
        let tuning = self.setup.tuning;
        let reduction = doubt * tuning.reduction_per_doubt
            + (rank as f32 * node.depth).sqrt() * tuning.reduction_when_late;
        match node.window().is_pv() {
            true => reduction * tuning.principal_share,
            false if node.is_cut => reduction + tuning.reduction_at_cut,
            false => reduction,
        }
    }

    /// A move with a reduction is first only shown to be no better, which is cheaper than scoring it.
    pub fn score_move(
        &mut self,
        node: &Node,
        spot: Spot,
        reduction: Option<f32>,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        self.position.play(spot);
        let score = self.score_played(node, reduction, meter);
        self.position.undo();
        self.evaluator.retreat(self.position);
        score
    }

    fn score_played(
        &mut self,
        node: &Node,
        reduction: Option<f32>,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let Node { alpha, beta, .. } = *node;
        let mut reply = |depth, beta: Score, is_cut| {
            let child = Node { depth, ply: node.ply + 1, alpha: -beta, beta: -alpha, is_cut };
            self.search(child, meter).map(|score| -score)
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
        reply(depth, beta, !node.is_cut && !node.window().is_pv())
    }

    fn search(&mut self, mut node: Node, meter: &mut Meter) -> Result<Score, Stopped> {
        meter.tick()?;
        let (tuning, ply) = (self.setup.tuning, node.ply as i32);
        if let Some(verdict) = self.position.verdict() {
            return Ok(delayed(verdict, ply));
        }
        if node.ply >= MAX_PLY || self.position.empty().is_empty() {
            return Ok(DRAW);
        }
        // No line from here can beat a quicker win that is already known.
        if node.alpha >= score::win_in(ply as u32 + 3) {
            return Ok(node.alpha);
        }
        if let Some(block) = self.position.point_to_block() {
            let depth = node.depth + 1.0 + tuning.four_refund;
            return self.score_move(&Node { depth, ..node }, block, None, meter);
        }
        let in_danger = self.position.is_in_danger();
        let is_forked = self.position.enemy().has(Threat::FourThree);
        let refund = match (in_danger, is_forked) {
            (true, _) => tuning.three_refund,
            (false, true) => tuning.fork_refund,
            (false, false) => 0.0,
        };
        node.depth += refund;

        let known = self.setup.table.probe(self.position.hash());
        if let Some(score) = known.and_then(|entry| table_cutoff(entry, &node)) {
            return Ok(score);
        }
        let outlook = self.evaluator.outlook(self.position);
        let estimate = outlook.score.clamp(1 - ALL_BUT_WON, ALL_BUT_WON - 1);
        let guess = known.map_or(estimate, |entry| refined(estimate, entry));
        let may_prune = !node.window().is_pv() && node.beta.abs() < ALL_BUT_WON;
        let futility = tuning.futility
            + tuning.futility_per_ply * node.depth
            + if in_danger || is_forked { tuning.futility_under_threat } else { 0.0 };
        if node.depth <= 0.0 && estimate >= node.beta {
            return Ok(estimate);
        }
        if may_prune && node.depth > 0.0 && guess - futility as Score >= node.beta {
            return Ok((guess + node.beta) / 2);
        }
        let hint = known.map(|entry| entry.move_key).filter(|key| *key != NO_MOVE).map(Spot);
        if hint.is_none()
            && let Some(win) = self.win_by_fours(meter)?
        {
            let entry = Entry { score: win, bound: Bound::Lower, depth: 0, move_key: NO_MOVE };
            self.setup.table.store(self.position.hash(), entry);
            if node.depth <= 0.0 || delayed(win, ply) >= node.beta || !node.window().is_pv() {
                return Ok(delayed(win, ply));
            }
            return Ok(self.expand(node, &outlook, None, refund, meter)?.max(delayed(win, ply)));
        }
        if node.depth <= 0.0 {
            return Ok(estimate);
        }
        let razor = tuning.razor + tuning.razor_per_ply * node.depth;
        if may_prune && guess + razor as Score <= node.alpha {
            return Ok(guess);
        }
        self.expand(node, &outlook, hint, refund, meter)
    }

    fn win_by_fours(&mut self, meter: &mut Meter) -> Result<Option<Score>, Stopped> {
        let mut tries = FOURS_TO_TRY;
        let win = self.position.win_by_fours(self.setup.fours, &mut tries);
        (tries..FOURS_TO_TRY).try_for_each(|_| meter.tick())?;
        Ok(win)
    }

    fn expand(
        &mut self,
        mut node: Node,
        outlook: &Outlook,
        hint: Option<Spot>,
        refund: f32,
        meter: &mut Meter,
    ) -> Result<Score, Stopped> {
        let (tuning, in_danger) = (self.setup.tuning, self.position.is_in_danger());
        let (first_window, mut best, mut best_move) = (node.window(), -INFINITY, hint);
        let (mut tried, mut queue, mut is_filled) = (Moves::new(), Queue::default(), false);
        // The table's move often cuts off, and then the others need no ratings.
        let hint = hint.filter(|spot| self.position.is_playable(*spot));
        loop {
            let (spot, doubt) = match hint {
                Some(spot) if tried.is_empty() => (spot, 0.0),
                _ => {
                    if !std::mem::replace(&mut is_filled, true) {
                        let mut moves = Moves::new();
                        self.position.candidates().for_each(|spot| moves.push(spot));
                        let ratings = self.evaluator.rate(self.position, outlook, &moves);
                        self.ordering.fill(&mut queue, node.ply, &moves, ratings);
                    }
                    match queue.take() {
                        Some((spot, _)) if Some(spot) == hint => continue,
                        Some(next) => next,
                        None => break,
                    }
                }
            };
            let is_four = self.position.makes_four(spot);
            let reduction = (!tried.is_empty()).then(|| self.reduction(&node, tried.len(), doubt));
            let beyond = reduction.map_or(0.0, |plies| plies + 1.0 - node.depth - tuning.slack);
            let is_hopeless = match best {
                _ if best > -ALL_BUT_WON => beyond > 0.0,
                _ => node.alpha.max(best) >= -ALL_BUT_WON && beyond > tuning.slack_when_lost,
            };
            if is_hopeless && (is_four || !in_danger) {
                best = best.max(-ALL_BUT_WON);
                if in_danger { continue } else { break }
            }
            // A four only puts the answer off, so it earns no refund.
            let depth = node.depth - if is_four { refund } else { 0.0 };
            let score = self.score_move(&Node { depth, ..node }, spot, reduction, meter)?;
            best = best.max(score);
            if score > node.alpha {
                best_move = Some(spot);
                if score >= node.beta {
                    self.ordering.reward(node.ply, node.depth, spot, &tried);
                    break;
                }
                node.alpha = score;
            }
            tried.push(spot);
        }
        if best == -INFINITY {
            best = if in_danger { score::loss_in(node.ply as u32 + 4) } else { DRAW };
        }
        let entry = Entry {
            score: delayed(best, -(node.ply as i32)),
            bound: first_window.bound_of(best),
            depth: quarter_plies(node.depth),
            move_key: best_move.map_or(NO_MOVE, |spot| spot.0),
        };
        self.setup.table.store(self.position.hash(), entry);
        Ok(best)
    }
}

/// The entry's score, if it settles the node. A proof holds at any depth.
fn table_cutoff(entry: Entry, node: &Node) -> Option<Score> {
    let score = delayed(entry.score, node.ply as i32);
    let (is_high, is_low) = (score >= node.beta, score <= node.alpha);
    let is_proved = score::is_forced(score) && if score > DRAW { is_high } else { is_low };
    let is_deep_enough = is_proved || entry.depth >= quarter_plies(node.depth);
    (is_deep_enough && node.window().is_cut_off_by(score, entry.bound)).then_some(score)
}

/// An estimate, brought within what a shallower search found.
fn refined(estimate: Score, entry: Entry) -> Score {
    let is_better = entry.bound != if entry.score > estimate { Bound::Upper } else { Bound::Lower };
    if is_better { entry.score.clamp(-ALL_BUT_WON, ALL_BUT_WON) } else { estimate }
}

/// A depth as the transposition table holds it, rounded up.
#[inline]
fn quarter_plies(depth: f32) -> u8 {
    (depth * 4.0 + 0.99) as u8
}
