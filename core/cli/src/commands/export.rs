use crate::error::CliError;
use crate::{archive, output};
use hopstone_records::Format;
use hopstone_store::archive::GameId;

#[derive(clap::Args)]
pub struct Args {
    /// As `games` lists it
    id: GameId,
    /// json for any game; pdn for draughts, or fen for a bare position; sgf, psq or moves for gomoku
    #[arg(long, default_value = "json")]
    format: Format,
}

pub fn run(args: Args) -> Result<(), CliError> {
    output::text(args.format.write(&archive::open()?.game(args.id)?.record)?)
}
