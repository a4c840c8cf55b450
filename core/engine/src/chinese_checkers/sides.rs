use super::costs::{Costs, Weights};
use crate::score::Score;
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::{Game, Seat};

/// The searching seat's weight. The opponents' weights add up to its negative, and it divides by
/// any count of them.
pub const OWN_WEIGHT: Score = 60;

/// The two sides of a best-reply search: the searching seat against all the others. Fixed for one
/// search.
pub struct Sides {
    pub own: Seat,
    pub costs: Vec<Costs>,
    /// What each seat's gain is worth to the searching seat.
    pub weights: [Score; Seat::MAX_COUNT],
    /// How many seats had finished before the search.
    pub placed: usize,
    pub is_duel: bool,
}

impl Sides {
    pub fn new(game: &ChineseCheckers, own: Seat) -> Sides {
        let seats = Seat::all(game.seat_count());
        let rivals = seats.clone().filter(|seat| *seat != own && !game.finishers().contains(seat));
        let count = rivals.clone().count() as Score;
        let mut weights = [0; Seat::MAX_COUNT];
        rivals.for_each(|rival| weights[rival.index()] = -OWN_WEIGHT / count);
        weights[own.index()] = OWN_WEIGHT;
        let style = if game.seat_count() == 2 { Weights::DUEL } else { Weights::CROWD };
        let costs = seats.map(|seat| Costs::new(game, seat, &style)).collect();
        Sides { own, costs, weights, placed: game.finishers().len(), is_duel: count == 1 }
    }

    #[inline]
    pub fn costs(&self, seat: Seat) -> &Costs {
        &self.costs[seat.index()]
    }
}
