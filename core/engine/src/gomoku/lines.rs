//! Bitboards: one word for each row, column and diagonal.
//!
//! A point is two bits: one for a black stone, then one for a white one. Off the board both are
//! set, and each word begins [`REACH`] points before the edge.

use super::point_set::{Spot, bits};
use hopstone_rules::gomoku::Point;
use hopstone_rules::gomoku::board::{Board, Direction, MAX_SIZE, REACH};

/// Where a point's first bit lies once its line is shifted to centre on it.
pub const CENTRE: usize = 2 * REACH as usize;
const FIRST_BITS: u64 = u64::MAX / 3;
const MOST_LINES: usize = (2 * MAX_SIZE as usize).next_power_of_two();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineBitboards([[u64; MOST_LINES]; 4]);

/// Which of a direction's lines holds the point, and how far along it.
#[inline(always)]
fn locate(Point { column, row }: Point, direction: Direction) -> (usize, u8) {
    let (line, place) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (MAX_SIZE - 1 + column - row, column),
        Direction::Falling => (column + row, column),
    };
    (usize::from(line) % MOST_LINES, place)
}

/// The first bits of the empty points.
#[inline(always)]
pub fn empty(line: u64) -> u64 {
    !(line | line >> 1) & FIRST_BITS
}

/// The signed steps from [`CENTRE`] to the point that has this bit.
#[inline(always)]
pub fn steps_to(bit: usize) -> i32 {
    (bit / 2) as i32 - i32::from(REACH)
}

impl LineBitboards {
    pub fn new(board: &Board) -> LineBitboards {
        let mut lines = LineBitboards([[u64::MAX; MOST_LINES]; 4]);
        for point in board.points() {
            let owner = board.owner(point).map(|seat| seat.index());
            for side in (0..2).filter(|side| owner != Some(*side)) {
                lines.toggle(side, Spot::of(point));
            }
        }
        lines
    }

    #[inline(always)]
    pub fn toggle(&mut self, side: usize, spot: Spot) {
        for direction in Direction::ALL {
            let (line, place) = locate(spot.point(), direction);
            self.0[direction as usize][line] ^= 1 << (2 * usize::from(place) + CENTRE + side);
        }
    }

    /// The line through a spot, and the shift that brings the spot to [`CENTRE`].
    #[inline(always)]
    pub fn through(&self, spot: Spot, direction: Direction) -> (u64, usize) {
        let (line, place) = locate(spot.point(), direction);
        (self.0[direction as usize][line], 2 * usize::from(place))
    }

    /// The steps to the empty points that could share a five of this side with the spot.
    #[inline(always)]
    pub fn in_reach(&self, side: usize, spot: Spot, way: Direction) -> impl Iterator<Item = i32> {
        let (line, place) = self.through(spot, way);
        let (line, centre) = (line >> place, 1u64 << CENTRE);
        let stops = line >> (1 - side) & FIRST_BITS | 1 | centre << CENTRE;
        let first = 4 << (stops % centre).ilog2();
        let end = (4 * centre) << (stops / (4 * centre)).trailing_zeros();
        bits((end - first) & empty(line) & !centre).map(steps_to)
    }
}
