//! Pieces of notation that several games share.

use crate::{PositionError, PositionForm, Seat};

pub const PASS: &str = "pass";
pub const MAX_MOVE_BYTES: usize = 512;
pub const MAX_POSITION_BYTES: usize = 4096;

const EXCERPT_CHARS: usize = 40;

/// The start of some outside text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut short: String =
        text.chars().take(EXCERPT_CHARS).map(|c| if c.is_control() { '?' } else { c }).collect();
    if text.chars().nth(EXCERPT_CHARS).is_some() {
        short.push('…');
    }
    short
}

pub(crate) fn parse_seat(text: &str, count: usize) -> Result<Seat, PositionError> {
    text.parse()
        .ok()
        .and_then(|number| Seat::from_number(number, count))
        .ok_or_else(|| PositionError::NoSuchSeat { text: excerpt(text), seats: count })
}

/// Splits a position into exactly `N` fields; `form` tells the user what they are.
pub(crate) fn fields<const N: usize>(
    text: &str,
    form: PositionForm,
) -> Result<[&str; N], PositionError> {
    let found: Vec<&str> = text.split_whitespace().collect();
    found.try_into().map_err(|_| PositionError::Malformed { form })
}

/// The symbols of a board written point by point.
pub(crate) fn symbols(text: &str, expected: usize) -> Result<Vec<char>, PositionError> {
    let symbols: Vec<char> = text.chars().collect();
    if symbols.len() == expected {
        Ok(symbols)
    } else {
        Err(PositionError::WrongLength { expected, found: symbols.len() })
    }
}
