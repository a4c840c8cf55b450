use super::{Entries, PreferenceStore};
use atomic_write_file::AtomicWriteFile;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The same file that tauri-plugin-store keeps for the app, for shells without Tauri.
pub struct JsonFileStore {
    path: PathBuf,
}

impl JsonFileStore {
    pub fn in_folder(data_folder: &Path) -> JsonFileStore {
        JsonFileStore { path: data_folder.join(super::SETTINGS_FILE) }
    }

    fn write(&self, entries: &Entries) -> std::io::Result<()> {
        if let Some(folder) = self.path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut draft = AtomicWriteFile::open(&self.path)?;
        draft.write_all(&serde_json::to_vec_pretty(entries)?)?;
        draft.commit()
    }
}

impl PreferenceStore for JsonFileStore {
    fn load(&self) -> Entries {
        let is_small =
            std::fs::metadata(&self.path).is_ok_and(|file| file.len() <= super::MAX_SETTINGS_BYTES);
        let bytes = is_small.then(|| std::fs::read(&self.path).ok()).flatten();
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    fn save(&self, entries: Entries) -> Result<(), String> {
        self.write(&entries).map_err(|error| format!("{}: {error}", self.path.display()))
    }
}
