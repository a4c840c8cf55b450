//! Learns the gomoku network from the engine's games against itself, starting from random weights.
//!
//! `cargo run --release -p hopstone-training --bin train_gomoku -- learn`

mod duel;
mod games;
mod gradient;
mod learner;
mod rows;

use clap::{Args, Parser};
use duel::Gomoku;
use games::Record;
use gradient::Errors;
use hopstone_engine::gomoku::training::weights::Weights;
use hopstone_engine::gomoku::training::{Network, TrainingEngine, Tuning};
use hopstone_training::duel::{Contest, Terms};
use hopstone_training::stage::Stage;
use learner::Learner;
use rand::prelude::*;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

const EMBEDDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src/gomoku/weights.bin");
const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/gomoku-games.bin");
const SCHEDULE: &str = "30:300:150:0.004,100:600:200:0.003,10:0:400:0.001,5:0:400:0.0003";
const GAMES_PER_ROUND: usize = 200;
const ROUNDS_PER_REPORT: u32 = 10;
/// The newest share of the games is learned from; the older ones were played worse.
const WINDOW: f32 = 0.6;

#[derive(Parser)]
enum Command {
    /// Play and learn in turn, on one thread
    Learn(Course),
    /// Play other weights, or other parameters of the search, against the embedded ones
    Duel(Sides),
    /// Tune the search's parameters
    Tune(Sides),
    /// Print balanced freestyle openings, for `match` and `ladder`
    Openings { count: u64 },
}

#[derive(Args)]
struct Sides {
    #[arg(long, default_value = EMBEDDED)]
    weights: PathBuf,
    #[command(flatten)]
    terms: Terms,
}

impl Sides {
    fn network(&self) -> Result<Network, String> {
        Ok(Network::new(&read_weights(&self.weights)?))
    }
}

#[derive(Args)]
struct Course {
    /// Each is ROUNDS:NODES:STEPS:RATE. A round is 200 games of so many nodes a move (none if 0),
    /// then so many steps of learning
    #[arg(long, default_value = SCHEDULE, value_delimiter = ',')]
    stages: Vec<Stage>,
    /// Go on from the weights, and from the games if they are there
    #[arg(long)]
    resume: bool,
    #[arg(long, default_value = EMBEDDED)]
    weights: PathBuf,
    #[arg(long, default_value = GAMES)]
    games: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn at(path: &Path) -> impl Fn(io::Error) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

fn read_weights(path: &Path) -> Result<Weights, String> {
    let weights = Weights::from_bytes(&fs::read(path).map_err(at(path))?);
    weights.ok_or_else(|| format!("{} does not hold weights of this network", path.display()))
}

fn learn(course: &Course) -> Result<(), String> {
    let mut games = match course.resume && course.games.exists() {
        true => Record::all_from(&fs::read(&course.games).map_err(at(&course.games))?),
        false => Vec::new(),
    };
    let rng = &mut StdRng::seed_from_u64(course.seed << 32 | games.len() as u64);
    let mut learner = Learner::new(match course.resume {
        true => read_weights(&course.weights)?,
        false => learner::random_weights(rng),
    });
    for stage in &course.stages {
        let (mut unseen, mut seen) = Default::default();
        for round in 1..=stage.rounds {
            let (network, played) = (&Network::new(&learner.averages), games.len());
            for _ in (0..GAMES_PER_ROUND).filter(|_| stage.nodes > 0) {
                let player = TrainingEngine { network, tuning: Tuning::BEST };
                games.push(games::play(player, stage.nodes, rng));
            }
            learner.validate(&games[played..], &mut unseen, rng);
            let recent = &games[(games.len() as f32 * (1.0 - WINDOW)) as usize..];
            learner.train_on(recent, (stage.steps, stage.rate), &mut seen, rng);
            if round % ROUNDS_PER_REPORT == 0 || round == stage.rounds {
                let errors: [Errors; 2] = [&mut unseen, &mut seen].map(std::mem::take);
                let plies = recent.iter().map(|game| game.turns.len()).sum::<usize>();
                let (count, length) = (games.len(), plies / recent.len().max(1));
                println!("{count} games of {length} plies; new: {}; old: {}", errors[0], errors[1]);
                let bytes: Vec<u8> = games.iter().flat_map(Record::to_bytes).collect();
                fs::write(&course.games, bytes).map_err(at(&course.games))?;
                fs::write(&course.weights, learner.averages.to_bytes())
                    .map_err(at(&course.weights))?;
            }
        }
    }
    Ok(())
}

fn run(command: Command) -> Result<(), String> {
    match command {
        Command::Learn(course) => learn(&course)?,
        Command::Duel(sides) => {
            sides.terms.duel::<Gomoku>([&sides.network()?, Network::embedded()])?;
        }
        Command::Tune(sides) => sides.terms.tune::<Gomoku>(&sides.network()?)?,
        Command::Openings { count } => {
            for seed in 0..count {
                let stones = Gomoku::opening(seed);
                let names: Vec<_> = stones.iter().map(|spot| spot.point().to_string()).collect();
                println!("{}", names.join(" "));
            }
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
