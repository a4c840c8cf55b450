//! The game on this device: people who share the screen, and AIs.

mod driver;

use crate::events::Events;
use crate::settings::Settings;
use crate::{App, AppError, Event};
use hopstone_rules::Seat;
use hopstone_rules::view::PointId;
use hopstone_table::{Action, Denial, Holder, Millis, Setup, Table};
use serde::Deserialize;
use std::sync::Arc;
use tokio::sync::{Mutex, Notify, watch};
use tokio::task::AbortHandle;
use tokio::time::Instant;
use ts_rs::TS;

#[derive(Deserialize, TS)]
pub(crate) struct NewLocalGame {
    setup: Setup,
    /// One person or AI for each seat.
    seats: Vec<Holder>,
}

#[derive(Deserialize, TS)]
pub(crate) struct LocalAction {
    seat: Seat,
    action: Action,
}

pub(crate) struct LocalPlay {
    shared: Arc<Shared>,
    driver: AbortHandle,
}

struct Shared {
    table: Mutex<Option<Table>>,
    /// Wakes the driver to look at the table again.
    changed: Notify,
    events: Events,
    epoch: Instant,
}

impl LocalPlay {
    pub fn spawn(events: Events, settings: watch::Receiver<Settings>) -> LocalPlay {
        events.publish(Event::Local(None));
        let shared = Arc::new(Shared {
            table: Mutex::new(None),
            changed: Notify::new(),
            events,
            epoch: Instant::now(),
        });
        let driver = tokio::spawn(driver::run(shared.clone(), settings)).abort_handle();
        LocalPlay { shared, driver }
    }
}

impl Drop for LocalPlay {
    fn drop(&mut self) {
        self.driver.abort();
    }
}

impl Shared {
    fn now(&self) -> Millis {
        self.epoch.elapsed().as_millis() as Millis
    }

    /// Puts another table, or none, in the place of the open one.
    async fn replace(&self, table: Option<Table>) {
        let mut open = self.table.lock().await;
        *open = table;
        match open.as_mut() {
            Some(table) => self.show(table).await,
            None => self.events.publish(Event::Local(None)),
        }
        self.changed.notify_one();
    }

    /// The one way to change the open table.
    async fn change<T>(&self, change: impl FnOnce(&mut Table, Millis) -> T) -> Result<T, AppError> {
        let mut open = self.table.lock().await;
        let table = open.as_mut().ok_or(AppError::NoGame)?;
        let result = change(table, self.now());
        if table.poll_update(self.now()).is_some() {
            self.show(table).await;
            self.changed.notify_one();
        }
        Ok(result)
    }

    async fn show(&self, table: &Table) {
        self.events.publish(Event::Local(Some(Box::new(table.view(self.now(), &people(table))))));
    }
}

fn people(table: &Table) -> Vec<Seat> {
    table.status().people().collect()
}

impl App {
    pub(crate) async fn start_local(&self, new: NewLocalGame) -> Result<(), AppError> {
        let now = self.local.shared.now();
        let mut table = Table::new(Setup { one_device: true, ..new.setup }, rand::random(), now)?;
        for holder in new.seats {
            table.sit(now, holder)?;
        }
        if !table.status().has_started() {
            return Err(Denial::NotStarted.into());
        }
        self.local.shared.replace(Some(table)).await;
        Ok(())
    }

    pub(crate) async fn act_locally(&self, request: LocalAction) -> Result<(), AppError> {
        let act = |table: &mut Table, now| table.act(now, request.seat, &request.action);
        Ok(self.local.shared.change(act).await??)
    }

    pub(crate) async fn explain_locally(&self, taps: Vec<PointId>) -> Result<Denial, AppError> {
        self.local.shared.change(|table, _| table.explain(&people(table), &taps)).await
    }

    pub(crate) async fn close_local(&self, (): ()) -> Result<(), AppError> {
        self.local.shared.replace(None).await;
        Ok(())
    }
}
