//! Counting move sequences, with the generator compiled for each colour so that steps are fixed shifts.

use super::{Colour, Move, Position, Variant};

pub(super) fn count<V: Variant>(position: &Position<V>, depth: u32) -> u64 {
    let stack = &mut Vec::new();
    match (depth, position.turn()) {
        (0, _) => 1,
        (1, _) => count_moves(position, stack),
        (_, Colour::White) => count_lines::<V, true>(position, depth, stack),
        (_, Colour::Black) => count_lines::<V, false>(position, depth, stack),
    }
}

/// The last move of each sequence is counted and not played.
#[inline(always)]
fn count_moves<V: Variant>(position: &Position<V>, stack: &mut Vec<Move>) -> u64 {
    let capturers = position.capturers();
    if capturers == 0 {
        return position.count_steps().into();
    }
    let first = stack.len();
    position.generate_captures(capturers, stack);
    let count = stack.len() - first;
    stack.truncate(first);
    count as u64
}

/// `depth` is at least 2. `stack` is scratch space, and is left as it was.
fn count_lines<V: Variant, const WHITE: bool>(
    position: &Position<V>,
    depth: u32,
    stack: &mut Vec<Move>,
) -> u64 {
    let (own, enemy, kings) = (position.own(), position.enemy(), position.kings());
    let position = match WHITE {
        true => Position::<V>::new(own, enemy, kings, Colour::White),
        false => Position::new(enemy, own, kings, Colour::Black),
    };
    let first = stack.len();
    position.generate(stack);
    let mut leaves = 0;
    for index in first..stack.len() {
        let next = position.after(stack[index]);
        leaves += match (depth, WHITE) {
            (2, _) => count_moves(&next, stack),
            (_, true) => count_lines::<V, false>(&next, depth - 1, stack),
            (_, false) => count_lines::<V, true>(&next, depth - 1, stack),
        };
    }
    stack.truncate(first);
    leaves
}
