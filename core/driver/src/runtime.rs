//! The clock, tasks and worker threads, which each shell provides in its own way.

use futures_util::FutureExt;
use futures_util::future::{AbortHandle, BoxFuture, abortable};
use hopstone_engine::Cancel;
use hopstone_table::Millis;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::oneshot;

pub trait Executor: Send + Sync + 'static {
    /// From any fixed origin. It never goes back.
    fn now(&self) -> Millis;

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;

    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// For work that holds its thread: searching, hashing, or waiting for the disk.
    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>);
}

#[derive(Clone)]
pub struct Runtime(Arc<dyn Executor>);

/// Dropping it ends the task.
#[must_use]
pub struct Task(AbortHandle);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Runtime {
    pub fn new(executor: impl Executor) -> Runtime {
        Runtime(Arc::new(executor))
    }

    pub fn now(&self) -> Millis {
        self.0.now()
    }

    pub fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        self.0.sleep(time)
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) -> Task {
        let (task, handle) = abortable(task);
        self.detach(task);
        Task(handle)
    }

    /// Runs a task to its end, whoever waits for it.
    pub fn detach(&self, task: impl Future + Send + 'static) {
        self.0.spawn(task.map(drop).boxed());
    }

    /// Starts at once, and runs to its end. None if it panicked, or the shell is stopping.
    pub fn blocking<T, Work>(&self, work: Work) -> BoxFuture<'static, Option<T>>
    where
        T: Send + 'static,
        Work: FnOnce() -> T + Send + 'static,
    {
        let (sender, result) = oneshot::channel();
        self.0.spawn_blocking(Box::new(move || drop(sender.send(work()))));
        result.map(Result::ok).boxed()
    }

    /// The same, but dropping the future cancels the work.
    pub fn search<T, Work>(&self, work: Work) -> BoxFuture<'static, Option<T>>
    where
        T: Send + 'static,
        Work: FnOnce(&Cancel) -> T + Send + 'static,
    {
        let guard = CancelOnDrop(Cancel::new());
        let cancel = guard.0.clone();
        self.blocking(move || work(&cancel)).inspect(move |_| drop(guard)).boxed()
    }
}
