//! Hand-written features of one side, which bitboards give quickly and a network would be slow to
//! learn.

use crate::draughts::count;
use hopstone_rules::draughts::board::{Direction, rows};
use hopstone_rules::draughts::{Colour, Position, Variant};
use std::marker::PhantomData;

/// One side, on a board turned so that it plays upwards, as White does.
#[derive(Clone, Copy)]
pub struct Army<V> {
    pub men: u64,
    pub kings: u64,
    pub enemy_men: u64,
    pub enemy_kings: u64,
    variant: PhantomData<V>,
}

impl<V: Variant> Army<V> {
    /// The side to move, then the other.
    #[inline(always)]
    pub fn both(position: &Position<V>) -> [Army<V>; 2] {
        let (white, black) = (position.pieces(Colour::White), position.pieces(Colour::Black));
        let kings = position.kings();
        let upright = Army::new(white, black, kings);
        let turned = Army::new(V::turned(black), V::turned(white), V::turned(kings));
        if position.turn() == Colour::White { [upright, turned] } else { [turned, upright] }
    }

    #[inline(always)]
    fn new(own: u64, enemy: u64, kings: u64) -> Self {
        Army {
            men: own & !kings,
            kings: own & kings,
            enemy_men: enemy & !kings,
            enemy_kings: enemy & kings,
            variant: PhantomData,
        }
    }

    #[inline(always)]
    pub fn pieces(&self) -> u64 {
        self.men | self.kings
    }

    #[inline(always)]
    pub fn enemies(&self) -> u64 {
        self.enemy_men | self.enemy_kings
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        V::BOARD & !(self.pieces() | self.enemies())
    }

    /// The steps that these pieces can take in these directions without being jumped at once
    /// from ahead, or from the side by a neighbour.
    #[inline(always)]
    fn safe_steps(&self, pieces: u64, towards: Colour) -> i32 {
        let [left, right] = V::forwards(towards);
        let (empty, all) = (self.empty(), self.enemies());
        let backwards = if V::RULES.men_capture_backwards { all } else { self.enemy_kings };
        let (ahead, behind) =
            if towards == Colour::White { (all, backwards) } else { (backwards, all) };
        let safe = |way: Direction, across: Direction| {
            let jumped = way.step_back(ahead)
                | across.step_back(ahead) & across.step(empty)
                | across.step(behind) & across.step_back(empty);
            way.step(pieces) & empty & !jumped
        };
        count(safe(left, right)) + count(safe(right, left))
    }

    #[inline(always)]
    pub fn safe_man_steps(&self) -> i32 {
        self.safe_steps(self.men, Colour::White)
    }

    /// The men that can step safely twice in a row. These are spare tempi, and a side without any
    /// is in zugzwang.
    #[inline(always)]
    pub fn free_men(&self) -> i32 {
        let [left, right] = V::forwards(Colour::White);
        let calm =
            self.empty() & !(left.step_back(self.enemies()) | right.step_back(self.enemies()));
        let before = |squares| left.step_back(squares) | right.step_back(squares);
        count(before(before(calm) & calm) & self.men)
    }

    /// The kings' safe steps, or for flying kings a quarter of the squares that they reach.
    #[inline(always)]
    pub fn king_mobility(&self) -> i32 {
        if self.kings == 0 {
            0
        } else if V::RULES.flying_kings {
            let mut reach = 0;
            for way in V::DIRECTIONS {
                reach |= way.slide(self.kings, self.empty());
            }
            count(reach) / 4
        } else {
            self.safe_steps(self.kings, Colour::White) + self.safe_steps(self.kings, Colour::Black)
        }
    }

    /// Men with no friend beside them.
    #[inline(always)]
    pub fn isolated_men(&self) -> i32 {
        count(self.men & !beside::<V>(self.men))
    }

    /// How close the kings are to the enemy: for each, 7 minus its steps to the nearest enemy
    /// piece, kept within 0 to 5.
    #[inline(always)]
    pub fn approach(&self) -> i32 {
        let mut near = self.enemies() | beside::<V>(self.enemies());
        let mut steps = 0;
        for _ in 2..7 {
            near |= beside::<V>(near);
            steps += count(near & self.kings);
        }
        steps
    }

    /// 1 if the side to move has the opposition ("the move"), so that it would move last if the
    /// pieces met one against one, and -1 if not. Between unequal armies it is 0.
    #[inline(always)]
    pub fn opposition(&self) -> i32 {
        let even_rows = const {
            let (mut squares, mut row) = (0, 0);
            while row < V::SIZE {
                squares |= rows(V::SIZE, row, row + 1);
                row += 2;
            }
            squares
        };
        let parity = count((self.pieces() | self.enemies()) & even_rows) & 1;
        (2 * parity - 1) * i32::from(count(self.pieces()) == count(self.enemies()))
    }

    /// The steps to the crowning row of the nearest runaway: a man with a path there that no enemy
    /// man can block in time. Only the enemy's half of the board is looked at.
    #[inline(always)]
    pub fn runaway_distance(&self) -> Option<i32> {
        if self.men & const { rows(V::SIZE, 0, V::PER_ROW) } == 0 {
            return None;
        }
        let [left, right] = V::forwards(Colour::Black);
        let below = |squares| (left.step(squares) | right.step(squares)) & V::BOARD;
        // Row by row from the top: the squares that the enemy guards, and those with an open path.
        let mut guarded = self.enemies() & V::crowning_row(Colour::White);
        let mut open = V::crowning_row(Colour::White) & self.empty();
        let mut row = V::crowning_row(Colour::White);
        for distance in 1..V::PER_ROW.into() {
            row = below(row);
            let before_open = below(open);
            if before_open & self.men != 0 {
                return Some(distance);
            }
            guarded = below(guarded) | self.enemies() & row;
            open = before_open & self.empty() & !guarded;
        }
        None
    }
}

#[inline(always)]
fn beside<V: Variant>(squares: u64) -> u64 {
    let [left, right] = V::forwards(Colour::White);
    let ahead = left.step(squares) | right.step(squares);
    (ahead | left.step_back(squares) | right.step_back(squares)) & V::BOARD
}

#[cfg(test)]
mod tests {
    use super::*;
    use hopstone_rules::draughts::English;

    fn mover(fen: &str) -> Army<English> {
        Army::both(&fen.parse().unwrap())[0]
    }

    #[test]
    fn a_runaway_needs_a_path_that_no_man_can_guard() {
        assert_eq!(mover("W:W13:B4").runaway_distance(), Some(3));
        assert_eq!(mover("W:W13:B1").runaway_distance(), None);
        assert_eq!(mover("B:W29:B20").runaway_distance(), Some(3));
    }

    #[test]
    fn a_step_into_a_capture_is_not_safe() {
        assert_eq!(mover("W:W22:B4").safe_man_steps(), 2);
        assert_eq!(mover("W:W22:B15").safe_man_steps(), 1);
        assert_eq!(mover("W:W22:B14").safe_man_steps(), 0);
    }

    #[test]
    fn the_opposition_belongs_to_the_side_that_blocks() {
        assert_eq!(mover("W:W26:B14").opposition(), 1);
        assert_eq!(mover("B:W22:B14").opposition(), -1);
        assert_eq!(mover("W:W26,32:B14").opposition(), 0);
    }
}
