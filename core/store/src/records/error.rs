use super::{Format, MAX_DEPTH, MAX_FILE_BYTES, MAX_MOVES};
use hopstone_rules::{Refusal, SetupError, excerpt};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FileError {
    #[error("the file is larger than {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file's brackets are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file is empty")]
    Empty,
    #[error("the file holds no game in a format that Hopstone reads: {}", Format::names())]
    UnknownFormat,
}

impl FileError {
    pub(super) fn check_depth(depth: usize) -> Result<(), FileError> {
        if depth > MAX_DEPTH { Err(FileError::TooDeep) } else { Ok(()) }
    }
}

/// Why one game of a file was left out.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[error("game {number}{}: {fault}", if title.is_empty() { String::new() } else { format!(" ({title})") })]
pub struct GameError {
    /// The game's place in its file, from 1.
    pub number: usize,
    /// The players, or else the event; empty if the file names neither.
    pub title: String,
    pub fault: Fault,
}

/// A cause, and the move at which it arose.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[error("{}{cause}", at.as_ref().map(|at| format!("move {}, `{}`: ", at.number, at.text)).unwrap_or_default())]
#[ts(rename = "RecordFault")]
pub struct Fault {
    pub at: Option<WrittenMove>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WrittenMove {
    /// As the format counts: in PDN, both sides' moves share a number.
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "RecordCause")]
pub enum Cause {
    /// An ambiguous move too: see [`Refusal::Ambiguous`].
    #[error("{refusal}")]
    Illegal {
        #[from]
        refusal: Refusal,
    },
    /// An option, a board size or a first position that cannot be played.
    #[error("{error}")]
    BadSetup {
        #[from]
        error: SetupError,
    },
    #[error("it is a game of {name}, which Hopstone does not play")]
    OtherVariant { name: String },
    #[error("cannot read `{text}`")]
    Unreadable { text: String },
    #[error("`{opener}` is never closed")]
    Unclosed { opener: String },
    #[error("it is not that side's turn")]
    OutOfTurn,
    #[error("the game is too long; {MAX_MOVES} moves is the most")]
    TooLong,
    #[error("the record is malformed: {detail}")]
    Malformed { detail: String },
    #[error("the record is of version {version}, from a newer Hopstone")]
    NewerVersion { version: u32 },
}

impl Cause {
    pub fn at_move(self, number: usize, text: &str) -> Fault {
        Fault { at: Some(WrittenMove { number, text: excerpt(text) }), cause: self }
    }
}

impl<C: Into<Cause>> From<C> for Fault {
    fn from(cause: C) -> Fault {
        Fault { at: None, cause: cause.into() }
    }
}

/// Why a game cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WriteError {
    #[error("{format} cannot hold this game of {game}; json holds every game")]
    CannotHold { format: Format, game: String },
    #[error("the record cannot be replayed: {fault}")]
    Unplayable {
        #[from]
        fault: Fault,
    },
}
