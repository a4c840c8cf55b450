#![allow(clippy::unwrap_used)]

use hopstone_rules::number_chess::PERFECT_SCORE;
use hopstone_rules::number_chess::board::{POINTS, STAR, far_number, far_point};
use hopstone_rules::view::{MoveKind, PointId};
use hopstone_rules::{AnyGame, Ending, Outcome, Refusal, Seat};

/// Seat 1's pieces, each on the point of its own number in the far camp.
const PERFECT: &str = "0a1 8b1 9b2 7c1 6c2 5c3 1d1 3d2 2d3 4d4";

fn at(position: Option<&str>) -> AnyGame {
    AnyGame::new(&"number-chess".parse().unwrap(), position).unwrap()
}

/// Each word is a piece's symbol and its point, as in `7e1`. Seat 1 is to move.
fn with(pieces: &str) -> AnyGame {
    let mut board = [b'.'; POINTS];
    for word in pieces.split_whitespace() {
        board[usize::from(id(&word[1..]))] = word.as_bytes()[0];
    }
    at(Some(&format!("{} 1", String::from_utf8_lossy(&board))))
}

fn id(name: &str) -> PointId {
    STAR.find(name).unwrap().into()
}

fn refusal(game: &AnyGame, text: &str) -> String {
    game.describe(text).unwrap_err().to_string()
}

/// Plays the moves in turn, and again from the first, for this many plies.
fn repeat(game: &mut AnyGame, moves: &str, plies: usize) {
    for text in moves.split(' ').cycle().take(plies) {
        game.play(text).unwrap();
    }
}

#[test]
fn pieces_start_on_their_own_numbers() {
    let mut game = at(None);
    assert_eq!(game.position_text(), format!("aijhgfbdce{}4231567980 1", ".".repeat(68)));
    let layout = game.layout();
    for piece in game.view(false).pieces {
        let point = &layout.points[usize::from(piece.point)];
        assert_eq!(point.number, piece.kind.number);
        assert_eq!(point.camp, layout.sides[piece.kind.seat.index()].home);
    }
    for (seat, number) in Seat::all(2).flat_map(|seat| (0..10).map(move |number| (seat, number))) {
        assert_eq!(far_number(seat, far_point(seat, number)), Some(number));
    }
    assert_eq!(game.perft(3), 11_120);
}

#[test]
fn a_hop_crosses_one_adjacent_piece_and_never_chains() {
    let game = with("0h1 jh2 ah4");
    assert_eq!(game.describe("h1-g1").unwrap().kind, MoveKind::Step);
    assert_eq!(game.describe("h1-h3").unwrap().kind, MoveKind::Hop);
    assert_eq!(
        game.describe("h1-h3-h5"),
        Err(Refusal::NotASpan { from: "h1".into(), to: "h3".into() })
    );
    assert_eq!(refusal(&with("3h1 dh3"), "h1-h4"), "no move leads from h1 to h4");
}

#[test]
fn a_single_span_makes_the_movers_number_across_any_gaps() {
    let game = with("7e11 fe9 4e6 de5");
    let span = game.describe("e11-e4").unwrap();
    assert_eq!((span.kind, &span.path[..]), (MoveKind::Span, &[id("e11"), id("e4")][..]));
    let [sum] = &span.sums[..] else { panic!("{span:?}") };
    assert_eq!((&sum.numbers[..], &sum.accepted_values[..]), (&[5, 4, 3][..], &[7][..]));
    assert_eq!((sum.expression.as_str(), sum.value), ("3 × 4 − 5", 7));
    assert_eq!(refusal(&game, "e11-e3"), "no move leads from e11 to e3");
    assert_eq!(
        with("7e1 ce2 3e3").explain(&[id("e1"), id("e4")]),
        Refusal::CannotMake { numbers: vec![2, 3], value: 7 }
    );
}

#[test]
fn the_longest_span_crosses_nine_pieces() {
    let span = with("7e1 9e2 je3 8e4 ie5 6e6 ge7 5e8 fe9 he10").describe("e1-e11").unwrap();
    assert_eq!((span.sums[0].numbers.len(), span.sums[0].value), (9, 7));
}

#[test]
fn a_chain_makes_one_value_that_need_not_be_the_movers() {
    let mut game = with("9h1 2h2 3h3 bg5 ff6");
    let chain = game.describe("h1-e7").unwrap();
    assert_eq!(chain.path, [id("h1"), id("h4"), id("e7")]);
    let texts: Vec<&str> = chain.sums.iter().map(|sum| sum.expression.as_str()).collect();
    assert_eq!(texts, ["2 + 3", "1 × 5"]);
    assert!(chain.sums.iter().all(|sum| sum.accepted_values == [5, 6]));
    assert!(game.describe("h1-h4").is_err(), "a chain has two spans or more");
    assert_eq!(game.play("h1-h4-e7"), Ok("h1-e7".to_owned()));
}

#[test]
fn a_chain_needs_a_common_value_of_nine_at_most() {
    assert_eq!(with("9h1 2h2 3h3 ag5 hf6").describe("h1-h4-e7"), Err(Refusal::NoCommonValue));
    // Both pairs make 12, and nothing else in common.
    let twelves = with("9h1 3h2 4h3 cg5 gf6");
    assert_eq!(twelves.describe("h1-h4-e7"), Err(Refusal::NoCommonValue));
    assert!(twelves.describe("h1-e7").is_err());
}

