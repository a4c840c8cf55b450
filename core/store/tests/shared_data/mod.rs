//! Real files, which are kept outside the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A folder of records; none if it is absent and the test may be skipped.
pub fn records(name: &str) -> Option<PathBuf> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/records").join(name);
    if folder.exists() || std::env::var_os("HOPSTONE_STRICT").is_some() {
        return Some(folder);
    }
    // Unlike `eprintln!`, this is not swallowed when the test passes.
    writeln!(std::io::stderr(), "skipped: {} is absent", folder.display()).ok();
    None
}
