use hopstone_lan::LanError;
use hopstone_records::{FileError, WriteError};
use hopstone_rules::SetupError;
use hopstone_store::StoreError;
use hopstone_store::profiles::ProfileError;
use hopstone_table::{Denial, TableError};
use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// Why a call failed, in a form that the interface can put into the user's language.
#[derive(Clone, Debug, PartialEq, Error, Serialize, TS)]
#[serde(tag = "kind", content = "cause", rename_all = "kebab-case")]
pub enum AppError {
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Lan(#[from] LanError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Profile(ProfileError),
    #[error(transparent)]
    Import(#[from] FileError),
    #[error(transparent)]
    Export(#[from] WriteError),
    #[error("the file could not be used: {0}")]
    File(String),
    #[error("the system does not let this app use the local network")]
    LocalNetworkRefused,
    #[error("there is no game in progress")]
    NoGame,
    #[error("the settings could not be saved: {0}")]
    SettingsNotSaved(String),
    /// The call itself was malformed; only a faulty interface sends one.
    #[error("bad request: {0}")]
    BadRequest(String),
    #[error("the app is shutting down")]
    Closed,
}

impl From<ProfileError> for AppError {
    fn from(error: ProfileError) -> AppError {
        match error {
            ProfileError::Store { error } => AppError::Store(error),
            other => AppError::Profile(other),
        }
    }
}

impl From<std::io::Error> for AppError {
    fn from(error: std::io::Error) -> AppError {
        AppError::File(error.to_string())
    }
}
