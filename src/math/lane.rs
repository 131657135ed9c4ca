//! The lane type: one number per ball. Laws and solvers are written over it once, and run on `f32` or on vectors.

use std::any::Any;
use std::hint::cold_path;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use fearless_simd::Simd;

/// The most lanes that any [`Lane`] has.
pub const MAX_WIDTH: usize = 8;

/// One truth value per lane.
pub trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// Bit `i` is lane `i`.
    fn bits(self) -> u32;

    fn any(self) -> bool;

    /// [`Self::any`] for one ball, and true for vectors: a guard that they would pass too erratically to repay a branch.
    #[inline(always)]
    fn perhaps_any(self) -> bool {
        true
    }

    #[inline(always)]
    fn pick<T: Select<Self>>(self, yes: T, no: T) -> T {
        T::select(self, yes, no)
    }
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A value that a mask can choose, lane by lane.
pub trait Select<M>: Copy {
    fn select(mask: M, yes: Self, no: Self) -> Self;
}

/// Numbers of any precision and width.
pub trait Real:
    Select<Self::Mask>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    type Mask: Mask;

    /// A constant of this type. It takes `self` because a vector is the proof that its instructions exist.
    fn constant(self, value: f64) -> Self;
    fn lt(self, other: Self) -> Self::Mask;
    fn le(self, other: Self) -> Self::Mask;
    fn equals(self, other: Self) -> Self::Mask;
    fn sqrt(self) -> Self;
    fn abs(self) -> Self;

    #[inline(always)]
    fn zero(self) -> Self {
        self.constant(0.0)
    }
    #[inline(always)]
    fn one(self) -> Self {
        self.constant(1.0)
    }
    #[inline(always)]
    fn below(self, limit: f64) -> Self::Mask {
        self.lt(self.constant(limit))
    }
    #[inline(always)]
    fn above(self, limit: f64) -> Self::Mask {
        self.constant(limit).lt(self)
    }
    #[inline(always)]
    fn at_most(self, limit: f64) -> Self::Mask {
        self.le(self.constant(limit))
    }
    #[inline(always)]
    fn at_least(self, limit: f64) -> Self::Mask {
        self.constant(limit).le(self)
    }
    /// The lesser; `other` if either is NaN.
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.lt(other).pick(self, other)
    }
    /// The greater; `other` if either is NaN.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        other.lt(self).pick(self, other)
    }
    #[inline(always)]
    fn floored(self, floor: f64) -> Self {
        self.max(self.constant(floor))
    }
    #[inline(always)]
    fn capped(self, cap: f64) -> Self {
        self.min(self.constant(cap))
    }
    /// The line through two points, held level beyond them.
    #[inline(always)]
    fn ramp(self, first: (f64, f64), last: (f64, f64)) -> Self {
        self.line(first, last).floored(first.1.min(last.1)).capped(first.1.max(last.1))
    }
    /// The same, for a number that seldom passes either point from one call to the next.
    #[inline(always)]
    fn steady_ramp(self, first: (f64, f64), last: (f64, f64)) -> Self {
        self.line(first, last).steadily_within(self.constant(first.1.min(last.1)), self.constant(first.1.max(last.1)))
    }
    #[inline(always)]
    fn line(self, (x0, y0): (f64, f64), (x1, y1): (f64, f64)) -> Self {
        (self - self.constant(x0)) * self.constant((y1 - y0) / (x1 - x0)) + self.constant(y0)
    }
    /// Held between `low` and `high`; NaN gives `low`. One ball branches, and so need not wait for the comparisons.
    #[inline(always)]
    fn steadily_within(self, low: Self, high: Self) -> Self {
        if size_of::<Self>() > size_of::<f32>() {
            return self.max(low).min(high);
        }
        // The hints keep the compiler from turning the branches into a minimum and a maximum.
        if !low.lt(self).any() {
            cold_path();
            low
        } else if !self.lt(high).any() {
            cold_path();
            high
        } else {
            self
        }
    }
}

/// A value with a part in each lane.
pub trait Lanes: Copy {
    type Lane;
    /// One lane's part.
    type One: Copy;

    /// `one` in every lane.
    fn spread(like: Self::Lane, one: Self::One) -> Self;
    fn lane(&self, index: usize) -> Self::One;
    fn set_lane(&mut self, index: usize, one: Self::One);
}

/// [`Lanes::lane`] for a large value. Inlined in a loop over lanes, the address of every field would be kept and reloaded.
#[inline(always)]
pub fn copy_out<T: Lanes>(all: &T, lane: usize) -> T::One {
    if size_of::<T>() == size_of::<T::One>() { all.lane(0) } else { 0.0.isolate(move || all.lane(lane)) }
}

/// The same for [`Lanes::set_lane`].
#[inline(always)]
pub fn copy_in<T: Lanes>(all: &mut T, lane: usize, one: &T::One) {
    all.set_lane(lane, *one);
}

