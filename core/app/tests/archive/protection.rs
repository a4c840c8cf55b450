//! What takes a password besides a seat.

use crate::{Outcome, start, state};
use base64::prelude::{BASE64_STANDARD, Engine};
use hopstone_app::{App, AppError};
use serde_json::{Value, json};
use std::error::Error;
use std::io::Read;
use tempfile::tempdir;

pub async fn back_up(app: &App, passwords: Value) -> Result<Vec<u8>, Box<dyn Error>> {
    let request = json!({ "kind": "everything", "passwords": passwords });
    let id = serde_json::from_value(app.call("archive.backUp", request).await?["id"].take())?;
    let mut backup = Vec::new();
    app.take_download(id).ok_or("no download")?.file.read_to_end(&mut backup)?;
    assert!(app.take_download(id).is_none());
    Ok(backup)
}

pub async fn restore(app: &App, backup: &[u8], passwords: Value) -> Result<Value, AppError> {
    let base64 = BASE64_STANDARD.encode(backup);
    app.call("files.upload", json!({ "id": 1, "offset": 0, "base64": base64 })).await?;
    app.call("archive.restore", json!({ "upload": 1, "passwords": passwords })).await
}

fn refusal(answer: Result<Value, AppError>) -> Value {
    json!(answer.err())["cause"]["kind"].take()
}

/// Registers Ann, who then begins a game. Answers with her id.
async fn ann_plays(app: &App) -> Result<Value, Box<dyn Error>> {
    app.call("profiles.register", json!({ "name": "Ann", "password": "secret" })).await?;
    let id = state(app, "profiles")["current"].take();
    let seats = [format!("profile:{}", id.as_str().ok_or("signed out")?), "other".to_owned()];
    let seats = seats.map(|id| json!({ "kind": "person", "id": id, "name": "" }));
    app.call("local.start", json!({ "setup": { "game": "gomoku" }, "seats": seats })).await?;
    let version = state(app, "local")["status"]["version"].take();
    let action = json!({ "kind": "move", "version": version, "text": "h8" });
    app.call("table.act", json!({"table": "local", "seat": 1, "action": action })).await?;
    Ok(id)
}

#[tokio::test]
async fn once_there_is_a_password_backup_and_restore_take_the_administrators() -> Outcome {
    let folder = tempdir()?;
    let app = start(folder.path()).await;
    let without_profiles = back_up(&app, json!([])).await?;
    let id = ann_plays(&app).await?;
    let typed = |password| json!([{ "id": id, "password": password }]);

    assert!(back_up(&app, json!([])).await.is_err());
    assert_eq!(refusal(restore(&app, &without_profiles, json!([])).await), "locked");
    assert_eq!(
        refusal(restore(&app, &without_profiles, typed("guess")).await),
        "wrong-password-of"
    );
    assert_eq!(state(&app, "profiles")["current"], id);
    assert_ne!(state(&app, "local"), Value::Null, "a refusal closed the game");

    back_up(&app, typed("secret")).await?;
    restore(&app, &without_profiles, typed("secret")).await?;
    assert_eq!(state(&app, "profiles")["all"], json!([]));
    Ok(())
}

#[tokio::test]
async fn a_permit_to_delete_a_protected_game_serves_once() -> Outcome {
    let folder = tempdir()?;
    let app = start(folder.path()).await;
    let id = ann_plays(&app).await?;
    app.call("archive.delete", json!(1)).await?;
    app.call("archive.undelete", json!(1)).await?;
    app.call("profiles.signOut", Value::Null).await?;

    let permit = |password| json!({ "game": 1, "passwords": [{ "id": id, "password": password }] });
    assert!(app.call("profiles.permitDeleting", permit("guess")).await.is_err());
    assert_eq!(refusal(app.call("archive.delete", json!(1)).await), "protected-game");
    app.call("profiles.permitDeleting", permit("secret")).await?;
    app.call("archive.delete", json!(1)).await?;
    app.call("archive.undelete", json!(1)).await?;
    assert_eq!(refusal(app.call("archive.delete", json!(1)).await), "protected-game");
    Ok(())
}
