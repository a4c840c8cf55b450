//! The 81 holes between the two camps of Chinese checkers. Some outside engines know no others, so
//! a match against one keeps our moves to them.

use hopstone_rules::chinese_checkers::board::STAR;
use hopstone_rules::view::MoveView;

const MIDDLE_ROW: i8 = 8;

/// Whether every hole that the move touches is in the rhombus.
pub(crate) fn contains(mv: &MoveView) -> bool {
    let mut cells = mv.path.iter().map(|hole| STAR.cell(*hole as u8));
    cells.all(|(row, half_column)| (row - MIDDLE_ROW).abs() + half_column.abs() <= MIDDLE_ROW)
}
