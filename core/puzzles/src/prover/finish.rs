//! Chinese checkers for one: fill the goal. The absent opponent always passes.

use super::search::Problem;
use super::{Budget, OutOfBudget};
use crate::PuzzleGoal;
use hopstone_rules::chinese_checkers::board::bit;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move, Undo};
use hopstone_rules::star::points_of;
use hopstone_rules::{AnyGame, Game, Notation, Seat};

pub(crate) struct Finish(ChineseCheckers);

impl Finish {
    pub fn new(game: &AnyGame, goal: PuzzleGoal) -> Option<Finish> {
        let fits = matches!(goal, PuzzleGoal::Finish { .. }) && game.seat_count() == 1;
        game.downcast().filter(|_| fits).cloned().map(Finish)
    }

    /// Each of these takes a move of its own to fill.
    fn free_holes(&self) -> u128 {
        self.0.goal(Seat::FIRST) & !self.0.occupied()
    }
}

impl Problem for Finish {
    type Move = Move;
    type Undo = Undo;

    fn key(&self) -> u64 {
        self.0.hash()
    }

    fn name(&self, mv: Move) -> String {
        self.0.move_text(mv)
    }

    fn play(&mut self, mv: Move) -> Undo {
        self.0.play_unchecked(mv)
    }

    fn undo(&mut self, mv: Move, undo: Undo) {
        self.0.undo(mv, undo);
    }

    fn is_reached(&self, _: &mut Budget) -> Result<bool, OutOfBudget> {
        Ok(self.0.is_decided())
    }

    fn may_reach(&self, moves: u8) -> bool {
        self.free_holes().count_ones() <= moves.into()
    }

    fn tries(&self, moves: u8, list: &mut Vec<Move>) {
        let free = self.free_holes();
        if self.may_reach(moves - 1) {
            self.0.generate(list);
        } else if self.may_reach(moves) {
            // No move is to spare, so each must bring a marble in.
            let reach = self.0.reach(Seat::FIRST);
            for from in points_of(self.0.occupied() & !self.0.goal(Seat::FIRST)) {
                reach.for_each_destination(from, |to| {
                    list.extend((free & bit(to) != 0).then_some(Move { from, to }));
                });
            }
        }
    }

    fn defences(&self, _: u8, list: &mut Vec<Move>) {
        list.push(Move::PASS);
    }
}
