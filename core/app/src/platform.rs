//! What a shell provides: the clock and workers, the files, and the network.

use hopstone_driver::{AiOptions, Runtime};
use hopstone_lan::{Lan, LanEvents};
use hopstone_store::{Opened, StoreError};
use serde_json::{Map, Value};
use std::io::{self, Read, Write};
use std::sync::Arc;

pub struct Platform {
    pub runtime: Runtime,
    pub storage: Arc<dyn Storage>,
    pub preferences: Arc<dyn PreferenceStore>,
    pub network: Network,
}

/// Starts this device's node, whose AIs are to behave so. See [`Lan::absent`] for having none.
pub type Network = Box<dyn FnOnce(AiOptions) -> (Lan, LanEvents)>;

/// Where the app's data is kept. Its calls may block.
pub trait Storage: Send + Sync + 'static {
    fn open_store(&self) -> Result<Opened, StoreError>;

    /// Notes a sign-out that the database could not take, in a way that needs no room on the disk.
    fn set_signed_out(&self, is_signed_out: bool) -> io::Result<()>;

    fn is_signed_out(&self) -> bool;

    /// Keeps other copies of the app from writing the preferences until this is dropped.
    fn lock_preferences(&self) -> Box<dyn Send>;
}

/// Where preferences are kept, as one flat object. Its calls may block.
pub trait PreferenceStore: Send + Sync + 'static {
    /// Empty if nothing is stored, or nothing can be read.
    fn load(&self) -> Map<String, Value>;
    /// Replaces all that is stored, whole or not at all. One copy of the app calls it at a time.
    fn save(&self, entries: Map<String, Value>) -> io::Result<()>;
}

/// The system's file dialogs. The calls block until the user has chosen; `None` is a cancel.
pub trait FileDialogs: Send + Sync + 'static {
    /// The file is flushed once, when it is complete, so it can be put in place then.
    fn create(&self, suggested_name: &str) -> io::Result<Option<Box<dyn Write + Send>>>;
    fn open(&self) -> io::Result<Option<Box<dyn Read + Send>>>;
}
