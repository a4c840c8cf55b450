use crate::*;
use hopstone_rules::Refusal;

#[test]
fn newcomers_get_the_lowest_free_seat_and_the_last_starts_the_game() {
    let mut table = seated(setup("chinese-checkers:players=3"), "ab");
    assert_eq!(play(&mut table, 0, ONE, "n3-m8"), Err(Denial::NotStarted));
    table.set_holder(0, ONE, Holder::Open).unwrap();
    assert_eq!(table.sit(0, person("c")), Ok(ONE));
    assert_eq!(table.sit(0, person("d")), Ok(THREE));
    assert_eq!(table.sit(0, person("e")), Err(Denial::Full));
    assert_eq!(table.set_holder(0, ONE, Holder::Open), Err(Denial::AlreadyStarted));
    assert_eq!(play(&mut table, 0, ONE, "n3-m8"), Ok(()));
}

#[test]
fn refused_moves_change_nothing() {
    let mut table = seated(setup("chinese-checkers"), "ab");
    let first = Action::Move { version: table.status().version, text: "n3-m8".into() };
    table.act(0, ONE, &first).unwrap();
    assert_eq!(table.act(0, ONE, &first), Err(Denial::NotYourTurn { to_move: TWO }));
    play_any(&mut table, 0);

    let before = table.snapshot(0);
    assert!(matches!(table.act(0, ONE, &first), Err(Denial::Stale { .. })));
    assert_eq!(play(&mut table, 0, ONE, "pass"), Err(Refusal::CannotPass.into()));
    assert_eq!(play(&mut table, 0, THREE, "n1-m5"), Err(Denial::NotPlaying));
    assert_eq!(table.snapshot(0), before);
}

#[test]
fn a_change_that_leaves_the_moves_alone_does_not_make_a_move_stale() {
    let mut table = seated(setup("chinese-checkers"), "ab");
    let chosen = Action::Move { version: table.status().version, text: "n3-m8".into() };
    table.set_away(0, TWO);
    assert_eq!(table.act(0, ONE, &chosen), Ok(()));
}

#[test]
fn undo_and_redo_step_over_the_ai_and_void_its_answer() {
    let mut table = seated(on_one_device("chinese-checkers"), "a*");
    (0..3).for_each(|_| play_any(&mut table, 0));
    let played = table.snapshot(0).moves;
    let (task, answer) = (table.ai_task().unwrap(), table.game().legal_moves().remove(0));

    for left in [2, 0] {
        command(&mut table, 0, ONE, Command::Undo).unwrap();
        assert_eq!(table.moves().len(), left);
    }
    assert_eq!(command(&mut table, 0, ONE, Command::Undo), Err(Denial::NothingToUndo));
    for length in [2, 3] {
        command(&mut table, 0, ONE, Command::Redo).unwrap();
        assert_eq!(table.snapshot(0).moves, played[..length]);
    }
    assert!(table.answer_ai(0, task, &AiAnswer::Move(answer)).is_err());
    assert!(table.status().assisted);
}

#[test]
fn a_new_move_ends_redo() {
    let mut table = seated(on_one_device("chinese-checkers"), "ab");
    play_any(&mut table, 0);
    command(&mut table, 0, TWO, Command::Undo).unwrap();
    play_any(&mut table, 0);
    assert_eq!(command(&mut table, 0, ONE, Command::Redo), Err(Denial::NothingToRedo));
}

#[test]
fn undo_never_yields_a_fresh_roll() {
    let mut table = seated(on_one_device("dice-number-chess"), "ab");
    (0..12).for_each(|_| play_any(&mut table, 0));
    let first_time = table.snapshot(0).moves;
    while command(&mut table, 0, ONE, Command::Undo).is_ok() {}
    let mut table = Table::restore(table.snapshot(0), 99, 0).unwrap();
    (0..12).for_each(|_| play_any(&mut table, 0));
    assert_eq!(table.snapshot(0).moves, first_time);
}

#[test]
fn a_seat_with_no_move_passes_by_itself() {
    let walled_in = format!("{}2.2221 1", ".".repeat(115));
    let table = seated(Setup { start: Some(walled_in), ..setup("chinese-checkers") }, "ab");
    assert_eq!((table.snapshot(0).moves, table.game().to_move()), (vec!["pass".to_owned()], TWO));
}

