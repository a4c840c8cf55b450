//! Preferences, kept as one flat JSON object.

mod file_store;
mod values;

pub use file_store::JsonFileStore;
pub use values::Settings;

use crate::archive::off_thread;
use crate::events::Events;
use crate::{App, AppError, Event};
use serde_json::Value;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};

pub const SETTINGS_FILE: &str = "settings.json";
const MAX_SETTINGS_BYTES: u64 = 1 << 20;
const FORMAT_VERSION: u64 = 1;

type Entries = serde_json::Map<String, Value>;

/// Where preferences are kept. Its calls may block.
pub trait PreferenceStore: Send + Sync + 'static {
    /// Empty if nothing is stored, or nothing can be read.
    fn load(&self) -> Entries;
    fn save(&self, entries: Entries) -> Result<(), String>;
}

pub(crate) struct Preferences {
    store: Arc<dyn PreferenceStore>,
    current: watch::Sender<Settings>,
    /// Keeps saves in the order of their changes.
    saving: Mutex<()>,
    events: Events,
}

impl Preferences {
    pub fn load(store: Box<dyn PreferenceStore>, events: Events) -> Preferences {
        let settings = Settings::from_entries(store.load());
        events.publish(Event::Settings(settings.clone()));
        Preferences {
            store: store.into(),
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
        self.apply(Settings::from_entries(entries));
        Ok(())
    }

    pub async fn save_for_device(&self, changed: Entries) -> Result<(), AppError> {
        let store = self.store.clone();
        off_thread(move || {
            // Entries that a later version added stay as they are.
            let mut entries = store.load();
            entries.extend(changed);
            entries.entry("version").or_insert(FORMAT_VERSION.into());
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
        let changed = settings.to_entries();
        self.preferences.apply(settings);
        match profile {
            Some(id) => self.archive.with(move |store| store.set_preferences(&id, changed)).await,
            None => self.preferences.save_for_device(changed).await,
        }
    }
}
