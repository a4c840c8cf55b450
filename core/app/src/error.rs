use hopstone_lan::LanError;
use hopstone_rules::SetupError;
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
