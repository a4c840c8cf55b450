//! Questions about the rules that need no game in progress.

use crate::{App, AppError};
use hopstone_rules::view::{BoardView, Layout};
use hopstone_rules::{AnyGame, GAMES, GameInfo, GameSpec};
use serde::Serialize;
use ts_rs::TS;

/// A game's board, and its first position.
#[derive(Serialize, TS)]
pub(crate) struct GameShape {
    layout: Layout,
    start: BoardView,
}

impl App {
    pub(crate) async fn list_games(&self, (): ()) -> Result<Vec<GameInfo>, AppError> {
        Ok(GAMES.iter().map(|game| game.info).collect())
    }

    pub(crate) async fn game_shape(&self, spec: GameSpec) -> Result<GameShape, AppError> {
        let game = AnyGame::new(&spec, None)?;
        Ok(GameShape { layout: game.layout(), start: game.view(false) })
    }
}
