//! A line of moves outside any game: for lessons, puzzles and second tries.

use super::{Table, TableView};
use crate::{Denial, Holder, Name, Setup, TableError};
use hopstone_rules::view::PointId;
use hopstone_rules::{GameSpec, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Unlike a table, it makes no roll or pass by itself, and nothing of it is stored.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Rehearsal {
    pub game: GameSpec,
    pub start: Option<String>,
    pub moves: Vec<String>,
}

impl Rehearsal {
    /// The position after the moves, as whoever is to move sees it.
    pub fn view(&self) -> Result<TableView, TableError> {
        let table = self.table()?;
        Ok(TableView { controls: Vec::new(), ..table.view(0, &[table.game().to_move()]) })
    }

    /// Why no move of whoever is to move begins with these taps.
    pub fn explain(&self, taps: &[PointId]) -> Result<Denial, TableError> {
        let table = self.table()?;
        Ok(table.explain(&[table.game().to_move()], taps))
    }

    fn table(&self) -> Result<Table, TableError> {
        let setup = Setup { start: self.start.clone(), ..Setup::new(self.game.clone()) };
        let mut table = Table::new(setup, 0, 0)?;
        table.log.play_all(&self.moves)?;
        for seat in Seat::all(table.status.seats.len()) {
            let id = seat.index().to_string();
            table.seat_mut(seat).holder = Holder::Person { id, name: Name::lossy("") };
        }
        table.status.outcome = table.game().outcome();
        Ok(table)
    }
}
