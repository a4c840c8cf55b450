//! Makes the draughts engines' endgame tables and networks, from the rules alone.
//!
//! `cargo run --release -p hopstone-training --bin train_draughts -- english-draughts learn`

mod duel;
mod games;
mod learner;
mod model;
mod packing;
mod solver;

use atomic_write_file::AtomicWriteFile;
use clap::{Args, Parser, Subcommand};
use duel::Games;
use hopstone_engine::draughts::EngineVariant;
use hopstone_engine::draughts::training::Tablebase;
use hopstone_engine::draughts::training::network::Network;
use hopstone_rules::{GameKind, with_variant};
use hopstone_training::duel::Terms;
use hopstone_training::stage::Stage;
use learner::Learner;
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src/draughts/data");
const WORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/train_draughts");

/// From random weights. Early rounds teach the basics, for which the quickest games will do.
const SCHEDULE: &str = "20:50:400:0.003,60:120:400:0.002,240:200:400:0.001,40:0:800:0.0003";
/// The share of the samples that is kept from one stage of play and learning to the next.
const KEPT: f32 = 0.8;
const ROUNDS_PER_REPORT: u32 = 10;
const ROUNDS_PER_SAVE: u32 = 50;

#[derive(Parser)]
struct Cli {
    game: GameKind,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve the endings of up to four pieces
    Endings {
        #[arg(long, default_value = DATA)]
        data: PathBuf,
    },
    /// Play and learn in turn, on one thread
    Learn(Course),
    /// Play another network, or other parameters of the search, against the embedded ones
    Duel(Sides),
    /// Tune the search's parameters
    Tune(Sides),
}

#[derive(Args)]
struct Course {
    /// Each is ROUNDS:NODES:STEPS:RATE. A round plays 25,000 positions at so many nodes a move (none
    /// if 0), then takes so many steps of learning
    #[arg(long, default_value = SCHEDULE, value_delimiter = ',')]
    stages: Vec<Stage>,
    /// Go on from the last run's positions and weights, or else from the network in --data
    #[arg(long)]
    resume: bool,
    /// Holds the endings, and gets the network
    #[arg(long, default_value = DATA)]
    data: PathBuf,
    /// Where a run keeps what `--resume` needs
    #[arg(long, default_value = WORK)]
    work: PathBuf,
}

#[derive(Args)]
struct Sides {
    /// Holds the network
    #[arg(long, default_value = DATA)]
    data: PathBuf,
    #[command(flatten)]
    terms: Terms,
}

const OTHER_LAYOUT: &str = "the network has another layout";

type Failure = Box<dyn Error>;

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()).into())
}

/// Atomically, so that a run that is stopped leaves no half-written file.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| AtomicWriteFile::open(path))
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()))
        .map_err(|cause| format!("cannot write {}: {cause}", path.display()).into())
}

fn learn<V: EngineVariant>(name: &str, course: &Course) -> Result<(), Failure> {
    let network = course.data.join(name).with_extension("network");
    let state = course.work.join(name).with_extension("state");
    let tablebase = Tablebase::<V>::read(&read(&network.with_extension("endings"))?);
    let mut learner = Learner::<V>::new();
    if course.resume && state.exists() {
        learner.restore(&read(&state)?).ok_or(format!("{} is damaged", state.display()))?;
    } else if course.resume {
        learner = Learner::from_file(&read(&network)?).ok_or(OTHER_LAYOUT)?;
    }
    for stage in &course.stages {
        let mut errors = Vec::new();
        for round in 1..=stage.rounds {
            errors.push(learner.play_and_learn(&tablebase, stage));
            if round % ROUNDS_PER_REPORT == 0 || round == stage.rounds {
                let mean =
                    |at: usize| errors.iter().map(|it| it[at]).sum::<f32>() / errors.len() as f32;
                println!(
                    "round {round}: error {:.5} on new, {:.5} on old positions",
                    mean(0),
                    mean(1)
                );
                errors.clear();
            }
            if round % ROUNDS_PER_SAVE == 0 || round == stage.rounds {
                write(&state, &learner.save())?;
                write(&network, &learner.to_file())?;
            }
        }
        learner.keep(if stage.nodes > 0 && stage.steps > 0 { KEPT } else { 1.0 });
    }
    Ok(())
}

impl Sides {
    fn network<V: EngineVariant>(&self, name: &str) -> Result<Network, Failure> {
        let bytes = read(&self.data.join(name).with_extension("network"))?;
        let fits = bytes.len() == 2 * Network::weight_count::<V>();
        Ok(fits.then(|| Network::read::<V>(&bytes)).ok_or(OTHER_LAYOUT)?)
    }
}

fn run<V: EngineVariant>(cli: &Cli) -> Result<(), Failure> {
    let name = cli.game.name().trim_end_matches("-draughts");
    match &cli.command {
        Command::Endings { data } => {
            let endings = packing::pack(&solver::Solution::<V>::find())?;
            write(&data.join(name).with_extension("endings"), &endings)
        }
        Command::Learn(course) => learn::<V>(name, course),
        Command::Duel(sides) => {
            let networks =
                [&sides.network::<V>(name)?, V::network().ok_or("no network is embedded")?];
            Ok(sides.terms.duel::<Games<V>>(networks)?)
        }
        Command::Tune(sides) => Ok(sides.terms.tune::<Games<V>>(&sides.network::<V>(name)?)?),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let other = || Err(format!("{} is not draughts", cli.game).into());
    let result = with_variant!(cli.game, V => run::<V>(&cli), else other());
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
