//! What the search remembers: results, which threads share without locks, and evaluations.

use crate::levels::Budget;
use crate::score::Score;
use crate::search::buckets::{Buckets, expected_nodes};

const NODES_PER_BUCKET: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 8_000;
/// 256 kB, which stays in a core's own cache.
const MAX_EVALUATIONS: usize = 1 << 15;

const ENTRY_BITS: u32 = 37;

#[derive(Clone, Copy)]
pub struct Entry {
    /// A forced result counts its plies from the entry's own position.
    pub score: Score,
    /// Below 4,096.
    pub move_key: u16,
    /// Below 128.
    pub depth: i32,
    /// The true score is at least, or at most, this one. Both hold of an exact score.
    pub is_floor: bool,
    pub is_ceiling: bool,
}

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.move_key) << 16
            | (self.depth as u64) << 28
            | u64::from(self.is_floor) << 35
            | u64::from(self.is_ceiling) << 36
    }

    fn unpack(word: u64) -> Entry {
        Entry {
            score: (word as i16).into(),
            move_key: (word >> 16 & 4095) as u16,
            depth: (word >> 28 & 127) as i32,
            is_floor: word >> 35 & 1 != 0,
            is_ceiling: word >> 36 & 1 != 0,
        }
    }
}

pub struct Table(Buckets<ENTRY_BITS>);

impl Table {
    pub fn for_budget(budget: &Budget) -> Table {
        let of_depth = 2u64.saturating_pow(u32::from(budget.depth) + 7);
        Table(Buckets::about(
            expected_nodes(budget, NODES_PER_MILLISECOND, of_depth) / NODES_PER_BUCKET,
        ))
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0.get(hash).map(Entry::unpack)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        self.0.put(hash, entry.pack(), |held, _| Entry::unpack(held).depth > entry.depth);
    }
}

/// One thread's latest evaluations, each in the low bits of its position's hash.
pub struct Evaluations(Vec<u64>);

impl Evaluations {
    pub fn beside(table: &Table) -> Evaluations {
        Evaluations(vec![0; (4 * table.0.count()).min(MAX_EVALUATIONS)])
    }

    #[inline]
    pub fn get_or(&mut self, hash: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let index = hash as usize & (self.0.len() - 1);
        let slot = &mut self.0[index];
        if (*slot ^ hash) >> 16 != 0 {
            *slot = hash >> 16 << 16 | u64::from(evaluate() as u16);
        }
        (*slot as i16).into()
    }
}
