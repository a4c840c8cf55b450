#![allow(clippy::unwrap_used)]

use hopstone_rules::view::{Capture, MoveKind};
use hopstone_rules::{AnyGame, Ending, Outcome, Refusal, Seat};

const START: &str = "0123456.gfedcba 1 -";

fn at(position: &str) -> AnyGame {
    AnyGame::new(&"dice-number-chess".parse().unwrap(), Some(position)).unwrap()
}

fn after(position: &str, text: &str) -> AnyGame {
    let mut game = at(position);
    game.play(text).unwrap();
    game
}

#[test]
fn a_turn_is_a_roll_and_then_a_move() {
    let mut game = AnyGame::new(at(START).spec(), None).unwrap();
    assert_eq!((game.position_text().as_str(), game.is_chance()), (START, true));
    assert_eq!(game.legal_moves(), ["d1", "d2", "d3", "d4", "d5", "d6"]);
    assert_eq!(game.perft(6), 23_521);
    assert_eq!((game.explain(&[6]), game.play("7-8")), (Refusal::MustRoll, Err(Refusal::MustRoll)));
    let roll = game.describe("d3").unwrap();
    assert_eq!((roll.kind, roll.roll), (MoveKind::Roll, Some(3)));

    game.play("d3").unwrap();
    assert_eq!((game.to_move(), game.view(false).extras.roll), (Seat::FIRST, Some(3)));
    assert_eq!(game.play("d2"), Err(Refusal::AlreadyRolled));
    game.play("7-8").unwrap();
    assert_eq!(game.position_text(), "012345.6gfedcba 2 -");
}

#[test]
fn a_piece_slides_either_way_up_to_the_roll_and_never_captures() {
    let game = at("01....6.g....ba 1 2");
    for text in ["7-5", "7-6", "7-8"] {
        assert_eq!(game.describe(text).unwrap().kind, MoveKind::Step);
    }
    assert_eq!(game.describe("7-4"), Err(Refusal::BeyondRoll { roll: 2 }));
    assert_eq!(game.describe("7-9"), Err(Refusal::SlideCannotCapture));
    assert_eq!(game.describe("1-2"), Err(Refusal::Occupied { point: "2".into() }));
    assert_eq!(game.explain(&[0]), Refusal::PieceStuck { point: "1".into() });
}

#[test]
fn a_jump_crosses_numbers_that_make_its_distance() {
    let game = at("0.2.3.......cba 1 6");
    let jump = game.describe("1-7").unwrap();
    assert_eq!((jump.kind, jump.sums[0].expression.as_str()), (MoveKind::Span, "2 × 3"));
    assert_eq!(game.describe("3-6").unwrap().sums[0].expression, "3");
    assert_eq!(game.describe("3-7"), Err(Refusal::CannotMake { numbers: vec![3], value: 4 }));
}

#[test]
fn a_captured_piece_goes_home_or_leaves_the_game() {
    for (before, text, returns_to, cells) in [
        ("01..43.g....cba", "5-8", Some(8), "01...3.4g...cba"),
        ("01..43.gf...cba", "5-8", None, "01...3.4f...cba"),
        // Taken on its own starting cell, which the attacker now fills.
        ("01...43.g...cba", "6-9", None, "01....3.4...cba"),
        // Its starting cell is the one that the attacker has just left.
        ("01...g.34...cba", "9-6", Some(8), "01...4.3g...cba"),
    ] {
        let mut game = at(&format!("{before} 1 3"));
        let mv = game.describe(text).unwrap();
        assert_eq!((mv.kind, mv.sums.len()), (MoveKind::Capture, 1));
        assert_eq!(mv.captures, [Capture { point: mv.path[1], returns_to }]);
        game.play(text).unwrap();
        assert_eq!(game.position_text(), format!("{cells} 2 -"));
    }
}

#[test]
fn a_turn_without_a_move_is_passed() {
    assert_eq!(at("012345.6gfedcba 2 1").legal_moves(), ["pass"]);
    assert_eq!(after("012345.6gfedcba 2 1", "pass").position_text(), "012345.6gfedcba 1 -");
    assert_eq!(at("012345.6gfedcba 1 1").describe("pass"), Err(Refusal::CannotPass));
    assert_eq!(at(START).describe("pass"), Err(Refusal::MustRoll));
}

#[test]
fn three_pieces_in_the_enemy_camp_win() {
    let before = ".......4.56.cba 1 1";
    assert_eq!(at(before).view(false).extras.scores, [2, 0]);
    let mut game = after(before, "8-9");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Ending::CampTaken)));
    assert_eq!(game.perft(1), 0);
}

#[test]
fn fewer_than_three_pieces_lose() {
    let game = after("01....6d.f....a 2 3", "10-7");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::SECOND, Ending::TooFewPieces)));
}

#[test]
fn a_hundred_rounds_are_a_draw() {
    let mut game = at("012.........cba 1 -");
    let mut moves = ["3-4", "13-12", "4-3", "12-13"].into_iter().cycle();
    for turn in 0..200 {
        assert_eq!(game.view(false).extras.rounds_left.is_some(), turn >= 180);
        game.play("d1").unwrap();
        game.play(moves.next().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(2, Ending::RoundLimit)));
}

#[test]
fn bad_moves_and_positions_name_the_cause() {
    let game = at("0123456.gfedcba 1 3");
    assert_eq!(game.describe("7-16"), Err(Refusal::NoSuchPoint { name: "16".into() }));
    assert_eq!(game.describe("9-8"), Err(Refusal::NotYourPiece { point: "9".into() }));
    assert_eq!(game.describe("7-7"), Err(Refusal::EndsAtStart));
    assert_eq!(at(START).describe("d7"), Err(Refusal::Unreadable { example: "d4".into() }));
    for (position, cause) in [
        ("0123457.gfedcba 1 -", "`7` on 7"),
        ("0123456agfedcba 1 -", "seat 2 has piece 0 twice"),
        ("0123456.gfedcba 1 7", "`7` is not a roll"),
        ("0123456.gfedcba 1", "expected the form"),
    ] {
        let message = AnyGame::new(game.spec(), Some(position)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
