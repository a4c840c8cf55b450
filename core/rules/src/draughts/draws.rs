//! The draw rules that count moves.

use super::board::Variant;
use super::{Move, Position};
use crate::Ending;

/// The running counts of plies, each from the game's first position at the earliest.
#[derive(Clone, Copy, Debug)]
pub struct DrawCounts {
    /// Since the last capture or man's move.
    pub idle: u16,
    /// The limit on the present ending against a lone king, if it is one.
    lone_king_limit: Option<(u16, Ending)>,
    /// Since that ending came about.
    in_ending: u16,
}

impl DrawCounts {
    pub fn new<V: Variant>(position: &Position<V>) -> DrawCounts {
        DrawCounts { idle: 0, lone_king_limit: lone_king_limit(position), in_ending: 0 }
    }

    /// The counts after a move from `position`.
    #[inline]
    pub fn after<V: Variant>(self, position: &Position<V>, mv: Move) -> DrawCounts {
        let was_idle = position.is_king(mv.from) && !mv.is_capture();
        let limit =
            if was_idle { self.lone_king_limit } else { lone_king_limit(&position.after(mv)) };
        let count_on = |plies: u16, goes_on| if goes_on { plies.saturating_add(1) } else { 0 };
        DrawCounts {
            idle: count_on(self.idle, was_idle),
            lone_king_limit: limit,
            in_ending: count_on(self.in_ending, limit == self.lone_king_limit),
        }
    }

    /// The plies left until a rule that counts moves draws the game.
    #[inline]
    pub fn plies_left<V: Variant>(&self) -> u16 {
        self.nearest::<V>().0
    }

    /// The rule that would end the game first, and the plies left until it does.
    #[inline]
    pub(super) fn nearest<V: Variant>(&self) -> (u16, Ending) {
        let left = |(limit, rule): (u16, Ending), plies| (limit.saturating_sub(plies), rule);
        let idle = left(V::IDLE_LIMIT, self.idle);
        let ending = self.lone_king_limit.map(|limit| left(limit, self.in_ending));
        ending.filter(|ending| ending.0 <= idle.0).unwrap_or(idle)
    }
}

#[inline]
fn lone_king_limit<V: Variant>(position: &Position<V>) -> Option<(u16, Ending)> {
    let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
    let applies = V::LIMITS_LONE_KING_ENDINGS
        && own & kings != 0
        && enemy & kings != 0
        && (own.is_power_of_two() || enemy.is_power_of_two());
    match applies.then(|| (own | enemy).count_ones() - 1)? {
        1 | 2 => Some((10, Ending::FiveMoves)),
        3 => Some((32, Ending::SixteenMoves)),
        _ => None,
    }
}
