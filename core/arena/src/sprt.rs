//! A sequential probability ratio test. Its samples are openings, each played from every seat.

use crate::ArenaError;
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// The chance of each kind of wrong verdict.
const RISK: f64 = 0.05;
const LARGEST_ELO: f64 = 1_000.0;
const BISECTIONS: usize = 50;

/// Asks whether the first player is stronger by `high` Elo, or by only `low`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    Failed,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Evidence {
    #[serde(flatten)]
    pub test: Sprt,
    /// The logarithm of the likelihood ratio. The test ends when it first reaches ±`bound`.
    pub llr: f64,
    pub bound: f64,
    pub verdict: Option<Verdict>,
}

impl Evidence {
    pub fn new(test: Sprt) -> Evidence {
        Evidence { test, llr: 0.0, bound: ((1.0 - RISK) / RISK).ln(), verdict: None }
    }

    /// `samples` are all the openings' mean scores so far, each with how often it occurred.
    /// A verdict stands, whatever the games that were still running add.
    pub fn weigh(&mut self, samples: &[(f64, u32)]) {
        self.llr = misfit(samples, self.test.low) - misfit(samples, self.test.high);
        if self.verdict.is_none() && self.llr.abs() >= self.bound {
            self.verdict = Some(if self.llr > 0.0 { Verdict::Passed } else { Verdict::Failed });
        }
    }
}

/// How much log-likelihood the best distribution of scores loses by having this Elo's mean. That
/// is the maximum of a concave function of one Lagrange multiplier. Unlike the normal
/// approximation, it is not fooled by a few openings that all scored the same.
fn misfit(samples: &[(f64, u32)], elo: f64) -> f64 {
    let mean = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        samples.iter().map(|(score, count)| f64::from(*count) * term(score - mean)).sum()
    };
    let (mut least, mut most) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(least, most);
        let is_rising = sum(&|gap| gap / (1.0 + middle * gap)) > 0.0;
        *(if is_rising { &mut least } else { &mut most }) = middle;
    }
    sum(&|gap| (f64::midpoint(least, most) * gap).ln_1p())
}

impl FromStr for Sprt {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Sprt, ArenaError> {
        let elo = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.abs() <= LARGEST_ELO);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((low, high)) if low < high => Ok(Sprt { low, high }),
            _ => Err(ArenaError::BadSprt),
        }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Evidence { test: Sprt { low, high }, llr, bound, verdict } = self;
        let verdict = match verdict {
            Some(Verdict::Passed) => "passed",
            Some(Verdict::Failed) => "failed",
            None => "open",
        };
        write!(f, "SPRT {low},{high} {verdict} (LLR {llr:+.2} of ±{bound:.2})")
    }
}
