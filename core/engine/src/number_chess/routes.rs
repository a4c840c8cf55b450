//! How far a piece is from each point of the far camp, given the pieces that have settled there.
//!
//! Points are as seat 1 sees them, so the camp is points 0 to 9.

use hopstone_rules::number_chess::board::{PIECES, POINTS, STAR};
use hopstone_rules::star::OFF_BOARD;
use std::collections::VecDeque;
use std::sync::OnceLock;

/// Lengths are in half moves.
const MOVE: u8 = 2;
/// A settled piece in the way must step aside and back. A little is added, so that doing so gains.
const MAKING_WAY: u8 = 2 * MOVE + 1;

/// One bit for each point of the camp.
pub(super) type Settled = u16;
/// For each point of the camp, the length of the route from every point.
pub(super) type Routes = [[u8; POINTS]; PIECES];

#[inline]
pub(super) fn routes(settled: Settled) -> &'static Routes {
    static KNOWN: [OnceLock<Box<Routes>>; 1 << PIECES] = [const { OnceLock::new() }; 1 << PIECES];
    KNOWN[usize::from(settled)]
        .get_or_init(|| Box::new(std::array::from_fn(|target| routes_to(target as u8, settled))))
}

/// Shortest paths to the target (Bellman-Ford), by steps and by hops over settled pieces.
fn routes_to(target: u8, settled: Settled) -> [u8; POINTS] {
    let is_settled = |point: u8| usize::from(point) < PIECES && settled >> point & 1 != 0;
    let mut lengths = [u8::MAX; POINTS];
    lengths[usize::from(target)] = 0;
    let mut improved = VecDeque::from([target]);
    while let Some(to) = improved.pop_front() {
        let length = lengths[usize::from(to)] + MOVE + if is_settled(to) { MAKING_WAY } else { 0 };
        for (direction, &next) in STAR.neighbours(to).iter().enumerate() {
            let beyond = is_settled(next).then(|| STAR.neighbours(next)[direction]);
            for from in beyond.into_iter().chain([next]).filter(|from| *from != OFF_BOARD) {
                if length < lengths[usize::from(from)] {
                    lengths[usize::from(from)] = length;
                    improved.push_back(from);
                }
            }
        }
    }
    lengths
}
