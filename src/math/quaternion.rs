//! Rotations.

use super::Vec3;

/// A rotation, as a unit quaternion. The library normalises one that it is given, and takes all zero for no rotation.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quat {
    /// The axis's x, times the sine of half the angle.
    pub x: f32,
    /// The axis's y, times the sine of half the angle.
    pub y: f32,
    /// The axis's z, times the sine of half the angle.
    pub z: f32,
    /// The cosine of half the angle.
    pub w: f32,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 };
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// A unit quaternion in double precision, for computing with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation {
    vector: Vec3<f64>,
    scalar: f64,
}

impl Rotation {
    pub const IDENTITY: Self = Self { vector: Vec3::new(0.0, 0.0, 0.0), scalar: 1.0 };

    /// Right-handed, about a unit `axis`.
    pub fn about(axis: Vec3<f64>, radians: f64) -> Self {
        let (sin, cos) = libm::sincos(0.5 * radians);
        Self { vector: axis * sin, scalar: cos }
    }

    /// `quat` must be finite.
    pub fn normalised(quat: Quat) -> Self {
        let (vector, scalar) = (Vec3::new(quat.x, quat.y, quat.z).widened(), f64::from(quat.w));
        let length = (vector.squared() + scalar * scalar).sqrt();
        if length > 0.0 { Self { vector: vector * (1.0 / length), scalar: scalar / length } } else { Self::IDENTITY }
    }

    /// This rotation, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self {
            vector: self.vector * next.scalar + next.vector * self.scalar + next.vector.cross(self.vector),
            scalar: next.scalar * self.scalar - next.vector.dot(self.vector),
        }
    }

    #[inline]
    pub fn inverse(self) -> Self {
        Self { vector: -self.vector, ..self }
    }

    #[inline]
    pub fn apply(self, point: Vec3<f64>) -> Vec3<f64> {
        let twice = self.vector.cross(point) * 2.0;
        point + twice * self.scalar + self.vector.cross(twice)
    }
}

impl From<Rotation> for Quat {
    fn from(rotation: Rotation) -> Self {
        let Vec3 { x, y, z } = rotation.vector.narrowed();
        Self { x, y, z, w: rotation.scalar as f32 }
    }
}
