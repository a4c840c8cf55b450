//! The hash table.

use super::point_set::Spot;
use crate::levels::Budget;
use crate::score::Score;
use crate::search::buckets::{Buckets, expected_nodes};

const NODES_PER_BUCKET: u64 = 4;
const NODES_PER_MILLISECOND: u64 = 2_500;

const ENTRY_BITS: u32 = 35;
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
    fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.draft) << 16
            | self.best.map_or(NO_SPOT, |spot| spot.index() as u64) << 24
            | u64::from(self.is_floor) << 33
            | u64::from(self.is_ceiling) << 34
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

pub struct Table(Buckets<ENTRY_BITS>);

impl Table {
    pub fn for_budget(budget: &Budget, threads: usize) -> Table {
        let of_depth = 3u64.saturating_pow(u32::from(budget.depth) + 5);
        let nodes = expected_nodes(budget, NODES_PER_MILLISECOND, of_depth);
        Table::for_nodes(nodes.saturating_mul(threads as u64))
    }

    pub fn for_nodes(nodes: u64) -> Table {
        Table(Buckets::about(nodes / NODES_PER_BUCKET))
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0.get(hash).map(Entry::unpack)
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        self.0.put(hash, entry.pack(), |held, is_same| {
            !is_same && Entry::unpack(held).draft > entry.draft
        });
    }
}
