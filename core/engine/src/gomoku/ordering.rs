//! The order of moves: the network's ratings, and what earlier cut-offs suggest.

use super::network::RATING_UNIT;
use super::point_set::Spot;
use super::tuning::Tuning;
use crate::search::History;
use arrayvec::ArrayVec;
use hopstone_rules::gomoku::Point;

pub const MAX_PLY: usize = 100;
const HISTORY_LIMIT: i32 = 1024;
/// Leaves room in a word for the spot.
const RATING_LIMIT: i32 = 1 << 20;

pub type Moves = ArrayVec<Spot, { Point::COUNT }>;

/// Moves that are taken likeliest first. Most nodes end long before a sort would.
#[derive(Default)]
pub struct Queue {
    /// The rating above the spot.
    keys: ArrayVec<i32, { Point::COUNT }>,
    top: Option<i32>,
}

impl Queue {
    /// The next move, and the logarithm of how much likelier the first was.
    #[inline]
    pub fn take(&mut self) -> Option<(Spot, f32)> {
        let key = self.keys.iter().fold(i32::MIN, |best, key| best.max(*key));
        let place = self.keys.iter().position(|other| *other == key)?;
        self.keys.swap_remove(place);
        let rating = key >> Spot::COUNT.ilog2();
        let doubt = (*self.top.get_or_insert(rating) - rating) as f32 / RATING_UNIT;
        Some((Spot(key as u16 % Spot::COUNT as u16), doubt))
    }
}

pub struct Ordering {
    history: History<{ 2 * Spot::COUNT }, HISTORY_LIMIT>,
    /// For each ply, the last move that cut off.
    killers: [Option<Spot>; MAX_PLY],
    history_weight: i32,
    killer_weight: i32,
}

impl Ordering {
    pub fn new(tuning: &Tuning) -> Ordering {
        Ordering {
            history: History::new(),
            killers: [None; MAX_PLY],
            history_weight: (tuning.history * RATING_UNIT) as i32,
            killer_weight: (tuning.killer * RATING_UNIT) as i32,
        }
    }

    #[inline]
    pub fn fill(&self, queue: &mut Queue, ply: usize, moves: &[Spot], by: &[i32; Spot::COUNT]) {
        let killer = self.killers[ply];
        queue.keys.extend(moves.iter().map(|spot| {
            let rating = by[spot.index()].clamp(-RATING_LIMIT, RATING_LIMIT)
                + self.history.get(slot(ply, *spot)) * self.history_weight / HISTORY_LIMIT
                + i32::from(killer == Some(*spot)) * self.killer_weight;
            rating << Spot::COUNT.ilog2() | i32::from(spot.0)
        }));
    }

    /// Notes that a move cut off, after `failed` had been tried.
    pub fn reward(&mut self, ply: usize, depth: f32, best: Spot, failed: &[Spot]) {
        self.killers[ply] = Some(best);
        let change = ((depth + 1.0) * 24.0).min(HISTORY_LIMIT as f32 / 4.0) as i32;
        self.history.update(slot(ply, best), change);
        failed.iter().for_each(|spot| self.history.update(slot(ply, *spot), -change / 2));
    }
}

/// Each side has its own history.
#[inline]
fn slot(ply: usize, spot: Spot) -> usize {
    ply % 2 * Spot::COUNT + spot.index()
}
