//! Learns from the training games which way each number of the search's tuning should move.
//!
//! In each game every number is raised for one side and lowered for the other, at random.

use hopstone_engine::gomoku::training::Tuning;
use rand::prelude::*;

const CHANGE: f32 = 0.3;

pub struct Trial {
    tuning: Tuning,
    /// For each number: 1 if Black has it raised in this game, or else -1.
    signs: Vec<f32>,
    /// For each number, the points above a half that the raised side has made.
    leads: Vec<f32>,
    games: f32,
}

impl Trial {
    pub fn new(mut tuning: Tuning) -> Trial {
        let zeros = vec![0.0; tuning.fields().len()];
        Trial { tuning, signs: zeros.clone(), leads: zeros, games: 0.0 }
    }

    /// Black's and White's for the next game.
    pub fn draw(&mut self, rng: &mut StdRng) -> [Tuning; 2] {
        self.signs.fill_with(|| if rng.random() { 1.0 } else { -1.0 });
        [CHANGE, -CHANGE].map(|change| {
            let mut tuning = self.tuning;
            for ((_, number), sign) in tuning.fields().into_iter().zip(&self.signs) {
                *number *= 1.0 + change * sign;
            }
            tuning
        })
    }

    pub fn note(&mut self, blacks_points: f32) {
        self.games += 1.0;
        for (lead, sign) in self.leads.iter_mut().zip(&self.signs) {
            *lead += sign * (blacks_points - 0.5);
        }
    }

    pub fn print(mut self) {
        println!("The raised side's score, ± {:.1}:", 98.0 / self.games.sqrt());
        for ((name, number), lead) in self.tuning.fields().into_iter().zip(self.leads) {
            println!("  {name} = {number}: {:.1}%", 50.0 + 100.0 * lead / self.games);
        }
    }
}
