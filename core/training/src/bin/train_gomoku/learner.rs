//! Fits the weights to the games' labels, by Adam with weight decay.

use crate::games::{Record, empty_board};
use crate::gradient::{Errors, Gradient};
use hopstone_engine::gomoku::training::weights::{self, SHAPE_STRIDE, WIDTH, Weights, head};
use hopstone_engine::gomoku::training::{MAX_VCF_DEPTH, Position, VCF_NODES, code_infos};
use hopstone_engine::vectors::with_vectors;
use pulp::Arch;
use rand::prelude::*;

const BATCH: usize = 256;
/// Positions of one game are much alike, so a batch takes only about this many of them.
const SAMPLES_PER_GAME: f64 = 6.0;
const MOMENTUM: f32 = 0.9;
const AVERAGING: f32 = 0.004;
const MEMORY: f32 = 0.998;
/// Keeps a row that is seldom seen from taking full steps on little evidence.
const LEAST_SPREAD: f32 = 0.02;

pub struct Learner {
    weights: Weights,
    /// A running mean of the weights, which plays better than the latest.
    pub averages: Weights,
    gradient: Gradient,
    slopes: Weights,
    means: Weights,
    squares: Weights,
    steps: i32,
    /// Empty, for freestyle and for Renju.
    boards: [Position; 2],
}

/// Shapes that are further along start with larger features.
pub fn random_weights(rng: &mut StdRng) -> Weights {
    let mut weights = Weights::zero();
    let mut fill = |row: usize, middle: f32, size: f32| {
        weights.0[row] = [(); WIDTH].map(|()| middle + rng.random_range(-size..=size));
    };
    for pair in 0..weights::SHAPE_PAIRS {
        let progress = (pair / SHAPE_STRIDE).max(pair % SHAPE_STRIDE) as f32;
        fill(weights::SHAPES + pair, 0.0, 0.05 + 0.01 * progress * progress);
    }
    for row in 0..head::ROWS {
        let middle = if row == head::BIAS { 0.3 } else { 0.0 };
        fill(weights::HEADS + row, middle, if row <= head::VALUE { 0.12 } else { 0.03 });
    }
    weights
}

impl Learner {
    pub fn new(weights: Weights) -> Learner {
        Learner {
            averages: weights.clone(),
            weights,
            gradient: Gradient::new(),
            slopes: Weights::zero(),
            means: Weights::zero(),
            squares: Weights::zero(),
            steps: 0,
            boards: [false, true].map(empty_board),
        }
    }

    /// Adds to the errors those on games that it has not learned from.
    pub fn validate(&mut self, games: &[Record], errors: &mut Errors, rng: &mut StdRng) {
        self.gradient.errors = *errors;
        self.gradient.begin(&self.averages);
        for game in games {
            self.sample(game, rng);
        }
        *errors = self.gradient.errors;
    }

    pub fn train_on(
        &mut self,
        games: &[Record],
        (steps, rate): (u32, f32),
        errors: &mut Errors,
        rng: &mut StdRng,
    ) {
        self.gradient.errors = *errors;
        with_vectors(
            Arch::new(),
            #[inline(always)]
            || {
                for _ in 0..steps {
                    self.gradient.begin(&self.weights);
                    let mut count = 0;
                    while let Some(game) = games.choose(rng).filter(|_| count < BATCH) {
                        count += self.sample(game, rng);
                    }
                    self.gradient.finish(&mut self.slopes);
                    self.step(rate);
                }
            },
        );
        *errors = self.gradient.errors;
    }

    /// Gives the number of positions taken.
    fn sample(&mut self, game: &Record, rng: &mut StdRng) -> usize {
        let position = &mut self.boards[usize::from(game.is_renju)];
        let (share, mut count) = ((SAMPLES_PER_GAME / game.turns.len() as f64).clamp(0.1, 0.2), 0);
        for turn in &game.turns {
            if let Some(chance) = turn.chance.filter(|_| rng.random_bool(share)) {
                // The search tries a VCF before it trusts the network's value.
                let mut tries = VCF_NODES;
                let is_found = chance == 1.0 && position.vcf(MAX_VCF_DEPTH, &mut tries).is_some();
                self.gradient.add(position, (!is_found).then_some(chance), turn.best);
                count += 1;
            }
            position.play(turn.played);
        }
        game.turns.iter().for_each(|_| position.undo());
        count
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warm_up = (self.steps as f32 / 100.0).min(1.0);
        let unbias = 1.0 / (1.0 - MEMORY.powi(self.steps));
        for (row, weights) in self.weights.0.iter_mut().enumerate() {
            // Rows that only correct a shared one move slowly, and fade unless they are needed.
            let renju = weights::HEADS + head::ROWS..weights::LINKS;
            let (pace, decay) = match row {
                _ if row < weights::SHAPES => (0.6, 0.1),
                _ if renju.contains(&row) => (0.3, 0.1),
                _ if row >= weights::LINKS => (2.0, 0.005),
                _ => (1.0, 0.01),
            };
            let rate = rate * warm_up * pace;
            let (means, squares) = (&mut self.means.0[row], &mut self.squares.0[row]);
            for (at, slope) in self.slopes.0[row].into_iter().enumerate() {
                // The tiny terms keep the numbers out of the range where arithmetic is slow.
                means[at] = MOMENTUM * means[at] + (1.0 - MOMENTUM) * slope + 1e-15;
                squares[at] = MEMORY * squares[at] + (1.0 - MEMORY) * slope * slope + 1e-15;
                let spread = (squares[at] * unbias).sqrt() + LEAST_SPREAD;
                weights[at] -= rate * (means[at] / spread + decay * weights[at]);
            }
            if code_infos().get(row).is_some_and(|info| info.shapes.is_none()) {
                weights.iter_mut().for_each(|weight| *weight = weight.min(0.0));
            }
            for (average, weight) in self.averages.0[row].iter_mut().zip(weights) {
                *average += AVERAGING * (*weight - *average);
            }
        }
    }
}
