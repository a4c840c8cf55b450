//! Backing up and restoring. A backup holds password hashes, so it is never sent to the page.

use super::off_thread;
use crate::files::UploadId;
use crate::{App, AppError, WholeFile};
use hopstone_store::StoreError;
use serde::Serialize;
use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use ts_rs::TS;

const EXTENSION: &str = "hopstone";
const FOLDER: &str = "backups";

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum BackupPlace {
    Cancelled,
    /// Where the user chose.
    Chosen,
    /// In the data folder, since the shell has no dialogs.
    Path {
        path: String,
    },
}

/// A file that no earlier backup occupies.
fn create_in(folder: &Path, stem: &str) -> io::Result<(PathBuf, WholeFile)> {
    fs::create_dir_all(folder)?;
    let paths = (1..).map(|number| folder.join(format!("{stem}-{number}.{EXTENSION}")));
    let path = paths.into_iter().find(|path| !path.exists()).unwrap_or_default();
    Ok((path.clone(), WholeFile::create(&path)?))
}

fn pour(copy: &mut impl Read, file: &mut impl Write) -> Result<(), StoreError> {
    io::copy(copy, file)?;
    Ok(file.flush()?)
}

impl App {
    pub(crate) async fn back_up(&self, (): ()) -> Result<BackupPlace, AppError> {
        let settings = self.preferences.of_device().await?;
        let (inner, dialogs) = (self.archive.0.clone(), self.files.dialogs());
        off_thread(move || {
            // First, since choosing a file empties it.
            let (today, mut copy) = inner.with_file(|store| {
                Ok::<_, StoreError>((store.today()?, store.back_up(&settings)?))
            })?;
            let stem = format!("hopstone-{today}");
            let Some(dialogs) = dialogs else {
                let (path, mut file) =
                    create_in(&inner.folder.join(FOLDER), &stem).map_err(StoreError::from)?;
                pour(&mut copy, &mut file)?;
                return Ok(BackupPlace::Path { path: path.display().to_string() });
            };
            let Some(mut file) = dialogs.create(&format!("{stem}.{EXTENSION}"))? else {
                return Ok(BackupPlace::Cancelled);
            };
            pour(&mut copy, &mut file)?;
            Ok(BackupPlace::Chosen)
        })
        .await
    }

    /// Restores an upload, or else a file that the user picks. Answers with the path of a backup
    /// of what was replaced; none if the user picked nothing.
    pub(crate) async fn restore(
        &self,
        upload: Option<UploadId>,
    ) -> Result<Option<String>, AppError> {
        let backup: Option<Box<dyn Read + Send>> = match upload {
            Some(id) => Some(Box::new(Cursor::new(self.files.take_upload(id)?))),
            None => self.files.pick().await?,
        };
        let Some(mut backup) = backup else { return Ok(None) };
        self.close_local(()).await?;
        let settings = self.preferences.of_device().await?;
        let inner = self.archive.0.clone();
        let restore = move || inner.with_file(|store| store.restore(&mut backup, &settings));
        let restored = off_thread(restore).await?;
        // Their ids now stand for other games.
        self.reviews.cancel_all();
        self.archive.raise_revision();
        let kept_settings = self.preferences.save_for_device(restored.settings).await;
        self.sign_out(()).await?;
        kept_settings.map(|()| Some(restored.previous.display().to_string()))
    }
}
