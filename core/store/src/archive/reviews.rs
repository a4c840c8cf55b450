//! The review of a game, kept for as long as the game and its moves are.

use super::GameId;
use crate::database::{Json, Text, if_readable};
use crate::{Store, StoreError};
use hopstone_records::Record;
use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

impl Store {
    /// None if there is none of the game's present moves, or none that this version can read.
    pub fn review<R: DeserializeOwned>(&self, id: GameId) -> Result<Option<R>, StoreError> {
        let mut find = self.connection.prepare_cached(
            "SELECT id, review FROM reviews JOIN games ON id = game_id
             WHERE id = ? AND reviews.moves = games.moves AND deleted_at IS NULL",
        )?;
        let found = find.query_row([id], |row| if_readable(row, |row| row.get("review")));
        Ok(found.optional()?.flatten().map(|Json(review)| review))
    }

    /// Does nothing if the game is no longer the `record` that was reviewed.
    pub fn keep_review(
        &self,
        id: GameId,
        record: &Record,
        review: &impl Serialize,
    ) -> Result<(), StoreError> {
        self.write(|transaction| {
            transaction.execute(
                "INSERT OR REPLACE INTO reviews SELECT id, moves, ? FROM games
                 WHERE id = ? AND spec = ? AND start IS ? AND moves = ?",
                (Json(review), id, Text(&record.game), &record.start, record.moves.join(" ")),
            )?;
            Ok(())
        })
    }
}
