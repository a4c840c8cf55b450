use crate::support::*;
use hopstone_store::Store;
use hopstone_store::memos::Memos;
use serde_json::{Value, json};
use tempfile::tempdir;

fn memos(object: Value) -> Memos {
    serde_json::from_value(object).expect("it is an object")
}

#[test]
fn two_copies_keep_each_others_memos_and_adopted_ones_come_last() -> Outcome {
    let folder = tempdir()?;
    let (first, second) = (open(folder.path()), open(folder.path()));
    first.set_memos(&memos(json!({ "a": 1, "b": [2] })))?;
    second.set_memos(&memos(json!({ "b": null, "c": "three" })))?;
    first.adopt_memos(&memos(json!({ "a": "old", "c": null, "d": true })))?;
    assert_eq!(second.memos()?, memos(json!({ "a": 1, "c": "three", "d": true })));
    Ok(())
}

#[test]
fn a_profiles_memos_go_with_it() -> Outcome {
    let folder = tempdir()?;
    let store = open(folder.path());
    let (ann, _) = register(&store, "Ann", "");
    let own = format!("crossing.{}", json!(ann).as_str().ok_or("no id")?);
    store.set_memos(&memos(json!({ own: [], "crossing.guest": [] })))?;
    raw(folder.path()).execute("DELETE FROM profiles", [])?;
    assert_eq!(store.memos()?, memos(json!({ "crossing.guest": [] })));
    Ok(())
}

#[test]
fn the_oldest_make_room() -> Outcome {
    let store = Store::in_memory()?;
    for number in 0..40 {
        store.set_memos(&memos(json!({ number.to_string(): "x".repeat(30_000) })))?;
    }
    store.set_memos(&memos(json!({ "huge": "x".repeat(40_000) })))?;
    let kept = store.memos()?;
    assert_eq!((kept.len(), kept.contains_key("5"), kept.contains_key("6")), (34, false, true));
    Ok(())
}
