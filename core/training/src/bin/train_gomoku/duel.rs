//! A quick match between two sets of weights or two tunings, from balanced openings.

use crate::games::{chance, empty_board, nodes, open};
use hopstone_engine::gomoku::training::{Network, Position, Spot, TrainingEngine, Tuning};
use hopstone_engine::score;
use hopstone_engine::search::TranspositionTable;
use hopstone_training::duel::{Contest, Player};
use rand::prelude::*;

/// An opening is balanced if a search of this many nodes scores it within the margin.
const JUDGING_NODES: u64 = 4_000;
const MARGIN: i32 = 90;
/// A game this long counts as drawn.
const MOST_PLIES: usize = 100;

fn balanced_opening(position: &mut Position, seed: u64) -> Vec<Spot> {
    let judge = TrainingEngine { network: Network::embedded(), tuning: Tuning::BEST };
    open(position, &mut StdRng::seed_from_u64(seed), |at| {
        let search = |at| {
            judge.search(at, &TranspositionTable::for_nodes(JUDGING_NODES), nodes(JUDGING_NODES))
        };
        judge.estimate(at).abs() < MARGIN && search(at).is_some_and(|it| it.score.abs() < MARGIN)
    })
}

pub struct Gomoku;

impl Contest for Gomoku {
    type Network = Network;
    type Tuning = Tuning;
    type Opening = Vec<Spot>;

    fn opening(seed: u64) -> Vec<Spot> {
        balanced_opening(&mut empty_board(false), seed)
    }

    fn play(players: [Player<Self>; 2], opening: &Vec<Spot>, nodes: u64) -> f32 {
        play(players.map(|(network, tuning)| TrainingEngine { network, tuning }), opening, nodes)
    }
}

/// Black's points. A proved result ends the game.
fn play(players: [TrainingEngine; 2], opening: &[Spot], node_count: u64) -> f32 {
    let mut position = empty_board(false);
    let mut tables = [(); 2].map(|()| TranspositionTable::for_nodes(4 * node_count));
    opening.iter().for_each(|spot| position.play(*spot));
    while position.plies() < MOST_PLIES {
        let mover = position.mover();
        if position.terminal_score().is_none()
            && let Some(block) = position.point_to_block()
        {
            position.play(block);
            continue;
        }
        tables[mover].age();
        let Some(result) = players[mover].search(&mut position, &tables[mover], nodes(node_count))
        else {
            break;
        };
        if score::is_forced(result.score) {
            return chance(if mover == 0 { result.score } else { -result.score });
        }
        position.play(result.best);
    }
    0.5
}
