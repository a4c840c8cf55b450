//! A file that appears whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Writes a draft beside its path, which `flush` moves into place. Dropped before that, it leaves
/// nothing behind, and whatever was at the path stays.
pub struct WholeFile {
    draft: Option<NamedTempFile>,
    path: PathBuf,
}

impl WholeFile {
    pub fn create(path: &Path) -> io::Result<WholeFile> {
        let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
        Ok(WholeFile { draft: Some(NamedTempFile::new_in(folder)?), path: path.to_owned() })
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
        let folder = tempfile::tempdir()?;
        let (old, blocked) = (folder.path().join("old"), folder.path().join("blocked"));
        fs::write(&old, "kept")?;
        WholeFile::create(&old)?.write_all(b"half")?;
        fs::create_dir(&blocked)?;
        assert!(WholeFile::create(&blocked)?.flush().is_err());
        assert_eq!(fs::read(&old)?, b"kept");
        assert_eq!(fs::read_dir(folder.path())?.count(), 2);
        Ok(())
    }
}
