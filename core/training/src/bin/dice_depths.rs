//! What each depth of search costs and wins in dice number chess, against a search of one turn.
//!
//! `cargo run --release -p hopstone-training --bin dice_depths`

use hopstone_arena::{Match, OwnPlayer, roll};
use hopstone_engine::{Cancel, Limits, choose};
use hopstone_rules::{AnyGame, GameSpec, Level};
use std::error::Error;

const GAMES: u32 = 400;
const GAMES_FOR_NODES: u64 = 10;

fn to_depth(depth: u8) -> Limits {
    Limits { depth: Some(depth), ..Limits::new(Level::HIGHEST, 1) }
}

/// The largest search in some games that this depth plays against itself.
fn most_nodes(spec: &GameSpec, depth: u8) -> Result<u64, Box<dyn Error>> {
    let mut most = 0;
    for seed in 0..GAMES_FOR_NODES {
        let mut game = AnyGame::new(spec, None)?;
        while let Some(roll) = roll(&game, seed) {
            game.play(&roll)?;
            let choice = choose(&game, &to_depth(depth), &Cancel::new()).ok_or("no move")?;
            most = most.max(choice.nodes);
            game.play(&choice.text)?;
        }
    }
    Ok(most)
}

fn main() -> Result<(), Box<dyn Error>> {
    let spec: GameSpec = "dice-number-chess".parse()?;
    for depth in 1..=5 {
        let players = [depth, 1].map(|depth| OwnPlayer::Ai(to_depth(depth)));
        let report = Match::new(spec.clone(), players, GAMES).run(|_| ())?;
        println!("depth {depth}: at most {} nodes; {report}", most_nodes(&spec, depth)?);
    }
    Ok(())
}
