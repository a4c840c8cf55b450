//! The pieces of the two number games, and boards of them as text: `.` for an empty point,
//! digits for seat 1, and letters from `a` for seat 2.

use crate::text::symbols;
use crate::view::{Piece, PieceKind};
use crate::{PositionError, Refusal, Seat, excerpt};

/// The symbol of each seat's piece 0.
const ZERO_SYMBOLS: [u8; 2] = [b'0', b'a'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub seat: Seat,
    pub number: u8,
}

impl Numbered {
    /// Both sides' pieces, from 0 to `highest`.
    pub(crate) fn all(highest: u8) -> impl Iterator<Item = Numbered> {
        Seat::all(2)
            .flat_map(move |seat| (0..=highest).map(move |number| Numbered { seat, number }))
    }

    pub(crate) fn kind(self) -> PieceKind {
        PieceKind { number: Some(self.number), ..PieceKind::plain(self.seat) }
    }

    /// The hash key of this piece on a point.
    pub(crate) fn key(self, point: u8) -> u64 {
        crate::mix(u64::from_le_bytes([point, self.number, self.seat.number(), 0, 0, 0, 0, 0]))
    }

    fn symbol(self) -> char {
        char::from(ZERO_SYMBOLS[self.seat.index()] + self.number)
    }
}

pub(crate) fn parse_board<const N: usize>(
    text: &str,
    highest: u8,
    name: impl Fn(u8) -> String,
) -> Result<[Option<Numbered>; N], PositionError> {
    let mut board = [None; N];
    for (point, symbol) in (0..).zip(symbols(text, N)?).filter(|(_, symbol)| *symbol != '.') {
        let piece =
            Numbered::all(highest).find(|piece| piece.symbol() == symbol).ok_or_else(|| {
                PositionError::BadSymbol {
                    symbol: excerpt(&symbol.to_string()),
                    point: name(point),
                }
            })?;
        if board.contains(&Some(piece)) {
            return Err(PositionError::NumberTwice { seat: piece.seat, number: piece.number });
        }
        board[usize::from(point)] = Some(piece);
    }
    Ok(board)
}

/// A piece that neither game has is written as `?`, which no position accepts.
pub(crate) fn board_text<const N: usize>(pieces: &[Piece]) -> String {
    let mut board = ['.'; N];
    for piece in pieces {
        let known = Numbered::all(crate::arithmetic::HIGHEST).find(|n| n.kind() == piece.kind);
        board[usize::from(piece.point)] = known.map_or('?', Numbered::symbol);
    }
    String::from_iter(board)
}

pub(crate) fn pieces_on(board: &[Option<Numbered>]) -> Vec<Piece> {
    let piece =
        |(point, held): (_, &Option<Numbered>)| held.map(|n| Piece { point, kind: n.kind() });
    (0..).zip(board).filter_map(piece).collect()
}

pub(crate) fn board_hash(board: &[Option<Numbered>]) -> u64 {
    (0..).zip(board).fold(0, |hash, (point, held)| hash ^ held.map_or(0, |n| n.key(point)))
}

/// The piece that a player picked up from `point`, if it is theirs.
pub(crate) fn own_piece(
    held: Option<Numbered>,
    seat: Seat,
    point: String,
) -> Result<Numbered, Refusal> {
    match held {
        None => Err(Refusal::EmptyPoint { point }),
        Some(piece) if piece.seat != seat => Err(Refusal::NotYourPiece { point }),
        Some(piece) => Ok(piece),
    }
}
