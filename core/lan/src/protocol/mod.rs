//! The vocabulary that hosts, apps, bots, browser guests and the interface share.

mod error;
mod ids;
mod lenient;
mod qr;
mod request;
mod room;
mod view;
mod wire;

pub use error::{LanError, ListenFault};
pub use ids::{Nonce, PlayerId, Proof, RoomCode, RoomId, Secret};
pub use qr::QrCode;
pub use request::{ClassOrder, LanRequest, Reaction, RoomOptions};
pub use room::{Device, HostClaim, Player, Reacted, RoomState};
pub use view::*;
pub use wire::{
    Appearance, ClientMessage, Credential, HostMessage, LanCall, PROTOCOL, Undecodable,
};
