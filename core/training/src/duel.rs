//! Short games between two settings of one engine: to compare them, and to tune the search by SPSA.
//!
//! Each opening is played from both seats.

use clap::Args;
use hopstone_engine::search::Parameters;
use rand::prelude::*;

/// The share of a step by which a pair of games that one side sweeps moves each parameter.
const RATE: f32 = 0.014;
const PAIRS_PER_REPORT: u64 = 500;

/// How one engine's short games are played.
pub trait Contest {
    type Network;
    type Tuning: Parameters;
    type Opening;

    fn opening(seed: u64) -> Self::Opening;

    /// The points of the first seat.
    fn play(players: [Player<Self>; 2], opening: &Self::Opening, nodes: u64) -> f32;
}

pub type Player<'a, C> = (&'a <C as Contest>::Network, <C as Contest>::Tuning);

#[derive(Args)]
pub struct Terms {
    /// NAME=VALUE for parameters of the search, with commas between
    #[arg(long, value_delimiter = ',', value_parser = parse_setting)]
    set: Vec<(String, f32)>,
    /// For each move
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Openings, each played from both seats
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_setting(text: &str) -> Result<(String, f32), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = value.parse().ok().filter(|value| (-3e4..=3e4).contains(value));
    Ok((name.to_owned(), value.ok_or("a value is a number from -30000 to 30000")?))
}

impl Terms {
    fn values<T: Parameters>(&self) -> Result<Vec<f32>, String> {
        let mut values = Vec::from_iter(T::ALL.iter().map(|parameter| parameter.value));
        for (name, value) in &self.set {
            let place = T::ALL.iter().position(|parameter| parameter.name == name);
            values[place.ok_or_else(|| format!("the search has no parameter `{name}`"))?] = *value;
        }
        Ok(values)
    }

    fn openings(&self) -> impl Iterator<Item = u64> {
        (0..self.pairs).map(|number| self.seed << 32 | number)
    }

    /// The first side's share of the points.
    fn play_pair<C: Contest>(&self, [first, second]: [Player<C>; 2], seed: u64) -> f32 {
        let opening = C::opening(seed);
        let points = |players| C::play(players, &opening, self.nodes);
        (points([first, second]) + 1.0 - points([second, first])) / 2.0
    }

    /// Prints the score of the first network, with the parameters that were set, against the second
    /// with the built-in ones.
    pub fn duel<C: Contest>(&self, [first, second]: [&C::Network; 2]) -> Result<(), String> {
        let set = C::Tuning::with_values(&self.values::<C::Tuning>()?);
        let sides = [(first, set), (second, C::Tuning::with_values(&[]))];
        let shares = Vec::from_iter(self.openings().map(|seed| self.play_pair::<C>(sides, seed)));
        let count = self.pairs as f32;
        let mean = shares.iter().sum::<f32>() / count;
        let error = shares.iter().map(|share| (share - mean).powi(2)).sum::<f32>().sqrt() / count;
        println!("{:.1}% ± {:.1} in {} games", 100.0 * mean, 196.0 * error, 2 * self.pairs);
        Ok(())
    }

    /// SPSA: in each pair of games every parameter is a step higher for one side and a step lower
    /// for the other, and then moves a little towards the winner's.
    pub fn tune<C: Contest>(&self, network: &C::Network) -> Result<(), String> {
        let (mut values, rng) =
            (self.values::<C::Tuning>()?, &mut StdRng::seed_from_u64(self.seed));
        let (mut leads, mut squares) = (vec![0.0; values.len()], 0.0);
        for (pairs, opening) in (1..).zip(self.openings()) {
            let signs = Vec::from_iter(
                C::Tuning::ALL.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }),
            );
            let moved = |values: &[f32], steps: f32| {
                let all = values.iter().zip(C::Tuning::ALL).zip(&signs);
                Vec::from_iter(all.map(|((value, it), sign)| value + steps * sign * it.step))
            };
            let sides =
                [1.0, -1.0].map(|steps| (network, C::Tuning::with_values(&moved(&values, steps))));
            let lead = 2.0 * self.play_pair::<C>(sides, opening) - 1.0;
            values = moved(&values, RATE * lead);
            leads.iter_mut().zip(&signs).for_each(|(sum, sign)| *sum += sign * lead);
            squares += lead * lead;
            if pairs % PAIRS_PER_REPORT == 0 || pairs == self.pairs {
                let percent = |lead: f32| 50.0 * lead / pairs as f32;
                let error = 1.96 * percent(squares.sqrt());
                println!("After {pairs} pairs, with the higher side's lead ± {error:.1}%:");
                for ((it, value), lead) in C::Tuning::ALL.iter().zip(&values).zip(&leads) {
                    println!("  {}={value:.2} {:+.1}%", it.name, percent(*lead));
                }
            }
        }
        Ok(())
    }
}
