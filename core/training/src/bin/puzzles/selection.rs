//! From the candidates of many games to a graded collection.

use crate::Fallible;
use crate::likeness::Likeness;
use hopstone_puzzles::{Proof, Puzzle, PuzzleGoal, PuzzleVerdict};
use hopstone_rules::view::MoveView;
use hopstone_rules::{AnyGame, mix};
use rand::prelude::*;
use std::collections::HashSet;
use std::mem::discriminant;

const PER_GRADE: usize = 24;

/// How to get one game's puzzles.
pub struct Mine {
    pub name: &'static str,
    pub games: u32,
    /// Plays one game, and returns what it offers.
    pub prospect: fn(&mut StdRng) -> Fallible<Vec<Candidate>>,
    /// A kind of goal that goes first, and how many of it a grade takes.
    pub reserved: Option<(PuzzleGoal, usize)>,
    /// Whether a proved candidate is worth playing.
    pub is_fit: fn(&Candidate, &Proof) -> bool,
}

/// A puzzle that has a solution, and is yet to be proved.
pub struct Candidate {
    pub puzzle: Puzzle,
    pub start: AnyGame,
    /// The moves of both sides, as "show me" and the judge play them.
    pub solution: Vec<MoveView>,
    difficulty: usize,
}

impl Candidate {
    /// None if the judge cannot follow the puzzle to its end.
    pub fn new(start: &AnyGame, goal: PuzzleGoal) -> Option<Candidate> {
        let puzzle = Puzzle::new(start.spec().clone(), start.position_text(), goal, 1);
        let (mut line, mut is_solved) = (Vec::new(), false);
        while !is_solved {
            let answer = puzzle.next_move(&line).ok()?;
            let verdict = puzzle.judge(&line, &answer).ok()?;
            line.push(answer);
            match verdict {
                PuzzleVerdict::Solved => is_solved = true,
                PuzzleVerdict::Good { replies } => line.extend(replies),
                PuzzleVerdict::Wrong { .. } => return None,
            }
        }
        let (mut game, mut solution) = (start.clone(), Vec::new());
        for text in line {
            solution.push(game.describe(&text).ok()?);
            game.play(&text).ok()?;
        }
        Some(Candidate { puzzle, start: start.clone(), solution, difficulty: 0 })
    }

    /// `floors` are the lowest difficulties of grades 2 to 5.
    pub fn graded(mut self, difficulty: usize, floors: [usize; 4]) -> Candidate {
        self.puzzle.grade = 1 + floors.iter().filter(|floor| difficulty >= **floor).count() as u8;
        Candidate { difficulty, ..self }
    }

    /// The position before each move of the solution, and the last one.
    pub fn positions(&self) -> Vec<AnyGame> {
        let mut game = self.start.clone();
        let later =
            self.solution.iter().map_while(|mv| game.play(&mv.text).ok().map(|_| game.clone()));
        std::iter::once(self.start.clone()).chain(later).collect()
    }

    fn has_goal_like(&self, goal: PuzzleGoal) -> bool {
        discriminant(&self.puzzle.goal) == discriminant(&goal)
    }
}

/// What has been chosen so far. A game gives one puzzle of a kind at most.
#[derive(Default)]
struct Chosen {
    sources: HashSet<(u32, bool)>,
    likenesses: Vec<Likeness>,
}

impl Mine {
    pub fn work(&self, seed: u64, games: u32) -> Fallible<Vec<Puzzle>> {
        let mut candidates = Vec::new();
        for index in 0..games {
            let mut rng = StdRng::seed_from_u64(mix(seed) ^ u64::from(index));
            candidates.extend((self.prospect)(&mut rng)?.into_iter().map(|found| (index, found)));
        }
        candidates.shuffle(&mut StdRng::seed_from_u64(seed));
        let (mut chosen, mut grades) = (Chosen::default(), Vec::new());
        // Hard puzzles are the rarest, so they have the first pick of the games.
        for grade in (1..=5).rev() {
            let (reserved, others): (Vec<_>, Vec<_>) = (candidates.iter())
                .filter(|(_, candidate)| candidate.puzzle.grade == grade)
                .partition(|(_, candidate)| self.is_reserved(candidate));
            let first =
                self.pick(&reserved, self.reserved.map_or(0, |(_, count)| count), &mut chosen);
            let rest = self.pick(&others, PER_GRADE - first.len(), &mut chosen);
            let (taken, offered) = ([first.len(), rest.len()], [reserved.len(), others.len()]);
            println!("grade {grade}: took {taken:?} of {offered:?} candidates");
            grades.push(interleave([first, rest]));
        }
        Ok(grades.into_iter().rev().flatten().collect())
    }

    fn is_reserved(&self, candidate: &Candidate) -> bool {
        self.reserved.is_some_and(|(goal, _)| candidate.has_goal_like(goal))
    }

    /// Up to `count` proved puzzles unlike any so far, easiest first.
    fn pick(
        &self,
        offered: &[&(u32, Candidate)],
        count: usize,
        chosen: &mut Chosen,
    ) -> Vec<Puzzle> {
        let mut picked = Vec::new();
        for (index, candidate) in offered {
            if picked.len() == count {
                break;
            }
            let (source, likeness) =
                ((*index, self.is_reserved(candidate)), Likeness::of(candidate));
            if !chosen.sources.contains(&source)
                && !chosen.likenesses.iter().any(|other| likeness.resembles(other))
                && candidate.puzzle.prove().is_ok_and(|proof| (self.is_fit)(candidate, &proof))
            {
                chosen.sources.insert(source);
                chosen.likenesses.push(likeness);
                picked.push(candidate);
            }
        }
        picked.sort_by_key(|found| (found.difficulty, found.start.view(false).pieces.len()));
        picked.into_iter().map(|found| found.puzzle.clone()).collect()
    }
}

/// Spreads each kind evenly over the grade, in its own order.
fn interleave(kinds: [Vec<Puzzle>; 2]) -> Vec<Puzzle> {
    let mut placed = Vec::new();
    for kind in kinds {
        let count = kind.len();
        placed.extend((1..).zip(kind).map(|(rank, puzzle)| (1000 * rank / count, puzzle)));
    }
    placed.reverse();
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, puzzle)| puzzle).collect()
}
