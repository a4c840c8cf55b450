use crate::games::random_record;
use crate::support::*;
use hopstone_rules::{GameSpec, Seat};
use hopstone_store::archive::{Filter, ResultFilter, Seating};
use hopstone_store::records::{Date, Format, Record, RecordFile};
use hopstone_store::{Store, StoreError};
use hopstone_table::{Command, Presence, Setup, Table, TimeControl};
use tempfile::tempdir;

#[test]
fn an_unfinished_game_comes_back_with_its_clocks_and_seats() -> Outcome {
    let folder = tempdir()?;
    let clock = Some(TimeControl { base_ms: 60_000, increment_ms: 2000 });
    let mut game = table(Setup { clock, ..gomoku() }, &[person("Ann"), ai(5)], "");
    play(&mut game, 7000, "h8");
    let snapshot = game.snapshot(9000);
    open(folder.path()).save(&snapshot, &Seating::Local)?;

    let store = open(folder.path());
    let stored = store.unfinished(all_games(&store)[0].id)?;
    assert_eq!(stored, snapshot);
    let clocks: Vec<_> = stored.status.seats.iter().map(|seat| seat.clock_ms).collect();
    assert_eq!(clocks, [Some(55_000), Some(58_000)]);
    Ok(())
}

#[test]
fn a_game_is_one_row_from_its_first_move_to_its_end() -> Outcome {
    let store = Store::in_memory()?;
    let mut game = table(gomoku(), &[person("Ann"), person("Bo")], "");
    save(&store, &game);
    assert!(all_games(&store).is_empty());
    for text in FIRST_WINS.split(' ') {
        play(&mut game, 0, text);
        save(&store, &game);
    }
    let [stored] = &all_games(&store)[..] else { panic!("expected one game") };
    assert_eq!(stored.record.moves.join(" "), FIRST_WINS);
    assert_eq!(store.unfinished(stored.id), Err(StoreError::CannotContinue));
    Ok(())
}

#[test]
fn two_copies_that_play_on_in_one_game_keep_both_lines() -> Outcome {
    let folder = tempdir()?;
    let (first, second) = (open(folder.path()), open(folder.path()));
    let mut here = table(gomoku(), &[person("Ann"), person("Bo")], "h8");
    save(&first, &here);
    let id = all_games(&second)[0].id;
    second.claim(id)?;
    let mut there = Table::restore(second.unfinished(id)?, 1, 0)?;
    play(&mut there, 0, "a1");
    save(&second, &there);
    assert_eq!(all_games(&first).len(), 1);

    play(&mut here, 0, "b2");
    save(&first, &here);
    let lines: Vec<_> = all_games(&first).iter().map(|game| game.record.moves.join(" ")).collect();
    assert_eq!(lines, ["h8 b2", "h8 a1"]);
    Ok(())
}

#[test]
fn a_lan_game_keeps_its_row_across_restarts_and_can_go_on_here() -> Outcome {
    let folder = tempdir()?;
    let (ann, _) = register(&open(folder.path()), "Ann", "");
    let setup = Setup { one_device: false, ..gomoku() };
    // A peer may call itself anything.
    let mut game = table(setup, &[person("Bo"), seated(&ann)], "h8");
    let seating = Seating::Lan { seat: Some(Seat::FIRST), profile: None };
    open(folder.path()).save(&game.snapshot(0), &seating)?;
    play(&mut game, 0, "a1");
    game.set_away(0, Seat::SECOND);
    let store = open(folder.path());
    store.save(&game.snapshot(0), &seating)?;

    let [stored] = &all_games(&store)[..] else { panic!("expected one game") };
    let mut here = Table::restore(store.unfinished(stored.id)?, 1, 0)?;
    assert!(here.status().seats.iter().all(|seat| seat.presence == Presence::Present));
    command(&mut here, Seat::SECOND, Command::Resign);
    store.claim(stored.id)?;
    save(&store, &here);
    assert_eq!(all_games(&store).len(), 1);
    assert!(store.results(&ann)?.iter().all(|results| results.opponents.is_empty()));
    Ok(())
}

