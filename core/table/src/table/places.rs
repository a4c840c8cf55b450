//! Who comes where at the end.

use super::Table;
use hopstone_rules::{Ending, Outcome, places_by};
use std::cmp::Reverse;

impl Table {
    /// The board's ranking, with those who dropped out below the rest, the earliest last.
    pub(super) fn places(&self, reason: Ending) -> Vec<u8> {
        self.ranking(!matches!(reason, Ending::Agreed | Ending::Abandoned))
    }

    /// Whether this table could have ended so.
    pub(super) fn could_end_in(&self, Outcome { places, reason }: &Outcome) -> bool {
        let is_caused = match (self.game().outcome(), reason) {
            (Some(on_board), _) => on_board.reason == *reason,
            (None, Ending::Resigned | Ending::Timeout) => {
                self.status.dropouts.last().is_some_and(|last| last.reason == *reason)
            }
            (None, Ending::Agreed | Ending::Abandoned) => true,
            (None, Ending::Finished) => {
                !self.game().finishers().is_empty() && self.contenders().count() <= 1
            }
            (None, _) => false,
        };
        // There are stored games in which all who were left share a place.
        is_caused && (*places == self.places(*reason) || *places == self.ranking(false))
    }

    fn ranking(&self, by_distance: bool) -> Vec<u8> {
        let game = self.game();
        let on_board = game.outcome();
        places_by(self.status.seats.len(), |seat| {
            let dropout = self.status.dropouts.iter().position(|dropout| dropout.seat == seat);
            let finish = game.finishers().iter().position(|finisher| *finisher == seat);
            let place = on_board.as_ref().map(|outcome| outcome.places[seat.index()]);
            let distance = by_distance.then(|| game.distance_left(seat));
            (dropout.map(Reverse), place, finish.unwrap_or(usize::MAX), distance)
        })
    }
}
