//! When to hold what costs a phone its battery.

use crate::events::{Event, Subscription};
use hopstone_table::Status;
use serde::Serialize;
use tokio::sync::watch;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DeviceLocks {
    /// New sockets go over Wi-Fi, even one without internet.
    pub wifi: bool,
    /// The lock without which Wi-Fi drops mDNS packets.
    pub multicast: bool,
    /// The screen stays on.
    pub screen: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    pub hidden: bool,
    /// Never unset: the binding to Wi-Fi costs nothing, and each change of it drops connections.
    pub uses_network: bool,
    uses_multicast: bool,
    plays_locally: bool,
    is_in_room: bool,
    hosts_class: bool,
}

impl Situation {
    pub fn locks(self) -> DeviceLocks {
        DeviceLocks {
            wifi: self.uses_network,
            multicast: !self.hidden && self.uses_multicast,
            screen: !self.hidden && (self.plays_locally || self.is_in_room || self.hosts_class),
        }
    }

    fn note(&mut self, event: &Event) {
        let goes_on = |status: &Status| status.outcome.is_none() && !status.paused;
        match event {
            Event::Local(table) => {
                self.plays_locally = table.as_ref().is_some_and(|it| goes_on(&it.status))
            }
            Event::Room(room) => {
                self.is_in_room = room.as_ref().is_some_and(|it| goes_on(&it.table.status))
            }
            Event::Class(class) => self.hosts_class = class.is_some(),
            _ => {}
        }
    }
}

pub(super) async fn follow_app(
    situation: watch::Sender<Situation>,
    mut events: Subscription,
    mut uses_multicast: watch::Receiver<bool>,
) {
    loop {
        tokio::select! {
            Some(event) = events.next() => situation.send_modify(|it| it.note(&event)),
            Ok(()) = uses_multicast.changed() => situation.send_modify(|it| {
                it.uses_multicast = *uses_multicast.borrow();
                it.uses_network |= it.uses_multicast;
            }),
            else => return,
        }
    }
}
