//! Hands the browser a file that the app has made, such as a backup.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use hopstone_app::Download;
use std::fs::File;
use std::io::{self, Read};

const CHUNK_BYTES: u64 = 1 << 20;

pub fn respond(Download { name, file }: Download) -> Response {
    // With its length, a browser knows a download that was cut off from a whole one.
    let length = file.metadata().ok().map(|file| [(header::CONTENT_LENGTH, file.len())]);
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (header::CACHE_CONTROL, "no-store".to_owned()),
    ];
    (headers, length, Body::from_stream(stream::try_unfold(file, next_chunk))).into_response()
}

async fn next_chunk(file: File) -> io::Result<Option<(Vec<u8>, File)>> {
    tokio::task::spawn_blocking(move || {
        let mut chunk = Vec::new();
        (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
        Ok((!chunk.is_empty()).then_some((chunk, file)))
    })
    .await?
}
