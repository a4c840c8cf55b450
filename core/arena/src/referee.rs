//! Plays a match's games, one after another.

use crate::protocols::{Fault, PlayedGame, Reply, Session};
use crate::{ArenaError, Entrant, Match, TimeUse, roll};
use hopstone_engine::score::Score;
use hopstone_rules::{AnyGame, Ending, Outcome, Seat, mix, places_by};
use serde::{Deserialize, Serialize};
use std::time::Instant;

/// One finished game, as a log keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    /// From 0. Over the number of seats it gives the opening, and leaves the first player's seat.
    pub number: u32,
    pub places: Vec<u8>,
    pub end: End,
    pub time: [TimeUse; 2],
    pub start: String,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum End {
    Rules(Ending),
    Forfeit { by_first: bool, cause: String },
}

/// Keeps the outside engines running from one game to the next.
pub(crate) struct Referee<'a> {
    matchup: &'a Match,
    start: &'a AnyGame,
    sessions: [Option<Session>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(matchup: &'a Match, start: &'a AnyGame) -> Referee<'a> {
        Referee { matchup, start, sessions: [None, None] }
    }

    pub fn play(&mut self, number: u32) -> Result<Played, ArenaError> {
        let seats = self.start.seat_count();
        let opening = number / seats as u32;
        let side_of = |seat: Seat| usize::from(seat.index() != number as usize % seats);
        let seed = mix(mix(self.matchup.seed) ^ u64::from(opening));
        let Match { openings, central, draw_rule, .. } = self.matchup;
        let mut record = PlayedGame::from(openings.get(self.start, opening, seed, *central));
        (0..2).try_for_each(|side| self.prepare(side))?;
        let mut time = [TimeUse::default(); 2];
        let mut scores = Vec::new();
        let (places, end) = loop {
            if let Some(Outcome { places, reason }) = record.game().outcome() {
                break (places, End::Rules(reason));
            }
            if draw_rule.is_some_and(|rule| rule.is_met(record.moves().len(), &scores)) {
                break (places_by(seats, |_| false), End::Rules(Ending::Agreed));
            }
            if let Some(roll) = roll(record.game(), seed) {
                play_own(&mut record, roll)?;
                continue;
            }
            let side = side_of(record.game().to_move());
            let turn = self.take_turn(side, &mut record, seed ^ u64::from(number), &mut time[side]);
            match turn? {
                Ok(score) => scores.push(score),
                Err(fault) => {
                    self.sessions[side] = None;
                    let cause = format!("at ply {} it {fault}", record.moves().len() + 1);
                    let places = places_by(seats, |seat| side_of(seat) == side);
                    break (places, End::Forfeit { by_first: side == 0, cause });
                }
            }
        };
        let (start, moves) = (record.start().position_text(), record.moves().to_vec());
        Ok(Played { number, places, end, time, start, moves })
    }

    /// An engine that cannot begin another game is started afresh. One that cannot even start
    /// ends the match, which would otherwise be a row of forfeits.
    fn prepare(&mut self, side: usize) -> Result<(), ArenaError> {
        let Entrant::Outside(outside) = &self.matchup.players[side] else { return Ok(()) };
        let (spec, session) = (&self.matchup.spec, &mut self.sessions[side]);
        if session.as_mut().is_none_or(|session| session.new_game(spec).is_err()) {
            *session = None;
            let failed = |cause| ArenaError::NotStarted { engine: outside.to_string(), cause };
            *session = Some(Session::start(outside, spec).map_err(failed)?);
        }
        Ok(())
    }

    /// Plays a side's move and gives its score, or the fault for which it forfeits.
    fn take_turn(
        &mut self,
        side: usize,
        record: &mut PlayedGame,
        seed: u64,
        time: &mut TimeUse,
    ) -> Result<Result<Option<Score>, Fault>, ArenaError> {
        let started = Instant::now();
        let answer = match (&self.matchup.players[side], &mut self.sessions[side]) {
            (Entrant::Outside(outside), Some(session)) => session.ask(outside, record, seed),
            (Entrant::Outside(_), None) => return Err(no_move(record)),
            (Entrant::Own(player), _) => {
                let reply = player.reply(record.game(), seed, self.matchup.central);
                *time += TimeUse::of_move(started.elapsed());
                let Reply { text, score } = reply.ok_or_else(|| no_move(record))?;
                return play_own(record, text).map(|()| Ok(score));
            }
        };
        *time += TimeUse::of_move(started.elapsed());
        Ok(answer.and_then(|Reply { text, score }| {
            record.play(&text).map(|()| score).map_err(|cause| Fault::illegal(&text, cause))
        }))
    }
}

impl Drop for Referee<'_> {
    fn drop(&mut self) {
        self.sessions.iter_mut().filter_map(Option::take).for_each(Session::close);
    }
}

/// A slip by our own player is a fault in this program, and no result.
fn play_own(record: &mut PlayedGame, text: String) -> Result<(), ArenaError> {
    record.play(&text).map_err(|cause| {
        let position = record.game().position_text();
        ArenaError::IllegalMove { text, position, cause }
    })
}

fn no_move(record: &PlayedGame) -> ArenaError {
    ArenaError::NoMove { position: record.game().position_text() }
}
