#![allow(clippy::unwrap_used)]

use hopstone_engine::{Cancel, Choice, Limits, choose, greedy, score};
use hopstone_rules::{AnyGame, Level};

fn limits(level: u8, seed: u64) -> Limits {
    Limits::new(Level::try_from(level).unwrap(), seed)
}

fn to_depth(depth: u8) -> Limits {
    Limits { depth: Some(depth), ..limits(8, 1) }
}

fn best(game: &AnyGame, limits: &Limits) -> Choice {
    choose(game, limits, &Cancel::new()).unwrap()
}

/// Number chess with seat 1 to move, from the start and the end of the board's text.
fn star(top: &str, bottom: &str) -> AnyGame {
    let position = format!("{top:.<44}{bottom:.>44} 1");
    AnyGame::new(&"number-chess".parse().unwrap(), Some(&position)).unwrap()
}

fn track(position: &str) -> AnyGame {
    AnyGame::new(&"dice-number-chess".parse().unwrap(), Some(position)).unwrap()
}

#[test]
fn every_level_stops_when_it_cannot_do_better_and_never_when_behind() {
    // Seat 2 has 284 points, and then 285 with only its 0 still out.
    let (nearly, perfect) = ("b.......ecd.fghjia", "a.......ecdbfghji.");
    for level in 1..=8 {
        let limits = Limits { scale: 0.01, ..limits(level, 1) };
        assert_eq!(best(&star("0897651324", nearly), &limits).text, "stop");
        assert_eq!(best(&star("0897651324", perfect), &limits).text, "stop");
        assert_ne!(best(&star("0987651324", perfect), &limits).text, "stop");
    }
}

#[test]
fn a_piece_steps_aside_to_let_the_last_one_in() {
    // The 8 is walled off from its point by pieces that are all on their own.
    let mut game = star("0.97651324....8", "a....................");
    let mut own_moves = 0;
    while game.outcome().is_none() {
        own_moves += usize::from(game.to_move().index() == 0);
        game.play(&best(&game, &limits(5, 1)).text).unwrap();
    }
    assert_eq!(game.outcome().unwrap().places, [1, 2]);
    assert!(own_moves <= 7, "{own_moves}");
}

#[test]
fn the_greedy_player_heads_for_the_pieces_own_point() {
    for (top, text) in [("....9", "c2-b2"), ("....8", "c2-b1"), ("....7", "c2-c1")] {
        assert_eq!(greedy(&star(top, "a"), 1).as_deref(), Some(text));
    }
}

#[test]
fn a_win_that_no_roll_can_stop_is_reported_as_forced() {
    let choice = best(&track("ab....4.....56c 1 1"), &to_depth(5));
    assert_eq!((choice.text.as_str(), choice.score), ("7-8", score::win_in(3)));
}

#[test]
fn the_dice_search_goes_five_turns_deep_in_few_nodes() {
    let choice = best(&track("012345.6gfedcba 1 5"), &to_depth(5));
    assert!(choice.depth == 5 && choice.nodes < 2_000_000, "{choice:?}");
}
