//! Four numbers at once, in the vector instructions that every processor of the target has.

use std::ops::{Add, Mul, Sub};

#[allow(unused_imports, reason = "some targets have no vectors")]
use fearless_simd::{Level, Simd, SimdBase, SimdFloat, SimdMask, f32x4};

use super::Real;

/// Its arithmetic has the bits of four `f32`s'.
#[derive(Clone, Copy)]
pub struct Quad(pub [f32; 4]);

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Quad {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                #[cfg(target_arch = "x86_64")]
                if let Some(simd) = Level::baseline().as_sse2() {
                    let [a, b] = [&self.0, &other.0].map(|values| f32x4::load_array_ref(simd, values));
                    return Self(a.$method(b).into());
                }
                Self(std::array::from_fn(|place| self.0[place].$method(other.0[place])))
            }
        }
    )+};
}
operators!(Add add, Sub sub, Mul mul);

impl Mul<f32> for Quad {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; 4])
    }
}

/// Four values, from each of which `.1` is taken, and which are then multiplied by `.2`.
pub type Scaled<'a> = (&'a [f32; 4], f32, f32);

/// A bit for each of four places where some number from 0 to 1 is at least all of `lows` and at most all of `highs`.
/// No value may be NaN.
#[inline(always)]
pub fn intervals_meet(lows: [Scaled<'_>; 3], highs: [Scaled<'_>; 3]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Level::baseline().as_sse2() {
        return on_vectors(simd, lows, highs);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(simd) = Level::baseline().as_neon() {
        return on_vectors(simd, lows, highs);
    }
    (0..4).fold(0, |met, place| {
        let value = |(values, less, times): Scaled<'_>| (values[place] - less) * times;
        met | u32::from(
            lows.map(value).into_iter().fold(0.0, Real::max) <= highs.map(value).into_iter().fold(1.0, Real::min),
        ) << place
    })
}

#[allow(dead_code, reason = "some targets have no vectors")]
#[inline(always)]
fn on_vectors<S: Simd>(simd: S, lows: [Scaled<'_>; 3], highs: [Scaled<'_>; 3]) -> u32 {
    let (mut low, mut high) = (f32x4::splat(simd, 0.0), f32x4::splat(simd, 1.0));
    for axis in 0..3 {
        low = low.max((f32x4::load_array_ref(simd, lows[axis].0) - lows[axis].1) * lows[axis].2);
        high = high.min((f32x4::load_array_ref(simd, highs[axis].0) - highs[axis].1) * highs[axis].2);
    }
    low.simd_le(high).to_bitmask() as u32
}
