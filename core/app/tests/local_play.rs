#![allow(clippy::unwrap_used)]

use hopstone_app::{App, AppError, Event, Platform, Subscription};
use hopstone_lan::Lan;
use hopstone_native::SETTINGS_FILE;
use hopstone_table::TableView;
use serde_json::{Value, json};
use std::path::Path;
use std::time::Duration;

/// With no network at all, as in a browser.
fn start(folder: &Path) -> App {
    let network = Box::new(|_| Lan::absent());
    App::start(Platform { network, ..hopstone_native::platform(folder, Default::default()) })
}

async fn next<T>(events: &mut Subscription, pick: impl Fn(&Event) -> Option<T>) -> T {
    let wait = async {
        loop {
            if let Some(found) = pick(&events.next().await.unwrap()) {
                return found;
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.unwrap()
}

async fn table_where(events: &mut Subscription, wanted: impl Fn(&TableView) -> bool) -> TableView {
    next(events, |event| match event {
        Event::Local(Some(view)) if wanted(view) => Some(TableView::clone(view)),
        _ => None,
    })
    .await
}

async fn settings(app: &App) -> Value {
    next(&mut app.subscribe(), |event| match event {
        Event::Settings(settings) => Some(json!(settings)),
        _ => None,
    })
    .await
}

fn new_game(clock: Value, level: u8) -> Value {
    let seats = json!([{"kind": "person", "id": "1", "name": ""}, {"kind": "ai", "level": level}]);
    json!({"setup": {"game": "chinese-checkers", "clock": clock}, "seats": seats})
}

fn first_seat_plays(view: &TableView, text: &str) -> Value {
    json!({"table": "local", "seat": 1, "action": {"kind": "move", "version": view.status.version, "text": text}})
}

#[tokio::test]
async fn the_ai_answers_the_move_that_stands_and_not_one_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let app = start(folder.path());
    let mut events = app.subscribe();
    app.call("local.start", new_game(Value::Null, 8)).await.unwrap();
    let view = table_where(&mut events, |_| true).await;
    app.call("table.act", first_seat_plays(&view, "n3-m8")).await.unwrap();
    let undo =
        json!({"table": "local", "seat": 1, "action": {"kind": "command", "command": "undo"}});
    app.call("table.act", undo).await.unwrap();

    let view = table_where(&mut events, |view| view.status.assisted).await;
    app.call("table.act", first_seat_plays(&view, "n1-m5")).await.unwrap();
    let view = table_where(&mut events, |view| view.moves.len() > 1).await;
    assert_eq!((view.moves.len(), view.moves[0].text.as_str()), (2, "n1-m5"));
}

#[tokio::test]
async fn a_clock_falls_without_any_call() {
    let folder = tempfile::tempdir().unwrap();
    let app = start(folder.path());
    app.call("local.start", new_game(json!({"base_ms": 1000, "increment_ms": 0}), 1))
        .await
        .unwrap();
    let view = table_where(&mut app.subscribe(), |view| view.status.outcome.is_some()).await;
    assert_eq!(json!(view.status.outcome), json!({"places": [2, 1], "reason": "timeout"}));
}

#[tokio::test]
async fn malformed_calls_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let app = start(folder.path());
    let error = app.call("local.start", new_game(Value::Null, 9)).await.unwrap_err();
    assert!(error.to_string().contains("no level 9"), "{error}");
    assert!(matches!(app.call("nothing", Value::Null).await, Err(AppError::BadRequest(_))));
    assert_eq!(
        app.call("table.explain", json!({"table": "local", "taps": [1]})).await,
        Err(AppError::NoGame)
    );
}

#[tokio::test]
async fn damaged_settings_fall_back_one_by_one_and_unknown_ones_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(SETTINGS_FILE);
    let defaults = settings(&start(folder.path())).await;
    std::fs::write(&file, b"{\"theme\": \"da\xff").unwrap();
    assert_eq!(settings(&start(folder.path())).await, defaults);

    std::fs::write(&file, r#"{"theme": "dark", "ai_level": 99, "from_a_later_version": 1}"#)
        .unwrap();
    let app = start(folder.path());
    let mut loaded = settings(&app).await;
    assert_eq!((&loaded["theme"], &loaded["ai_level"]), (&json!("dark"), &defaults["ai_level"]));
    loaded["player_name"] = json!("小明");
    app.call("settings.set", loaded.clone()).await.unwrap();
    assert_eq!(settings(&start(folder.path())).await, loaded);
    let stored: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!((&stored["version"], &stored["from_a_later_version"]), (&json!(1), &json!(1)));
}
