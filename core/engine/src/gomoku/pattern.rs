//! Threats: what a stone on a point would make along all four lines together.

use super::point_set::{PointSet, Spot};
use super::shape::Shape;
use hopstone_rules::gomoku::board::Direction;
use std::sync::OnceLock;

/// How forcing a stone would be, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// One open three at most.
    #[default]
    None,
    DoubleThree,
    /// Renju: an overline or two fours. One white stone may turn it into a four.
    Forbidden,
    Four,
    /// A four that also makes an open two or a closed three on another line.
    FourPlus,
    FourThree,
    /// An open four, or two fours: five follows.
    OpenFour,
    Five,
}

impl Threat {
    pub const ALL: [Threat; 8] = {
        use Threat::*;
        [None, DoubleThree, Forbidden, Four, FourPlus, FourThree, OpenFour, Five]
    };

    fn of(mut shapes: [Shape; 4], has_fouls: bool) -> Threat {
        shapes.sort_unstable();
        let [.., second, best] = shapes;
        match best {
            Shape::Five => Threat::Five,
            Shape::Foul => Threat::Forbidden,
            _ if second >= Shape::Four && has_fouls => Threat::Forbidden,
            _ if second >= Shape::Four || best == Shape::OpenFour => Threat::OpenFour,
            Shape::Four if second >= Shape::OpenThree => Threat::FourThree,
            Shape::Four if second >= Shape::OpenTwo => Threat::FourPlus,
            Shape::Four => Threat::Four,
            _ if second >= Shape::OpenThree => Threat::DoubleThree,
            _ => Threat::None,
        }
    }

    /// Renju: whether this may be forbidden to Black, so that the rules have to be asked.
    #[inline(always)]
    pub fn may_be_foul(self) -> bool {
        !matches!(self, Threat::None | Threat::Four | Threat::FourPlus | Threat::Five)
    }
}

/// A [`Shape`] for each direction, four bits each. An occupied point has the default: all dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointPattern(pub u16);

impl PointPattern {
    fn with(self, direction: Direction, shape: Shape) -> PointPattern {
        let shift = 4 * direction as u16;
        PointPattern(self.0 & !(15 << shift) | (shape as u16) << shift)
    }

    /// The shape's place in [`Shape::ALL`].
    #[inline(always)]
    pub fn rank(self, direction: Direction) -> usize {
        usize::from(self.0 >> (4 * direction as u16) & 15)
    }

    #[inline(always)]
    pub fn shape(self, direction: Direction) -> Shape {
        Shape::ALL[self.rank(direction)]
    }
}

/// The threat of every pattern.
pub struct ThreatTable([Threat; 1 << 16]);

impl ThreatTable {
    pub fn of(has_fouls: bool) -> &'static ThreatTable {
        static BUILT: [OnceLock<Box<ThreatTable>>; 2] = [const { OnceLock::new() }; 2];
        BUILT[usize::from(has_fouls)].get_or_init(|| {
            let mut table = Box::new(ThreatTable([Threat::None; 1 << 16]));
            let base = Shape::ALL.len();
            for number in 0..base.pow(4) {
                let shapes = [0, 1, 2, 3].map(|digit| Shape::ALL[number / base.pow(digit) % base]);
                let lines = Direction::ALL.into_iter().zip(shapes);
                let pattern = lines.fold(PointPattern(0), |all, (way, shape)| all.with(way, shape));
                table.0[usize::from(pattern.0)] = Threat::of(shapes, has_fouls);
            }
            table
        })
    }

    #[inline(always)]
    pub fn threat(&self, pattern: PointPattern) -> Threat {
        self.0[usize::from(pattern.0)]
    }
}

/// Where one side can make each threat. What it holds for [`Threat::None`] means nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    sets: [PointSet; Threat::ALL.len()],
    counts: [i16; Threat::ALL.len()],
}

impl Threats {
    #[inline(always)]
    pub fn count(&self, threat: Threat) -> i16 {
        self.counts[threat as usize]
    }

    #[inline(always)]
    pub fn has(&self, threat: Threat) -> bool {
        self.count(threat) != 0
    }

    #[inline(always)]
    pub fn has_at_least(&self, threat: Threat) -> bool {
        self.counts[threat as usize..].iter().fold(0, |all, count| all | count) != 0
    }

    #[inline(always)]
    pub fn making(&self, threat: Threat) -> PointSet {
        self.sets[threat as usize]
    }

    #[inline(always)]
    pub fn making_at_least(&self, threat: Threat) -> PointSet {
        self.sets[threat as usize..].iter().fold(PointSet::default(), |all, set| all | *set)
    }

    #[inline(always)]
    pub fn replace(&mut self, spot: Spot, old: Threat, new: Threat) {
        self.sets[old as usize].toggle(spot);
        self.sets[new as usize].toggle(spot);
        self.counts[old as usize] -= 1;
        self.counts[new as usize] += 1;
    }
}
