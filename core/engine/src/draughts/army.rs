//! The features that both evaluations weigh.

use super::{MAN, count};
use crate::score::Score;
use hopstone_rules::draughts::board::{bit, rows, square_at, squares_of};
use hopstone_rules::draughts::{Colour, Position, Variant};
use std::marker::PhantomData;

/// A value for each square, indexed by its bit.
pub(super) type SquareTable = [i8; 64];

/// Spreads values given in numbering order over their bits.
pub(super) const fn square_table<V: Variant>(values: &[i8]) -> SquareTable {
    assert!(values.len() == V::SQUARES as usize);
    let mut table = [0; 64];
    let mut index = 0;
    while index < V::SQUARES {
        table[square_at(V::SIZE, index) as usize] = values[index as usize];
        index += 1;
    }
    table
}

/// The squares with these numbers.
pub(super) const fn numbered<V: Variant>(numbers: &[u8]) -> u64 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => bit(square_at(V::SIZE, *first - 1)) | numbered::<V>(rest),
    }
}

pub(super) fn sum(table: &SquareTable, squares: u64) -> Score {
    squares_of(squares).map(|square| Score::from(table[usize::from(square % 64)])).sum()
}

/// Makes a lead in material worth more as pieces come off, so that the leader trades.
pub(super) fn trading_bonus(lead: Score, pieces: i32) -> Score {
    lead.clamp(-3 * MAN, 3 * MAN) * 3 / (pieces + 2)
}

/// One side, on a board turned so that it plays upwards, as White does.
#[derive(Clone, Copy)]
pub(super) struct Army<V> {
    pub men: u64,
    pub kings: u64,
    pub enemy_men: u64,
    pub enemy_kings: u64,
    pub is_to_move: bool,
    variant: PhantomData<V>,
}

impl<V: Variant> Army<V> {
    /// The side to move, then the other.
    pub fn both(position: &Position<V>) -> [Army<V>; 2] {
        let upright = [position.own(), position.enemy(), position.kings()];
        let turned = upright.map(V::turned);
        let ([own, enemy, kings], [other_enemy, other_own, other_kings]) = match position.turn() {
            Colour::White => (upright, turned),
            Colour::Black => (turned, upright),
        };
        [Army::new(own, enemy, kings, true), Army::new(other_own, other_enemy, other_kings, false)]
    }

    fn new(own: u64, enemy: u64, kings: u64, is_to_move: bool) -> Self {
        Army {
            men: own & !kings,
            kings: own & kings,
            enemy_men: enemy & !kings,
            enemy_kings: enemy & kings,
            is_to_move,
            variant: PhantomData,
        }
    }

    pub fn pieces(&self) -> u64 {
        self.men | self.kings
    }

    pub fn enemies(&self) -> u64 {
        self.enemy_men | self.enemy_kings
    }

    pub fn empty(&self) -> u64 {
        V::BOARD & !(self.pieces() | self.enemies())
    }

    /// The steps that these pieces can take in these directions without being jumped at once
    /// from ahead, or from the side by a neighbour.
    fn safe_steps(&self, pieces: u64, towards: Colour) -> i32 {
        let [left, right] = V::forwards(towards);
        let (empty, all, backwards) = (self.empty(), self.enemies(), self.backward_capturers());
        let (ahead, behind) =
            if towards == Colour::White { (all, backwards) } else { (backwards, all) };
        let safe = [(left, right), (right, left)].map(|(way, across)| {
            let jumped = way.step_back(ahead)
                | across.step_back(ahead) & across.step(empty)
                | across.step(behind) & across.step_back(empty);
            count(way.step(pieces) & empty & !jumped)
        });
        safe[0] + safe[1]
    }

    fn backward_capturers(&self) -> u64 {
        if V::MEN_CAPTURE_BACKWARDS { self.enemies() } else { self.enemy_kings }
    }

    pub fn safe_man_steps(&self) -> i32 {
        self.safe_steps(self.men, Colour::White)
    }

    /// For kings that move one square at a time.
    pub fn safe_king_steps(&self, kings: u64) -> i32 {
        self.safe_steps(kings, Colour::White) + self.safe_steps(kings, Colour::Black)
    }

    /// Three men in a diagonal line, which can exchange the front one at will.
    pub fn columns(&self) -> i32 {
        let [left, right] = V::forwards(Colour::White)
            .map(|way| count(way.step(way.step(self.men) & self.men) & self.men));
        left + right
    }

    /// Men with no friend beside them.
    pub fn loose_men(&self) -> i32 {
        let beside = V::DIRECTIONS.iter().fold(0, |all, way| all | way.step(self.men));
        count(self.men & !beside)
    }

    /// The steps to its crown of the nearest man that has a path there which no enemy man can
    /// reach in time. Only the enemy's half of the board is looked at.
    pub fn runaway_distance(&self) -> Option<i32> {
        if self.men & const { rows(V::SIZE, 0, V::PER_ROW) } == 0 {
            return None;
        }
        let [left, right] = V::forwards(Colour::Black);
        let below = |squares| (left.step(squares) | right.step(squares)) & V::BOARD;
        // A man meets whatever stands on or can step to a square ahead of its path.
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
}
