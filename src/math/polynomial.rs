//! Polynomials, with the constant term first.

use super::quad::{Arithmetic, Quad};
use super::{Lane, Mask, Real};

/// A polynomial whose coefficients are constants.
#[cfg_attr(native, inline(always))]
pub fn fixed<R: Real, const N: usize>(x: R, coefficients: [f64; N]) -> R {
    let mut sum = x.constant(coefficients[N - 1]);
    for index in (0..N - 1).rev() {
        sum = sum * x + x.constant(coefficients[index]);
    }
    sum
}

/// A polynomial of the fifth degree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quintic<L> {
    pub c0: L,
    pub c1: L,
    pub c2: L,
    pub c3: L,
    pub c4: L,
    pub c5: L,
}

impl<L: Arithmetic> Quintic<L> {
    #[inline(always)]
    pub fn value(&self, t: L) -> L {
        self.c0 + self.change(t)
    }

    /// The value at `t`, less that at 0.
    #[cfg_attr(native, inline(always))]
    pub fn change(&self, t: L) -> L {
        // Paired terms make a shorter chain than Horner's rule.
        let square = t * t;
        t * ((self.c1 + self.c2 * t) + square * ((self.c3 + self.c4 * t) + square * self.c5))
    }

    #[inline(always)]
    pub fn slope(&self, t: L) -> L {
        let square = t * t;
        (self.c1 + self.c2 * 2.0 * t) + square * ((self.c3 * 3.0 + self.c4 * 4.0 * t) + square * (self.c5 * 5.0))
    }

    #[inline(always)]
    pub fn bend(&self, t: L) -> L {
        (self.c2 * 2.0 + self.c3 * 6.0 * t) + t * t * (self.c4 * 12.0 + self.c5 * 20.0 * t)
    }
}

impl<L: Lane> Quintic<L> {
    #[inline(always)]
    pub fn derivative(&self) -> Self {
        let Self { c1, c2, c3, c4, c5, .. } = *self;
        Self { c0: c1, c1: c2 * 2.0, c2: c3 * 3.0, c3: c4 * 4.0, c4: c5 * 5.0, c5: c5.zero() }
    }

    /// `sign · (self − level)`.
    #[inline(always)]
    pub fn measured_from(&self, level: L, sign: L) -> Self {
        let Self { c0, c1, c2, c3, c4, c5 } = *self;
        Self { c0: (c0 - level) * sign, c1: c1 * sign, c2: c2 * sign, c3: c3 * sign, c4: c4 * sign, c5: c5 * sign }
    }

    /// Where it falls through zero, given that it is positive just after 0 and not positive at `end`.
    ///
    /// Newton's method, kept inside a bracket. Each lane stops by itself, so its bits do not depend on the others.
    #[cfg_attr(native, inline(always))]
    pub fn falling_root(&self, guess: L, end: L, mut seeking: L::Mask) -> L {
        let (mut early, mut late) = (end.zero(), end);
        let mut t = guess.floored(0.0).min(end);
        for _ in 0..40 {
            let (value, slope) = (self.value(t), self.slope(t));
            let before = value.above(0.0) | (value.at_least(0.0) & slope.above(0.0));
            (early, late) = (before.pick(t, early), before.pick(late, t));
            let newton = t - value / slope;
            let trusted = slope.below(0.0) & early.le(newton) & newton.le(late);
            // Convergence is quadratic: under gravity, a move of a millisecond leaves 2e-5 ft.
            let converged = trusted & (newton - t).abs().le((t * 1e-2).capped(1e-3));
            t = seeking.pick(trusted.pick(newton, (early + late) * 0.5), t);
            seeking = seeking & !converged;
            if !seeking.any() {
                break;
            }
        }
        t
    }
}

/// 1 ÷ [`fall_time`] for four gaps at once. It errs on the high side, and is 0 or less for one that never closes.
#[inline(always)]
pub fn fall_urgencies<L: Lane>(gaps: Quad<L>, rates: Quad<L>, pulls: Quad<L>) -> Quad<L> {
    let twice_gaps = (gaps * 2.0).greatest(gaps.filled(1e-12));
    let arrival = (rates * rates + pulls * twice_gaps).greatest(gaps.filled(0.0)).sqrt();
    (arrival * (1.0 + 4.0 * f32::EPSILON) - rates) / twice_gaps
}

/// When `gap + rate·t − pull·t²/2` falls through zero, for `gap` ≥ 0. If it never does, a huge number.
#[cfg_attr(native, inline(always))]
pub fn fall_time<L: Lane>(gap: L, rate: L, pull: L) -> L {
    let discriminant = rate * rate + pull * gap * 2.0;
    let sum = discriminant.floored(0.0).sqrt() + rate.abs();
    // Each form avoids cancellation on its own side.
    let falling = rate.below(0.0);
    let time = falling.pick(gap * 2.0, sum) / falling.pick(sum, pull);
    ((falling & discriminant.at_least(0.0)) | pull.above(0.0)).pick(time, gap.constant(1e30))
}
