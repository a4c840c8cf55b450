//! International draughts.

use super::endings::Endings;
use super::evaluation::{Army, Network, trading_bonus};
use super::{MAN, Strategy, count};
use crate::levels::{Budget, Levels};
use crate::score::Score;
use hopstone_rules::draughts::International;
use std::sync::OnceLock;

const KING: Score = 170;
/// On top of `KING`.
const FIRST_KING: Score = 100;

impl Strategy for International {
    const LEVELS: Levels = [
        Budget::FULL.depth(1).noise(400),
        Budget::FULL.depth(1).noise(130),
        Budget::FULL.depth(2).noise(70),
        Budget::FULL.depth(3).noise(48),
        Budget::FULL.depth(4).noise(28),
        Budget::FULL.depth(7).nodes(210_000).noise(14),
        Budget::FULL.nodes(900_000).noise(6),
        Budget::FULL.noise(1),
    ];

    fn network() -> &'static Network {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Network::read::<Self>(include_bytes!("data/international.network")))
    }

    fn endings() -> &'static Endings<Self> {
        static ENDINGS: OnceLock<Endings<International>> = OnceLock::new();
        ENDINGS.get_or_init(|| Endings::read(include_bytes!("data/international.endings")))
    }

    /// Trading helps the leader only while the enemy has no king: it takes four pieces to catch one.
    #[inline(always)]
    fn prior(own: &Army<Self>, enemy: &Army<Self>) -> Score {
        let lead = material(own) - material(enemy);
        let trailing_kings = if lead > 0 { enemy.kings } else { own.kings };
        let pieces = count(own.pieces() | own.enemies());
        lead + if trailing_kings == 0 { trading_bonus(lead, pieces) } else { 0 }
    }
}

#[inline(always)]
fn material(army: &Army<International>) -> Score {
    MAN * count(army.men) + KING * count(army.kings) + FIRST_KING * Score::from(army.kings != 0)
}
