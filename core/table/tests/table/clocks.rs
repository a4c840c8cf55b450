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
