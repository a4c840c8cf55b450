//! Gomoku: the shape that a stone makes, and the one that it takes away.

use super::GameCoach;
use crate::calibration::Calibration;
use crate::reason::{LineShape, Played, Reason};
use crate::scale::Scale;
use hopstone_rules::gomoku::board::{Direction, Window};
use hopstone_rules::gomoku::{Gomoku, Point};
use hopstone_rules::view::{Piece, PieceKind, PointId};
use hopstone_rules::{AnyGame, GameSpec, Notation, Presentation, Seat};

pub(super) struct GomokuCoach;

impl GameCoach for GomokuCoach {
    fn calibration(&self, _: &GameSpec) -> Calibration {
        Calibration { scale: Scale::Threats { unit: 300 }, depths: None }
    }

    fn reason(&self, played: &Played) -> Option<Reason> {
        reason(played)
    }
}

fn reason(played: &Played) -> Option<Reason> {
    let before = played.before.downcast::<Gomoku>()?;
    let after = played.after.downcast::<Gomoku>()?;
    let point: Point = played.view.text.parse().ok()?;
    let own = Stones { game: before, seat: played.seat, played };
    let enemy = Stones { seat: played.seat.opponent(), ..own };
    let enemy_after = Stones { game: after, ..enemy };
    let (made, prevented) = (own.shape_at(point), enemy.shape_at(point));
    let makes = |least| made.filter(|shape| *shape >= least).map(|shape| Reason::Makes { shape });
    let prevents =
        |least| prevented.filter(|shape| *shape >= least).map(|shape| Reason::Prevents { shape });
    let blocks = |shape, is_left: bool| {
        if is_left { Reason::BlocksOne { shape } } else { Reason::Blocks { shape } }
    };

    let five_is_left = enemy_after.empty_points().any(|it| enemy_after.makes_five(it));
    if enemy.makes_five(point) {
        return Some(blocks(LineShape::Four, five_is_left));
    } else if five_is_left {
        // No lesser threat is worth naming, made or stopped.
        return None;
    }
    // Taking one of a three's two ways to an open four does not block it.
    let is_blocked =
        |way| enemy.has_open_three(point, way) && !enemy_after.has_open_three(point, way);
    let blocks_three = || {
        Direction::ALL.into_iter().any(is_blocked).then(|| {
            let opens_four = |it| Direction::ALL.iter().any(|way| enemy_after.opens_four(it, *way));
            blocks(LineShape::OpenThree, enemy_after.empty_points().any(opens_four))
        })
    };
    let middle = before.board().size() / 2;

    makes(LineShape::FourThree)
        .or_else(blocks_three)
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
    played: &'a Played<'a>,
}

/// The ways to add a stone that could share a five with the centre, each with its steps from there.
fn extensions(window: Window) -> impl Iterator<Item = (i8, Window)> {
    (-4..=4).filter_map(move |steps| Some((steps, window.with_stone(steps)?)))
}

impl Stones<'_> {
    fn lines(self, point: Point) -> impl Iterator<Item = (Direction, Window)> {
        Direction::ALL.map(|way| (way, self.game.board().window(self.seat, point, way))).into_iter()
    }

    fn empty_points(self) -> impl Iterator<Item = Point> {
        self.game.board().points().filter(move |point| self.game.board().is_empty(*point))
    }

    fn is_five(self, window: Window) -> bool {
        window.run() == 5 || window.run() > 5 && !self.game.rule().needs_exactly_five(self.seat)
    }

    fn makes_five(self, point: Point) -> bool {
        self.lines(point).any(|(_, window)| self.is_five(window))
    }

    fn ways_to_five(self, window: Window) -> usize {
        extensions(window).filter(|(_, longer)| self.is_five(*longer)).count()
    }

    fn is_open_four(self, window: Window) -> bool {
        window.run() == 4 && self.ways_to_five(window) == 2
    }

    /// Whether the side may play these empty points in this order. Each stone can forbid the next.
    fn may_play(self, points: &[Point]) -> bool {
        let is_allowed = |count: usize| {
            self.with_stones(&points[..count])
                .is_some_and(|game| game.foul(self.seat, points[count]).is_none())
        };
        !self.game.rule().has_fouls(self.seat) || (0..points.len()).all(is_allowed)
    }

    fn with_stones(self, points: &[Point]) -> Option<Gomoku> {
        let mut pieces = self.game.pieces();
        for name in points.iter().map(Point::to_string) {
            let point = self.played.layout.points.iter().position(|it| it.name == name)?;
            pieces.push(Piece { point: point as PointId, kind: PieceKind::plain(self.seat) });
        }
        let position = self.game.compose_position(&pieces, self.seat);
        AnyGame::new(self.played.before.spec(), Some(&position)).ok()?.downcast().cloned()
    }

    fn opens_four(self, point: Point, direction: Direction) -> bool {
        self.is_open_four(self.game.board().window(self.seat, point, direction))
            && self.may_play(&[point])
    }

    /// Whether one more stone on this line, within reach of `near`, would make an open four.
    fn has_open_three(self, near: Point, direction: Direction) -> bool {
        let board = self.game.board();
        (-5..=5).map(|steps| near.along(direction, steps)).any(|point| {
            board.contains(point) && board.is_empty(point) && self.opens_four(point, direction)
        })
    }

    /// The best that a stone on this empty point would make, short of a five.
    fn shape_at(self, point: Point) -> Option<LineShape> {
        if !self.may_play(&[point]) {
            return None;
        }
        let (mut fours, mut threes, mut twos) = (0, 0, 0);
        for (direction, window) in self.lines(point) {
            let at = |steps| point.along(direction, steps);
            let is_three =
                |(last, four)| self.is_open_four(four) && self.may_play(&[point, at(last)]);
            let is_two = |(next, three)| {
                extensions(three).any(|(last, four)| {
                    self.is_open_four(four) && self.may_play(&[point, at(next), at(last)])
                })
            };
            if self.is_open_four(window) {
                return Some(LineShape::OpenFour);
            } else if self.ways_to_five(window) > 0 {
                fours += self.ways_to_five(window);
            } else if extensions(window).any(is_three) {
                threes += 1;
            } else if extensions(window).any(is_two) {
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
