use crate::{GameKind, SetupError, excerpt};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use ts_rs::TS;

/// A game and its options, as in `gomoku:rule=renju`. Its text leaves out options at their defaults.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct GameSpec {
    kind: GameKind,
    /// One for each of the game's options.
    values: Vec<&'static str>,
}

impl GameSpec {
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    pub fn option(&self, name: &str) -> Option<&'static str> {
        let index = self.kind.options().iter().position(|option| option.name == name)?;
        Some(self.values[index])
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.option(name) == Some("on")
    }

    /// Every game with every combination of its options.
    pub fn every() -> Vec<GameSpec> {
        let mut specs = Vec::new();
        for &kind in GameKind::ALL {
            let mut combinations = vec![Vec::new()];
            for option in kind.options() {
                combinations = (combinations.iter())
                    .flat_map(|head| {
                        option.values.iter().map(|value| [&head[..], &[*value]].concat())
                    })
                    .collect();
            }
            specs.extend(combinations.into_iter().map(|values| GameSpec { kind, values }));
        }
        specs
    }
}

/// The game with every option at its default.
impl From<GameKind> for GameSpec {
    fn from(kind: GameKind) -> GameSpec {
        GameSpec { kind, values: kind.options().iter().map(|option| option.default).collect() }
    }
}

impl FromStr for GameSpec {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<GameSpec, SetupError> {
        let text = text.trim().to_ascii_lowercase();
        let (name, settings) = text.split_once(':').unwrap_or((&text, ""));
        let kind: GameKind = name.parse()?;
        let options = kind.options();
        let mut given = vec![None; options.len()];
        for setting in settings.split(',').filter(|setting| !setting.trim().is_empty()) {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (key, value) = (key.trim(), value.trim());
            let index = options.iter().position(|option| option.name == key).ok_or_else(|| {
                let known = options.iter().map(|option| option.name.to_owned()).collect();
                SetupError::UnknownOption { game: kind, option: excerpt(key), known }
            })?;
            let values = options[index].values;
            let value = values.iter().find(|allowed| **allowed == value).ok_or_else(|| {
                let allowed = values.iter().map(|allowed| (*allowed).to_owned()).collect();
                SetupError::BadValue { option: key.to_owned(), value: excerpt(value), allowed }
            })?;
            if given[index].replace(*value).is_some() {
                return Err(SetupError::OptionTwice { option: key.to_owned() });
            }
        }
        let values =
            options.iter().zip(given).map(|(option, value)| value.unwrap_or(option.default));
        Ok(GameSpec { kind, values: values.collect() })
    }
}

impl fmt::Display for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        let mut separator = ':';
        for (option, value) in self.kind.options().iter().zip(&self.values) {
            if *value != option.default {
                write!(f, "{separator}{}={value}", option.name)?;
                separator = ',';
            }
        }
        Ok(())
    }
}

impl fmt::Debug for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for GameSpec {
    type Error = SetupError;

    fn try_from(text: String) -> Result<GameSpec, SetupError> {
        text.parse()
    }
}

impl From<GameSpec> for String {
    fn from(spec: GameSpec) -> String {
        spec.to_string()
    }
}
