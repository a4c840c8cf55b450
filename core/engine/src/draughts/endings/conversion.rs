//! Winning a won ending before a rule draws it. The tables hold no distances, and a win can be far
//! beyond any search, so the distance is worked out here, over the positions that keep the win.

use super::{Endings, Verdict};
use crate::draughts::hash_of;
use hopstone_rules::draughts::{DrawCounts, Move, Position, Variant};
use std::collections::{HashMap, VecDeque};

/// Only wins so easy that a search finds them have more positions than this.
const MAX_POSITIONS: usize = 60_000;

/// Whether the move starts the draw counts afresh.
pub fn is_progress<V: Variant>(position: &Position<V>, mv: Move) -> bool {
    let left = DrawCounts::new(position).after(position, mv).plies_left::<V>();
    left == DrawCounts::new(&position.after(mv)).plies_left::<V>()
}

struct Step<V> {
    position: Position<V>,
    /// The steps with a move to this one.
    parents: Vec<u32>,
    /// How many more of its moves must be shown to lead to progress: one, or all of the defender's.
    open: u32,
}

/// In a won position, the move that forces progress soonest.
pub fn quickest<V: Variant>(
    endings: &Endings<V>,
    root: &Position<V>,
    is_out_of_time: impl Fn() -> bool,
) -> Option<Move> {
    let (mut moves, mut stack) = (Vec::new(), Vec::new());
    if endings.verdict(root, &mut stack)? != Verdict::Win {
        return None;
    }
    let step = |position| Step { position, parents: Vec::new(), open: u32::MAX };
    let mut steps = vec![step(*root)];
    let mut numbers = HashMap::from([(hash_of(root), 0)]);
    let mut solved = VecDeque::new();
    for number in 0..MAX_POSITIONS {
        let Some(&Step { position, .. }) = steps.get(number) else { break };
        if number % 256 == 255 && is_out_of_time() {
            break;
        }
        let is_winner = position.turn() == root.turn();
        moves.clear();
        position.generate(&mut moves);
        if is_winner {
            moves.retain(|mv| {
                endings.verdict(&position.after(*mv), &mut stack) == Some(Verdict::Loss)
            });
            match moves.iter().find(|mv| is_progress(&position, **mv)) {
                Some(mv) if number == 0 => return Some(*mv),
                Some(_) => moves.clear(),
                None if moves.is_empty() => continue,
                None => {}
            }
        } else {
            moves.retain(|mv| !is_progress(&position, *mv));
        }
        steps[number].open = if is_winner { moves.len().min(1) } else { moves.len() } as u32;
        if moves.is_empty() {
            // A defender with no move at all is a ply nearer the end than one that must give way.
            if position.has_move() { solved.push_back(number) } else { solved.push_front(number) }
        }
        for next in moves.iter().map(|mv| position.after(*mv)) {
            let child = *numbers.entry(hash_of(&next)).or_insert_with(|| {
                steps.push(step(next));
                steps.len() - 1
            });
            steps[child].parents.push(number as u32);
        }
    }
    let next = first_to_solve_the_root(&mut steps, solved)?;
    moves.clear();
    root.generate(&mut moves);
    moves.into_iter().find(|mv| root.after(*mv) == next)
}

/// Works backwards from the solved steps, nearest first.
fn first_to_solve_the_root<V: Variant>(
    steps: &mut [Step<V>],
    mut solved: VecDeque<usize>,
) -> Option<Position<V>> {
    while let Some(number) = solved.pop_front() {
        for parent in std::mem::take(&mut steps[number].parents) {
            if parent == 0 {
                return Some(steps[number].position);
            }
            let open = &mut steps[parent as usize].open;
            if *open == 1 {
                solved.push_back(parent as usize);
            }
            *open = open.saturating_sub(1);
        }
    }
    None
}
