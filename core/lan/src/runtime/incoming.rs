//! A connection that was let in, on its way to the node.

use super::pump::Pump;
use std::net::SocketAddr;
use tokio::sync::{mpsc, oneshot};

/// Asks the node to take a connection. It is refused by dropping this.
pub(super) struct AcceptRequest {
    pub local: SocketAddr,
    pub remote: SocketAddr,
    pub pump: oneshot::Sender<Pump>,
}

/// It counts against the limits on connections for as long as this lives.
pub(super) struct IncomingConnection {
    pub local: SocketAddr,
    pub remote: SocketAddr,
    pub arrivals: mpsc::Sender<AcceptRequest>,
}

impl IncomingConnection {
    /// Tells the node of the connection.
    pub async fn introduce(&self) -> Option<Pump> {
        let (pump, granted) = oneshot::channel();
        self.arrivals
            .send(AcceptRequest { local: self.local, remote: self.remote, pump })
            .await
            .ok()?;
        granted.await.ok()
    }
}
