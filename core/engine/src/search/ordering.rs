//! Move ordering by the history heuristic and killer moves.

use super::{History, MOVE_KEYS};

const HISTORY_LIMIT: i32 = 512;
const KILLER_BONUSES: [i32; 2] = [1024, 768];

pub(super) const NO_MOVE: u16 = u16::MAX;

pub(super) struct MoveOrdering {
    history: History<{ 2 * MOVE_KEYS }, HISTORY_LIMIT>,
    /// Killer moves: for each ply, the last two that caused a cut-off, newest first.
    killers: Vec<[u16; 2]>,
}

impl MoveOrdering {
    pub fn new(plies: usize) -> MoveOrdering {
        MoveOrdering { history: History::new(), killers: vec![[NO_MOVE; 2]; plies] }
    }

    #[inline]
    pub fn bonus(&self, ply: usize, key: u16) -> i32 {
        let killer = self.killers[ply].iter().position(|killer| *killer == key);
        self.history.get(slot(ply, key)) + killer.map_or(0, |age| KILLER_BONUSES[age])
    }

    /// Rewards the move that caused a cut-off, and penalises those that `failed` to before it.
    pub fn record_cutoff(
        &mut self,
        ply: usize,
        depth: i32,
        key: u16,
        failed: impl Iterator<Item = u16>,
    ) {
        let killers = &mut self.killers[ply];
        if killers[0] != key {
            *killers = [key, killers[0]];
        }
        let change = (4 * depth * depth).min(HISTORY_LIMIT / 2);
        self.history.update(slot(ply, key), change);
        failed.for_each(|key| self.history.update(slot(ply, key), -change));
    }
}

/// Each side has its own history.
#[inline]
fn slot(ply: usize, key: u16) -> usize {
    2 * usize::from(key) + ply % 2
}
