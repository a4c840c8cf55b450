//! Proving a puzzle: its goal is the best there is, and the judge copes with every move.

use crate::attempt::{Attempt, CALL_NODES};
use crate::prover::{Budget, fewest_moves};
use crate::{Puzzle, PuzzleError, PuzzleGoal, PuzzleVerdict, advance};
use std::collections::HashSet;
use thiserror::Error;

/// The positions that one proof may search.
const PROOF_NODES: u64 = 3_000_000;

/// What proving a puzzle found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// Every turn that the solver can come to by right moves, the first one first.
    pub turns: Vec<Choices>,
    /// The positions searched in all.
    pub nodes: u64,
    /// The line and the answer whose verdict took most positions.
    pub hardest: (Vec<String>, String),
    pub hardest_nodes: u64,
}

/// The legal moves of one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The moves that lead to the turn.
    pub line: Vec<String>,
    pub right: Vec<String>,
    pub wrong: Vec<String>,
}

/// Why a puzzle is not sound.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    #[error("the position should be written `{canonical}`, since the id depends on it")]
    Misspelt { canonical: String },
    #[error("the goal cannot be reached")]
    Unreachable,
    #[error("the goal can be reached in {moves}")]
    Quicker { moves: u8 },
    #[error("more can be had than the goal asks for")]
    TooModest,
    #[error("no first move is wrong")]
    Trivial,
    #[error("after `{}` the move shown is not one that the judge accepts", line.join(" "))]
    Inconsistent { line: Vec<String> },
    #[error(transparent)]
    Unplayable(#[from] PuzzleError),
}

impl Puzzle {
    /// Proves the goal by exhaustive search, then judges every legal move of every turn that the
    /// solver can come to, within the limit that holds in play.
    pub fn prove(&self) -> Result<Proof, Flaw> {
        let start = Attempt::after(self, &[])?;
        let canonical = start.game.position_text();
        if canonical != self.position {
            return Err(Flaw::Misspelt { canonical });
        }
        self.check_goal(&start)?;
        let mut proof = Proof::default();
        let (mut lines, mut seen) = (vec![Vec::new()], HashSet::new());
        while let Some(line) = lines.pop() {
            let attempt = Attempt::after(self, &line)?;
            if seen.insert((attempt.game.position_text(), attempt.moves_left)) {
                lines.extend(proof.judge_turn(&attempt, line)?);
            }
        }
        if proof.turns[0].wrong.is_empty() { Err(Flaw::Trivial) } else { Ok(proof) }
    }

    fn check_goal(&self, start: &Attempt) -> Result<(), Flaw> {
        if let Some(rows) = self.goal.rows() {
            let (_, furthest) = advance::furthest(&start.game, self.goal)?;
            return match i16::from(furthest) - i16::from(rows) {
                ..0 => Err(Flaw::Unreachable),
                0 => Ok(()),
                1.. => Err(Flaw::TooModest),
            };
        }
        let moves = fewest_moves(&start.game, self.goal, PROOF_NODES)?.ok_or(Flaw::Unreachable)?;
        if moves < self.goal.moves() {
            return Err(Flaw::Quicker { moves });
        }
        if let PuzzleGoal::Combination { gain, moves } = self.goal {
            let more = PuzzleGoal::Combination { gain: gain.saturating_add(1), moves };
            if fewest_moves(&start.game, more, PROOF_NODES)?.is_some() {
                return Err(Flaw::TooModest);
            }
        }
        Ok(())
    }
}

impl Proof {
    /// Returns the lines that go on from this turn.
    fn judge_turn(
        &mut self,
        attempt: &Attempt,
        line: Vec<String>,
    ) -> Result<Vec<Vec<String>>, Flaw> {
        let (mut turn, mut onward) = (Choices { line, ..Choices::default() }, Vec::new());
        for answer in attempt.game.legal_moves() {
            let (verdict, nodes) = self.metered(|budget| attempt.verdict(&answer, budget))?;
            if nodes >= self.hardest_nodes {
                (self.hardest, self.hardest_nodes) = ((turn.line.clone(), answer.clone()), nodes);
            }
            match verdict {
                PuzzleVerdict::Wrong { .. } => turn.wrong.push(answer),
                PuzzleVerdict::Solved => turn.right.push(answer),
                PuzzleVerdict::Good { replies } => {
                    onward.push([turn.line.clone(), vec![answer.clone()], replies].concat());
                    turn.right.push(answer);
                }
            }
        }
        let (shown, _) = self.metered(|budget| attempt.right_move(budget))?;
        if !turn.right.contains(&shown) {
            return Err(Flaw::Inconsistent { line: turn.line });
        }
        self.turns.push(turn);
        Ok(onward)
    }

    /// Makes one call as it would be made in play, and counts its positions.
    fn metered<T>(
        &mut self,
        call: impl FnOnce(&mut Budget) -> Result<T, PuzzleError>,
    ) -> Result<(T, u64), PuzzleError> {
        let mut budget = Budget::new(CALL_NODES.min(PROOF_NODES - self.nodes));
        let result = call(&mut budget)?;
        self.nodes += budget.spent();
        Ok((result, budget.spent()))
    }
}
