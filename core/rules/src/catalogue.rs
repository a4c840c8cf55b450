//! The list of games. A new game is added here, and nowhere else in this crate.

use crate::{AnyGame, GameSpec, PositionError};
use serde::Serialize;
use ts_rs::TS;

pub static GAMES: &[Definition] = &[
    crate::chinese_checkers::DEFINITION,
    crate::draughts::definition::<crate::draughts::English>(),
    crate::draughts::definition::<crate::draughts::International>(),
    crate::gomoku::DEFINITION,
    crate::number_chess::DEFINITION,
    crate::dice_number_chess::DEFINITION,
];

/// A game as the catalogue knows it.
#[derive(Debug)]
pub struct Definition {
    pub info: GameInfo,
    /// Sets the game up at its usual start, or at a position.
    pub(crate) create: fn(&GameSpec, Option<&str>) -> Result<AnyGame, PositionError>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct GameInfo {
    pub name: &'static str,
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
