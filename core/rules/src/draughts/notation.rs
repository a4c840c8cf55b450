use super::board::{Variant, squares_of};
use super::{Draughts, Move, fen};
use crate::view::Piece;
use crate::{Game, Notation, PASS, Presentation, Refusal, Seat, excerpt};

impl<V: Variant> Notation for Draughts<V> {
    fn position_text(&self) -> String {
        self.compose_position(&self.pieces(), self.to_move())
    }

    fn compose_position(&self, pieces: &[Piece], to_move: Seat) -> String {
        fen::write::<V>(pieces, to_move)
    }

    fn move_text(&self, mv: Move) -> String {
        self.position.route(mv).text::<V>()
    }

    /// The squares alone decide, since people mix up `-`, `x` and `:`.
    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        if !self.position.has_move() {
            return Err(Refusal::GameOver);
        }
        if text == PASS {
            return Err(Refusal::CannotPass);
        }
        let names: Vec<&str> = text.split(['-', 'x', '×', ':']).map(str::trim).collect();
        if names.len() < 2 || !names.iter().all(|name| looks_like_square(name)) {
            return Err(Refusal::Unreadable { example: V::RULES.example_move.to_owned() });
        }
        let square = |name: &&str| {
            parse_square::<V>(name).ok_or_else(|| Refusal::NoSuchPoint { name: excerpt(name) })
        };
        self.position.check_path(&names.iter().map(square).collect::<Result<Vec<u8>, _>>()?)
    }
}

fn looks_like_square(name: &str) -> bool {
    let digits = name.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(name);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a square's number, or its column and row as in chess: `a1` is at White's left hand.
pub(super) fn parse_square<V: Variant>(name: &str) -> Option<u8> {
    match *name.as_bytes().first().filter(|_| looks_like_square(name))? {
        letter @ b'a'..=b'z' => {
            let row = V::SIZE.checked_sub(name[1..].parse().ok()?)?;
            squares_of(V::BOARD).find(|square| V::coordinates(*square) == (row, letter - b'a'))
        }
        _ => V::square(name.parse().ok()?),
    }
}
