//! Gomoku: the shape that a stone makes, and the one that it takes away.

use super::{LineShape, Played, Reason};
use hopstone_rules::Seat;
use hopstone_rules::gomoku::board::{Direction, Window};
use hopstone_rules::gomoku::{Gomoku, Point};

pub(super) fn reason(played: &Played) -> Option<Reason> {
    let before = played.before.downcast::<Gomoku>()?;
    let after = played.after.downcast::<Gomoku>()?;
    let point: Point = played.view.text.parse().ok()?;
    let own = Stones { game: before, seat: played.seat };
    let enemy = Stones { game: before, seat: played.seat.opponent() };
    let (made, prevented) = (own.shape_at(point), enemy.shape_at(point));
    let makes = |least| made.filter(|shape| *shape >= least).map(|shape| Reason::Makes { shape });
    let prevents =
        |least| prevented.filter(|shape| *shape >= least).map(|shape| Reason::Prevents { shape });
    let blocks_four = enemy.lines(point).any(|(_, window)| enemy.is_five(window));
    // Taking one of a three's two ways to an open four does not block it.
    let is_blocked = |way| {
        enemy.has_open_three(point, way)
            && !Stones { game: after, ..enemy }.has_open_three(point, way)
    };
    let blocks_three = || Direction::ALL.into_iter().any(is_blocked);
    let middle = before.board().size() / 2;

    (blocks_four.then_some(Reason::Blocks { shape: LineShape::Four }))
        .or(makes(LineShape::FourThree))
        .or_else(|| blocks_three().then_some(Reason::Blocks { shape: LineShape::OpenThree }))
        .or(makes(LineShape::DoubleThree))
        .or(prevents(LineShape::DoubleThree))
        .or(makes(LineShape::OpenThree))
        .or(prevents(LineShape::OpenThree))
        .or(makes(LineShape::OpenTwo))
        .or(prevents(LineShape::OpenTwo))
        .or((point.row.abs_diff(middle).max(point.column.abs_diff(middle)) <= 1)
            .then_some(Reason::Centralises))
}

/// One side's stones.
#[derive(Clone, Copy)]
struct Stones<'a> {
    game: &'a Gomoku,
    seat: Seat,
}

/// The ways to add a stone that could share a five with the centre, each with its steps from there.
fn extensions(window: Window) -> impl Iterator<Item = (i8, Window)> {
    (-4..=4).filter_map(move |steps| Some((steps, window.with_stone(steps)?)))
}

impl Stones<'_> {
    fn lines(self, point: Point) -> impl Iterator<Item = (Direction, Window)> {
        Direction::ALL.map(|way| (way, self.game.board().window(self.seat, point, way))).into_iter()
    }

    fn is_five(self, window: Window) -> bool {
        window.run() == 5 || window.run() > 5 && !self.game.rule().needs_exactly_five(self.seat)
    }

    fn ways_to_five(self, window: Window) -> usize {
        extensions(window).filter(|(_, longer)| self.is_five(*longer)).count()
    }

    fn is_open_four(self, window: Window) -> bool {
        window.run() == 4 && self.ways_to_five(window) == 2
    }

    fn may_play(self, point: Point) -> bool {
        self.game.foul(self.seat, point).is_none()
    }

    /// Whether one more stone on this line, within reach of `near`, would make an open four.
    fn has_open_three(self, near: Point, direction: Direction) -> bool {
        let board = self.game.board();
        (-5..=5).map(|steps| near.along(direction, steps)).any(|point| {
            board.contains(point)
                && board.is_empty(point)
                && self.is_open_four(board.window(self.seat, point, direction))
                && self.may_play(point)
        })
    }

    /// The best that a stone on this empty point would make, short of a five.
    fn shape_at(self, point: Point) -> Option<LineShape> {
        if !self.may_play(point) {
            return None;
        }
        let (mut fours, mut threes, mut twos) = (0, 0, 0);
        for (direction, window) in self.lines(point) {
            let opens_four = |(steps, longer)| {
                self.is_open_four(longer) && self.may_play(point.along(direction, steps))
            };
            if self.is_open_four(window) {
                return Some(LineShape::OpenFour);
            } else if self.ways_to_five(window) > 0 {
                fours += self.ways_to_five(window);
            } else if extensions(window).any(opens_four) {
                threes += 1;
            } else if extensions(window).any(|(_, three)| extensions(three).any(opens_four)) {
                twos += 1;
            }
        }
        match (fours, threes) {
            (2.., _) => Some(LineShape::DoubleFour),
            (1, 1..) => Some(LineShape::FourThree),
            (1, 0) => Some(LineShape::Four),
            (0, 2..) => Some(LineShape::DoubleThree),
            (0, 1) => Some(LineShape::OpenThree),
            _ => (twos > 0).then_some(LineShape::OpenTwo),
        }
    }
}
