//! English and international draughts: one search, with a network and endgame tables for each.

mod endings;
mod english;
mod evaluation;
mod international;
mod search;
#[doc(hidden)]
pub mod training;

use crate::Engine;
use crate::levels::Levels;
use crate::score::Score;
use crate::search::{Job, Thought};
use endings::Endings;
use evaluation::{Army, Network};
use hopstone_rules::draughts::{Draughts, Move, Position, Variant};

const MAN: Score = 100;

/// What the engine knows about one variant.
pub trait Strategy: Variant {
    const LEVELS: Levels;

    fn network() -> &'static Network;

    fn endings() -> &'static Endings<Self>;

    /// The rough score that the network corrects. It is what guides play in a game long decided,
    /// where results teach the network nothing.
    fn prior(own: &Army<Self>, enemy: &Army<Self>) -> Score;
}

impl<V: Strategy> Engine for Draughts<V> {
    const LEVELS: Levels = V::LEVELS;

    fn think(&self, job: &Job) -> Option<Thought<Move>> {
        search::think(self, job)
    }

    fn gain(&self, mv: Move) -> i32 {
        material_gain(self.position(), mv)
    }
}

/// In men, with a king counted as two.
fn material_gain<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
    let crowning = i32::from(position.crowns(mv));
    if mv.is_capture() {
        crowning + count(mv.captures) + count(mv.captures & position.kings())
    } else {
        crowning
    }
}

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// Quicker than keeping the rules' own hash up to date.
#[inline]
fn hash_of<V: Variant>(position: &Position<V>) -> u64 {
    let fold = |first: u64, second: u64| {
        let product = u128::from(first) * u128::from(second);
        product as u64 ^ (product >> 64) as u64
    };
    let armies =
        fold(position.own() ^ 0x9e37_79b9_7f4a_7c15, position.enemy() ^ 0xbf58_476d_1ce4_e5b9);
    let rest = fold(position.kings() | (position.turn() as u64) << 63, 0x94d0_49bb_1331_11eb);
    fold(armies ^ rest, 0xd6e8_feb8_6659_fd93)
}
