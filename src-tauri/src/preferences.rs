use atomic_write_file::AtomicWriteFile;
use hopstone_app::PreferenceStore;
use hopstone_native::SETTINGS_FILE;
use serde_json::{Map, Value};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error, Result, Store, StoreBuilder, StoreExt};

/// The plugin writes in place, so it is given this file, whose bytes then replace the real one whole.
const DRAFT_FILE: &str = "settings.plugin.tmp";

/// Preferences through tauri-plugin-store.
pub struct PluginStore {
    shell: AppHandle,
    folder: PathBuf,
    /// The plugin shares an open store between threads, and the first to finish would close it.
    turn: Mutex<()>,
}

impl PluginStore {
    pub fn new(shell: AppHandle, data_folder: &Path) -> PluginStore {
        PluginStore { shell, folder: data_folder.to_owned(), turn: Mutex::default() }
    }

    /// The plugin rewrites every open store on exit, which would undo what a second copy of the
    /// app saved meanwhile. So a store is open only while it is used.
    fn with_store<T>(
        &self,
        builder: StoreBuilder<Wry>,
        work: impl FnOnce(&Store<Wry>) -> Result<T>,
    ) -> Result<T> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let store = builder.disable_auto_save().build()?;
        let result = work(&store);
        store.close_resource();
        result
    }

    fn write(&self, entries: Map<String, Value>, path: &Path) -> Result<()> {
        let draft = self.folder.join(DRAFT_FILE);
        self.with_store(self.shell.store_builder(&draft).create_new(), |store| {
            entries.into_iter().for_each(|(key, value)| store.set(key, value));
            store.save()
        })?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&fs::read(&draft)?)?;
        file.commit()?;
        Ok(fs::remove_file(draft)?)
    }
}

impl PreferenceStore for PluginStore {
    fn load(&self) -> Map<String, Value> {
        // Not even an exit during the reading may make the plugin write to the real file.
        let reader = (self.shell.store_builder(self.folder.join(SETTINGS_FILE)))
            .serialize(|_| Err("it is open for reading".into()));
        self.with_store(reader, |store| Ok(Map::from_iter(store.entries()))).unwrap_or_default()
    }

    fn save(&self, entries: Map<String, Value>) -> io::Result<()> {
        let path = self.folder.join(SETTINGS_FILE);
        self.write(entries, &path).map_err(|error| match error {
            Error::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}
