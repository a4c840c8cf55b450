//! A six-pointed star on a triangular grid, given by the lengths of its centred rows.

use crate::view::{Point, PointId};
use crate::{Refusal, excerpt};

/// Marks a missing neighbour.
pub const OFF_BOARD: u8 = u8::MAX;
pub const DIRECTIONS: usize = 6;

/// Steps as (rows, half-columns).
const OFFSETS: [(i8, i8); DIRECTIONS] = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];
const ROW_HEIGHT: f32 = 0.866;

/// `N` points, numbered in reading order.
pub struct Star<const N: usize> {
    rows: &'static [u8],
    /// Each point's row from the top, and half-column from the centre line.
    cells: [(i8, i8); N],
    neighbours: [[u8; DIRECTIONS]; N],
}

impl<const N: usize> Star<N> {
    pub(crate) const fn new(rows: &'static [u8]) -> Self {
        let mut cells = [(0, 0); N];
        let (mut point, mut row) = (0, 0);
        while row < rows.len() {
            let mut column = 0;
            while column < rows[row] as i8 {
                cells[point] = (row as i8, 2 * column - (rows[row] as i8 - 1));
                point += 1;
                column += 1;
            }
            row += 1;
        }
        let mut neighbours = [[OFF_BOARD; DIRECTIONS]; N];
        let mut pair = 0;
        while pair < N * N {
            let (from, to) = (pair / N, pair % N);
            let mut direction = 0;
            while direction < DIRECTIONS {
                let (down, right) = OFFSETS[direction];
                if cells[to].0 == cells[from].0 + down && cells[to].1 == cells[from].1 + right {
                    neighbours[from][direction] = to as u8;
                }
                direction += 1;
            }
            pair += 1;
        }
        Star { rows, cells, neighbours }
    }

    /// The next point in each direction, or [`OFF_BOARD`]. Direction `d + 3` is opposite to `d`.
    #[inline]
    pub const fn neighbours(&self, point: u8) -> &[u8; DIRECTIONS] {
        &self.neighbours[point as usize]
    }

    /// The row from the top, and the half-column from the centre line.
    pub const fn cell(&self, point: u8) -> (i8, i8) {
        self.cells[point as usize]
    }

    /// Steps between two points on an empty board.
    pub const fn steps(&self, from: u8, to: u8) -> u8 {
        let rows = self.cell(from).0.abs_diff(self.cell(to).0);
        let half_columns = self.cell(from).1.abs_diff(self.cell(to).1);
        rows + half_columns.saturating_sub(rows) / 2
    }

    pub fn name(&self, point: u8) -> String {
        let (row, half_column) = self.cell(point);
        let column = (half_column + self.rows[row as usize] as i8 + 1) / 2;
        format!("{}{column}", char::from(b'a' + row as u8))
    }

    pub fn find(&self, name: &str) -> Option<u8> {
        let row = usize::from(name.bytes().next()?.checked_sub(b'a')?);
        let length = *self.rows.get(row)?;
        let digits = name.get(1..).filter(|digits| digits.bytes().all(|b| b.is_ascii_digit()))?;
        let column = digits.parse::<u8>().ok().filter(|column| (1..=length).contains(column))?;
        Some(self.rows[..row].iter().sum::<u8>() + column - 1)
    }

    /// Reads two or more point names joined by `-`.
    pub(crate) fn parse_path(&self, text: &str, example: &str) -> Result<Vec<u8>, Refusal> {
        let names: Vec<&str> = text.split('-').map(str::trim).collect();
        if names.len() < 2 || names.contains(&"") {
            return Err(Refusal::Unreadable { example: example.to_owned() });
        }
        let find =
            |name| self.find(name).ok_or_else(|| Refusal::NoSuchPoint { name: excerpt(name) });
        names.into_iter().map(find).collect()
    }

    /// A point for drawing, without camp or number.
    pub(crate) fn point(&self, point: u8) -> Point {
        let (row, half_column) = self.cell(point);
        Point {
            name: self.name(point),
            x: f32::from(half_column) / 2.0,
            y: f32::from(row - (self.rows.len() / 2) as i8) * ROW_HEIGHT,
            camp: None,
            number: None,
        }
    }
}

pub(crate) fn point_ids(points: impl IntoIterator<Item = u8>) -> Vec<PointId> {
    points.into_iter().map(PointId::from).collect()
}

/// The points of a set, lowest first.
#[inline]
pub fn points_of(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let point = set.trailing_zeros() as u8;
            set &= set - 1;
            point
        })
    })
}
