use crate::error::CliError;
use crate::{output, setup};
use hopstone_engine::arena::{Match, Openings, Player, RANDOM_TURNS_PER_SEAT, Report};
use hopstone_engine::{Limits, levels};
use hopstone_rules::GameSpec;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::path::PathBuf;
use std::time::Duration;

const MAX_GAMES: i64 = 1_000_000;
const PROGRESS_STYLE: &str = "{wide_bar} {pos}/{len} games, {eta} left  {msg}";
/// Where there is no terminal for a bar, progress is printed this many times.
const PROGRESS_LINES: u32 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A game's name, or name:option=value,…
    game: GameSpec,
    /// The player that is measured: a level from 1 to 8, or `greedy`
    first: Player,
    /// The player in every other seat
    second: Player,
    /// Rounded up so that the first player has each seat of each opening
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// Think no longer than this for a move; level 8 uses all of it
    #[arg(long, value_name = "N", value_parser = setup::milliseconds())]
    ms: Option<Duration>,
    /// Scale every level's budget so that level 8 takes this long
    #[arg(long, value_name = "N", value_parser = setup::milliseconds(), conflicts_with = "ms")]
    top_ms: Option<Duration>,
    /// Threads for each search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = setup::thread_count())]
    threads: usize,
    /// Games to play at a time [default: one a core]
    #[arg(long, value_name = "N", value_parser = setup::thread_count())]
    jobs: Option<usize>,
    /// A file with a position or a list of moves on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Open each game with this many random turns for each seat
    #[arg(long, value_name = "N", default_value_t = RANDOM_TURNS_PER_SEAT, conflicts_with = "openings")]
    random_turns: u8,
    /// Fix the openings, the rolls and the players' choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Summary<'a> {
    game: &'a GameSpec,
    #[serde(flatten)]
    report: Report,
}

pub fn run(args: Args) -> Result<(), CliError> {
    let scale = args.top_ms.map_or(1.0, levels::scale_for);
    let players = [args.first, args.second].map(|player| match player {
        Player::Ai(ai) => Player::Ai(Limits { time: args.ms, threads: args.threads, scale, ..ai }),
        Player::Greedy => Player::Greedy,
    });
    let openings = match &args.openings {
        Some(path) => Openings::read(&args.game, path)?,
        None => Openings::Random { turns_per_seat: args.random_turns },
    };
    let usual = Match::new(args.game.clone(), players, args.games);
    let jobs = args.jobs.unwrap_or((usual.jobs / args.threads).max(1));
    let contest = Match { openings, seed: args.seed, jobs, ..usual };

    let total = contest.game_count();
    let style = ProgressStyle::with_template(PROGRESS_STYLE);
    let bar = ProgressBar::new(total.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = contest.run(|report| {
        bar.set_position(report.games.into());
        bar.set_message(format!("+{} ={} -{}", report.wins, report.draws, report.losses));
        if bar.is_hidden() && report.games.is_multiple_of(total.div_ceil(PROGRESS_LINES)) {
            output::note(format_args!("{}/{total} games: {}", report.games, bar.message()));
        }
    });
    bar.finish_and_clear();
    let report = report?;
    output::note(&report);
    output::json_line(&Summary { game: &args.game, report })
}
