//! A node as a [`hopstone_driver::Driver`] sees it.

use super::{AiTicket, HintTicket, Node};
use hopstone_driver::{SearchJob, SearchOutcome, Tables};
use hopstone_table::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchTicket {
    Ai(AiTicket),
    Hint(HintTicket),
}

impl Tables for Node {
    type Ticket = SearchTicket;

    fn jobs(&self) -> impl Iterator<Item = (SearchTicket, SearchJob<'_>)> {
        let moves = self
            .ai_tasks()
            .map(|(it, table)| (SearchTicket::Ai(it), SearchJob::Ai(table, it.task)));
        moves.chain(
            self.hint_tasks().map(|(it, game)| (SearchTicket::Hint(it), SearchJob::Hint(game))),
        )
    }

    fn handle_answer(&mut self, now: Millis, ticket: SearchTicket, answer: SearchOutcome) {
        match (ticket, answer) {
            (SearchTicket::Ai(ticket), SearchOutcome::Ai(answer)) => {
                self.handle_ai(now, ticket, &answer)
            }
            (SearchTicket::Hint(ticket), SearchOutcome::Hint(hint)) => {
                self.handle_hint(now, ticket, hint.map(|it| *it))
            }
            (ticket, answer) => tracing::warn!(?ticket, ?answer, "an answer to another search"),
        }
    }

    fn poll_timeout(&self) -> Option<Millis> {
        Node::poll_timeout(self)
    }

    fn handle_timeout(&mut self, now: Millis) {
        Node::handle_timeout(self, now);
    }
}
