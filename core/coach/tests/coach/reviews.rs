use crate::line;
use crate::planted::{Tally, WITHOUT_DICE, play_on};
use hopstone_coach::{Line, LineError, LineShape, MAX_REVIEWED_PLIES, Reason, Review, Severity};
use hopstone_coach::{TryVerdict, judge_try, review};
use hopstone_engine::Cancel;
use rand::prelude::*;

fn reviewed(line: &Line) -> Review {
    review(line, None, &Cancel::new(), drop).unwrap().unwrap()
}

fn played(game: &str, level: u8, plies: usize) -> Line {
    let mut line = line(game, None, "");
    play_on(&mut line, level, plies, &mut StdRng::seed_from_u64(3)).unwrap();
    line
}

/// A sample of the example `blunders`.
#[test]
fn planted_blunders_are_marked_and_little_else() {
    let mut tally = Tally::default();
    for game in WITHOUT_DICE {
        (0..2).for_each(|seed| tally.add_game(&game.parse().unwrap(), 5, seed).unwrap());
    }
    assert!(tally.found >= 8, "{} of {} were marked", tally.found, tally.games);
    assert!(tally.found_in_open + 1 >= tally.open_games);
    assert!(tally.others_marked * 5 <= tally.other_moves, "{} others", tally.others_marked);
}

#[test]
fn a_turning_point_shows_on_the_chart_and_is_mended_by_any_good_move() {
    // Black has an open three, and passes it over for the far corner, so White's wins.
    let line = line("gomoku", Some("h8,i8,j8/c3,d3,e3 1"), "o15 f3 g3 b3");
    let Review { standings, turning_points, .. } = reviewed(&line);
    let [point] = &turning_points[..] else { panic!("{turning_points:?}") };
    assert_eq!((point.ply, point.seat.number(), point.severity), (1, 1, Severity::Blunder));
    let open_four = Reason::Makes { shape: LineShape::OpenFour };
    assert_eq!(point.better.reason, open_four);
    assert_eq!(point.reply.as_ref().unwrap().reason, open_four);
    assert_eq!(standings, [[100, 0, 0, 0, 0], [0, 100, 100, 100, 100]]);

    let (_, before) = line.until(0).unwrap();
    let judge = |text| judge_try(&before, point, text, &Cancel::new());
    for text in ["g8", "k8"] {
        assert_eq!(judge(text), Ok(TryVerdict::Good { reason: open_four }));
    }
    assert_eq!(judge("O15"), Ok(TryVerdict::Same));
    assert!(matches!(judge("a15"), Ok(TryVerdict::Poor { reply: Some(_) })));
    assert!(judge("h8").is_err());
}

#[test]
fn with_dice_the_choice_is_judged_whatever_is_rolled_next() {
    // A third piece in the enemy camp would have won. Now a 4 or more wins for the other side.
    let start = Some("0.a.b.4c.....56 1 2");
    let verdicts = Vec::from_iter((1..=6).map(|roll| {
        reviewed(&line("dice-number-chess", start, &format!("1-2 d{roll}"))).turning_points
    }));
    assert_eq!(verdicts[0].len(), 1);
    assert_eq!(verdicts[0][0].better.reason, Reason::Wins);
    assert!(verdicts.iter().all(|verdict| *verdict == verdicts[0]));

    let careless = played("dice-number-chess", 1, 60);
    let marked = reviewed(&careless).turning_points;
    assert!(!marked.is_empty() && marked.iter().all(|point| point.played.roll.is_none()));
}

#[test]
fn among_any_number_a_retreat_is_marked_and_shows_in_the_standings() {
    for (players, rounds) in [(1, 6), (3, 6), (6, 4)] {
        let mut line = played(&format!("chinese-checkers:players={players}"), 4, players * rounds);
        let (_, game) = line.until(usize::MAX).unwrap();
        let layout = game.layout();
        let retreat = game.view(true).moves.into_iter().max_by_key(|view| {
            let y = |at: usize| layout.points[usize::from(view.path[at])].y;
            (y(view.path.len() - 1) - y(0)).round() as i32
        });
        line.moves.push(retreat.unwrap().text);
        let Review { standings, turning_points, .. } = reviewed(&line);
        let last = line.moves.len();
        assert_eq!(turning_points.last().map(|point| point.ply), Some(last), "{line:?}");
        assert_eq!((standings.len(), standings[0].len()), (players, last + 1));
        assert!(standings[0][last] < standings[0][last - 1], "{standings:?}");
    }
}

#[test]
fn progress_rises_until_the_review_is_cancelled() {
    let (line, cancel, mut told) = (played("english-draughts", 1, 40), Cancel::new(), Vec::new());
    let note = |percent| {
        told.push(percent);
        if percent >= 10 {
            cancel.cancel();
        }
    };
    assert_eq!(review(&line, None, &cancel, note), Ok(None));
    assert!(told.is_sorted() && matches!(told.last(), Some(10..15)), "{told:?}");
}

#[test]
fn a_review_can_be_cancelled_at_any_step_even_on_a_blunder() {
    let line = line("gomoku", Some("h8,i8,j8/c3,d3,e3 1"), "o15 f3 g3 b3");
    let mut steps = 0;
    review(&line, None, &Cancel::new(), |_| steps += 1).unwrap();
    for last in 1..=steps {
        let (cancel, mut step) = (Cancel::new(), 0);
        let note = |_| {
            step += 1;
            assert!(step <= last, "it went on after step {last}");
            if step == last {
                cancel.cancel();
            }
        };
        assert_eq!(review(&line, None, &cancel, note), Ok(None));
    }
}

#[test]
fn a_record_that_shuffles_past_every_draw_is_cut_short_and_can_be_tried_again() {
    let moves = "1-5 32-28 5-1 28-32 ".repeat(5_000);
    let line = line("english-draughts", Some("B:WK32:BK1"), &moves);
    assert_eq!(reviewed(&line).standings[0].len(), MAX_REVIEWED_PLIES + 1);
    let (playable, position) = line.until(101).unwrap();
    let mut game = playable.until(0).unwrap().1;
    playable.moves.iter().for_each(|text| drop(game.play(text).unwrap()));
    assert_eq!((game.position_text(), game.outcome()), (position.position_text(), None));
}

#[test]
fn an_illegal_move_is_named_and_an_empty_game_has_one_point() {
    let refused = review(&line("gomoku", None, "h8 h8"), None, &Cancel::new(), drop);
    assert!(matches!(refused, Err(LineError::Illegal { ply: 2, .. })), "{refused:?}");
    assert_eq!(reviewed(&line("number-chess", None, "")).standings[1].len(), 1);
}

/// Searches that stop at different depths rate each of these retreats above the best move.
#[test]
fn a_retreat_in_number_chess_is_marked_however_the_scores_swing() {
    let retreats = [
        (
            "i8-g7",
            "a.j...bd.......h..........................3e8.c...59...i....2....f.....67g....4..1.....0 2",
        ),
        (
            "k5-m2",
            ".i..gfb.ce...h...j...........................d........9........60a.....4..7....2315...8. 1",
        ),
        (
            "d4-b2",
            ".i..gfbdce.............a..................3........2j...........0......4.98...h..1567... 2",
        ),
    ];
    for (retreat, start) in retreats {
        let marked = reviewed(&line("number-chess", Some(start), retreat)).turning_points;
        assert_eq!(marked.len(), 1, "{retreat}");
    }
}
