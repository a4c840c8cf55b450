//! Hub's lines, positions and moves.

use crate::protocols::lines::split_word;
use hopstone_rules::view::MoveView;
use hopstone_rules::{AnyGame, GameSpec, Refusal, excerpt};
use std::error::Error;

/// `command name=value name="a value" flag`
pub struct Message<'a> {
    pub command: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

impl<'a> Message<'a> {
    pub fn parse(line: &'a str) -> Message<'a> {
        let (command, mut rest) = split_word(line);
        let mut arguments = Vec::new();
        while !rest.is_empty() {
            let end = rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len());
            let (name, after) = (&rest[..end], rest[end..].trim_start());
            let (value, after) = match after.strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => split_word(value),
                },
            };
            arguments.push((name, value));
            rest = after.trim_start();
        }
        Message { command, arguments }
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.arguments.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }
}

/// The side to move, and a letter for each square.
pub fn position_text(game: &AnyGame) -> String {
    let view = game.view(false);
    let white_moves = view.position.starts_with('W');
    let mut squares = vec!['e'; game.layout().points.len()];
    for piece in view.pieces {
        let letter = if (piece.kind.seat == view.to_move) == white_moves { 'w' } else { 'b' };
        squares[usize::from(piece.point)] =
            if piece.kind.king { letter.to_ascii_uppercase() } else { letter };
    }
    std::iter::once(if white_moves { 'W' } else { 'B' }).chain(squares).collect()
}

pub fn parse_position(spec: &GameSpec, text: &str) -> Result<AnyGame, Box<dyn Error>> {
    let count = AnyGame::new(spec, None)?.layout().points.len();
    let parts = text.split_at_checked(1).filter(|(turn, squares)| {
        matches!(*turn, "W" | "B")
            && squares.len() == count
            && squares.chars().all(|letter| "wbWBe".contains(letter))
    });
    let (turn, squares) = parts.ok_or_else(|| {
        format!("`{}` is not W or B, and then {count} of w, b, W, B and e", excerpt(text))
    })?;
    let [white, black] = ['w', 'b'].map(|man| {
        let own = (1..).zip(squares.chars()).filter(|(_, it)| it.eq_ignore_ascii_case(&man));
        let name = |(square, it)| format!("{}{square}", if it == man { "" } else { "K" });
        own.map(name).collect::<Vec<_>>().join(",")
    });
    Ok(AnyGame::new(spec, Some(&format!("{turn}:W{white}:B{black}")))?)
}

/// The start and the end, and then the victims, lowest first.
fn squares(mv: &MoveView) -> Vec<u16> {
    let mut victims: Vec<_> = mv.captures.iter().map(|capture| capture.point).collect();
    victims.sort_unstable();
    let ends = mv.path.first().into_iter().chain(mv.path.last()).copied();
    ends.chain(victims).map(|point| point + 1).collect()
}

pub fn move_text(mv: &MoveView) -> String {
    let names: Vec<_> = squares(mv).iter().map(u16::to_string).collect();
    names.join(if mv.captures.is_empty() { "-" } else { "x" })
}

/// Finds the legal move. Its victims may come in any order, or be left out where that is clear.
pub fn parse_move(game: &AnyGame, text: &str) -> Result<MoveView, Refusal> {
    let given: Result<Vec<u16>, _> = text.split(['-', 'x']).map(str::parse).collect();
    let mut given = given.unwrap_or_default();
    if given.len() <= 2 {
        return game.describe(text);
    }
    given[2..].sort_unstable();
    let mut moves = game.view(true).moves.into_iter();
    moves.find(|mv| squares(mv) == given).ok_or_else(|| Refusal::Unreachable {
        from: given[0].to_string(),
        to: given[1].to_string(),
    })
}
