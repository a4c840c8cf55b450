//! Arithmetic on rows, written so that it compiles to vector instructions, and gives the same
//! results with and without them.

use super::weights::Row;

#[inline(always)]
pub fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, x) in sum.iter_mut().zip(row) {
        *sum += x * factor;
    }
}

/// Sums in eight lanes, in an order that is the same with and without vector instructions.
#[inline(always)]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Rounds to the nearest integer. Unlike a cast, this compiles to vector instructions.
#[inline(always)]
pub fn rounded(x: f32) -> i16 {
    // Adding 1.5 × 2²³ leaves the rounded integer in the low bits of the mantissa.
    (x + 12_582_912.0).to_bits() as i16
}
