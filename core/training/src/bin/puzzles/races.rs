//! Chinese checkers and number chess.

use crate::Fallible;
use crate::games::{play_out, random_opening};
use crate::selection::{Candidate, Mine};
use hopstone_puzzles::{Proof, PuzzleGoal, advances, fewest_moves};
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::chinese_checkers::board::{CAMPS, HOLES, STAR};
use hopstone_rules::view::{MoveView, Piece, PieceKind, PointId, Sum};
use hopstone_rules::{AnyGame, Seat};
use rand::prelude::*;

pub const CHINESE_CHECKERS: Mine = Mine {
    name: "chinese-checkers",
    games: 2000,
    prospect: prospect_chinese_checkers,
    reserved: Some((PuzzleGoal::Finish { moves: 0 }, 12)),
    is_fit,
};

pub const NUMBER_CHESS: Mine = Mine {
    name: "number-chess",
    games: 400,
    prospect: prospect_number_chess,
    reserved: None,
    is_fit,
};

const LONGEST_FINISH: u8 = 6;
const FINISH_NODES: u64 = 150_000;
const MOST_WAYS_TO_BEGIN: usize = 3;
/// A person can be asked to work out a sum of this many numbers, and a chain of this many sums.
const MOST_CROSSED: usize = 4;
const MOST_SPANS: usize = 4;

fn is_fit(_: &Candidate, proof: &Proof) -> bool {
    proof.turns[0].right.len() <= MOST_WAYS_TO_BEGIN
}

fn prospect_chinese_checkers(rng: &mut StdRng) -> Fallible<Vec<Candidate>> {
    let players = *[2, 2, 2, 3, 4, 6].choose(rng).unwrap_or(&2);
    let opening = random_opening(&format!("chinese-checkers:players={players}"), players, rng)?;
    // Only games of two are played to the end, for the finishes.
    let plies = if players == 2 { 200 } else { 25 * players };
    let positions = play_out(opening, 2..=3, |game| game.plies() < plies, rng)?;
    let mut found: Vec<Candidate> = positions.iter().filter_map(best_chain).collect();
    if players == 2 {
        for position in positions.iter().rev().take(2 * usize::from(LONGEST_FINISH)) {
            found.extend(finish(&solitaire(position)?));
        }
    }
    Ok(found)
}

/// The rows of the furthest move, if no other goes as far.
fn sole_furthest(position: &AnyGame) -> Option<u8> {
    let mut rows: Vec<i8> = advances(position)?.into_iter().map(|(_, rows)| rows).collect();
    rows.sort_unstable();
    let [.., second, furthest] = rows[..] else { return None };
    u8::try_from(furthest).ok().filter(|_| furthest > second)
}

fn best_chain(position: &AnyGame) -> Option<Candidate> {
    let rows = sole_furthest(position).filter(|rows| *rows >= 6)?;
    let candidate = Candidate::new(position, PuzzleGoal::BestChain { rows })?;
    let row = |hole: PointId| STAR.cell(hole as u8).0;
    // A hop sideways is easier to overlook than one forwards, and one backwards easier still.
    let cost = |hop: &[PointId]| (2 + (row(hop[1]) - row(hop[0])).signum()) as usize;
    let difficulty = candidate.solution[0].path.windows(2).map(cost).sum();
    Some(candidate.graded(difficulty, [6, 7, 9, 11]))
}

/// The mover's marbles alone, turned to play up the board.
fn solitaire(position: &AnyGame) -> Fallible<AnyGame> {
    let (spec, mover) = ("chinese-checkers:players=1".parse()?, position.to_move());
    let turned = |point| if mover == Seat::FIRST { point } else { HOLES as PointId - 1 - point };
    let marbles: Vec<Piece> = (position.view(false).pieces.iter())
        .filter(|piece| piece.kind.seat == mover)
        .map(|piece| Piece { point: turned(piece.point), kind: PieceKind::plain(Seat::FIRST) })
        .collect();
    let text = AnyGame::new(&spec, None)?.compose_position(&marbles, Seat::FIRST);
    Ok(AnyGame::new(&spec, Some(&text))?)
}

/// A finish with a chain in it, that pressing on with the longest move may miss.
fn finish(position: &AnyGame) -> Option<Candidate> {
    let game = position.downcast::<ChineseCheckers>()?;
    let outside = (game.occupied() & !CAMPS[game.goal_camp(Seat::FIRST)]).count_ones();
    if !(2..=5).contains(&outside) {
        return None;
    }
    let longest = PuzzleGoal::Finish { moves: LONGEST_FINISH };
    let moves = fewest_moves(position, longest, FINISH_NODES).ok()??;
    let candidate = Candidate::new(position, PuzzleGoal::Finish { moves })?;
    let is_modest = |(before, mv): (&AnyGame, &MoveView)| {
        let rows = advances(before).unwrap_or_default();
        let played = rows.iter().find(|(text, _)| *text == mv.text).map(|(_, rows)| *rows);
        played < rows.iter().map(|(_, rows)| *rows).max()
    };
    let positions = candidate.positions();
    let modest = positions.iter().zip(&candidate.solution).filter(|pair| is_modest(*pair)).count();
    let has_chain = candidate.solution.iter().any(|mv| mv.path.len() > 2);
    let difficulty = 2 * usize::from(moves) + modest;
    (has_chain && (modest > 0 || moves <= 3)).then(|| candidate.graded(difficulty, [7, 9, 11, 14]))
}

fn prospect_number_chess(rng: &mut StdRng) -> Fallible<Vec<Candidate>> {
    let positions =
        play_out(random_opening("number-chess", 4, rng)?, 2..=3, |game| game.plies() < 54, rng)?;
    Ok(positions.iter().filter_map(span).collect())
}

fn span(position: &AnyGame) -> Option<Candidate> {
    let rows = sole_furthest(position).filter(|rows| *rows >= 4)?;
    let candidate = Candidate::new(position, PuzzleGoal::Span { rows })?;
    let sums = &candidate.solution[0].sums;
    let is_humane =
        sums.len() <= MOST_SPANS && sums.iter().all(|sum| sum.numbers.len() <= MOST_CROSSED);
    let cost = |sum: &Sum| {
        let harder_signs = sum.expression.matches(['×', '÷', '(']).count();
        2 * (sum.numbers.len() - 1) + harder_signs
    };
    let difficulty = sums.iter().map(cost).sum::<usize>() + 2 * sums.len().checked_sub(1)?;
    is_humane.then(|| candidate.graded(difficulty, [4, 7, 11, 16]))
}
