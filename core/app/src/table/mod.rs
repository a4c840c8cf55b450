//! The tables that the user sits at: one on this device, and one in a room on the network.

mod local;
mod publisher;
mod room;
mod seats;

pub(crate) use local::LocalPlay;
pub(crate) use publisher::TablePublisher;
pub(crate) use room::{LanPlay, LobbyPublishers};
pub(crate) use seats::Seats;
