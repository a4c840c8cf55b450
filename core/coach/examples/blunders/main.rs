//! Measures the review: how often it marks a planted blunder, what it makes of whole games, and how
//! long it takes.
//!
//! `cargo run --release -p hopstone-coach --example blunders` fails if any of these falls short.

mod losses;
mod planted;

use clap::{Parser, ValueEnum};
use hopstone_rules::GameSpec;
use losses::Losses;
use planted::{Outcome, Tally, WITHOUT_DICE};
use std::time::Duration;

/// Of the blunders in games that were still open.
const LEAST_FOUND: f64 = 0.9;
/// The other moves are a middling level's, so some are mistakes too.
const MOST_OTHERS_MARKED: f64 = 0.2;
const LONGEST_REVIEW: Duration = Duration::from_secs(15);

const CROWDS: [&str; 2] = ["chinese-checkers:players=3", "chinese-checkers:players=6"];
/// These take turns to play the games with a blunder. The scales were set on level 5.
const LEVELS: [u8; 2] = [3, 4];

#[derive(Parser)]
struct Args {
    /// The games to measure [default: all]
    only: Vec<GameSpec>,
    /// Take one of the two measurements
    #[arg(long)]
    part: Option<Part>,
    /// How many blunders to plant in each game. A quarter as many games are played to the end
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// The seed of the first game. The scales were set on seeds below 1,000
    #[arg(long, default_value_t = 5_000)]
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
        [] => usual.iter().chain(&CROWDS).map(|name| name.parse()).collect(),
        only => Ok(only.to_vec()),
    };
    let mut passes = true;
    if args.part != Some(Part::Time) {
        for game in chosen(&WITHOUT_DICE)? {
            passes &= count_marks(&game, &args)?;
        }
    }
    if args.part != Some(Part::Marks) {
        for game in chosen(&[&WITHOUT_DICE[..], &["dice-number-chess"]].concat())? {
            passes &= review_whole_games(&game, &args)?;
        }
    }
    if passes { Ok(()) } else { Err("the review falls short".into()) }
}

fn count_marks(game: &GameSpec, args: &Args) -> Outcome<bool> {
    let mut tally = Tally::default();
    for (index, level) in (0..args.games).zip(LEVELS.into_iter().cycle()) {
        tally.add_game(game, level, args.seed.wrapping_add(index))?;
    }
    let Tally { games, found, open_games, found_in_open, other_moves, others_marked } = tally;
    let rate = others_marked as f64 / other_moves as f64;
    println!(
        "{game}: {found} of {games} blunders marked, {found_in_open} of {open_games} in open games, \
         and {others_marked} of {other_moves} other moves ({:.1}%)",
        100.0 * rate
    );
    Ok(found_in_open as f64 >= LEAST_FOUND * open_games as f64 && rate <= MOST_OTHERS_MARKED)
}

fn review_whole_games(game: &GameSpec, args: &Args) -> Outcome<bool> {
    let mut losses = Losses::default();
    for index in 0..args.games.div_ceil(4) {
        losses.add_game(game, args.seed.wrapping_add(index))?;
    }
    let Losses { games, plies, marks, defeats, causes, longest_review } = losses;
    let [moves, rolls, drifts, others] = causes;
    println!(
        "{game}: {games} games, {plies} plies, {marks} marks; of {defeats} defeats, {moves} by a \
         move, {rolls} by a roll, {drifts} by several moves, {others} by none; at most \
         {longest_review:.1?}"
    );
    Ok(causes.iter().sum::<usize>() == defeats && longest_review <= LONGEST_REVIEW)
}
