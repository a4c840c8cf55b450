use hopstone_rules::gomoku::Point;
use std::ops::BitOr;

const WORDS: usize = Point::COUNT.div_ceil(64);

/// One bit for each point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn points(mut self) -> impl Iterator<Item = Point> {
        let mut place = 0;
        std::iter::from_fn(move || {
            while *self.0.get(place)? == 0 {
                place += 1;
            }
            let word = &mut self.0[place];
            let index = 64 * place + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(Point::from_index(index))
        })
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    #[inline]
    fn bitor(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|place| self.0[place] | other.0[place]))
    }
}
