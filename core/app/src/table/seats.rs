//! Whose seat this device holds in a room. A host knows only the device, so the app keeps others
//! out of a protected profile's seat.

use crate::archive::Archive;
use crate::error::AppError;
use crate::profiles::Profiles;
use crate::work::lock;
use hopstone_lan::RoomId;
use hopstone_lan::limits::MAX_REMEMBERED_ROOMS;
use hopstone_rules::Seat;
use hopstone_store::profiles::ProfileId;
use hopstone_table::{Holder, Status};
use serde_json::json;
use std::sync::{Arc, Mutex};

/// The memo of who sat down in each room, the latest first. It settles a rematch, and a game that
/// has no move yet and so is not in the archive.
const PLAYERS_MEMO: &str = "room-players";

type Players = Vec<(RoomId, Option<ProfileId>)>;

#[derive(Clone)]
pub(crate) struct Seats {
    archive: Archive,
    profiles: Profiles,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// The seat that the user is in.
    taken: Option<Taken>,
    /// Why the room that was last entered was left again at once.
    refusal: Option<AppError>,
}

#[derive(Clone)]
struct Taken {
    room: RoomId,
    game_id: String,
    has_started: bool,
    player: Option<ProfileId>,
}

impl Seats {
    pub fn new(archive: Archive, profiles: Profiles) -> Seats {
        Seats { archive, profiles, state: Arc::default() }
    }

    /// Who plays the seat of a table that is about to be shown, unless their password is needed.
    pub async fn take(
        &self,
        room: RoomId,
        status: &Status,
        seat: Option<Seat>,
    ) -> Result<Option<ProfileId>, AppError> {
        let (game_id, has_started) = (&status.game_id, status.has_started());
        let taken = lock(&self.state).taken.clone().filter(|taken| taken.room == room);
        if seat.is_none() {
            *lock(&self.state) = State::default();
            if taken.is_some() {
                self.note_player(room, None).await;
            }
            return Ok(None);
        }
        if let Some(taken) = taken
            .as_ref()
            .filter(|taken| (&taken.game_id, taken.has_started) == (game_id, has_started))
        {
            return Ok(taken.player.clone());
        }
        let player = self.player_of(room, game_id).await;
        let is_seated = taken.is_some_and(|taken| taken.player == player);
        let admitted = if is_seated { Ok(()) } else { self.admit(player.as_ref()).await };

        *lock(&self.state) = State { taken: None, refusal: admitted.clone().err() };
        admitted?;
        // Before the start, a seat that is left is nobody's.
        self.note_player(room, has_started.then(|| player.clone())).await;
        lock(&self.state).taken =
            Some(Taken { room, game_id: game_id.clone(), has_started, player: player.clone() });
        Ok(player)
    }

    pub fn vacate(&self) {
        lock(&self.state).taken = None;
    }

    /// Fails if the last table was refused.
    pub fn check(&self) -> Result<(), AppError> {
        lock(&self.state).refusal.clone().map_or(Ok(()), Err)
    }

    /// Checks the seat that the user is in again, after a change of who is signed in.
    pub async fn recheck(&self) -> Result<(), AppError> {
        let player = lock(&self.state).taken.as_ref().and_then(|taken| taken.player.clone());
        self.admit(player.as_ref()).await
    }

    /// Refuses to go back to a seat whose password has not been given.
    pub async fn admit_to(&self, room: RoomId, game_id: &str) -> Result<(), AppError> {
        self.admit(self.player_of(room, game_id).await.as_ref()).await
    }

    async fn player_of(&self, room: RoomId, game_id: &str) -> Option<ProfileId> {
        let game_id = game_id.to_owned();
        let stored = self.archive.with(move |store| store.lan_player(&game_id)).await;
        let taken = lock(&self.state).taken.clone().filter(|taken| taken.room == room);
        if let Some(player) = stored.ok().flatten().or(taken.map(|taken| taken.player)) {
            return player;
        }
        match self.players().await.into_iter().find(|(known, _)| *known == room) {
            Some((_, player)) => player,
            None => self.profiles.current().await,
        }
    }

    async fn players(&self) -> Players {
        let memo = self.archive.memo(PLAYERS_MEMO).await;
        memo.and_then(|memo| serde_json::from_value(memo).ok()).unwrap_or_default()
    }

    /// With no player, the room is forgotten.
    async fn note_player(&self, room: RoomId, player: Option<Option<ProfileId>>) {
        let known = self.players().await;
        let others = known.iter().filter(|(other, _)| *other != room).cloned();
        let players = player.map(|player| (room, player)).into_iter().chain(others);
        let players = Vec::from_iter(players.take(MAX_REMEMBERED_ROOMS));
        if players != known
            && let Err(error) = self.archive.set_memo(PLAYERS_MEMO.to_owned(), json!(players)).await
        {
            tracing::warn!(%error, "the seat's player was not noted");
        }
    }

    async fn admit(&self, player: Option<&ProfileId>) -> Result<(), AppError> {
        let seated =
            |id: &ProfileId| Holder::Person { id: id.holder_id(), name: Default::default() };
        self.profiles.admit(&Vec::from_iter(player.map(seated))).await
    }
}
