//! All that is kept about one point, in two words.

use super::pattern::{Pattern, Threat};
use super::point_set::Spot;
use super::sight::{OCCUPIED, Sight, Sights};
use hopstone_rules::gomoku::board::Direction;

const THREATS_SHIFT: usize = 32;
const SPOT_SHIFT: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Cell {
    /// Sixteen bits for each direction.
    codes: u64,
    /// From the low end: each side's pattern, each side's threat, and the spot.
    facts: u64,
}

/// One code of a point changed, and its other three did not.
#[derive(Clone, Copy, Default)]
pub struct Shift {
    /// The old codes, with the one that changed first.
    codes: u64,
    new: u16,
}

#[inline(always)]
fn split(codes: u64) -> [u16; 4] {
    [codes as u16, (codes >> 16) as u16, (codes >> 32) as u16, (codes >> 48) as u16]
}

impl Shift {
    /// The three that are kept, the old one and the new one.
    #[inline(always)]
    pub fn codes(self) -> [u16; 5] {
        let [old, a, b, c] = split(self.codes);
        [a, b, c, old, self.new]
    }
}

impl Cell {
    #[inline(always)]
    pub fn occupied(spot: Spot) -> Cell {
        Cell { codes: OCCUPIED.into(), facts: u64::from(spot.0) << SPOT_SHIFT }
    }

    #[inline(always)]
    pub fn codes(self) -> [u16; 4] {
        split(self.codes)
    }

    #[inline(always)]
    pub fn pattern(self, side: usize) -> Pattern {
        Pattern((self.facts >> (16 * side)) as u16)
    }

    #[inline(always)]
    pub fn threat(self, side: usize) -> Threat {
        Threat::ALL[(self.facts >> (THREATS_SHIFT + 8 * side)) as usize % Threat::ALL.len()]
    }

    #[inline(always)]
    pub fn differs_in_threats(self, other: Cell) -> bool {
        ((self.facts ^ other.facts) >> THREATS_SHIFT) as u16 != 0
    }

    #[inline(always)]
    pub fn spot(self) -> Spot {
        Spot((self.facts >> SPOT_SHIFT) as u16)
    }

    #[inline(always)]
    pub fn shift(self, direction: Direction, new: u16) -> Shift {
        Shift { codes: self.codes.rotate_right(16 * direction as u32), new }
    }

    /// The cell with a new sight in one direction.
    #[inline(always)]
    pub fn seeing(self, tables: &Sights, direction: Direction, sight: Sight) -> Cell {
        let way = direction as usize;
        let codes = self.codes & !(0xffff << (16 * way)) | u64::from(sight.code()) << (16 * way);
        let patterns =
            self.facts as u32 & !(Sight::SHAPES << (4 * way)) | sight.shapes() << (4 * way);
        let black = tables.threats[0].threat(Pattern(patterns as u16)) as u64;
        let white = tables.threats[1].threat(Pattern((patterns >> 16) as u16)) as u64;
        let spot = self.facts >> SPOT_SHIFT << SPOT_SHIFT;
        Cell { codes, facts: u64::from(patterns) | (black | white << 8) << THREATS_SHIFT | spot }
    }
}