/// Runs `work` on one lane's part of a large value: on a copy, unless there is only one lane.
#[inline(always)]
pub fn with_lane<T: Lanes<One: 'static> + 'static, R>(
    all: &mut T,
    lane: usize,
    work: impl FnOnce(&mut T::One) -> R,
) -> R {
    if let Some(only) = (all as &mut dyn Any).downcast_mut() {
        return work(only);
    }
    let mut one = copy_out(all, lane);
    let result = work(&mut one);
    copy_in(all, lane, &one);
    result
}

/// One `f32` per ball.
pub trait Lane:
    'static
    + Real
    + Lanes<Lane = Self, One = f32>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
    + Div<f32, Output = Self>
{
    const WIDTH: usize;

    /// The inverse of [`Mask::bits`].
    fn mask(self, bits: u32) -> Self::Mask;

    /// Runs `work` in a function of its own that may use this type's instructions. Anything else that touches a
    /// vector must be `#[inline(always)]`, closures included, or it compiles to slow calls.
    fn isolate<R>(self, work: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn splat(self, value: f32) -> Self {
        Self::spread(self, value)
    }
}

impl Mask for bool {
    #[inline(always)]
    fn bits(self) -> u32 {
        self.into()
    }
    #[inline(always)]
    fn any(self) -> bool {
        self
    }
    #[inline(always)]
    fn perhaps_any(self) -> bool {
        self
    }
}

macro_rules! scalar {
    ($float:ty) => {
        impl Select<bool> for $float {
            #[inline(always)]
            fn select(mask: bool, yes: Self, no: Self) -> Self {
                if mask { yes } else { no }
            }
        }

        impl Real for $float {
            type Mask = bool;

            #[inline(always)]
            fn constant(self, value: f64) -> Self {
                value as $float
            }
            #[inline(always)]
            fn lt(self, other: Self) -> bool {
                self < other
            }
            #[inline(always)]
            fn le(self, other: Self) -> bool {
                self <= other
            }
            #[inline(always)]
            fn equals(self, other: Self) -> bool {
                self == other
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                <$float>::sqrt(self)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                <$float>::abs(self)
            }
        }
    };
}
scalar!(f32);
scalar!(f64);

impl Lanes for f32 {
    type Lane = f32;
    type One = f32;

    #[inline(always)]
    fn spread(_: f32, one: f32) -> f32 {
        one
    }
    #[inline(always)]
    fn lane(&self, _: usize) -> f32 {
        *self
    }
    #[inline(always)]
    fn set_lane(&mut self, _: usize, one: f32) {
        *self = one;
    }
}

impl Lane for f32 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn mask(self, bits: u32) -> bool {
        bits & 1 != 0
    }

    #[inline(always)]
    fn isolate<R>(self, work: impl FnOnce() -> R) -> R {
        work.call_apart()
    }
}

/// Calls a closure in a function of its own. As the closure's method, that is compiled with the closure's module. As
/// methods of a lane type, all would be compiled as one unit, on one core.
pub(super) trait CallApart<R>: FnOnce() -> R + Sized {
    #[inline(never)]
    fn call_apart(self) -> R {
        self()
    }

    #[inline(never)]
    fn call_apart_with(self, instructions: impl Simd) -> R {
        instructions.vectorize(self)
    }
}

impl<R, F: FnOnce() -> R> CallApart<R> for F {}

/// Items that are inlined, except without optimisation, where that would make stack frames of megabytes.
macro_rules! inlined {
    ($($item:item)+) => { $(#[cfg_attr(not(unoptimised), inline(always))] #[cfg_attr(unoptimised, inline)] $item)+ };
}
pub(crate) use inlined;

/// Implements [`Lanes`] and [`Select`] for a struct whose fields all have them.
macro_rules! lanes {
    ($name:ident { $($field:ident),+ $(,)? }) => {
        impl<L: $crate::math::Lane> $crate::math::Lanes for $name<L> {
            type Lane = L;
            type One = $name<f32>;

            #[inline(always)]
            fn spread(like: L, one: Self::One) -> Self {
                Self { $($field: $crate::math::Lanes::spread(like, one.$field)),+ }
            }
            #[inline(always)]
            fn lane(&self, index: usize) -> Self::One {
                $name { $($field: $crate::math::Lanes::lane(&self.$field, index)),+ }
            }
            #[inline(always)]
            fn set_lane(&mut self, index: usize, one: Self::One) {
                $($crate::math::Lanes::set_lane(&mut self.$field, index, one.$field);)+
            }
        }

        impl<L: $crate::math::Lane> $crate::math::Select<L::Mask> for $name<L> {
            $crate::math::inlined! {
                fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
                    if L::WIDTH == 1 {
                        return if $crate::math::Mask::any(mask) { yes } else { no };
                    }
                    Self { $($field: $crate::math::Select::select(mask, yes.$field, no.$field)),+ }
                }
            }
        }
    };
}
pub(crate) use lanes;
