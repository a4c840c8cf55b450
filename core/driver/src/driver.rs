use crate::ai::{AiOptions, AiRequest, find_hint};
use crate::runtime::Runtime;
use crate::tables::{Answer, Question, Tables};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hopstone_table::Millis;
use std::future::{pending, poll_fn};
use std::task::{Context, Poll};
use std::time::Duration;

/// Runs the searches and the timer that some [`Tables`] want. Its owner calls [`Driver::tend`]
/// after every change to them, and applies what [`Driver::next`] gives. Dropping it stops all.
pub struct Driver<T: Tables> {
    runtime: Runtime,
    options: AiOptions,
    searches: Vec<(T::Ticket, BoxFuture<'static, Answer>)>,
    timer: Option<(Millis, BoxFuture<'static, ()>)>,
}

/// What the tables were waiting for.
#[must_use]
pub enum Due<T: Tables> {
    Timeout,
    Answer(T::Ticket, Answer),
}

impl<T: Tables> Due<T> {
    pub fn apply(self, tables: &mut T, now: Millis) {
        match self {
            Due::Timeout => tables.handle_timeout(now),
            Due::Answer(ticket, answer) => tables.handle_answer(now, ticket, answer),
        }
    }
}

impl<T: Tables> Driver<T> {
    pub fn new(runtime: Runtime, options: AiOptions) -> Driver<T> {
        Driver { runtime, options, searches: Vec::new(), timer: None }
    }

    /// Starts what the tables want, and cancels what they no longer do. None stops everything.
    pub fn tend(&mut self, tables: Option<&T>) {
        let mut outdated = std::mem::take(&mut self.searches);
        for (ticket, question) in tables.into_iter().flat_map(T::questions) {
            let search = match outdated.iter().position(|(asked, _)| *asked == ticket) {
                Some(running) => outdated.swap_remove(running).1,
                None => self.start(question),
            };
            self.searches.push((ticket, search));
        }
        let deadline = tables.and_then(T::poll_timeout);
        if deadline != self.timer.as_ref().map(|(at, _)| *at) {
            let wait = |at: Millis| Duration::from_millis(at.saturating_sub(self.runtime.now()));
            self.timer = deadline.map(|at| (at, self.runtime.sleep(wait(at))));
        }
    }

    /// Whether [`Driver::next`] has nothing to wait for.
    pub fn is_idle(&self) -> bool {
        self.searches.is_empty() && self.timer.is_none()
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Due<T> {
        poll_fn(|context| self.poll(context)).await
    }

    fn poll(&mut self, context: &mut Context) -> Poll<Due<T>> {
        if self.timer.take_if(|(_, timer)| timer.poll_unpin(context).is_ready()).is_some() {
            return Poll::Ready(Due::Timeout);
        }
        for index in 0..self.searches.len() {
            if let Poll::Ready(answer) = self.searches[index].1.poll_unpin(context) {
                return Poll::Ready(Due::Answer(self.searches.swap_remove(index).0, answer));
            }
        }
        Poll::Pending
    }

    fn start(&self, question: Question) -> BoxFuture<'static, Answer> {
        match question {
            Question::Ai(table, task) => {
                let request = AiRequest::new(table, task, self.options.seed);
                let answer = request.answer(&self.runtime, (self.options.pace)());
                // A search that has failed would fail again, so its ticket stays taken.
                async {
                    match answer.await {
                        Some(answer) => Answer::Ai(answer),
                        None => pending().await,
                    }
                }
                .boxed()
            }
            Question::Hint(game) => find_hint(&self.runtime, game.clone())
                .map(|hint| Answer::Hint(hint.map(Box::new)))
                .boxed(),
        }
    }
}
