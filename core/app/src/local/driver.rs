//! Runs the open table's clocks and AIs. While there is neither, it sleeps.

use super::Shared;
use crate::settings::Settings;
use crate::thinker::Thought;
use futures_util::future::OptionFuture;
use hopstone_table::{AiTask, Table};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until};

/// How often a running clock is stored, and so the most thinking time that a kill gives back.
const CLOCK_CHECKPOINT: Duration = Duration::from_secs(1);

/// A task is told from the same one in another game by the game's id.
type Question = (String, AiTask);

pub(super) async fn run(shared: Arc<Shared>, settings: watch::Receiver<Settings>) {
    let mut asked: Option<Question> = None;
    let mut thinking = None;
    loop {
        let open = shared.table.lock().await;
        let table = open.as_ref().filter(|_| !shared.suspended.load(Ordering::Relaxed));
        let wanted = table.and_then(question);
        if wanted != asked {
            let pace = settings.borrow().animation.ai_pace();
            // Replacing the future cancels the search that it stood for.
            thinking = (table.zip(wanted.as_ref()))
                .map(|(table, (_, task))| Box::pin(Thought::new(table, *task).answer(pace)));
            asked = wanted;
        }
        let deadline = table.and_then(Table::poll_timeout);
        let alarm = deadline.map(|at| sleep_until(shared.epoch + Duration::from_millis(at)));
        let checkpoint = table.and_then(Table::running_clock).map(|_| sleep(CLOCK_CHECKPOINT));
        drop(open);

        tokio::select! {
            () = shared.changed.notified() => {}
            Some(()) = OptionFuture::from(alarm) => {
                // An error only means that the game was closed meanwhile.
                let _ = shared.change(Table::handle_timeout).await;
            }
            Some(()) = OptionFuture::from(checkpoint) => {
                shared.store_clock(shared.table.lock().await.as_ref()).await;
            }
            Some(answer) = OptionFuture::from(thinking.as_mut()) => {
                thinking = None;
                let answered = shared.change(|table, now| {
                    let (_, task) = question(table).filter(|open| Some(open) == asked.as_ref())?;
                    Some(table.answer_ai(now, task, &answer?))
                });
                match answered.await {
                    Ok(Some(Err(denial))) => tracing::warn!(%denial, "the AI's answer was not taken"),
                    Ok(Some(Ok(()))) => {}
                    // The same question may come back, after a pause.
                    _ => asked = None,
                }
            }
        }
    }
}

fn question(table: &Table) -> Option<Question> {
    Some((table.status().game_id.clone(), table.ai_task()?))
}
