//! How the rivals have been playing, which decides what a search among many expects of them.

use super::crowd::longest_move;
use crate::Engine;
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::{AnyGame, Game};

const MOVES_WATCHED: usize = 12;
const MOST_EXCEPTIONS: usize = 1;

/// Whether the rivals have lately done nothing but go as far as they can, and so never block.
pub fn are_rivals_hasty(game: &AnyGame) -> bool {
    let mut earlier = game.clone();
    let moves = std::iter::from_fn(|| {
        let after = earlier.downcast::<ChineseCheckers>()?.clone();
        let before = earlier.undo().then(|| earlier.downcast::<ChineseCheckers>())??;
        let seat = before.to_move();
        let gained = i32::from(before.distance(seat)) - i32::from(after.distance(seat));
        Some((seat, gained >= before.gain(longest_move(before, 0))))
    });
    let of_rivals = moves.filter(|(seat, _)| *seat != game.to_move()).take(MOVES_WATCHED);
    of_rivals.filter(|(_, was_longest)| *was_longest).count() + MOST_EXCEPTIONS >= MOVES_WATCHED
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cancel, Limits, choose, greedy};
    use hopstone_rules::Level;

    #[test]
    fn greedy_rivals_are_told_from_careful_ones_once_they_have_moved_enough() {
        let hasty_plies = |player: &dyn Fn(&AnyGame) -> Option<String>| {
            let spec = "chinese-checkers:players=6".parse().unwrap();
            let mut game = AnyGame::new(&spec, None).unwrap();
            let mut is_hasty_after = |_: &usize| {
                game.play(&player(&game).unwrap()).unwrap();
                are_rivals_hasty(&game)
            };
            (1..=120).filter(&mut is_hasty_after).collect::<Vec<_>>()
        };
        assert_eq!(hasty_plies(&|game| greedy(game, 1)), Vec::from_iter(13..=120));
        let limits = Limits::new(Level::try_from(5).unwrap(), 1);
        let careful = |game: &AnyGame| Some(choose(game, &limits, &Cancel::new())?.text);
        assert!(hasty_plies(&careful).len() < 20);
    }
}
