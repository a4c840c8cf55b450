use atomic_write_file::AtomicWriteFile;
use hopstone_app::PreferenceStore;
use serde_json::{Map, Value};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const SETTINGS_FILE: &str = "settings.json";
const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// The same file that tauri-plugin-store keeps for the window, for shells without Tauri.
pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn in_folder(data_folder: &Path) -> SettingsFile {
        SettingsFile { path: data_folder.join(SETTINGS_FILE) }
    }
}

impl PreferenceStore for SettingsFile {
    fn load(&self) -> Map<String, Value> {
        let is_small = fs::metadata(&self.path).is_ok_and(|file| file.len() <= MAX_SETTINGS_BYTES);
        let bytes = is_small.then(|| fs::read(&self.path).ok()).flatten();
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    fn save(&self, entries: Map<String, Value>) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut draft = AtomicWriteFile::open(&self.path)?;
        draft.write_all(&serde_json::to_vec_pretty(&entries)?)?;
        draft.commit()
    }
}
