//! Seeded random choices, so that a seed replays a game.

use hopstone_rules::{AnyGame, mix};

/// The roll, if one is due. It depends on the seed and the ply alone, so undo gives no fresh one.
pub fn roll(game: &AnyGame, seed: u64) -> Option<String> {
    let seed = mix(seed).wrapping_add(game.plies() as u64);
    game.is_chance().then(|| pick(game.legal_moves(), seed))?
}

pub(crate) fn pick<T>(items: Vec<T>, seed: u64) -> Option<T> {
    let index = mix(seed).checked_rem(items.len() as u64)?;
    items.into_iter().nth(index as usize)
}
