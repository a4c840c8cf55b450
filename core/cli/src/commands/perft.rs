use crate::error::CliError;
use crate::output;
use crate::setup::Start;

const MAX_DEPTH: i64 = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// In plies; a roll counts as one
    #[arg(value_parser = clap::value_parser!(u32).range(..=MAX_DEPTH), allow_negative_numbers = true)]
    depth: u32,
}

pub fn run(args: Args) -> Result<(), CliError> {
    output::line(args.start.after(&[])?.perft(args.depth))
}
