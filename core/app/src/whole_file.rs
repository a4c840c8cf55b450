//! A file that appears whole or not at all.

use hopstone_store::DraftGuard;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Writes a draft beside its path, which `flush` moves into place. Dropped before that, it leaves
/// nothing behind, and whatever was at the path stays. After a kill, the next start removes the
/// draft, if the system gave it a name at all.
pub struct WholeFile {
    draft: Option<NamedTempFile>,
    path: PathBuf,
    _guard: Option<DraftGuard>,
}

impl WholeFile {
    pub fn create(path: &Path, data_folder: &Path) -> io::Result<WholeFile> {
        // A full data folder must not stop a file from being saved elsewhere.
        let _guard = DraftGuard::for_target(data_folder, path).ok();
        let (folder, name) =
            path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
        let draft = NamedTempFile::with_prefix_in(format!(".{}.", name.display()), folder)?;
        Ok(WholeFile { draft: Some(draft), path: path.to_owned(), _guard })
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.as_mut().ok_or_else(|| io::Error::other("it is complete already"))?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(draft) = self.draft.take() {
            // Some disks report that they are full only now.
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_file_that_is_not_completed_leaves_what_was_there_and_no_draft() -> io::Result<()> {
        let (folder, data) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let (old, blocked) = (folder.path().join("old"), folder.path().join("blocked"));
        fs::write(&old, "kept")?;
        WholeFile::create(&old, data.path())?.write_all(b"half")?;
        fs::create_dir(&blocked)?;
        assert!(WholeFile::create(&blocked, data.path())?.flush().is_err());
        assert_eq!(fs::read(&old)?, b"kept");
        assert_eq!(fs::read_dir(folder.path())?.count(), 2);
        Ok(())
    }
}
