//! Putting a salvaged database in the place of a damaged one, so that a kill at any point loses
//! neither. The caller holds the folder's lock.

use super::salvage::{Salvage, sound_copy};
use super::{DATABASE_FILE, unused_name};
use crate::StoreError;
use std::fs::{self, File};
use std::io;
use std::path::Path;

const DRAFT: &str = "hopstone-salvaging.tmp";
/// A draft that is complete, and has only to be moved into place.
const SALVAGED: &str = "hopstone-salvaged.tmp";

pub(super) fn salvage_in(folder: &Path) -> Result<Salvage, StoreError> {
    let (draft, original) = (folder.join(DRAFT), folder.join(unused_name(folder, "damaged")));
    let copied = sound_copy(&folder.join(DATABASE_FILE), &draft, Some(&original));
    let report = copied.inspect_err(|_| drop(fs::remove_file(&draft)))?;
    fs::rename(draft, folder.join(SALVAGED))?;
    finish_salvage(folder)?;
    Ok(report)
}

/// Does nothing unless a salvaged database is waiting.
pub(super) fn finish_salvage(folder: &Path) -> io::Result<()> {
    let (salvaged, database) = (folder.join(SALVAGED), folder.join(DATABASE_FILE));
    if !salvaged.exists() {
        return Ok(());
    }
    if database.exists() {
        // Whoever keeps the file from being moved may go on writing to it, and outdate the copy.
        move_aside(folder).inspect_err(|_| drop(fs::remove_file(&salvaged)))?;
    }
    fs::rename(salvaged, database)?;
    // Not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Renames the database together with its log, which may hold the latest moves.
fn move_aside(folder: &Path) -> io::Result<()> {
    let name = unused_name(folder, "damaged");
    for suffix in ["-wal", "-shm", ""] {
        let from = folder.join(format!("{DATABASE_FILE}{suffix}"));
        if from.exists() {
            fs::rename(from, folder.join(format!("{name}{suffix}")))?;
        }
    }
    Ok(())
}

/// Tells a file from another that later takes its name. Windows lets nobody move an open database.
pub(super) fn identity(path: &Path) -> Option<u64> {
    #[cfg(unix)]
    return path.metadata().ok().as_ref().map(std::os::unix::fs::MetadataExt::ino);
    #[cfg(not(unix))]
    return path.exists().then_some(0);
}
