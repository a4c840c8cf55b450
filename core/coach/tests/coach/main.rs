// Helpers of tests fail by panicking, as the tests do.
#![allow(clippy::unwrap_used)]

#[path = "../../examples/blunders/planted.rs"]
mod planted;
mod reasons;
mod reviews;

use hopstone_coach::Line;

fn line(game: &str, start: Option<&str>, moves: &str) -> Line {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    Line { game: game.parse().unwrap(), start: start.map(str::to_owned), moves }
}
