//! What outlasts a run of the app: profiles, the archive of games, and record files.
//!
//! A [`Store`] is one connection to the device's SQLite database. All its calls block.

pub mod archive;
mod database;
mod drafts;
mod error;
mod folding;
pub mod memos;
pub mod profiles;
mod puzzles;
pub mod records;

pub use database::{DATABASE_FILE, Opened, Restored, Salvage, Store};
pub use drafts::{DraftGuard, remove_drafts_of};
pub use error::StoreError;
pub use puzzles::PuzzleProgress;
