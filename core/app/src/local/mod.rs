//! The game on this device: people who share the screen, and AIs.

mod driver;

use crate::archive::Archive;
use crate::events::Events;
use crate::settings::Settings;
use crate::{App, AppError, Event};
use hopstone_rules::Seat;
use hopstone_rules::view::PointId;
use hopstone_store::archive::{GameId, Seating};
use hopstone_table::{Action, Command, Denial, Holder, Millis, Setup, Status, Table};
use serde::Deserialize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard, watch};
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
    table: Arc<Mutex<Option<Table>>>,
    /// Wakes the driver to look at the table again.
    changed: Notify,
    events: Events,
    archive: Archive,
    epoch: Instant,
    /// In the background, no AI thinks and no clock runs.
    suspended: AtomicBool,
}

impl LocalPlay {
    pub fn spawn(
        events: Events,
        archive: Archive,
        settings: watch::Receiver<Settings>,
    ) -> LocalPlay {
        events.publish(Event::Local(None));
        let shared = Arc::new(Shared {
            table: Arc::default(),
            changed: Notify::new(),
            events,
            archive,
            epoch: Instant::now(),
            suspended: AtomicBool::new(false),
        });
        let driver = tokio::spawn(driver::run(shared.clone(), settings)).abort_handle();
        LocalPlay { shared, driver }
    }

    /// A game with clocks is paused, and so stored; its players resume it when they are ready.
    pub async fn suspend(&self, suspended: bool) {
        let was_suspended = self.shared.suspended.swap(suspended, Ordering::Relaxed);
        let pause = Action::Command { command: Command::Pause };
        let settle = |table: &mut Table, now| {
            if was_suspended {
                table.skip_time(now);
            } else if let (true, Some(seat)) = (suspended, people(table).first()) {
                // A game without clocks refuses, and needs no pause.
                table.act(now, *seat, &pause).ok();
            }
        };
        // An error only means that no game is open.
        let _ = self.shared.change(settle).await;
        self.shared.changed.notify_one();
    }

    pub async fn change<T>(
        &self,
        change: impl FnOnce(&mut Table, Millis) -> T,
    ) -> Result<T, AppError> {
        self.shared.change(change).await
    }

    pub async fn game_id(&self) -> Option<String> {
        Some(self.shared.table.lock().await.as_ref()?.status().game_id.clone())
    }

    pub async fn holders(&self) -> Vec<Holder> {
        let open = self.shared.table.lock().await;
        open.as_ref().map(|table| holders(table.status())).unwrap_or_default()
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
    async fn replace(self: &Arc<Self>, table: Option<Table>) {
        let mut open = self.table.clone().lock_owned().await;
        self.store_clock(open.as_ref()).await;
        *open = table;
        self.show(open).await;
    }

    /// A running clock changes a table without a move. The caller holds the table's lock.
    async fn store_clock(&self, table: Option<&Table>) {
        if let Some(table) = table.filter(|table| table.running_clock().is_some()) {
            self.archive.save(table.snapshot(self.now()), Seating::Local).await;
        }
    }

    /// The one way to change the open table.
    async fn change<T>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table, Millis) -> T,
    ) -> Result<T, AppError> {
        let mut open = self.table.clone().lock_owned().await;
        let table = open.as_mut().ok_or(AppError::NoGame)?;
        let result = change(table, self.now());
        if table.poll_update(self.now()).is_some() {
            self.show(open).await;
        }
        Ok(result)
    }

    /// Stores the table, and only then shows it. This runs to its end even if the caller gives up.
    async fn show(self: &Arc<Self>, open: OwnedMutexGuard<Option<Table>>) {
        let shared = self.clone();
        let shown = tokio::spawn(async move {
            if let Some(table) = open.as_ref() {
                shared.archive.save(table.snapshot(shared.now()), Seating::Local).await;
            }
            let view = open.as_ref().map(|table| table.view(shared.now(), &people(table)));
            shared.events.publish(Event::Local(view.map(Box::new)));
            shared.changed.notify_one();
        });
        // An error only means that the app is shutting down.
        let _ = shown.await;
    }
}

fn holders(status: &Status) -> Vec<Holder> {
    status.seats.iter().map(|seat| seat.holder.clone()).collect()
}

fn people(table: &Table) -> Vec<Seat> {
    table.status().people().collect()
}

impl App {
    pub(crate) async fn start_local(&self, new: NewLocalGame) -> Result<(), AppError> {
        self.profiles.admit(&new.seats).await?;
        let now = self.local.shared.now();
        let mut table = Table::new(Setup { one_device: true, ..new.setup }, rand::random(), now)?;
        for holder in new.seats {
            table.sit(now, holder)?;
        }
        if !table.status().has_started() {
            return Err(Denial::NotStarted.into());
        }
        self.replace_table(Some(table)).await;
        Ok(())
    }

    /// Opens an unfinished game from the archive, with its clocks and seats as they were.
    /// The clocks stand until a player is ready.
    pub(crate) async fn continue_locally(&self, id: GameId) -> Result<(), AppError> {
        let status = self.admit_to_stored(id).await?;
        // The open game may be this very one, and closing it stores its clock.
        if self.local.game_id().await.as_ref() == Some(&status.game_id) {
            self.local.shared.replace(None).await;
        }
        let claimed = self.archive.with(move |store| {
            // Unclaimed, as on a full disk, the game still goes on, in a row of its own.
            store.claim(id).ok();
            store.unfinished(id)
        });
        let mut snapshot = claimed.await?;
        snapshot.status.paused = snapshot.setup.clock.is_some();
        let table = Table::restore(snapshot, rand::random(), self.local.shared.now())?;
        self.replace_table(Some(table)).await;
        Ok(())
    }

    pub(crate) async fn act_locally(&self, request: LocalAction) -> Result<(), AppError> {
        let act = |table: &mut Table, now| table.act(now, request.seat, &request.action);
        Ok(self.local.shared.change(act).await??)
    }

    pub(crate) async fn explain_locally(&self, taps: Vec<PointId>) -> Result<Denial, AppError> {
        self.local.shared.change(|table, _| table.explain(&people(table), &taps)).await
    }

    /// The game with this id is out of sight, and waits. Any other is left alone.
    pub(crate) async fn hold_local(&self, game_id: String) -> Result<(), AppError> {
        let hold = |table: &mut Table, now| {
            if table.status().game_id == game_id {
                table.hold(now);
            }
        };
        // An error only means that it is closed, and so waits already.
        let _ = self.local.shared.change(hold).await;
        Ok(())
    }

    pub(crate) async fn close_local(&self, (): ()) -> Result<(), AppError> {
        self.replace_table(None).await;
        Ok(())
    }

    /// A password given for a seat lasts as long as its table.
    async fn replace_table(&self, table: Option<Table>) {
        self.local.shared.replace(table).await;
        self.profiles.lock_all_but(&self.local.holders().await).await;
    }

    /// Refuses an unfinished game to all but those who were playing it.
    pub(crate) async fn admit_to_stored(&self, id: GameId) -> Result<Status, AppError> {
        let status = self.archive.with(move |store| store.unfinished(id)).await?.status;
        self.profiles.admit(&holders(&status)).await?;
        Ok(status)
    }
}
