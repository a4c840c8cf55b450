use crate::support::*;
use hopstone_store::{DATABASE_FILE, DraftGuard};
use std::fs;
use tempfile::tempdir;

#[test]
fn a_start_clears_away_abandoned_drafts_unless_another_copy_is_writing() -> Outcome {
    let folder = tempdir()?;
    fs::create_dir(folder.path().join("backups"))?;
    let drafts = [
        ".tmpAb3dEf",
        ".tmpAb3dEf-journal",
        ".tmpAb3dEf-wal",
        "backups/.tmpZz9Zz9",
        "settings.4711.tmp",
        ".settings.json.Ab3dEf",
    ];
    let others = [".tmp", ".tmp-notes", "settings.json", "backups/hopstone-2026-01-01-1.hopstone"];
    for name in drafts.iter().chain(&others) {
        fs::write(folder.path().join(name), "x")?;
    }
    let exists = |name: &&str| folder.path().join(name).exists();
    let writing = DraftGuard::new(folder.path())?;
    open(folder.path());
    assert!(drafts.iter().all(exists));

    drop(writing);
    open(folder.path());
    assert_eq!(drafts.into_iter().find(exists), None);
    assert!(others.iter().all(exists));
    Ok(())
}

#[test]
fn in_a_folder_that_the_user_chose_only_our_own_drafts_go() -> Outcome {
    let (data, stick) = (tempdir()?, tempdir()?);
    open(data.path());
    fs::copy(data.path().join(DATABASE_FILE), stick.path().join(".tmpOld123"))?;
    drop(DraftGuard::for_target(data.path(), &stick.path().join("备份.hopstone"))?);
    for name in [".备份.hopstone.Ab3dEf", ".essay.txt.Ab3dEf", ".tmpTheirs", "备份.hopstone"] {
        fs::write(stick.path().join(name), [b'x'; 100])?;
    }
    open(data.path());
    let mut left = Vec::from_iter(fs::read_dir(stick.path())?.flatten().map(|it| it.file_name()));
    left.sort();
    assert_eq!(left, [".essay.txt.Ab3dEf", ".tmpTheirs", "备份.hopstone"]);
    Ok(())
}