#[test]
fn a_chain_visits_no_point_twice() {
    let game = with("9h1 2h2 3h3 bg5 ff6");
    assert_eq!(game.describe("h1-h4-h1"), Err(Refusal::EndsAtStart));
    assert_eq!(game.describe("h1-h4-e7-h4"), Err(Refusal::VisitedTwice { point: "h4".into() }));
    assert_eq!(game.describe("h1-h4-h1-h4"), Err(Refusal::VisitedTwice { point: "h1".into() }));
    assert!(game.describe("h1-h4").is_err(), "there and back again is no way to h4");
}

#[test]
fn stop_needs_ten_pieces_in_and_the_higher_score_wins() {
    assert_eq!(with(&PERFECT.replace("0a1", "0e1")).describe("stop"), Err(Refusal::CannotStop));
    assert_eq!(at(None).view(true).extras.places_at_stop, None);
    let swapped = PERFECT.replace("8b1 9b2", "9b1 8b2");
    let rival = "ae1 in2 jn1 hm3 gm2 fm1 bl4 dl3 cl2 el1";
    for (pieces, scores, places) in [
        (format!("{PERFECT} jn1"), [PERFECT_SCORE, 81], [1, 2]),
        (format!("{PERFECT} {rival}"), [285, 285], [1, 1]),
        (format!("{swapped} {rival}"), [284, 285], [2, 1]),
    ] {
        let mut game = with(&pieces);
        assert_eq!(game.view(false).extras.scores, scores.map(u32::from));
        assert_eq!(game.view(true).extras.places_at_stop, Some(places.into()));
        assert_eq!(game.describe("stop").unwrap().kind, MoveKind::Stop);
        game.play("stop").unwrap();
        assert_eq!(game.outcome(), Some(Outcome { places: places.into(), reason: Ending::Stop }));
        assert_eq!(game.perft(1), 0);
        assert!(game.undo() && game.outcome().is_none());
    }
}

/// Seat 1 is at its 31st move after `plies` = 60. Its first move is progress, so nothing stalls.
fn after_waiting(pieces: &str, plies: usize) -> AnyGame {
    let mut game = with(&format!("{pieces} 5i1 ae1"));
    repeat(&mut game, "i1-h1 e1-e2", 2);
    repeat(&mut game, "h1-h2 e2-e1 h2-h1 e1-e2", plies - 2);
    game
}

#[test]
fn from_its_31st_move_a_side_must_leave_its_camp() {
    assert!(after_waiting("0o1 1k5", 58).describe("k5-l1").is_ok());
    let game = after_waiting("0o1 1k5", 60);
    assert_eq!(game.legal_moves(), ["o1-n1", "o1-n2"]);
    assert_eq!(game.describe("k5-j5"), Err(Refusal::MustLeaveCamp { from_move: 31 }));
    assert_eq!(game.explain(&[id("k5")]), Refusal::MustLeaveCamp { from_move: 31 });
}

#[test]
fn from_its_31st_move_a_side_stays_out_of_its_camp() {
    let game = after_waiting("1k5", 60);
    assert_eq!(game.describe("k5-l1"), Err(Refusal::CampClosed { from_move: 31 }));
    assert!(!game.legal_moves().contains(&"k5-l1".to_owned()));
}

#[test]
fn a_piece_shut_in_its_camp_frees_the_others() {
    let game = after_waiting("0o1 bn1 cn2 fm1 jm3", 60);
    assert!(game.describe("h2-g2").is_ok());
    assert_eq!(game.explain(&[id("o1")]), Refusal::PieceStuck { point: "o1".into() });
}

#[test]
fn thirty_rounds_without_a_new_best_let_the_scores_decide() {
    let mut game = with("9b2 5h1 ae1");
    let shuffle = "h1-h2 e1-e2 h2-h1 e2-e1";
    repeat(&mut game, shuffle, 40);
    assert_eq!(game.view(false).extras.rounds_left, Some(10));
    repeat(&mut game, shuffle, 19);
    assert_eq!(game.outcome(), None);
    game.play("e2-e1").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::FIRST, Ending::Stalled)));
}

#[test]
fn a_new_best_score_or_advance_restarts_the_count() {
    for progress in ["b1-b2", "h1-g1"] {
        let mut game = with("9b1 5h1 ae1");
        repeat(&mut game, "h1-h2 e1-e2 h2-h1 e2-e1", 56);
        assert_eq!(game.view(false).extras.rounds_left, Some(2));
        game.play(progress).unwrap();
        assert_eq!(game.view(false).extras.rounds_left, None);
    }
}

#[test]
fn a_side_passes_only_without_a_move() {
    assert_eq!(with("0o1 bn1 cn2 fm1 jm3").legal_moves(), ["pass"]);
    assert_eq!(at(None).describe("pass"), Err(Refusal::CannotPass));
}

#[test]
fn bad_moves_and_positions_name_the_cause() {
    let game = at(None);
    assert_eq!(refusal(&game, "h1-h2"), "there is no piece on h1");
    assert_eq!(refusal(&game, "d1-e4"), "the piece on d1 belongs to another player");
    assert_eq!(refusal(&game, "m1-l1"), "l1 is occupied");
    assert_eq!(refusal(&game, "m1-p1"), "the board has no point `p1`");
    let dots = ".".repeat(POINTS - 2);
    for (position, cause) in [
        (format!("33{dots} 1"), "seat 1 has piece 3 twice"),
        (format!(".k{dots} 1"), "`k` on b1"),
        (format!("{dots} 1"), "needs 88 points"),
        (format!("..{dots} 3"), "`3` is not a seat"),
    ] {
        let message = AnyGame::new(game.spec(), Some(&position)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
