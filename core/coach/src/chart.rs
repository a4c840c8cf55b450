//! Who was ahead, position by position.

use crate::judge::{Comparison, Judge};
use crate::scale::{Scale, logistic};
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::{AnyGame, Seat};

/// The lead over the field, in steps, that is worth 73%.
const CLEAR_LEAD: f32 = 15.0;
/// The steps to the goal's tip of an army at home, and of one that has arrived.
const AT_HOME: f32 = 140.0;
const ARRIVED: f32 = 20.0;

/// Each seat's share of each position so far, from 0 to 1.
#[derive(Default)]
pub(crate) struct Chart {
    shares: Vec<Vec<f32>>,
    /// The positions on either side of a turning point, which smoothing must leave alone.
    pinned: Vec<usize>,
}

impl Chart {
    pub fn add(&mut self, game: &AnyGame, judge: &mut Judge) {
        self.shares.push(match game.downcast::<ChineseCheckers>() {
            Some(race) if game.seat_count() != 2 => by_distance(game, race),
            _ => {
                let worth = judge.worth(game, Seat::FIRST);
                duel(Seat::FIRST, judge.scale.share(worth))
            }
        });
    }

    /// Takes over what a closer look found about the move after position `before`.
    pub fn pin(&mut self, before: usize, seat: Seat, scale: Scale, found: &Comparison) {
        if self.shares[before].len() == 2 {
            self.shares[before] = duel(seat, scale.share(found.best));
            self.shares[before + 1] = duel(seat, scale.share(found.played));
            self.pinned.extend([before, before + 1]);
        }
    }

    /// A line for each seat, in percent. Whoever has just moved tends to look better or worse
    /// than they are, so each point is blended with its neighbours; but a roll's jump is real.
    pub fn into_lines(self, scale: Scale) -> Vec<Vec<u8>> {
        let point = |at: usize, seat: usize| {
            let share = |at: usize| self.shares[at][seat];
            let is_end = at == 0 || at + 1 == self.shares.len();
            if is_end || scale == Scale::Dice || self.pinned.contains(&at) {
                share(at)
            } else {
                (share(at - 1) + 2.0 * share(at) + share(at + 1)) / 4.0
            }
        };
        let percent = |share: f32| (100.0 * share).round() as u8;
        let line = |seat| (0..self.shares.len()).map(|at| percent(point(at, seat))).collect();
        (0..self.shares.first().map_or(0, Vec::len)).map(line).collect()
    }
}

fn duel(seat: Seat, share: f32) -> Vec<f32> {
    Seat::all(2).map(|it| if it == seat { share } else { 1.0 - share }).collect()
}

/// Alone, the part of the way that is done; among many, the lead over the field.
fn by_distance(game: &AnyGame, race: &ChineseCheckers) -> Vec<f32> {
    let seats = Seat::all(game.seat_count());
    let left = |seat| f32::from(race.distance(seat));
    let mean = seats.clone().map(left).sum::<f32>() / game.seat_count() as f32;
    let finishers = game.finishers();
    // Each finisher stays a step above all who come later.
    let ceiling = |place: usize| 1.0 - 0.04 * place as f32;
    let share = |seat| match finishers.iter().position(|finisher| *finisher == seat) {
        Some(place) => ceiling(place),
        None if game.seat_count() == 1 => (AT_HOME - left(seat)) / (AT_HOME - ARRIVED),
        None => logistic((mean - left(seat)) / CLEAR_LEAD).min(ceiling(finishers.len())),
    };
    seats.map(share).collect()
}
