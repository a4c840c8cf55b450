//! The network's input features. The engine and the trainer share them.

use super::Army;
use super::classical::base_score;
use super::network::{COUNTS, ONE};
use crate::draughts::count;
use crate::score::Score;
use hopstone_rules::draughts::{Colour, Position, Variant};

/// The feature index of the piece on this square, from one side's view: its row of weights.
#[inline(always)]
pub fn piece_row<V: Variant>(position: &Position<V>, square: u8, viewer: Colour) -> usize {
    let is_foe = position.pieces(viewer.opponent()) >> square & 1;
    let kind = 2 * (position.kings() >> square & 1) + is_foe;
    let seen_at = if viewer == Colour::White { square } else { V::BITS - 1 - square };
    kind as usize * usize::from(V::BITS) + usize::from(seen_at)
}

/// The index of the accumulator's bias, which is the last row.
pub const fn bias_row<V: Variant>() -> usize {
    4 * V::BITS as usize
}

/// The inputs that bypass the accumulator, from the view of the side to move.
pub struct DenseInputs {
    pub counts: [i16; COUNTS],
    /// The output bucket: which of the network's heads evaluates this phase of the game.
    pub head: usize,
    pub base_score: Score,
}

impl DenseInputs {
    #[inline(always)]
    pub fn of<V: Variant>(position: &Position<V>) -> DenseInputs {
        let [own, enemy] = Army::both(position);
        let mut counts = [0; COUNTS];
        counts[..7].copy_from_slice(&describe(&own));
        counts[7..14].copy_from_slice(&describe(&enemy));
        counts[14] = eighths(4 * own.opposition());
        counts[15] = eighths(8 * i32::from(position.passed().can_capture()));
        let pieces = count(position.own() | position.enemy()) as u8;
        let head = if position.kings() == 0 {
            usize::from(pieces <= V::ARMY)
        } else {
            2 + usize::from(pieces <= V::ARMY / 3 + 4)
        };
        DenseInputs { counts, head, base_score: base_score(&own, &enemy) }
    }
}

#[inline(always)]
fn describe<V: Variant>(army: &Army<V>) -> [i16; 7] {
    let runaway = match army.runaway_distance() {
        Some(steps) => 12 - 2 * steps,
        None => 0,
    };
    [
        eighths(count(army.men) - i32::from(V::ARMY / 2)),
        eighths(4 * count(army.kings)),
        eighths(army.safe_man_steps() - 4),
        eighths(army.free_men()),
        eighths(army.isolated_men()),
        eighths(army.king_mobility()),
        eighths(runaway),
    ]
}

/// `count / 8` in the network's fixed point.
#[inline(always)]
fn eighths(count: i32) -> i16 {
    (count * (ONE / 8)) as i16
}
