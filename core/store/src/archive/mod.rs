//! The games played or imported on this device.

mod list;
mod played;
mod row;

pub use list::{Filter, GamePage, MAX_PAGE, ResultFilter};
pub use played::Seating;

use crate::database::now;
use crate::records::Record;
use crate::{Store, StoreError};
use hopstone_rules::Level;
use row::{GameRow, READ_COLUMNS, fingerprint};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub type GameId = i64;

/// How long a deleted game can be brought back.
const UNDO_MS: i64 = 24 * 3600 * 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub source: Source,
    pub record: Record,
    /// The record's players, with what a record cannot say of them.
    pub players: Vec<Player>,
    pub can_continue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "GameSource")]
pub enum Source {
    Local,
    Lan,
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "StoredPlayer")]
pub enum Player {
    Ai { level: Level },
    Person { name: String },
}

impl Player {
    /// As records and searches have it.
    pub fn name(&self) -> String {
        match self {
            Player::Ai { level } => format!("Hopstone level {level}"),
            Player::Person { name } => name.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub id: GameId,
    /// False if the archive had the game already.
    pub is_new: bool,
}

impl Store {
    pub fn game(&self, id: GameId) -> Result<StoredGame, StoreError> {
        let sql = format!("SELECT {READ_COLUMNS} FROM games WHERE id = ? AND deleted_at IS NULL");
        let game = self.connection.prepare_cached(&sql)?.query_row([id], row::read).optional()?;
        game.ok_or(StoreError::NoSuchGame { id })
    }

    /// Adds the games that the archive lacks, all or none of them.
    pub fn import<'a>(
        &self,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Result<Vec<Imported>, StoreError> {
        self.write(|transaction| {
            let mut find = transaction.prepare_cached(
                "SELECT id, deleted_at IS NOT NULL FROM games WHERE fingerprint = ? ORDER BY 2",
            )?;
            let import = |record: &Record| {
                let found = find.query_row([fingerprint(record)], |row| row.try_into());
                match found.optional()? {
                    Some((id, false)) => Ok(Imported { id, is_new: false }),
                    Some((id, true)) => {
                        let revive =
                            "UPDATE games SET deleted_at = NULL, stored_at = ? WHERE id = ?";
                        transaction.execute(revive, (now(), id))?;
                        Ok(Imported { id, is_new: true })
                    }
                    None => {
                        let id = GameRow::imported(record).store(transaction)?;
                        Ok(Imported { id, is_new: true })
                    }
                }
            };
            records.into_iter().map(import).collect()
        })
    }

    /// Hides a game, which [`Store::undelete`] can bring back for a day.
    pub fn delete(&self, id: GameId) -> Result<(), StoreError> {
        self.mark_deleted(id, Some(now()))
    }

    pub fn undelete(&self, id: GameId) -> Result<(), StoreError> {
        self.mark_deleted(id, None)
    }

    fn mark_deleted(&self, id: GameId, at: Option<i64>) -> Result<(), StoreError> {
        self.write(|transaction| {
            match transaction.execute("UPDATE games SET deleted_at = ? WHERE id = ?", (at, id))? {
                0 => Err(StoreError::NoSuchGame { id }),
                _ => Ok(()),
            }
        })
    }

    pub(crate) fn purge_deleted(&self) -> Result<usize, StoreError> {
        self.write(|transaction| {
            Ok(transaction.execute("DELETE FROM games WHERE deleted_at < ?", [now() - UNDO_MS])?)
        })
    }
}
