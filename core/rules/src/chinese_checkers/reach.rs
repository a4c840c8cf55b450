//! Where one piece can go.

use super::ChineseCheckers;
use super::board::{HOLES, STAR, bit};
use crate::Seat;
use crate::star::{OFF_BOARD, points_of};
use std::collections::VecDeque;

impl ChineseCheckers {
    /// Every hole on which the seat's piece on `from` can end its turn.
    pub fn destinations(&self, seat: Seat, from: u8) -> u128 {
        self.steps(seat, from) | self.hop_closure(seat, from)
    }

    pub(super) fn steps(&self, seat: Seat, from: u8) -> u128 {
        let on_board = STAR.neighbours(from).iter().filter(|hole| **hole != OFF_BOARD);
        on_board.fold(0, |all, hole| all | bit(*hole))
            & !self.occupied
            & self.allowed_from(seat, from)
    }

    pub(super) fn hop_closure(&self, seat: Seat, start: u8) -> u128 {
        let mut reached = bit(start);
        let mut frontier = reached;
        while frontier != 0 {
            let next = points_of(frontier).fold(0, |all, hole| all | self.hops(seat, start, hole));
            frontier = next & !reached;
            reached |= frontier;
        }
        reached & !bit(start)
    }

    /// The single hops from `from`, for a piece that was lifted from `start`.
    #[inline]
    pub(super) fn hops(&self, seat: Seat, start: u8, from: u8) -> u128 {
        let others = self.occupied & !bit(start);
        let is_empty = |hole: u8| hole != OFF_BOARD && others & bit(hole) == 0;
        let mut landings = 0;
        for (direction, &neighbour) in STAR.neighbours(from).iter().enumerate() {
            let onward = |hole: u8| STAR.neighbours(hole)[direction];
            let (mut hole, mut gap) = (neighbour, 0);
            while self.options.long_hops && is_empty(hole) {
                hole = onward(hole);
                gap += 1;
            }
            if hole == OFF_BOARD || is_empty(hole) {
                continue;
            }
            hole = onward(hole);
            while gap > 0 && is_empty(hole) {
                hole = onward(hole);
                gap -= 1;
            }
            if is_empty(hole) {
                landings |= bit(hole);
            }
        }
        landings & self.allowed_from(seat, from)
    }

    #[inline]
    fn allowed_from(&self, seat: Seat, from: u8) -> u128 {
        let goal = self.goal(seat);
        if self.options.goal_lock && goal & bit(from) != 0 { goal } else { u128::MAX }
    }

    /// The holes of a legal move, by the fewest hops.
    pub(super) fn shortest_path(&self, seat: Seat, from: u8, to: u8) -> Vec<u8> {
        let mut came_from = [OFF_BOARD; HOLES];
        let mut reached = bit(from);
        let mut queue = VecDeque::from([from]);
        while let Some(hole) = queue.pop_front() {
            for landing in points_of(self.hops(seat, from, hole) & !reached) {
                reached |= bit(landing);
                came_from[usize::from(landing)] = hole;
                queue.push_back(landing);
            }
        }
        if reached & bit(to) == 0 {
            return vec![from, to];
        }
        let earlier = |hole: &u8| (*hole != from).then(|| came_from[usize::from(*hole)]);
        let mut path: Vec<u8> = std::iter::successors(Some(to), earlier).collect();
        path.reverse();
        path
    }
}
