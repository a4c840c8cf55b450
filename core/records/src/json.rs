//! Hopstone's own record: one JSON object a game, alone, one after another, or in an array.

use crate::format::{Codec, Games, Parsed};
use crate::gomoku::foul;
use crate::{Cause, Date, Fault, FileError, JsonProblem, MAX_MOVES, Record, RecordFlaw, Replay};
use hopstone_rules::{GameSpec, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

pub(crate) const CODEC: Codec =
    Codec { name: "json", extension: "json", recognises, read, holds: |_| true, write };

/// Raised only by a change that an older reader would misread. Unknown fields are skipped.
const VERSION: u32 = 1;
const MAX_OBJECT_BYTES: usize = 2 << 20;

#[derive(Deserialize)]
struct Versioned {
    hopstone: u32,
}

#[derive(Serialize, Deserialize)]
struct Object {
    hopstone: u32,
    game: String,
    #[serde(default)]
    start: Option<String>,
    #[serde(default)]
    players: Vec<String>,
    #[serde(default)]
    date: Option<Date>,
    #[serde(default)]
    event: String,
    #[serde(default)]
    outcome: Option<Outcome>,
    moves: Vec<String>,
}

/// A PDN file may open with a comment in braces, but not with a quoted key and a colon in them.
fn recognises(text: &str) -> bool {
    let first_key = || {
        let object = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
        let (_, rest) =
            object.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
        Some(rest.trim_start().starts_with(':'))
    };
    first_key().unwrap_or(false) || text.contains("\"hopstone\":")
}

fn read<'a>(text: &'a str, _: Option<&'a GameSpec>) -> Result<Games<'a>, FileError> {
    brackets(text).try_fold(0, |depth: usize, (_, bracket)| match bracket {
        b'{' | b'[' => FileError::check_depth(depth + 1).map(|()| depth + 1),
        _ => Ok(depth.saturating_sub(1)),
    })?;
    let mut braces = brackets(text).filter(|(_, bracket)| matches!(bracket, b'{' | b'}'));
    Ok(Box::new(std::iter::from_fn(move || {
        let (start, _) = braces.find(|(_, brace)| *brace == b'{')?;
        let mut depth = 1;
        let closer = braces.find(|(_, brace)| {
            depth += if *brace == b'{' { 1 } else { -1 };
            depth == 0
        });
        let end = closer.map_or(text.len(), |(offset, _)| offset + 1);
        Some(match parse(&text[start..end]) {
            Ok(object) => {
                let title = Record::title_of(&object.players, &object.event);
                Parsed { end, title, record: replay(object) }
            }
            Err(cause) => Parsed { end, title: String::new(), record: Err(cause.into()) },
        })
    })))
}

/// The brackets outside strings, with their offsets. No JSON string spans two lines.
fn brackets(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut escaped) = (false, false);
    text.bytes().enumerate().filter(move |(_, byte)| {
        match byte {
            b'\n' => in_string = false,
            b'"' if !escaped => in_string = !in_string,
            _ => {}
        }
        escaped = in_string && !escaped && *byte == b'\\';
        !in_string && b"{}[]".contains(byte)
    })
}

fn parse(text: &str) -> Result<Object, Cause> {
    if text.len() > MAX_OBJECT_BYTES {
        return Err(Cause::TooLong { most: MAX_MOVES });
    }
    match serde_json::from_str(text).map_err(malformed)? {
        Versioned { hopstone: version } if version > VERSION => {
            Err(Cause::NewerVersion { version })
        }
        _ => serde_json::from_str(text).map_err(malformed),
    }
}

fn malformed(error: serde_json::Error) -> Cause {
    let problem = match error.classify() {
        Category::Syntax | Category::Io => JsonProblem::Syntax,
        Category::Eof => JsonProblem::CutShort,
        Category::Data => JsonProblem::Field,
    };
    RecordFlaw::Json { problem, message: Record::label(&error.to_string()) }.into()
}

fn replay(object: Object) -> Result<Record, Fault> {
    let mut replay = Replay::new(&object.game.parse()?, object.start.as_deref())?;
    let mut outcome = object.outcome;
    if let Some((last, earlier)) = object.moves.split_last() {
        replay.play_all(earlier)?;
        if let Err(cause) = replay.play(last) {
            outcome = Some(foul(&cause).ok_or_else(|| cause.at_move(object.moves.len(), last))?);
        }
    }
    let record = replay.finish(outcome).with_labels(&object.players, &object.event);
    Ok(Record { date: object.date, ..record })
}

fn write(record: &Record) -> Result<String, Fault> {
    let Record { game, start, moves, players, date, event, outcome } = record.clone();
    let game = game.to_string();
    let object = Object { hopstone: VERSION, game, start, players, date, event, outcome, moves };
    Ok(serde_json::to_string(&object).map_err(malformed)? + "\n")
}
