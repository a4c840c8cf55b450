//! Clocks and grace times.

use super::Table;
use crate::{Millis, Presence, Status};
use hopstone_rules::{Ending, Seat};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Grace(Seat),
    Flag(Seat),
}

impl Table {
    /// When [`Table::handle_timeout`] next has something to do.
    pub fn poll_timeout(&self) -> Option<Millis> {
        self.next_timer().map(|(at, _)| at)
    }

    pub fn handle_timeout(&mut self, now: Millis) {
        while let Some((at, timer)) = self.next_timer().filter(|(at, _)| *at <= now) {
            self.settle(at);
            match timer {
                Timer::Grace(seat) => self.let_ai_stand_in(seat),
                Timer::Flag(seat) => self.drop_out(seat, Ending::Timeout),
            }
            self.mark_changed();
        }
        self.settle(now);
    }

    /// Forgets the time since the last call, after the device has slept through it.
    pub fn skip_time(&mut self, now: Millis) {
        self.settled_at = self.settled_at.max(now);
    }

    /// The status with its clocks and countdowns as they stand at `now`.
    pub fn status_at(&self, now: Millis) -> Status {
        let mut status = self.status.clone();
        age(&mut status, self.running_clock(), now.saturating_sub(self.settled_at));
        status
    }

    /// The seat whose clock is running.
    pub fn running_clock(&self) -> Option<Seat> {
        let seat = self.game().to_move();
        let runs = self.status.is_running() && !self.status.is_halted() && self.is_contending(seat);
        (runs && self.seat(seat).clock_ms.is_some()).then_some(seat)
    }

    fn settle(&mut self, now: Millis) {
        let running = self.running_clock();
        age(&mut self.status, running, now.saturating_sub(self.settled_at));
        self.skip_time(now);
    }

    fn next_timer(&self) -> Option<(Millis, Timer)> {
        let flag = self
            .running_clock()
            .and_then(|seat| Some((self.seat(seat).clock_ms?, Timer::Flag(seat))));
        let graces = self.status.all_seats().filter_map(|seat| match self.seat(seat).presence {
            Presence::Away { stand_in_after_ms } => Some((stand_in_after_ms, Timer::Grace(seat))),
            _ => None,
        });
        graces.chain(flag).min().map(|(left, timer)| (self.settled_at.saturating_add(left), timer))
    }
}

fn age(status: &mut Status, running_clock: Option<Seat>, elapsed: Millis) {
    if let Some(left) = running_clock.and_then(|seat| status.seats[seat.index()].clock_ms.as_mut())
    {
        *left = left.saturating_sub(elapsed);
    }
    for seat in &mut status.seats {
        if let Presence::Away { stand_in_after_ms: left } = &mut seat.presence {
            *left = left.saturating_sub(elapsed);
        }
    }
}
