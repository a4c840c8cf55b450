//! What the draughts engines must see. Searches are bounded by depth, so they are repeatable.

#![allow(clippy::unwrap_used)]

use hopstone_engine::score::{self, Score};
use hopstone_engine::{Cancel, Choice, Limits, choose};
use hopstone_rules::{AnyGame, Ending, Level, Outcome, Seat};

const ENGLISH: &str = "english-draughts";
const INTERNATIONAL: &str = "international-draughts";

fn at(name: &str, fen: &str) -> AnyGame {
    (name.parse().and_then(|spec| AnyGame::new(&spec, Some(fen))))
        .unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn search(game: &AnyGame, depth: u8) -> Choice {
    let limits = Limits { depth: Some(depth), ..Limits::new(Level::HIGHEST, 1) };
    choose(game, &limits, &Cancel::new()).unwrap_or_else(|| panic!("no move in {game:?}"))
}

fn play_out(mut game: AnyGame, depth: u8) -> Outcome {
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        assert!(game.play(&search(&game, depth).text).is_ok());
    }
}

#[test]
fn a_shot_is_seen_beyond_the_horizon() {
    assert_eq!(search(&at(ENGLISH, "W:W22,24,27,32:B7,10,15,20"), 2).text, "27-23");
    let haarlem = at(INTERNATIONAL, "B:W28,31-36,38-50:B1-17,19,20,23");
    let shot = search(&haarlem, 4);
    assert!(shot.text == "23-29" && shot.score > 50, "{shot:?}");
}

#[test]
fn won_endings_are_won() {
    for (name, fen, depth) in [
        (ENGLISH, "B:WK32:BK1,K2", 12),
        (ENGLISH, "B:WK28,K32:BK1,K2,K3,K4", 12),
        (ENGLISH, "B:WK5,K32:BK14,K15,K18", 16),
        (INTERNATIONAL, "W:WK46,K47,K48,K49,K50:BK1", 7),
        (INTERNATIONAL, "W:W31-35:B13,14", 8),
    ] {
        let outcome = play_out(at(name, fen), depth);
        assert_eq!(outcome, Outcome::win(Seat::FIRST, Ending::NoMoves), "{fen}");
    }
}

#[test]
fn the_search_sees_a_counted_draw() {
    let two_kings = at(INTERNATIONAL, "W:WK47,K49:BK5");
    assert!(search(&two_kings, 4).score > score::DRAW);
    assert_eq!(search(&two_kings, 16).score, score::DRAW);
}

#[test]
fn the_weaker_side_repeats_and_the_stronger_does_not() {
    let mut game = at(ENGLISH, "B:WK32:BK1,K2,K3");
    for mv in ["1-6", "32-28", "6-1"] {
        game.play(mv).unwrap();
    }
    let escape = search(&game, 4);
    assert_eq!((escape.text.as_str(), escape.score), ("28-32", score::DRAW));
    game.play("28-32").unwrap();
    assert_ne!(search(&game, 4).text, "1-6");
}

#[test]
fn both_colours_are_judged_alike() {
    let score = |name, fen| -> Score { search(&at(name, fen), 1).score };
    assert_eq!(
        score(ENGLISH, "W:W13,K10,30,32:B3,4,K28"),
        score(ENGLISH, "B:B20,K23,3,1:W30,29,K5")
    );
    assert_eq!(
        score(INTERNATIONAL, "W:W16,33,38,42:B5,14,15,19"),
        score(INTERNATIONAL, "B:B35,18,13,9:W46,37,36,32")
    );
}
