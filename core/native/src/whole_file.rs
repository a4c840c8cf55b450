//! A file that appears whole or not at all.

use atomic_write_file::AtomicWriteFile;
use hopstone_store::{DraftGuard, remove_drafts_of};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes a draft beside its path, which `flush` moves into place. Dropped before that, it leaves
/// nothing behind, and whatever was at the path stays. After a kill, the next start removes the
/// draft.
pub struct WholeFile {
    draft: Option<AtomicWriteFile>,
    path: PathBuf,
    _guard: Option<DraftGuard>,
}

impl WholeFile {
    pub fn create(path: &Path, data_folder: &Path) -> io::Result<WholeFile> {
        // A full data folder must not stop a file from being saved elsewhere.
        let _guard = DraftGuard::for_target(data_folder, path).ok();
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        {
            use atomic_write_file::unix::OpenOptionsExt as _;
            use std::os::unix::fs::OpenOptionsExt as _;
            // A backup holds password hashes, so other users of the system may not read it.
            options.preserve_mode(false).preserve_owner(false).mode(0o600);
        }
        Ok(WholeFile { draft: Some(options.open(path)?), path: path.to_owned(), _guard })
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.as_mut().ok_or_else(|| io::Error::other("it is complete already"))?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // A commit that fails, as on a disk that says only now that it is full, keeps its draft.
        let committed = self.draft.take().map_or(Ok(()), AtomicWriteFile::commit);
        committed.inspect_err(|_| remove_drafts_of(&self.path))
    }
}