#[test]
fn with_three_seats_an_ai_moves_on_for_one_who_resigns() {
    let mut table = seated(setup("chinese-checkers:players=3"), "abc");
    command(&mut table, 0, ONE, Command::Resign).unwrap();
    assert_eq!(table.ai_task().map(|task| (task.seat, task.level)), Some((ONE, Level::STAND_IN)));
    assert_eq!(play(&mut table, 0, ONE, "n3-m8"), Err(Denial::NotPlaying));
    command(&mut table, 0, THREE, Command::Resign).unwrap();
    assert_eq!(result(&table), Some((vec![3, 1, 2], Ending::Resigned)));
}

#[test]
fn only_the_player_to_move_is_shown_moves() {
    let table = seated(setup("chinese-checkers"), "ab");
    let moves_shown = |seats: &[Seat]| table.view(0, seats).board.moves.len();
    assert_eq!((moves_shown(&[ONE]), moves_shown(&[TWO]), moves_shown(&[])), (14, 0, 0));
    assert_eq!(table.explain(&[TWO], &[0]), Denial::NotYourTurn { to_move: ONE });
    assert_eq!(table.explain(&[], &[0]), Denial::NotPlaying);
}

#[test]
fn the_game_ends_when_the_last_person_resigns_among_ais() {
    let mut table = seated(on_one_device("chinese-checkers:players=4"), "a*b*");
    command(&mut table, 0, ONE, Command::Resign).unwrap();
    assert_eq!(result(&table), None);
    command(&mut table, 0, THREE, Command::Resign).unwrap();
    assert_eq!(result(&table), Some((vec![4, 1, 3, 1], Ending::Resigned)));
    assert!(Table::restore(table.snapshot(0), 1, 0).is_ok());
}

#[test]
fn a_hint_is_for_the_person_to_move_and_leaves_their_move_fresh() {
    let mut table = seated(setup("gomoku"), "ab");
    let seen = table.status().version;
    assert_eq!(table.take_hint(0, TWO, seen), Err(Denial::NotYourTurn { to_move: ONE }));
    assert!(!table.status().assisted);
    table.poll_update(0);
    table.take_hint(0, ONE, seen).unwrap();
    assert!(table.poll_update(0).unwrap().status.assisted);
    table.act(0, ONE, &Action::Move { version: seen, text: "h8".into() }).unwrap();
    assert!(matches!(table.take_hint(0, TWO, seen), Err(Denial::Stale { .. })));
}

#[test]
fn on_one_device_a_player_can_take_back_their_own_move() {
    let mut table = seated(on_one_device("gomoku"), "ab");
    play_any(&mut table, 0);
    assert_eq!(command(&mut table, 0, TWO, Command::UndoOwn), Err(Denial::NothingToUndo));
    (0..3).for_each(|_| play_any(&mut table, 0));
    command(&mut table, 0, ONE, Command::UndoOwn).unwrap();
    assert_eq!((table.moves().len(), table.game().to_move()), (2, ONE));

    let mut shared = seated(setup("gomoku"), "ab");
    play_any(&mut shared, 0);
    assert_eq!(command(&mut shared, 0, ONE, Command::UndoOwn), Err(Denial::Unavailable));
}

#[test]
fn the_turns_of_a_round_and_their_rolls_share_a_move_number() {
    let black_second = Setup { start: Some("h8/ 2".into()), ..on_one_device("gomoku") };
    for (setup, seats, numbers, next) in [
        (on_one_device("gomoku"), "ab", &[1, 1, 2, 2][..], 3),
        (black_second, "ab", &[1, 2, 2, 3], 3),
        (dice_without_passes(), "ab", &[1, 1, 1, 1, 2, 2, 2, 2, 3], 3),
        (on_one_device("chinese-checkers:players=3"), "abc", &[1, 1, 1, 2], 2),
        (on_one_device("chinese-checkers:players=1"), "a", &[1, 2, 3, 4], 5),
    ] {
        let mut table = seated(setup, seats);
        (0..5).for_each(|_| play_any(&mut table, 0));
        command(&mut table, 0, ONE, Command::Undo).unwrap();
        let view = table.view(0, &[]);
        assert_eq!(Vec::from_iter(view.moves.iter().map(|entry| entry.number)), numbers);
        assert_eq!((view.board.move_number, Some(&view.board.moves_made)), (next, numbers.last()));
    }
}
