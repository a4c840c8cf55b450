//! The archive in the data folder, which the app shares.

use crate::error::CliError;
use crate::output;
use hopstone_store::{Opened, Store};

pub fn open() -> Result<Store, CliError> {
    let folder = hopstone_app::data_folder().ok_or(CliError::NoDataFolder)?;
    let Opened { store, set_aside } = Store::open(&folder)?;
    if let Some(path) = set_aside {
        let path = path.display();
        output::note(format_args!("warning: the archive was damaged, and is set aside as {path}"));
    }
    Ok(store)
}
