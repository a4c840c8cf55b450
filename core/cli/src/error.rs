use hopstone_arena::ArenaError;
use hopstone_arena::protocols::ServeError;
use hopstone_records::{FileError, WriteError};
use hopstone_rules::{Refusal, SetupError};
use hopstone_store::StoreError;
use std::io;
use std::path::PathBuf;
use thiserror::Error;

/// Why a command failed. The program prints it and exits 2.
#[derive(Debug, Error)]
pub enum CliError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {number}, `{text}`, is illegal: {cause}")]
    IllegalMove { number: usize, text: String, cause: Refusal },
    #[error(transparent)]
    Table(#[from] hopstone_table::TableError),
    #[error(transparent)]
    Denied(#[from] hopstone_table::Denial),
    #[error("the game is over, so there is no move to choose")]
    GameOver,
    #[error("the AI found no move")]
    NoMoveFound,
    #[error("the next move is a roll; add one, from d1 to d6")]
    RollIsNext,
    #[error("--seats names {given} seats, and the game has {seats}")]
    SeatCount { given: usize, seats: usize },
    #[error(transparent)]
    Arena(#[from] ArenaError),
    #[error(transparent)]
    Engine(#[from] ServeError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Import(#[from] FileError),
    #[error(transparent)]
    Export(#[from] WriteError),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("no game in the file could be read")]
    NothingImported,
    #[error(transparent)]
    Lan(#[from] hopstone_lan::LanError),
    #[error("this system names no folder for app data; set HOPSTONE_DATA to one")]
    NoDataFolder,
    #[error("cannot listen on port {port}: {cause}")]
    ServePort { port: u16, cause: io::Error },
    #[error("cannot serve the app: {0}")]
    Serve(io::Error),
    #[error("cannot start: {0}")]
    Runtime(io::Error),
    #[error("cannot read standard input: {0}")]
    Input(io::Error),
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
    #[error("standard output was closed")]
    OutputClosed,
}
