//! What a stone would make along all four lines together, and what that is worth.

use super::shape::{Shape, ShapeTable};
use hopstone_rules::Seat;
use hopstone_rules::gomoku::board::{Board, Direction};
use hopstone_rules::gomoku::{Point, Rule};
use std::sync::OnceLock;

/// How much a stone would force the other side's hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// An open two or a closed three: the least that is worth searching.
    Building,
    OpenThree,
    DoubleThree,
    /// Renju: an overline or two fours. One white stone may turn it into a four.
    Forbidden,
    Four,
    /// A four that builds along another line as well.
    FourPlus,
    FourThree,
    /// An open four, or two fours: five follows.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;
}

/// A [`Shape`] for each direction, four bits each. An occupied point has the default: all dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    fn of(shapes: [Shape; 4]) -> Pattern {
        let lines = Direction::ALL.into_iter().zip(shapes);
        lines.fold(Pattern::default(), |pattern, (way, shape)| pattern.with(way, shape))
    }

    #[inline]
    pub fn with(self, direction: Direction, shape: Shape) -> Pattern {
        let shift = 4 * direction as u16;
        Pattern(self.0 & !(15 << shift) | (shape as u16) << shift)
    }

    #[inline]
    pub fn shape(self, direction: Direction) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction as u16) & 15)]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub value: i16,
    pub threat: Threat,
    /// Renju: only the rules can tell whether the point is forbidden.
    pub may_be_foul: bool,
}

/// The tables for one seat under one rule.
pub struct Patterns {
    pub shapes: ShapeTable,
    ratings: Vec<Rating>,
}

impl Patterns {
    pub fn of(rule: Rule, seat: Seat) -> &'static Patterns {
        static BUILT: [OnceLock<Patterns>; 3] = [const { OnceLock::new() }; 3];
        let kind = usize::from(rule.needs_exactly_five(seat)) + usize::from(rule.has_fouls(seat));
        BUILT[kind].get_or_init(|| Patterns::new(rule, seat))
    }

    fn new(rule: Rule, seat: Seat) -> Patterns {
        let mut ratings = vec![Rating::default(); 1 << 16];
        let base = Shape::ALL.len();
        for number in 0..base.pow(4) {
            let shapes = [0, 1, 2, 3].map(|digit| Shape::ALL[number / base.pow(digit) % base]);
            ratings[usize::from(Pattern::of(shapes).0)] = rate(shapes, rule.has_fouls(seat));
        }
        Patterns { shapes: ShapeTable::new(rule, seat), ratings }
    }

    pub fn pattern_at(&self, board: &Board, seat: Seat, point: Point) -> Pattern {
        Pattern::of(Direction::ALL.map(|way| self.shapes.shape(board.window(seat, point, way))))
    }

    #[inline]
    pub fn rating(&self, pattern: Pattern) -> Rating {
        self.ratings[usize::from(pattern.0)]
    }
}

fn rate(mut shapes: [Shape; 4], has_fouls: bool) -> Rating {
    shapes.sort_unstable();
    let [.., second, best] = shapes;
    let threat = threat_of(best, second, has_fouls);
    let threes = shapes.iter().filter(|shape| matches!(shape, Shape::OpenThree | Shape::WideThree));
    let may_be_foul = has_fouls && (threat == Threat::Forbidden || threes.count() >= 2);
    let is_lost = may_be_foul && threat != Threat::Five;
    Rating { value: if is_lost { 0 } else { value_of(shapes) }, threat, may_be_foul }
}

fn threat_of(best: Shape, second: Shape, has_fouls: bool) -> Threat {
    match best {
        Shape::Five => Threat::Five,
        Shape::Foul => Threat::Forbidden,
        _ if second >= Shape::Four && has_fouls => Threat::Forbidden,
        _ if second >= Shape::Four || best == Shape::OpenFour => Threat::OpenFour,
        Shape::Four if second >= Shape::OpenThree => Threat::FourThree,
        Shape::Four if second >= Shape::OpenTwo => Threat::FourPlus,
        Shape::Four => Threat::Four,
        _ if second >= Shape::OpenThree => Threat::DoubleThree,
        _ if best >= Shape::OpenThree => Threat::OpenThree,
        _ if best >= Shape::OpenTwo => Threat::Building,
        _ => Threat::None,
    }
}

/// Two lines that cross are worth their product over this, on top of their sum.
const CROSSING_DIVISOR: i16 = 6;

fn value_of(shapes: [Shape; 4]) -> i16 {
    let weights = shapes.map(|shape| match shape {
        Shape::Dead | Shape::One | Shape::OpenOne | Shape::Foul => 0,
        Shape::Two => 1,
        Shape::OpenTwo => 3,
        Shape::WideTwo => 4,
        Shape::Three => 6,
        Shape::OpenThree => 15,
        Shape::WideThree => 19,
        Shape::Four => 24,
        Shape::OpenFour | Shape::Five => 40,
    });
    let sum: i16 = weights.iter().sum();
    let crossings: i16 = weights.iter().map(|weight| weight * (sum - weight)).sum::<i16>() / 2;
    sum + crossings / CROSSING_DIVISOR
}
