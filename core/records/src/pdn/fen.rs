//! Draughts positions, one to a line. Each is read as a game that has no moves yet.

use super::PdnVariant;
use super::read::Context;
use super::written::WrittenGame;
use crate::format::{Codec, Games};
use crate::{Fault, FileError, Record};
use hopstone_rules::GameSpec;

pub(crate) const CODEC: Codec =
    Codec { name: "fen", extension: "fen", recognises, read, holds, write };

/// The lines that begin like a FEN, with the offsets at which they end. The rest are headings.
fn positions(text: &str) -> impl Iterator<Item = WrittenGame<'_>> {
    let mut end = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |line| {
        end += line.len();
        let fen = line.trim().trim_matches('"');
        let (turn, rest) = fen.split_once(':')?;
        let is_fen = ["W", "B", "w", "b", "?"].contains(&turn.trim_end())
            && rest.trim_start().starts_with(['W', 'B', 'w', 'b', ':'])
            && rest.contains(':');
        is_fen.then(|| WrittenGame::of_position(fen, end))
    })
}

fn recognises(text: &str) -> bool {
    positions(text).next().is_some()
}

fn read<'a>(text: &'a str, asked: Option<&'a GameSpec>) -> Result<Games<'a>, FileError> {
    let mut context = Context::new(asked);
    positions(text).for_each(|game| context.learn_from(&game));
    Ok(Box::new(positions(text).map(move |game| context.parse(&game))))
}

/// A FEN does not name its variant, so a 10×10 position must reach beyond square 32.
fn holds(record: &Record) -> bool {
    let reads_back = |fen: String| {
        let is_large = WrittenGame::of_position(&fen, 0).needs_large_board() != Some(false);
        PdnVariant::of(record.game.kind())
            == Some(if is_large { PdnVariant::INTERNATIONAL } else { PdnVariant::ENGLISH })
    };
    record.moves.is_empty() && write(record).is_ok_and(reads_back)
}

fn write(record: &Record) -> Result<String, Fault> {
    Ok(record.replay()?.game().position_text() + "\n")
}
