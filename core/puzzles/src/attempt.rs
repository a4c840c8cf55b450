//! The judge. No solution is stored: each answer is put to the prover.

use crate::prover::{Budget, Prover, prover};
use crate::{MAX_MOVES, Puzzle, PuzzleError, PuzzleGoal, PuzzleMiss, PuzzleVerdict, advance};
use hopstone_rules::AnyGame;

/// The positions that one call may search. A proof shows that the puzzle needs no more.
pub(crate) const CALL_NODES: u64 = 300_000;
/// The further positions that may go into finding the most telling reason for a miss.
const REASON_NODES: u64 = 60_000;
/// A move that reaches the goal at most this many moves late is called slow, not refuted.
const LATE_MOVES: u8 = 2;

impl Puzzle {
    /// Judges the solver's move after `line`, which is every move so far, of both sides.
    pub fn judge(&self, line: &[String], answer: &str) -> Result<PuzzleVerdict, PuzzleError> {
        let attempt = Attempt::after(self, line)?;
        Ok(match attempt.verdict(answer, &mut Budget::new(CALL_NODES))? {
            PuzzleVerdict::Wrong { why: mut why @ PuzzleMiss::Refuted { .. } } => {
                match attempt.played(answer)?.refine(&mut why) {
                    Ok(()) | Err(PuzzleError::TooHard) => PuzzleVerdict::Wrong { why },
                    Err(error) => return Err(error),
                }
            }
            verdict => verdict,
        })
    }

    /// A right move after `line`.
    pub fn next_move(&self, line: &[String]) -> Result<String, PuzzleError> {
        Attempt::after(self, line)?.right_move(&mut Budget::new(CALL_NODES))
    }
}

/// A puzzle part of the way through.
#[derive(Clone)]
pub(crate) struct Attempt {
    start: AnyGame,
    pub game: AnyGame,
    goal: PuzzleGoal,
    pub moves_left: u8,
}

impl Attempt {
    /// Replays a line, which must leave the solver to move, with moves to spare and work to do.
    pub fn after(puzzle: &Puzzle, line: &[String]) -> Result<Attempt, PuzzleError> {
        let start = AnyGame::new(&puzzle.game, Some(&puzzle.position))
            .map_err(|cause| PuzzleError::BadSetup { cause })?;
        let (goal, solver) = (puzzle.goal, start.to_move());
        if !(1..=MAX_MOVES).contains(&goal.moves()) {
            return Err(PuzzleError::UnfitGoal);
        }
        let mut attempt = Attempt { game: start.clone(), start, goal, moves_left: goal.moves() };
        // The solver's moves run out long before the numbers do.
        for (number, text) in (1..=u8::MAX).zip(line) {
            let is_solvers = attempt.game.to_move() == solver;
            (attempt.game.play(text))
                .map_err(|refusal| PuzzleError::IllegalLine { number, refusal })?;
            if is_solvers {
                attempt.moves_left -= 1;
                if attempt.was_solved_by(text)? {
                    return Err(PuzzleError::AlreadySolved);
                }
            }
            if attempt.moves_left == 0 {
                return Err(PuzzleError::OffTrack);
            }
        }
        if attempt.game.to_move() == solver {
            Ok(attempt)
        } else {
            Err(PuzzleError::OpponentToMove)
        }
    }

    fn was_solved_by(&self, last_move: &str) -> Result<bool, PuzzleError> {
        if self.goal.rows().is_some() {
            return Ok(
                advance::verdict(&self.start, self.goal, last_move)? == PuzzleVerdict::Solved
            );
        }
        Ok(self.prover(&mut Budget::new(CALL_NODES))?.is_reached()?)
    }

    fn prover<'a>(&self, budget: &'a mut Budget) -> Result<Box<dyn Prover + 'a>, PuzzleError> {
        prover(&self.start, &self.game, self.goal, budget)
    }

    fn played(&self, answer: &str) -> Result<Attempt, PuzzleError> {
        let mut next = self.clone();
        next.game.play(answer).map_err(|refusal| PuzzleError::IllegalAnswer { refusal })?;
        next.moves_left -= 1;
        Ok(next)
    }

    pub fn right_move(&self, budget: &mut Budget) -> Result<String, PuzzleError> {
        if self.goal.rows().is_some() {
            return Ok(advance::furthest(&self.game, self.goal)?.0);
        }
        self.prover(budget)?.right_move(self.moves_left)?.ok_or(PuzzleError::OffTrack)
    }

    /// The verdict, with the first refutation that the search comes upon.
    pub fn verdict(&self, answer: &str, budget: &mut Budget) -> Result<PuzzleVerdict, PuzzleError> {
        if self.goal.rows().is_some() {
            return advance::verdict(&self.game, self.goal, answer);
        }
        let next = self.played(answer)?;
        let mut prover = next.prover(budget)?;
        if prover.is_reached()? {
            return Ok(PuzzleVerdict::Solved);
        }
        if next.game.outcome().is_some() {
            return Ok(PuzzleVerdict::Wrong { why: PuzzleMiss::TooSlow });
        }
        let is_solitaire = next.game.seat_count() == 1;
        Ok(match prover.refutation(next.moves_left)? {
            Some(_) if is_solitaire => PuzzleVerdict::Wrong { why: PuzzleMiss::TooSlow },
            Some(reply) => PuzzleVerdict::Wrong { why: PuzzleMiss::Refuted { reply } },
            None if is_solitaire => PuzzleVerdict::Good { replies: Vec::new() },
            None => PuzzleVerdict::Good { replies: most_stubborn(&mut *prover, next.moves_left)? },
        })
    }

    /// After a wrong move, looks for a reply that holds for longer than it has to.
    fn refine(&self, why: &mut PuzzleMiss) -> Result<(), PuzzleError> {
        let mut budget = Budget::new(REASON_NODES);
        let mut prover = self.prover(&mut budget)?;
        for moves in self.moves_left..=self.moves_left + LATE_MOVES {
            let Some(reply) = prover.natural_refutation(moves)? else {
                *why = PuzzleMiss::TooSlow;
                break;
            };
            *why = PuzzleMiss::Refuted { reply };
        }
        Ok(())
    }
}

/// The reply that puts the goal off longest, where none stops it.
fn most_stubborn(prover: &mut dyn Prover, moves_left: u8) -> Result<Vec<String>, PuzzleError> {
    for moves in (0..moves_left).rev() {
        if let Some(reply) = prover.natural_refutation(moves)? {
            return Ok(vec![reply]);
        }
    }
    Err(PuzzleError::OffTrack)
}
