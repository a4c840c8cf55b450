//! Answers a table's questions to the AI, off the async threads.

use hopstone_engine::{Cancel, Limits, accepts_draw, choose};
use hopstone_rules::AnyGame;
use hopstone_table::{AiAnswer, AiQuestion, AiTask, Table};
use std::time::Duration;

/// One question, with its own copy of the game.
pub(crate) struct Thought {
    game: AnyGame,
    task: AiTask,
    limits: Limits,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Thought {
    pub fn new(table: &Table, task: AiTask) -> Thought {
        let mut limits = Limits::new(task.level, rand::random());
        let time_left = table.status().seats[task.seat.index()].clock_ms;
        if let Some((left, clock)) = time_left.zip(table.setup().clock) {
            limits = limits
                .on_clock(Duration::from_millis(left), Duration::from_millis(clock.increment_ms));
        }
        Thought { game: table.game().clone(), task, limits }
    }

    /// Takes at least `pace`, unless the clock is short. Dropping the future stops the search.
    pub async fn answer(self, pace: Duration) -> Option<AiAnswer> {
        let Thought { game, task, limits } = self;
        let guard = CancelOnDrop(Cancel::new());
        let cancel = guard.0.clone();
        let search = tokio::task::spawn_blocking(move || match task.question {
            AiQuestion::Move => {
                choose(&game, &limits, &cancel).map(|choice| AiAnswer::Move(choice.text))
            }
            AiQuestion::DrawOffer => {
                Some(AiAnswer::Draw { accepted: accepts_draw(&game, task.seat, limits.seed) })
            }
        });
        tokio::time::sleep(limits.time_cap.map_or(pace, |cap| pace.min(cap))).await;
        search.await.ok()?
    }
}
