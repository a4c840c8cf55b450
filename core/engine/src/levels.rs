//! What a level may spend, and how far it may stray from the best move.

use crate::score::Score;
use crate::{Limits, MAX_DEPTH};
use hopstone_rules::Level;
use std::time::Duration;

/// The longest that any level thinks, unscaled.
pub const TOP_TIME: Duration = Duration::from_millis(1500);

/// A game's eight levels, lowest first.
pub type Levels<S> = [LevelSettings<S>; 8];

/// What a level spends, and how it plays.
#[derive(Clone, Copy, Debug)]
pub struct LevelSettings<S> {
    pub budget: Budget,
    /// See [`crate::Engine::Style`].
    pub style: S,
}

/// A search ends at whichever limit it meets first. Depth and nodes are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// In turns. Never scaled.
    pub depth: u8,
    /// For each thread. The search of depth 1 is always finished, so that there is a move.
    pub nodes: u64,
    pub time: Duration,
    /// Each root move gets a seeded random bonus from 0 to this, so the move played is at most this
    /// much worse than the best. It is how low levels err. Forced results get none.
    pub noise: Score,
}

impl Budget {
    /// Limited by [`TOP_TIME`] alone, and without noise.
    pub const FULL: Budget = Budget { depth: MAX_DEPTH, nodes: u64::MAX, time: TOP_TIME, noise: 0 };

    #[must_use]
    pub const fn depth(self, depth: u8) -> Budget {
        Budget { depth, ..self }
    }

    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Budget {
        Budget { nodes, ..self }
    }

    #[must_use]
    pub const fn noise(self, noise: Score) -> Budget {
        Budget { noise, ..self }
    }

    pub const fn style<S>(self, style: S) -> LevelSettings<S> {
        LevelSettings { budget: self, style }
    }

    /// This budget, scaled, with whatever the limits override.
    pub(crate) fn within(self, limits: &Limits) -> Budget {
        let mut budget = self.scaled(limits.scale);
        if let Some(depth) = limits.depth {
            budget.depth = depth.clamp(1, MAX_DEPTH);
            budget.nodes = u64::MAX;
            budget.time = Duration::MAX;
        }
        if limits.nodes.is_some() {
            budget.time = Duration::MAX;
        }
        if let Some(time) = limits.time {
            budget.time = time;
            if limits.level == Level::HIGHEST {
                budget.nodes = u64::MAX;
            }
        }
        budget.nodes = limits.nodes.map_or(budget.nodes, |nodes| nodes.max(1));
        budget.time = budget.time.min(limits.time_cap.unwrap_or(Duration::MAX));
        budget
    }

    fn scaled(self, scale: f64) -> Budget {
        let time = Duration::try_from_secs_f64(self.time.as_secs_f64() * scale);
        Budget {
            nodes: ((self.nodes as f64 * scale) as u64).max(1),
            time: time.unwrap_or(self.time),
            ..self
        }
    }
}

/// The value of [`Limits::scale`] at which the top level takes this long.
pub fn scale_for(top_time: Duration) -> f64 {
    top_time.div_duration_f64(TOP_TIME)
}
