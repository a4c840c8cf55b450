//! Move ordering: by material gained, the killer move and the history heuristic.

use super::node::MAX_PLY;
use crate::draughts::material_gain;
use crate::search::History;
use hopstone_rules::draughts::{Move, Position, Variant};

pub const NO_MOVE: u16 = 0;
pub const HISTORY_LIMIT: i32 = 1 << 13;

const KILLER_BONUS: i32 = HISTORY_LIMIT;
/// For a move that lets the opponent capture, since most of those just lose a piece.
const OFFER_PENALTY: i32 = HISTORY_LIMIT / 4;
const PER_MAN_GAINED: i32 = 2 * HISTORY_LIMIT;

/// Identifies a move in the transposition table and the history. Two captures may share a key.
#[inline]
pub fn key(mv: Move) -> u16 {
    u16::from(mv.from) * 64 + u16::from(mv.to)
}

pub struct MoveOrdering {
    /// By side, by whether the move offers a piece, and by key.
    history: History<{ 4 << 12 }, HISTORY_LIMIT>,
    /// Killer moves: for each ply, the last non-capture that caused a cut-off.
    killers: [u16; MAX_PLY as usize + 1],
}

impl MoveOrdering {
    pub fn new() -> MoveOrdering {
        MoveOrdering { history: History::new(), killers: [NO_MOVE; MAX_PLY as usize + 1] }
    }

    /// Higher is searched sooner.
    #[inline]
    pub fn order_score<V: Variant>(&self, position: &Position<V>, ply: i32, mv: Move) -> i32 {
        let is_offer = position.after(mv).can_capture();
        self.history.get(slot(position, mv, is_offer)) - OFFER_PENALTY * i32::from(is_offer)
            + KILLER_BONUS * i32::from(self.killers[ply as usize] == key(mv))
            + PER_MAN_GAINED * material_gain(position, mv)
    }

    /// Rewards the last of these moves, which caused a cut-off, and penalises those before it.
    pub fn record_cutoff<V: Variant>(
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
        let slot_of = |mv: &Move| slot(position, *mv, position.after(*mv).can_capture());
        self.history.update(slot_of(best), change);
        failed.iter().for_each(|mv| self.history.update(slot_of(mv), -change));
    }
}

#[inline]
fn slot<V: Variant>(position: &Position<V>, mv: Move, is_offer: bool) -> usize {
    (position.turn() as usize) << 13 | usize::from(is_offer) << 12 | usize::from(key(mv))
}
