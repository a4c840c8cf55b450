//! What goes into a node, and what comes out.

use crate::{ClassOrder, ClassView, ClientMessage, HostMessage, LanError, LanRequest, Me, Nearby};
use crate::{PlayerId, RoomId, RoomOptions, RoomState};
use hopstone_rules::Seat;
use hopstone_table::{AiTask, Consent, Name, Snapshot, Update};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::net::SocketAddr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ConnId {
    /// Between a node's own client and host. It never reaches the driver.
    Local,
    Accepted(u64),
    Dialled(u64),
}

/// What the device's own user can do.
#[derive(Clone, Debug)]
pub enum Order {
    Appear {
        name: Name,
        visible: bool,
    },
    /// Starts or stops listing what is nearby.
    Browse(bool),
    /// Reaches the host at an address that the user gave. It is answered once its offers are in.
    Connect(SocketAddr),
    /// Opens a room, and takes its first seat.
    Open(RoomOptions),
    /// Keeps one room open for others, and opens the next whenever it fills.
    Serve(RoomOptions),
    Class(ClassOrder),
    Request(LanRequest),
    /// Looks for the room of a stored game, and becomes its host if there is none.
    Resume(Box<Snapshot>),
    /// Hands over the stored copy of a game, before a request to join its room.
    Recall(Box<Snapshot>),
    /// While suspended a node has no connections, and its clocks stand still.
    Suspend(bool),
}

/// Tells a question to the AI from the same one in another room, or under another host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AiTicket {
    pub room: RoomId,
    pub task: AiTask,
    pub(super) term: u64,
}

/// Stands for one call for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTicket {
    pub room: RoomId,
    pub(super) serial: u64,
}

/// The driver's number for an [`Order`], which its [`Output::Reply`] repeats.
pub type Ticket = u64;

#[derive(Debug)]
pub enum Output {
    /// Messages for the connection follow at once, and wait until it is made.
    Dial {
        conn: ConnId,
        address: SocketAddr,
    },
    ToHost {
        conn: ConnId,
        message: ClientMessage,
    },
    ToClients {
        conns: Vec<ConnId>,
        message: HostMessage,
    },
    /// After what was sent before.
    Close(ConnId),
    Reply {
        ticket: Ticket,
        result: Result<(), LanError>,
    },
    /// See [`super::Node::room`].
    RoomChanged,
    Notice(Notice),
    /// See [`super::Node::memory`].
    MemoryChanged,
}

#[derive(Debug)]
pub enum Notice {
    Nearby(Nearby),
    Me(Me),
    Class(Option<Box<ClassView>>),
    /// The game as this device had it, closed, now that its room has gone another way.
    LostBranch {
        game: Box<Snapshot>,
        /// The user's in that game, whichever they have in the room now.
        seat: Option<Seat>,
        /// See [`super::Node::sitting`].
        sitting: u64,
    },
    /// A change in a room opened by [`Order::Serve`].
    Served {
        room: RoomId,
        update: Box<Update>,
    },
    /// A room hosted here is gone.
    Closed(RoomId),
}

/// What a device keeps across restarts, besides its key and its games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The latest first.
    pub hosts: Vec<KnownHost>,
    /// The latest first.
    pub rooms: Vec<RememberedRoom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownHost {
    pub address: SocketAddr,
    /// Set if the user typed the address and it proved to be a forwarded port: who was behind it.
    pub forwards_to: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RememberedRoom {
    pub game_id: String,
    pub state: RoomState,
    /// What the user has sent in this game, so that a host's word for it can be checked later.
    #[serde(default)]
    pub consents: BTreeSet<Consent>,
}

/// What a node wants of mDNS now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discovery {
    pub announce: bool,
    pub browse: bool,
}
