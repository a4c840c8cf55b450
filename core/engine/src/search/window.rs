//! The alpha-beta window, and what a score found within one proves.

use crate::score::{INFINITY, Score};

/// A score strictly between `alpha` and `beta` is exact. Any other is only a [`Bound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The search failed low: the true score is at most this.
    Upper = 1,
    /// The search failed high: the true score is at least this.
    Lower = 2,
    Exact = 3,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITY, beta: INFINITY };

    #[inline]
    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window, which asks only whether a score is above `alpha`.
    #[inline]
    pub fn null(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    /// Whether this is a node of the principal variation (PV), where an exact score is needed.
    #[inline]
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The kind of bound that a search with this window has found, if it returns this score.
    #[inline]
    pub fn bound_of(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        }
    }

    /// Whether a score that is already known makes a search with this window needless.
    #[inline]
    pub fn is_cut_off_by(self, score: Score, bound: Bound) -> bool {
        match bound {
            Bound::Upper => score <= self.alpha,
            Bound::Lower => score >= self.beta,
            Bound::Exact => true,
        }
    }
}
