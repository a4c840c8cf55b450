use crate::{line, puzzle, shipped, solution, start};
use hopstone_puzzles::PuzzleVerdict::{Good, Solved, Wrong};
use hopstone_puzzles::{Puzzle, PuzzleError, PuzzleGoal, PuzzleMiss, advances, fewest_moves};
use hopstone_rules::Refusal;
use hopstone_rules::view::MoveKind;

const OPEN_THREE: &str = "1 | win 2 | gomoku | h8,i8,j8/a1,a2,c1 1";

#[test]
fn every_equally_good_answer_is_accepted_at_every_step() {
    let puzzle = puzzle(OPEN_THREE);
    for (answer, ends) in [("g8", ["f8", "k8"]), ("k8", ["g8", "l8"])] {
        let Ok(Good { replies }) = puzzle.judge(&[], answer) else { panic!("{answer} is right") };
        assert!(ends.contains(&replies[0].as_str()), "{replies:?} should block");
        for end in ends {
            assert_eq!(puzzle.judge(&line(&format!("{answer} o15")), end), Ok(Solved));
        }
    }
}

#[test]
fn a_miss_is_told_from_a_slower_win() {
    let two_threes = puzzle("1 | win 2 | gomoku | c3,d3,e3,h8,i8,j8/a15,o1,o15 1");
    assert_eq!(two_threes.judge(&[], "l8"), Ok(Wrong { why: PuzzleMiss::TooSlow }));
    let refuted = Wrong { why: PuzzleMiss::Refuted { reply: "k8".to_owned() } };
    assert_eq!(puzzle(OPEN_THREE).judge(&[], "l8"), Ok(refuted));
}

#[test]
fn a_four_of_the_opponent_comes_first() {
    let puzzle = puzzle("1 | win 2 | gomoku | h8,i8,j8/a1,a2,a3,a4 1");
    let refuted = Wrong { why: PuzzleMiss::Refuted { reply: "a5".to_owned() } };
    assert_eq!(puzzle.judge(&[], "g8"), Ok(refuted));
}

#[test]
fn the_defence_is_the_most_stubborn() {
    let wins = ["gomoku", "english-draughts", "international-draughts"]
        .map(|game| shipped(game, |goal| matches!(goal, PuzzleGoal::Win { .. })).take(30));
    for puzzle in wins.into_iter().flatten() {
        let mut game = start(puzzle);
        solution(puzzle)[..2].iter().for_each(|mv| drop(game.play(mv).unwrap()));
        assert_eq!(fewest_moves(&game, puzzle.goal, 1_000_000), Ok(Some(puzzle.goal.moves() - 1)));
    }
}

#[test]
fn a_refutation_is_legal_and_leaves_no_way_on() {
    let mut refutations = 0;
    for game in ["english-draughts", "international-draughts"] {
        for puzzle in shipped(game, |goal| goal.moves() == 3).take(5) {
            for answer in start(puzzle).legal_moves() {
                if let Ok(Wrong { why: PuzzleMiss::Refuted { reply } }) = puzzle.judge(&[], &answer)
                {
                    assert_eq!(puzzle.next_move(&[answer, reply]), Err(PuzzleError::OffTrack));
                    refutations += 1;
                }
            }
        }
    }
    assert!(refutations >= 20);
}

#[test]
fn a_short_move_is_told_how_far_it_went() {
    for game in ["chinese-checkers", "number-chess"] {
        let puzzle = shipped(game, |goal| goal.rows().is_some()).next().unwrap();
        let position = start(puzzle);
        for (answer, rows) in advances(&position).unwrap() {
            let view = position.describe(&answer).unwrap();
            let expected = if u8::try_from(rows).ok() == puzzle.goal.rows() {
                Solved
            } else if game == "number-chess" && view.kind != MoveKind::Span {
                Wrong { why: PuzzleMiss::NotASpan }
            } else {
                Wrong { why: PuzzleMiss::FallsShort { rows } }
            };
            // The interface may send a chain point by point.
            let points = position.layout().points;
            let names = view.path.iter().map(|point| points[usize::from(*point)].name.as_str());
            assert_eq!(puzzle.judge(&[], &names.collect::<Vec<_>>().join("-")), Ok(expected));
        }
        assert_eq!(puzzle.next_move(&solution(puzzle)), Err(PuzzleError::AlreadySolved));
    }
}

#[test]
fn a_finish_has_no_replies() {
    let is_finish = |goal| matches!(goal, PuzzleGoal::Finish { .. });
    let puzzle = shipped("chinese-checkers", is_finish).next().unwrap();
    let first = puzzle.prove().unwrap().turns.remove(0);
    assert_eq!(puzzle.judge(&[], &first.right[0]), Ok(Good { replies: Vec::new() }));
    assert_eq!(puzzle.judge(&[], &first.wrong[0]), Ok(Wrong { why: PuzzleMiss::TooSlow }));
}

#[test]
fn a_bad_line_or_answer_is_an_error_that_names_the_cause() {
    let puzzle = puzzle(OPEN_THREE);
    let error = |moves: &str, answer| puzzle.judge(&line(moves), answer).unwrap_err();
    let refusal = Refusal::Occupied { point: "h8".to_owned() };
    assert_eq!(error("", "h8"), PuzzleError::IllegalAnswer { refusal: refusal.clone() });
    assert_eq!(error("g8 h8", "k8"), PuzzleError::IllegalLine { number: 2, refusal });
    assert_eq!(error("g8", "k8"), PuzzleError::OpponentToMove);
    assert_eq!(error("g8 f8 k8", "b2"), PuzzleError::AlreadySolved);
    assert_eq!(error(&format!("m1 m2 m3 {}", "m4 ".repeat(10_000)), "k8"), PuzzleError::OffTrack);
    assert_eq!(puzzle.next_move(&line("m1 k8")), Err(PuzzleError::OffTrack));
    let huge = "棋".repeat(10_000);
    assert!(matches!(error("", &huge), PuzzleError::IllegalAnswer { .. }));
    let broken = Puzzle { position: "h8".to_owned(), ..puzzle.clone() };
    assert!(matches!(broken.next_move(&[]), Err(PuzzleError::BadSetup { .. })));
}

#[test]
fn a_search_beyond_the_limit_gives_up() {
    assert_eq!(puzzle("5 | win 8 | gomoku | h8/i9 1").next_move(&[]), Err(PuzzleError::TooHard));
}
