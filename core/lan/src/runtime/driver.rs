//! The task that owns the node: it feeds it inputs, and carries out what comes back.

use super::config::LanConfig;
use super::mdns::Mdns;
use super::pump::{Pump, SendQueue, millis};
use super::searches::{Question, Searches};
use super::storage::Files;
use super::{LanEvent, Replier, Report, RoomReport, frames, interfaces, listener};
use crate::limits::{FLUSH_TIME, INTERFACE_CHECK_INTERVAL};
use crate::node::{AiTicket, ConnId, HintTicket, Memory, Node, Notice, Order, Output, Ticket};
use crate::{ClientMessage, Diagnostics, HostMessage, LanError, Undecodable};
use futures_util::future::OptionFuture;
use hopstone_table::{AiAnswer, Millis};
use mdns_sd::{DaemonStatus, Receiver};
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until, timeout};
use tokio_util::bytes::Bytes;

pub(super) enum Input {
    Order(Order, Replier),
    Visit(Box<dyn FnOnce(&mut Driver) + Send>),
    Accepted { local: SocketAddr, remote: SocketAddr, replier: oneshot::Sender<Pump> },
    FromClient(ConnId, Result<ClientMessage, Undecodable>),
    FromHost(ConnId, Result<HostMessage, Undecodable>),
    Closed(ConnId),
    Thought(AiTicket, AiAnswer),
    Hint(HintTicket, Option<Value>),
    Stop(oneshot::Sender<()>),
}

pub(super) struct Driver {
    node: Node,
    config: LanConfig,
    epoch: Instant,
    inputs: mpsc::Sender<Input>,
    files: Arc<Files>,
    /// Empty until the device listens.
    addresses: Vec<SocketAddr>,
    listen_error: Option<String>,
    mdns: Mdns,
    queues: HashMap<ConnId, SendQueue>,
    pumps: watch::Sender<()>,
    repliers: HashMap<Ticket, Replier>,
    last_ticket: Ticket,
    searches: Searches,
    /// The listener, which ends with the driver.
    tasks: JoinSet<()>,
}

pub(super) async fn run(
    mut config: LanConfig,
    inputs: mpsc::Sender<Input>,
    mut queue: mpsc::Receiver<Input>,
    reports: mpsc::Sender<Report>,
    discovering: watch::Sender<bool>,
) {
    let storage = config.storage.take();
    let Ok((files, memory)) = spawn_blocking(|| Files::open(storage)).await else { return };
    let mut driver = Driver::new(config, inputs, files, memory);
    let mut checks = interval(millis(INTERFACE_CHECK_INTERVAL));
    checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let waiter = loop {
        driver.carry_out(&reports).await;
        let wants_mdns = driver.mdns.is_wanted();
        discovering.send_if_modified(|was| std::mem::replace(was, wants_mdns) != wants_mdns);
        let tick = driver.node.poll_timeout().map(|at| sleep_until(driver.epoch + millis(at)));
        let is_in_use = tick.is_some() || wants_mdns;
        tokio::select! {
            Some(input) = queue.recv() => if let Some(waiter) = driver.handle(input) {
                break Some(waiter);
            },
            Some(()) = OptionFuture::from(tick) => driver.node.handle_timeout(driver.now()),
            () = driver.mdns.changed() => driver.pass_sightings(),
            _ = checks.tick(), if is_in_use => driver.check_network(),
            () = reports.closed() => break None,
        }
    };
    drop(queue);
    driver.stop().await;
    drop(waiter);
}

impl Driver {
    fn new(config: LanConfig, inputs: mpsc::Sender<Input>, files: Files, memory: Memory) -> Driver {
        Driver {
            node: Node::new(&files.key, memory, rand::random(), 0),
            mdns: Mdns::new(config.platform.options),
            config,
            epoch: Instant::now(),
            inputs,
            files: Arc::new(files),
            addresses: Vec::new(),
            listen_error: None,
            queues: HashMap::new(),
            pumps: watch::Sender::new(()),
            repliers: HashMap::new(),
            last_ticket: 0,
            searches: Searches::default(),
            tasks: JoinSet::new(),
        }
    }

