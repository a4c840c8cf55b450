use serde::{Deserialize, Serialize};
use std::fmt;
use ts_rs::TS;

/// A place in the turn order. Text and JSON count seats from 1; [`Seat::index`] counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const MAX_COUNT: usize = 6;
    pub const FIRST: Seat = Seat(0);
    pub const SECOND: Seat = Seat(1);

    pub const fn from_index(index: usize) -> Seat {
        debug_assert!(index < Self::MAX_COUNT);
        Seat(index as u8)
    }

    /// The seat with this number in a game of `count` seats.
    pub fn from_number(number: usize, count: usize) -> Option<Seat> {
        (1..=count.min(Self::MAX_COUNT)).contains(&number).then(|| Seat::from_index(number - 1))
    }

    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..count).map(Seat::from_index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The other seat of a two-player game.
    pub const fn opponent(self) -> Seat {
        Seat(self.0 ^ 1)
    }

    pub const fn next(self, count: usize) -> Seat {
        if self.index() + 1 >= count { Seat::FIRST } else { Seat(self.0 + 1) }
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Seat, String> {
        Seat::from_number(number.into(), Self::MAX_COUNT)
            .ok_or_else(|| format!("there is no seat {number}; seats run from 1 to 6"))
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.number()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