#[test]
fn importing_twice_or_importing_an_export_adds_nothing() -> Outcome {
    let store = Store::in_memory()?;
    let records: Vec<Record> =
        GameSpec::every().iter().map(|it| random_record(it, 20, 1)).collect();
    let imported = store.import(&records)?;
    for (record, imported) in records.iter().zip(&imported) {
        assert!(imported.is_new);
        assert_eq!(store.game(imported.id)?.record, *record);
    }
    assert!(store.import(&records)?.iter().all(|again| !again.is_new));

    save(&store, &table(gomoku(), &[person("Ann  Lee"), ai(2)], FIRST_WINS));
    let text = Format::Json.write(&all_games(&store)[0].record)?;
    let file = RecordFile::open(text.as_bytes(), None)?;
    let record = file.games()?.next().ok_or("no game")?.record?;
    assert!(!store.import([&record])?[0].is_new);
    assert!(store.import([&record.with_labels(&["Bo", "Cy"], "")])?[0].is_new);
    Ok(())
}

#[test]
fn filters_combine_and_take_text_as_text() -> Outcome {
    use ResultFilter::{Drawn, Lost, NoResult, Unfinished, Won};
    let store = Store::in_memory()?;
    save(&store, &table(gomoku(), &[person("Zoë"), ai(1)], FIRST_WINS));
    save(&store, &table(gomoku(), &[person("Zoë"), ai(2)], SECOND_WINS));
    save(&store, &table(gomoku(), &[person("100%'"), person("Bo")], "h8"));
    let mut drawn = table(gomoku(), &[person("Bo"), person("Cy")], "h8");
    command(&mut drawn, Seat::FIRST, Command::OfferDraw);
    command(&mut drawn, Seat::SECOND, Command::Accept);
    save(&store, &drawn);
    let old = random_record(&"english-draughts".parse()?, 4, 1);
    store.import([&Record { date: Date::read("1947"), ..old }])?;

    let ids = |filter: Filter| {
        let page = store.list(&filter, 0, 10).unwrap();
        assert_eq!(page.total as usize, page.games.len());
        page.games.iter().map(|game| game.id).collect::<Vec<_>>()
    };
    let by =
        |player: &str, result| Filter { player: Some(player.into()), result, ..<_>::default() };
    let between =
        |from, to| Filter { from: Date::read(from), to: Date::read(to), ..<_>::default() };
    assert_eq!(ids(by(" ", None)), [5, 4, 3, 2, 1]);
    assert_eq!(ids(by("ZOE\u{308}", None)), [2, 1]);
    assert_eq!(ids(by("zoë", Some(Lost))), [2]);
    assert_eq!(ids(by("level", Some(Won))), [2]);
    assert_eq!(ids(by("%'", None)), [3]);
    for (result, id) in [(Won, 1), (Lost, 2), (Unfinished, 3), (Drawn, 4), (NoResult, 5)] {
        assert_eq!(ids(by("", Some(result))), [id], "{result:?}");
    }
    assert_eq!(ids(Filter { game: Some("english-draughts".into()), ..by("", None) }), [5]);
    assert_eq!(ids(between("1947-03-01", "1947-04-01")), [5]);
    assert_eq!(ids(between("1948", "")), [4, 3, 2, 1]);
    let page = store.list(&Filter::default(), 2, 2)?;
    assert_eq!((page.total, page.games[0].id, page.games.len()), (5, 3, 2));
    Ok(())
}

#[test]
fn a_deleted_game_can_be_brought_back_for_a_day() -> Outcome {
    let folder = tempdir()?;
    let store = open(folder.path());
    let game = table(gomoku(), &[person("Ann"), person("Bo")], "h8");
    save(&store, &game);
    let before = all_games(&store);
    let id = before[0].id;
    store.delete(id)?;
    save(&store, &game);
    assert_eq!(store.game(id), Err(StoreError::NoSuchGame { id }));
    open(folder.path()).undelete(id)?;
    assert_eq!(all_games(&store), before);

    store.delete(id)?;
    raw(folder.path()).execute("UPDATE games SET deleted_at = deleted_at - 25 * 3600000", [])?;
    assert_eq!(open(folder.path()).undelete(id), Err(StoreError::NoSuchGame { id }));
    Ok(())
}
