//! All that a review has to know about each game's engine.

use crate::scale::Scale;
use hopstone_rules::GameSpec;

pub(crate) struct Calibration {
    pub scale: Scale,
    /// None where searches are limited by nodes.
    pub depths: Option<Depths>,
}

/// In turns.
#[derive(Clone, Copy)]
pub(crate) struct Depths {
    pub glance: u8,
    pub study: u8,
    /// Whether scores favour whoever moves last in a search, so that two depths are averaged.
    pub has_odd_even_effect: bool,
}

impl Depths {
    fn new(glance: u8, study: u8) -> Depths {
        Depths { glance, study, has_odd_even_effect: false }
    }
}

impl Calibration {
    pub fn of(game: &GameSpec) -> Calibration {
        let is_plain_duel =
            game.option("players") == Some("2") && game.option("long-hops") == Some("off");
        let is_among_many = !matches!(game.option("players"), Some("1" | "2"));
        let (scale, depths) = match game.kind().name() {
            // The learned estimate for two counts true moves, which the plain costs overstate.
            "chinese-checkers" if is_plain_duel => (Scale::Race { unit: 130 }, None),
            // Among three or more, a deeper search judges no better.
            "chinese-checkers" if is_among_many => {
                (Scale::Race { unit: 250 }, Some(Depths::new(3, 3)))
            }
            "chinese-checkers" => (Scale::Race { unit: 250 }, None),
            // Its scores swing from one depth to the next, so two moves are compared at the same.
            "number-chess" => (
                Scale::Race { unit: 260 },
                Some(Depths { has_odd_even_effect: true, ..Depths::new(3, 5) }),
            ),
            // Each position is six searches, one for each roll.
            "dice-number-chess" => (Scale::Dice, Some(Depths::new(3, 4))),
            "gomoku" => (Scale::Threats { unit: 300 }, None),
            "international-draughts" => (Scale::Fight { unit: 60 }, None),
            _ => (Scale::Fight { unit: 100 }, None),
        };
        Calibration { scale, depths }
    }
}
