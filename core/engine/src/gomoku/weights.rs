//! The network's parameters as the trainer learns them, and the file that holds them.
//!
//! They are factorised: most rows that the network uses are sums of stored rows, so that rare cases
//! learn from common ones.

use super::line_pattern::{CODES, code_infos};
use super::shape::Shape;
use super::vectors::add_scaled;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// A point's features from one side's view, and also the size of the hidden layer.
pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

/// Quantisation: a feature of 1 is this as an integer.
pub const FEATURE_SCALE: f32 = 64.0;
/// In the file a weight of 1 is this as an integer.
const FILE_SCALE: f32 = 1024.0;

/// The rows of a head, which turns the accumulator into the value and the policy weights. Those
/// below `BIAS` lead from each feature to the hidden layer.
pub mod head {
    use super::WIDTH;

    pub const BIAS: usize = 2 * WIDTH;
    pub const VALUE: usize = BIAS + 1;
    /// For each view: a row for each hidden unit, then a bias.
    pub const POLICY: [usize; 2] = [VALUE + 1, VALUE + 2 + WIDTH];
    pub const ROWS: usize = POLICY[1] + WIDTH + 1;
}

pub type Head = [Row; head::ROWS];

/// The row of a pair of shapes is this many times the mover's shape, plus the enemy's.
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

/// The rows whose sum is a code's embedding in one side's view. The row of a code without stones is
/// never positive, so that a point far from every stone has no features, and the board's size does
/// not matter.
#[inline]
pub fn line_sources(code: usize, side: usize) -> impl Iterator<Item = usize> {
    let code = if side == 0 { code } else { code_infos()[code].mirror };
    let pair = |[own, enemy]: [Shape; 2]| SHAPES + own as usize * SHAPE_STRIDE + enemy as usize;
    std::iter::once(code).chain(code_infos()[code].shapes.map(pair))
}

/// The rows whose sum is a row of a head. Stored heads have the mover's view first, not Black's.
#[inline]
pub fn head_sources(is_renju: bool, mover: usize, row: usize) -> impl Iterator<Item = usize> {
    let [first, second] = head::POLICY;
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
        let numbers = self.0.as_flattened().iter().map(|x| (x * FILE_SCALE).round() as i16);
        let plane = |byte: usize| numbers.clone().map(move |number| number.to_le_bytes()[byte]);
        compress_to_vec_zlib(&plane(0).chain(plane(1)).collect::<Vec<u8>>(), 9)
    }

    /// Nothing if the bytes are not what [`Weights::to_bytes`] gives.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let count = ROWS * WIDTH;
        let planes = decompress_to_vec_zlib_with_limit(bytes, 2 * count).ok()?;
        let (low, high) = (planes.len() == 2 * count).then(|| planes.split_at(count))?;
        let weight = |at: usize| f32::from(i16::from_le_bytes([low[at], high[at]])) / FILE_SCALE;
        let row = |row: usize| std::array::from_fn(|column| weight(row * WIDTH + column));
        Some(Weights((0..ROWS).map(row).collect()))
    }
}
