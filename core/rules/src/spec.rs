use crate::{Definition, GAMES, SetupError, excerpt};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use ts_rs::TS;

/// A game and its options, as in `gomoku:rule=renju`. Its text leaves out options at their defaults.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct GameSpec {
    definition: &'static Definition,
    /// One for each of the definition's options.
    values: Vec<&'static str>,
}

impl GameSpec {
    pub fn name(&self) -> &'static str {
        self.definition.info.name
    }

    pub fn option(&self, name: &str) -> Option<&'static str> {
        let index = self.definition.info.options.iter().position(|option| option.name == name)?;
        Some(self.values[index])
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.option(name) == Some("on")
    }

    /// Every game with every combination of its options.
    pub fn every() -> Vec<GameSpec> {
        let mut specs = Vec::new();
        for definition in GAMES {
            let mut combinations = vec![Vec::new()];
            for option in definition.info.options {
                combinations = (combinations.iter())
                    .flat_map(|head| {
                        option.values.iter().map(|value| [&head[..], &[*value]].concat())
                    })
                    .collect();
            }
            specs.extend(combinations.into_iter().map(|values| GameSpec { definition, values }));
        }
        specs
    }

    pub(crate) fn definition(&self) -> &'static Definition {
        self.definition
    }
}

impl FromStr for GameSpec {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<GameSpec, SetupError> {
        let text = text.trim().to_ascii_lowercase();
        let (name, settings) = text.split_once(':').unwrap_or((&text, ""));
        let definition = GAMES.iter().find(|game| game.info.name == name).ok_or_else(|| {
            let known = GAMES.iter().map(|game| game.info.name.to_owned()).collect();
            SetupError::UnknownGame { name: excerpt(name), known }
        })?;
        let options = definition.info.options;
        let mut given = vec![None; options.len()];
        for setting in settings.split(',').filter(|setting| !setting.trim().is_empty()) {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (key, value) = (key.trim(), value.trim());
            let index = options.iter().position(|option| option.name == key).ok_or_else(|| {
                let known = options.iter().map(|option| option.name.to_owned()).collect();
                SetupError::UnknownOption { game: name.to_owned(), option: excerpt(key), known }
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
        Ok(GameSpec { definition, values: values.collect() })
    }
}

impl fmt::Display for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let mut separator = ':';
        for (option, value) in self.definition.info.options.iter().zip(&self.values) {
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

impl PartialEq for GameSpec {
    fn eq(&self, other: &GameSpec) -> bool {
        self.name() == other.name() && self.values == other.values
    }
}

impl Eq for GameSpec {}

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
