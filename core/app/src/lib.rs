//! All that the interface can ask for and see, with no window or socket in it.
//!
//! A shell (Tauri, or `hopstone-cli serve`) makes one [`App`], passes the interface's calls to
//! [`App::call`], and sends it what [`App::subscribe`] yields.

pub mod api;
mod archive;
mod coach;
mod device;
mod editor;
mod error;
mod events;
mod files;
mod lan;
mod local;
mod profiles;
mod puzzles;
mod rehearsal;
mod rules_calls;
mod settings;
mod stop;
mod thinker;
mod whole_file;

pub use device::{Device, DeviceEvent, Holds};
pub use error::AppError;
pub use events::{Event, Subscription};
pub use files::{Download, FileDialogs};
pub use hopstone_lan::{GuestPages, LanOptions, LanPlatform};
pub use settings::{JsonFileStore, PreferenceStore, SETTINGS_FILE};
pub use stop::stop_requested;
pub use thinker::{Thought, thinker};
pub use whole_file::WholeFile;

use archive::Archive;
use coach::Reviews;
use device::Phone;
use events::Events;
use files::Files;
use lan::LanPlay;
use local::LocalPlay;
use profiles::Profiles;
use settings::Preferences;
use std::path::PathBuf;
use std::sync::Arc;

/// The app's identifier, which names its data folder. It matches `tauri.conf.json`.
pub const IDENTIFIER: &str = "app.hopstone";

/// Where settings and games are kept: `HOPSTONE_DATA`, or the system's folder for app data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HOPSTONE_DATA").filter(|path| !path.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join(IDENTIFIER)))
}

/// What a shell provides.
pub struct Config {
    pub data_folder: PathBuf,
    pub preferences: Box<dyn PreferenceStore>,
    pub lan: LanPlatform,
}

pub struct App {
    events: Events,
    preferences: Arc<Preferences>,
    archive: Archive,
    profiles: Profiles,
    files: Files,
    local: LocalPlay,
    lan: LanPlay,
    reviews: Reviews,
    /// Held by the search for a hint or a verdict, so that one runs at a time.
    advising: tokio::sync::Mutex<()>,
    phone: Option<Phone>,
}

impl App {
    /// Must be called inside a tokio runtime.
    pub fn start(config: Config) -> App {
        let events = Events::default();
        let preferences = Arc::new(Preferences::load(
            config.preferences,
            config.data_folder.clone(),
            events.clone(),
        ));
        let archive = Archive::new(config.data_folder.clone(), events.clone());
        let profiles = Profiles::spawn(archive.clone(), preferences.clone(), events.clone());
        let local = LocalPlay::spawn(events.clone(), archive.clone(), preferences.watch());
        let lan = LanPlay::spawn(
            config.lan,
            config.data_folder,
            events.clone(),
            archive.clone(),
            profiles.clone(),
            preferences.watch(),
        );
        App {
            lan,
            reviews: Reviews::new(archive.clone(), events.clone()),
            advising: Default::default(),
            events,
            preferences,
            archive,
            profiles,
            files: Files::default(),
            local,
            phone: None,
        }
    }

    /// Stores the clocks and unsaved games, and tells others on the network that this device is going.
    pub async fn shut_down(&self) {
        self.reviews.suspend(true);
        self.local.suspend(true).await;
        self.lan.stop().await;
        self.archive.settle().await;
    }

    /// The current state, and then every change to it.
    pub fn subscribe(&self) -> Subscription {
        self.events.subscribe()
    }
}
