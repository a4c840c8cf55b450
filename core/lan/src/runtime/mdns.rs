//! Announces this device, and hears of others. An announcement says only where to connect.

use super::config::LanOptions;
use super::pump::millis;
use crate::limits::{MAX_DEVICE_ADDRESSES, MAX_SIGHTED_HOSTS, MDNS_TTL_SECONDS, REBROWSE_INTERVAL};
use crate::node::Discovery;
use crate::{Diagnostics, MdnsState, PROTOCOL};
use mdns_sd::{DaemonStatus, IfKind, Receiver, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::{BTreeMap, BTreeSet};
use std::future::pending;
use std::net::SocketAddr;
use tokio::time::Instant;

const SERVICE_TYPE: &str = "_hopstone._tcp.local.";

pub(super) struct Mdns {
    options: LanOptions,
    wanted: Discovery,
    addresses: Vec<SocketAddr>,
    session: Option<mdns_sd::Result<Session>>,
    /// By instance name, with the time they were last heard.
    sightings: BTreeMap<String, (Vec<SocketAddr>, Instant)>,
}

/// One daemon. It is replaced when the addresses change, since it does not always recover itself.
struct Session {
    daemon: ServiceDaemon,
    announced: Option<String>,
    browse: Option<(Receiver<ServiceEvent>, Instant)>,
}

impl Mdns {
    pub fn new(options: LanOptions) -> Mdns {
        let (wanted, addresses, sightings) = Default::default();
        Mdns { options, wanted, addresses, session: None, sightings }
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted != Discovery::default()
    }

    pub fn want(&mut self, wanted: Discovery, addresses: &[SocketAddr]) {
        if self.addresses != addresses {
            self.addresses = addresses.to_vec();
            self.session = None;
        } else if self.wanted == wanted {
            return;
        }
        self.wanted = wanted;
        self.refresh();
    }

    /// Brings the daemon in line with what is wanted, and tries again if it has failed.
    pub fn refresh(&mut self) {
        self.sightings.retain(|_, (_, heard)| heard.elapsed() < 3 * millis(REBROWSE_INTERVAL));
        let running = self.session.take().filter(Result::is_ok);
        if self.is_wanted() && !self.options.no_mdns {
            let session = running.unwrap_or_else(|| Session::start(self.options, &self.addresses));
            self.session = Some(session.and_then(|it| it.adjusted(self.wanted, &self.addresses)));
        }
    }

    /// Waits until another device is heard of, or has gone. Safe to cancel.
    pub async fn changed(&mut self) {
        loop {
            let Some(Ok(Session { browse: Some((events, _)), announced, .. })) = &self.session
            else {
                return pending().await;
            };
            match events.recv_async().await {
                Ok(ServiceEvent::ServiceResolved(service)) => {
                    let name = service.get_fullname();
                    let has_space = self.sightings.len() < MAX_SIGHTED_HOSTS
                        || self.sightings.contains_key(name);
                    if has_space && announced.as_deref() != Some(name) {
                        let ips = service.get_addresses().iter().map(ScopedIp::to_ip_addr);
                        let ips = BTreeSet::from_iter(ips).into_iter().take(MAX_DEVICE_ADDRESSES);
                        let addresses = ips.map(|ip| (ip, service.get_port()).into()).collect();
                        self.sightings.insert(name.to_owned(), (addresses, Instant::now()));
                        return;
                    }
                }
                Ok(ServiceEvent::ServiceRemoved(_, name)) => {
                    return drop(self.sightings.remove(&name));
                }
                Ok(_) => {}
                Err(_) => return pending().await,
            }
        }
    }

    pub fn sightings(&self) -> BTreeSet<SocketAddr> {
        self.sightings.values().flat_map(|(addresses, _)| addresses).copied().collect()
    }

    pub fn state(&self) -> MdnsState {
        let Discovery { announce: announcing, browse: browsing } = self.wanted;
        match &self.session {
            _ if self.options.no_mdns => MdnsState::Disabled,
            None => MdnsState::Idle,
            Some(Ok(_)) => MdnsState::Running { browsing, announcing },
            Some(Err(error)) => MdnsState::Failed { reason: error.to_string() },
        }
    }

    pub fn ask_status(&self) -> Option<Receiver<DaemonStatus>> {
        self.session.as_ref()?.as_ref().ok()?.daemon.status().ok()
    }

    /// Returns once the goodbye has been sent.
    pub async fn stop(&mut self) {
        if let Some(Ok(session)) = self.session.take()
            && let Ok(stopped) = session.daemon.shutdown()
        {
            // An error means that the daemon has gone already.
            let _ = stopped.recv_async().await;
        }
    }
}

impl Session {
    fn start(options: LanOptions, addresses: &[SocketAddr]) -> mdns_sd::Result<Session> {
        let session = Session { daemon: ServiceDaemon::new()?, announced: None, browse: None };
        if let Some(ip) = options.bound_ip() {
            session.daemon.disable_interface(IfKind::All)?;
            session.daemon.enable_interface(IfKind::Addr(ip))?;
        } else if !addresses.iter().any(SocketAddr::is_ipv6) {
            session.daemon.disable_interface(IfKind::IPv6)?;
        }
        Ok(session)
    }

    fn adjusted(mut self, wanted: Discovery, addresses: &[SocketAddr]) -> mdns_sd::Result<Session> {
        if let Some(name) = self.announced.take_if(|_| !wanted.announce) {
            self.daemon.unregister(&name)?;
        }
        if let (true, None, Some(first)) = (wanted.announce, &self.announced, addresses.first()) {
            let name = format!("hopstone-{:016x}", rand::random::<u64>());
            let ips = Vec::from_iter(addresses.iter().map(SocketAddr::ip));
            let text = [("protocol", PROTOCOL.to_string())];
            let host = format!("{name}.local.");
            let mut service =
                ServiceInfo::new(SERVICE_TYPE, &name, &host, &ips[..], first.port(), &text[..])?;
            // A random name needs no probing, which would delay the announcement by a second.
            service.set_requires_probe(false);
            service.set_host_ttl(MDNS_TTL_SECONDS)?;
            service.set_other_ttl(MDNS_TTL_SECONDS)?;
            self.announced = Some(service.get_fullname().to_owned());
            self.daemon.register(service)?;
        }
        let is_over =
            |since: &Instant| !wanted.browse || since.elapsed() >= millis(REBROWSE_INTERVAL);
        if self.browse.take_if(|(_, since)| is_over(since)).is_some() {
            self.daemon.stop_browse(SERVICE_TYPE)?;
        }
        if wanted.browse && self.browse.is_none() {
            self.browse = Some((self.daemon.browse(SERVICE_TYPE)?, Instant::now()));
        }
        Ok(self)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // An error means that the daemon has gone already.
        let _ = self.daemon.shutdown();
    }
}

/// Adds what the daemon knows of its sockets.
pub(super) async fn add_status(
    mut diagnostics: Diagnostics,
    status: Option<Receiver<DaemonStatus>>,
) -> Diagnostics {
    if let Some(status) = status
        && let Ok(DaemonStatus::Running(running)) = status.recv_async().await
    {
        if let Some(reason) = running.ipv4_socket().bind_error() {
            diagnostics.mdns = MdnsState::Failed { reason: reason.to_owned() };
        }
        for interface in &mut diagnostics.interfaces {
            let used = running.enabled_intfs().iter().find(|used| used.name() == interface.name);
            interface.mdns_error =
                used.and_then(|used| Some(used.ipv4()?.join_error()?.to_owned()));
        }
    }
    diagnostics
}
