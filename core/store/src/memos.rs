//! Small values that the interface keeps by key. Their meaning is the interface's.

use crate::database::Json;
use crate::{Store, StoreError};
use serde_json::Value;
use std::collections::BTreeMap;

pub const MAX_MEMOS: usize = 10_000;
const MAX_KEY_BYTES: usize = 200;
const MAX_VALUE_BYTES: usize = 32 << 10;
const MAX_TOTAL_BYTES: i64 = 1 << 20;

pub type Memos = BTreeMap<String, Value>;

pub fn memo_fits(key: &str, value: &Value) -> bool {
    key.len() <= MAX_KEY_BYTES && value.to_string().len() <= MAX_VALUE_BYTES
}

impl Store {
    /// Leaves out any that cannot be read.
    pub fn memos(&self) -> Result<Memos, StoreError> {
        let mut all = self.connection.prepare_cached("SELECT key, value FROM memos")?;
        let rows = all.query_map([], |row| Ok(<(String, Json<Value>)>::try_from(row).ok()))?;
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        Ok(rows.into_iter().flatten().map(|(key, Json(value))| (key, value)).collect())
    }

    /// Changes these keys alone, so that copies of the app keep each other's. Null removes a key.
    pub fn set_memos(&self, changed: &Memos) -> Result<(), StoreError> {
        self.put_memos(changed, "REPLACE")
    }

    /// Takes those whose keys are new.
    pub fn adopt_memos(&self, offered: &Memos) -> Result<(), StoreError> {
        self.put_memos(offered, "IGNORE")
    }

    /// Beyond the limits, those written longest ago make room.
    fn put_memos(&self, memos: &Memos, on_conflict: &str) -> Result<(), StoreError> {
        self.write(|transaction| {
            let insert = format!("INSERT OR {on_conflict} INTO memos (key, value) VALUES (?, ?)");
            for (key, value) in memos.iter().filter(|(key, value)| memo_fits(key, value)) {
                transaction.prepare_cached(&insert)?.execute((key, Json(value)))?;
            }
            transaction.execute("DELETE FROM memos WHERE value = 'null'", [])?;
            transaction.execute(
                "DELETE FROM memos WHERE rowid IN (
                     SELECT rowid FROM (
                         SELECT rowid, row_number() OVER newest AS place,
                                sum(octet_length(key) + octet_length(value)) OVER newest AS bytes
                         FROM memos WINDOW newest AS (ORDER BY rowid DESC)
                     ) WHERE place > ? OR bytes > ?
                 )",
                (MAX_MEMOS as i64, MAX_TOTAL_BYTES),
            )?;
            Ok(())
        })
    }
}
