//! Uploads, downloads and the system's file dialogs.

use crate::app::App;
use crate::error::AppError;
use crate::files::{Download, DownloadId, UploadId};
use crate::platform::FileDialogs;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use std::io::Write;
use std::sync::Arc;
use ts_rs::TS;

/// A piece of a file. One at offset 0 begins a new upload, and drops any other.
#[derive(Deserialize, TS)]
pub(crate) struct UploadChunk {
    id: UploadId,
    offset: usize,
    base64: String,
}

#[derive(Deserialize, TS)]
pub(crate) struct SaveRequest {
    upload: UploadId,
    name: String,
}

impl App {
    /// Lets the app save and open files where the user chooses.
    pub fn with_file_dialogs(mut self, dialogs: impl FileDialogs) -> App {
        self.files.dialogs = Some(Arc::new(dialogs));
        self
    }

    /// The file that a call announced. It can be taken once.
    pub fn take_download(&self, id: DownloadId) -> Option<Download> {
        self.files.take_download(id)
    }

    pub(crate) async fn has_dialogs(&self, (): ()) -> Result<bool, AppError> {
        Ok(self.files.dialogs.is_some())
    }

    pub(crate) async fn upload(&self, chunk: UploadChunk) -> Result<(), AppError> {
        let piece = BASE64_STANDARD.decode(chunk.base64);
        let piece = piece.map_err(|error| AppError::BadRequest(error.to_string()))?;
        self.files.add_to_upload(chunk.id, chunk.offset, piece)
    }

    /// Writes an upload where the user chooses; false if they cancel.
    pub(crate) async fn save_file(&self, request: SaveRequest) -> Result<bool, AppError> {
        let bytes = self.files.take_upload(request.upload)?;
        let dialogs = self.files.require_dialogs()?;
        self.off_thread(move || {
            let Some(mut file) = dialogs.create(&request.name)? else { return Ok(false) };
            file.write_all(&bytes)?;
            file.flush()?;
            Ok(true)
        })
        .await
    }
}
