//! The tokio runtime of a command that waits for things.

use crate::error::CliError;

/// On one thread, so that calls start in the order they were made. Slow work has its own threads.
pub fn block_on(work: impl Future<Output = Result<(), CliError>>) -> Result<(), CliError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(CliError::Runtime)?;
    let result = runtime.block_on(work);
    // A search may still be running, or a thread be waiting for a line of input.
    runtime.shutdown_background();
    result
}
