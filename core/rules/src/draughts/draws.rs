//! The draw rules that count moves.

use super::board::Variant;
use super::{DrawLimit, Endgame, Move, Position};
use crate::Ending;

/// The running counts of plies, each from the game's first position at the earliest.
#[derive(Clone, Copy, Debug)]
pub struct DrawCounts {
    /// Since the last capture or man's move.
    pub idle: u16,
    /// The limit on the present endgame, if it has one.
    endgame_limit: Option<DrawLimit>,
    /// Since that endgame came about.
    in_endgame: u16,
}

impl DrawCounts {
    pub fn new<V: Variant>(position: &Position<V>) -> DrawCounts {
        DrawCounts { idle: 0, endgame_limit: endgame_limit(position), in_endgame: 0 }
    }

    /// The counts after a move from `position`.
    #[inline]
    pub fn after<V: Variant>(self, position: &Position<V>, mv: Move) -> DrawCounts {
        let was_idle = position.is_king(mv.from) && !mv.is_capture();
        let limit = if was_idle { self.endgame_limit } else { endgame_limit(&position.after(mv)) };
        let count_on = |plies: u16, goes_on| if goes_on { plies.saturating_add(1) } else { 0 };
        DrawCounts {
            idle: count_on(self.idle, was_idle),
            endgame_limit: limit,
            in_endgame: count_on(self.in_endgame, limit == self.endgame_limit),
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
        let left = |limit: DrawLimit, plies| (limit.plies.saturating_sub(plies), limit.ending);
        let idle = left(V::RULES.idle_limit, self.idle);
        let endgame = self.endgame_limit.map(|limit| left(limit, self.in_endgame));
        endgame.filter(|endgame| endgame.0 <= idle.0).unwrap_or(idle)
    }
}

#[inline]
fn endgame_limit<V: Variant>(position: &Position<V>) -> Option<DrawLimit> {
    let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
    let fits = |endgame| match endgame {
        Endgame::LoneKing { against } => {
            own & kings != 0
                && enemy & kings != 0
                && (own.is_power_of_two() || enemy.is_power_of_two())
                && (own | enemy).count_ones() <= against + 1
        }
    };
    V::RULES.endgame_limits.iter().find(|(endgame, _)| fits(*endgame)).map(|(_, limit)| *limit)
}
