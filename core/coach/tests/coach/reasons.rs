use crate::line;
use crate::planted::play_on;
use hopstone_coach::{Hint, LineShape::*, Reason, Reason::*, hint};
use hopstone_engine::Cancel;
use hopstone_rules::chinese_checkers::ChineseCheckers;
use hopstone_rules::{AnyGame, GameSpec, Seat};
use rand::prelude::*;

/// The reason for the last of the moves.
fn reason(game: &str, start: Option<&str>, moves: &str) -> Reason {
    let line = line(game, start, moves);
    let (_, before) = line.until(line.moves.len() - 1).unwrap();
    Hint::explain(&before, line.moves.last().unwrap()).unwrap().reason
}

#[test]
fn a_stone_is_explained_by_the_shapes_that_it_makes_and_stops() {
    for (position, point, expected) in [
        ("h8,i8,j8,k8/a1,a3,a5,a7 1", "l8", Wins),
        ("h8,i8,j8,k8/g8,a3,a5 2", "l8", Blocks { shape: Four }),
        ("c3,c13,h8,m3,m13/j9,j10,j11,j12,k9 1", "j8", BlocksOne { shape: Four }),
        ("h8,i8,j8/a1,a5 2", "k8", Blocks { shape: OpenThree }),
        ("h8,i8,k8/a1,a5 2", "g8", Blocks { shape: OpenThree }),
        // A point further off, the three can still become an open four at its other end.
        ("h8,i8,j8/a1,a5 2", "l8", Prevents { shape: Four }),
        ("h8,i8,j8/f8,a5 2", "l8", Blocks { shape: OpenThree }),
        ("h8,i8,j8,h3,i3,j3/a1,a5 2", "k8", BlocksOne { shape: OpenThree }),
        ("h8,i8,j8/g8,a5 2", "k8", Prevents { shape: Four }),
        ("h8,i8,j8/a1,a5,o1 1", "k8", Makes { shape: OpenFour }),
        ("h8,i8,j8/g8,a5,o1 1", "k8", Makes { shape: Four }),
        ("h8,i8,j8,k9,k10/g8,a5,o1 1", "k8", Makes { shape: FourThree }),
        ("i8,j8,k9,k10/a1,a5,o1 1", "k8", Makes { shape: DoubleThree }),
        ("i8,j8,k9,k10/a1,a5,o1 2", "k8", Prevents { shape: DoubleThree }),
        ("h8,i8/a1,o1 1", "j8", Makes { shape: OpenThree }),
        // Between two enemy stones there is room for five, but not for an open four.
        ("h8,i8/f8,l8 1", "j8", Quiet),
    ] {
        assert_eq!(reason("gomoku", Some(position), point), expected, "{point} in {position}");
    }
    // Black may not make a double three, so White prevents none.
    let position = Some("i8,j8,k9,k10/a1,a5,o1 2");
    assert_ne!(reason("gomoku:rule=renju", position, "k8"), Prevents { shape: DoubleThree });
    // Six in a row would not win, so this is no four.
    let position = Some("e8,f8,g8,j8/d8,a1,a5,o1 1");
    assert_eq!(reason("gomoku", position, "h8"), Makes { shape: Four });
    assert_ne!(reason("gomoku:rule=standard", position, "h8"), Makes { shape: Four });
}

#[test]
fn a_draughts_move_is_explained_by_the_captures_that_it_forces() {
    for (position, text, expected) in [
        ("W:W28,33,39:B1,17,19", "28-23", Exchanges { taken: 2, given: 1 }),
        ("W:W28,33,39:B1,19", "28-23", Exchanges { taken: 1, given: 1 }),
        ("W:W28,50:B1,19", "28-23", Exchanges { taken: 0, given: 1 }),
        ("W:W28,50:B1,23", "28x19", Exchanges { taken: 1, given: 0 }),
        ("W:W7,50:B20", "7-1", Crowns),
        ("W:W28,37,50:B19,23", "37-32", MeetsThreat),
        ("W:W18,50:B5", "18-12", NearsCrown { rows: 2 }),
        ("W:W32,42:B5", "42-37", Supports),
    ] {
        let found = reason("international-draughts", Some(position), text);
        assert_eq!(found, expected, "{text} in {position}");
    }
    // Seat 1 plays down the board here, and is crowned on 29 to 32.
    assert_eq!(reason("english-draughts", Some("B:W13:B19,1"), "19-23"), NearsCrown { rows: 2 });
}

