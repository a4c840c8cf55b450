//! Play over the local network.

mod seats;

use crate::archive::Archive;
use crate::events::Events;
use crate::profiles::Profiles;
use crate::settings::Settings;
use crate::thinker::thinker;
use crate::{App, AppError, Event};
use hopstone_lan::node::{Notice, Order};
use hopstone_lan::{ClassOrder, Diagnostics, Lan, LanConfig, LanEvent, LanEvents, LanPlatform};
use hopstone_lan::{LanRequest, Nearby, QrCode, RoomId, RoomOptions, RoomReport, Storage};
use hopstone_rules::AnyGame;
use hopstone_rules::view::PointId;
use hopstone_store::archive::{GameId, LanSeat, Seating};
use hopstone_table::{Denial, Status};
use seats::Seats;
use std::path::PathBuf;
use tokio::sync::watch;
use tokio::task::JoinSet;

pub(crate) struct LanPlay {
    lan: Lan,
    seats: Seats,
    /// Dropping them stops network play.
    _tasks: JoinSet<()>,
}

impl LanPlay {
    pub fn spawn(
        platform: LanPlatform,
        data_folder: PathBuf,
        events: Events,
        archive: Archive,
        profiles: Profiles,
        settings: watch::Receiver<Settings>,
    ) -> LanPlay {
        events.publish(Event::Room(None));
        events.publish(Event::Class(None));
        let paced = settings.clone();
        let (lan, lan_events) = Lan::start(LanConfig {
            platform,
            port: None,
            storage: Some(Storage { data_folder, player: Some(crate::IDENTIFIER.to_owned()) }),
            thinker: thinker(move || paced.borrow().animation.ai_pace()),
        });
        let mut tasks = JoinSet::new();
        let seats = Seats::new(archive.clone(), profiles);
        tasks.spawn(show(lan.clone(), lan_events, events, archive, seats.clone()));
        tasks.spawn(follow_settings(lan.clone(), settings));
        LanPlay { lan, seats, _tasks: tasks }
    }

    pub fn uses_multicast(&self) -> watch::Receiver<bool> {
        self.lan.discovering()
    }

    pub async fn position_to_hint(&self, version: u64) -> Result<(AnyGame, Status), AppError> {
        Ok(self.lan.position_to_hint(version).await?)
    }

    pub async fn check_advice(&self) -> Result<(), AppError> {
        Ok(self.lan.check_advice().await?)
    }

    pub async fn stop(&self) {
        self.lan.stop().await;
    }
}

/// The one way from the network to the interface. A game is stored before it is shown.
async fn show(lan: Lan, mut lan_events: LanEvents, events: Events, archive: Archive, seats: Seats) {
    let mut branches = Vec::new();
    while let Some(event) = lan_events.next().await {
        match event {
            LanEvent::Room(Some(report)) => {
                let RoomReport { view, snapshot, seat, sitting, hosted_here, .. } = *report;
                let Ok(profile) = seats.take(view.id, &snapshot.status, seat).await else {
                    branches.clear();
                    events.publish(Event::Room(None));
                    // Its answer comes through this very loop.
                    let lan = lan.clone();
                    tokio::spawn(async move { lan.order(Order::Request(LanRequest::Leave)).await });
                    continue;
                };
                let own = LanSeat { seat, profile, sitting, hosted_here };
                for (branch, sitting) in branches.drain(..) {
                    archive.save(branch, Seating::Lan(LanSeat { sitting, ..own.clone() })).await;
                }
                if snapshot.status.has_started() {
                    archive.save(snapshot, Seating::Lan(own)).await;
                }
                events.publish(Event::Room(Some(Box::new(view))));
            }
            LanEvent::Room(None) => {
                seats.vacate();
                events.publish(Event::Room(None));
            }
            // The room that went another way is the next event.
            LanEvent::Notice(Notice::LostBranch { game, sitting }) => {
                branches.push((*game, sitting))
            }
            LanEvent::Notice(Notice::Nearby(nearby)) => events.publish(Event::Nearby(nearby)),
            LanEvent::Notice(Notice::Me(me)) => events.publish(Event::Me(me)),
            LanEvent::Notice(Notice::Class(class)) => events.publish(Event::Class(class)),
            LanEvent::Notice(Notice::Served { .. } | Notice::Closed(_)) => {}
        }
    }
}

