//! Two whole apps on loopback.

// Helpers of tests fail by panicking, as the tests do.
#![allow(clippy::unwrap_used)]

use hopstone_app::{App, Config, JsonFileStore, LanOptions, LanPlatform};
use serde_json::{Value, json};
use std::net::Ipv4Addr;
use std::path::Path;
use std::time::Duration;

fn start(folder: &Path) -> App {
    let options = LanOptions { bind: Some(Ipv4Addr::LOCALHOST.into()), no_mdns: true };
    App::start(Config {
        data_folder: folder.into(),
        preferences: Box::new(JsonFileStore::in_folder(folder)),
        lan: LanPlatform { options, ..LanPlatform::default() },
    })
}

/// The room, once it is connected and its table is as wanted.
async fn room_where(app: &App, wanted: impl Fn(&Value) -> bool) -> Value {
    let mut events = app.subscribe();
    loop {
        let event = tokio::time::timeout(Duration::from_secs(30), events.next()).await.unwrap();
        let event = json!(*event.unwrap());
        let room = &event["value"];
        if event["kind"] == "room" && room["link"]["kind"] == "connected" && wanted(&room["table"])
        {
            return room.clone();
        }
    }
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

async fn room(app: &App, moves: usize) -> Value {
    room_where(app, |table| count(&table["moves"]) == moves).await
}

/// Waits until moves are offered: one app may still show a waiting room when the other has joined.
async fn play(app: &App, moves: usize, text: &str) {
    let is_own_turn =
        |table: &Value| count(&table["moves"]) == moves && count(&table["board"]["moves"]) > 0;
    let version = &room_where(app, is_own_turn).await["table"]["status"]["version"];
    let action = json!({"kind": "move", "version": version, "text": text});
    app.call("lan.request", json!({"kind": "act", "action": action})).await.unwrap();
}

async fn meet_without_hints(host: &App, visitor: &App) {
    let options = json!({"name": "", "setup": {"game": "gomoku"}, "locked": false, "hints": false});
    host.call("lan.open", options).await.unwrap();
    let address = room(host, 0).await["invitation"]["url"].clone();
    let offers = visitor.call("lan.connect", address).await.unwrap();
    visitor
        .call("lan.request", json!({"kind": "join", "room": offers["rooms"][0]["id"]}))
        .await
        .unwrap();
}

#[tokio::test]
async fn a_game_is_stored_on_both_apps_and_goes_on_after_both_restart() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [host, visitor] = folders.each_ref().map(|folder| start(folder.path()));
    host.call("profiles.register", json!({"name": "Ann", "password": "secret"})).await.unwrap();
    assert_eq!(host.call("lan.diagnose", Value::Null).await.unwrap()["port"], Value::Null);
    meet_without_hints(&host, &visitor).await;
    play(&host, 0, "h8").await;
    let game_id = room(&visitor, 1).await["table"]["status"]["game_id"].clone();

    drop((host, visitor));
    tokio::time::sleep(Duration::from_secs(2)).await;
    let apps = folders.each_ref().map(|folder| start(folder.path()));
    apps[0].call("profiles.signOut", Value::Null).await.unwrap();
    let refusal = json!(apps[0].call("lan.continue", json!(1)).await.unwrap_err());
    assert_eq!(refusal["cause"]["kind"], "locked");
    let password = json!({"id": refusal["cause"]["id"], "password": "secret"});
    apps[0].call("profiles.unlock", password).await.unwrap();
    for app in &apps {
        let stored = app.call("archive.find", game_id.clone()).await.unwrap();
        app.call("lan.continue", stored).await.unwrap();
    }
    // Without mDNS, and with ports that may have changed, one of them has to be told.
    let port = &apps[0].call("lan.diagnose", Value::Null).await.unwrap()["port"];
    apps[1].call("lan.connect", json!(format!("127.0.0.1:{port}"))).await.unwrap();
    play(&apps[1], 1, "i9").await;
    assert_eq!(room(&apps[0], 2).await["table"]["controls"][0]["seat"], 1);
}

#[tokio::test]
async fn a_player_in_a_room_without_hints_gets_no_advice_until_the_game_is_over() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [host, visitor] = folders.each_ref().map(|folder| start(folder.path()));
    meet_without_hints(&host, &visitor).await;
    play(&host, 0, "h8").await;
    let table = room(&visitor, 1).await["table"].take();
    let seats = ["a", "b"].map(|id| json!({"kind": "person", "id": id, "name": ""}));
    let copy = json!({"game": "gomoku", "start": table["board"]["position"]});
    visitor.call("local.start", json!({"setup": copy, "seats": seats})).await.unwrap();
    let view = &table["board"]["moves"][0];
    let better = json!({"view": view, "reason": {"kind": "quiet"}});
    let point =
        json!({"ply": 1, "seat": 1, "severity": "mistake", "played": view, "better": better});
    for (call, params) in [
        ("lan.hint", table["status"]["version"].clone()),
        ("local.hint", json!(0)),
        ("review.open", json!(1)),
        ("review.judge", json!({"id": 1, "point": point, "text": "a1"})),
    ] {
        let refusal = json!(visitor.call(call, params).await.unwrap_err());
        assert_eq!(refusal["cause"]["kind"], "hints-off", "{call}");
    }

    let resign = json!({"kind": "act", "action": {"kind": "command", "command": "resign"}});
    visitor.call("lan.request", resign).await.unwrap();
    assert!(visitor.call("review.open", json!(1)).await.unwrap().is_object());
}
