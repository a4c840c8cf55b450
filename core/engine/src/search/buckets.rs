//! The memory of a hash table. An entry is one atomic word, so threads share it without locks.

use crate::levels::Budget;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// From 2 kB to 32 MB.
const COUNTS: (u64, u64) = (1 << 7, 1 << 21);

/// Each bucket keeps its deepest entry, and its newest. An entry has `BITS` bits, and the rest of
/// its word checks the hash.
pub struct Buckets<const BITS: u32>(Vec<[AtomicU64; 2]>);

/// The most nodes of a search that has this speed, and at its depth would have `of_depth`. A table is
/// sized by them, since clearing a large one takes longer than a low level thinks.
pub fn expected_nodes(budget: &Budget, per_millisecond: u64, of_depth: u64) -> u64 {
    let millis = u64::try_from(budget.time.as_millis()).unwrap_or(u64::MAX);
    budget.nodes.min(millis.saturating_mul(per_millisecond)).min(of_depth)
}

impl<const BITS: u32> Buckets<BITS> {
    pub fn about(count: u64) -> Self {
        let count = count.clamp(COUNTS.0, COUNTS.1).next_power_of_two();
        Buckets((0..count).map(|_| Default::default()).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    /// The entry is in the low bits.
    #[inline]
    pub fn get(&self, hash: u64) -> Option<u64> {
        let [deepest, newest] = self.bucket(hash).each_ref().map(|slot| slot.load(Relaxed));
        let word = if Self::is_for(deepest, hash) { deepest } else { newest };
        Self::is_for(word, hash).then_some(word)
    }

    /// `is_deeper` is asked about the deepest entry, and told whether that is for the same position.
    #[inline]
    pub fn put(&self, hash: u64, entry: u64, is_deeper: impl FnOnce(u64, bool) -> bool) {
        let [deepest, newest] = self.bucket(hash);
        let (held, word) = (deepest.load(Relaxed), hash >> BITS << BITS | entry);
        if !is_deeper(held, Self::is_for(held, hash)) {
            deepest.store(word, Relaxed);
        } else if !Self::is_for(held, hash) {
            newest.store(word, Relaxed);
        }
    }

    #[inline]
    fn is_for(word: u64, hash: u64) -> bool {
        (word ^ hash) >> BITS == 0
    }
}
