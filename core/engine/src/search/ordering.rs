//! What earlier cut-offs suggest about the order of moves.

const HISTORY_LIMIT: i32 = 512;
const KILLER_BONUSES: [i32; 2] = [1024, 768];

pub(super) const NO_MOVE: u16 = u16::MAX;

pub(super) struct Ordering {
    /// For each move key, one value a side.
    history: Vec<[i16; 2]>,
    /// For each ply, the last two moves that cut off.
    killers: Vec<[u16; 2]>,
}

impl Ordering {
    pub fn new(move_keys: usize, plies: usize) -> Ordering {
        Ordering { history: vec![[0; 2]; move_keys], killers: vec![[NO_MOVE; 2]; plies] }
    }

    #[inline]
    pub fn bonus(&self, ply: usize, key: u16) -> i32 {
        let killer = self.killers[ply].iter().position(|killer| *killer == key);
        i32::from(self.history[usize::from(key)][ply % 2])
            + killer.map_or(0, |slot| KILLER_BONUSES[slot])
    }

    /// Notes that `key` cut off, after `failed` had been tried.
    pub fn reward(&mut self, ply: usize, depth: i32, key: u16, failed: impl Iterator<Item = u16>) {
        let killers = &mut self.killers[ply];
        if killers[0] != key {
            *killers = [key, killers[0]];
        }
        let change = (4 * depth * depth).min(HISTORY_LIMIT / 2);
        self.nudge(ply, key, change);
        failed.for_each(|key| self.nudge(ply, key, -change));
    }

    /// The nearer a value is to the limit, the less it grows.
    fn nudge(&mut self, ply: usize, key: u16, change: i32) {
        let value = &mut self.history[usize::from(key)][ply % 2];
        *value += (change - i32::from(*value) * change.abs() / HISTORY_LIMIT) as i16;
    }
}
