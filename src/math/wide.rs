//! The vector lane type, and the choice of instructions at run time.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use fearless_simd::{Bytes, Level, Select as _, Simd, SimdBase, SimdFloat, SimdMask};

use super::lane::CallApart;
use super::{Lane, Lanes, Mask, Real, Select, inlined};

/// Work that can run at any width.
pub trait Kernel {
    /// `like` only names the lane type. Implementations are `#[inline(always)]`.
    fn run<L: Lane>(self, like: L);
}

/// A set of vector instructions that this processor has. WebAssembly has none here: a batch's kernels would add 40 KB
/// to its download.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
}

impl VectorLevel {
    pub(crate) const SCALAR: Self = Self(Instructions::Scalar);

    /// Every level of this processor, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[allow(unused_variables, reason = "some targets have no vector level")]
        let level = Level::new();
        [
            Some(Instructions::Scalar),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Instructions::Avx2),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Instructions::Neon),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    pub(crate) fn widest() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// Tells whether it ran, which it does not without vectors.
    #[allow(unused_variables, reason = "some targets have no vector level")]
    pub(crate) fn run(self, kernel: impl Kernel) -> bool {
        match self.0 {
            Instructions::Scalar => false,
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(simd) => run_wide::<_, 1>(simd, kernel),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(simd) => run_wide::<_, 2>(simd, kernel),
        }
    }
}

/// An array of the expression for each of a lane's `N` vectors.
macro_rules! each_vector {
    ($index:ident => $value:expr) => {{
        let $index = 0;
        let mut vectors = [$value; N];
        if N > 1 {
            let $index = N - 1;
            vectors[$index] = $value;
        }
        vectors
    }};
}

#[allow(dead_code, reason = "some targets have no vector level")]
#[inline(never)]
fn run_wide<S: Simd, const N: usize>(simd: S, kernel: impl Kernel) -> bool {
    simd.vectorize(
        #[inline(always)]
        || kernel.run(Wide::<S, N>([S::f32s::splat(simd, 0.0); N])),
    );
    true
}

/// One native vector, or two narrow ones, so that one works while the other waits on a root or a division. Two of
/// AVX2's gain nothing: they spill from the registers, and more lanes wait for the slowest.
#[derive(Clone, Copy)]
struct Wide<S: Simd, const N: usize>([S::f32s; N]);

#[derive(Clone, Copy)]
struct WideMask<S: Simd, const N: usize>([S::mask32s; N]);

impl<S: Simd, const N: usize> Wide<S, N> {
    const PER_VECTOR: usize = S::f32s::LEN;

    #[inline(always)]
    fn simd(self) -> S {
        fearless_simd::ExtractToken::token(&self.0[0])
    }
}

macro_rules! binary {
    ($name:ident: $($operator:ident $method:ident),+) => {$(
        impl<S: Simd, const N: usize> $operator for $name<S, N> {
            type Output = Self;
            inlined! {
                fn $method(self, other: Self) -> Self {
                    Self(each_vector!(i => self.0[i].$method(other.0[i])))
                }
            }
        }
    )+};
}
binary!(Wide: Add add, Sub sub, Mul mul, Div div);
binary!(WideMask: BitAnd bitand, BitOr bitor);

macro_rules! with_scalar {
    ($($operator:ident $method:ident),+) => {$(
        impl<S: Simd, const N: usize> $operator<f32> for Wide<S, N> {
            type Output = Self;
            inlined! {
                fn $method(self, other: f32) -> Self {
                    self.$method(self.splat(other))
                }
            }
        }
    )+};
}
with_scalar!(Add add, Sub sub, Mul mul, Div div);

impl<S: Simd, const N: usize> Neg for Wide<S, N> {
    type Output = Self;
    inlined! {
        fn neg(self) -> Self {
            Self(each_vector!(i => -self.0[i]))
        }
    }
}

impl<S: Simd, const N: usize> Not for WideMask<S, N> {
    type Output = Self;
    inlined! {
        fn not(self) -> Self {
            Self(each_vector!(i => !self.0[i]))
        }
    }
}

impl<S: Simd, const N: usize> Mask for WideMask<S, N> {
    inlined! {
        fn bits(self) -> u32 {
            (self.0[0].to_bitmask() | self.0[N - 1].to_bitmask() << (Wide::<S, N>::PER_VECTOR * (N - 1))) as u32
        }
        fn any(self) -> bool {
            (self.0[0] | self.0[N - 1]).any_true()
        }
    }
}

inlined! {
    fn select<S: Simd>(mask: S::mask32s, yes: S::f32s, no: S::f32s) -> S::f32s {
        if S::f32s::LEN != 8 {
            return mask.select(yes, no);
        }
        // With AVX2 a blend into memory compiles to a masked store, which takes dozens of cycles on AMD.
        let (mask, yes, no): (S::u32s, _, _) = (mask.to_vector().bitcast(), yes.to_bits(), no.to_bits());
        S::f32s::from_bits((yes & mask) | (no & !mask))
    }
}

