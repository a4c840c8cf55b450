use crate::*;
use hopstone_table::{TableError, TimeControl};

fn timed(setup: Setup) -> Setup {
    Setup { clock: Some(TimeControl { base_ms: 10_000, increment_ms: 2000 }), ..setup }
}

fn clocks(table: &Table, now: Millis) -> Vec<Millis> {
    table.status_at(now).seats.iter().filter_map(|seat| seat.clock_ms).collect()
}

#[test]
fn the_movers_clock_runs_gains_its_increment_and_falls() {
    let mut table = seated(timed(setup("gomoku")), "ab");
    play_any(&mut table, 3000);
    assert_eq!(clocks(&table, 4000), [9000, 9000]);
    assert_eq!(table.poll_timeout(), Some(13_000));
    assert_eq!(play(&mut table, 13_000, TWO, "h8"), Err(Denial::GameOver));
    assert_eq!(result(&table), Some((vec![1, 2], Ending::Timeout)));
    assert_eq!(table.poll_timeout(), None);
}

#[test]
fn only_one_device_can_pause() {
    let mut shared = seated(timed(setup("gomoku")), "ab");
    assert_eq!(command(&mut shared, 0, ONE, Command::Pause), Err(Denial::Unavailable));

    let mut table = seated(timed(on_one_device("gomoku")), "ab");
    command(&mut table, 1000, ONE, Command::Pause).unwrap();
    assert_eq!(play(&mut table, 50_000, ONE, "h8"), Err(Denial::Paused));
    command(&mut table, 60_000, TWO, Command::Resume).unwrap();
    assert_eq!(clocks(&table, 61_000), [8000, 10_000]);
}

#[test]
fn an_absurd_clock_is_refused() {
    let clock = Some(TimeControl { base_ms: u64::MAX, increment_ms: 0 });
    assert_eq!(
        Table::new(Setup { clock, ..setup("gomoku") }, 1, 0).err(),
        Some(TableError::BadClock)
    );
}

#[test]
fn undo_returns_the_increment_of_every_move_and_redo_grants_it_again() {
    // The rolls between the moves earn nothing, and so cost nothing.
    for setup in [on_one_device("gomoku"), dice_without_passes()] {
        let mut table = seated(timed(setup), "a*");
        play_any(&mut table, 1000);
        play_any(&mut table, 1500);
        assert_eq!(clocks(&table, 1500), [11_000, 11_500]);
        for _ in 0..3 {
            command(&mut table, 1500, ONE, Command::Undo).unwrap();
            assert_eq!(clocks(&table, 1500), [9000, 9500]);
            command(&mut table, 1500, ONE, Command::Redo).unwrap();
            assert_eq!(clocks(&table, 1500), [11_000, 11_500]);
        }
    }
}

#[test]
fn an_agreed_undo_returns_both_increments() {
    let mut table = seated(timed(setup("gomoku")), "ab");
    (0..2).for_each(|_| play_any(&mut table, 0));
    command(&mut table, 0, ONE, Command::Undo).unwrap();
    command(&mut table, 0, TWO, Command::Accept).unwrap();
    assert_eq!(clocks(&table, 0), [10_000, 10_000]);
}

#[test]
fn undo_never_makes_a_clock_fall_and_redo_grants_only_what_it_took() {
    let mut table = seated(timed(on_one_device("gomoku")), "a*");
    (0..2).for_each(|_| play_any(&mut table, 0));
    for (now, before, after) in [(8000, 4000, 3000), (11_000, 1000, 1000)] {
        command(&mut table, now, ONE, Command::Undo).unwrap();
        assert_eq!((clocks(&table, now)[0], result(&table)), (after, None));
        command(&mut table, now, ONE, Command::Redo).unwrap();
        assert_eq!(clocks(&table, now)[0], before);
    }
}

#[test]
fn a_hold_stops_a_clock_or_an_ai_and_leaves_a_game_that_waits_anyway() {
    let mut timed = seated(timed(on_one_device("gomoku")), "ab");
    timed.hold(1000);
    assert_eq!(clocks(&timed, 50_000), [9000, 10_000]);

    let mut table = seated(on_one_device("gomoku"), "a*");
    table.hold(0);
    play_any(&mut table, 0);
    table.hold(0);
    assert_eq!(table.ai_task(), None);
    command(&mut table, 0, ONE, Command::Resume).unwrap();
    assert!(table.ai_task().is_some());
}
