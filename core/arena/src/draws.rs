//! Ending a game that both engines call level, which would otherwise shuffle on to a move limit.

use crate::ArenaError;
use hopstone_engine::score::Score;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// From ply `from` on, `plies` scores in a row within ±`margin` make a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawRule {
    from: u16,
    plies: u16,
    margin: u16,
}

impl DrawRule {
    /// `scores` has each move's, in order, if its player gave one.
    pub(crate) fn is_met(self, ply: usize, scores: &[Option<Score>]) -> bool {
        let is_level = |score: &&Option<Score>| {
            score.is_some_and(|score| score.unsigned_abs() <= self.margin.into())
        };
        let level = scores.iter().rev().take_while(is_level).count();
        ply >= self.from.into() && level >= self.plies.into()
    }
}

impl FromStr for DrawRule {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<DrawRule, ArenaError> {
        let numbers: Result<Vec<u16>, _> = text.split(',').map(|it| it.trim().parse()).collect();
        match numbers.as_deref() {
            // One ply would be one side's word alone.
            Ok(&[from, plies, margin]) if plies >= 2 => Ok(DrawRule { from, plies, margin }),
            _ => Err(ArenaError::BadDrawRule),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_needs_a_late_and_unbroken_run_of_level_scores() {
        let rule: DrawRule = "4,3,10".parse().unwrap();
        assert!(rule.is_met(4, &[None, Some(10), Some(-10), Some(0)]));
        assert!(!rule.is_met(3, &[Some(0); 3]));
        assert!(!rule.is_met(4, &[Some(0), Some(0), Some(-11), Some(0), Some(0)]));
        assert!(!rule.is_met(4, &[Some(0), Some(0), None, Some(0), Some(0)]));
        assert!(!rule.is_met(4, &[Some(0), Some(0), Some(0), Some(Score::MIN)]));
    }

    #[test]
    fn a_rule_is_three_numbers_and_hears_both_sides() {
        for text in ["", "60,10", "60,10,5,1", "60,1,5", "60,10,-5", "a,b,c", "70000,10,5"] {
            assert!(text.parse::<DrawRule>().is_err(), "{text}");
        }
    }
}
