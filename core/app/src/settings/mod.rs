//! Preferences, kept as one flat JSON object.

mod file_store;
mod values;

pub use file_store::JsonFileStore;
pub use values::Settings;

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

    /// The settings take effect even if they cannot be saved.
    async fn set(&self, settings: Settings) -> Result<(), AppError> {
        let _turn = self.saving.lock().await;
        let changed = settings.to_entries();
        self.events.publish(Event::Settings(settings.clone()));
        self.current.send_replace(settings);
        let store = self.store.clone();
        let saved = tokio::task::spawn_blocking(move || {
            // Entries that a later version added stay as they are.
            let mut entries = store.load();
            entries.extend(changed);
            entries.entry("version").or_insert(FORMAT_VERSION.into());
            store.save(entries)
        });
        saved.await.map_err(|_| AppError::Closed)?.map_err(AppError::SettingsNotSaved)
    }
}

impl Settings {
    fn to_entries(&self) -> Entries {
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
    pub(crate) async fn set_settings(&self, settings: Settings) -> Result<(), AppError> {
        self.preferences.set(settings).await
    }
}
