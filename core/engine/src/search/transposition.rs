//! The transposition table of every tree.
//!
//! An entry is one atomic word, so the threads of a lazy SMP search share the table without locks.
//! From the low end it holds the score, the bound, the depth and the move; the bits that are left
//! verify the hash. Replacement is two-tier: a bucket keeps its deepest entry and its newest.

use super::Bound;
use crate::levels::Budget;
use crate::score::Score;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// 2 kB.
const MIN_BUCKETS: u64 = 1 << 7;
/// 32 MB.
const MAX_BUCKETS: u64 = 1 << 21;

const BOUND_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 18;

/// What one tree needs of the table. These are constants, so that packing costs only fixed shifts.
pub trait TableConfig: 'static {
    const DEPTH_BITS: u32;
    const MOVE_BITS: u32;
    /// Whether a position's new entry replaces its old one even when that is deeper.
    const PREFERS_NEWER: bool;
    const NODES_PER_BUCKET: u64;
    /// The tree's speed on a fast core.
    const NODES_PER_MILLISECOND: u64;

    /// A generous estimate of the nodes in a search of this depth.
    fn nodes_at_depth(depth: u32) -> u64;

    /// The most nodes that one thread will search. They size the table, because zeroing a large
    /// one takes longer than a low level's whole search.
    fn expected_nodes(budget: &Budget) -> u64 {
        let millis = u64::try_from(budget.time.as_millis()).unwrap_or(u64::MAX);
        let in_time = millis.saturating_mul(Self::NODES_PER_MILLISECOND);
        budget.nodes.min(in_time).min(Self::nodes_at_depth(budget.depth.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A forced result counts its plies from the entry's own position, not from the root.
    pub score: Score,
    pub bound: Bound,
    /// In the tree's own unit. It must fit [`TableConfig::DEPTH_BITS`].
    pub depth: u8,
    /// The best move, as the tree encodes it. It must fit [`TableConfig::MOVE_BITS`].
    pub move_key: u16,
}

impl Entry {
    /// A static evaluation, corrected by this entry's bound to within ±`limit`.
    #[inline]
    pub fn refine(self, static_eval: Score, limit: Score) -> Score {
        let says_nothing = if self.score > static_eval { Bound::Upper } else { Bound::Lower };
        if self.bound == says_nothing { static_eval } else { self.score.clamp(-limit, limit) }
    }
}

pub struct TranspositionTable<C> {
    buckets: Vec<[AtomicU64; 2]>,
    config: PhantomData<fn() -> C>,
}

impl<C: TableConfig> TranspositionTable<C> {
    const MOVE_SHIFT: u32 = DEPTH_SHIFT + C::DEPTH_BITS;
    const ENTRY_BITS: u32 = Self::MOVE_SHIFT + C::MOVE_BITS;

    pub fn for_budget(budget: &Budget) -> Self {
        Self::for_nodes(C::expected_nodes(budget))
    }

    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (0..Self::buckets_for(nodes)).map(|_| Default::default()).collect();
        TranspositionTable { buckets, config: PhantomData }
    }

    pub fn bucket_count(&self) -> usize {
        self.buckets.len()
    }

    pub fn buckets_for(nodes: u64) -> usize {
        (nodes / C::NODES_PER_BUCKET).clamp(MIN_BUCKETS, MAX_BUCKETS).next_power_of_two() as usize
    }

    /// Readies the table for a later move's search. Each bucket keeps its deepest entry, but as one that
    /// may be replaced, or old entries would hold their places for ever.
    pub fn age(&mut self) {
        for [deepest, newest] in &mut self.buckets {
            let word = std::mem::take(deepest.get_mut());
            let newest = newest.get_mut();
            *newest = if word == 0 { *newest } else { word };
        }
    }

    #[inline]
    pub fn probe(&self, hash: u64) -> Option<Entry> {
        let [deepest, newest] = self.bucket(hash).each_ref().map(|slot| slot.load(Relaxed));
        let word = if Self::is_for(deepest, hash) { deepest } else { newest };
        if Self::is_for(word, hash) { Self::unpack(word) } else { None }
    }

    #[inline]
    pub fn store(&self, hash: u64, entry: Entry) {
        let [deepest, newest] = self.bucket(hash);
        let (held, other) = (deepest.load(Relaxed), newest.load(Relaxed));
        // After `age` the deep entry is in the other slot, and a shallow one must not hide it.
        let is_outranked =
            !C::PREFERS_NEWER && Self::is_for(other, hash) && Self::depth_of(other) > entry.depth;
        let word = if is_outranked { other } else { Self::pack(hash, entry) };
        let is_same_position = Self::is_for(held, hash);
        if Self::depth_of(word) >= Self::depth_of(held) || (C::PREFERS_NEWER && is_same_position) {
            deepest.store(word, Relaxed);
        } else if !is_same_position {
            newest.store(word, Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline]
    fn is_for(word: u64, hash: u64) -> bool {
        (word ^ hash) >> Self::ENTRY_BITS == 0
    }

    #[inline]
    fn depth_of(word: u64) -> u8 {
        (word >> DEPTH_SHIFT & ((1 << C::DEPTH_BITS) - 1)) as u8
    }

    #[inline]
    fn pack(hash: u64, entry: Entry) -> u64 {
        u64::from(entry.score as u16)
            | (entry.bound as u64) << BOUND_SHIFT
            | u64::from(entry.depth) << DEPTH_SHIFT
            | u64::from(entry.move_key) << Self::MOVE_SHIFT
            | hash >> Self::ENTRY_BITS << Self::ENTRY_BITS
    }

    /// Nothing for an empty slot, which has no bound.
    #[inline]
    fn unpack(word: u64) -> Option<Entry> {
        let bound = match word >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let move_key = (word >> Self::MOVE_SHIFT & ((1 << C::MOVE_BITS) - 1)) as u16;
        Some(Entry { score: (word as i16).into(), bound, depth: Self::depth_of(word), move_key })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    struct Config<const PREFERS_NEWER: bool>;

    impl<const NEWER: bool> TableConfig for Config<NEWER> {
        const DEPTH_BITS: u32 = 8;
        const MOVE_BITS: u32 = 9;
        const PREFERS_NEWER: bool = NEWER;
        const NODES_PER_BUCKET: u64 = 1;
        const NODES_PER_MILLISECOND: u64 = 1;

        fn nodes_at_depth(_: u32) -> u64 {
            1
        }
    }

    fn depths_after<C: TableConfig>(stores: &[(u64, u8)]) -> [Option<u8>; 3] {
        // Hashes that differ only in their high bits share a bucket.
        let (table, hash) = (TranspositionTable::<C>::for_nodes(0), |position| position << 60);
        for &(position, depth) in stores {
            table
                .store(hash(position), Entry { score: 0, bound: Bound::Exact, depth, move_key: 0 });
        }
        [0, 1, 2].map(|position| Some(table.probe(hash(position))?.depth))
    }

    #[test]
    fn the_largest_fields_come_back_as_they_were_stored() {
        let table = TranspositionTable::<Config<true>>::for_nodes(0);
        for (score, bound) in [(-WIN, Bound::Upper), (WIN, Bound::Lower), (-1, Bound::Exact)] {
            let entry = Entry { score, bound, depth: 255, move_key: 511 };
            table.store(7, entry);
            assert_eq!(table.probe(7), Some(entry));
        }
    }

    #[test]
    fn an_aged_table_has_its_deepest_entries_until_newer_ones_need_the_room() {
        let entry = |depth| Entry { score: 0, bound: Bound::Exact, depth, move_key: 0 };
        let mut table = TranspositionTable::<Config<false>>::for_nodes(0);
        table.store(1 << 60, entry(9));
        table.age();
        table.age();
        table.store(2 << 60, entry(2));
        assert_eq!(table.probe(1 << 60), Some(entry(9)));
        table.store(3 << 60, entry(1));
        assert_eq!(
            [1, 2, 3].map(|at| table.probe(at << 60)),
            [None, Some(entry(2)), Some(entry(1))]
        );
    }

    #[test]
    fn a_shallow_entry_does_not_hide_an_aged_deep_one() {
        let entry = |depth| Entry { score: 0, bound: Bound::Exact, depth, move_key: 0 };
        let mut table = TranspositionTable::<Config<false>>::for_nodes(0);
        table.store(1 << 60, entry(9));
        table.age();
        table.store(1 << 60, entry(1));
        assert_eq!(table.probe(1 << 60), Some(entry(9)));
    }

    #[test]
    fn a_bucket_keeps_its_deepest_entry_and_its_newest() {
        assert_eq!(depths_after::<Config<true>>(&[]), [None; 3]);
        let crowded = depths_after::<Config<true>>(&[(0, 9), (1, 5), (2, 1)]);
        assert_eq!(crowded, [Some(9), None, Some(1)]);
        assert_eq!(depths_after::<Config<true>>(&[(0, 9), (0, 5)])[0], Some(5));
        assert_eq!(depths_after::<Config<false>>(&[(0, 9), (0, 5)])[0], Some(9));
    }
}
