//! Draughts: win pieces, or the game.
//!
//! Repetition is left out of account, since a quickest way never comes to one position twice.

use super::search::Problem;
use super::{Budget, OutOfBudget};
use crate::{MAX_MOVES, PuzzleGoal};
use hopstone_rules::draughts::{Colour, Draughts, Move, Position, Undo, Variant};
use hopstone_rules::{AnyGame, Game, Notation, mix};
use std::cmp::Reverse;

/// A gain must outlast this many plies, and the captures that follow them.
const HOLD_PLIES: u8 = 4;
/// A draw further off than this many plies is beyond every search.
const HORIZON: u16 = 4 * MAX_MOVES as u16;

pub(crate) struct Combination<V> {
    game: Draughts<V>,
    solver: Colour,
    /// The lead in pieces that will do instead of a win.
    target: Option<i32>,
}

fn lead<V: Variant>(position: &Position<V>, side: Colour) -> i32 {
    position.pieces(side).count_ones() as i32 - position.pieces(side.opponent()).count_ones() as i32
}

impl<V: Variant> Combination<V> {
    pub fn new(start: &AnyGame, game: &AnyGame, goal: PuzzleGoal) -> Option<Self> {
        let start = start.downcast::<Draughts<V>>()?.position();
        let solver = start.turn();
        let target = match goal {
            PuzzleGoal::Combination { gain, .. } => Some(lead(start, solver) + i32::from(gain)),
            PuzzleGoal::Win { .. } => None,
            _ => return None,
        };
        Some(Combination { game: game.downcast::<Draughts<V>>()?.clone(), solver, target })
    }

    fn has_lead(&self, position: &Position<V>) -> bool {
        self.target.is_some_and(|target| lead(position, self.solver) >= target)
    }

    /// Whether the solver can see to it that the lead stands after so many plies.
    fn keeps_lead(
        &self,
        position: &Position<V>,
        plies: u8,
        stack: &mut Vec<Move>,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        budget.spend()?;
        if plies == 0 && !position.can_capture() && position.has_move() {
            return Ok(self.has_lead(position));
        }
        let (first, solver_moves) = (stack.len(), position.turn() == self.solver);
        position.generate(stack);
        let mut keeps = !solver_moves;
        for index in first..stack.len() {
            let next = position.after(stack[index]);
            keeps = self.keeps_lead(&next, plies.saturating_sub(1), stack, budget)?;
            if keeps == solver_moves {
                break;
            }
        }
        stack.truncate(first);
        Ok(keeps)
    }
}

impl<V: Variant> Problem for Combination<V> {
    type Move = Move;
    type Undo = Undo<V>;

    fn key(&self) -> u64 {
        self.game.hash() ^ mix(u64::from(self.game.plies_until_draw().min(HORIZON)) << 32)
    }

    fn name(&self, mv: Move) -> String {
        self.game.move_text(mv)
    }

    fn play(&mut self, mv: Move) -> Undo<V> {
        self.game.play_unchecked(mv)
    }

    fn undo(&mut self, mv: Move, undo: Undo<V>) {
        self.game.undo(mv, undo);
    }

    /// A lead counts once no reply undoes it, so the solver plays an exchange out to its end.
    fn is_reached(&self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let position = self.game.position();
        if !self.has_lead(position) {
            return Ok(!position.has_move());
        }
        let mut stack = Vec::new();
        position.generate(&mut stack);
        Ok(stack.iter().all(|reply| self.has_lead(&position.after(*reply)))
            && self.keeps_lead(position, HOLD_PLIES, &mut stack, budget)?)
    }

    fn may_reach(&self, _: u8) -> bool {
        self.game.plies_until_draw() > 0
    }

    fn tries(&self, moves: u8, list: &mut Vec<Move>) {
        if self.game.plies_until_draw() == 0 {
            return;
        }
        let (first, position) = (list.len(), self.game.position());
        position.generate(list);
        if moves > 1 {
            list[first..].sort_by_key(|mv| {
                Reverse((mv.captures.count_ones(), position.after(*mv).can_capture()))
            });
        } else {
            let is_futile = |mv: &mut Move| {
                let next = position.after(*mv);
                !self.has_lead(&next) && next.has_move()
            };
            list.extract_if(first.., is_futile).for_each(drop);
        }
    }

    fn defences(&self, _: u8, list: &mut Vec<Move>) {
        let (first, position) = (list.len(), self.game.position());
        position.generate(list);
        list[first..].sort_by_key(|mv| {
            (Reverse(mv.captures.count_ones()), position.after(*mv).can_capture())
        });
    }
}
