use crate::support::*;
use hopstone_store::profiles::{Preferences, Proof};
use std::collections::HashMap;
use std::io::Read;
use tempfile::tempdir;

#[test]
fn scores_go_into_backups_and_are_erased_with_their_profile() -> Outcome {
    let (old, new) = (tempdir()?, tempdir()?);
    let source = open(old.path());
    let (ann, _) = register(&source, "Ann", "secret");
    source.score_puzzle(Some(&ann), "crossing", 30)?;
    source.score_puzzle(None, "crossing", 40)?;
    let mut backup = Vec::new();
    source.back_up(&Preferences::new())?.read_to_end(&mut backup)?;

    let mut store = open(new.path());
    store.score_puzzle(None, "replaced", 0)?;
    store.restore(&mut &backup[..], &Preferences::new())?;
    let crossed_in = |moves| HashMap::from([("crossing".to_owned(), moves)]);
    assert_eq!(store.puzzle_scores(Some(&ann))?, crossed_in(30));

    store.delete_profile(&ann, &Proof::Password("secret".into()))?;
    assert_eq!(store.puzzle_scores(Some(&ann))?, HashMap::new());
    assert_eq!(store.puzzle_scores(None)?, crossed_in(40));
    Ok(())
}
