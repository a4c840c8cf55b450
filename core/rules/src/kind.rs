//! The closed list of games. Every crate matches on it without a default, so a new game compiles
//! only once it has a home in each.

use crate::catalogue::Definition;
use crate::draughts::{self, English, International, Variant, VariantRules};
use crate::{GameInfo, OptionInfo, SetupError, excerpt};
use crate::{chinese_checkers, dice_number_chess, gomoku, number_chess};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use ts_rs::TS;

/// Makes the enum, its list and its names from one table, so that none can lack a game.
macro_rules! game_kinds {
    ($($kind:ident = $name:literal,)*) => {
        /// A game, without its options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = "kebab-case")]
        pub enum GameKind {
            $($kind,)*
        }

        impl GameKind {
            /// In the order that lists show them.
            pub const ALL: &[GameKind] = &[$(GameKind::$kind,)*];

            /// As commands, records and the database spell it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(GameKind::$kind => $name,)*
                }
            }
        }
    };
}

game_kinds! {
    ChineseCheckers = "chinese-checkers",
    EnglishDraughts = "english-draughts",
    InternationalDraughts = "international-draughts",
    Gomoku = "gomoku",
    NumberChess = "number-chess",
    DiceNumberChess = "dice-number-chess",
}

impl GameKind {
    pub(crate) const fn definition(self) -> Definition {
        match self {
            GameKind::ChineseCheckers => chinese_checkers::DEFINITION,
            GameKind::EnglishDraughts => draughts::definition::<English>(),
            GameKind::InternationalDraughts => draughts::definition::<International>(),
            GameKind::Gomoku => gomoku::DEFINITION,
            GameKind::NumberChess => number_chess::DEFINITION,
            GameKind::DiceNumberChess => dice_number_chess::DEFINITION,
        }
    }

    /// The variant's row, if this is a kind of draughts.
    pub const fn draughts(self) -> Option<&'static VariantRules> {
        match self {
            GameKind::EnglishDraughts => Some(&English::RULES),
            GameKind::InternationalDraughts => Some(&International::RULES),
            GameKind::ChineseCheckers
            | GameKind::Gomoku
            | GameKind::NumberChess
            | GameKind::DiceNumberChess => None,
        }
    }

    pub const fn options(self) -> &'static [OptionInfo] {
        self.definition().options
    }

    pub const fn info(self) -> GameInfo {
        GameInfo { name: self, options: self.options() }
    }
}

impl FromStr for GameKind {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<GameKind, SetupError> {
        GameKind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            SetupError::UnknownGame { name: excerpt(name), known: GameKind::ALL.to_vec() }
        })
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
