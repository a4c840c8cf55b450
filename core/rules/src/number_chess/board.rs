//! The 88 points, their two camps and the numbers printed there.

use crate::Seat;
use crate::star::{DIRECTIONS, OFF_BOARD, Star};

pub const POINTS: usize = 88;
pub const PIECES: usize = 10;
const LAST_ROW: u8 = 14;

pub static STAR: Star<POINTS> = Star::new(&[1, 2, 3, 4, 11, 10, 9, 8, 9, 10, 11, 4, 3, 2, 1]);

/// The numbers of the top camp in reading order. The bottom camp is the same, turned half round.
const CAMP_NUMBERS: [u8; PIECES] = [0, 8, 9, 7, 6, 5, 1, 3, 2, 4];
/// The inverse of [`CAMP_NUMBERS`].
const CAMP_POINTS: [u8; PIECES] = [0, 6, 8, 7, 9, 5, 4, 3, 1, 2];
const TOP_CAMP: u128 = (1 << PIECES) - 1;

/// Every point beyond each point, in each direction.
pub(super) static RAYS: [[u128; DIRECTIONS]; POINTS] = {
    let mut rays = [[0; DIRECTIONS]; POINTS];
    let mut index = 0;
    while index < POINTS * DIRECTIONS {
        let (from, direction) = (index / DIRECTIONS, index % DIRECTIONS);
        let mut point = STAR.neighbours(from as u8)[direction];
        while point != OFF_BOARD {
            rays[from][direction] |= bit(point);
            point = STAR.neighbours(point)[direction];
        }
        index += 1;
    }
    rays
};

#[inline]
pub const fn bit(point: u8) -> u128 {
    1 << point
}

/// The point as it would be named if `seat` sat at the bottom. Applied twice, it changes nothing.
#[inline]
pub const fn seen_by(seat: Seat, point: u8) -> u8 {
    if seat.index() == 0 { point } else { POINTS as u8 - 1 - point }
}

#[inline]
pub const fn far_camp(seat: Seat) -> u128 {
    if seat.index() == 0 { TOP_CAMP } else { TOP_CAMP << (POINTS - PIECES) }
}

#[inline]
pub const fn home_camp(seat: Seat) -> u128 {
    far_camp(seat.opponent())
}

/// The number printed on a point of the seat's far camp.
#[inline]
pub fn far_number(seat: Seat, point: u8) -> Option<u8> {
    CAMP_NUMBERS.get(usize::from(seen_by(seat, point))).copied()
}

/// The point of the seat's far camp that bears a number from 0 to 9.
#[inline]
pub const fn far_point(seat: Seat, number: u8) -> u8 {
    seen_by(seat, CAMP_POINTS[number as usize])
}

/// Rows between the tip of the seat's own camp and the point.
#[inline]
pub const fn rows_advanced(seat: Seat, point: u8) -> u8 {
    LAST_ROW - STAR.cell(seen_by(seat, point)).0 as u8
}
