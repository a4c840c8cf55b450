//! Rust values in text columns.

use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::borrow::Cow;

/// A value kept as JSON.
pub(crate) struct Json<T>(pub T);

/// A value whose JSON is a string, kept without the quotes.
pub(crate) struct Text<T>(pub T);

/// None for a row with a garbled value, or one that this version does not know, such as a later
/// version's game, so that it costs no other row. The row has a column `id`.
pub(crate) fn if_readable<T>(
    row: &Row,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    use rusqlite::Error::{
        FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
    };
    match read(row) {
        Err(
            cause @ (FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..)),
        ) => {
            let id: i64 = row.get("id")?;
            tracing::warn!(id, %cause, "skipped an entry that this version cannot read");
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// A flipped bit in a name then spoils one letter, and not the game.
pub(crate) fn mended_text(value: ValueRef<'_>) -> FromSqlResult<Cow<'_, str>> {
    value.as_bytes().map(String::from_utf8_lossy)
}

fn unwritable(error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(error.into())
}

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0).map(Into::into).map_err(unwritable)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(&mended_text(value)?).map(Json).map_err(FromSqlError::other)
    }
}

impl<T: Serialize> ToSql for Text<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_value(&self.0).and_then(serde_json::from_value::<String>);
        text.map(Into::into).map_err(unwritable)
    }
}

impl<T: DeserializeOwned> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_value(Value::from(value.as_str()?)).map(Text).map_err(FromSqlError::other)
    }
}
