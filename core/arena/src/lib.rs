//! Measuring engines: matches, Elo and SPRT, and the [`protocols`] that engines are run through.

mod chance;
mod draws;
mod elo;
mod entrant;
mod error;
mod games;
mod log;
mod matches;
mod openings;
pub mod protocols;
mod referee;
mod report;
mod rhombus;
mod sprt;
mod tally;

pub use chance::roll;
pub use draws::DrawRule;
pub use elo::Elo;
pub use entrant::{Allowance, Entrant, OwnPlayer};
pub use error::ArenaError;
pub use matches::Match;
pub use openings::{Openings, RANDOM_TURNS_PER_SEAT};
pub use report::{Report, TimeUse};
pub use sprt::{Evidence, Sprt, Verdict};
