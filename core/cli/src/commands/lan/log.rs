//! The JSON lines that `host` and `join` print.

use crate::error::CliError;
use crate::output;
use hopstone_lan::{PlayerId, RoomId};
use hopstone_rules::{Ending, Seat};
use hopstone_table::Status;
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum LogLine<'a> {
    Listening {
        port: u16,
        url: &'a str,
    },
    /// In a room, at first and after each loss of its host. A spectator has no seat.
    Joined {
        room: RoomId,
        seat: Option<Seat>,
        host: PlayerId,
    },
    WaitingForHost {
        room: RoomId,
    },
    Started {
        room: RoomId,
    },
    Move {
        ply: usize,
        #[serde(rename = "move")]
        text: &'a str,
        room: RoomId,
    },
    /// The moves after this ply are gone: by an undo, a rematch or a change of host.
    Rewind {
        ply: usize,
        room: RoomId,
    },
    Over {
        places: &'a [u8],
        moves: &'a [String],
        reason: Ending,
        room: RoomId,
    },
}

impl LogLine<'_> {
    pub fn print(&self) -> Result<(), CliError> {
        output::json_line(self)
    }
}

/// What has been printed of one room.
#[derive(Default)]
pub struct GameLog {
    moves: Vec<String>,
    has_started: bool,
}

impl GameLog {
    pub fn shared_with(&self, moves: &[String]) -> usize {
        self.moves.iter().zip(moves).take_while(|(old, new)| old == new).count()
    }

    /// Keeps `kept` moves and adds `added`. Returns whether that ended the game.
    pub fn advance(
        &mut self,
        room: RoomId,
        kept: usize,
        added: &[String],
        status: &Status,
    ) -> Result<bool, CliError> {
        if kept < self.moves.len() && self.has_started {
            LogLine::Rewind { ply: kept, room }.print()?;
        }
        self.moves.truncate(kept);
        if !self.has_started && (status.is_running() || !added.is_empty()) {
            self.has_started = true;
            LogLine::Started { room }.print()?;
        }
        for text in added {
            self.moves.push(text.clone());
            LogLine::Move { ply: self.moves.len(), text, room }.print()?;
        }
        let Some(outcome) = &status.outcome else { return Ok(false) };
        let (places, moves, reason) = (&outcome.places, &self.moves, outcome.reason);
        LogLine::Over { places, moves, reason, room }.print().map(|()| true)
    }
}
