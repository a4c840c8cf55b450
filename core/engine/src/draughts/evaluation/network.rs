//! The network's architecture and weights.
//!
//! Each side has an accumulator: the sum of one row of weights for each piece, as that side sees
//! the board. Its halves are clipped and multiplied together. A head of two small dense layers
//! turns the products and a few hand-written features into a correction to the base score. The
//! heads' activation is concatenated ReLU, which passes on a unit's positive and negative parts
//! separately.

use super::inputs::bias_row;
use hopstone_rules::draughts::Variant;
use std::array::from_fn;

/// Fixed point: every weight and activation is a multiple of 1 / `ONE`.
pub const ONE: i32 = 1 << SHIFT;
pub const SHIFT: u32 = 11;

/// Of an accumulator.
pub const WIDTH: usize = 192;
/// The hand-written features.
pub const COUNTS: usize = 16;
pub const INPUTS: usize = WIDTH + COUNTS;
/// Of each dense layer.
pub const UNITS: usize = 16;
pub const ACTIVATIONS: usize = 2 * UNITS;
pub const HEADS: usize = 4;
pub const HEAD_WEIGHTS: usize = (INPUTS + 1) * UNITS + (ACTIVATIONS + 1) * UNITS + ACTIVATIONS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

/// For each pair of inputs, each unit's two weights: the order in which SIMD multiplies them.
#[repr(align(64))]
pub struct Layer<const PAIRS: usize> {
    pub weights: [[[i16; 2]; UNITS]; PAIRS],
    pub biases: [i32; UNITS],
}

pub struct Head {
    pub first: Layer<{ INPUTS / 2 }>,
    pub second: Layer<{ ACTIVATIONS / 2 }>,
    pub output: [i16; ACTIVATIONS],
    pub bias: i32,
}

pub struct Network {
    pub rows: Vec<Row>,
    pub heads: Vec<Head>,
}

impl Network {
    pub const fn weight_count<V: Variant>() -> usize {
        (bias_row::<V>() + 1) * WIDTH + HEADS * HEAD_WEIGHTS
    }

    /// Reads little-endian 16-bit weights: the rows, and then each head's layers, unit by unit with
    /// the biases last. Any that are missing are 0, so that the trainer can start from an empty
    /// file.
    pub fn read<V: Variant>(bytes: &[u8]) -> Network {
        let mut weights = bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair));
        let mut next = || weights.next().unwrap_or(0);
        let rows = (0..=bias_row::<V>()).map(|_| Row(from_fn(|_| next()))).collect();
        let head = |_| Head {
            first: Layer::read(&mut next),
            second: Layer::read(&mut next),
            output: from_fn(|_| next()),
            bias: i32::from(next()) * ONE,
        };
        Network { rows, heads: (0..HEADS).map(head).collect() }
    }
}

impl<const PAIRS: usize> Layer<PAIRS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut weights = [[[0; 2]; UNITS]; PAIRS];
        for unit in 0..UNITS {
            weights.iter_mut().for_each(|pair| pair[unit] = [next(), next()]);
        }
        Layer { weights, biases: from_fn(|_| i32::from(next()) * ONE) }
    }
}
