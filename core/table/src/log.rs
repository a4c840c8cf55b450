use crate::{Setup, TableError};
use hopstone_rules::view::{MoveKind, MoveView};
use hopstone_rules::{AnyGame, Refusal, Seat, excerpt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One line of the move list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LogEntry {
    pub seat: Seat,
    pub text: String,
    /// See [`AnyGame::move_number`].
    #[serde(default)]
    pub number: u32,
}

/// A move with all that is needed to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PlayedMove {
    /// Counted from 1.
    pub ply: usize,
    pub seat: Seat,
    pub view: MoveView,
}

impl PlayedMove {
    /// Rolls and passes are made by the table, since they leave nothing to choose.
    pub fn was_chosen(&self) -> bool {
        !matches!(self.view.kind, MoveKind::Roll | MoveKind::Pass)
    }
}

/// The moves so far, and the position they lead to.
#[derive(Clone, Debug)]
pub(crate) struct Log {
    game: AnyGame,
    moves: Vec<PlayedMove>,
    /// How many moves are unchanged since the last [`Log::take_change`].
    reported: usize,
}

impl Log {
    pub fn new(setup: &Setup) -> Result<Log, TableError> {
        let game = AnyGame::new(&setup.game, setup.start.as_deref())?;
        Ok(Log { game, moves: Vec::new(), reported: 0 })
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves
    }

    pub fn texts_from(&self, first: usize) -> Vec<String> {
        self.moves[first..].iter().map(|played| played.view.text.clone()).collect()
    }

    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let (seat, view) = (self.game.to_move(), self.game.describe(text)?);
        self.game.play(text)?;
        self.moves.push(PlayedMove { ply: self.moves.len() + 1, seat, view });
        Ok(())
    }

    pub fn play_all(&mut self, texts: &[String]) -> Result<(), TableError> {
        texts.iter().try_for_each(|text| {
            self.play(text).map_err(|cause| TableError::IllegalMove {
                ply: self.moves.len() + 1,
                text: excerpt(text),
                cause,
            })
        })
    }

    /// Keeps the first `kept` moves, and returns the rest.
    pub fn truncate(&mut self, kept: usize) -> Vec<PlayedMove> {
        let removed = self.moves.split_off(kept);
        for _ in &removed {
            self.game.undo();
        }
        self.reported = self.reported.min(kept);
        removed
    }

    /// How many moves are as they were at the last call, and those that follow them.
    pub fn take_change(&mut self) -> (usize, Vec<String>) {
        let kept = std::mem::replace(&mut self.reported, self.moves.len());
        (kept, self.texts_from(kept))
    }
}
