//! Starting on a full disk, where SQLite cannot make the files that it keeps beside a database.

use super::{inspect, migrate, open_untouched};
use crate::StoreError;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use std::io::Write;
use std::path::Path;

/// Enough for SQLite's index of its log, and for a few moves.
const ROOM_BYTES: usize = 128 << 10;
const MAX_SNAPSHOT_BYTES: u64 = 256 << 20;

pub(super) fn is_full(folder: &Path) -> bool {
    let probe = tempfile::tempfile_in(folder);
    let written = probe.and_then(|mut file| file.write_all(&vec![1; ROOM_BYTES]));
    written.map_err(StoreError::from) == Err(StoreError::DiskFull)
}

/// A copy of the database in memory, upgraded there if need be. The file is left as it is.
pub(super) fn snapshot(path: &Path) -> Result<Connection, StoreError> {
    let mut copy = Connection::open_in_memory()?;
    match path.metadata().map_or(0, |file| file.len()) {
        0 => {}
        // An exclusive reader needs no shared index, but has to be the only one.
        1..=MAX_SNAPSHOT_BYTES => {
            read_into(&mut copy, path, "NORMAL")
                .or_else(|_| read_into(&mut copy, path, "EXCLUSIVE"))?;
        }
        _ => return Err(StoreError::DiskFull),
    }
    migrate(&mut copy)?;
    Ok(copy)
}

fn read_into(copy: &mut Connection, path: &Path, locking_mode: &str) -> Result<(), StoreError> {
    let file = open_untouched(path)?;
    file.pragma_update(None, "locking_mode", locking_mode)?;
    inspect(&file)?;
    match Backup::new(&file, copy)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError::Busy),
    }
}
