//! Three-dimensional vectors.

use std::ops::{Add, Mul, Neg, Sub};

use super::{Real, inlined, lanes};

/// A vector: x right, y downrange, z up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3<L = f32> {
    /// To the right.
    pub x: L,
    /// Downrange.
    pub y: L,
    /// Up.
    pub z: L,
}
lanes!(Vec3 { x, y, z });

impl<L> Vec3<L> {
    /// The vector (x, y, z).
    #[inline(always)]
    pub const fn new(x: L, y: L, z: L) -> Self {
        Self { x, y, z }
    }

    /// `combine` on each pair of parts.
    #[inline(always)]
    pub(crate) fn zip(self, other: Self, combine: impl Fn(L, L) -> L) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y), combine(self.z, other.z))
    }
}

impl Vec3 {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    pub(crate) const UP: Self = Self::new(0.0, 0.0, 1.0);

    #[inline(always)]
    pub(crate) const fn all(value: f32) -> Self {
        Self::new(value, value, value)
    }

    #[inline(always)]
    pub(crate) fn is_finite(self) -> bool {
        self.poison() == 0.0
    }

    pub(crate) fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    #[inline(always)]
    pub(crate) fn widened(self) -> Vec3<f64> {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }
}

impl Vec3<f64> {
    #[inline(always)]
    pub(crate) fn narrowed(self) -> Vec3 {
        Vec3::new(self.x as f32, self.y as f32, self.z as f32)
    }
}

impl<L: Real> Vec3<L> {
    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// The Euclidean length.
    #[inline(always)]
    pub fn length(self) -> L {
        self.squared().sqrt()
    }

    #[inline(always)]
    pub(crate) fn squared(self) -> L {
        self.dot(self)
    }

    #[inline(always)]
    pub(crate) fn horizontal_length(self) -> L {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    #[inline(always)]
    pub(crate) fn with_z(self, z: L) -> Self {
        Self { z, ..self }
    }

    #[inline(always)]
    pub(crate) fn zeroed(self) -> Self {
        let zero = self.x.zero();
        Self::new(zero, zero, zero)
    }

    /// The lesser of each pair of parts.
    #[inline(always)]
    pub(crate) fn least(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y), self.z.min(other.z))
    }

    /// The greater of each pair of parts.
    #[inline(always)]
    pub(crate) fn greatest(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y), self.z.max(other.z))
    }

    /// With no part negative.
    #[inline(always)]
    pub(crate) fn magnitudes(self) -> Self {
        Self::new(self.x.abs(), self.y.abs(), self.z.abs())
    }

    /// Scaled to length 1. Zero stays zero.
    #[inline(always)]
    pub(crate) fn unit(self) -> Self {
        self * (self.x.one() / self.length().floored(1e-15))
    }

    /// Less its part along the unit vector `normal`.
    #[inline(always)]
    pub(crate) fn tangential(self, normal: Self) -> Self {
        self - normal * self.dot(normal)
    }

    /// Zero if every part is finite, else NaN.
    #[inline(always)]
    pub(crate) fn poison(self) -> L {
        let zero = self.x.zero();
        self.x * zero + self.y * zero + self.z * zero
    }
}

impl<L: Real> Add for Vec3<L> {
    type Output = Self;
    inlined! {
        fn add(self, other: Self) -> Self {
            Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
        }
    }
}

impl<L: Real> Sub for Vec3<L> {
    type Output = Self;
    inlined! {
        fn sub(self, other: Self) -> Self {
            Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
        }
    }
}

impl<L: Real> Mul<L> for Vec3<L> {
    type Output = Self;
    inlined! {
        fn mul(self, scale: L) -> Self {
            Self::new(self.x * scale, self.y * scale, self.z * scale)
        }
    }
}

impl<L: Real> Neg for Vec3<L> {
    type Output = Self;
    inlined! {
        fn neg(self) -> Self {
            Self::new(-self.x, -self.y, -self.z)
        }
    }
}

impl<L> From<[L; 3]> for Vec3<L> {
    fn from([x, y, z]: [L; 3]) -> Self {
        Self { x, y, z }
    }
}

impl<L> From<Vec3<L>> for [L; 3] {
    fn from(Vec3 { x, y, z }: Vec3<L>) -> Self {
        [x, y, z]
    }
}

impl<L> From<(L, L, L)> for Vec3<L> {
    fn from((x, y, z): (L, L, L)) -> Self {
        Self { x, y, z }
    }
}

impl<L> From<Vec3<L>> for (L, L, L) {
    fn from(Vec3 { x, y, z }: Vec3<L>) -> Self {
        (x, y, z)
    }
}
