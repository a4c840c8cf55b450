//! Results give the first seat's score first: White's in international draughts, Black's in English.

use super::PdnVariant;
use super::tokens::plain;
use super::written::{Tag, WrittenGame};
use hopstone_rules::{Ending, Outcome, Seat};
use std::cmp::Ordering;

pub const UNFINISHED: &str = "*";

/// The stated result, from the tag or else from the end of the moves.
pub fn read(game: &WrittenGame) -> Option<Outcome> {
    let termination = game.text(Tag::Termination).to_ascii_lowercase();
    let reason = serde_json::from_value(termination.into()).ok();
    let of_score = |score: &str| {
        let reason =
            reason.filter(|reason| *reason != Ending::Abandoned).unwrap_or(Ending::Recorded);
        match score.chars().filter_map(plain).collect::<String>().as_str() {
            "1-0" | "2-0" => Some(Outcome::win(Seat::FIRST, reason)),
            "0-1" | "0-2" => Some(Outcome::win(Seat::SECOND, reason)),
            "1/2-1/2" | "½-½" | "1-1" => Some(Outcome::draw(2, reason)),
            _ => None,
        }
    };
    let scored = [game.tag(Tag::Result), game.terminator].into_iter().flatten().find_map(of_score);
    scored.or_else(|| {
        (reason == Some(Ending::Abandoned)).then(|| Outcome::draw(2, Ending::Abandoned))
    })
}

/// The value of the `Result` tag.
pub fn score(variant: PdnVariant, outcome: Option<&Outcome>) -> &'static str {
    let [first_wins, draw, second_wins] = variant.scores;
    let scored = outcome.filter(|outcome| outcome.reason != Ending::Abandoned);
    match scored.map(|outcome| outcome.places.first().cmp(&outcome.places.last())) {
        Some(Ordering::Less) => first_wins,
        Some(Ordering::Equal) => draw,
        Some(Ordering::Greater) => second_wins,
        None => UNFINISHED,
    }
}

/// The value of the `Termination` tag: the ending's name, as in JSON.
pub fn termination(outcome: &Outcome) -> Option<String> {
    let name = serde_json::to_value(outcome.reason).ok()?;
    name.as_str().filter(|_| outcome.reason != Ending::Recorded).map(str::to_owned)
}
