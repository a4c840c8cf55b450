//! The archive in the data folder, which the app shares.

use crate::error::CliError;
use crate::output;
use hopstone_store::{Opened, Salvage, Store};

pub fn open() -> Result<Store, CliError> {
    let folder = hopstone_native::data_folder().ok_or(CliError::NoDataFolder)?;
    let Opened { store, salvage } = Store::open(&folder)?;
    if let Some(salvage) = salvage {
        output::note(describe(&salvage));
    }
    if store.is_snapshot() {
        output::note("warning: the disk is full, so the archive can only be read");
    }
    Ok(store)
}

fn describe(salvage: &Salvage) -> String {
    let Salvage { games_saved, games_lost, profiles_saved, profiles_lost, .. } = salvage;
    let more = if salvage.is_count_exact { "" } else { ", and perhaps more" };
    let mut lines = vec![
        "warning: the archive was damaged, and has been salvaged".to_owned(),
        format!("games: {games_saved} saved, {games_lost} lost{more}"),
        format!("profiles: {profiles_saved} saved, {profiles_lost} lost"),
    ];
    lines.extend(salvage.locked.iter().map(|name| format!("the password of {name} must be reset")));
    if salvage.has_other_losses {
        lines.push("some results, reviews or progress may be missing".to_owned());
    }
    lines.extend(salvage.original.iter().map(|path| format!("the old file is kept as {path}")));
    lines.join("\n  ")
}
