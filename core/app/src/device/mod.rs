//! What a phone needs and a laptop does not. The decisions are made here; a [`Device`] obeys.

mod holds;

pub use holds::Holds;

use crate::events::Events;
use crate::{App, AppError, Event};
use holds::Situation;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};
use tokio::task::{JoinSet, spawn_blocking};

/// The native side of a phone. Its calls may block.
pub trait Device: Send + Sync + 'static {
    /// Whether the app may use the local network. With `ask`, the user is asked if need be.
    fn may_use_local_network(&self, ask: bool) -> bool;

    /// Takes what is set in `holds`, and lets go of the rest.
    fn hold(&self, holds: Holds);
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
enum Permission {
    Unknown,
    Refused,
    Granted,
}

pub(crate) struct Phone {
    device: Arc<dyn Device>,
    /// Locked while the user is being asked, so that one dialog shows at a time.
    permission: Mutex<Permission>,
    situation: watch::Sender<Situation>,
    events: Events,
    _keeper: JoinSet<()>,
}

impl Phone {
    /// Answers with the permission before and after.
    async fn check_permission(&self, ask: bool) -> (Permission, Permission) {
        let mut permission = self.permission.lock().await;
        let before = *permission;
        // Android ends an app that loses a permission, so a grant holds while it runs.
        if before == Permission::Refused || ask && before == Permission::Unknown {
            let device = self.device.clone();
            let granted = spawn_blocking(move || device.may_use_local_network(ask)).await;
            let granted = granted.unwrap_or(false);
            *permission = if granted { Permission::Granted } else { Permission::Refused };
            self.situation.send_modify(|situation| situation.uses_network |= granted);
            self.events.publish(Event::LocalNetworkRefused(!granted));
        }
        (before, *permission)
    }
}

impl App {
    #[must_use]
    pub fn with_device(self, device: impl Device) -> App {
        let device: Arc<dyn Device> = Arc::new(device);
        let situation = watch::Sender::new(Situation::default());
        let mut keeper = JoinSet::new();
        keeper.spawn(holds::follow_app(
            situation.clone(),
            self.subscribe(),
            self.lan.uses_multicast(),
        ));
        keeper.spawn(holds::keep(device.clone(), situation.subscribe()));
        let (permission, events) = (Mutex::new(Permission::Unknown), self.events.clone());
        App {
            phone: Some(Phone { device, permission, situation, events, _keeper: keeper }),
            ..self
        }
    }

    /// Takes the native side's reports, one at a time and in their order.
    pub async fn handle_device_event(&self, event: DeviceEvent) -> Result<(), AppError> {
        let Some(phone) = &self.phone else { return Ok(()) };
        if event == DeviceEvent::NetworkChanged {
            return self.renew_sockets(phone).await;
        }
        let hidden = event == DeviceEvent::Background;
        phone.situation.send_modify(|situation| situation.hidden = hidden);
        self.reviews.suspend(hidden);
        self.local.suspend(hidden).await;
        self.suspend_lan(hidden).await?;
        // The user may be back from the system's settings, where a refusal is undone.
        if !hidden
            && phone.check_permission(false).await == (Permission::Refused, Permission::Granted)
        {
            self.renew_sockets(phone).await?;
        }
        Ok(())
    }

    /// Asks for the local network when the user first does something that needs it.
    pub(crate) async fn ensure_local_network(&self) -> Result<(), AppError> {
        let Some(phone) = &self.phone else { return Ok(()) };
        match phone.check_permission(true).await {
            (Permission::Granted, _) => Ok(()),
            (_, Permission::Granted) => self.renew_sockets(phone).await,
            _ => Err(AppError::LocalNetworkRefused),
        }
    }

    async fn renew_sockets(&self, phone: &Phone) -> Result<(), AppError> {
        self.suspend_lan(true).await?;
        let hidden = phone.situation.borrow().hidden;
        self.suspend_lan(hidden).await
    }
}
