//! Carries one page's calls and the app's events.

use axum::extract::ws::{Message, WebSocket};
use hopstone_app::{App, AppError};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;
use tokio::task::JoinSet;

pub const MAX_CALL_BYTES: usize = 8 << 20;
/// Further calls wait in the socket until one of these is answered.
const MAX_OPEN_CALLS: usize = 64;

#[derive(Deserialize)]
struct Call {
    id: u64,
    method: String,
    #[serde(default)]
    params: Value,
}

pub async fn run(mut socket: WebSocket, app: Arc<App>) {
    let mut events = app.subscribe();
    let mut calls = JoinSet::new();
    loop {
        let outgoing = tokio::select! {
            // A call's answer follows the events that it caused.
            biased;
            Some(event) = events.next() => json!({ "event": *event }),
            Some(Ok(answer)) = calls.join_next() => answer,
            incoming = socket.recv(), if calls.len() < MAX_OPEN_CALLS => match incoming {
                Some(Ok(Message::Text(text))) => {
                    calls.spawn(answer(app.clone(), serde_json::from_str(&text)));
                    continue;
                }
                Some(Ok(_)) => continue,
                None | Some(Err(_)) => break,
            },
            else => break,
        };
        if socket.send(outgoing.to_string().into()).await.is_err() {
            break;
        }
    }
    // A closed page must not cut a change off halfway.
    calls.detach_all();
}

async fn answer(app: Arc<App>, call: serde_json::Result<Call>) -> Value {
    match call {
        Ok(Call { id, method, params }) => match app.call(&method, params).await {
            Ok(result) => json!({ "id": id, "result": result }),
            Err(error) => json!({ "id": id, "error": error }),
        },
        Err(error) => json!({ "id": null, "error": AppError::BadRequest(error.to_string()) }),
    }
}
