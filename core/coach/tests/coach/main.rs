// Helpers of tests fail by panicking, as the tests do.
#![allow(clippy::unwrap_used)]

mod agreement;
#[path = "../../examples/blunders/losses.rs"]
#[expect(dead_code, reason = "only its games are used")]
mod losses;
#[path = "../../examples/blunders/planted.rs"]
mod planted;
mod reasons;
mod reviews;
mod truth;

use hopstone_coach::Line;

fn line(game: &str, start: Option<&str>, moves: &str) -> Line {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    Line { game: game.parse().unwrap(), start: start.map(str::to_owned), moves }
}
