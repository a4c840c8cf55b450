use crate::support::*;
use hopstone_store::profiles::Preferences;
use std::io::Read;
use tempfile::tempdir;

#[test]
fn a_review_lasts_as_long_as_the_moves_that_it_is_of() -> Outcome {
    let folder = tempdir()?;
    let store = open(folder.path());
    let mut game = table(gomoku(), &[person("Ann"), ai(1)], "h8 h9");
    save(&store, &game);
    let shorter = store.game(1)?.record;
    store.keep_review(1, &shorter, &"first")?;
    assert_eq!(open(folder.path()).review(1)?, Some("first".to_owned()));
    assert_eq!(store.review::<u8>(1)?, None, "what cannot be read is made again");

    play(&mut game, 0, "i8");
    save(&store, &game);
    assert_eq!(store.review::<String>(1)?, None);
    store.keep_review(1, &store.game(1)?.record, &"second")?;
    store.keep_review(1, &shorter, &"late")?;
    store.keep_review(2, &shorter, &"of no game")?;
    assert_eq!(store.review(1)?, Some("second".to_owned()));
    Ok(())
}

#[test]
fn a_review_goes_into_backups_and_is_erased_with_its_game() -> Outcome {
    let (old, new) = (tempdir()?, tempdir()?);
    let store = open(old.path());
    save(&store, &table(gomoku(), &[person("Ann"), ai(1)], FIRST_WINS));
    store.keep_review(1, &store.game(1)?.record, &7)?;
    let mut backup = Vec::new();
    store.back_up(&Preferences::new())?.read_to_end(&mut backup)?;
    let mut restored = open(new.path());
    restored.restore(&mut &backup[..], &Preferences::new())?;
    assert_eq!(restored.review(1)?, Some(7));

    store.delete(1)?;
    assert_eq!(store.review::<u8>(1)?, None);
    store.undelete(1)?;
    assert_eq!(store.review(1)?, Some(7));
    raw(old.path()).execute("UPDATE games SET deleted_at = 1", [])?;
    open(old.path());
    let left: i64 =
        raw(old.path()).query_row("SELECT count(*) FROM reviews", [], |it| it.get(0))?;
    assert_eq!(left, 0);
    Ok(())
}
