//! Answers a table's questions to the AI, off the async threads.

use crate::coach::find_hint;
use futures_util::FutureExt;
use hopstone_engine::{Cancel, Limits, accepts_draw, choose};
use hopstone_lan::Thinker;
use hopstone_rules::{AnyGame, Level, Seat};
use hopstone_table::{AiAnswer, AiQuestion, AiTask, Setup, Status, Table};
use std::time::Duration;

/// One question, with its own copy of the game.
pub struct Thought {
    game: AnyGame,
    question: AiQuestion,
    seat: Seat,
    limits: Limits,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Starts at once, on a thread of its own. Dropping the future cancels it.
pub(crate) fn search<T: Send + 'static>(
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> impl Future<Output = Option<T>> {
    let guard = CancelOnDrop(Cancel::new());
    let cancel = guard.0.clone();
    let running = tokio::task::spawn_blocking(move || work(&cancel));
    async move {
        let _guard = guard;
        running.await.ok()
    }
}

impl Thought {
    pub(crate) fn new(table: &Table, task: AiTask) -> Thought {
        let about_move =
            Thought::about_move(table.game(), table.setup(), table.status(), task.level);
        let limits = about_move.limits.on_this_device();
        Thought { question: task.question, seat: task.seat, limits, ..about_move }
    }

    /// For the seat to move.
    pub fn about_move(game: &AnyGame, setup: &Setup, status: &Status, level: Level) -> Thought {
        let (seat, mut limits) = (game.to_move(), Limits::new(level, rand::random()));
        if let Some((left, clock)) = status.seats[seat.index()].clock_ms.zip(setup.clock) {
            limits = limits
                .on_clock(Duration::from_millis(left), Duration::from_millis(clock.increment_ms));
        }
        Thought { game: game.clone(), question: AiQuestion::Move, seat, limits }
    }

    /// Takes at least `pace`, unless the clock is short. Dropping the future stops the search.
    pub async fn answer(self, pace: Duration) -> Option<AiAnswer> {
        let Thought { game, question, seat, limits } = self;
        let search = search(move |cancel| match question {
            AiQuestion::Move => {
                choose(&game, &limits, cancel).map(|choice| AiAnswer::Move(choice.text))
            }
            AiQuestion::DrawOffer => {
                Some(AiAnswer::Draw { accepted: accepts_draw(&game, seat, limits.seed) })
            }
        });
        tokio::time::sleep(limits.time_cap.map_or(pace, |cap| pace.min(cap))).await;
        search.await?
    }
}

/// The AI for the rooms that a device hosts.
pub fn thinker(pace: impl Fn() -> Duration + Send + 'static) -> Thinker {
    let as_json = |hint| serde_json::to_value(hint).ok();
    Thinker {
        play: Box::new(move |table, task| Thought::new(table, task).answer(pace()).boxed()),
        hint: Box::new(move |game| find_hint(game.clone()).map(move |it| as_json(it?)).boxed()),
    }
}
