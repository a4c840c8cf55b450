//! Aspiration windows. A score seldom moves far from one depth to the next, and a narrow window
//! around the last one prunes more than a full window does.

use super::{Stopped, Window};
use crate::score::{INFINITY, Score};

pub struct Aspiration {
    /// From the expected score to each edge of the first window.
    pub margin: Score,
    /// Multiplies the margin each time the score falls outside. At least 2.
    pub growth: Score,
    /// An edge this far from 0 is opened fully. At most [`INFINITY`].
    pub limit: Score,
}

impl Aspiration {
    /// Calls `search` with ever wider windows until its score is exact. With no `expected` score
    /// the first window is the full one.
    #[inline]
    pub fn search(
        &self,
        expected: Option<Score>,
        mut search: impl FnMut(Window) -> Result<Score, Stopped>,
    ) -> Result<Score, Stopped> {
        let edge = |score: Score, open| if score.abs() < self.limit { score } else { open };
        let mut margin = self.margin;
        let mut window = expected.map_or(Window::FULL, |score| Window {
            alpha: edge(score - margin, -INFINITY),
            beta: edge(score + margin, INFINITY),
        });
        loop {
            let score = search(window)?;
            margin = (margin * self.growth).min(2 * INFINITY);
            if score <= window.alpha && window.alpha > -INFINITY {
                window.alpha = edge(score - margin, -INFINITY);
            } else if score >= window.beta && window.beta < INFINITY {
                window.beta = edge(score + margin, INFINITY);
            } else {
                return Ok(score);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn the_window_widens_until_it_holds_the_score() {
        for (limit, truth) in [(INFINITY, 0), (INFINITY, -WIN), (3_000, 500), (3_000, WIN)] {
            let mut searches = 0;
            let found = Aspiration { margin: 10, growth: 2, limit }.search(Some(5), |window| {
                searches += 1;
                Ok(truth.clamp(window.alpha, window.beta))
            });
            assert_eq!((found, searches == 1), (Ok(truth), truth == 0));
        }
    }
}
