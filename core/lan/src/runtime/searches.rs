//! The searches that the node wants: its AIs' moves, and hints for browsers.

use super::config::Thinker;
use super::driver::Input;
use crate::node::{AiTicket, HintTicket, Node};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Ai(AiTicket),
    Hint(HintTicket),
}

/// They end when this is dropped.
#[derive(Default)]
pub(super) struct Searches {
    running: Vec<(Question, AbortHandle)>,
    tasks: JoinSet<()>,
}

impl Searches {
    /// Starts those that the node wants, and stops the rest.
    pub fn tend(&mut self, node: &Node, thinker: &Thinker, inputs: &mpsc::Sender<Input>) {
        let mut unwanted = std::mem::take(&mut self.running);
        let mut want = |question, start: &dyn Fn() -> BoxFuture<'static, Option<Input>>| {
            let running = unwanted.iter().position(|(asked, _)| *asked == question);
            let search = running.map(|index| unwanted.swap_remove(index).1).unwrap_or_else(|| {
                let (answer, inputs) = (start(), inputs.clone());
                self.tasks.spawn(async move {
                    if let Some(answer) = answer.await {
                        let _ = inputs.send(answer).await;
                    }
                })
            });
            self.running.push((question, search));
        };
        for (ticket, table) in node.ai_tasks() {
            let input = move |answer: Option<_>| Some(Input::Thought(ticket, answer?));
            want(Question::Ai(ticket), &|| (thinker.play)(table, ticket.task).map(input).boxed());
        }
        for (ticket, game) in node.hint_tasks() {
            let input = move |hint| Some(Input::Hint(ticket, hint));
            want(Question::Hint(ticket), &|| (thinker.hint)(game).map(input).boxed());
        }
        unwanted.iter().for_each(|(_, search)| search.abort());
        while self.tasks.try_join_next().is_some() {}
    }

    /// If the same question is still open after its answer, it is searched again.
    pub fn forget(&mut self, answered: Question) {
        self.running.retain(|(asked, _)| *asked != answered);
    }
}
