use super::costs::{Costs, Weights};
use crate::score::Score;
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::{Game, Seat};

/// The weight of the searching seat, and of each partner. The opponents' weights add up to the
/// negative of theirs, and it divides by any count of them.
pub const OWN_WEIGHT: Score = 60;

/// A rival who is this far behind another, in hundredths of a move, matters e times less.
const THREAT_SCALE: f32 = 300.0;

/// What each seat's gain is worth to the searching seat.
pub type SeatWeights = [Score; Seat::MAX_COUNT];

/// The two sides of a best-reply search: the searching seat against all the others. Fixed for one
/// search.
pub struct Sides {
    pub own: Seat,
    pub costs: Vec<Costs>,
    pub weights: SeatWeights,
    /// How many seats had finished before the search.
    pub placed: usize,
    pub is_duel: bool,
}

impl Sides {
    pub fn new(game: &ChineseCheckers, own: Seat) -> Sides {
        let seats = Seat::all(game.seat_count());
        let playing = seats.clone().filter(|seat| *seat == own || !game.finishers().contains(seat));
        let (team, rivals): (Vec<_>, Vec<_>) =
            playing.partition(|it| game.team(*it) == game.team(own));
        let (size, count) = (team.len() as Score, rivals.len() as Score);
        let mut weights = [0; Seat::MAX_COUNT];
        rivals.iter().for_each(|rival| weights[rival.index()] = -OWN_WEIGHT * size / count);
        team.iter().for_each(|seat| weights[seat.index()] = OWN_WEIGHT);
        let is_duel = count == 1 && !game.options().has_teams();
        let style = if game.seat_count() == 2 { Weights::DUEL } else { Weights::CROWD };
        let costs = seats.map(|seat| Costs::new(game, seat, &style)).collect();
        Sides { own, costs, weights, placed: game.finishers().len(), is_duel }
    }

    pub fn rival_count(&self) -> usize {
        self.weights.iter().filter(|weight| **weight < 0).count()
    }

    /// Shares the rivals' weight out by a softmax of their progress, since first place is lost to
    /// the leader.
    #[must_use]
    pub fn minding_leaders(mut self, progress: &[Score]) -> Sides {
        let mut rivals = Vec::from_iter(self.weights.iter_mut().zip(progress));
        rivals.retain(|(weight, _)| **weight < 0);
        let most = rivals.iter().map(|(_, progress)| **progress).max().unwrap_or(0);
        let threat = |progress: Score| ((progress - most) as f32 / THREAT_SCALE).exp();
        // Each keeps a weight of 1, since none would mark a seat that has finished.
        let mut left = OWN_WEIGHT - rivals.len() as Score;
        let mut threats: f32 = rivals.iter().map(|(_, progress)| threat(**progress)).sum();
        rivals.sort_by_key(|(_, progress)| **progress);
        for (weight, progress) in rivals {
            let share = (left as f32 * threat(*progress) / threats).round() as Score;
            (*weight, left, threats) = (-1 - share, left - share, threats - threat(*progress));
        }
        self
    }

    #[inline]
    pub fn costs(&self, seat: Seat) -> &Costs {
        &self.costs[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hopstone_rules::chinese_checkers::Options;

    #[test]
    fn leaders_weigh_more_and_the_rivals_as_much_as_before() {
        let game = ChineseCheckers::new(Options::usual(6));
        let weights = |progress| Sides::new(&game, Seat::FIRST).minding_leaders(progress).weights;
        assert_eq!(weights(&[0; 6]), [60, -12, -12, -12, -12, -12]);
        assert_eq!(weights(&[0, 0, 9_000, 0, 0, 0]), [60, -1, -56, -1, -1, -1]);
        let spread = weights(&[0, 100, 250, 400, 410, 700]);
        assert!(
            spread.is_sorted_by(|a, b| a >= b) && spread.iter().sum::<Score>() == 0,
            "{spread:?}"
        );
    }
}
