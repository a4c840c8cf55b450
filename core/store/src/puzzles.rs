//! Each solver's best score at each puzzle. Guests count as one solver.

use crate::database::Text;
use crate::profiles::ProfileId;
use crate::{Store, StoreError};
use std::collections::HashMap;

impl Store {
    /// By the puzzle's id.
    pub fn puzzle_scores(
        &self,
        solver: Option<&ProfileId>,
    ) -> Result<HashMap<String, u32>, StoreError> {
        let mut query = (self.connection)
            .prepare_cached("SELECT puzzle, score FROM puzzle_scores WHERE profile_id IS ?")?;
        let rows = query.query_map([solver.map(Text)], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// Keeps the lower of this score and the one before.
    pub fn score_puzzle(
        &self,
        solver: Option<&ProfileId>,
        puzzle: &str,
        score: u32,
    ) -> Result<(), StoreError> {
        self.write(|transaction| {
            transaction.execute(
                "INSERT INTO puzzle_scores (profile_id, puzzle, score) VALUES (?, ?, ?)
                 ON CONFLICT DO UPDATE SET score = min(score, excluded.score)",
                (solver.map(Text), puzzle, score),
            )?;
            Ok(())
        })
    }
}
