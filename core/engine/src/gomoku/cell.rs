//! One point's incremental state, packed into two words.

use super::line_pattern::{LinePattern, LinePatternTables, OCCUPIED};
use super::pattern::{PointPattern, Threat};
use super::point_set::Spot;
use hopstone_rules::gomoku::board::Direction;

const THREATS_SHIFT: usize = 32;
const SPOT_SHIFT: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Cell {
    /// The code of the line pattern in each direction, sixteen bits each. These are the network's
    /// inputs.
    codes: u64,
    /// From the low end: each side's pattern, each side's threat, and the spot.
    facts: u64,
}

/// A change to one of a point's four codes, kept for the network's lazy update.
#[derive(Clone, Copy, Default)]
pub struct CodeChange {
    /// The old codes, with the one that changed first.
    codes: u64,
    new: u16,
}

#[inline(always)]
fn split(codes: u64) -> [u16; 4] {
    [codes as u16, (codes >> 16) as u16, (codes >> 32) as u16, (codes >> 48) as u16]
}

impl CodeChange {
    /// The three unchanged codes, the old one and the new one.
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
    pub fn pattern(self, side: usize) -> PointPattern {
        PointPattern((self.facts >> (16 * side)) as u16)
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
    pub fn code_change(self, direction: Direction, new: u16) -> CodeChange {
        CodeChange { codes: self.codes.rotate_right(16 * direction as u32), new }
    }

    /// The cell with a new line pattern in one direction, and the threats that follow from it.
    #[inline(always)]
    pub fn with_line_pattern(
        self,
        tables: &LinePatternTables,
        direction: Direction,
        line_pattern: LinePattern,
    ) -> Cell {
        let way = direction as usize;
        let codes =
            self.codes & !(0xffff << (16 * way)) | u64::from(line_pattern.code()) << (16 * way);
        let patterns = self.facts as u32 & !(LinePattern::SHAPES << (4 * way))
            | line_pattern.shapes() << (4 * way);
        let black = tables.threats[0].threat(PointPattern(patterns as u16)) as u64;
        let white = tables.threats[1].threat(PointPattern((patterns >> 16) as u16)) as u64;
        let spot = self.facts >> SPOT_SHIFT << SPOT_SHIFT;
        Cell { codes, facts: u64::from(patterns) | (black | white << 8) << THREATS_SHIFT | spot }
    }
}
