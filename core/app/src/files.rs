//! Files on their way in and out. They are bytes and streams, since on Android they have no path.

use crate::archive::{lock, off_thread};
use crate::{App, AppError};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use ts_rs::TS;

/// Room for a backup of some 300,000 games. Record files have a lower limit of their own.
const MAX_UPLOAD_BYTES: usize = 256 << 20;
/// How long a download waits to be fetched.
const DOWNLOAD_WAIT: Duration = Duration::from_secs(60);

/// The system's file dialogs. The calls block until the user has chosen; `None` is a cancel.
pub trait FileDialogs: Send + Sync + 'static {
    /// The file is flushed once, when it is complete, so it can be a [`crate::WholeFile`].
    fn create(&self, suggested_name: &str) -> io::Result<Option<Box<dyn Write + Send>>>;
    fn open(&self) -> io::Result<Option<Box<dyn Read + Send>>>;
}

pub(crate) type UploadId = u32;
pub(crate) type DownloadId = u32;

/// A file for a shell without dialogs to hand to its browser.
pub struct Download {
    pub name: String,
    pub file: File,
}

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

#[derive(Default)]
pub(crate) struct Files {
    dialogs: Option<Arc<dyn FileDialogs>>,
    upload: Mutex<Option<(UploadId, Vec<u8>)>>,
    download: Arc<Mutex<Option<(DownloadId, Download)>>>,
}

impl Files {
    pub fn dialogs(&self) -> Option<Arc<dyn FileDialogs>> {
        self.dialogs.clone()
    }

    pub fn take_upload(&self, id: UploadId) -> Result<Vec<u8>, AppError> {
        let upload = lock(&self.upload).take_if(|(held, _)| *held == id);
        upload.map(|(_, bytes)| bytes).ok_or_else(out_of_order)
    }

    /// Keeps a file for [`App::take_download`], in the place of any other.
    pub fn offer(&self, download: Download) -> DownloadId {
        let (id, slot) = (rand::random(), self.download.clone());
        *lock(&slot) = Some((id, download));
        tokio::spawn(async move {
            tokio::time::sleep(DOWNLOAD_WAIT).await;
            lock(&slot).take_if(|(held, _)| *held == id);
        });
        id
    }

    pub async fn pick(&self) -> Result<Option<Box<dyn Read + Send>>, AppError> {
        let dialogs = self.dialogs().ok_or_else(no_dialogs)?;
        off_thread(move || Ok(dialogs.open()?)).await
    }
}

fn out_of_order() -> AppError {
    AppError::File("another upload came in between".to_owned())
}

fn no_dialogs() -> AppError {
    AppError::BadRequest("this shell has no file dialogs".to_owned())
}

impl App {
    /// Lets the app save and open files where the user chooses.
    pub fn with_file_dialogs(mut self, dialogs: impl FileDialogs) -> App {
        self.files.dialogs = Some(Arc::new(dialogs));
        self
    }

    /// The file that a call announced. It can be taken once.
    pub fn take_download(&self, id: DownloadId) -> Option<Download> {
        lock(&self.files.download).take_if(|(held, _)| *held == id).map(|(_, download)| download)
    }

    pub(crate) async fn has_dialogs(&self, (): ()) -> Result<bool, AppError> {
        Ok(self.files.dialogs.is_some())
    }

    pub(crate) async fn upload(&self, chunk: UploadChunk) -> Result<(), AppError> {
        let piece = BASE64_STANDARD.decode(chunk.base64);
        let piece = piece.map_err(|error| AppError::BadRequest(error.to_string()))?;
        let mut bytes =
            if chunk.offset == 0 { Vec::new() } else { self.files.take_upload(chunk.id)? };
        if bytes.len() != chunk.offset {
            return Err(out_of_order());
        } else if bytes.len() + piece.len() > MAX_UPLOAD_BYTES {
            return Err(AppError::File(format!("it is over {} MB", MAX_UPLOAD_BYTES >> 20)));
        }
        bytes.extend(piece);
        *lock(&self.files.upload) = Some((chunk.id, bytes));
        Ok(())
    }

    /// Writes an upload where the user chooses; false if they cancel.
    pub(crate) async fn save_file(&self, request: SaveRequest) -> Result<bool, AppError> {
        let bytes = self.files.take_upload(request.upload)?;
        let dialogs = self.files.dialogs().ok_or_else(no_dialogs)?;
        off_thread(move || {
            let Some(mut file) = dialogs.create(&request.name)? else { return Ok(false) };
            file.write_all(&bytes)?;
            file.flush()?;
            Ok(true)
        })
        .await
    }
}
