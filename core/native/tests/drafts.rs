use hopstone_native::WholeFile;
use hopstone_store::Store;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const THIS_TEST: &str = "an_app_that_dies_while_saving_a_file_leaves_no_draft_for_long";
/// Set for the copy of this test that dies.
const VICTIM: &str = "HOPSTONE_DRAFT_FOLDER";
const DIED: i32 = 9;

#[test]
fn an_app_that_dies_while_saving_a_file_leaves_no_draft_for_long() -> Outcome {
    let paths = |folder: &Path| (folder.join("data"), folder.join("stick"));
    if let Some(folder) = std::env::var_os(VICTIM) {
        let (data, stick) = paths(Path::new(&folder));
        let mut file = WholeFile::create(&stick.join("backup"), &data)?;
        file.write_all(b"half")?;
        // As after a kill, nothing is dropped.
        std::process::exit(DIED);
    }
    let folder = tempfile::tempdir()?;
    let (data, stick) = paths(folder.path());
    fs::create_dir(&stick)?;
    fs::write(stick.join("backup"), "older")?;
    let mut victim = Command::new(std::env::current_exe()?);
    let death = victim.args(["--exact", THIS_TEST]).env(VICTIM, folder.path()).output()?;
    assert_eq!(death.status.code(), Some(DIED));

    Store::open(&data)?;
    assert_eq!(fs::read_dir(&stick)?.count(), 1);
    assert_eq!(fs::read(stick.join("backup"))?, b"older");
    Ok(())
}

#[test]
fn a_file_that_is_not_completed_leaves_what_was_there_and_no_draft() -> Outcome {
    let (folder, data) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (old, blocked) = (folder.path().join("old"), folder.path().join("blocked"));
    fs::write(&old, "kept")?;
    WholeFile::create(&old, data.path())?.write_all(b"half")?;
    fs::create_dir(&blocked)?;
    assert!(WholeFile::create(&blocked, data.path())?.flush().is_err());
    assert_eq!(fs::read(&old)?, b"kept");
    assert_eq!(fs::read_dir(folder.path())?.count(), 2);
    Ok(())
}
