//! Preferences, kept as one flat JSON object.

mod file_store;
mod values;

pub use file_store::JsonFileStore;
pub use values::Settings;

use crate::archive::{lock, off_thread};
use crate::events::Events;
use crate::{App, AppError, Event};
use hopstone_store::DraftGuard;
use serde_json::Value;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};

pub const SETTINGS_FILE: &str = "settings.json";
const LOCK_FILE: &str = "settings.lock";
const MAX_SETTINGS_BYTES: u64 = 1 << 20;
const FORMAT_VERSION: u64 = 1;

type Entries = serde_json::Map<String, Value>;

/// Where preferences are kept. Its calls may block.
pub trait PreferenceStore: Send + Sync + 'static {
    /// Empty if nothing is stored, or nothing can be read.
    fn load(&self) -> Entries;
    /// Replaces all that is stored, whole or not at all. One copy of the app calls it at a time.
    fn save(&self, entries: Entries) -> Result<(), String>;
}

pub(crate) struct Preferences {
    store: Arc<dyn PreferenceStore>,
    data_folder: PathBuf,
    current: watch::Sender<Settings>,
    /// As this copy of the app last read or saved them. Only what differs from these is saved,
    /// so that it does not undo what another copy has changed since.
    saved: std::sync::Mutex<Settings>,
    /// Keeps saves in the order of their changes.
    saving: Mutex<()>,
    events: Events,
}

impl Preferences {
    pub fn load(
        store: Box<dyn PreferenceStore>,
        data_folder: PathBuf,
        events: Events,
    ) -> Preferences {
        let settings = Settings::from_entries(store.load());
        events.publish(Event::Settings(settings.clone()));
        Preferences {
            store: store.into(),
            data_folder,
            saved: settings.clone().into(),
            current: watch::Sender::new(settings),
            saving: Mutex::new(()),
            events,
        }
    }

    pub fn watch(&self) -> watch::Receiver<Settings> {
        self.current.subscribe()
    }

    /// The settings that hold while nobody is signed in, as stored.
    pub async fn of_device(&self) -> Result<Entries, AppError> {
        let store = self.store.clone();
        off_thread(move || Ok(store.load())).await
    }

    /// Puts the device's settings into effect, with a profile's own laid over them.
    pub async fn overlay(&self, own: Entries) -> Result<(), AppError> {
        let mut entries = self.of_device().await?;
        entries.extend(own);
        let settings = Settings::from_entries(entries);
        *lock(&self.saved) = settings.clone();
        self.apply(settings);
        Ok(())
    }

    /// What `entries` lack goes back to its default.
    pub async fn replace_for_device(&self, entries: Entries) -> Result<(), AppError> {
        self.update_for_device(|stored| *stored = entries).await
    }

    async fn update_for_device(
        &self,
        change: impl FnOnce(&mut Entries) + Send + 'static,
    ) -> Result<(), AppError> {
        let (store, folder) = (self.store.clone(), self.data_folder.clone());
        off_thread(move || {
            // If either of these fails, the save names the cause.
            let _guard = DraftGuard::new(&folder);
            // Copies of the app take turns, so that none writes between another's read and write.
            let _turn = File::create(folder.join(LOCK_FILE)).inspect(|file| drop(file.lock()));
            // Entries that a later version added stay as they are.
            let mut stored = store.load();
            change(&mut stored);
            let mut entries = Settings::default().to_entries();
            entries.insert("version".to_owned(), FORMAT_VERSION.into());
            entries.extend(stored);
            store.save(entries).map_err(AppError::SettingsNotSaved)
        })
        .await
    }

    fn apply(&self, settings: Settings) {
        if *self.current.borrow() != settings {
            self.events.publish(Event::Settings(settings.clone()));
            self.current.send_replace(settings);
        }
    }
}

impl Settings {
    pub(crate) fn to_entries(&self) -> Entries {
        match serde_json::to_value(self) {
            Ok(Value::Object(entries)) => entries,
            _ => Entries::new(),
        }
    }

    /// Each damaged or missing value falls back to its default, and costs no other.
    fn from_entries(stored: Entries) -> Settings {
        stored.into_iter().fold(Settings::default(), |settings, (key, value)| {
            let mut entries = settings.to_entries();
            entries.insert(key, value);
            serde_json::from_value(entries.into()).unwrap_or(settings)
        })
    }
}

impl App {
    /// The settings take effect even if they cannot be saved. They belong to whoever is signed in.
    pub(crate) async fn set_settings(&self, settings: Settings) -> Result<(), AppError> {
        let _turn = self.preferences.saving.lock().await;
        let profile = self.profiles.current().await;
        let saved = lock(&self.preferences.saved).to_entries();
        let mut changed = settings.to_entries();
        changed.retain(|key, value| saved.get(key) != Some(value));
        self.preferences.apply(settings.clone());
        match profile {
            Some(id) => self.archive.with(move |store| store.set_preferences(&id, changed)).await?,
            None => self.preferences.update_for_device(|stored| stored.extend(changed)).await?,
        }
        // Someone else may have signed in meanwhile.
        if *self.preferences.current.borrow() == settings {
            *lock(&self.preferences.saved) = settings;
        }
        Ok(())
    }
}
