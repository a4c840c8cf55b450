use crate::runtime::{Executor, Runtime};
use futures_util::future::BoxFuture;
use hopstone_table::Millis;
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::time::Instant;

struct TokioExecutor {
    handle: Handle,
    epoch: Instant,
}

impl Runtime {
    /// The tokio runtime that this is called in.
    pub fn tokio() -> Runtime {
        Runtime::new(TokioExecutor { handle: Handle::current(), epoch: Instant::now() })
    }
}

impl Executor for TokioExecutor {
    fn now(&self) -> Millis {
        self.epoch.elapsed().as_millis() as Millis
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        let _inside = self.handle.enter();
        Box::pin(tokio::time::sleep(time))
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        self.handle.spawn(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        self.handle.spawn_blocking(work);
    }
}
