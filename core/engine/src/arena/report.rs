use super::Elo;
use crate::score;
use hopstone_rules::{Ending, Outcome, Seat};
use serde::{Serialize, Serializer};
use std::collections::HashMap;
use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

/// A match from the first player's side.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub games: u32,
    /// First place, alone.
    pub wins: u32,
    /// First place, shared.
    pub draws: u32,
    pub losses: u32,
    /// The share of opponents beaten, a tie counting half.
    pub score: f64,
    pub elo: Elo,
    pub mean_plies: f64,
    /// How many games ended in each way.
    #[serde(serialize_with = "as_map")]
    pub endings: Vec<(Ending, u32)>,
    /// For the first player and the second.
    pub time: [TimeUse; 2],
}

fn as_map<S: Serializer>(endings: &[(Ending, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(endings.iter().copied())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { wins, draws, losses, elo, mean_plies, time: [first, second], .. } = self;
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%, ", self.score * 100.0)?;
        write!(f, "Elo {:+} ({:+} to {:+}); ", elo.difference, elo.low, elo.high)?;
        write!(f, "a move took {first} against {second}; {mean_plies:.0} plies a game")?;
        self.endings.iter().try_for_each(|(ending, count)| write!(f, ", {count} {ending:?}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct TimeUse {
    pub moves: u64,
    pub mean_ms: f64,
    pub slowest_ms: f64,
}

impl TimeUse {
    pub(super) fn of_move(time: Duration) -> TimeUse {
        let ms = time.as_secs_f64() * 1000.0;
        TimeUse { moves: 1, mean_ms: ms, slowest_ms: ms }
    }
}

impl AddAssign for TimeUse {
    fn add_assign(&mut self, other: TimeUse) {
        self.moves += other.moves;
        let weight = other.moves as f64 / self.moves.max(1) as f64;
        self.mean_ms += (other.mean_ms - self.mean_ms) * weight;
        self.slowest_ms = self.slowest_ms.max(other.slowest_ms);
    }
}

impl fmt::Display for TimeUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} ms (at most {:.1})", self.mean_ms, self.slowest_ms)
    }
}

/// One finished game.
pub(super) struct Played {
    pub opening: u32,
    /// The first player's.
    pub seat: Seat,
    pub outcome: Outcome,
    pub plies: usize,
    pub time: [TimeUse; 2],
}

impl Played {
    fn score(&self) -> f64 {
        let places = &self.outcome.places;
        let own = places[self.seat.index()];
        let beaten = places.iter().filter(|place| **place > own).count();
        let tied = places.iter().filter(|place| **place == own).count() - 1;
        (beaten as f64 + tied as f64 / 2.0) / (places.len() - 1) as f64
    }
}

#[derive(Default)]
pub(super) struct Tally {
    seats: usize,
    /// Losses, draws and wins.
    results: [u32; 3],
    points: f64,
    plies: usize,
    endings: Vec<(Ending, u32)>,
    time: [TimeUse; 2],
    /// The scores of openings that are not yet played from every seat.
    open: HashMap<u32, Vec<f64>>,
    /// Over the other openings' mean scores: their count, their sum, and the sum of their squares.
    moments: [f64; 3],
}

impl Tally {
    pub fn new(seats: usize) -> Tally {
        Tally { seats, ..Tally::default() }
    }

    pub fn add(&mut self, game: Played) {
        self.results[(score::of_outcome(&game.outcome, game.seat).signum() + 1) as usize] += 1;
        self.points += game.score();
        self.plies += game.plies;
        match self.endings.iter_mut().find(|(ending, _)| *ending == game.outcome.reason) {
            Some((_, count)) => *count += 1,
            None => self.endings.push((game.outcome.reason, 1)),
        }
        self.time.iter_mut().zip(game.time).for_each(|(total, used)| *total += used);

        let scores = self.open.entry(game.opening).or_default();
        scores.push(game.score());
        if scores.len() == self.seats {
            let mean = scores.iter().sum::<f64>() / self.seats as f64;
            (0..).zip(&mut self.moments).for_each(|(power, sum)| *sum += mean.powi(power));
            self.open.remove(&game.opening);
        }
    }

    pub fn report(&self) -> Report {
        let [losses, draws, wins] = self.results;
        let games = losses + draws + wins;
        let score = self.points / f64::from(games.max(1));
        let [count, sum, squares] = self.moments;
        let variance =
            if count > 1.0 { (squares - sum * sum / count) / (count - 1.0) / count } else { 0.0 };
        Report {
            games,
            wins,
            draws,
            losses,
            score,
            elo: Elo::estimate(score, variance, games),
            mean_plies: self.plies as f64 / f64::from(games.max(1)),
            endings: self.endings.clone(),
            time: self.time,
        }
    }
}
