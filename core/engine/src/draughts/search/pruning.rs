//! Forward pruning and reductions: what the search leaves out, or searches less deeply.
//!
//! A node is *quiet* when neither side can capture, so that its static evaluation can be trusted.

use super::node::Node;
use super::ordering::HISTORY_LIMIT;
use crate::draughts::EngineVariant;
use crate::score::{self, Score};
use crate::search::Window;
use hopstone_rules::draughts::Move;

const REVERSE_FUTILITY_MAX_DEPTH: i32 = 5;
const REVERSE_FUTILITY_PER_PLY: Score = 30;

const PROBCUT_MIN_DEPTH: i32 = 6;
/// How far above beta the static evaluation must be for ProbCut to be tried.
const PROBCUT_MIN_LEAD: Score = 20;
const PROBCUT_MARGIN: Score = 10;
const PROBCUT_MARGIN_PER_PLY: Score = 7;

const FUTILITY_MARGIN: Score = 18;
const FUTILITY_PER_SQUARED_PLY: Score = 16;

const THREAT_MARGIN: Score = 60;

/// In sixty-fourths of a ply, for any late move.
const LMR_BASE: i32 = 40;
/// The same, times the binary logarithms of the depth and of the move's rank.
const LMR_SCALE: i32 = 24;

/// Pruning is unsound, so it is kept off the principal variation and away from forced results.
#[inline]
pub fn may_prune(window: Window) -> bool {
    !window.is_pv() && !score::is_forced(window.beta)
}

/// Reverse futility pruning: a quiet node near the horizon that is far above beta is not searched.
#[inline]
pub fn is_reverse_futile(static_eval: Score, depth: i32, window: Window) -> bool {
    depth <= REVERSE_FUTILITY_MAX_DEPTH
        && static_eval - REVERSE_FUTILITY_PER_PLY * depth >= window.beta
}

/// ProbCut: a shallow search that beats a raised beta predicts that the full one would beat beta.
/// Gives that search's depth and window, where it is worth trying.
#[inline]
pub fn probcut(static_eval: Score, depth: i32, window: Window) -> Option<(i32, Window)> {
    let beta = window.beta + PROBCUT_MARGIN + PROBCUT_MARGIN_PER_PLY * depth;
    (depth >= PROBCUT_MIN_DEPTH && static_eval >= window.beta + PROBCUT_MIN_LEAD)
        .then_some((depth * 2 / 5, Window { alpha: beta - 1, beta }))
}

/// Futility pruning: the most that a quiet move is expected to score from a quiet node. If that is
/// no more than alpha, the move is skipped.
#[inline]
pub fn futility_score(static_eval: Score, depth: i32) -> Score {
    static_eval + FUTILITY_MARGIN + FUTILITY_PER_SQUARED_PLY * depth * depth
}

/// Whether a move neither crowns, nor offers a piece, nor threatens one, nor leaves the enemy stuck.
#[inline]
pub fn is_quiet<V: EngineVariant>(node: &Node<V>, mv: Move, next: &Node<V>) -> bool {
    !next.position.can_capture()
        && !next.is_threatened()
        && !node.position.crowns(mv)
        && next.position.has_move()
}

/// Whether the score is so far outside the window that the quiescence search can ignore a threat.
#[inline]
pub fn outweighs_a_threat(static_eval: Score, window: Window) -> bool {
    static_eval - THREAT_MARGIN >= window.beta || static_eval + THREAT_MARGIN <= window.alpha
}

/// Late move reductions (LMR): the plies by which a move that is ordered late, and so unlikely to
/// be best, is searched less. `rank` counts from 0 in search order.
#[inline]
pub fn reduction(mv: Move, depth: i32, rank: usize, order_score: i32, window: Window) -> i32 {
    if mv.is_capture() || depth < 2 {
        return 0;
    }
    let sixty_fourths = LMR_BASE + log(depth as usize) * log(rank + 1) * LMR_SCALE / 64
        - 48 * order_score / HISTORY_LIMIT
        - 64 * i32::from(window.is_pv());
    (sixty_fourths / 64).clamp(0, depth - 2)
}

/// Eight times the binary logarithm, interpolated linearly between the powers of two.
#[inline]
fn log(number: usize) -> i32 {
    let whole = number.ilog2();
    (8 * whole as usize + ((8 * number) >> whole) - 8) as i32
}
