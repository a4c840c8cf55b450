use super::{CELLS, DIE_FACES, DiceNumberChess, HIGHEST_PIECE, Move, Track};
use crate::numbered::{board_text, own_piece, parse_board};
use crate::text::{fields, parse_seat};
use crate::view::Piece;
use crate::{
    Game, Notation, PASS, PositionError, PositionForm, Presentation, Refusal, Seat, excerpt,
};

const NOT_ROLLED: &str = "-";

pub(super) fn cell_name(cell: u8) -> String {
    (cell + 1).to_string()
}

fn parse_cell(name: &str) -> Result<u8, Refusal> {
    (0..CELLS as u8)
        .find(|cell| cell_name(*cell) == name)
        .ok_or_else(|| Refusal::NoSuchPoint { name: excerpt(name) })
}

fn parse_roll(text: &str) -> Option<u8> {
    (1..=DIE_FACES).find(|roll| roll.to_string() == text)
}

pub(super) fn parse_position(text: &str) -> Result<DiceNumberChess, PositionError> {
    let [cells, to_move, roll] = fields(text, PositionForm::Cells { count: CELLS })?;
    let bad_roll = || PositionError::BadRoll { text: excerpt(roll) };
    Ok(DiceNumberChess {
        track: Track::new(parse_board(cells, HIGHEST_PIECE, cell_name)?),
        to_move: parse_seat(to_move, 2)?,
        roll: (roll != NOT_ROLLED).then(|| parse_roll(roll).ok_or_else(bad_roll)).transpose()?,
        turns: 0,
    })
}

fn compose(pieces: &[Piece], to_move: Seat, roll: Option<u8>) -> String {
    let roll = roll.map_or(NOT_ROLLED.to_owned(), |roll| roll.to_string());
    format!("{} {to_move} {roll}", board_text::<CELLS>(pieces))
}

impl Notation for DiceNumberChess {
    fn position_text(&self) -> String {
        compose(&self.pieces(), self.to_move, self.roll)
    }

    fn compose_position(&self, pieces: &[Piece], to_move: Seat) -> String {
        compose(pieces, to_move, None)
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Roll(roll) => format!("d{roll}"),
            Move::Go { from, to } => format!("{}-{}", cell_name(from), cell_name(to)),
            Move::Pass => PASS.to_owned(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::GameOver);
        }
        if let Some(roll) = text.strip_prefix('d').and_then(parse_roll) {
            return self.roll.map_or(Ok(Move::Roll(roll)), |_| Err(Refusal::AlreadyRolled));
        }
        if text == PASS {
            self.roll.ok_or(Refusal::MustRoll)?;
            return self.allows(Move::Pass).then_some(Move::Pass).ok_or(Refusal::CannotPass);
        }
        match text.split('-').map(str::trim).collect::<Vec<_>>()[..] {
            [from, to] if !from.is_empty() && !to.is_empty() => {
                self.check_move(parse_cell(from)?, parse_cell(to)?)
            }
            _ => {
                let example = if self.is_chance() { "d4" } else { "7-8" };
                Err(Refusal::Unreadable { example: example.to_owned() })
            }
        }
    }
}

impl DiceNumberChess {
    /// Checks that the piece on a cell may be picked up, and returns the roll.
    pub(super) fn check_piece(&self, cell: u8) -> Result<u8, Refusal> {
        let roll = self.roll.ok_or(Refusal::MustRoll)?;
        own_piece(self.track.piece_on(cell), self.to_move, cell_name(cell)).map(|_| roll)
    }

    pub(super) fn check_move(&self, from: u8, to: u8) -> Result<Move, Refusal> {
        let roll = self.check_piece(from)?;
        let mv = Move::Go { from, to };
        if self.allows(mv) {
            return Ok(mv);
        }
        let (distance, numbers) = (from.abs_diff(to), self.track.crossed(from, to));
        Err(match self.track.piece_on(to) {
            _ if distance == 0 => Refusal::EndsAtStart,
            _ if distance > roll => Refusal::BeyondRoll { roll },
            Some(piece) if piece.seat == self.to_move => Refusal::Occupied { point: cell_name(to) },
            _ if numbers.is_empty() => Refusal::SlideCannotCapture,
            _ => Refusal::CannotMake { numbers, value: distance },
        })
    }

    fn allows(&self, mv: Move) -> bool {
        let mut moves = Vec::new();
        self.generate(&mut moves);
        moves.contains(&mv)
    }
}
