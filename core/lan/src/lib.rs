//! Play over the local network. docs/protocol.md describes what is said, and what is guaranteed.
//!
//! A [`node::Node`] is one device, as host and as client. It owns no socket, clock or thread, so
//! a seeded simulation runs it unchanged. [`Lan`] runs one on tokio, with TCP, HTTP and mDNS.

pub mod limits;
pub mod node;
mod protocol;
mod runtime;

pub use protocol::*;
pub use runtime::*;
