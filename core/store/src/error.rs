use crate::records::Fault;
use rusqlite::{ErrorCode, ffi};
use serde::Serialize;
use std::io;
use thiserror::Error;
use ts_rs::TS;

/// Why the database did not do what was asked. Whatever the cause, nothing was half done.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoreError {
    #[error("the disk is full")]
    DiskFull,
    #[error("another program is holding the archive")]
    Busy,
    #[error("the archive is damaged")]
    Damaged,
    #[error("the archive comes from a newer version of Hopstone, and was left untouched")]
    Newer,
    #[error("the archive cannot be used: {detail}")]
    Failed { detail: String },
    #[error("the archive has no game {id}")]
    NoSuchGame { id: i64 },
    #[error("game {id} is damaged, or comes from a newer version of Hopstone")]
    UnreadableGame { id: i64 },
    #[error("that game is over, or was not played here")]
    CannotContinue,
    #[error("the stored game cannot be replayed: {fault}")]
    Unplayable {
        #[from]
        fault: Fault,
    },
    #[error("the file is not a Hopstone backup, or is damaged")]
    BadBackup,
    #[error("the backup comes from a newer version of Hopstone")]
    NewerBackup,
}

impl StoreError {
    pub(crate) fn failed(cause: impl ToString) -> StoreError {
        StoreError::Failed { detail: cause.to_string() }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        // The index of the log is grown by writing to it, which fails for want of room.
        let extended_code = error.sqlite_error().map(|error| error.extended_code);
        match error.sqlite_error_code() {
            _ if extended_code == Some(ffi::SQLITE_IOERR_SHMSIZE) => StoreError::DiskFull,
            Some(ErrorCode::DiskFull) => StoreError::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => StoreError::Damaged,
            _ => StoreError::failed(error),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> StoreError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::failed(other),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::DiskFull,
            _ => StoreError::failed(error),
        }
    }
}
