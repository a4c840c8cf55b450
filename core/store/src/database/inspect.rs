//! Whether a file is sound, damaged, or from a newer version.

use super::APPLICATION_ID;
use super::salvage::has_garbled_values;
use super::schema::{self, LATEST};
use crate::StoreError;
use rusqlite::{Connection, ErrorCode, MAIN_DB};

/// A higher number is damage, and no release's.
const HIGHEST_VERSION: usize = 9999;

/// The version of a sound database of ours; 0 for an empty one.
pub(super) fn inspect(connection: &Connection) -> Result<usize, StoreError> {
    let schemas = schema::of_versions()?;
    let could_write = !connection.is_readonly(MAIN_DB)?;
    let version = stated_version(connection)?;
    let Some(expected) = schemas.get(version) else {
        // A later version has another schema, so one of ours under such a number is a flipped bit.
        let own = schema::read(connection).ok();
        let real = schemas.iter().position(|schema| Some(schema) == own.as_ref());
        let is_flipped = real.is_some_and(|real| real > 0 && (real ^ version).is_power_of_two());
        return Err(if is_flipped { StoreError::Damaged } else { StoreError::Newer });
    };
    let mut found = schema::read(connection).map_err(blame)?;
    // SQLite takes some garbled headers for an order not to write.
    if could_write && connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::Damaged);
    }
    if version > 0 {
        // An index of the user's own does no harm.
        found.retain(|object| schemas.iter().flatten().any(|ours| ours.name == object.name));
    }
    let is_sound = found == *expected && (version == 0 || is_whole(connection).map_err(blame)?);
    if is_sound { Ok(version) } else { Err(StoreError::Damaged) }
}

pub(super) fn known_version(connection: &Connection) -> Result<usize, StoreError> {
    let version = stated_version(connection)?;
    if version > LATEST { Err(StoreError::Newer) } else { Ok(version) }
}

fn stated_version(connection: &Connection) -> Result<usize, StoreError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    let version = usize::try_from(version.map_err(blame)?).ok();
    version.filter(|version| *version <= HIGHEST_VERSION).ok_or(StoreError::Damaged)
}

/// `quick_check` would not do: it misses a garbled index, which hides a game or a password.
fn is_whole(connection: &Connection) -> rusqlite::Result<bool> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Ok(false);
    }
    let is_consistent = connection.query_row(
        "SELECT (SELECT application_id FROM pragma_application_id) = ?
            AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)
            AND EXISTS (SELECT 1 FROM device)",
        [APPLICATION_ID],
        |row| row.get(0),
    )?;
    Ok(is_consistent && !has_garbled_values(connection)?)
}

/// Garbled bytes fail in many ways, so whatever is not the system's fault is the file's.
fn blame(error: rusqlite::Error) -> StoreError {
    use ErrorCode::{ConstraintViolation, TooBig, TypeMismatch, Unknown};
    match error.sqlite_error_code() {
        None | Some(Unknown | TooBig | TypeMismatch | ConstraintViolation) => StoreError::Damaged,
        Some(_) => error.into(),
    }
}
