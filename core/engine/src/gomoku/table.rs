//! The hash table. An entry is one atomic word, so threads share it without locks.

use super::point_set::Spot;
use crate::levels::Budget;
use crate::score::Score;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MIN_BUCKETS: u64 = 1 << 7;
/// 32 MB.
const MAX_BUCKETS: u64 = 1 << 21;
const NODES_PER_BUCKET: u64 = 4;
const NODES_PER_MILLISECOND: u64 = 2_500;

const CHECK_SHIFT: u32 = 35;
const NO_SPOT: u64 = Spot::COUNT as u64 - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A forced result counts its plies from the entry's own position.
    pub score: Score,
    pub best: Option<Spot>,
    /// See [`Entry::draft`].
    pub draft: u8,
    /// Whether the true score is at least `score`, and whether it is at most that.
    pub is_floor: bool,
    pub is_ceiling: bool,
}

impl Entry {
    /// A depth in quarters of a ply.
    #[inline]
    pub fn draft(depth: f32) -> u8 {
        (depth * 4.0 + 0.99) as u8
    }

    #[inline]
    fn pack(self, hash: u64) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.draft) << 16
            | self.best.map_or(NO_SPOT, |spot| spot.index() as u64) << 24
            | u64::from(self.is_floor) << 33
            | u64::from(self.is_ceiling) << 34
            | hash >> CHECK_SHIFT << CHECK_SHIFT
    }

    #[inline]
    fn unpack(word: u64) -> Entry {
        let best = word >> 24 & NO_SPOT;
        Entry {
            score: (word as i16).into(),
            draft: (word >> 16) as u8,
            best: (best != NO_SPOT).then_some(Spot(best as u16)),
            is_floor: word >> 33 & 1 == 1,
            is_ceiling: word >> 34 & 1 == 1,
        }
    }
}

/// Each bucket keeps its deepest entry, and its newest.
pub struct Table {
    buckets: Vec<[AtomicU64; 2]>,
}

impl Table {
    /// Sized to the search, since clearing a large table takes longer than a low level thinks.
    pub fn for_budget(budget: &Budget, threads: usize) -> Table {
        let millis = u64::try_from(budget.time.as_millis()).unwrap_or(u64::MAX);
        let nodes = (budget.nodes)
            .min(millis.saturating_mul(NODES_PER_MILLISECOND))
            .min(3u64.saturating_pow(u32::from(budget.depth) + 5));
        Table::for_nodes(nodes.saturating_mul(threads as u64))
    }

    pub fn for_nodes(nodes: u64) -> Table {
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
        words.find(|word| is_for(*word, hash)).map(Entry::unpack)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        let [deepest, newest] = self.bucket(hash);
        let held = deepest.load(Relaxed);
        let is_kept = !is_for(held, hash) && Entry::unpack(held).draft > entry.draft;
        if is_kept { newest } else { deepest }.store(entry.pack(hash), Relaxed);
    }
}

#[inline]
fn is_for(word: u64, hash: u64) -> bool {
    (word ^ hash) >> CHECK_SHIFT == 0
}