#[test]
fn a_move_on_the_track_is_explained_by_what_it_hits() {
    let reason = |position, text| reason("dice-number-chess", Some(position), text);
    assert_eq!(reason("0123456.gfedcba 1 1", "7-8"), OnlyMove);
    assert_eq!(reason("012.........cba 1 2", "3-5"), Runs { cells: 2 });
    assert_eq!(reason("01..32g..fed... 1 2", "5-7"), SendsHome);
    assert_eq!(reason("01..32g.cfed... 1 2", "5-7"), KnocksOut);
    assert_eq!(reason("012....6...dcba 1 1", "8-9"), Invades { pieces: 1 });
}

/// Counts rows by the letters of the points' names, and steps by the rules' own table.
#[test]
fn the_rows_that_a_reason_claims_are_the_rows_gained() {
    let mut claims = 0;
    for name in ["chinese-checkers", "chinese-checkers:players=6", "number-chess"] {
        let mut line = line(name, None, "");
        play_on(&mut line, 3, 60, &mut StdRng::seed_from_u64(1)).unwrap();
        for (index, text) in line.moves.iter().enumerate() {
            let (_, game) = line.until(index).unwrap();
            let Hint { view, reason } = Hint::explain(&game, text).unwrap();
            let (Hops { rows } | Spans { rows } | Advances { rows }) = reason else { continue };
            let ends = [view.path[0], *view.path.last().unwrap()];
            if game.seat_count() == 2 {
                let [from, to] =
                    ends.map(|it| game.layout().points[it as usize].name.as_bytes()[0]);
                let gained = if index % 2 == 0 { from - to } else { to - from };
                assert_eq!(rows, gained, "{text} in {game:?}");
            } else {
                let race = game.downcast::<ChineseCheckers>().unwrap();
                let [from, to] = ends.map(|it| race.steps_left(game.to_move(), it as u8));
                // They differ only in the corners beside the way.
                assert!(rows.abs_diff(from - to) <= 1, "{text} in {game:?}");
            }
            assert_eq!(matches!(reason, Spans { .. }), !view.sums.is_empty());
            claims += 1;
        }
    }
    assert!(claims > 40, "only {claims} claims were checked");
}

/// From its 31st move a side must empty its camp, whatever leaps its other pieces have.
#[test]
fn a_leap_that_is_set_up_is_one_that_the_closed_camp_allows() {
    let (mut rng, mut claims) = (StdRng::seed_from_u64(4), 0);
    let after = |game: &AnyGame, text: &str| {
        let mut next = game.clone();
        next.play(text).unwrap();
        next
    };
    let rows_of = |game: &AnyGame, text: &str| {
        let Some((from, to)) = text.split_once('-') else { return 0 };
        let [from, to] = [from, to].map(|point| point.as_bytes()[0]);
        if game.to_move() == Seat::FIRST {
            from.saturating_sub(to)
        } else {
            to.saturating_sub(from)
        }
    };
    for _ in 0..20 {
        let mut game = AnyGame::new(&"number-chess".parse().unwrap(), None).unwrap();
        while game.plies() < 64 && game.outcome().is_none() {
            let moves = game.legal_moves();
            for text in moves.iter().filter(|_| game.plies() >= 54) {
                let reason = Hint::explain(&game, text).unwrap().reason;
                let PreparesLeap { rows } = reason else { continue };
                let next = after(&game, text);
                let allows = |reply: &String| {
                    after(&next, reply)
                        .legal_moves()
                        .iter()
                        .any(|leap| rows_of(&game, leap) >= rows)
                };
                assert!(next.legal_moves().iter().any(allows), "{text} in {game:?}");
                claims += 1;
            }
            game.play(moves.choose(&mut rng).unwrap()).unwrap();
        }
    }
    assert!(claims > 0);
}

#[test]
fn any_move_of_any_game_has_a_reason() {
    let mut rng = StdRng::seed_from_u64(2);
    for spec in GameSpec::every() {
        let mut game = AnyGame::new(&spec, None).unwrap();
        while let Some(text) = game.legal_moves().choose(&mut rng).filter(|_| game.plies() < 100) {
            if game.plies() % 7 == 1 {
                assert_eq!(&Hint::explain(&game, text).unwrap().view.text, text);
            }
            game.play(text).unwrap();
        }
    }
}

#[test]
fn a_hint_is_the_engines_move_unless_it_is_cancelled() {
    let (_, game) = line("international-draughts", Some("W:W28,50:B1,23"), "").until(0).unwrap();
    let cancel = Cancel::new();
    assert_eq!(hint(&game, &cancel).unwrap().view.text, "28x19");
    cancel.cancel();
    assert_eq!(hint(&game, &cancel), None);
}
