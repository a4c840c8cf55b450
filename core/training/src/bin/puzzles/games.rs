//! The engines' games. Their players are of middling levels, whose slips are what puzzles are made of.

use crate::Fallible;
use hopstone_engine::{Cancel, Limits, choose};
use hopstone_rules::{AnyGame, Level};
use rand::prelude::*;
use std::ops::RangeInclusive;
use std::time::Duration;

/// So long that depth and nodes end every search, and a seed gives the same game on any machine.
pub const AMPLE_TIME: Duration = Duration::from_secs(3600);

/// Plays on from `game` for as long as it is of interest, and returns the position before each move.
pub fn play_out(
    mut game: AnyGame,
    levels: RangeInclusive<u8>,
    is_of_interest: impl Fn(&AnyGame) -> bool,
    rng: &mut StdRng,
) -> Fallible<Vec<AnyGame>> {
    let mut players = Vec::new();
    for _ in 0..game.seat_count() {
        let level = Level::try_from(rng.random_range(levels.clone()))?;
        players.push(Limits { time: Some(AMPLE_TIME), ..Limits::new(level, rng.random()) });
    }
    let mut positions = Vec::new();
    while is_of_interest(&game)
        && let Some(choice) = choose(&game, &players[game.to_move().index()], &Cancel::new())
    {
        // As a puzzle it will have no history.
        positions.push(AnyGame::new(game.spec(), Some(&game.position_text()))?);
        game.play(&choice.text)?;
    }
    Ok(positions)
}

/// A game after a few moves at random, so that no two run alike.
pub fn random_opening(spec: &str, plies: usize, rng: &mut StdRng) -> Fallible<AnyGame> {
    let mut game = AnyGame::new(&spec.parse()?, None)?;
    for _ in 0..plies {
        game.play(game.legal_moves().choose(rng).ok_or("the opening ended the game")?)?;
    }
    Ok(game)
}
