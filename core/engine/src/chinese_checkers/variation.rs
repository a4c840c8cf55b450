//! A line of play from a search's root, and how far it leaves the searching seat ahead.

use super::costs::CostEstimate;
use super::discount::Discounted;
use super::estimate::{Estimate, Gains};
use super::sides::{OWN_WEIGHT, Sides};
use crate::score::{self, Score};
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::{Game, Seat};

/// What it costs that an opponent takes a place first.
const PLACE_LOST: Score = 2_000;
/// Leaves room for a move's gains below the scores of forced results.
const LARGEST_LEAD: Score = score::MAX_ESTIMATE * 3 / 4;

#[derive(Clone)]
pub struct Variation<'a, E> {
    pub sides: &'a Sides,
    pub game: ChineseCheckers,
    pub estimate: E,
    pub discounted: Discounted,
}

impl<'a> Variation<'a, CostEstimate<'a>> {
    pub fn by_costs(game: &ChineseCheckers, sides: &'a Sides) -> Self {
        Variation::new(game, sides, CostEstimate::new(game, sides))
    }
}

impl<'a, E: Estimate> Variation<'a, E> {
    pub fn new(game: &ChineseCheckers, sides: &'a Sides, estimate: E) -> Self {
        Variation { sides, game: game.clone(), estimate, discounted: Discounted::by(E::DISCOUNT) }
    }

    pub fn own_lead(&self) -> Score {
        let finishers = self.game.finishers()[self.sides.placed..].iter();
        let places_lost: Score = finishers.map(|seat| self.loss_by_finish(*seat)).sum();
        (self.discounted.with(self.lead()) - PLACE_LOST * places_lost)
            .clamp(-LARGEST_LEAD, LARGEST_LEAD)
    }

    /// The lead once the searching seat has made its best gain too.
    pub fn lead_after_best_gain(&self) -> Score {
        let (_, gain) = self.estimate.gains(self.sides.own).best_move(&self.game);
        self.own_lead() + self.discounted.change(gain)
    }

    fn lead(&self) -> Score {
        self.estimate.lead() / OWN_WEIGHT
    }

    /// In a team, a finish of its own is as much of a gain. Alone, the searches say what it is worth.
    fn loss_by_finish(&self, seat: Seat) -> Score {
        let is_ours = self.game.team(seat) == self.game.team(self.sides.own);
        if is_ours { -Score::from(self.game.options().has_teams()) } else { 1 }
    }

    pub fn advance(&mut self, mv: Move) {
        let seat = self.game.to_move();
        self.estimate.play(seat, mv);
        if seat == self.sides.own {
            self.discounted.bank(self.lead());
        }
        self.game.play_unchecked(mv);
    }

    /// Plays each seat's choice until it is this one's turn.
    #[inline]
    pub fn advance_to(&mut self, seat: Seat, choice: impl Fn(&Self) -> Move) {
        // The second test ends a round whose next seat has been finished by another's move.
        while self.game.to_move() != seat
            && !self.game.finishers().contains(&seat)
            && !self.game.is_decided()
        {
            self.advance(choice(self));
        }
    }

    /// The move that gains most for the seat to move, and its gain.
    pub fn greedy(&self) -> (Move, Score) {
        self.estimate.gains(self.game.to_move()).best_move(&self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cancel, Limits, choose};
    use hopstone_rules::{AnyGame, Level, Notation};

    #[test]
    fn a_seat_gains_by_its_own_finish_and_its_rivals_lose() {
        let mut game = AnyGame::new(&"chinese-checkers:players=4".parse().unwrap(), None).unwrap();
        let (limits, mut last) = (Limits::new(Level::try_from(5).unwrap(), 1), String::new());
        while game.finishers().is_empty() {
            last = game.play(&choose(&game, &limits, &Cancel::new()).unwrap().text).unwrap();
        }
        let winner = game.finishers()[0];
        game.undo();
        let game = game.downcast::<ChineseCheckers>().unwrap();
        for seat in Seat::all(4) {
            let sides = Sides::new(game, seat);
            let mut line = Variation::by_costs(game, &sides);
            let before = line.own_lead();
            line.advance(game.parse_move(&last).unwrap());
            let gain = line.own_lead() - before;
            assert!(if seat == winner { gain > 0 } else { gain < -PLACE_LOST }, "{seat:?}: {gain}");
        }
    }
}
