//! Whole games between unequal levels: what the review names as the cause of each defeat.

use crate::planted::Outcome;
use hopstone_coach::{DefeatCause, Line, review};
use hopstone_engine::{Cancel, Limits, choose};
use hopstone_rules::{GameSpec, Level};
use rand::prelude::*;
use std::time::{Duration, Instant};

/// Each seat gets one of these at random.
const LEVELS: std::ops::RangeInclusive<u8> = 1..=5;

#[derive(Debug, Default)]
pub struct Losses {
    pub games: usize,
    pub plies: usize,
    pub marks: usize,
    pub defeats: usize,
    /// The defeats put down to one move, to one roll, to the costliest of several, and to no move.
    pub causes: [usize; 4],
    pub longest_review: Duration,
}

impl Losses {
    pub fn add_game(&mut self, game: &GameSpec, seed: u64) -> Outcome<()> {
        let line = whole_game(game, &mut StdRng::seed_from_u64(seed))?;
        let started = Instant::now();
        let found = review(&line, None, &Cancel::new(), drop)?.ok_or("cancelled")?;
        self.longest_review = self.longest_review.max(started.elapsed());
        self.games += 1;
        self.plies += line.moves.len();
        self.marks += found.turning_points.len();
        let outcome = line.until(usize::MAX)?.1.outcome().ok_or("unfinished")?;
        self.defeats += outcome.places.iter().filter(|place| **place > 1).count();
        for defeat in found.defeats {
            self.causes[match defeat.cause {
                DefeatCause::Move => 0,
                DefeatCause::Roll { .. } => 1,
                DefeatCause::Drift => 2,
                _ => 3,
            }] += 1;
        }
        Ok(())
    }
}

pub fn whole_game(spec: &GameSpec, rng: &mut StdRng) -> Outcome<Line> {
    let mut line = Line { game: spec.clone(), start: None, moves: Vec::new() };
    let (_, mut game) = line.until(0)?;
    let mut players = Vec::new();
    for _ in 0..game.seat_count() {
        players.push(Limits::new(Level::try_from(rng.random_range(LEVELS))?, rng.random()));
    }
    while game.outcome().is_none() {
        let choice = choose(&game, &players[game.to_move().index()], &Cancel::new());
        let text = choice.map(|it| it.text).or_else(|| game.legal_moves().choose(rng).cloned());
        line.moves.push(game.play(&text.ok_or("no move")?)?);
    }
    Ok(line)
}
