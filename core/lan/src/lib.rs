//! Play over the local network. docs/protocol.md describes what is said, and what is guaranteed.

pub mod limits;
mod protocol;

pub use protocol::*;
