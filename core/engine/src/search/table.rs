//! The hash table. An entry is one atomic word, so threads share it without locks.

use crate::levels::Budget;
use crate::score::Score;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MIN_BUCKETS: u64 = 1 << 7;
/// 32 MB.
const MAX_BUCKETS: u64 = 1 << 21;
const NODES_PER_BUCKET: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 4_000;

const CHECK_SHIFT: u32 = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// A forced result counts its plies from the entry's own position.
    pub score: Score,
    pub move_key: u16,
    /// Below 128.
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    fn pack(self, hash: u64) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.move_key) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 39
            | hash >> CHECK_SHIFT << CHECK_SHIFT
    }

    fn unpack(word: u64) -> Option<Entry> {
        let bound = match word >> 39 & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let depth = (word >> 32 & 127) as u8;
        Some(Entry { score: (word as i16).into(), move_key: (word >> 16) as u16, depth, bound })
    }
}

/// Each bucket keeps its deepest entry, and its newest.
pub(super) struct Table {
    buckets: Vec<[AtomicU64; 2]>,
}

impl Table {
    /// Sized to the search, since clearing a large table takes longer than a low level thinks.
    pub fn for_budget(budget: &Budget) -> Table {
        let millis = u64::try_from(budget.time.as_millis()).unwrap_or(u64::MAX);
        let nodes = (budget.nodes)
            .min(millis.saturating_mul(NODES_PER_MILLISECOND))
            .min(8u64.saturating_pow(u32::from(budget.depth) + 1));
        let count = (nodes / NODES_PER_BUCKET).clamp(MIN_BUCKETS, MAX_BUCKETS).next_power_of_two();
        Table { buckets: (0..count).map(|_| Default::default()).collect() }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        words.find(|word| is_for(*word, hash)).and_then(Entry::unpack)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        let [deepest, newest] = self.bucket(hash);
        let held = deepest.load(Relaxed);
        let is_kept =
            !is_for(held, hash) && Entry::unpack(held).is_some_and(|old| old.depth > entry.depth);
        if is_kept { newest } else { deepest }.store(entry.pack(hash), Relaxed);
    }
}

fn is_for(word: u64, hash: u64) -> bool {
    (word ^ hash) >> CHECK_SHIFT == 0
}
