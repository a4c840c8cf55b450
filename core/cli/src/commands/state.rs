use crate::error::CliError;
use crate::output;
use crate::setup::Start;
use hopstone_rules::{Outcome, Seat};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

#[derive(Serialize)]
struct State {
    position: String,
    to_move: Seat,
    legal: Vec<String>,
    outcome: Option<Outcome>,
}

pub fn run(args: Args) -> Result<(), CliError> {
    let game = args.start.after(&args.moves)?;
    output::json_line(&State {
        position: game.position_text(),
        to_move: game.to_move(),
        legal: game.legal_moves(),
        outcome: game.outcome(),
    })
}
