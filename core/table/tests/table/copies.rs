use crate::*;
use hopstone_rules::{GameSpec, Outcome};
use hopstone_table::{TableError, TimeControl};
use rand::prelude::*;

#[test]
fn a_replica_follows_whatever_people_do() {
    for (seed, game) in (0..).zip(GameSpec::every()) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let clock = Some(TimeControl { base_ms: 30_000, increment_ms: 500 });
        let setup = Setup { clock, one_device: rng.random(), grace_ms: 2000, ..Setup::new(game) };
        let mut table = Table::new(setup, seed, 0).unwrap();
        let mut replica = Table::restore(table.snapshot(0), 0, 0).unwrap();
        while table.sit(0, person("p")).is_ok() {}
        for now in (0..300).map(|step| step * 400) {
            table.handle_timeout(now);
            act_at_random(&mut table, now, rng);
            if let Some(update) = table.poll_update(now) {
                replica.apply(now, update).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            }
            assert_eq!(replica.snapshot(now), table.snapshot(now), "seed {seed}");
        }
    }
}

fn act_at_random(table: &mut Table, now: Millis, rng: &mut StdRng) {
    let seat = Seat::from_index(rng.random_range(0..table.status().seats.len()));
    let text = table.game().legal_moves().choose(rng).cloned().unwrap_or_default();
    match (rng.random_range(0..20), table.ai_task()) {
        (0, _) => table.set_away(now, seat),
        (1..4, _) => table.set_present(now, seat),
        (4..10, _) => {
            let asked = *Command::ALL.choose(rng).unwrap();
            let was_offered = table.view(now, &[seat]).controls[0].allowed.contains(&asked);
            assert_eq!(command(table, now, seat, asked).is_ok(), was_offered);
        }
        (_, Some(task)) => {
            let answers = [AiAnswer::Move(text), AiAnswer::Draw { accepted: rng.random() }];
            assert!(answers.iter().any(|answer| table.answer_ai(now, task, answer).is_ok()));
        }
        (_, None) => drop(play(table, now, table.game().to_move(), &text)),
    }
}

#[test]
fn a_false_update_is_rejected_whole() {
    let mut table = seated(setup("gomoku"), "ab");
    play_any(&mut table, 0);
    table.poll_update(0);
    let mut replica = Table::restore(table.snapshot(0), 0, 0).unwrap();
    let before = replica.snapshot(0);
    play_any(&mut table, 0);
    let update = table.poll_update(0).unwrap();

    let mut illegal = update.clone();
    (illegal.kept, illegal.moves) = (0, vec!["h8".into(), "h8".into()]);
    assert!(matches!(replica.apply(0, illegal), Err(TableError::IllegalMove { ply: 2, .. })));
    let mut false_win = update.clone();
    false_win.status.outcome = Some(Outcome::win(TWO, Ending::FiveInARow));
    assert_eq!(replica.apply(0, false_win), Err(TableError::BadStatus));
    let mut seatless = update.clone();
    seatless.status.seats.clear();
    assert_eq!(replica.apply(0, seatless), Err(TableError::BadStatus));
    assert_eq!(replica.snapshot(0), before);

    assert_eq!(replica.apply(0, update.clone()), Ok(()));
    assert_eq!(replica.apply(0, update), Err(TableError::OutOfStep));
}
