//! The shipped puzzles, and their text: one a line, as `grade | goal | game | position`.

use crate::games::puzzles_of;
use crate::{MAX_MOVES, Puzzle, PuzzleGoal};
use hopstone_rules::{GameKind, SetupError, excerpt};
use std::fmt;
use std::sync::LazyLock;
use thiserror::Error;

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let files = GameKind::ALL.iter().filter_map(|&kind| Some(puzzles_of(kind)?.file()));
    files.flat_map(|text| parse(text).expect("the tests read every shipped line")).collect()
});

/// Every puzzle, grouped by the name of its game, and from easy to hard within each.
pub fn all() -> &'static [Puzzle] {
    &ALL
}

pub fn find(id: &str) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct FormatError {
    pub line: usize,
    pub cause: String,
}

/// Reads a file of puzzles. Their positions and goals are checked by [`Puzzle::prove`].
pub fn parse(text: &str) -> Result<Vec<Puzzle>, FormatError> {
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
    lines
        .map(|(line, text)| parse_line(text).map_err(|cause| FormatError { line, cause }))
        .collect()
}

fn parse_line(text: &str) -> Result<Puzzle, String> {
    let fields: Vec<&str> = text.split('|').map(str::trim).collect();
    let [grade, goal, game, position] = fields[..] else {
        return Err("expected `grade | goal | game | position`".to_owned());
    };
    let grade = (grade.parse().ok().filter(|grade| (1..=5).contains(grade)))
        .ok_or_else(|| format!("`{}` is not a grade from 1 to 5", excerpt(grade)))?;
    let goal = parse_goal(goal).ok_or_else(|| {
        format!("`{}` is not a goal of 1 to {MAX_MOVES} moves, such as `win 3`", excerpt(goal))
    })?;
    let game = game.parse().map_err(|error: SetupError| error.to_string())?;
    Ok(Puzzle::new(game, position.to_owned(), goal, grade))
}

fn parse_goal(text: &str) -> Option<PuzzleGoal> {
    let number = |word: &str| word.parse().ok().filter(|number| *number > 0);
    let goal = match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["best-chain", rows] => PuzzleGoal::BestChain { rows: number(rows)? },
        ["finish", moves] => PuzzleGoal::Finish { moves: number(moves)? },
        ["gain", gain, "in", moves] => {
            PuzzleGoal::Combination { gain: number(gain)?, moves: number(moves)? }
        }
        ["win", moves] => PuzzleGoal::Win { moves: number(moves)? },
        ["span", rows] => PuzzleGoal::Span { rows: number(rows)? },
        _ => return None,
    };
    (goal.moves() <= MAX_MOVES).then_some(goal)
}

impl fmt::Display for PuzzleGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PuzzleGoal::BestChain { rows } => write!(f, "best-chain {rows}"),
            PuzzleGoal::Finish { moves } => write!(f, "finish {moves}"),
            PuzzleGoal::Combination { gain, moves } => write!(f, "gain {gain} in {moves}"),
            PuzzleGoal::Win { moves } => write!(f, "win {moves}"),
            PuzzleGoal::Span { rows } => write!(f, "span {rows}"),
        }
    }
}

/// The puzzle's line in a file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {} | {}", self.grade, self.goal, self.game, self.position)
    }
}
