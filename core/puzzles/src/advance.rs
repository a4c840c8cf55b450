//! The puzzles of one move, which is to advance a piece as many rows as can be.

use crate::{PuzzleError, PuzzleGoal, PuzzleMiss, PuzzleVerdict};
use hopstone_rules::chinese_checkers::{self, ChineseCheckers};
use hopstone_rules::number_chess::{self, NumberChess};
use hopstone_rules::view::MoveKind;
use hopstone_rules::{AnyGame, Notation, Seat};

/// Every legal move, with the rows that it advances. None unless the game is played on a star and
/// the first seat is to move, whose way is up the rows.
pub fn advances(game: &AnyGame) -> Option<Vec<(String, i8)>> {
    if game.to_move() != Seat::FIRST {
        return None;
    }
    if let Some(game) = game.downcast::<ChineseCheckers>() {
        let row = |hole| chinese_checkers::board::STAR.cell(hole).0;
        return Some(measured(game, |mv| row(mv.from) - row(mv.to)));
    }
    let row = |point| number_chess::board::STAR.cell(point).0;
    Some(measured(game.downcast::<NumberChess>()?, |mv| match mv {
        number_chess::Move::Go { from, to } => row(from) - row(to),
        number_chess::Move::Stop | number_chess::Move::Pass => 0,
    }))
}

fn measured<G: Notation>(game: &G, rows: impl Fn(G::Move) -> i8) -> Vec<(String, i8)> {
    let mut moves = Vec::new();
    game.generate(&mut moves);
    moves.into_iter().map(|mv| (game.move_text(mv), rows(mv))).collect()
}

fn advances_for(game: &AnyGame, goal: PuzzleGoal) -> Result<Vec<(String, i8)>, PuzzleError> {
    let fits = match goal {
        PuzzleGoal::BestChain { .. } => game.downcast::<ChineseCheckers>().is_some(),
        PuzzleGoal::Span { .. } => game.downcast::<NumberChess>().is_some(),
        _ => false,
    };
    advances(game).filter(|_| fits).ok_or(PuzzleError::UnfitGoal)
}

/// A move that advances furthest, and how far.
pub(crate) fn furthest(game: &AnyGame, goal: PuzzleGoal) -> Result<(String, i8), PuzzleError> {
    advances_for(game, goal)?.into_iter().max_by_key(|(_, rows)| *rows).ok_or(PuzzleError::OffTrack)
}

pub(crate) fn verdict(
    game: &AnyGame,
    goal: PuzzleGoal,
    answer: &str,
) -> Result<PuzzleVerdict, PuzzleError> {
    let played = game.describe(answer).map_err(|refusal| PuzzleError::IllegalAnswer { refusal })?;
    let found = advances_for(game, goal)?.into_iter().find(|(text, _)| *text == played.text);
    let rows = found.map_or(0, |(_, rows)| rows);
    Ok(if matches!(goal, PuzzleGoal::Span { .. }) && played.kind != MoveKind::Span {
        PuzzleVerdict::Wrong { why: PuzzleMiss::NotASpan }
    } else if u8::try_from(rows).ok() < goal.rows() {
        PuzzleVerdict::Wrong { why: PuzzleMiss::FallsShort { rows } }
    } else {
        PuzzleVerdict::Solved
    })
}
