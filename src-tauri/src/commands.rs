//! The two commands that the web view may invoke.

use hopstone_app::{App, AppError, Event};
use serde_json::Value;
use std::sync::{Mutex, PoisonError};
use tauri::State;
use tauri::async_runtime::{JoinHandle, spawn};
use tauri::ipc::Channel;

/// The task that feeds the page. A reloaded page replaces it.
#[derive(Default)]
pub struct Listener(Mutex<Option<JoinHandle<()>>>);

#[tauri::command]
pub async fn call(
    app: State<'_, App>,
    method: String,
    params: Option<Value>,
) -> Result<Value, AppError> {
    app.call(&method, params.unwrap_or_default()).await
}

#[tauri::command]
pub fn subscribe(app: State<'_, App>, listener: State<'_, Listener>, channel: Channel<Event>) {
    let mut events = app.subscribe();
    let feed = spawn(async move {
        while let Some(event) = events.next().await {
            if channel.send(Event::clone(&event)).is_err() {
                break;
            }
        }
    });
    if let Some(older) = listener.0.lock().unwrap_or_else(PoisonError::into_inner).replace(feed) {
        older.abort();
    }
}
