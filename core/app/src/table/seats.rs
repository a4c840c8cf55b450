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
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

#[derive(Clone)]
pub(crate) struct Seats {
    archive: Archive,
    profiles: Profiles,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Who sat down in each room during this run, the latest first. It settles a rematch, and a
    /// game that has no move yet and so is not stored.
    players: VecDeque<(RoomId, Option<ProfileId>)>,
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
            let mut state = lock(&self.state);
            state.players.retain(|(known, _)| *known != room);
            (state.taken, state.refusal) = (None, None);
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

        let mut state = lock(&self.state);
        (state.taken, state.refusal) = (None, admitted.clone().err());
        admitted?;
        state.players.retain(|(known, _)| *known != room);
        state.players.push_front((room, player.clone()));
        state.players.truncate(MAX_REMEMBERED_ROOMS);
        state.taken =
            Some(Taken { room, game_id: game_id.clone(), has_started, player: player.clone() });
        Ok(player)
    }

    /// Before the start, a seat that is left is nobody's.
    pub fn vacate(&self) {
        let mut state = lock(&self.state);
        if let Some(taken) = state.taken.take().filter(|taken| !taken.has_started) {
            state.players.retain(|(known, _)| *known != taken.room);
        }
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
        let seated = || {
            let state = lock(&self.state);
            state.players.iter().find(|(known, _)| *known == room).map(|(_, player)| player.clone())
        };
        match stored.ok().flatten().or_else(seated) {
            Some(player) => player,
            None => self.profiles.current().await,
        }
    }

    async fn admit(&self, player: Option<&ProfileId>) -> Result<(), AppError> {
        let seated =
            |id: &ProfileId| Holder::Person { id: id.holder_id(), name: Default::default() };
        self.profiles.admit(&Vec::from_iter(player.map(seated))).await
    }
}
