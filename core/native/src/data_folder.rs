//! The folder that holds the database and the settings.

use hopstone_app::Storage;
use hopstone_store::{DraftGuard, Opened, Store, StoreError};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

/// The app's identifier, which names its data folder. It matches `tauri.conf.json`.
pub const IDENTIFIER: &str = "app.hopstone";

/// An empty file needs no room on the disk.
const SIGNED_OUT_MARK: &str = "signed-out";
const SETTINGS_LOCK: &str = "settings.lock";

/// Where settings and games are kept: `HOPSTONE_DATA`, or the system's folder for app data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HOPSTONE_DATA").filter(|path| !path.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join(IDENTIFIER)))
}

pub(crate) struct DataFolder(pub PathBuf);

impl Storage for DataFolder {
    fn open_store(&self) -> Result<Opened, StoreError> {
        Store::open(&self.0)
    }

    fn set_signed_out(&self, is_signed_out: bool) -> io::Result<()> {
        let mark = self.0.join(SIGNED_OUT_MARK);
        if is_signed_out { File::create(mark)?.sync_all() } else { fs::remove_file(mark) }
    }

    fn is_signed_out(&self) -> bool {
        self.0.join(SIGNED_OUT_MARK).exists()
    }

    fn lock_preferences(&self) -> Box<dyn Send> {
        // If either of these fails, the save that follows names the cause.
        let drafts = DraftGuard::new(&self.0);
        let turn = File::create(self.0.join(SETTINGS_LOCK)).inspect(|file| drop(file.lock()));
        Box::new((drafts, turn))
    }
}
