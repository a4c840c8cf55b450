use super::board::Board;
use super::{BLACK, Gomoku, Options, Point, WHITE};
use crate::text::{fields, parse_seat};
use crate::view::Piece;
use crate::{Game, Notation, PASS, PositionError, PositionForm, Refusal, Seat, excerpt};

fn position_form() -> PositionForm {
    PositionForm::Stones { example: "h8,i9/g7 2".to_owned() }
}

pub(super) fn parse_position(options: Options, text: &str) -> Result<Gomoku, PositionError> {
    let [stones, to_move] = fields(text, position_form())?;
    let (black, white) = (stones.split_once('/').filter(|(_, white)| !white.contains('/')))
        .ok_or_else(|| PositionError::Malformed { form: position_form() })?;
    let mut board = Board::new(options.size);
    for (seat, names) in [(BLACK, black), (WHITE, white)] {
        for name in names.split_terminator(',') {
            let point = (name.parse().ok().filter(|point| board.contains(*point)))
                .ok_or_else(|| PositionError::NoSuchPoint { name: excerpt(name) })?;
            if !board.is_empty(point) {
                return Err(PositionError::PointTwice { point: point.to_string() });
            }
            board.toggle(seat, point);
        }
    }
    Ok(Gomoku::with_board(options.rule, board, parse_seat(to_move, 2)?))
}

/// The stones come in the order of their names.
fn position_text(stones: &[(Point, Seat)], to_move: Seat) -> String {
    let [black, white] = [BLACK, WHITE].map(|side| {
        let own = stones.iter().filter(|(_, seat)| *seat == side);
        own.map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(",")
    });
    format!("{black}/{white} {to_move}")
}

impl Notation for Gomoku {
    fn position_text(&self) -> String {
        position_text(&self.board.stones().collect::<Vec<_>>(), self.to_move)
    }

    fn compose_position(&self, pieces: &[Piece], to_move: Seat) -> String {
        let mut stones: Vec<_> =
            pieces.iter().map(|piece| (self.point_at(piece.point), piece.kind.seat)).collect();
        stones.sort_unstable();
        position_text(&stones, to_move)
    }

    fn move_text(&self, point: Point) -> String {
        point.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Point, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        match text.parse() {
            Ok(point) if self.board.contains(point) => self.check_point(point),
            _ if text == PASS => Err(Refusal::CannotPass),
            _ if looks_like_a_point(text) => Err(Refusal::NoSuchPoint { name: excerpt(text) }),
            _ => Err(Refusal::Unreadable { example: "h8".to_owned() }),
        }
    }
}

fn looks_like_a_point(text: &str) -> bool {
    text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())
        .is_some_and(|row| !row.is_empty() && row.bytes().all(|digit| digit.is_ascii_digit()))
}

impl Gomoku {
    pub(super) fn check_point(&self, point: Point) -> Result<Point, Refusal> {
        if !self.board.is_empty(point) {
            return Err(Refusal::Occupied { point: point.to_string() });
        }
        match self.foul(self.to_move, point) {
            Some(foul) => Err(Refusal::Forbidden { point: point.to_string(), foul }),
            None => Ok(point),
        }
    }
}
