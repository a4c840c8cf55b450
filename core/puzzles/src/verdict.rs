use hopstone_rules::{Refusal, SetupError};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// What the judge says of a legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleVerdict {
    Solved,
    /// The goal is still in reach. The replies follow the move; a solitaire has none.
    Good {
        replies: Vec<String>,
    },
    Wrong {
        why: PuzzleMiss,
    },
}

/// Why a legal move is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleMiss {
    /// It advances only this many rows: none if it goes sideways, fewer than none if backwards.
    FallsShort { rows: i8 },
    /// It is a step or a hop.
    NotASpan,
    /// The goal would now take more moves than are left.
    TooSlow,
    /// After this answer the goal is out of reach.
    Refuted { reply: String },
}

/// Why there is no verdict, or no move to show.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleError {
    #[error("the move cannot be played: {refusal}")]
    IllegalAnswer { refusal: Refusal },
    #[error("move {number} of the line cannot be played: {refusal}")]
    IllegalLine { number: u8, refusal: Refusal },
    #[error("the line ends on the opponent's turn")]
    OpponentToMove,
    #[error("the line has solved the puzzle already")]
    AlreadySolved,
    #[error("the line holds a wrong move, and the goal is out of reach")]
    OffTrack,
    #[error("the search reached its limit")]
    TooHard,
    #[error("the puzzle cannot be set up: {cause}")]
    BadSetup { cause: SetupError },
    #[error("the puzzle's goal does not fit its game")]
    UnfitGoal,
}