impl<S: Simd, const N: usize> Select<WideMask<S, N>> for Wide<S, N> {
    inlined! {
        fn select(mask: WideMask<S, N>, yes: Self, no: Self) -> Self {
            Self(each_vector!(i => select::<S>(mask.0[i], yes.0[i], no.0[i])))
        }
    }
}

impl<S: Simd, const N: usize> Real for Wide<S, N> {
    type Mask = WideMask<S, N>;
    inlined! {
        fn constant(self, value: f64) -> Self {
            self.splat(value as f32)
        }
        fn lt(self, other: Self) -> WideMask<S, N> {
            WideMask(each_vector!(i => self.0[i].simd_lt(other.0[i])))
        }
        fn le(self, other: Self) -> WideMask<S, N> {
            WideMask(each_vector!(i => self.0[i].simd_le(other.0[i])))
        }
        fn equals(self, other: Self) -> WideMask<S, N> {
            WideMask(each_vector!(i => self.0[i].simd_eq(other.0[i])))
        }
        fn sqrt(self) -> Self {
            Self(each_vector!(i => self.0[i].sqrt()))
        }
        fn abs(self) -> Self {
            Self(each_vector!(i => self.0[i].abs()))
        }
        // On x86 these instructions are exactly the compare-and-select that they replace.
        #[cfg(target_arch = "x86_64")]
        fn min(self, other: Self) -> Self {
            Self(each_vector!(i => self.0[i].min(other.0[i])))
        }
        #[cfg(target_arch = "x86_64")]
        fn max(self, other: Self) -> Self {
            Self(each_vector!(i => self.0[i].max(other.0[i])))
        }
    }
}

impl<S: Simd, const N: usize> Lanes for Wide<S, N> {
    type Lane = Self;
    type One = f32;
    inlined! {
        fn spread(like: Self, one: f32) -> Self {
            Self([S::f32s::splat(like.simd(), one); N])
        }
        fn lane(&self, index: usize) -> f32 {
            self.0[index / Self::PER_VECTOR % N].as_slice()[index % Self::PER_VECTOR]
        }
        fn set_lane(&mut self, index: usize, one: f32) {
            self.0[index / Self::PER_VECTOR % N].as_mut_slice()[index % Self::PER_VECTOR] = one;
        }
    }
}

impl<S: Simd, const N: usize> Lane for Wide<S, N> {
    const WIDTH: usize = N * Self::PER_VECTOR;

    inlined! {
        fn mask(self, bits: u32) -> WideMask<S, N> {
            let (simd, bits) = (self.simd(), u64::from(bits));
            WideMask(each_vector!(i => S::mask32s::from_bitmask(simd, bits >> (i * Self::PER_VECTOR))))
        }
    }

    #[inline(always)]
    fn isolate<R>(self, work: impl FnOnce() -> R) -> R {
        work.call_apart_with(self.simd())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::transcendental::{atan2, exp, sin_cos_degrees};

    const VALUES: [f32; 12] = [0.0, -0.0, 1.0, -1.5, 0.013, 3e-39, -7e20, 3e38, 91.0, -0.004, f32::INFINITY, f32::NAN];

    #[inline(always)]
    fn operations<L: Lane>(a: L, b: L) -> [(&'static str, L); 16] {
        let (sin, cos) = sin_cos_degrees(a);
        [
            ("add", a + b),
            ("sub", a - b),
            ("mul", a * b),
            ("div", a / b),
            ("neg", -a),
            ("sqrt", a.sqrt()),
            ("abs", a.abs()),
            ("min", a.min(b)),
            ("max", a.max(b)),
            ("le", (!a.le(b) | a.above(2.0) & b.below(0.5)).pick(a, b)),
            ("equals", a.equals(b).pick(a.one(), b)),
            ("mask", a.mask(a.lt(b).bits()).pick(a, b)),
            ("exp", exp(a)),
            ("atan2", atan2(a, b)),
            ("sin", sin),
            ("cos", cos),
        ]
    }

    struct AgainstScalar;

    impl Kernel for AgainstScalar {
        #[inline(always)]
        fn run<L: Lane>(self, like: L) {
            for first in 0..VALUES.len() * VALUES.len() {
                let (mut a, mut b) = (like, like);
                for lane in 0..L::WIDTH {
                    a.set_lane(lane, VALUES[(first + lane) % VALUES.len()]);
                    b.set_lane(lane, VALUES[(first + lane) / VALUES.len() % VALUES.len()]);
                }
                let wide = operations(a, b);
                for lane in 0..L::WIDTH {
                    let (a, b) = (a.lane(lane), b.lane(lane));
                    for ((name, wide), (_, one)) in wide.iter().zip(operations(a, b)) {
                        let wide = wide.lane(lane);
                        assert!(wide.to_bits() == one.to_bits() || wide.is_nan() && one.is_nan(), "{name}({a}, {b})");
                    }
                }
            }
        }
    }

    #[test]
    fn each_operation_has_the_scalar_bits_at_every_level() {
        assert!(VectorLevel::available().skip(1).all(|level| level.run(AgainstScalar)));
    }
}
