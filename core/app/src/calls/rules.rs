//! Questions about the rules that need no game in progress.

use crate::app::App;
use crate::error::AppError;
use hopstone_rules::arithmetic::SumError;
use hopstone_rules::queries::{self, GameShape, WrittenSum};
use hopstone_rules::{GameInfo, GameSpec};

impl App {
    pub(crate) async fn list_games(&self, (): ()) -> Result<Vec<GameInfo>, AppError> {
        Ok(queries::games())
    }

    pub(crate) async fn game_shape(&self, spec: GameSpec) -> Result<GameShape, AppError> {
        Ok(GameShape::of(&spec)?)
    }

    pub(crate) async fn check_sum(&self, sum: WrittenSum) -> Result<Option<SumError>, AppError> {
        Ok(sum.mistake())
    }
}
