//! The tables that the user sits at: one on this device, and one in a room on the network.

mod local;
mod room;
mod seats;
mod stage;

pub(crate) use local::LocalPlay;
pub(crate) use room::{LanPlay, LobbyPublishers};
pub(crate) use seats::Seats;
pub(crate) use stage::Stage;
