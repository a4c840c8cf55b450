//! Turns an engine's scores into shares of the game, so that one threshold serves every game.

use crate::review::MISTAKE;
use hopstone_engine::score::{Score, is_forced, plies_to_end};

/// What the dice engine gives for a game that is won whatever is rolled.
pub(crate) const CERTAIN: Score = 1_000;

/// To allow a loss this near is a mistake even where the engine sees a distant one anyway, which
/// the opponent may well not find.
const SUDDEN_PLIES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// A lead of `unit` is worth 73%, and errors matter less the more the game is decided.
    Fight { unit: Score },
    /// The same, but a wasted move is a mistake however far ahead or behind the player is.
    Race { unit: Score },
    /// Scores are in proportion to the chance of winning already.
    Dice,
}

impl Scale {
    /// From 0 for a lost game to 1 for a won one.
    pub fn share(self, score: Score) -> f32 {
        match self {
            Scale::Fight { unit } | Scale::Race { unit } => logistic(score as f32 / unit as f32),
            Scale::Dice => 0.5 + score.clamp(-CERTAIN, CERTAIN) as f32 / (2 * CERTAIN) as f32,
        }
    }

    /// The share that a move worth `played` gives away, where one worth `best` was to be had.
    pub fn loss(self, best: Score, played: Score) -> f32 {
        let excess = match self {
            Scale::Race { unit } if !is_forced(best) && !is_forced(played) => {
                best - best.clamp(-unit / 2, unit)
            }
            _ => 0,
        };
        let loss = self.share(best - excess) - self.share(played - excess);
        let is_lost_within =
            |score: Score, plies| score < 0 && plies_to_end(score).is_some_and(|end| end <= plies);
        let is_sudden =
            is_lost_within(played, SUDDEN_PLIES) && !is_lost_within(best, 2 * SUDDEN_PLIES);
        if is_sudden && matches!(self, Scale::Fight { .. }) { loss.max(MISTAKE) } else { loss }
    }
}

pub(crate) fn logistic(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use hopstone_engine::score::loss_in;

    #[test]
    fn hastening_a_distant_loss_is_a_mistake_but_not_a_near_one() {
        let scale = Scale::Fight { unit: 300 };
        assert!(scale.loss(loss_in(14), loss_in(3)) >= MISTAKE);
        assert!(scale.loss(loss_in(5), loss_in(3)) < MISTAKE);
    }
}
