//! Games that files hold, and that Hopstone recognises but does not play.

use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ForeignGame {
    /// One of these; the moves may fit several.
    #[error("{} draughts", Vec::from_iter(variants.iter().map(ToString::to_string)).join(" or "))]
    Draughts { variants: Vec<ForeignDraughts> },
    #[error("Caro")]
    Caro,
    #[error("Go")]
    Go,
    #[error("Othello")]
    Othello,
    #[error("chess")]
    Chess,
    #[error("backgammon")]
    Backgammon,
    #[error("Chinese chess")]
    Xiangqi,
    #[error("shogi")]
    Shogi,
    #[error("Hex")]
    Hex,
    /// In the file's own words.
    #[error("{name}")]
    Named { name: String },
    /// A value of PDN's `GameType` that has no name here.
    #[error("GameType {value}")]
    PdnType { value: String },
    /// Likewise, of SGF's `GM`.
    #[error("SGF type {value}")]
    SgfType { value: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ForeignDraughts {
    #[error("Italian")]
    Italian,
    #[error("American pool")]
    AmericanPool,
    #[error("Spanish")]
    Spanish,
    #[error("Russian")]
    Russian,
    #[error("Brazilian")]
    Brazilian,
    #[error("Canadian")]
    Canadian,
    #[error("Portuguese")]
    Portuguese,
    #[error("Czech")]
    Czech,
    #[error("Turkish")]
    Turkish,
    #[error("Thai")]
    Thai,
    #[error("Frisian")]
    Frisian,
    #[error("Spantsiretti")]
    Spantsiretti,
}
