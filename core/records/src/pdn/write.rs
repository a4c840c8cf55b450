//! Writes PDN 3.0, with the whole path of every capture.

use super::{PdnVariant, results};
use crate::{Date, Fault, ForeignGame, Record, Replay};

const LINE_WIDTH: usize = 79;

pub fn write(record: &Record) -> Result<String, Fault> {
    let variant = PdnVariant::of(record.game.kind())
        .ok_or_else(|| ForeignGame::Named { name: record.game.to_string() })?;
    let first_mover = Replay::new(&record.game, record.start.as_deref())?.game().to_move();
    Ok(format!("{}\n{}\n", tags(variant, record), move_text(&record.moves, first_mover.index())))
}

fn tags(variant: PdnVariant, record: &Record) -> String {
    let known = |text: &str| Some(if text.is_empty() { "?" } else { text }.to_owned());
    let player = |seat: usize| known(record.players.get(seat).map_or("", String::as_str));
    let [white, black] = variant.in_seat_order([0, 1]).map(player);
    let outcome = record.outcome.as_ref();
    let tags = [
        ("Event", known(&record.event)),
        ("Date", Some(date(record.date))),
        ("White", white),
        ("Black", black),
        ("Result", known(results::score(variant, outcome))),
        ("Termination", outcome.and_then(results::termination)),
        ("GameType", known(variant.game_type)),
        ("FEN", record.start.clone()),
    ];
    let line = |(name, value): (&str, Option<String>)| {
        Some(format!("[{name} \"{}\"]\n", value?.replace('\\', r"\\").replace('"', "\\\"")))
    };
    tags.into_iter().filter_map(line).collect()
}

fn date(date: Option<Date>) -> String {
    let Some(Date { year, month, day }) = date else { return "????.??.??".to_owned() };
    let [month, day] = [month, day].map(|part| part.map_or("??".to_owned(), |n| format!("{n:02}")));
    format!("{year:04}.{month}.{day}")
}

/// `first_ply` is 1 where the second seat moves first.
fn move_text(moves: &[String], first_ply: usize) -> String {
    let numbered = (first_ply..).zip(moves).map(|(ply, mv)| match ply % 2 {
        0 => format!("{}. {mv}", ply / 2 + 1),
        _ if ply == first_ply => format!("1... {mv}"),
        _ => mv.clone(),
    });
    let mut lines: Vec<String> = Vec::new();
    for item in numbered.chain([results::UNFINISHED.to_owned()]) {
        match lines.last_mut().filter(|line| line.len() + item.len() < LINE_WIDTH) {
            Some(line) => line.extend([" ", &item]),
            None => lines.push(item),
        }
    }
    lines.join("\n")
}
