//! Kills the app at random moments of play. `HOPSTONE_KILLS=200` sets how many times.

use crate::{Outcome, start, state};
use hopstone_app::App;
use hopstone_rules::GameKind;
use hopstone_store::Store;
use rand::prelude::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const THIS_TEST: &str = "kills::a_kill_loses_no_move_that_was_shown";
/// Set for the copy of this test that plays until it is killed.
const VICTIM: &str = "HOPSTONE_VICTIM_FOLDER";
const SHOWN: &str = "shown ";

#[test]
fn a_kill_loses_no_move_that_was_shown() -> Outcome {
    if let Some(folder) = std::env::var_os(VICTIM) {
        return tokio::runtime::Runtime::new()?.block_on(play_for_ever(Path::new(&folder)));
    }
    let kills: u32 = std::env::var("HOPSTONE_KILLS").map_or(Ok(8), |text| text.parse())?;
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join(hopstone_native::SETTINGS_FILE), r#"{"animation":"off"}"#)?;
    let mut rng = StdRng::seed_from_u64(1);
    let mut states_checked = 0;
    for _ in 0..kills {
        let shown =
            play_and_kill(folder.path(), Duration::from_micros(rng.random_range(0..150_000)))?;
        let opened = Store::open(folder.path())?;
        assert_eq!(opened.salvage, None, "the kill damaged the archive");
        for line in &shown {
            let (game_id, moves): (String, Vec<String>) = serde_json::from_str(line)?;
            let id = opened.store.find_played(&game_id)?.ok_or("a game was lost")?;
            assert!(opened.store.game(id)?.record.moves.starts_with(&moves), "a move was lost");
        }
        states_checked += shown.len();
    }
    println!("{kills} kills: all {states_checked} positions that had been shown were stored");
    Ok(())
}

/// What the victim showed, from its first move until `delay` after that.
fn play_and_kill(
    folder: &Path,
    delay: Duration,
) -> Result<Vec<String>, Box<dyn std::error::Error>> {
    let mut victim = Command::new(std::env::current_exe()?)
        .args(["--exact", THIS_TEST, "--nocapture"])
        .env(VICTIM, folder)
        .stdout(Stdio::piped())
        .spawn()?;
    let lines =
        BufReader::new(victim.stdout.take().ok_or("no pipe")?).lines().map_while(Result::ok);
    let mut shown = lines.filter_map(|line| Some(line.split_once(SHOWN)?.1.to_owned()));
    let first = shown.next();
    let rest = std::thread::spawn(move || shown.collect::<Vec<_>>());
    std::thread::sleep(delay);
    let had_ended = victim.try_wait()?.is_some();
    victim.kill()?;
    victim.wait()?;
    assert!(!had_ended, "the app stopped by itself");
    let mut rest = rest.join().map_err(|_| "the reader failed")?;
    // The kill may cut the last line short.
    rest.pop_if(|line| !line.ends_with("]]"));
    Ok(first.into_iter().chain(rest).collect())
}

/// Random moves against level 1, in the game that the last kill cut short and then in new ones.
async fn play_for_ever(folder: &Path) -> Outcome {
    let app = start(folder).await;
    let unfinished = json!({ "filter": { "result": "unfinished" }, "offset": 0, "limit": 1 });
    match app.call("archive.list", unfinished).await?["games"].get(0) {
        Some(game) => drop(app.call("local.continue", game["id"].clone()).await?),
        None => start_any_game(&app).await?,
    }
    tokio::select! {
        reported = report_what_is_shown(&app) => reported,
        played = play_when_asked(&app) => played,
    }
}

async fn report_what_is_shown(app: &App) -> Outcome {
    let mut events = app.subscribe();
    while let Some(event) = events.next().await {
        let event = json!(*event);
        let view = &event["value"];
        if let Some(moves) = view["moves"].as_array().filter(|moves| !moves.is_empty()) {
            let texts: Vec<&Value> = moves.iter().map(|entry| &entry["text"]).collect();
            println!("{SHOWN}{}", json!([view["status"]["game_id"], texts]));
        }
    }
    Ok(())
}

async fn play_when_asked(app: &App) -> Outcome {
    let mut events = app.subscribe();
    while events.next().await.is_some() {
        let view = state(app, "local");
        let choice = view["board"]["moves"].as_array().and_then(|it| it.choose(&mut rand::rng()));
        if let Some(choice) = choice {
            let action = json!({ "kind": "move", "version": view["status"]["version"], "text": choice["text"] });
            app.call("table.act", json!({"table": "local", "seat": 1, "action": action })).await?;
        } else if !view["status"]["outcome"].is_null() {
            start_any_game(app).await?;
        }
    }
    Ok(())
}

async fn start_any_game(app: &App) -> Outcome {
    let game = GameKind::ALL.choose(&mut rand::rng());
    let seats = json!([{ "kind": "person", "id": "1", "name": "" }, { "kind": "ai", "level": 1 }]);
    app.call("local.start", json!({ "setup": { "game": game }, "seats": seats })).await?;
    Ok(())
}
