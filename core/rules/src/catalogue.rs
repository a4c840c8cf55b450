//! What each game tells the catalogue about itself.

use crate::{AnyGame, GameKind, GameSpec, PositionError};
use serde::Serialize;
use ts_rs::TS;

pub(crate) struct Definition {
    pub options: &'static [OptionInfo],
    /// Sets the game up at its usual start, or at a position.
    pub create: fn(&GameSpec, Option<&str>) -> Result<AnyGame, PositionError>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct GameInfo {
    pub name: GameKind,
    pub options: &'static [OptionInfo],
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct OptionInfo {
    pub name: &'static str,
    pub values: &'static [&'static str],
    pub default: &'static str,
}

impl OptionInfo {
    pub(crate) const fn switch(name: &'static str, default: bool) -> OptionInfo {
        OptionInfo { name, values: &["on", "off"], default: if default { "on" } else { "off" } }
    }
}
