//! The history heuristic: a move that has caused cut-offs elsewhere is tried early.

/// A score within ±`LIMIT` for each of `SLOTS` moves. Each tree numbers the moves in its own way.
pub struct History<const SLOTS: usize, const LIMIT: i32>(Box<[i16; SLOTS]>);

impl<const SLOTS: usize, const LIMIT: i32> History<SLOTS, LIMIT> {
    pub fn new() -> Self {
        History(Box::new([0; SLOTS]))
    }

    #[inline]
    pub fn get(&self, slot: usize) -> i32 {
        self.0[slot].into()
    }

    /// Adds a bonus, or a malus if negative, with history gravity: the nearer a score is to the
    /// limit, the less it grows. So it never overflows, and old results fade.
    #[inline]
    pub fn update(&mut self, slot: usize, bonus: i32) {
        let score = &mut self.0[slot];
        *score += (bonus - i32::from(*score) * bonus.abs() / LIMIT) as i16;
    }
}
