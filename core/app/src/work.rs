//! Sharing state with blocking work, and running that work off the interface's path.

use crate::error::AppError;
use hopstone_driver::Runtime;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere leaves nothing half done: the database works in transactions.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) async fn off_thread<T: Send + 'static>(
    runtime: &Runtime,
    work: impl FnOnce() -> Result<T, AppError> + Send + 'static,
) -> Result<T, AppError> {
    runtime.blocking(work).await.ok_or(AppError::Closed)?
}