async fn follow_settings(lan: Lan, mut settings: watch::Receiver<Settings>) {
    loop {
        let appear = appearance(&settings.borrow_and_update());
        if lan.order(appear).await.is_err() || settings.changed().await.is_err() {
            return;
        }
    }
}

fn appearance(settings: &Settings) -> Order {
    Order::Appear { name: settings.player_name.clone(), visible: settings.visible_nearby }
}

impl App {
    /// Suspended, the device has no connections, mDNS or searches, and its rooms stand still.
    pub(crate) async fn suspend_lan(&self, suspended: bool) -> Result<(), AppError> {
        Ok(self.lan.lan.order(Order::Suspend(suspended)).await?)
    }

    async fn order_lan(&self, order: Order) -> Result<(), AppError> {
        self.ensure_local_network().await?;
        // A name that was set a moment ago must be the one on the seat.
        let appear = appearance(&self.preferences.watch().borrow());
        self.lan.lan.order(appear).await?;
        Ok(self.lan.lan.order(order).await?)
    }

    pub(crate) async fn browse_lan(&self, on: bool) -> Result<(), AppError> {
        // First, so that the search goes on if the permission is given later.
        self.lan.lan.order(Order::Browse(on)).await?;
        if on { self.ensure_local_network().await } else { Ok(()) }
    }

    pub(crate) async fn connect_to_host(&self, address: String) -> Result<Nearby, AppError> {
        self.ensure_local_network().await?;
        Ok(self.lan.lan.connect(&address).await?)
    }

    pub(crate) async fn open_room(&self, options: RoomOptions) -> Result<(), AppError> {
        self.order_lan(Order::Open(options)).await
    }

    pub(crate) async fn order_class(&self, order: ClassOrder) -> Result<(), AppError> {
        self.order_lan(Order::Class(order)).await
    }

    pub(crate) async fn request_on_lan(&self, request: LanRequest) -> Result<(), AppError> {
        match request {
            LanRequest::Join { room, .. } => self.recall_game_in(room).await?,
            LanRequest::Act { .. } | LanRequest::TakeHint { .. } => self.lan.seats.check()?,
            _ => {}
        }
        let joins = matches!(request, LanRequest::Join { .. });
        self.order_lan(Order::Request(request)).await?;
        // A room that is no longer remembered shows whose seat it holds only now.
        if joins { self.lan.seats.check() } else { Ok(()) }
    }

    /// Asks for the password of a seat that is kept there, and takes its stored game along.
    async fn recall_game_in(&self, room: RoomId) -> Result<(), AppError> {
        let game_id = self.lan.lan.last_game_in(room).await?;
        let Some(game_id) = game_id else { return Ok(()) };
        self.lan.seats.admit_to(room, &game_id).await?;
        // An archive that cannot be read is no reason to stay out.
        match self.archive.with(move |store| store.latest_lan_copy(&game_id)).await {
            Ok(Some(copy)) => Ok(self.lan.lan.order(Order::Recall(Box::new(copy))).await?),
            Ok(None) | Err(_) => Ok(()),
        }
    }

    /// Gets up from the table if its seat is that of a profile who is now locked out.
    pub(crate) async fn leave_locked_seat(&self) -> Result<(), AppError> {
        if self.lan.seats.recheck().await.is_err() {
            self.lan.lan.order(Order::Request(LanRequest::Leave)).await?;
        }
        Ok(())
    }

    /// Goes back to an unfinished game's room, and becomes its host if nobody else is.
    pub(crate) async fn continue_on_lan(&self, id: GameId) -> Result<(), AppError> {
        self.admit_to_stored(id).await?;
        let stored = self.archive.with(move |store| store.unfinished_as_played(id)).await?;
        self.order_lan(Order::Resume(Box::new(stored))).await?;
        self.profiles.lock_all_but(&self.local.holders().await).await;
        Ok(())
    }

    pub(crate) async fn explain_on_lan(&self, taps: Vec<PointId>) -> Result<Denial, AppError> {
        Ok(self.lan.lan.explain(taps).await?)
    }

    pub(crate) async fn qr_code(&self, text: String) -> Result<QrCode, AppError> {
        Ok(QrCode::new(&text)?)
    }

    pub(crate) async fn diagnose_lan(&self, (): ()) -> Result<Diagnostics, AppError> {
        Ok(self.lan.lan.diagnose().await?)
    }
}
