#![allow(clippy::unwrap_used)]

use hopstone_rules::view::PointId;
use hopstone_rules::{AnyGame, Ending, Foul, Outcome, Refusal, Seat, SetupError};

fn try_position(options: &str, position: &str) -> Result<AnyGame, SetupError> {
    AnyGame::new(&format!("gomoku:{options}").parse()?, Some(position))
}

fn at(options: &str, position: &str) -> AnyGame {
    try_position(options, position).unwrap()
}

fn names(game: &AnyGame, points: &[PointId]) -> String {
    let layout = game.layout();
    let names: Vec<&str> = points.iter().map(|id| &*layout.points[usize::from(*id)].name).collect();
    names.join(" ")
}

fn won_by(seat: Seat) -> Option<Outcome> {
    Some(Outcome::win(seat, Ending::FiveInARow))
}

/// What is wrong with a black stone on h8.
fn foul_at_h8(stones: &str) -> Option<Foul> {
    match at("rule=renju", &format!("{stones} 1")).play("h8") {
        Ok(_) => None,
        Err(Refusal::Forbidden { foul, .. }) => Some(foul),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn five_wins_in_every_direction_and_at_every_edge() {
    for (options, four, fifth, line) in [
        ("", "a1,b1,d1,e1", "c1", "a1 b1 c1 d1 e1"),
        ("rule=standard", "o11,o12,o13,o14", "o15", "o11 o12 o13 o14 o15"),
        ("rule=renju,size=19", "p16,q17,r18,s19", "o15", "o15 p16 q17 r18 s19"),
        ("size=20", "p5,q4,r3,s2", "t1", "p5 q4 r3 s2 t1"),
        ("size=20", "b19,c18,d17,e16", "a20", "a20 b19 c18 d17 e16"),
    ] {
        let mut game = at(options, &format!("{four}/ 1"));
        assert_eq!(game.outcome(), None);
        game.play(fifth).unwrap();
        assert_eq!(game.outcome(), won_by(Seat::FIRST));
        assert_eq!(names(&game, &game.view(false).extras.winning_line), line);
    }
    assert_eq!(at("size=20", "a18,a19,a20,b1,b2/ 2").outcome(), None);
}

#[test]
fn who_wins_with_six_depends_on_the_rule() {
    let six = |rule: &str, position: &str| {
        let mut game = at(&format!("rule={rule}"), position);
        game.play("h8").map(|_| game.outcome())
    };
    let (black, white) = ("e8,f8,g8,i8,j8/ 1", "/e8,f8,g8,i8,j8 2");
    assert_eq!(six("freestyle", black), Ok(won_by(Seat::FIRST)));
    assert_eq!(six("freestyle", white), Ok(won_by(Seat::SECOND)));
    assert_eq!(six("standard", black), Ok(None));
    assert_eq!(six("standard", white), Ok(None));
    assert_eq!(six("renju", white), Ok(won_by(Seat::SECOND)));
    let overline = Refusal::Forbidden { point: "h8".to_owned(), foul: Foul::Overline };
    assert_eq!(six("renju", black), Err(overline));
}

#[test]
fn exactly_five_outweighs_any_foul() {
    let mut game = at("rule=renju", "d8,e8,f8,g8,h5,h6,h7,h9,h10/ 1");
    game.play("h8").unwrap();
    assert_eq!(game.outcome(), won_by(Seat::FIRST));
}

#[test]
fn two_fours_are_forbidden_even_on_one_line() {
    for stones in
        ["e8,f8,g8,h5,h6,h7/d8,h4", "e8,g8,i8,k8/", "e8,f8,i8,k8,l8/", "d8,e8,f8,j8,k8,l8/"]
    {
        assert_eq!(foul_at_h8(stones), Some(Foul::DoubleFour), "{stones}");
    }
    let (straight_four, four_and_three) = ("e8,f8,g8/", "e8,f8,g8,h6,h7/");
    let one_leads_only_to_six = "c8,e8,f8,g8,h5,h6,h7/i8";
    for stones in [straight_four, four_and_three, one_leads_only_to_six] {
        assert_eq!(foul_at_h8(stones), None, "{stones}");
    }
}

#[test]
fn only_real_threes_count() {
    assert_eq!(foul_at_h8("f8,g8,h6,h7/"), Some(Foul::DoubleThree));
    assert_eq!(foul_at_h8("e8,g8,h10,h11/"), Some(Foul::DoubleThree));
    let (blocked, cramped) = ("f8,g8,h6,h7/e8", "f8,g8,h6,h7/d8,j8");
    let its_four_point_makes_five = "e8,g8,h10,h11,f4,f5,f6,f7/";
    let its_four_point_is_forbidden = "e8,g8,h10,h11,f5,f6,f7/";
    for stones in [blocked, cramped, its_four_point_makes_five, its_four_point_is_forbidden] {
        assert_eq!(foul_at_h8(stones), None, "{stones}");
    }
}

#[test]
fn forbidden_points_are_judged_to_any_depth_marked_and_explained() {
    let stones =
        "d8,d9,e7,f7,g6,g9,h8,h12,i9,j7,j9,k6,k9,l6,m9,m11,n10/b7,c9,e5,e8,f8,f10,h9,i8,l9,m6,m10";
    for (stones, expected) in
        [(stones.to_owned(), "g7 j8 j10 k7"), (stones.replace('/', ",o11/"), "d7 g7 j8 j10")]
    {
        let game = at("rule=renju", &format!("{stones} 1"));
        let marks = game.view(true).extras.forbidden;
        let points: Vec<PointId> = marks.iter().map(|mark| mark.point).collect();
        assert_eq!(names(&game, &points), expected);
        for mark in marks {
            let point = names(&game, &[mark.point]);
            assert!(!game.legal_moves().contains(&point));
            assert_eq!(game.explain(&[mark.point]), Refusal::Forbidden { point, foul: mark.foul });
        }
        assert!(at("rule=renju", &format!("{stones} 2")).view(true).extras.forbidden.is_empty());
    }
}

/// A full board without a five, apart from the points named.
fn full_board(black: &[&str], empty: &str) -> String {
    let mut sides = [Vec::new(), Vec::new()];
    for (column, letter) in ('a'..='o').enumerate() {
        for row in 1..=15 {
            let name = format!("{letter}{row}");
            let side = if black.contains(&&*name) { 0 } else { (column / 2 + row) % 2 };
            sides[side].extend((name != empty).then_some(name));
        }
    }
    format!("{}/{} 1", sides[0].join(","), sides[1].join(","))
}

#[test]
fn a_side_with_no_point_to_play_draws() {
    let draw = Some(Outcome::draw(2, Ending::BoardFull));
    let mut game = at("", &full_board(&[], "h8"));
    game.play("h8").unwrap();
    assert_eq!(game.outcome(), draw);

    let only_an_overline = full_board(&["f1"], "e1");
    assert_eq!(at("", &only_an_overline).legal_moves(), ["e1"]);
    assert_eq!(at("rule=renju", &only_an_overline).outcome(), draw);
}

#[test]
fn a_position_may_hold_any_stones() {
    assert_eq!(at("", "I9,h8,h10/g7 2").position_text(), "h8,h10,i9/g7 2");
    assert_eq!(at("size=19", "/ 1").perft(2), 361 * 360);
    assert_eq!(at("", "a1,a2,a3,a4,a5/ 1").outcome(), won_by(Seat::FIRST));
    assert_eq!(at("", "a1,a2,a3,a4,a5/c1,c2,c3,c4,c5 1").outcome(), won_by(Seat::SECOND));
    assert_eq!(at("rule=standard", "a1,a2,a3,a4,a5,a6/ 2").outcome(), None);
}

#[test]
fn bad_positions_and_moves_name_the_cause() {
    for (position, cause) in [
        ("h8 1", "expected the form"),
        ("h8/g7/f6 1", "expected the form"),
        ("h8/h8 1", "two pieces stand on h8"),
        ("p1/ 1", "no point `p1`"),
        ("棋8/ 1", "no point `棋8`"),
        ("h8/ 3", "`3` is not a seat"),
    ] {
        let message = try_position("", position).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for (mv, cause) in [
        ("H8", "h8 is occupied"),
        ("a16", "no point `a16`"),
        ("a0", "no point `a0`"),
        ("a99999", "no point `a99999`"),
        ("h8-h9", "write one like h8"),
        ("pass", "passing"),
    ] {
        let message = at("", "h8/ 2").play(mv).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