    pub fn node(&self) -> &Node {
        &self.node
    }

    pub fn now(&self) -> Millis {
        self.epoch.elapsed().as_millis() as Millis
    }

    /// Returns who waits for the driver to stop, if it should.
    fn handle(&mut self, input: Input) -> Option<oneshot::Sender<()>> {
        let now = self.now();
        match input {
            Input::Order(order, replier) => self.order(order, replier),
            Input::Visit(work) => work(self),
            Input::Accepted { local, remote, replier } => {
                let conn = self.node.handle_accepted(now, local, remote)?;
                // If the caller has gone, the handshake's time runs out.
                let _ = replier.send(self.new_pump(conn));
            }
            Input::FromClient(conn, message) => self.node.handle_from_client(now, conn, message),
            Input::FromHost(conn, message) => self.node.handle_from_host(now, conn, message),
            Input::Closed(conn) => self.node.handle_closed(now, conn),
            Input::Thought(ticket, answer) => {
                self.searches.forget(Question::Ai(ticket));
                self.node.handle_ai(now, ticket, &answer);
            }
            Input::Hint(ticket, hint) => self.node.handle_hint(now, ticket, hint),
            Input::Stop(waiter) => return Some(waiter),
        }
        None
    }

    fn order(&mut self, order: Order, replier: Replier) {
        let listening = match order {
            Order::Appear { visible: false, .. } | Order::Browse(false) | Order::Suspend(_) => {
                Ok(())
            }
            Order::Open(_) | Order::Serve(_) | Order::Class(_) => self.listen().map(drop),
            // A device that cannot listen can still play; it just never becomes the host.
            _ => self.listen().map(drop).or(Ok(())),
        };
        if listening.is_err() {
            return drop(replier.send(listening));
        }
        self.last_ticket += 1;
        self.repliers.insert(self.last_ticket, replier);
        self.node.handle_order(self.now(), self.last_ticket, order);
    }

    pub fn listen(&mut self) -> Result<Vec<SocketAddr>, LanError> {
        if self.addresses.is_empty() {
            let bound = listener::bind(&self.config.platform, self.config.port)
                .and_then(|listener| Ok((listener.local_addr()?.port(), listener)));
            self.listen_error = bound.as_ref().err().map(ToString::to_string);
            let (port, socket) =
                bound.map_err(|e| LanError::CannotListen { reason: e.to_string() })?;
            self.tasks.spawn(listener::run(
                socket,
                self.config.platform.pages,
                self.inputs.clone(),
            ));
            self.check_addresses(port);
        }
        Ok(self.addresses.clone())
    }

    fn check_addresses(&mut self, port: u16) {
        let addresses = interfaces::addresses(self.config.platform.options, port);
        if addresses != self.addresses {
            self.node.handle_addresses(self.now(), addresses.clone());
            self.addresses = addresses;
        }
    }

    fn check_network(&mut self) {
        if let Some(address) = self.addresses.first() {
            self.check_addresses(address.port());
        }
        self.mdns.refresh();
        self.pass_sightings();
    }

    fn pass_sightings(&mut self) {
        self.node.handle_sightings(self.now(), self.mdns.sightings());
    }

    pub fn diagnose(&mut self) -> (Diagnostics, Option<Receiver<DaemonStatus>>) {
        let diagnostics = Diagnostics {
            port: self.addresses.first().map(SocketAddr::port),
            listen_error: self.listen_error.clone(),
            mdns: self.mdns.state(),
            interfaces: interfaces::list(self.config.platform.options),
            hosts: self.node.contacts(self.now()),
        };
        (diagnostics, self.mdns.ask_status())
    }

