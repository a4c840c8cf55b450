//! `import`, `export` and `games`, run as a script would.

use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Output};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const PDN: &str = "[Black \"Ann\"] [White \"Bo\"] [Date \"2003.05.17\"] 1. 11-15 22-18 1-0\n\
                   [Black \"Cy\"] [GameType \"21\"] 1. 11-15 22-18 2. 12-16 *\n";

fn run(folder: &Path, args: &str) -> std::io::Result<Output> {
    Command::new(env!("CARGO_BIN_EXE_hopstone-cli"))
        .args(args.split(' '))
        .current_dir(folder)
        .env("HOPSTONE_DATA", folder.join("data"))
        .output()
}

fn lines(output: &Output) -> serde_json::Result<Vec<Value>> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect()
}

#[test]
fn games_go_in_once_are_listed_and_come_out_again() -> Outcome {
    let folder = tempfile::tempdir()?;
    let run = |args| run(folder.path(), args);
    std::fs::write(folder.path().join("club.pdn"), PDN)?;
    let dry = run("import club.pdn --dry-run")?;
    assert!(dry.status.success() && !folder.path().join("data").exists());
    let dry = lines(&dry)?;
    assert_eq!(dry[0]["game"], "english-draughts");
    assert_eq!(dry[0]["moves"], json!(["11-15", "22-18"]));
    assert_eq!(dry[0]["result"]["places"], json!([1, 2]));
    assert_eq!(dry[1]["error"], "game 2 (Cy): move 2, `12-16`: a capture is compulsory");

    assert_eq!(lines(&run("import club.pdn")?)?[0]["new"], true);
    for format in ["export 1 --format pdn", "export 1 --format JSON"] {
        std::fs::write(folder.path().join("out"), run(format)?.stdout)?;
        assert_eq!(lines(&run("import out")?)?[0]["new"], false, "{format}");
    }
    assert_eq!(lines(&run("games")?)?.len(), 1);
    assert_eq!(lines(&run("games --player ann --result won --to 2003")?)?[0]["id"], 1);
    assert!(lines(&run("games --player ann --result lost")?)?.is_empty());
    Ok(())
}

#[test]
fn bad_input_exits_2_and_names_the_cause() -> Outcome {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("club.pdn"), PDN)?;
    std::fs::write(folder.path().join("illegal.txt"), "h8h8")?;
    std::fs::write(folder.path().join("deep.sgf"), "(;GM[4]".to_owned() + &"(;C[x]".repeat(1000))?;
    std::fs::File::create(folder.path().join("huge.pdn"))?.set_len((64 << 20) + 1)?;
    run(folder.path(), "import club.pdn")?;
    for (args, cause) in [
        ("import missing.pdn", "cannot read missing.pdn"),
        ("import illegal.txt", "no game in the file could be read"),
        ("import deep.sgf", "nested more than 1000 deep"),
        ("import huge.pdn", "larger than 64 MB"),
        ("export 9", "the archive has no game 9"),
        ("export 1 --format sgf", "sgf cannot hold this game of english-draughts"),
        ("export 1 --format doc", "unknown format `doc`"),
        ("games --result odd", "`odd`"),
    ] {
        let output = run(folder.path(), args)?;
        let message = String::from_utf8(output.stderr)?;
        assert!(output.status.code() == Some(2) && message.contains(cause), "{args}: {message}");
    }
    Ok(())
}
