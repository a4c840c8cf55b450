//! Learns the weights of the two number games from games between slightly different sets (SPSA).
//!
//! `scripts/train number-chess`. The result depends on the flags alone.

use clap::{Parser, ValueEnum};
use hopstone_engine::score::{self, Score};
use hopstone_engine::tuning::Tunable;
use hopstone_rules::Seat;
use hopstone_rules::dice_number_chess::DiceNumberChess;
use hopstone_rules::number_chess::NumberChess;
use rand::prelude::*;
use std::error::Error;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src");
const RANDOM_OPENING_PLIES: usize = 4;
/// Each weight is tried this share of its first guess higher and lower.
const SPREAD: f64 = 0.25;
/// A won pair of games moves it by this much of that, at first, over the root of all the pairs.
const RATE: f64 = 2.5;
const REPORTS: u32 = 10;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    NumberChess,
    DiceNumberChess,
}

#[derive(Parser)]
struct Args {
    game: Game,
    /// Pairs of games [default: 2,500, or 60,000 with dice]
    #[arg(long)]
    pairs: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: the embedded file]
    #[arg(long)]
    out: Option<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let rng = &mut StdRng::seed_from_u64(args.seed);
    let (folder, weights) = match args.game {
        Game::NumberChess => {
            let guesses = [120, 4, 200, 200, 410, 420, 430, 440, 450, 460, 470, 480, 490];
            ("number_chess", learn::<NumberChess>(&guesses, args.pairs.unwrap_or(2_500), rng))
        }
        Game::DiceNumberChess => {
            let (guesses, pairs) =
                ([100, 32, 110, 330, 16, 50, 20, 1500], args.pairs.unwrap_or(60_000));
            ("dice_number_chess", learn::<DiceNumberChess>(&guesses, pairs, rng))
        }
    };
    let out = args.out.unwrap_or_else(|| Path::new(SOURCE).join(folder).join("weights.in"));
    std::fs::write(&out, format!("{weights:?}\n"))
        .map_err(|why| format!("{}: {why}", out.display()).into())
}

fn learn<G: Tunable>(guesses: &[Score], pairs: u32, rng: &mut StdRng) -> Vec<Score> {
    let mut weights: Vec<_> = guesses.iter().map(|guess| f64::from(*guess)).collect();
    let whole = |weight: f64| weight.round() as Score;
    for pair in 0..pairs {
        let step = |guess: &Score| f64::from(*guess) * if rng.random() { SPREAD } else { -SPREAD };
        let steps: Vec<_> = guesses.iter().map(step).collect();
        let [plus, minus] = [1.0, -1.0].map(|sign| -> Vec<_> {
            weights.iter().zip(&steps).map(|(weight, step)| whole(weight + sign * step)).collect()
        });
        let seed = rng.random();
        let lead = play::<G>([&plus, &minus], seed) - play::<G>([&minus, &plus], seed);
        let rate = RATE * f64::from(pairs - pair) / f64::from(pairs).powf(1.5);
        for (weight, step) in weights.iter_mut().zip(steps) {
            *weight = (*weight + rate * step * f64::from(lead) / 2.0).max(0.0);
        }
        if (pair + 1).is_multiple_of(pairs.div_ceil(REPORTS)) {
            eprintln!("{} pairs: {weights:.0?}", pair + 1);
        }
    }
    weights.into_iter().map(whole).collect()
}

/// 1 if the first seat wins, and -1 if it loses. The seed fixes the opening and the rolls.
fn play<G: Tunable>(weights: [&[Score]; 2], seed: u64) -> Score {
    let (rng, mut game, mut moves) = (&mut StdRng::seed_from_u64(seed), G::default(), Vec::new());
    for ply in 0.. {
        if let Some(outcome) = game.outcome() {
            return score::of_outcome(&outcome, Seat::FIRST).signum();
        }
        let mv = if game.is_chance() || ply < RANDOM_OPENING_PLIES {
            moves.clear();
            game.generate(&mut moves);
            moves.choose(rng).copied()
        } else {
            game.quick_move(weights[game.to_move().index()], seed)
        };
        let Some(mv) = mv else { break };
        game.play_unchecked(mv);
    }
    score::DRAW
}
