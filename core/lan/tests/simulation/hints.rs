//! Hints: declared by apps, and searched by the host for browsers.

use crate::scenes::{lobby, setup};
use hopstone_coach::Hint;
use hopstone_lan::limits::{HINT_INTERVAL, MAX_HINT_SEARCHES};
use hopstone_lan::node::{ConnId, HintTicket, Node, Order, Output};
use hopstone_lan::{ClientMessage, LanError, LanRequest, RoomOptions};
use hopstone_rules::AnyGame;
use hopstone_table::{Denial, Millis, Name};
use rand::prelude::*;
use serde_json::{Value, json};
use std::collections::HashMap;

/// A host that serves gomoku rooms, and browsers that fill them in pairs.
struct Classroom {
    node: Node,
    now: Millis,
    /// The last message of each type to each connection.
    heard: HashMap<(ConnId, String), Value>,
}

impl Classroom {
    fn new(hints: bool) -> Classroom {
        let key = StdRng::seed_from_u64(1).random();
        let mut node = Node::new(&key, Default::default(), [1; 32], 0);
        let room =
            RoomOptions { name: Name::default(), setup: setup("gomoku"), locked: false, hints };
        node.handle_order(0, 1, Order::Serve(room));
        Classroom { node, now: 0, heard: HashMap::new() }
    }

    fn take(&mut self, conn: ConnId, kind: &str) -> Value {
        while let Some(output) = self.node.poll_output() {
            let Output::ToClients { conns, message } = output else { continue };
            let message = json!(message);
            let kind = message["type"].as_str().unwrap();
            self.heard.extend(conns.iter().map(|it| ((*it, kind.to_owned()), message.clone())));
        }
        self.heard.remove(&(conn, kind.to_owned())).unwrap_or_default()
    }

    fn say(&mut self, conn: ConnId, message: Value) {
        let message = ClientMessage::decode(message.to_string().as_bytes());
        self.node.handle_from_client(self.now, conn, message);
    }

    /// The kind of the error, if there is one at once.
    fn call(&mut self, conn: ConnId, method: &str, params: Value) -> Value {
        self.take(conn, "error");
        self.take(conn, "result");
        self.say(conn, json!({"type": "call", "id": 7, "method": method, "params": params}));
        self.take(conn, "error")["error"].take()
    }

    fn connect(&mut self, number: u8) -> ConnId {
        let address = "127.0.0.1:12345".parse().unwrap();
        let conn = self.node.handle_accepted(self.now, address, address).unwrap();
        let credential = json!({"kind": "secret", "secret": format!("{number:064x}")});
        self.say(conn, json!({"type": "hello", "protocol": 1}));
        self.say(
            conn,
            json!({"type": "identify", "name": "", "views": true, "credential": credential}),
        );
        conn
    }

    /// The two players of a new game, and its version.
    fn pair(&mut self, number: u8) -> (ConnId, ConnId, Value) {
        self.now += 200;
        self.node.handle_timeout(self.now);
        let (first, second) = (self.connect(2 * number), self.connect(2 * number + 1));
        let rooms = self.take(first, "nearby")["value"]["rooms"].take();
        let join = json!({"kind": "join", "room": rooms.as_array().unwrap().last().unwrap()["id"]});
        for conn in [first, second] {
            assert_eq!(self.call(conn, "lan.request", join.clone()), Value::Null);
        }
        (first, second, self.take(first, "room")["value"]["table"]["status"]["version"].take())
    }

    fn searches(&self) -> Vec<HintTicket> {
        self.node.hint_tasks().map(|(ticket, _)| ticket).collect()
    }
}

fn hint() -> Hint {
    Hint::explain(&AnyGame::new(&setup("gomoku").game, None).unwrap(), "h8").unwrap()
}

#[test]
fn the_host_searches_for_the_mover_once_a_second_and_all_see_that_it_helped() {
    let mut class = Classroom::new(true);
    let (first, second, version) = class.pair(0);
    assert_eq!(class.call(second, "lan.hint", version.clone())["denial"]["kind"], "not-your-turn");
    assert_eq!(class.call(first, "lan.hint", json!(0))["denial"]["kind"], "stale");
    assert_eq!(class.call(first, "lan.hint", version.clone()), Value::Null);
    let [ticket] = class.searches()[..] else { panic!("one search is wanted") };
    assert!(!class.node.hosted_table(ticket.room).unwrap().status().assisted);

    class.node.handle_hint(class.now, ticket, Some(hint()));
    assert_eq!(class.take(first, "result"), json!({"type": "result", "id": 7, "result": hint()}));
    assert_eq!(class.take(second, "room")["value"]["table"]["status"]["assisted"], true);

    let again = class.connect(0);
    assert_eq!(class.call(again, "lan.hint", version.clone())["kind"], "too-often");
    class.now += HINT_INTERVAL;
    assert_eq!(class.call(again, "lan.hint", version.clone()), Value::Null);
    class.now += HINT_INTERVAL;
    assert_eq!(class.call(again, "lan.hint", version)["kind"], "too-often");
}

#[test]
fn searches_wait_their_turn_and_end_with_their_position_or_their_asker() {
    let mut class = Classroom::new(true);
    let games = Vec::from_iter((0..=MAX_HINT_SEARCHES as u8).map(|number| class.pair(number)));
    for (first, _, version) in &games {
        assert_eq!(class.call(*first, "lan.hint", version.clone()), Value::Null);
    }
    let running = class.searches();
    assert_eq!(running.len(), MAX_HINT_SEARCHES);

    let (first, _, version) = &games[0];
    let play = json!({"kind": "act", "action": {"kind": "move", "version": version, "text": "a1"}});
    assert_eq!(class.call(*first, "lan.request", play)["kind"], "denied", "the hint's call fails");
    class.node.handle_hint(class.now, running[0], Some(hint()));
    let table = class.node.hosted_table(running[0].room).unwrap();
    assert_eq!((table.moves().len(), table.status().assisted), (1, false));
    assert_eq!((class.searches().len(), class.searches()[0]), (MAX_HINT_SEARCHES, running[1]));

    class.node.handle_closed(class.now, games[1].0);
    assert!(!class.searches().contains(&running[1]));
}

#[test]
fn a_room_without_hints_refuses_both_kinds() {
    let mut class = Classroom::new(false);
    let (first, _, version) = class.pair(0);
    let declared = json!({"kind": "take-hint", "version": version});
    assert_eq!(class.call(first, "lan.request", declared)["kind"], "hints-off");
    assert_eq!(class.call(first, "lan.hint", version)["kind"], "hints-off");
    assert_eq!(class.searches(), []);
}

#[test]
fn a_hint_that_an_app_declares_counts_on_every_device() {
    let mut net = lobby(1, 3);
    net.open("gomoku", false);
    net.join(1, None, false).unwrap();
    net.join(2, None, true).unwrap();
    net.play(0, "h8").unwrap();
    let declare = LanRequest::TakeHint { version: net.view(1).table.status.version };
    assert_eq!(net.ask(2, declare.clone()), Err(LanError::from(Denial::NotPlaying)));
    assert!(!net.view(0).table.status.assisted);
    net.ask(1, declare).unwrap();
    assert!((0..3).all(|device| net.view(device).table.status.assisted));
}
