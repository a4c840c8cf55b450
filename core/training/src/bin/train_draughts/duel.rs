//! Short games between two networks, or two tunings of the search.

use crate::games::random_move;
use hopstone_engine::draughts::EngineVariant;
use hopstone_engine::draughts::training::network::Network;
use hopstone_engine::draughts::training::{RootSearch, Tuning, job};
use hopstone_engine::score::Score;
use hopstone_engine::search::{RootFilter, TranspositionTable};
use hopstone_rules::Game;
use hopstone_rules::draughts::Draughts;
use hopstone_training::duel::{Contest, Player};
use rand::prelude::*;
use std::marker::PhantomData;
use std::ops::Range;

/// An opening's lead. Level openings are mostly drawn, and say little of the players.
const LEAD: Range<Score> = 20..65;
const JUDGING_NODES: u64 = 3_000;
/// A game ends when both sides agree for so many moves in a row that it is decided, or dead level.
const AGREEING: [i32; 2] = [4, 14];
const DECIDED: Score = 220;
const LEVEL: Score = 4;
const IDLE_PLIES: u16 = 30;

pub struct Games<V>(PhantomData<V>);

impl<V: EngineVariant> Contest for Games<V> {
    type Network = Network;
    type Tuning = Tuning;
    type Opening = Draughts<V>;

    fn opening(seed: u64) -> Draughts<V> {
        opening(&mut StdRng::seed_from_u64(seed))
    }

    fn play(players: [Player<Self>; 2], opening: &Draughts<V>, nodes: u64) -> f32 {
        play(players, opening.clone(), nodes)
    }
}

fn opening<V: EngineVariant>(rng: &mut StdRng) -> Draughts<V> {
    let (job, mut moves) = (job(JUDGING_NODES), Vec::new());
    let table = TranspositionTable::for_budget(&job.budget);
    let mut judge = RootSearch::new(V::network(), None, &table, Tuning::BEST);
    loop {
        let mut game = Draughts::<V>::default();
        for _ in 0..rng.random_range(4..3 * V::SIZE as usize - 12) {
            moves.clear();
            game.generate(&mut moves);
            if !moves.is_empty() {
                game.play_unchecked(random_move(game.position(), &moves, rng));
            }
        }
        let result = judge.search(&game, &RootFilter::ALL, &job, u64::MAX);
        if result.is_some_and(|result| result.depth > 1 && LEAD.contains(&result.score.abs())) {
            return game;
        }
    }
}

fn play<V: EngineVariant>(
    players: [Player<Games<V>>; 2],
    mut game: Draughts<V>,
    nodes: u64,
) -> f32 {
    let mut tables = [(); 2].map(|()| TranspositionTable::for_nodes(4 * nodes));
    let (job, mut moves, mut leading, mut level) = (job(nodes), Vec::new(), 0i32, 0);
    while game.outcome().is_none() && game.idle_plies() < IDLE_PLIES && level < AGREEING[1] {
        moves.clear();
        game.generate(&mut moves);
        if let [only] = moves[..] {
            game.play_unchecked(only);
            continue;
        }
        let seat = game.to_move().index();
        let ((network, tuning), table) = (players[seat], &mut tables[seat]);
        table.age();
        let mut search = RootSearch::new(Some(network), V::tablebase(), table, tuning);
        let Some(result) = search.search(&game, &RootFilter::ALL, &job, u64::MAX) else { break };
        let score = if seat == 0 { result.score } else { -result.score };
        let is_decided = score.abs() > DECIDED && leading * score >= 0;
        leading = if is_decided { leading + score.signum() } else { 0 };
        level = if score.abs() <= LEVEL { level + 1 } else { 0 };
        if leading.abs() >= AGREEING[0] {
            return f32::from(leading > 0);
        }
        game.play_unchecked(result.best);
    }
    if game.position().has_move() { 0.5 } else { game.to_move().index() as f32 }
}
