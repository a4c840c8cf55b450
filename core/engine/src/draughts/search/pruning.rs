//! What the search may leave out, or look at less deeply.

use super::node::Node;
use super::ordering::HISTORY_LIMIT;
use crate::draughts::Strategy;
use crate::score::{self, Score};
use hopstone_rules::draughts::Move;

/// Up to this depth, a calm node is not searched if it is this much above the window for each ply.
const SAFE_LEAD: (i32, Score) = (5, 30);
/// From this depth on, a node whose estimate is this far above the window gets a trial.
const TRIAL: (i32, Score) = (6, 20);
/// What a trial must clear the window by: in any case, and for each ply.
const TRIAL_MARGIN: (Score, Score) = (10, 7);
/// What a calm move may gain: in any case, and times the square of the depth.
const HOPE: (Score, Score) = (18, 16);
const THREAT_MARGIN: Score = 60;
/// In sixty-fourths of a ply: for any late move, and times the logarithms of depth and rank.
const REDUCTION: (i32, i32) = (40, 24);

/// Only scores above `alpha` and below `beta` need be exact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    #[inline]
    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a score is above `alpha`.
    #[inline]
    pub fn narrowed(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    #[inline]
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Off the principal variation, and with no forced result at stake.
    #[inline]
    pub fn allows_guesses(self) -> bool {
        !self.is_principal() && !score::is_forced(self.beta)
    }

    #[inline]
    pub fn is_settled_by(self, score: Score, is_floor: bool, is_ceiling: bool) -> bool {
        (is_floor || score <= self.alpha)
            && (is_ceiling || score >= self.beta)
            && (is_floor || is_ceiling)
    }
}

/// Whether a calm node near the horizon is so far ahead that it need not be searched.
#[inline]
pub fn is_safely_ahead(estimate: Score, depth: i32, window: Window) -> bool {
    depth <= SAFE_LEAD.0 && estimate - SAFE_LEAD.1 * depth >= window.beta
}

/// A shallow search that settles the node if it clears a higher bar: its depth and window.
#[inline]
pub fn trial(estimate: Score, depth: i32, window: Window) -> Option<(i32, Window)> {
    let beta = window.beta + TRIAL_MARGIN.0 + TRIAL_MARGIN.1 * depth;
    (depth >= TRIAL.0 && estimate >= window.beta + TRIAL.1)
        .then_some((depth * 2 / 5, Window { alpha: beta - 1, beta }))
}

/// The most that a calm move is expected to make of a calm node.
#[inline]
pub fn best_hope(estimate: Score, depth: i32) -> Score {
    estimate + HOPE.0 + HOPE.1 * depth * depth
}

/// Whether a move neither crowns, nor offers a piece, nor threatens one, nor leaves the enemy stuck.
#[inline]
pub fn is_calm<V: Strategy>(node: &Node<V>, mv: Move, next: &Node<V>) -> bool {
    !next.position.can_capture()
        && !next.is_threatened()
        && !node.position.crowns(mv)
        && next.position.has_move()
}

/// Whether answering a threat at the horizon is unlikely to bring the score into the window.
#[inline]
pub fn outweighs_a_threat(estimate: Score, window: Window) -> bool {
    estimate - THREAT_MARGIN >= window.beta || estimate + THREAT_MARGIN <= window.alpha
}

/// By how many plies a late move is searched less. `rank` counts from 0 in search order.
#[inline]
pub fn reduction(mv: Move, depth: i32, rank: usize, urgency: i32, window: Window) -> i32 {
    if mv.is_capture() || depth < 2 {
        return 0;
    }
    let sixty_fourths = REDUCTION.0 + log(depth as usize) * log(rank + 1) * REDUCTION.1 / 64
        - 48 * urgency / HISTORY_LIMIT
        - 64 * i32::from(window.is_principal());
    (sixty_fourths / 64).clamp(0, depth - 2)
}

/// Eight times the binary logarithm, in straight lines between the powers of two.
#[inline]
fn log(number: usize) -> i32 {
    let whole = number.ilog2();
    (8 * whole as usize + ((8 * number) >> whole) - 8) as i32
}
