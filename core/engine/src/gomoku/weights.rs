//! The network's parameters as the trainer learns them: rows of numbers, and the file that holds them.
//!
//! Most of what the network uses is a sum of rows, so that rare cases learn from common ones.

use super::shape::Shape;
use super::sight::{CODES, meanings};
use super::vectors::add_scaled;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// A point's features from one side's view, and also the size of the hidden layer.
pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

/// A feature of 1 is this as an integer.
pub const FEATURE_UNIT: f32 = 64.0;
/// In the file a weight of 1 is this as an integer.
const FILE_UNIT: f32 = 1024.0;

/// The rows of a head, which turns the board's features into a value and a taste in moves. Those
/// below `BIAS` lead from each feature to the hidden layer.
pub mod head {
    use super::WIDTH;

    pub const BIAS: usize = 2 * WIDTH;
    pub const VALUE: usize = BIAS + 1;
    /// For each view: a row for each hidden unit, then a bias.
    pub const TASTE: [usize; 2] = [VALUE + 1, VALUE + 2 + WIDTH];
    pub const ROWS: usize = TASTE[1] + WIDTH + 1;
}

pub type Head = [Row; head::ROWS];

/// Rows for a pair of shapes are this many times the mover's rank, plus the enemy's.
pub const SHAPE_STRIDE: usize = Shape::ALL.len();
pub const SHAPE_PAIRS: usize = SHAPE_STRIDE * SHAPE_STRIDE;

/// Where each part begins. The rows of the codes come first.
pub const SHAPES: usize = CODES;
/// A head for all rules, then what Renju adds to it with Black and with White to move.
pub const HEADS: usize = SHAPES + SHAPE_PAIRS;
/// A row for each pair of shapes, with a column for each kind of link.
pub const LINKS: usize = HEADS + 3 * head::ROWS;
pub const ROWS: usize = LINKS + SHAPE_PAIRS;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub Vec<Row>);

/// The rows whose sum is what a code adds to one side's view. The row of a code without stones is
/// never positive, so that a point with no stone in sight has no features, on a board of any size.
#[inline]
pub fn line_sources(code: usize, side: usize) -> impl Iterator<Item = usize> {
    let code = if side == 0 { code } else { meanings()[code].mirror };
    let pair = |[own, enemy]: [Shape; 2]| SHAPES + own as usize * SHAPE_STRIDE + enemy as usize;
    std::iter::once(code).chain(meanings()[code].shapes.map(pair))
}

/// The rows whose sum is a row of a head. Stored heads have the mover's view first, not Black's.
#[inline]
pub fn head_sources(is_renju: bool, mover: usize, row: usize) -> impl Iterator<Item = usize> {
    let [first, second] = head::TASTE;
    let row = match row {
        _ if mover == 0 => row,
        _ if row < head::BIAS => row ^ WIDTH,
        _ if row < first => row,
        _ if row < second => row + (second - first),
        _ => row - (second - first),
    };
    std::iter::once(HEADS + row).chain(is_renju.then_some(HEADS + (1 + mover) * head::ROWS + row))
}

impl Weights {
    pub fn zero() -> Weights {
        Weights(vec![[0.0; WIDTH]; ROWS])
    }

    #[inline(always)]
    pub fn sum(&self, sources: impl Iterator<Item = usize>) -> Row {
        let mut sum = [0.0; WIDTH];
        sources.for_each(|source| add_scaled(&mut sum, &self.0[source], 1.0));
        sum
    }

    pub fn head(&self, is_renju: bool, mover: usize) -> Head {
        std::array::from_fn(|row| self.sum(head_sources(is_renju, mover, row)))
    }

    /// Zlib over 16-bit numbers: all the low bytes, then all the high ones.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.as_flattened().iter().map(|x| (x * FILE_UNIT).round() as i16);
        let plane = |byte: usize| numbers.clone().map(move |number| number.to_le_bytes()[byte]);
        compress_to_vec_zlib(&plane(0).chain(plane(1)).collect::<Vec<u8>>(), 9)
    }

    /// Nothing if the bytes are not what [`Weights::to_bytes`] gives.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let count = ROWS * WIDTH;
        let planes = decompress_to_vec_zlib_with_limit(bytes, 2 * count).ok()?;
        let (low, high) = (planes.len() == 2 * count).then(|| planes.split_at(count))?;
        let weight = |at: usize| f32::from(i16::from_le_bytes([low[at], high[at]])) / FILE_UNIT;
        let row = |row: usize| std::array::from_fn(|column| weight(row * WIDTH + column));
        Some(Weights((0..ROWS).map(row).collect()))
    }
}
