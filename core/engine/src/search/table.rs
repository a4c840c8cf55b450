//! The hash table.

use crate::levels::Budget;
use crate::score::Score;
use crate::search::buckets::{Buckets, expected_nodes};

const NODES_PER_BUCKET: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 4_000;

const ENTRY_BITS: u32 = 41;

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
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.move_key) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 39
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

pub(super) struct Table(Buckets<ENTRY_BITS>);

impl Table {
    pub fn for_budget(budget: &Budget) -> Table {
        let of_depth = 8u64.saturating_pow(u32::from(budget.depth) + 1);
        Table(Buckets::about(
            expected_nodes(budget, NODES_PER_MILLISECOND, of_depth) / NODES_PER_BUCKET,
        ))
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0.get(hash).and_then(Entry::unpack)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        self.0.put(hash, entry.pack(), |held, is_same| {
            !is_same && Entry::unpack(held).is_some_and(|old| old.depth > entry.depth)
        });
    }
}
