//! What a driver needs of the state machine that it runs.

use hopstone_coach::Hint;
use hopstone_rules::AnyGame;
use hopstone_table::{AiAnswer, AiTask, Millis, Table};

pub enum SearchJob<'a> {
    Ai(&'a Table, AiTask),
    Hint(&'a AnyGame),
}

#[derive(Debug)]
pub enum SearchOutcome {
    Ai(AiAnswer),
    /// None if there is no move to suggest.
    Hint(Option<Box<Hint>>),
}

/// One table, or a host's many.
pub trait Tables {
    /// Stands for one question. A search is cancelled once its ticket is no longer listed.
    type Ticket: Clone + PartialEq + Send;

    fn jobs(&self) -> impl Iterator<Item = (Self::Ticket, SearchJob<'_>)>;

    /// An answer that comes too late is dropped.
    fn handle_answer(&mut self, now: Millis, ticket: Self::Ticket, answer: SearchOutcome);

    fn poll_timeout(&self) -> Option<Millis>;

    fn handle_timeout(&mut self, now: Millis);
}

impl Tables for Table {
    /// The game's id tells a task from the same one in another game.
    type Ticket = (String, AiTask);

    fn jobs(&self) -> impl Iterator<Item = (Self::Ticket, SearchJob<'_>)> {
        let job = |task| ((self.status().game_id.clone(), task), SearchJob::Ai(self, task));
        self.ai_task().map(job).into_iter()
    }

    fn handle_answer(&mut self, now: Millis, (game_id, task): Self::Ticket, answer: SearchOutcome) {
        if let SearchOutcome::Ai(answer) = answer
            && game_id == self.status().game_id
            && let Err(denial) = self.answer_ai(now, task, &answer)
        {
            tracing::debug!(%denial, "the AI's answer was not taken");
        }
    }

    fn poll_timeout(&self) -> Option<Millis> {
        Table::poll_timeout(self)
    }

    fn handle_timeout(&mut self, now: Millis) {
        Table::handle_timeout(self, now);
    }
}