    async fn carry_out(&mut self, reports: &mpsc::Sender<Report>) {
        let (mut branches, mut due) = (Vec::new(), Vec::new());
        let mut room_changed = false;
        loop {
            let outputs = Vec::from_iter(std::iter::from_fn(|| self.node.poll_output()));
            if outputs.is_empty() {
                break;
            }
            // First, so that a game that is shown, or a resignation that is sent, outlives a crash.
            if outputs.iter().any(|output| matches!(output, Output::MemoryChanged)) {
                self.save_memory().await;
            }
            for output in outputs {
                match output {
                    Output::Dial { conn, address } => {
                        let pump = self.new_pump(conn);
                        tokio::spawn(frames::dial(self.config.platform.clone(), address, pump));
                    }
                    Output::ToHost { conn, message } => self.send(&[conn], &message),
                    Output::ToClients { conns, message } => self.send(&conns, &message),
                    Output::Close(conn) => drop(self.queues.remove(&conn)),
                    Output::Reply { ticket, result } => {
                        let replier = self.repliers.remove(&ticket);
                        due.extend(replier.map(|it| Report::Reply(it, result)));
                    }
                    Output::Notice(notice) => {
                        let is_branch = matches!(notice, Notice::LostBranch { .. });
                        let report = Report::Event(LanEvent::Notice(self.vetted(notice)));
                        if is_branch { branches.push(report) } else { due.push(report) }
                    }
                    Output::RoomChanged => room_changed = true,
                    Output::MemoryChanged => {}
                }
            }
        }
        let room = room_changed.then(|| Report::Event(LanEvent::Room(self.room_report())));
        self.mdns.want(self.node.discovery(), &self.addresses);
        self.searches.tend(&self.node, &self.config.thinker, &self.inputs);
        // A branch is closed before the game that goes on is stored beside it.
        for report in branches.into_iter().chain(room).chain(due) {
            // With nobody listening the driver is about to stop.
            let _ = reports.send(report).await;
        }
    }

    async fn save_memory(&mut self) {
        let (files, memory) = (self.files.clone(), self.node.memory().clone());
        if let Ok(Err(error)) = spawn_blocking(move || files.save(memory)).await {
            tracing::warn!(%error, "the rooms and hosts met were not saved");
        }
    }

    fn room_report(&self) -> Option<Box<RoomReport>> {
        let (mut view, table) = (self.node.room(self.now())?, self.node.table()?);
        view.invitation.take_if(|it| !self.config.platform.options.invites_to(it.address));
        let mut snapshot = table.snapshot(self.now());
        snapshot.status = view.table.status.clone();
        let (seat, sitting) = (self.node.id().seat_in(table.status()), self.node.sitting());
        let (game, hosted_here) = (table.game().clone(), self.node.has_hosted_throughout());
        Some(Box::new(RoomReport { view, snapshot, game, seat, sitting, hosted_here }))
    }

    fn vetted(&self, mut notice: Notice) -> Notice {
        if let Notice::Class(Some(class)) = &mut notice {
            class.invitation.take_if(|it| !self.config.platform.options.invites_to(it.address));
        }
        notice
    }

    fn new_pump(&mut self, conn: ConnId) -> Pump {
        let (queue, pump) = Pump::new(conn, self.inputs.clone(), self.pumps.subscribe());
        self.queues.insert(conn, queue);
        pump
    }

    fn send(&mut self, conns: &[ConnId], message: &impl Serialize) {
        let Ok(json) = serde_json::to_vec(message).map(Bytes::from) else { return };
        for conn in conns {
            if self.queues.get(conn).is_some_and(|queue| !queue.push(json.clone())) {
                self.queues.remove(conn);
                self.node.handle_closed(self.now(), *conn);
            }
        }
    }

    async fn stop(mut self) {
        self.tasks.abort_all();
        self.searches = Searches::default();
        self.queues.clear();
        let farewell = async { tokio::join!(self.pumps.closed(), self.mdns.stop()) };
        // Whoever has not listened by then is not waited for.
        let _ = timeout(millis(FLUSH_TIME), farewell).await;
    }
}
