//! Arithmetic on rows with explicit vectors, whose width divides a row's.

use hopstone_engine::gomoku::training::weights::Row;
use pulp::Simd;

pub trait Rows: Simd {
    #[inline(always)]
    fn add(self, sum: &mut Row, row: &Row) {
        for (sum, x) in Self::as_mut_simd_f32s(sum).0.iter_mut().zip(Self::as_simd_f32s(row).0) {
            *sum = self.add_f32s(*sum, *x);
        }
    }

    #[inline(always)]
    fn add_scaled(self, sum: &mut Row, row: &Row, factor: f32) {
        for (sum, x) in Self::as_mut_simd_f32s(sum).0.iter_mut().zip(Self::as_simd_f32s(row).0) {
            *sum = self.mul_add_e_f32s(*x, self.splat_f32s(factor), *sum);
        }
    }

    #[inline(always)]
    fn dot(self, one: &Row, other: &Row) -> f32 {
        let mut sum = self.splat_f32s(0.0);
        for (x, y) in Self::as_simd_f32s(one).0.iter().zip(Self::as_simd_f32s(other).0) {
            sum = self.mul_add_e_f32s(*x, *y, sum);
        }
        self.reduce_sum_f32s(sum)
    }

    #[inline(always)]
    fn keep_where_positive(self, row: &mut Row, tests: &Row) {
        let zero = self.splat_f32s(0.0);
        for (x, test) in Self::as_mut_simd_f32s(row).0.iter_mut().zip(Self::as_simd_f32s(tests).0) {
            *x = self.select_f32s(self.greater_than_f32s(*test, zero), *x, zero);
        }
    }
}

impl<S: Simd> Rows for S {}
