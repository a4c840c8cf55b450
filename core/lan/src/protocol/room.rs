//! What every app in a room holds besides the table, so that any of them can become its host.

use crate::{PlayerId, Reaction, RoomCode, RoomId};
use hopstone_table::Name;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::net::SocketAddr;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomState {
    pub id: RoomId,
    pub name: Name,
    pub host: PlayerId,
    /// Raised by each change of host.
    pub term: u64,
    /// A room made by a challenge or for a class has none.
    pub owner: Option<PlayerId>,
    pub code: Option<RoomCode>,
    pub hints: bool,
    pub spectators: Vec<Player>,
    /// The last few, oldest first.
    pub reactions: Vec<Reacted>,
    /// Those trusted to host this room: its first host, and the apps that sat down in it.
    pub devices: Vec<Device>,
    pub banned: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Device {
    pub id: PlayerId,
    pub addresses: Vec<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reacted {
    /// Counts the room's reactions, so that each is shown once.
    pub serial: u64,
    pub by: PlayerId,
    pub reaction: Reaction,
}

/// One host's claim to a room. Where two hosts hold the same room, the weaker claim gives way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Standing {
    /// The seated people who are connected, and the host itself if it is not among them.
    pub present: usize,
    pub log_version: u64,
    pub term: u64,
    pub devices: Vec<PlayerId>,
}

impl Standing {
    pub(crate) fn strength(&self, host: PlayerId) -> impl Ord + use<> {
        (self.present, self.log_version, Reverse(self.term), host)
    }
}
