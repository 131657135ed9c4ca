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

    /// A right-handed turn about an axis of any length. A zero axis gives no rotation.
    pub fn from_axis_angle(axis: Vec3, radians: f32) -> Self {
        let (axis, length) = (axis.widened(), axis.widened().length());
        if length == 0.0 { Self::IDENTITY } else { Rotation::about(axis * (1.0 / length), radians.into()).into() }
    }

    /// `vector`, turned by this rotation.
    pub fn rotate(self, vector: Vec3) -> Vec3 {
        Rotation::normalised(self).apply(vector.widened()).narrowed()
    }
}

/// From x, y, z and w.
impl From<[f32; 4]> for Quat {
    fn from([x, y, z, w]: [f32; 4]) -> Self {
        Self { x, y, z, w }
    }
}

/// To x, y, z and w.
impl From<Quat> for [f32; 4] {
    fn from(Quat { x, y, z, w }: Quat) -> Self {
        [x, y, z, w]
    }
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

    /// The unit axis and the radians of the shorter turn that it makes. The axis is zero if it makes none.
    pub fn axis_and_angle(self) -> (Vec3<f64>, f64) {
        let sine = self.vector.length();
        let axis = if sine > 0.0 { self.vector * (1f64.copysign(self.scalar) / sine) } else { self.vector };
        (axis, 2.0 * libm::atan2(sine, self.scalar.abs()))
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
