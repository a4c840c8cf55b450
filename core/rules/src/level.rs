use crate::excerpt;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use ts_rs::TS;

/// The strength of an AI player, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const LOWEST: Level = Level(1);
    /// Plays for someone who is away, or has resigned from a game that goes on.
    pub const STAND_IN: Level = Level(3);
    pub const HIGHEST: Level = Level(8);

    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Level)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

fn no_such_level(text: &str) -> String {
    format!("there is no level {}; levels run from 1 to 8", excerpt(text))
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Level, String> {
        Level::all()
            .find(|level| level.0 == number)
            .ok_or_else(|| no_such_level(&number.to_string()))
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        text.parse::<u8>().map_err(|_| no_such_level(text))?.try_into()
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
