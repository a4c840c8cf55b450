//! The 81 holes between two players' camps, which are the whole board to some other programs.

use hopstone_rules::Presentation;
use hopstone_rules::chinese_checkers::board::STAR;
use hopstone_rules::chinese_checkers::{ChineseCheckers, Move};
use hopstone_rules::view::PointId;

const MIDDLE_ROW: i8 = 8;

pub fn contains(path: &[PointId]) -> bool {
    let mut cells = path.iter().map(|hole| STAR.cell(*hole as u8));
    cells.all(|(row, half_column)| (row - MIDDLE_ROW).abs() + half_column.abs() <= MIDDLE_ROW)
}

pub fn keeps_inside(game: &ChineseCheckers, mv: Move) -> bool {
    contains(&game.describe(mv).path)
}

/// Drops the moves that touch a hole outside, unless all do.
pub fn keep_inside<T>(game: &ChineseCheckers, items: &mut Vec<T>, mv: impl Fn(&T) -> Move) {
    let is_inside = |item: &T| keeps_inside(game, mv(item));
    if items.iter().any(is_inside) {
        items.retain(is_inside);
    }
}
