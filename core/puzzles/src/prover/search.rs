//! One search for every game: some move of the solver must work against every reply.

use super::{Budget, OutOfBudget, Prover};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A position and a goal. `moves` counts the solver's moves still to come.
pub(crate) trait Problem {
    type Move: Copy + Eq;
    type Undo;

    fn key(&self) -> u64;

    fn name(&self, mv: Self::Move) -> String;

    fn play(&mut self, mv: Self::Move) -> Self::Undo;

    fn undo(&mut self, mv: Self::Move, undo: Self::Undo);

    /// Whether the solver's last move reached the goal.
    fn is_reached(&self, budget: &mut Budget) -> Result<bool, OutOfBudget>;

    /// After the solver's move: false only if the goal is out of reach whatever the reply.
    fn may_reach(&self, moves: u8) -> bool;

    /// Appends moves of the solver, likeliest first. If any move forces the goal, one of these does.
    fn tries(&self, moves: u8, list: &mut Vec<Self::Move>);

    /// Appends at least one reply, likeliest first. If any reply stops the goal, one of these does.
    fn defences(&self, moves: u8, list: &mut Vec<Self::Move>);

    /// Orders replies that do equally well: a person would sooner play a higher one.
    fn appeal(&self, _reply: Self::Move) -> u32 {
        0
    }
}

/// What is known of a position with the solver to move.
#[derive(Clone, Copy, Default)]
struct Known {
    too_few_moves: u8,
    /// Whether one move more is enough.
    is_exact: bool,
}

pub(super) struct Search<'a, P: Problem> {
    problem: P,
    budget: &'a mut Budget,
    known: HashMap<u64, Known>,
    /// The move lists of the positions on the path, end to end.
    stack: Vec<P::Move>,
    /// By moves to come, the try and the defence that last worked.
    last_tries: [Option<P::Move>; 16],
    last_defences: [Option<P::Move>; 16],
}

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(problem: P, budget: &'a mut Budget) -> Self {
        let (known, stack) = (HashMap::new(), Vec::new());
        Search { problem, budget, known, stack, last_tries: [None; 16], last_defences: [None; 16] }
    }

    fn working_try(&mut self, moves: u8) -> Result<Option<P::Move>, OutOfBudget> {
        let first = self.stack.len();
        self.problem.tries(moves, &mut self.stack);
        let found = self.first_that(first, self.last_tries[usize::from(moves)], |search| {
            Ok(search.problem.is_reached(search.budget)?
                || moves > 1
                    && search.problem.may_reach(moves - 1)
                    && search.working_defence(moves - 1)?.is_none())
        })?;
        if found.is_some() {
            self.last_tries[usize::from(moves)] = found;
        }
        Ok(found)
    }

    fn working_defence(&mut self, moves: u8) -> Result<Option<P::Move>, OutOfBudget> {
        let first = self.stack.len();
        self.problem.defences(moves, &mut self.stack);
        let found = self.first_that(first, self.last_defences[usize::from(moves)], |search| {
            Ok(search.fewest_moves(moves)?.is_none())
        })?;
        if found.is_some() {
            self.last_defences[usize::from(moves)] = found;
        }
        Ok(found)
    }

    /// Takes the moves from `first` on off the stack, and finds one after which `works` holds.
    fn first_that(
        &mut self,
        first: usize,
        favourite: Option<P::Move>,
        works: impl Fn(&mut Self) -> Result<bool, OutOfBudget>,
    ) -> Result<Option<P::Move>, OutOfBudget> {
        if let Some(place) = self.stack[first..].iter().position(|mv| Some(*mv) == favourite) {
            self.stack[first..=first + place].rotate_right(1);
        }
        let mut found = None;
        for index in first..self.stack.len() {
            self.budget.spend()?;
            let mv = self.stack[index];
            let undo = self.problem.play(mv);
            let worked = works(self);
            self.problem.undo(mv, undo);
            if worked? {
                found = Some(mv);
                break;
            }
        }
        self.stack.truncate(first);
        Ok(found)
    }
}

impl<P: Problem> Prover for Search<'_, P> {
    /// Deepens move by move, so that a poor defence costs only its short refutation.
    fn fewest_moves(&mut self, moves: u8) -> Result<Option<u8>, OutOfBudget> {
        if moves <= 1 {
            return Ok((moves == 1 && self.working_try(1)?.is_some()).then_some(1));
        }
        let key = self.problem.key();
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        while !known.is_exact && known.too_few_moves < moves {
            match self.working_try(known.too_few_moves + 1)? {
                Some(_) => known.is_exact = true,
                None => known.too_few_moves += 1,
            }
        }
        self.known.insert(key, known);
        Ok((known.too_few_moves < moves).then_some(known.too_few_moves + 1))
    }

    fn right_move(&mut self, moves: u8) -> Result<Option<String>, OutOfBudget> {
        let Some(fewest) = self.fewest_moves(moves)? else { return Ok(None) };
        Ok(self.working_try(fewest)?.map(|mv| self.problem.name(mv)))
    }

    fn is_reached(&mut self) -> Result<bool, OutOfBudget> {
        self.problem.is_reached(self.budget)
    }

    fn refutation(&mut self, moves: u8) -> Result<Option<String>, OutOfBudget> {
        Ok(self.working_defence(moves)?.map(|mv| self.problem.name(mv)))
    }

    fn natural_refutation(&mut self, moves: u8) -> Result<Option<String>, OutOfBudget> {
        let first = self.stack.len();
        self.problem.defences(moves, &mut self.stack);
        self.stack[first..].sort_by_cached_key(|reply| Reverse(self.problem.appeal(*reply)));
        let found =
            self.first_that(first, None, |search| Ok(search.fewest_moves(moves)?.is_none()))?;
        Ok(found.map(|mv| self.problem.name(mv)))
    }
}
