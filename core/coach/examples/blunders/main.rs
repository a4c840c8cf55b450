//! Measures the review: how often it marks a planted blunder, and how long it takes.
//!
//! `cargo run --release -p hopstone-coach --example blunders` fails if either falls short.

mod planted;

use clap::{Parser, ValueEnum};
use hopstone_coach::{Line, review};
use hopstone_engine::Cancel;
use hopstone_rules::GameSpec;
use planted::{Outcome, Tally, WITHOUT_DICE, play_on};
use rand::prelude::*;
use std::thread;
use std::time::{Duration, Instant};

const LEAST_FOUND: f64 = 0.9;
/// The other moves are a middling level's, so some are mistakes too.
const MOST_OTHERS_MARKED: f64 = 0.2;
const LONGEST_REVIEW: Duration = Duration::from_secs(15);

/// Sixty moves for each of two sides.
const TIMED_MOVES: usize = 120;
/// Careless players, whose many mistakes make the most work.
const TIMED_LEVEL: u8 = 2;
const ALSO_TIMED: [&str; 2] = ["dice-number-chess", "chinese-checkers:players=6"];

#[derive(Parser)]
struct Args {
    /// The games to measure [default: all]
    only: Vec<GameSpec>,
    /// Take one of the two measurements
    #[arg(long)]
    part: Option<Part>,
    /// How many blunders to plant in each game
    #[arg(long, default_value_t = 50)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Marks,
    Time,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    let chosen = |usual: &[&str]| match &args.only[..] {
        [] => usual.iter().map(|name| name.parse()).collect(),
        only => Ok(only.to_vec()),
    };
    let mut passes = true;
    if args.part != Some(Part::Time) {
        for game in chosen(&WITHOUT_DICE)? {
            passes &= count_marks(&game, &args)?;
        }
    }
    if args.part != Some(Part::Marks) {
        for game in chosen(&[&WITHOUT_DICE[..], &ALSO_TIMED].concat())? {
            passes &= time_review(&game, args.seed)?;
        }
    }
    if passes { Ok(()) } else { Err("the review falls short".into()) }
}

fn count_marks(game: &GameSpec, args: &Args) -> Outcome<bool> {
    let threads = thread::available_parallelism()?.get();
    let share = |first: usize| -> Outcome<Tally> {
        let mut tally = Tally::default();
        for index in (0..args.games).skip(first).step_by(threads) {
            tally.add_game(game, args.seed.wrapping_add(index))?;
        }
        Ok(tally)
    };
    let tallies: Vec<Tally> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|first| scope.spawn(move || share(first))));
        let results = workers.into_iter().map(|it| it.join().map_err(|_| "a worker panicked")?);
        results.collect::<Outcome<_>>()
    })?;
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (found, games) = (sum(|it| it.found), sum(|it| it.games));
    let (marked, others) = (sum(|it| it.others_marked), sum(|it| it.other_moves));
    let rate = marked as f64 / others as f64;
    println!(
        "{game}: {found} of {games} blunders marked, and {marked} of {others} other moves ({:.1}%)",
        100.0 * rate
    );
    Ok(found as f64 >= LEAST_FOUND * games as f64 && rate <= MOST_OTHERS_MARKED)
}

fn time_review(game: &GameSpec, seed: u64) -> Outcome<bool> {
    let (line, moves) = long_game(game, &mut StdRng::seed_from_u64(seed))?;
    let started = Instant::now();
    let marked = review(&line, &Cancel::new(), drop)?.ok_or("cancelled")?.turning_points.len();
    let taken = started.elapsed();
    println!("{game}: {moves} moves reviewed in {taken:.1?}, {marked} of them marked");
    Ok(taken <= LONGEST_REVIEW)
}

/// The first game that lasts long enough, and its moves, not counting rolls.
fn long_game(game: &GameSpec, rng: &mut StdRng) -> Outcome<(Line, usize)> {
    for _ in 0..100_000 {
        let mut line = Line { game: game.clone(), start: None, moves: Vec::new() };
        let plies = if line.until(0)?.1.is_chance() { 2 * TIMED_MOVES } else { TIMED_MOVES };
        play_on(&mut line, TIMED_LEVEL, plies, rng)?;
        if line.moves.len() == plies {
            return Ok((line, TIMED_MOVES));
        }
    }
    Err(format!("no game of {game} lasted {TIMED_MOVES} moves").into())
}
