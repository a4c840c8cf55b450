use super::board::{POINTS, STAR, bit};
use super::{CAMP_CLOSES_AT, Move, NumberChess};
use crate::arithmetic::{HIGHEST, Values};
use crate::numbered::{board_text, own_piece, parse_board};
use crate::text::{fields, parse_seat};
use crate::view::Piece;
use crate::{Game, Notation, PASS, PositionError, PositionForm, Presentation, Refusal, Seat};

const STOP: &str = "stop";

pub(super) fn parse_position(text: &str) -> Result<NumberChess, PositionError> {
    let [board, to_move] = fields(text, PositionForm::Points { count: POINTS })?;
    let board = parse_board(board, HIGHEST, |point| STAR.name(point))?;
    Ok(NumberChess::with_board(board, parse_seat(to_move, 2)?))
}

impl Notation for NumberChess {
    fn position_text(&self) -> String {
        self.compose_position(&self.pieces(), self.to_move)
    }

    fn compose_position(&self, pieces: &[Piece], to_move: Seat) -> String {
        format!("{} {to_move}", board_text::<POINTS>(pieces))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Go { from, to } => format!("{}-{}", STAR.name(from), STAR.name(to)),
            Move::Stop => STOP.to_owned(),
            Move::Pass => PASS.to_owned(),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        match text {
            _ if self.stopped => Err(Refusal::GameOver),
            STOP if self.may_stop(self.to_move) => Ok(Move::Stop),
            STOP => Err(Refusal::CannotStop),
            PASS => {
                let mut moves = Vec::new();
                self.generate(&mut moves);
                (moves == [Move::Pass]).then_some(Move::Pass).ok_or(Refusal::CannotPass)
            }
            _ => self.check_path(&STAR.parse_path(text, "m1-k4")?),
        }
    }
}

impl NumberChess {
    /// Checks a move given as its start and end, or as every point of a chain.
    pub(super) fn check_path(&self, path: &[u8]) -> Result<Move, Refusal> {
        let (from, to) = (path[0], path[path.len() - 1]);
        let piece = own_piece(self.piece_on(from), self.to_move, STAR.name(from))?;
        if from == to {
            return Err(Refusal::EndsAtStart);
        }
        for (index, &point) in path.iter().enumerate().skip(1) {
            if path[..index].contains(&point) {
                return Err(Refusal::VisitedTwice { point: STAR.name(point) });
            }
            if self.piece_on(point).is_some() {
                return Err(Refusal::Occupied { point: STAR.name(point) });
            }
        }
        if path.len() > 2 {
            self.chain_values(path)?;
        } else if self.destinations(from) & bit(to) == 0 {
            let lifted = self.lift(from);
            return Err(match lifted.span_values(from, to) {
                Some(_) => {
                    Refusal::CannotMake { numbers: lifted.crossed(from, to), value: piece.number }
                }
                None => Refusal::Unreachable { from: STAR.name(from), to: STAR.name(to) },
            });
        }
        self.check_camp_rules(from, to)
    }

    /// The values that every span of a chain makes.
    pub(super) fn chain_values(&self, path: &[u8]) -> Result<Values, Refusal> {
        let lifted = self.lift(path[0]);
        let mut common = Values::ALL;
        for leg in path.windows(2) {
            let not_a_span =
                || Refusal::NotASpan { from: STAR.name(leg[0]), to: STAR.name(leg[1]) };
            common = common & lifted.span_values(leg[0], leg[1]).ok_or_else(not_a_span)?;
        }
        if common.is_empty() { Err(Refusal::NoCommonValue) } else { Ok(common) }
    }

    fn check_camp_rules(&self, from: u8, to: u8) -> Result<Move, Refusal> {
        let mv = Move::Go { from, to };
        let compulsory: Vec<Move> = self.compulsory_moves().collect();
        if self.re_enters_closed_camp(from, to) {
            Err(Refusal::CampClosed { from_move: CAMP_CLOSES_AT })
        } else if compulsory.is_empty() || compulsory.contains(&mv) {
            Ok(mv)
        } else {
            Err(Refusal::MustLeaveCamp { from_move: CAMP_CLOSES_AT })
        }
    }
}
