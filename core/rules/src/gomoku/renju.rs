//! Black's forbidden points.

use super::BLACK;
use super::board::{Board, Direction, Point, Window};
use crate::Foul;

/// What a black stone on an empty point would do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Five,
    Forbidden(Foul),
    Plain,
}

pub(super) fn foul(board: &Board, point: Point) -> Option<Foul> {
    match judge(board, point) {
        Verdict::Forbidden(foul) => Some(foul),
        Verdict::Five | Verdict::Plain => None,
    }
}

fn judge(board: &Board, point: Point) -> Verdict {
    let windows = Direction::ALL.map(|direction| board.window(BLACK, point, direction));
    if windows.iter().any(|window| window.run() == 5) {
        Verdict::Five
    } else if windows.iter().any(|window| window.run() > 5) {
        Verdict::Forbidden(Foul::Overline)
    } else if windows.into_iter().map(fours).sum::<usize>() >= 2 {
        Verdict::Forbidden(Foul::DoubleFour)
    } else if has_two_real_threes(board, point, windows) {
        Verdict::Forbidden(Foul::DoubleThree)
    } else {
        Verdict::Plain
    }
}

/// The empty points at the ends of the row, and the window with a stone on each.
fn extensions(window: Window) -> impl Iterator<Item = (i8, Window)> {
    window.ends().into_iter().filter_map(move |end| Some((end, window.with_stone(end)?)))
}

fn ways_to_five(window: Window) -> usize {
    extensions(window).filter(|(_, longer)| longer.run() == 5).count()
}

fn is_straight_four(window: Window) -> bool {
    window.run() == 4 && ways_to_five(window) == 2
}

fn fours(window: Window) -> usize {
    if is_straight_four(window) { 1 } else { ways_to_five(window) }
}

/// The steps to each point that turns this line into a straight four.
fn ways_to_straight_four(window: Window) -> impl Iterator<Item = i8> {
    extensions(window).filter(|(_, longer)| is_straight_four(*longer)).map(|(steps, _)| steps)
}

/// Each level of the recursion adds a stone, so it ends.
fn has_two_real_threes(board: &Board, point: Point, windows: [Window; 4]) -> bool {
    let looks_like_three = |window: &&Window| ways_to_straight_four(**window).next().is_some();
    if windows.iter().filter(looks_like_three).count() < 2 {
        return false;
    }
    let mut after = board.clone();
    after.toggle(BLACK, point);
    let is_real = |(direction, window): &(Direction, Window)| {
        ways_to_straight_four(*window)
            .any(|steps| judge(&after, point.along(*direction, steps)) == Verdict::Plain)
    };
    Direction::ALL.into_iter().zip(windows).filter(is_real).nth(1).is_some()
}
