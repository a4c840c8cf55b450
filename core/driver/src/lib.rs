//! The one driver around a table, for play on one device, over the network and in a terminal.
//!
//! A table owns no clock or thread. A [`Driver`] asks it what is due, waits for that through a
//! [`Runtime`] that the shell hands in, and gives the outcome back.

mod ai;
mod driver;
mod runtime;
mod tables;
#[cfg(feature = "tokio")]
mod tokio_executor;

pub use ai::{AiOptions, AiRequest, find_hint};
pub use driver::{Driver, Due};
pub use runtime::{Executor, Runtime, Task};
pub use tables::{SearchJob, SearchOutcome, Tables};
