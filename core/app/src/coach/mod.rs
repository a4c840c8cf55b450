//! Hints, reviews and second tries: `hopstone_coach`, off the async threads.

mod hints;
mod retry;
mod reviews;

pub(crate) use hints::find_hint;
pub(crate) use retry::{SecondTry, TurningPointId};
pub use reviews::ReviewProgress;
pub(crate) use reviews::Reviews;

use crate::AppError;
use hopstone_coach::{Line, LineError};
use hopstone_records::Record;
use hopstone_table::TableError;

fn line_of(record: &Record) -> Line {
    Line { game: record.game.clone(), start: record.start.clone(), moves: record.moves.clone() }
}

impl From<LineError> for AppError {
    fn from(error: LineError) -> AppError {
        AppError::Table(match error {
            LineError::Setup(cause) => cause.into(),
            LineError::Illegal { ply, text, cause } => TableError::IllegalMove { ply, text, cause },
        })
    }
}
