//! What a phone needs and a laptop does not. The decisions are made here; a [`Device`] obeys.

mod locks;

pub use locks::DeviceLocks;

use crate::events::Subscription;
use crate::publisher::Publisher;
use hopstone_driver::{Runtime, Task};
use locks::Situation;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};

/// The native side of a phone. Its calls may block.
pub trait Device: Send + Sync + 'static {
    /// Whether the app may use the local network. With `ask`, the user is asked if need be.
    fn may_use_local_network(&self, ask: bool) -> bool;

    /// Takes what is set in `locks`, and lets go of the rest.
    fn hold(&self, locks: DeviceLocks);
}

/// What the native side reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeviceEvent {
    Background,
    Foreground,
    /// Sockets made from now on use another network, and older ones may be dead.
    NetworkChanged,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Permission {
    Unknown,
    Refused,
    Granted,
}

pub(crate) struct Phone {
    device: Arc<dyn Device>,
    /// Locked while the user is being asked, so that one dialog shows at a time.
    permission: Mutex<Permission>,
    situation: watch::Sender<Situation>,
    runtime: Runtime,
    is_refused: Publisher<bool>,
    _tasks: [Task; 2],
}

impl Phone {
    pub fn spawn(
        runtime: Runtime,
        device: Arc<dyn Device>,
        events: Subscription,
        uses_multicast: watch::Receiver<bool>,
        is_refused: Publisher<bool>,
    ) -> Phone {
        let situation = watch::Sender::new(Situation::default());
        let _tasks = [
            runtime.spawn(locks::follow_app(situation.clone(), events, uses_multicast)),
            runtime.spawn(apply_locks(runtime.clone(), device.clone(), situation.subscribe())),
        ];
        let permission = Mutex::new(Permission::Unknown);
        Phone { device, permission, situation, runtime, is_refused, _tasks }
    }

    pub fn is_hidden(&self) -> bool {
        self.situation.borrow().hidden
    }

    pub fn set_hidden(&self, hidden: bool) {
        self.situation.send_modify(|situation| situation.hidden = hidden);
    }

    /// Answers with the permission before and after.
    pub async fn check_permission(&self, ask: bool) -> (Permission, Permission) {
        let mut permission = self.permission.lock().await;
        let before = *permission;
        // Android ends an app that loses a permission, so a grant holds while it runs.
        if before == Permission::Refused || ask && before == Permission::Unknown {
            let device = self.device.clone();
            let granted = self.runtime.blocking(move || device.may_use_local_network(ask)).await;
            let granted = granted.unwrap_or(false);
            *permission = if granted { Permission::Granted } else { Permission::Refused };
            self.situation.send_modify(|situation| situation.uses_network |= granted);
            self.is_refused.publish(!granted);
        }
        (before, *permission)
    }
}

/// Tells the device of each change in what it should hold.
async fn apply_locks(
    runtime: Runtime,
    device: Arc<dyn Device>,
    mut situation: watch::Receiver<Situation>,
) {
    let mut held = DeviceLocks::default();
    while let Ok(wanted) = situation.wait_for(|it| it.locks() != held).await.map(|it| it.locks()) {
        held = wanted;
        let device = device.clone();
        if runtime.blocking(move || device.hold(wanted)).await.is_none() {
            return;
        }
    }
}
