//! Play over the local network. docs/reference/protocol.md has the messages and the guarantees.
//!
//! A [`node::Node`] is one device, as host and as client. It owns no socket, clock or thread, so
//! a seeded simulation runs it unchanged. The feature `runtime` runs one on tokio, with TCP, HTTP
//! and mDNS. The rest of the program reaches it through a [`Lan`].

mod handle;
pub mod limits;
pub mod node;
mod protocol;
#[cfg(feature = "runtime")]
pub mod runtime;

pub use handle::{Lan, LanEvent, LanEvents, RoomReport};
pub use protocol::*;
