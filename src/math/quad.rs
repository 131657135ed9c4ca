//! Four numbers at once, in the vector instructions that every processor of the target has.

use std::ops::{Add, Div, Mul, Sub};

#[allow(unused_imports, reason = "some targets have no vectors")]
use fearless_simd::{Level, Simd, SimdBase, SimdFloat, SimdMask, f32x4};

use super::{Lane, Lanes, Select, Vec3, inlined};

/// What a polynomial or an integrator can be written over: a [`Lane`], or a [`Quad`] of them.
pub trait Arithmetic:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Mul<f32, Output = Self>
{
    /// `value` in every place.
    fn filled(self, value: f32) -> Self;
}

impl<L: Lane> Arithmetic for L {
    #[inline(always)]
    fn filled(self, value: f32) -> Self {
        self.splat(value)
    }
}

impl<L: Lane, const N: usize> Arithmetic for Quad<L, N> {
    #[inline(always)]
    fn filled(self, value: f32) -> Self {
        Self::all(self.0[0].splat(value))
    }
}

/// Four numbers for each ball, of which the first `N` are used. One ball's share a vector, and keep the bits of `f32`s.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Quad<L, const N: usize = 4>(pub [L; 4]);

/// An x, a y and a z that the same things are done to.
pub type Triple<L> = Quad<L, 3>;

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn baseline() -> Option<impl Simd> {
    Level::baseline().as_sse2()
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn baseline() -> Option<impl Simd> {
    Level::baseline().as_wasm_simd128()
}

macro_rules! each_place {
    ($a:ident, $b:ident, $method:ident) => {{
        #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
        if L::WIDTH == 1
            && let Some(simd) = baseline()
        {
            let (like, a, b) = ($a.0[0], $a.lane(0).0, $b.lane(0).0);
            let (a, b) = (f32x4::load_array_ref(simd, &a), f32x4::load_array_ref(simd, &b));
            return Self::spread(like, Quad(a.$method(b).into()));
        }
        let (a, b) = ($a.0, $b.0);
        Self([
            a[0].$method(b[0]),
            a[1].$method(b[1]),
            a[2].$method(b[2]),
            if N > 3 { a[3].$method(b[3]) } else { a[3] },
        ])
    }};
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl<L: Lane, const N: usize> $operator for Quad<L, N> {
            type Output = Self;
            inlined! {
                fn $method(self, other: Self) -> Self {
                    each_place!(self, other, $method)
                }
            }
        }
    )+};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl<L: Lane, const N: usize> Mul<f32> for Quad<L, N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * self.filled(factor)
    }
}

impl<L: Lane, const N: usize> Quad<L, N> {
    #[inline(always)]
    pub fn all(value: L) -> Self {
        Self([value; 4])
    }

    /// The first three.
    #[inline(always)]
    pub fn vector(self) -> Vec3<L> {
        Vec3::new(self.0[0], self.0[1], self.0[2])
    }

    #[inline(always)]
    pub fn triple(self) -> Triple<L> {
        Quad(self.0)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
        if L::WIDTH == 1
            && let Some(simd) = baseline()
        {
            return Self::spread(self.0[0], Quad(f32x4::load_array_ref(simd, &self.lane(0).0).sqrt().into()));
        }
        let [a, b, c, d] = self.0;
        Self([a.sqrt(), b.sqrt(), c.sqrt(), d.sqrt()])
    }

    #[inline(always)]
    pub fn least(self, other: Self) -> Self {
        each_place!(self, other, min)
    }

    #[inline(always)]
    pub fn greatest(self, other: Self) -> Self {
        each_place!(self, other, max)
    }
}

impl<L: Lane> Quad<L> {
    #[inline(always)]
    pub fn joining(Vec3 { x, y, z }: Vec3<L>, last: L) -> Self {
        Self([x, y, z, last])
    }

    /// With `a × b · scale` added to the first three.
    #[inline(always)]
    pub fn plus_cross(self, a: Triple<L>, b: Triple<L>, scale: L) -> Self {
        // In one ball's vector the last place gets a product less itself.
        let cross = a.rotated() * b.rotated().rotated() - a.rotated().rotated() * b.rotated();
        Self((self.triple() + cross * Triple::all(scale)).0)
    }
}

impl<L: Lane> Triple<L> {
    #[inline(always)]
    pub fn of(Vec3 { x, y, z }: Vec3<L>) -> Self {
        Self([x, y, z, z])
    }

    #[inline(always)]
    fn rotated(self) -> Self {
        let [x, y, z, last] = self.0;
        Self([y, z, x, last])
    }
}

impl<L: Lane, const N: usize> Lanes for Quad<L, N> {
    type Lane = L;
    type One = Quad<f32, N>;

    #[inline(always)]
    fn spread(like: L, Quad([a, b, c, d]): Self::One) -> Self {
        Self([like.splat(a), like.splat(b), like.splat(c), like.splat(d)])
    }
    #[inline(always)]
    fn lane(&self, index: usize) -> Self::One {
        let [a, b, c, d] = &self.0;
        Quad([a.lane(index), b.lane(index), c.lane(index), if N > 3 || L::WIDTH == 1 { d } else { c }.lane(index)])
    }
    #[inline(always)]
    fn set_lane(&mut self, index: usize, one: Self::One) {
        self.0.iter_mut().zip(one.0).for_each(|(lanes, one)| lanes.set_lane(index, one));
    }
}

impl<L: Lane, const N: usize> Select<L::Mask> for Quad<L, N> {
    #[inline(always)]
    fn select(mask: L::Mask, Self(a): Self, Self(b): Self) -> Self {
        Self([
            L::select(mask, a[0], b[0]),
            L::select(mask, a[1], b[1]),
            L::select(mask, a[2], b[2]),
            L::select(mask, a[3], b[3]),
        ])
    }
}

impl<const N: usize> Quad<f32, N> {
    #[inline(always)]
    pub fn copysign(self, signs: Self) -> Self {
        #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
        if let Some(simd) = baseline() {
            return Self(f32x4::load_array_ref(simd, &self.0).copysign(f32x4::load_array_ref(simd, &signs.0)).into());
        }
        Self(std::array::from_fn(|place| self.0[place].copysign(signs.0[place])))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.copysign(Self::all(1.0))
    }

    /// A bit for each place where it is at most `other`.
    #[inline(always)]
    pub fn at_most(self, other: Self) -> u32 {
        #[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
        if let Some(simd) = baseline() {
            return f32x4::load_array_ref(simd, &self.0).simd_le(f32x4::load_array_ref(simd, &other.0)).to_bitmask()
                as u32;
        }
        (0..4).fold(0, |bits, place| bits | u32::from(self.0[place] <= other.0[place]) << place)
    }
}
