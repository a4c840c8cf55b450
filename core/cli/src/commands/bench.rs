use crate::error::CliError;
use crate::{output, setup};
use hopstone_arena::protocols::{Fault, Outside, PlayedGame, Protocol, Session};
use hopstone_arena::{ArenaError, OwnPlayer, roll};
use hopstone_engine::{Cancel, Choice, Limits, choose};
use hopstone_rules::{AnyGame, GameKind, GameSpec, Level};
use serde::Serialize;
use std::time::{Duration, Instant};

const SEED: u64 = 1;
/// The positions searched are those after this many plies of one seeded game.
const PLIES: [usize; 3] = [4, 8, 14];
const SIGNATURE_DEPTH: u8 = 4;
/// Memory grows with time. By default this makes the top level's usual 1.5 s.
const SEARCHES_FOR_MEMORY: u32 = 5;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args {
    /// The games to measure [default: all]
    #[arg(value_name = "GAME")]
    games: Vec<GameSpec>,
    /// The time for each of three searches
    #[arg(long, value_name = "N", default_value = "300", value_parser = setup::milliseconds())]
    ms: Duration,
    /// Search on this many threads, and compare with one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = setup::thread_count())]
    threads: usize,
}

#[derive(Serialize)]
struct Speed {
    game: GameSpec,
    leaves_per_second: u64,
    nodes_per_second: u64,
    /// The depth reached in each position.
    depths: Vec<u8>,
    /// Nodes a second, over those of one thread.
    speedup: Option<f64>,
    /// The most by which a search overran its time.
    overrun_ms: f64,
    #[serde(flatten)]
    footprint: Footprint,
    /// The nodes of a fixed-depth search: it changes only if the search does.
    signature: u64,
}

/// Measured on a fresh process, since this one has built its tables already.
#[derive(Serialize)]
struct Footprint {
    /// From starting the program to its first move, with a millisecond to think.
    ready_ms: f64,
    /// The whole program's peak, where the system tells it.
    memory_mb: Option<f64>,
}

pub fn run(mut args: Args) -> Result<(), CliError> {
    if args.games.is_empty() {
        args.games = GameKind::ALL.iter().copied().map(GameSpec::from).collect();
    }
    args.games.iter().try_for_each(|spec| output::json_line(&measure(spec, &args)?))
}

fn measure(spec: &GameSpec, args: &Args) -> Result<Speed, CliError> {
    let start = AnyGame::new(spec, None)?;
    let positions = positions(start.clone())?;
    let top = Limits::new(Level::HIGHEST, SEED);
    let search = |limits: Limits| -> Vec<Choice> {
        positions.iter().filter_map(|game| choose(game, &limits, &Cancel::new())).collect()
    };
    let timed = |threads| search(Limits { time: Some(args.ms), threads, ..top });
    let footprint = footprint(positions.last().unwrap_or(&start), args).map_err(|cause| {
        ArenaError::NotStarted { engine: "hopstone-cli engine plain".to_owned(), cause }
    })?;
    // The first search builds the tables, which is no part of its speed.
    let fixed = search(Limits { depth: Some(SIGNATURE_DEPTH), ..top });
    let choices = timed(args.threads);
    let speed = nodes_per_second(&choices);
    let slowest = choices.iter().map(|choice| choice.elapsed).max().unwrap_or_default();
    Ok(Speed {
        game: spec.clone(),
        leaves_per_second: leaves_per_second(start, args.ms) as u64,
        nodes_per_second: speed as u64,
        depths: choices.iter().map(|choice| choice.depth).collect(),
        speedup: (args.threads > 1).then(|| speed / nodes_per_second(&timed(1))),
        overrun_ms: milliseconds(slowest.saturating_sub(args.ms)),
        footprint,
        signature: fixed.iter().map(|choice| choice.nodes).sum(),
    })
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

fn footprint(game: &AnyGame, args: &Args) -> Result<Footprint, Fault> {
    let program = std::env::current_exe()?.to_string_lossy().into_owned();
    let arguments = ["engine", "plain", "--threads", &args.threads.to_string()].map(str::to_owned);
    let engine = Outside::new(Protocol::Plain, program, arguments.into());
    let with_time = |time| Outside { time, margin: PATIENCE, ..engine.clone() };
    let (record, started) = (PlayedGame::from(game.clone()), Instant::now());
    let mut session = Session::start(&engine, game.spec())?;
    session.ask(&with_time(Duration::from_millis(1)), &record, SEED)?;
    let ready_ms = milliseconds(started.elapsed());
    session.ask(&with_time(args.ms * SEARCHES_FOR_MEMORY), &record, SEED)?;
    Ok(Footprint { ready_ms, memory_mb: peak_memory_mb(session.process_id()) })
}

/// Linux and Android have this file, which counts in KiB.
fn peak_memory_mb(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes * 1024.0 / 1e5).round() / 10.0)
}

fn positions(mut game: AnyGame) -> Result<Vec<AnyGame>, CliError> {
    let player = OwnPlayer::Ai(Limits::new(Level::STAND_IN, SEED));
    let mut positions = Vec::new();
    for plies in PLIES {
        while game.plies() < plies || game.is_chance() {
            let next = roll(&game, SEED).or_else(|| player.choose(&game, SEED));
            let Some(text) = next else { return Ok(positions) };
            setup::play(&mut game, &text)?;
        }
        positions.push(game.clone());
    }
    Ok(positions)
}

fn nodes_per_second(choices: &[Choice]) -> f64 {
    let nodes: u64 = choices.iter().map(|choice| choice.nodes).sum();
    nodes as f64 / choices.iter().map(|choice| choice.elapsed).sum::<Duration>().as_secs_f64()
}

/// Counts ever deeper, until a count takes a good part of `time`.
fn leaves_per_second(mut game: AnyGame, time: Duration) -> f64 {
    let mut depth = 1;
    loop {
        let started = Instant::now();
        let leaves = game.perft(depth);
        if started.elapsed() >= time / 10 {
            return leaves as f64 / started.elapsed().as_secs_f64();
        }
        depth += 1;
    }
}
