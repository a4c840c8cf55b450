//! Files that are still being written, and clearing away those that a killed app left.

use crate::database::APPLICATION_ID;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

const LOCK_FILE: &str = "drafts.lock";
/// The paths of files written since the last sweep, one a line, as JSON strings.
const TARGETS_FILE: &str = "drafts.txt";
const MAX_TARGETS_BYTES: u64 = 1 << 20;
/// Where earlier releases put backups when the shell had no file dialogs.
const OLD_BACKUPS: &str = "backups";

/// While one is held, no copy of the app sweeps the data folder. A killed app holds none.
pub struct DraftGuard {
    _lock: File,
}

impl DraftGuard {
    /// For drafts in the data folder itself.
    pub fn new(data_folder: &Path) -> io::Result<DraftGuard> {
        let lock = open_lock(data_folder)?;
        // Systems without file locks run one copy.
        lock.lock_shared().ok();
        Ok(DraftGuard { _lock: lock })
    }

    /// For the draft of a file anywhere else. Its path is noted, so that a sweep can find it.
    pub fn for_target(data_folder: &Path, target: &Path) -> io::Result<DraftGuard> {
        if let Some(folder) = target.parent() {
            // Earlier releases noted nothing, so their backups' drafts are known by content.
            remove_where(folder, |name| is_scratch(name) && is_database(&folder.join(name)));
        }
        let guard = DraftGuard::new(data_folder)?;
        let line = serde_json::to_string(target)? + "\n";
        let path = data_folder.join(TARGETS_FILE);
        OpenOptions::new().create(true).append(true).open(path)?.write_all(line.as_bytes())?;
        Ok(guard)
    }
}

fn open_lock(data_folder: &Path) -> io::Result<File> {
    fs::create_dir_all(data_folder)?;
    let path = data_folder.join(LOCK_FILE);
    OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)
}

/// Removes abandoned drafts. If another copy of the app is writing one, that waits for a later start.
pub(crate) fn sweep(data_folder: &Path) {
    let Ok(lock) = open_lock(data_folder) else { return };
    if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return;
    }
    remove_where(data_folder, |name| {
        is_scratch(name)
            || is_draft_of(name, "settings.json")
            || name.starts_with("settings.") && name.ends_with(".tmp")
    });
    remove_where(&data_folder.join(OLD_BACKUPS), is_scratch);

    let (path, mut targets) = (data_folder.join(TARGETS_FILE), Vec::new());
    File::open(&path).and_then(|file| file.take(MAX_TARGETS_BYTES).read_to_end(&mut targets)).ok();
    for line in targets.split(|byte| *byte == b'\n') {
        if let Ok(target) = serde_json::from_slice::<Box<Path>>(line) {
            remove_drafts_of(&target);
        }
    }
    fs::remove_file(path).ok();
}

/// Removes what atomic-write-file has left beside `target`.
pub fn remove_drafts_of(target: &Path) {
    if let (Some(folder), Some(own)) = (target.parent(), target.file_name()) {
        remove_where(folder, |name| is_draft_of(name, &own.to_string_lossy()));
    }
}

/// What cannot be removed now is no reason to fail.
fn remove_where(folder: &Path, is_draft: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(&is_draft) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// As tempfile names one, or SQLite the logs beside it.
fn is_scratch(name: &str) -> bool {
    let Some(rest) = name.strip_prefix(".tmp") else { return false };
    ["", "-journal", "-wal", "-shm"].iter().any(|log| rest.strip_suffix(log).is_some_and(is_random))
}

/// As atomic-write-file names one.
fn is_draft_of(name: &str, target: &str) -> bool {
    name.strip_prefix(&format!(".{target}.")).is_some_and(is_random)
}

fn is_random(part: &str) -> bool {
    part.len() == 6 && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether a file begins as our database does: SQLite keeps the application's id in bytes 68 to 71.
fn is_database(path: &Path) -> bool {
    let mut header = [0; 72];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.ends_with(&APPLICATION_ID.to_be_bytes())
}
