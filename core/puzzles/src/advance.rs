//! The puzzles of one move, which is to advance a piece as many rows as can be.

use crate::games::puzzles_of;
use crate::{PuzzleError, PuzzleGoal, PuzzleMiss, PuzzleVerdict};
use hopstone_rules::view::MoveKind;
use hopstone_rules::{AnyGame, Seat};

/// Every legal move, with the rows that it advances. None unless the game is played on a star and
/// the first seat is to move, whose way is up the rows.
pub fn advances(game: &AnyGame) -> Option<Vec<(String, i8)>> {
    if game.to_move() != Seat::FIRST {
        return None;
    }
    puzzles_of(game.kind())?.advances(game)
}

fn advances_for(game: &AnyGame, goal: PuzzleGoal) -> Result<Vec<(String, i8)>, PuzzleError> {
    let fits = puzzles_of(game.kind()).is_some_and(|it| it.is_advance(goal));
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
