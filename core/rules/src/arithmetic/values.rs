use super::HIGHEST;
use std::ops::{BitAnd, BitOr, BitOrAssign};

/// A set of values from 0 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(pub(super) u16);

impl Values {
    pub const NONE: Values = Values(0);
    pub const ALL: Values = Values((1 << (HIGHEST + 1)) - 1);

    /// The set of one value; empty if it is above 9.
    #[inline]
    pub const fn only(value: u8) -> Values {
        if value <= HIGHEST { Values(1 << value) } else { Values::NONE }
    }

    #[inline]
    pub const fn contains(self, value: u8) -> bool {
        self.0 & Values::only(value).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn without(self, other: Values) -> Values {
        Values(self.0 & !other.0)
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..=HIGHEST).filter(move |value| self.contains(*value))
    }
}

impl BitAnd for Values {
    type Output = Values;

    #[inline]
    fn bitand(self, other: Values) -> Values {
        Values(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Values;

    #[inline]
    fn bitor(self, other: Values) -> Values {
        Values(self.0 | other.0)
    }
}

impl BitOrAssign for Values {
    #[inline]
    fn bitor_assign(&mut self, other: Values) {
        self.0 |= other.0;
    }
}
