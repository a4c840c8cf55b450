use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use ts_rs::TS;

/// What a player or a room is called: one short line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 32;

    /// The nearest valid name, for text that was not typed as one.
    pub fn lossy(text: &str) -> Name {
        let plain = text.trim().chars().filter(|symbol| !is_control(*symbol));
        Name(plain.take(Self::MAX_CHARS).collect::<String>().trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Direction overrides count, since they would reorder the text around a name.
fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Name, String> {
        let text = text.trim();
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            Err(format!("a name has at most {} characters", Self::MAX_CHARS))
        } else if text.chars().any(is_control) {
            Err("a name cannot contain control characters".to_owned())
        } else {
            Ok(Name(text.to_owned()))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Name, String> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
