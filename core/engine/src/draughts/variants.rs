//! What the engine knows of each variant: its levels, and the files that training has made for it.

use super::evaluation::Network;
use super::tablebase::Tablebase;
use crate::levels::{Budget, Levels};
use crate::score::Score;
use hopstone_rules::draughts::{Brazilian, English, International, Russian, Variant};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Plays endings perfectly from the tablebase, if the variant has one.
    pub(super) uses_tablebase: bool,
}

const SEARCH_ONLY: Style = Style { uses_tablebase: false };
const WITH_TABLEBASE: Style = Style { uses_tablebase: true };

/// A variant's part of the engine. Every item has a default, so a variant plays with an empty
/// `impl`, by the hand-written evaluation, until it has been trained.
pub trait EngineVariant: Variant {
    /// The default was tuned on the 8×8 board.
    const LEVELS: Levels<Style> = [
        Budget::FULL.depth(1).noise(400).style(SEARCH_ONLY),
        Budget::FULL.depth(1).noise(130).style(SEARCH_ONLY),
        Budget::FULL.depth(2).noise(70).style(SEARCH_ONLY),
        Budget::FULL.depth(3).noise(40).style(SEARCH_ONLY),
        Budget::FULL.depth(5).noise(28).style(SEARCH_ONLY),
        Budget::FULL.depth(8).nodes(150_000).noise(16).style(WITH_TABLEBASE),
        Budget::FULL.nodes(500_000).noise(8).style(WITH_TABLEBASE),
        Budget::FULL.noise(1).style(WITH_TABLEBASE),
    ];

    /// What the top level thinks it gains by a full board, and by less in proportion. It makes it
    /// keep pieces on, since a weaker opponent errs more among many. In English it gained nothing.
    const CONTEMPT: Score = 0;

    fn network() -> Option<&'static Network> {
        None
    }

    fn tablebase() -> Option<&'static Tablebase<Self>> {
        None
    }
}

/// Embeds the files that `scripts/train` has made for a variant.
macro_rules! trained {
    ($variant:ty, $name:literal) => {
        fn network() -> Option<&'static Network> {
            static NETWORK: OnceLock<Network> = OnceLock::new();
            let file = include_bytes!(concat!("data/", $name, ".network"));
            Some(NETWORK.get_or_init(|| Network::read::<Self>(file)))
        }

        fn tablebase() -> Option<&'static Tablebase<Self>> {
            static TABLEBASE: OnceLock<Tablebase<$variant>> = OnceLock::new();
            let file = include_bytes!(concat!("data/", $name, ".endings"));
            Some(TABLEBASE.get_or_init(|| Tablebase::read(file)))
        }
    };
}

impl EngineVariant for English {
    trained!(English, "english");
}

impl EngineVariant for International {
    const LEVELS: Levels<Style> = [
        Budget::FULL.depth(1).noise(400).style(SEARCH_ONLY),
        Budget::FULL.depth(1).noise(130).style(SEARCH_ONLY),
        Budget::FULL.depth(2).noise(70).style(SEARCH_ONLY),
        Budget::FULL.depth(3).noise(48).style(SEARCH_ONLY),
        Budget::FULL.depth(4).noise(28).style(SEARCH_ONLY),
        Budget::FULL.depth(7).nodes(210_000).noise(14).style(SEARCH_ONLY),
        Budget::FULL.nodes(900_000).noise(6).style(WITH_TABLEBASE),
        Budget::FULL.noise(1).style(WITH_TABLEBASE),
    ];

    const CONTEMPT: Score = 35;

    trained!(International, "international");
}

/// Flying kings on the small board draw many games, so the upper levels lie further apart.
const SECTION_64: Levels<Style> = [
    Budget::FULL.depth(1).noise(400).style(SEARCH_ONLY),
    Budget::FULL.depth(1).noise(140).style(SEARCH_ONLY),
    Budget::FULL.depth(2).noise(85).style(SEARCH_ONLY),
    Budget::FULL.depth(3).noise(52).style(SEARCH_ONLY),
    Budget::FULL.depth(4).noise(36).style(SEARCH_ONLY),
    Budget::FULL.depth(6).nodes(80_000).noise(22).style(WITH_TABLEBASE),
    Budget::FULL.nodes(240_000).noise(13).style(WITH_TABLEBASE),
    Budget::FULL.noise(1).style(WITH_TABLEBASE),
];

impl EngineVariant for Russian {
    const LEVELS: Levels<Style> = SECTION_64;

    trained!(Russian, "russian");
}

impl EngineVariant for Brazilian {
    const LEVELS: Levels<Style> = SECTION_64;

    trained!(Brazilian, "brazilian");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{AnyEngine, settings};
    use crate::score::{WIN, of_outcome};
    use crate::search::{Job, RootFilter};
    use crate::{Cancel, Engine, Limits, SearchRequest};
    use hopstone_rules::draughts::{Draughts, Move, VariantRules};
    use hopstone_rules::{Game, Level, Notation, Seat};

    /// The international rules on the small board, with nothing trained.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Untrained;

    impl Variant for Untrained {
        const RULES: VariantRules = VariantRules { size: 8, ..International::RULES };
    }

    impl EngineVariant for Untrained {}

    fn best_move(game: &Draughts<Untrained>, level: Level, seed: u64) -> Move {
        let limits = Limits { nodes: Some(3_000), ..Limits::new(level, seed) };
        let level = settings(game, &limits);
        let job = &Job::new(level.budget, &limits, game.hash(), &Cancel::new());
        let request = SearchRequest { job, style: level.style, root_filter: &RootFilter::ALL };
        game.search(&request).unwrap().best
    }

    #[test]
    fn a_variant_without_network_or_tablebase_beats_the_greedy_player() {
        let mut wins = 0;
        for (seed, level) in (0..10).zip(Level::all().skip(3).cycle()) {
            let seat = if seed % 2 == 0 { Seat::FIRST } else { Seat::SECOND };
            let mut game = Draughts::<Untrained>::default();
            while game.outcome().is_none() {
                let mv = if game.to_move() == seat {
                    best_move(&game, level, seed)
                } else {
                    game.parse_move(&game.greedy(seed).unwrap()).unwrap()
                };
                game.play_unchecked(mv);
            }
            wins += u32::from(of_outcome(&game.outcome().unwrap(), seat) == WIN);
        }
        assert!(wins >= 9, "{wins} wins of 10");
    }
}
