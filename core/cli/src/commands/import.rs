use crate::error::CliError;
use crate::{archive, output};
use hopstone_records::{Date, GameError, MAX_FILE_BYTES, Record, RecordFile};
use hopstone_rules::{GameSpec, Outcome};
use hopstone_store::archive::{GameId, Imported};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const PERCENT: f32 = 100.0;

#[derive(clap::Args)]
pub struct Args {
    /// A PDN, FEN, SGF, PSQ, move-string or JSON file; - for standard input
    file: PathBuf,
    /// What the file holds, in case it does not say
    #[arg(long)]
    game: Option<GameSpec>,
    /// Read the games, and leave the archive alone
    #[arg(long)]
    dry_run: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ImportReport<'a> {
    Game {
        game: &'a GameSpec,
        moves: &'a [String],
        result: &'a Option<Outcome>,
        start: &'a Option<String>,
        players: &'a [String],
        date: Option<Date>,
        event: &'a str,
        /// Both are null in a dry run.
        id: Option<GameId>,
        new: Option<bool>,
    },
    Error {
        error: String,
        detail: &'a GameError,
    },
}

impl ImportReport<'_> {
    fn of_game(record: &Record, imported: Option<Imported>) -> ImportReport<'_> {
        let Record { game, start, moves, players, date, event, outcome: result } = record;
        let (id, new) = imported.map(|it| (it.id, it.is_new)).unzip();
        ImportReport::Game { game, moves, result, start, players, date: *date, event, id, new }
    }
}

pub fn run(args: Args) -> Result<(), CliError> {
    let bytes =
        read(&args.file).map_err(|cause| CliError::Unreadable { path: args.file, cause })?;
    let file =
        RecordFile::open_for(&sys_locale::get_locale().unwrap_or_default(), &bytes, args.game)?;
    let batches = file.batches()?;
    let store = if args.dry_run { None } else { Some(archive::open()?) };
    let progress = ProgressBar::new(PERCENT as u64).with_finish(ProgressFinish::AndClear);
    let mut any_read = false;
    for batch in batches {
        let records = batch.iter().filter_map(|entry| entry.record.as_ref().ok());
        let imported = store.as_ref().map(|store| store.import(records)).transpose()?;
        let mut imported = imported.into_iter().flatten();
        let printed = progress.suspend(|| {
            batch.iter().try_for_each(|entry| {
                output::json_line(&match &entry.record {
                    Ok(record) => ImportReport::of_game(record, imported.next()),
                    Err(detail) => ImportReport::Error { error: detail.to_string(), detail },
                })
            })
        });
        match printed {
            // `import … | head` still imports every game.
            Err(CliError::OutputClosed) if store.is_some() => {}
            other => other?,
        }
        any_read |= batch.iter().any(|entry| entry.record.is_ok());
        progress.set_position(batch.last().map_or(0.0, |entry| entry.progress * PERCENT) as u64);
    }
    if any_read { Ok(()) } else { Err(CliError::NothingImported) }
}

/// Stops just past the limit, which is enough for the file to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
