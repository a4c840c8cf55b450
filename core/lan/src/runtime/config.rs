//! What the program around a node gives it.

use crate::Invitation;
use futures_util::future::BoxFuture;
use hopstone_rules::AnyGame;
use hopstone_table::{AiAnswer, AiTask, Table};
use serde_json::Value;
use std::borrow::Cow;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use tokio::net::TcpSocket;

// The command line's flags. A doc comment here would replace each command's own description.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct LanOptions {
    /// Use this address alone for network play; with 127.0.0.1 only this machine is reached
    #[arg(long, value_name = "ADDR")]
    pub bind: Option<IpAddr>,
    /// Neither announce nor look for rooms by mDNS
    #[arg(long)]
    pub no_mdns: bool,
}

impl LanOptions {
    pub(super) fn bound_ip(self) -> Option<IpAddr> {
        self.bind.filter(|ip| !ip.is_unspecified())
    }

    /// Whether to show guests this address. Loopback is for those who asked for it.
    pub fn invites_to(self, address: SocketAddr) -> bool {
        Invitation::suits(&address) && (!address.ip().is_loopback() || self.bound_ip().is_some())
    }
}

/// The media type and bytes of the file at a URL's path.
type FindFile = fn(&str) -> Option<(String, Cow<'static, [u8]>)>;

#[derive(Clone, Copy)]
pub struct GuestPages {
    pub find: FindFile,
    pub content_security_policy: &'static str,
}

#[derive(Clone, Default)]
pub struct LanPlatform {
    pub options: LanOptions,
    /// Without them browsers get no page.
    pub pages: Option<GuestPages>,
}

pub(super) fn socket_for(address: SocketAddr) -> io::Result<TcpSocket> {
    if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }
}

/// Dropping it must stop the search.
type Search<Answer> = BoxFuture<'static, Option<Answer>>;
type FindAnswer = dyn Fn(&Table, AiTask) -> Search<AiAnswer> + Send;
type FindHint = dyn Fn(&AnyGame) -> Search<Value> + Send;

/// A host's engine.
pub struct Thinker {
    pub play: Box<FindAnswer>,
    /// Its answer is the result of the call `lan.hint`.
    pub hint: Box<FindHint>,
}

impl Thinker {
    /// For a host without an engine: its AIs never move, and it has no hints.
    pub fn absent() -> Thinker {
        Thinker {
            play: Box::new(|_, _| Box::pin(std::future::pending())),
            hint: Box::new(|_| Box::pin(std::future::ready(None))),
        }
    }
}

#[derive(Clone)]
pub struct Storage {
    pub data_folder: PathBuf,
    /// Whose identity to keep across restarts. With none, only known hosts are kept.
    pub player: Option<String>,
}

pub struct LanConfig {
    pub platform: LanPlatform,
    /// With none, the usual port, or any free one if that is taken.
    pub port: Option<u16>,
    pub storage: Option<Storage>,
    pub thinker: Thinker,
}
