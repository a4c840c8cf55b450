//! The Gomocup protocol, in which the engine is a brain and the arena a manager.

mod brain;
mod manager;

pub(super) use brain::serve;
pub(super) use manager::Manager;

use hopstone_rules::gomoku::Point;

/// The bits of `INFO rule`.
const EXACTLY_FIVE: u32 = 1;
const RENJU: u32 = 4;
/// `INFO time_left` when a game has no clock.
const NO_CLOCK: i64 = i32::MAX as i64;

/// Exactly `N` numbers between commas.
fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// The protocol counts from 0 at the top left.
fn point_at([x, y]: [i64; 2], size: u8) -> Option<Point> {
    let on_board = |value: i64| u8::try_from(value).ok().filter(|value| *value < size);
    Some(Point { column: on_board(x)?, row: size - 1 - on_board(y)? })
}

fn coordinates(point: Point, size: u8) -> String {
    format!("{},{}", point.column, size - 1 - point.row)
}
