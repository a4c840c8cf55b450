//! Choosing SIMD instructions at run time.

use pulp::Arch;

/// Runs `work`, which must be `#[inline(always)]`, as compiled for this instruction set.
///
/// The bound makes the closure a plain `FnOnce`. Given straight to [`Arch::dispatch`], it would be
/// called through a shim that is compiled without the instructions.
#[inline(always)]
pub fn with_vectors<T>(arch: Arch, work: impl FnOnce() -> T) -> T {
    arch.dispatch(work)
}
