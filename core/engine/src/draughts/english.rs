//! English draughts.

use super::endings::Endings;
use super::evaluation::{Army, Network, numbered, trading_bonus};
use super::{MAN, Strategy, count};
use crate::levels::{Budget, Levels};
use crate::score::Score;
use hopstone_rules::draughts::English;
use std::sync::OnceLock;

const KING: Score = 130;
/// For each step by which a king of the stronger side has closed in.
const APPROACH: Score = 4;
/// For a king of the weaker side in a double corner, where one king cannot catch it.
const REFUGE: Score = 10;
/// With this many pieces or fewer, the stronger side hunts.
const ENDGAME_PIECES: i32 = 10;

const DOUBLE_CORNERS: u64 = numbered::<English>(&[1, 5, 28, 32]);

impl Strategy for English {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(400),
        Budget::FULL.depth(1).noise(130),
        Budget::FULL.depth(2).noise(70),
        Budget::FULL.depth(3).noise(40),
        Budget::FULL.depth(5).noise(28),
        Budget::FULL.depth(8).nodes(150_000).noise(16),
        Budget::FULL.nodes(500_000).noise(8),
        Budget::FULL.noise(1),
    ];

    fn network() -> &'static Network {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Network::read::<Self>(include_bytes!("data/english.network")))
    }

    fn endings() -> &'static Endings<Self> {
        static ENDINGS: OnceLock<Endings<English>> = OnceLock::new();
        ENDINGS.get_or_init(|| Endings::read(include_bytes!("data/english.endings")))
    }

    #[inline(always)]
    fn prior(own: &Army<Self>, enemy: &Army<Self>) -> Score {
        let lead = material(own) - material(enemy);
        let pieces = count(own.pieces() | own.enemies());
        let hunt = match count(own.pieces()) - count(enemy.pieces()) {
            _ if pieces > ENDGAME_PIECES => 0,
            0 => 0,
            1.. => hunt(own),
            _ => -hunt(enemy),
        };
        lead + trading_bonus(lead, pieces) + hunt
    }
}

#[inline(always)]
fn material(army: &Army<English>) -> Score {
    MAN * count(army.men) + KING * count(army.kings)
}

/// Brings the stronger side's kings up to the enemy, and drives the enemy from the double corners.
#[inline(always)]
fn hunt(army: &Army<English>) -> Score {
    APPROACH * army.approach() - REFUGE * count(army.enemy_kings & DOUBLE_CORNERS)
}
