use serde::Serialize;

/// Standard deviations either side of the mean that hold 95%.
const Z: f64 = 1.96;

/// A difference in strength, with its 95% interval. A clean sweep is infinite, and `null` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    pub difference: f64,
    pub low: f64,
    pub high: f64,
}

impl Elo {
    /// Wilson's interval, which stays honest near 0% and 100%. Games of one opening are not
    /// independent, so the sample size is the one implied by `variance`, that of the mean score over
    /// openings; without one, as in a clean sweep, it is the number of games.
    pub fn estimate(score: f64, variance: f64, games: u32) -> Elo {
        let spread = score * (1.0 - score);
        let size = if variance > 1e-12 { spread / variance } else { f64::from(games.max(1)) };
        let pull = Z * Z / size;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let reach = (pull * spread + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Elo { difference: elo(score), low: elo(centre - reach), high: elo(centre + reach) }
    }
}

fn elo(score: f64) -> f64 {
    // Rounding keeps an end of the interval that is 0 or 1 from landing a hair to either side.
    let score = (score * 1e9).round().abs() / 1e9;
    (400.0 * (score / (1.0 - score)).log10()).round()
}
