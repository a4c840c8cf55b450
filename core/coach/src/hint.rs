use crate::reason::{Reason, reason_for};
use hopstone_engine::{Cancel, Choice, Limits, choose, score};
use hopstone_rules::view::MoveView;
use hopstone_rules::{AnyGame, Level, Refusal};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use ts_rs::TS;

const THINKING_TIME: Duration = Duration::from_millis(500);

/// A move, and what can be said for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Hint {
    pub view: MoveView,
    pub reason: Reason,
}

impl Hint {
    /// Any legal move, with the reason that the rules alone give.
    pub fn explain(game: &AnyGame, text: &str) -> Result<Hint, Refusal> {
        let view = game.describe(text)?;
        let mut after = game.clone();
        after.play(text)?;
        Ok(Hint { reason: reason_for(game, &view, &after), view })
    }

    pub(crate) fn of_choice(game: &AnyGame, choice: &Choice) -> Option<Hint> {
        let hint = Hint::explain(game, &choice.text).ok()?;
        let wins = score::is_forced(choice.score) && choice.score > 0;
        Some(if wins && hint.reason.is_vague() {
            Hint { reason: Reason::LeadsToWin, ..hint }
        } else {
            hint
        })
    }
}

/// The top level's move after half a second; none if nobody has a move to choose, or if cancelled.
pub fn hint(game: &AnyGame, cancel: &Cancel) -> Option<Hint> {
    let limits = Limits { time_cap: Some(THINKING_TIME), ..Limits::new(Level::HIGHEST, 0) };
    let choice = choose(game, &limits, cancel).filter(|_| !cancel.is_cancelled())?;
    Hint::of_choice(game, &choice)
}
