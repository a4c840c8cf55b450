//! Playing moves, taking them back, and ending the game.

use super::{Table, fresh_status, require};
use crate::{Denial, Dropout, Millis, OfferKind};
use hopstone_rules::view::MoveKind;
use hopstone_rules::{Ending, Outcome, PASS, Seat, places_by};
use rand::prelude::*;
use std::cmp::Reverse;

impl Table {
    pub(super) fn check_turn(&self, seat: Seat) -> Result<(), Denial> {
        self.ensure_running()?;
        require(self.holds_person(seat) && self.is_contending(seat), Denial::NotPlaying)?;
        let to_move = self.game().to_move();
        require(seat == to_move, Denial::NotYourTurn { to_move })?;
        require(!self.status.paused, Denial::Paused)
    }

    /// Whether the person in `seat` may choose a move, in the position that they saw at `seen`.
    pub fn check_choice(&self, seat: Seat, seen: u64) -> Result<(), Denial> {
        self.check_turn(seat)?;
        let version = self.status.version;
        require((self.status.log_version..=version).contains(&seen), Denial::Stale { version })
    }

    /// Notes that the person to move is being shown a hint.
    pub fn take_hint(&mut self, now: Millis, seat: Seat, seen: u64) -> Result<(), Denial> {
        self.handle_timeout(now);
        self.check_choice(seat, seen)?;
        if !std::mem::replace(&mut self.status.assisted, true) {
            self.mark_changed();
        }
        Ok(())
    }

    pub(super) fn play_as_person(
        &mut self,
        seat: Seat,
        seen: u64,
        text: &str,
    ) -> Result<(), Denial> {
        self.check_choice(seat, seen)?;
        self.play(text)
    }

    pub(super) fn play(&mut self, text: &str) -> Result<(), Denial> {
        let mover = self.game().to_move();
        self.log.play(text)?;
        self.redo.clear();
        let increment = self.setup.clock.map_or(0, |clock| clock.increment_ms);
        if let Some(left) = &mut self.seat_mut(mover).clock_ms {
            *left = left.saturating_add(increment);
        }
        // A draw offer outlives its maker's move; any other move answers it.
        self.status
            .offer
            .take_if(|offer| offer.kind != OfferKind::Draw || offer.waiting_for.contains(&mover));
        self.advance();
        Ok(())
    }

    /// After any change to the moves: makes the rolls and passes that follow, and sees the end.
    pub(super) fn advance(&mut self) {
        while let Some(text) = self.automatic_move() {
            if self.log.play(&text).is_err() {
                break;
            }
        }
        self.status.log_version = self.status.version.saturating_add(1);
        self.status.declined = None;
        self.status.seats.iter_mut().for_each(|seat| seat.has_offered = false);
        self.end_if_decided();
    }

    fn automatic_move(&mut self) -> Option<String> {
        if self.game().is_chance() {
            let rolls = self.game().legal_moves();
            let fresh = rolls.choose(&mut self.rng)?.clone();
            Some(
                self.status.undone_rolls.pop().filter(|roll| rolls.contains(roll)).unwrap_or(fresh),
            )
        } else {
            self.game().describe(PASS).is_ok().then(|| PASS.to_owned())
        }
    }

    /// How many moves stay if `seat` takes its last one back.
    pub(super) fn undo_target(&self, seat: Seat) -> Option<usize> {
        self.moves().iter().rposition(|played| {
            let is_own = if self.setup.one_device {
                self.is_played_by_person(played.seat)
            } else {
                played.seat == seat
            };
            is_own && played.was_chosen()
        })
    }

    fn is_played_by_person(&self, seat: Seat) -> bool {
        self.holds_person(seat) && !self.status.has_dropped_out(seat)
    }

    pub(super) fn undo(&mut self, seat: Seat) {
        let Some(kept) = self.undo_target(seat) else { return };
        for played in self.log.truncate(kept).into_iter().rev() {
            if played.view.kind == MoveKind::Roll {
                self.status.undone_rolls.push(played.view.text);
            } else if played.was_chosen() && self.setup.one_device {
                self.redo.push(played);
            }
        }
        self.status.outcome = None;
        self.status.offer = None;
        self.status.assisted = true;
        self.advance();
    }

    /// Replays a person's move, and the AI moves that followed it.
    pub(super) fn redo(&mut self) {
        self.status.offer = None;
        while let Some(played) = self.redo.pop() {
            if self.log.play(&played.view.text).is_err() {
                self.redo.clear();
            }
            self.advance();
            if self.redo.last().is_some_and(|next| self.is_played_by_person(next.seat)) {
                break;
            }
        }
    }

    pub(super) fn drop_out(&mut self, seat: Seat, reason: Ending) {
        self.status.dropouts.push(Dropout { seat, reason });
        self.status.offer = None;
        self.end_if_decided();
    }

    fn end_if_decided(&mut self) {
        // Once every person has dropped out, nobody should have to wait for the AIs.
        let is_settled = self.contenders().count() <= 1
            || self.status.people().all(|seat| self.status.has_dropped_out(seat));
        let last_dropout = self.status.dropouts.last().filter(|_| is_settled);
        let on_board = self.game().outcome().map(|outcome| outcome.reason);
        if let Some(reason) = on_board.or(last_dropout.map(|dropout| dropout.reason)) {
            self.end(reason);
        }
    }

    pub(super) fn end(&mut self, reason: Ending) {
        self.status.outcome = Some(Outcome { places: self.places(), reason });
        self.status.offer = None;
        self.status.paused = false;
        self.status.seats.iter_mut().for_each(|seat| seat.has_offered = false);
    }

    /// The board's ranking, with those who dropped out below the rest, the earliest last.
    pub(super) fn places(&self) -> Vec<u8> {
        let on_board = self.game().outcome();
        places_by(self.status.seats.len(), |seat| {
            let dropout = self.status.dropouts.iter().position(|dropout| dropout.seat == seat);
            let finish = self.game().finishers().iter().position(|finisher| *finisher == seat);
            let place = on_board.as_ref().map(|outcome| outcome.places[seat.index()]);
            (dropout.map(Reverse), place, finish.unwrap_or(usize::MAX))
        })
    }

    pub(super) fn start_rematch(&mut self) {
        let mut holders: Vec<_> = self.status.seats.drain(..).map(|seat| seat.holder).collect();
        holders.rotate_left(1);
        self.status = fresh_status(&self.setup, holders, self.status.version, &mut self.rng);
        self.log.truncate(0);
        self.redo.clear();
        self.advance();
    }
}
