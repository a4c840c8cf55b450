//! What the search remembers: results, which threads share without locks, and evaluations.

use crate::levels::Budget;
use crate::score::Score;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// From 2 kB to 32 MB.
const BUCKETS: (u64, u64) = (1 << 7, 1 << 21);
const NODES_PER_BUCKET: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 8_000;
/// 256 kB, which stays in a core's own cache.
const MAX_EVALUATIONS: usize = 1 << 15;

const CHECK_SHIFT: u32 = 37;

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
    fn pack(self, hash: u64) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.move_key) << 16
            | (self.depth as u64) << 28
            | u64::from(self.is_floor) << 35
            | u64::from(self.is_ceiling) << 36
            | hash >> CHECK_SHIFT << CHECK_SHIFT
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

/// Each bucket keeps its deepest entry, and its newest.
pub struct Table {
    buckets: Vec<[AtomicU64; 2]>,
}

impl Table {
    /// Sized to the search, since clearing a large table takes longer than a low level thinks.
    pub fn for_budget(budget: &Budget) -> Table {
        let millis = u64::try_from(budget.time.as_millis()).unwrap_or(u64::MAX);
        let nodes = (budget.nodes)
            .min(millis.saturating_mul(NODES_PER_MILLISECOND))
            .min(2u64.saturating_pow(u32::from(budget.depth) + 7));
        let count = (nodes / NODES_PER_BUCKET).clamp(BUCKETS.0, BUCKETS.1).next_power_of_two();
        Table { buckets: (0..count).map(|_| Default::default()).collect() }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let [deepest, newest] = self.bucket(hash).each_ref().map(|slot| slot.load(Relaxed));
        let word = if is_for(deepest, hash) { deepest } else { newest };
        is_for(word, hash).then(|| Entry::unpack(word))
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        let [deepest, newest] = self.bucket(hash);
        let held = deepest.load(Relaxed);
        if Entry::unpack(held).depth <= entry.depth {
            deepest.store(entry.pack(hash), Relaxed);
        } else if !is_for(held, hash) {
            newest.store(entry.pack(hash), Relaxed);
        }
    }
}

fn is_for(word: u64, hash: u64) -> bool {
    (word ^ hash) >> CHECK_SHIFT == 0
}

/// One thread's latest evaluations, each in the low bits of its position's hash.
pub struct Evaluations(Vec<u64>);

impl Evaluations {
    pub fn beside(table: &Table) -> Evaluations {
        Evaluations(vec![0; (4 * table.buckets.len()).min(MAX_EVALUATIONS)])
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
