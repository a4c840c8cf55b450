use hopstone_app::{PreferenceStore, SETTINGS_FILE};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Result, Store, StoreExt};

/// Preferences through tauri-plugin-store.
pub struct PluginStore {
    shell: AppHandle,
    path: PathBuf,
}

impl PluginStore {
    pub fn new(shell: AppHandle, data_folder: &Path) -> PluginStore {
        PluginStore { shell, path: data_folder.join(SETTINGS_FILE) }
    }

    /// The plugin rewrites every open store on exit, which would undo what a second copy of the
    /// app saved meanwhile. So the store is open only while it is used.
    fn with_store<T>(&self, work: impl FnOnce(&Store<Wry>) -> Result<T>) -> Result<T> {
        let store = self.shell.store_builder(&self.path).disable_auto_save().build()?;
        let result = work(&store);
        store.close_resource();
        result
    }
}

impl PreferenceStore for PluginStore {
    fn load(&self) -> Map<String, Value> {
        self.with_store(|store| Ok(Map::from_iter(store.entries()))).unwrap_or_default()
    }

    fn save(&self, entries: Map<String, Value>) -> std::result::Result<(), String> {
        let saved = self.with_store(|store| {
            entries.into_iter().for_each(|(key, value)| store.set(key, value));
            store.save()
        });
        saved.map_err(|error| format!("{}: {error}", self.path.display()))
    }
}
