//! A hint counts against a game only once it is handed over, and never outlives its position.

use crate::thinker::search;
use crate::{App, AppError, Event};
use hopstone_coach::Hint;
use hopstone_lan::LanRequest;
use hopstone_rules::AnyGame;
use hopstone_table::{Denial, Status, Table};

/// Dropping the future stops the search.
pub(crate) async fn find_hint(game: AnyGame) -> Option<Hint> {
    search(move |cancel| hopstone_coach::hint(&game, cancel)).await?
}

impl App {
    /// For the person to move, who has seen the table at `version`.
    pub(crate) async fn hint_locally(&self, version: u64) -> Result<Hint, AppError> {
        self.lan.check_advice().await?;
        let asked = self.local.change(|table, _| {
            table.check_choice(table.game().to_move(), version)?;
            Ok::<_, Denial>((table.game().clone(), table.status().clone()))
        });
        let (game, status) = asked.await??;
        let seat = game.to_move();
        let hint = self.hint_while_current(game, &status, |event| match event {
            Event::Local(table) => Some(table.as_ref().map(|table| &table.status)),
            _ => None,
        });
        let hint = hint.await?;
        let take = |table: &mut Table, now| {
            if table.status().game_id != status.game_id {
                return Err(Denial::Stale { version: table.status().version });
            }
            table.take_hint(now, seat, version)
        };
        self.local.change(take).await??;
        Ok(hint)
    }

    /// The search is this device's own. The host is told, and may refuse, before the hint is shown.
    pub(crate) async fn hint_on_lan(&self, version: u64) -> Result<Hint, AppError> {
        let (game, status) = self.lan.position_to_hint(version).await?;
        let hint = self.hint_while_current(game, &status, |event| match event {
            Event::Room(room) => Some(room.as_ref().map(|room| &room.table.status)),
            _ => None,
        });
        let hint = hint.await?;
        self.request_on_lan(LanRequest::TakeHint { version }).await?;
        Ok(hint)
    }

    /// `status_in` picks the events about this table, which has no status once it is closed.
    async fn hint_while_current(
        &self,
        game: AnyGame,
        asked: &Status,
        status_in: fn(&Event) -> Option<Option<&Status>>,
    ) -> Result<Hint, AppError> {
        let is_current = |status: &Status| {
            status.game_id == asked.game_id
                && status.log_version <= asked.log_version
                && status.outcome.is_none()
        };
        let mut events = self.subscribe();
        let outdated = async {
            while let Some(event) = events.next().await {
                match status_in(&event) {
                    Some(None) => break,
                    Some(Some(status)) if !is_current(status) => {
                        return Denial::Stale { version: status.version }.into();
                    }
                    _ => {}
                }
            }
            AppError::NoGame
        };
        let found = async {
            let _turn = self.advising.lock().await;
            find_hint(game).await
        };
        tokio::select! {
            error = outdated => Err(error),
            hint = found => hint.ok_or(Denial::Unavailable.into()),
        }
    }
}
