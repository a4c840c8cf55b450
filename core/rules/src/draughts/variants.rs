//! The variants, as rows of data. Each row hangs on a type of its own, so that the move generator
//! and the search are compiled for it and test none of its fields as they run.

use super::board::{Colour, Variant};
use crate::{Ending, GameKind};

/// All that sets one kind of draughts apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantRules {
    pub kind: GameKind,
    /// Rows, and columns.
    pub size: u8,
    pub first_to_move: Colour,
    pub men_capture_backwards: bool,
    pub flying_kings: bool,
    pub capture_choice: CaptureChoice,
    pub crowning: Crowning,
    /// Whether captures with the same start, end and victims are one move.
    pub merges_routes: bool,
    /// On play without a capture or a man's move.
    pub idle_limit: DrawLimit,
    /// On play in certain endgames. The first that fits the position applies.
    pub endgame_limits: &'static [(Endgame, DrawLimit)],
    /// For messages about a move, or a FEN, that cannot be read.
    pub example_move: &'static str,
    pub example_fen: &'static str,
}

/// Which of several captures may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureChoice {
    Free,
    MostPieces,
}

/// When a man that reaches the last row becomes a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crowning {
    /// Only if its move ends there.
    AtEndOfMove,
}

/// A rule that draws the game after so many plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawLimit {
    pub plies: u16,
    pub ending: Ending,
}

/// The material that starts a count towards a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endgame {
    /// A lone king faces at most this many pieces, a king among them.
    LoneKing { against: u32 },
}

/// Checkers, under WCDF rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct English;

impl Variant for English {
    const RULES: VariantRules = VariantRules {
        kind: GameKind::EnglishDraughts,
        size: 8,
        first_to_move: Colour::Black,
        men_capture_backwards: false,
        flying_kings: false,
        capture_choice: CaptureChoice::Free,
        crowning: Crowning::AtEndOfMove,
        merges_routes: false,
        idle_limit: DrawLimit { plies: 80, ending: Ending::EightyPlies },
        endgame_limits: &[],
        example_move: "11-15",
        example_fen: "B:W21-32:B1-12",
    };
}

/// The 10×10 game, under FMJD rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct International;

impl Variant for International {
    const RULES: VariantRules = VariantRules {
        kind: GameKind::InternationalDraughts,
        size: 10,
        first_to_move: Colour::White,
        men_capture_backwards: true,
        flying_kings: true,
        capture_choice: CaptureChoice::MostPieces,
        crowning: Crowning::AtEndOfMove,
        merges_routes: true,
        idle_limit: DrawLimit { plies: 50, ending: Ending::KingMoves },
        endgame_limits: &[
            (Endgame::LoneKing { against: 2 }, DrawLimit { plies: 10, ending: Ending::FiveMoves }),
            (
                Endgame::LoneKing { against: 3 },
                DrawLimit { plies: 32, ending: Ending::SixteenMoves },
            ),
        ],
        example_move: "32-28",
        example_fen: "W:W31-50:B1-20",
    };
}
