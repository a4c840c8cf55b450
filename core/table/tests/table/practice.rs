use crate::*;

/// The first move is a span that makes 0 from 9, 5 and 4.
fn after_a_span(practice: bool) -> Table {
    let mut table = seated(Setup { practice, ..on_one_device("number-chess") }, "ab");
    play(&mut table, 0, ONE, "o1-k4").unwrap();
    table
}

fn write(table: &mut Table, seat: Seat, sums: &[&str]) -> Result<(), Denial> {
    table.act(0, seat, &Action::Sums { sums: sums.iter().map(ToString::to_string).collect() })
}

fn shown(table: &Table) -> Vec<String> {
    table.view(0, &[]).recent.remove(0).view.sums.into_iter().map(|sum| sum.expression).collect()
}

#[test]
fn everyone_sees_the_sum_that_was_written_and_no_other() {
    let mut table = after_a_span(true);
    assert!(shown(&table).is_empty());
    write(&mut table, ONE, &["（４+5)-9 = 0"]).unwrap();
    assert_eq!(shown(&table), ["(4 + 5) − 9"]);
    assert_eq!(shown(&Table::restore(table.snapshot(0), 0, 0).unwrap()), ["(4 + 5) − 9"]);

    command(&mut table, 0, ONE, Command::Undo).unwrap();
    play(&mut table, 0, ONE, "o1-k4").unwrap();
    assert!(shown(&table).is_empty());
    write(&mut table, ONE, &["9-4-5"]).unwrap();
    assert_eq!(shown(&table), ["9 − 4 − 5"]);
}

#[test]
fn only_a_right_sum_for_ones_own_move_is_taken_and_only_once() {
    let mut table = after_a_span(true);
    for sums in [&[][..], &["9+5+4"], &["hello"], &["9-5-4", "9-5-4"]] {
        assert_eq!(write(&mut table, ONE, sums), Err(Denial::Unavailable));
    }
    assert_eq!(write(&mut table, TWO, &["9-5-4"]), Err(Denial::Unavailable));
    assert_eq!(write(&mut table, THREE, &["9-5-4"]), Err(Denial::NotPlaying));
    write(&mut table, ONE, &["9-5-4"]).unwrap();
    assert_eq!(write(&mut table, ONE, &["9-4-5"]), Err(Denial::Unavailable));

    let mut forged = table.snapshot(0);
    forged.status.seats[0].written.as_mut().unwrap().sums = vec!["hello".into()];
    assert!(shown(&Table::restore(forged, 0, 0).unwrap()).is_empty());
    assert_eq!(shown(&after_a_span(false)).len(), 1);
}
