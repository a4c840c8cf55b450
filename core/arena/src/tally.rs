//! Adding up a match's games, in whatever order they end.

use crate::referee::{End, Played};
use crate::{Elo, Evidence, Report, Sprt, TimeUse};
use hopstone_rules::Ending;
use std::collections::{BTreeMap, HashMap};

const MAX_CAUSES: usize = 10;

#[derive(Default)]
pub(crate) struct Tally {
    seats: u32,
    /// Losses, draws and wins.
    results: [u32; 3],
    /// Two for each opponent beaten, and one for each tie.
    points: u32,
    plies: usize,
    endings: Vec<(Ending, u32)>,
    forfeits: [u32; 2],
    forfeit_causes: Vec<String>,
    time: [TimeUse; 2],
    /// The games and the points of each opening that is not yet played from every seat.
    open: HashMap<u32, (u32, u32)>,
    /// How many of the other openings gave each sum of points.
    closed: BTreeMap<u32, u32>,
    sprt: Option<Evidence>,
}

impl Tally {
    pub fn new(seats: usize, sprt: Option<Sprt>) -> Tally {
        Tally { seats: seats as u32, sprt: sprt.map(Evidence::new), ..Tally::default() }
    }

    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|evidence| evidence.verdict.is_some())
    }

    pub fn add(&mut self, game: Played) {
        let own = game.places[(game.number % self.seats) as usize];
        let beaten = game.places.iter().filter(|place| **place > own).count() as u32;
        let tied = game.places.iter().filter(|place| **place == own).count() as u32 - 1;
        let is_first = beaten + tied == self.seats - 1;
        self.results[usize::from(is_first) + usize::from(is_first && tied == 0)] += 1;
        self.points += 2 * beaten + tied;
        self.plies += game.moves.len();
        self.time.iter_mut().zip(game.time).for_each(|(total, used)| *total += used);
        self.note_end(game.number, game.end);

        let opening = game.number / self.seats;
        let (games, points) = self.open.remove(&opening).unwrap_or_default();
        let (games, points) = (games + 1, points + 2 * beaten + tied);
        if games < self.seats {
            self.open.insert(opening, (games, points));
        } else {
            *self.closed.entry(points).or_default() += 1;
            let samples = self.samples();
            self.sprt.iter_mut().for_each(|evidence| evidence.weigh(&samples));
        }
    }

    fn note_end(&mut self, number: u32, end: End) {
        match end {
            End::Rules(reason) => match self.endings.iter_mut().find(|(it, _)| *it == reason) {
                Some((_, count)) => *count += 1,
                None => self.endings.push((reason, 1)),
            },
            End::Forfeit { by_first, cause } => {
                self.forfeits[usize::from(!by_first)] += 1;
                let who = if by_first { "first" } else { "second" };
                self.forfeit_causes
                    .push(format!("the {who} player forfeits game {number}: {cause}"));
                self.forfeit_causes.truncate(MAX_CAUSES);
            }
        }
    }

    fn points_for_a_win(&self) -> f64 {
        f64::from(2 * (self.seats - 1))
    }

    /// The finished openings' mean scores, each with how often it occurred.
    fn samples(&self) -> Vec<(f64, u32)> {
        let most = self.points_for_a_win() * f64::from(self.seats);
        self.closed.iter().map(|(points, count)| (f64::from(*points) / most, *count)).collect()
    }

    /// Of the mean over the openings. It counts one more that was won or lost outright, or else a
    /// row of draws would look like certainty.
    fn variance(&self, score: f64) -> f64 {
        let samples = self.samples();
        let [count, sum, squares] = [0, 1, 2].map(|power| {
            samples.iter().map(|(score, count)| score.powi(power) * f64::from(*count)).sum::<f64>()
        });
        let deviations = squares - sum * sum / count + score * (1.0 - score);
        if count > 1.0 { deviations / (count - 1.0) / count } else { 0.0 }
    }

    pub fn report(&self) -> Report {
        let [losses, draws, wins] = self.results;
        let games = losses + draws + wins;
        let score = f64::from(self.points) / self.points_for_a_win() / f64::from(games.max(1));
        Report {
            games,
            wins,
            draws,
            losses,
            score,
            elo: Elo::estimate(score, self.variance(score), games),
            sprt: self.sprt,
            mean_plies: self.plies as f64 / f64::from(games.max(1)),
            endings: self.endings.clone(),
            forfeits: self.forfeits,
            forfeit_causes: self.forfeit_causes.clone(),
            time: self.time,
        }
    }
}
