//! What the table needs from an engine.

use super::{Table, require};
use crate::{Denial, Holder, Millis, OfferKind, Presence};
use hopstone_rules::{Level, Seat};

/// A question about [`Table::game`]. A driver cancels its search when the task changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AiTask {
    pub question: AiQuestion,
    pub seat: Seat,
    pub level: Level,
    log_version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AiQuestion {
    Move,
    DrawOffer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AiAnswer {
    Move(String),
    Draw { accepted: bool },
}

impl Table {
    /// What an AI should be thinking about now, if anything.
    pub fn ai_task(&self) -> Option<AiTask> {
        if !self.status.is_running() {
            return None;
        }
        let log_version = self.status.log_version;
        let task = |question, seat| {
            Some(AiTask { question, seat, level: self.ai_level(seat)?, log_version })
        };
        let draw_offer = self.status.offer.iter().filter(|offer| offer.kind == OfferKind::Draw);
        (draw_offer.flat_map(|offer| &offer.waiting_for))
            .find_map(|seat| task(AiQuestion::DrawOffer, *seat))
            .or_else(|| {
                task(AiQuestion::Move, self.game().to_move()).filter(|_| !self.status.is_halted())
            })
    }

    /// Takes an AI's answer, unless the game has moved on since the question.
    pub fn answer_ai(
        &mut self,
        now: Millis,
        task: AiTask,
        answer: &AiAnswer,
    ) -> Result<(), Denial> {
        self.handle_timeout(now);
        require(self.ai_task() == Some(task), Denial::Stale { version: self.status.version })?;
        match (task.question, answer) {
            (AiQuestion::Move, AiAnswer::Move(text)) => {
                self.play(text)?;
                self.status.assisted |= self.seat(task.seat).presence == Presence::StandIn;
            }
            (AiQuestion::DrawOffer, AiAnswer::Draw { accepted: true }) => self.accept(task.seat),
            (AiQuestion::DrawOffer, AiAnswer::Draw { accepted: false }) => self.decline(task.seat),
            _ => return Err(Denial::Unavailable),
        }
        self.mark_changed();
        Ok(())
    }

    /// The level that plays a seat, if no person does.
    fn ai_level(&self, seat: Seat) -> Option<Level> {
        let state = self.seat(seat);
        match state.holder {
            _ if self.status.has_dropped_out(seat) => Some(Level::STAND_IN),
            Holder::Ai { level } => Some(level),
            _ => (state.presence == Presence::StandIn).then_some(Level::STAND_IN),
        }
    }
}
