//! Turns an engine's scores into shares of the game, so that one threshold serves every game.

use hopstone_engine::score::{Score, is_forced};
use hopstone_rules::GameSpec;

/// What the dice engine gives for a game that is won whatever is rolled.
pub(crate) const CERTAIN: Score = 1_000;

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
    pub fn of(game: &GameSpec) -> Scale {
        match game.name() {
            "chinese-checkers" => Scale::Race { unit: 250 },
            "number-chess" => Scale::Race { unit: 450 },
            "dice-number-chess" => Scale::Dice,
            "gomoku" => Scale::Fight { unit: 300 },
            _ => Scale::Fight { unit: 100 },
        }
    }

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
        self.share(best - excess) - self.share(played - excess)
    }
}

pub(crate) fn logistic(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}
