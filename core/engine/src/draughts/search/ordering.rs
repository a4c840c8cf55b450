//! The order of moves, from what has cut off before.

use super::node::MAX_PLY;
use crate::draughts::material_gain;
use hopstone_rules::draughts::{Move, Position, Variant};

pub const NO_MOVE: u16 = 0;
pub const HISTORY_LIMIT: i32 = 1 << 13;

const KILLER_BONUS: i32 = HISTORY_LIMIT;
/// Most moves that offer a piece just lose it.
const OFFER_PENALTY: i32 = HISTORY_LIMIT / 4;
const PER_MAN_GAINED: i32 = 2 * HISTORY_LIMIT;

/// Two captures may share a key.
#[inline]
pub fn key(mv: Move) -> u16 {
    u16::from(mv.from) * 64 + u16::from(mv.to)
}

pub struct Ordering {
    /// By side, by whether the move offers a piece, and by key.
    history: Vec<i16>,
    /// For each ply, the last move that cut off.
    killers: [u16; MAX_PLY as usize + 1],
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering { history: vec![0; 4 << 12], killers: [NO_MOVE; MAX_PLY as usize + 1] }
    }

    /// Higher is searched sooner.
    #[inline]
    pub fn urgency<V: Variant>(&self, position: &Position<V>, ply: i32, mv: Move) -> i32 {
        let is_offer = position.after(mv).can_capture();
        i32::from(self.history[slot(position, mv, is_offer)]) - OFFER_PENALTY * i32::from(is_offer)
            + KILLER_BONUS * i32::from(self.killers[ply as usize] == key(mv))
            + PER_MAN_GAINED * material_gain(position, mv)
    }

    /// Notes that the last of these moves cut off, after the others had been tried.
    pub fn reward<V: Variant>(
        &mut self,
        position: &Position<V>,
        ply: i32,
        depth: i32,
        tried: &[Move],
    ) {
        let Some((best, failed)) = tried.split_last() else { return };
        if !best.is_capture() {
            self.killers[ply as usize] = key(*best);
        }
        let change = (120 * depth).min(HISTORY_LIMIT / 6);
        self.nudge(position, *best, change);
        failed.iter().for_each(|mv| self.nudge(position, *mv, -change));
    }

    /// The nearer a value is to the limit, the less it grows.
    #[inline]
    fn nudge<V: Variant>(&mut self, position: &Position<V>, mv: Move, change: i32) {
        let value = &mut self.history[slot(position, mv, position.after(mv).can_capture())];
        *value += (change - i32::from(*value) * change.abs() / HISTORY_LIMIT) as i16;
    }
}

#[inline]
fn slot<V: Variant>(position: &Position<V>, mv: Move, is_offer: bool) -> usize {
    (position.turn() as usize) << 13 | usize::from(is_offer) << 12 | usize::from(key(mv))
}
