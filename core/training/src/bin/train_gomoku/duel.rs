//! A quick match between two sets of weights or two tunings, from balanced openings.

use crate::games::{chance, empty_board, nodes, open};
use hopstone_engine::gomoku::training::{Network, Position, Spot, TrainingEngine, Tuning};
use hopstone_engine::levels::Budget;
use hopstone_engine::score;
use hopstone_engine::search::TranspositionTable;
use rand::prelude::*;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// An opening is balanced if a search of this many nodes scores it within the margin.
const JUDGING_NODES: u64 = 4_000;
const MARGIN: i32 = 90;
/// A game this long counts as drawn.
const MOST_PLIES: usize = 140;

pub fn balanced_opening(position: &mut Position, seed: u64) -> Vec<Spot> {
    let judge = TrainingEngine { network: Network::embedded(), tuning: Tuning::BEST };
    open(position, &mut StdRng::seed_from_u64(seed), |at| {
        let search = |at| {
            judge.search(at, &TranspositionTable::for_nodes(JUDGING_NODES), nodes(JUDGING_NODES))
        };
        judge.estimate(at).abs() < MARGIN && search(at).is_some_and(|it| it.score.abs() < MARGIN)
    })
}

/// Plays each opening from both sides, on every core, and prints the first player's score.
pub fn run(players: [TrainingEngine; 2], budget: Budget, openings: u64, seed: u64) {
    let (next, results) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|number| *number < openings) {
            let opening = balanced_opening(&mut empty_board(false), seed << 32 | number);
            let [first, second] = players;
            let as_black = play([first, second], &opening, budget);
            let as_white = 1.0 - play([second, first], &opening, budget);
            results.lock().into_iter().for_each(|mut all| all.push((as_black + as_white) / 2.0));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    let (results, count) = (results.into_inner().unwrap_or_default(), openings as f32);
    let mean = results.iter().sum::<f32>() / count;
    let spread = (results.iter().map(|points| (points - mean).powi(2)).sum::<f32>()).sqrt() / count;
    println!("{:.1}% ± {:.1} over {} games", 100.0 * mean, 196.0 * spread, 2 * openings);
}

/// Black's points. A proved result ends the game.
fn play(players: [TrainingEngine; 2], opening: &[Spot], budget: Budget) -> f32 {
    let mut position = empty_board(false);
    opening.iter().for_each(|spot| position.play(*spot));
    while position.plies() < MOST_PLIES {
        let (mover, table) = (position.mover(), TranspositionTable::for_budget(&budget));
        let Some(result) = players[mover].search(&mut position, &table, budget) else { break };
        if score::is_forced(result.score) {
            return chance(if mover == 0 { result.score } else { -result.score });
        }
        position.play(result.best);
    }
    0.5
}
