//! A match's finished games in a file, so that a later run goes on from them.
//!
//! The first line says which match it is, and each further line is one game.

use crate::referee::Played;
use crate::{ArenaError, DrawRule, Match};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::error::Error;
use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const MAX_LINE_BYTES: u64 = 1 << 20;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// All that fixes the games. Their number and the sequential test may change between runs.
#[derive(Serialize, Deserialize)]
struct Heading {
    game: String,
    first: String,
    second: String,
    openings: String,
    seed: u64,
    #[serde(default)]
    central: bool,
    draw: Option<DrawRule>,
}

pub(crate) struct Log {
    path: PathBuf,
    file: File,
}

impl Log {
    /// Opens or creates the log, and shows `visit` the games in it.
    pub fn open(
        path: &Path,
        matchup: &Match,
        seats: usize,
        visit: impl FnMut(Played),
    ) -> Result<Log, ArenaError> {
        let heading = Heading {
            game: matchup.spec.to_string(),
            first: matchup.players[0].to_string(),
            second: matchup.players[1].to_string(),
            openings: matchup.openings.digest(),
            seed: matchup.seed,
            central: matchup.central,
            draw: matchup.draw_rule,
        };
        let may_be_new = !matchup.only_sums();
        let file =
            File::options().read(true).write(true).create(may_be_new).truncate(false).open(path);
        let file = file.map_err(|cause| failure(path, &cause))?;
        let mut log = Log { path: path.to_owned(), file };
        resume(&mut log.file, &heading, seats, visit).map_err(|cause| failure(path, &*cause))?;
        Ok(log)
    }

    pub fn add(&mut self, game: &Played) -> Result<(), ArenaError> {
        write_line(&mut self.file, game).map_err(|cause| failure(&self.path, &*cause))
    }
}

impl Drop for Log {
    /// Closing is not enough: a child that is just being started shares the lock.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

fn failure(path: &Path, cause: &dyn Error) -> ArenaError {
    ArenaError::Log { path: path.display().to_string(), cause: cause.to_string() }
}

fn write_line(file: &mut File, value: &impl Serialize) -> Outcome<()> {
    Ok(file.write_all((serde_json::to_string(value)? + "\n").as_bytes())?)
}

fn resume(
    file: &mut File,
    heading: &Heading,
    seats: usize,
    mut visit: impl FnMut(Played),
) -> Outcome<()> {
    // A file system without locks is no reason to refuse.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err("another match is writing to it".into());
    }
    let mut reader = BufReader::new(&*file);
    let mut next_line = || -> Outcome<Vec<u8>> {
        let mut line = Vec::new();
        match reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64 {
            MAX_LINE_BYTES => Err("it has a line of 1 MiB or more".into()),
            _ => Ok(line),
        }
    };
    let first = next_line()?;
    if first.is_empty() {
        return write_line(file, heading);
    }
    check_heading(&first, heading)?;
    let mut length = first.len() as u64;
    for number in 2u64.. {
        let line = next_line()?;
        // A run that was killed may have left half a line. That game is played again.
        if !line.ends_with(b"\n") {
            break;
        }
        let game =
            serde_json::from_slice(&line).ok().filter(|it: &Played| it.places.len() == seats);
        visit(game.ok_or_else(|| format!("line {number} is not a game of this match"))?);
        length += line.len() as u64;
    }
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length))?;
    Ok(())
}

fn check_heading(line: &[u8], wanted: &Heading) -> Outcome<()> {
    let found = serde_json::from_slice::<Heading>(line).ok().filter(|_| line.ends_with(b"\n"));
    let found = serde_json::to_value(found.ok_or("it is not the log of a match")?)?;
    let wanted = serde_json::to_value(wanted)?;
    let mut fields = wanted.as_object().into_iter().flatten();
    match fields.find(|(name, value): &(&String, &Value)| found[name.as_str()] != **value) {
        Some((name, value)) => {
            let old = &found[name.as_str()];
            Err(format!("it is another match's: `{name}` is {old} there, and {value} here").into())
        }
        None => Ok(()),
    }
}
