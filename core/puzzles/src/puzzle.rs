use hopstone_rules::GameSpec;
use serde::Serialize;
use ts_rs::TS;

/// The most moves that a goal may allow the solver.
pub const MAX_MOVES: u8 = 8;

/// A position, and what the side to move is to achieve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Puzzle {
    /// Follows from the game and the position alone, so progress can be stored under it.
    pub id: String,
    pub game: GameSpec,
    pub position: String,
    pub goal: PuzzleGoal,
    /// From 1, the easiest, to 5.
    pub grade: u8,
}

/// What to achieve. `moves` counts the solver's own, and is the fewest that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PuzzleGoal {
    /// Chinese checkers: advance a marble this many rows in one move. No move goes further.
    BestChain { rows: u8 },
    /// Chinese checkers for one: fill the goal.
    Finish { moves: u8 },
    /// Draughts: win this many pieces more than are lost, and keep them. A king counts as one.
    Combination { gain: u8, moves: u8 },
    /// Draughts and gomoku: win the game against any defence.
    Win { moves: u8 },
    /// Number chess: advance a piece this many rows by a span or a chain of spans. No move goes further.
    Span { rows: u8 },
}

impl PuzzleGoal {
    /// How many moves the solver has.
    pub fn moves(self) -> u8 {
        match self {
            Self::BestChain { .. } | Self::Span { .. } => 1,
            Self::Finish { moves } | Self::Combination { moves, .. } | Self::Win { moves } => moves,
        }
    }

    /// The rows to advance, if that is the goal.
    pub fn rows(self) -> Option<u8> {
        match self {
            Self::BestChain { rows } | Self::Span { rows } => Some(rows),
            Self::Finish { .. } | Self::Combination { .. } | Self::Win { .. } => None,
        }
    }
}

impl Puzzle {
    pub fn new(game: GameSpec, position: String, goal: PuzzleGoal, grade: u8) -> Puzzle {
        let id = format!("{}-{:012x}", game.kind(), fnv_1a(&format!("{game} {position}")) >> 16);
        Puzzle { id, game, position, goal, grade }
    }
}

/// Stored progress depends on this hash, and the standard library's may change between releases.
fn fnv_1a(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
