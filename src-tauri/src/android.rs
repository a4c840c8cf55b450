//! The bridge to `DevicePlugin.kt` in gen/android. It decides nothing.

use hopstone_app::{App, Device, DeviceEvent, DeviceLocks};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tauri::async_runtime::{channel, spawn, spawn_blocking};
use tauri::ipc::Channel;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};

/// Far more than the system sends while one is handled.
const WAITING_EVENTS: usize = 256;

#[derive(Clone)]
pub struct Bridge(PluginHandle<Wry>);

#[derive(Deserialize)]
struct PermissionAnswer {
    granted: bool,
}

/// Loads the Kotlin class, and leaves a [`Bridge`] in the shell's state.
pub fn plugin() -> TauriPlugin<Wry> {
    let builder = Builder::new("device").setup(|shell, api| {
        shell.manage(Bridge(
            api.register_android_plugin(hopstone_native::IDENTIFIER, "DevicePlugin")?,
        ));
        Ok(())
    });
    builder.build()
}

/// Passes the device's reports to the app, which must be in the shell's state by now.
pub fn forward_events(shell: AppHandle) {
    let (sender, mut events) = channel::<DeviceEvent>(WAITING_EVENTS);
    let reports = Channel::<Value>::new(move |body| {
        if let Err(error) = sender.try_send(body.deserialize()?) {
            tracing::warn!(%error, "a report from the device was lost");
        }
        Ok(())
    });
    let bridge = Bridge::clone(&shell.state());
    // The answer comes through the main thread, so that one must not wait for it.
    spawn_blocking(move || bridge.run::<IgnoredAny>("listen", json!({ "channel": reports })));
    spawn(async move {
        while let Some(event) = events.recv().await {
            if let Err(error) = shell.state::<App>().handle_device_event(event).await {
                tracing::warn!(%error, ?event, "a report from the device was not acted on");
            }
        }
    });
}

impl Bridge {
    fn run<T: DeserializeOwned>(&self, command: &str, arguments: Value) -> Option<T> {
        let answer = self.0.run_mobile_plugin(command, arguments);
        answer.inspect_err(|error| tracing::warn!(%error, command, "the device refused")).ok()
    }
}

impl Device for Bridge {
    fn may_use_local_network(&self, ask: bool) -> bool {
        let command = if ask { "askForLocalNetwork" } else { "checkLocalNetwork" };
        self.run::<PermissionAnswer>(command, json!({})).is_some_and(|answer| answer.granted)
    }

    fn hold(&self, locks: DeviceLocks) {
        self.run::<IgnoredAny>("hold", json!(locks));
    }
}
