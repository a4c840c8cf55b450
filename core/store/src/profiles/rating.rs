//! An Elo rating against the AI levels, whose own ratings are fixed.

use hopstone_rules::Level;
use serde::Serialize;
use ts_rs::TS;

const POINTS_PER_LEVEL: f64 = 200.0;
/// The most that a game can move the rating. It shrinks with each game, down to the last value.
const FIRST_STEP: f64 = 200.0;
const STEP_DECAY: f64 = 20.0;
const LAST_STEP: f64 = 40.0;

/// 600 for level 1, up to 2,000 for level 8. A scale for this app, not a federation's.
fn level_rating(level: Level) -> f64 {
    400.0 + POINTS_PER_LEVEL * f64::from(level.number())
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rating {
    pub value: f64,
    /// The level nearest to the rating, but none above one that has just won.
    pub suggested_level: Level,
    /// The rating before the first game.
    pub first: f64,
    /// The rating after each rated game.
    pub history: Vec<RatingPoint>,
    /// The ratings of the levels, lowest first.
    pub levels: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RatingPoint {
    pub date: String,
    pub value: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        let suggested_level = Level::STAND_IN;
        let (first, levels) =
            (level_rating(suggested_level), Level::all().map(level_rating).collect());
        Rating { value: first, suggested_level, first, history: Vec::new(), levels }
    }
}

impl Rating {
    /// Adds one game: for each opponent, its level and the score against it, from 0 to 1.
    pub(super) fn add(&mut self, date: String, scores: &[(Level, f64)]) {
        let surprise = |(level, score): &(Level, f64)| {
            score - 1.0 / (1.0 + 10_f64.powf((level_rating(*level) - self.value) / 400.0))
        };
        let mean = scores.iter().map(surprise).sum::<f64>() / scores.len().max(1) as f64;
        self.value += mean * (FIRST_STEP - STEP_DECAY * self.history.len() as f64).max(LAST_STEP);
        self.history.push(RatingPoint { date, value: self.value });
        let distance = |level: &Level| (level_rating(*level) - self.value).abs() as u32;
        let nearest = Level::all().rev().min_by_key(distance).unwrap_or(Level::LOWEST);
        let lost_to = scores.iter().filter(|(_, score)| *score < 0.5).map(|(level, _)| *level);
        self.suggested_level = lost_to.fold(nearest, Level::min);
    }
}
