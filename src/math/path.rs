//! A curve through space, as a polynomial in time.

use super::polynomial::Quintic;
use super::{Lane, Vec3, lanes};

/// Position against the time since a step began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Path<L> {
    pub x: Quintic<L>,
    pub y: Quintic<L>,
    pub z: Quintic<L>,
}
lanes!(Path { x, y, z });

impl<L: Lane> Path<L> {
    /// From the coefficients of 1, t, … t⁵.
    #[inline(always)]
    pub fn new([c0, c1, c2, c3, c4, c5]: [Vec3<L>; 6]) -> Self {
        Self {
            x: Quintic { c0: c0.x, c1: c1.x, c2: c2.x, c3: c3.x, c4: c4.x, c5: c5.x },
            y: Quintic { c0: c0.y, c1: c1.y, c2: c2.y, c3: c3.y, c4: c4.y, c5: c5.y },
            z: Quintic { c0: c0.z, c1: c1.z, c2: c2.z, c3: c3.z, c4: c4.z, c5: c5.z },
        }
    }

    /// The quintic with a given position, velocity and acceleration at both ends of a step of `h` seconds.
    ///
    /// The end is given by how it differs from constant acceleration, which keeps the precision: by `shift · h²` in
    /// position, `gain · h` in velocity, and `jerk` in acceleration.
    #[inline(always)]
    pub fn hermite([position, velocity, acceleration]: [Vec3<L>; 3], [shift, gain, jerk]: [Vec3<L>; 3], h: L) -> Self {
        let (per_second, half_jerk) = (h.one() / h, jerk * h.constant(0.5));
        Self::new([
            position,
            velocity,
            acceleration * h.constant(0.5),
            (shift * h.constant(10.0) - gain * h.constant(4.0) + half_jerk) * per_second,
            (gain * h.constant(7.0) - shift * h.constant(15.0) - jerk) * (per_second * per_second),
            (shift * h.constant(6.0) - gain * h.constant(3.0) + half_jerk) * (per_second * per_second * per_second),
        ])
    }

    #[inline(always)]
    pub fn start(&self) -> Vec3<L> {
        Vec3::new(self.x.c0, self.y.c0, self.z.c0)
    }

    #[inline(always)]
    pub fn position(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.value(t), self.y.value(t), self.z.value(t))
    }

    /// From the start. Far from the origin it is more precise than the position.
    #[inline(always)]
    pub fn shift(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.change(t), self.y.change(t), self.z.change(t))
    }

    #[inline(always)]
    pub fn velocity(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.slope(t), self.y.slope(t), self.z.slope(t))
    }

    #[inline(always)]
    pub fn acceleration(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.bend(t), self.y.bend(t), self.z.bend(t))
    }

    /// Four vectors whose convex hull holds every acceleration from 0 to `end`: its Bézier points.
    #[inline(always)]
    pub fn acceleration_hull(&self, end: L) -> [Vec3<L>; 4] {
        let first = Vec3::new(self.x.c2, self.y.c2, self.z.c2) * end.constant(2.0);
        let linear = Vec3::new(self.x.c3, self.y.c3, self.z.c3) * (end * 2.0);
        let square = Vec3::new(self.x.c4, self.y.c4, self.z.c4) * (end * end * 4.0);
        [first, first + linear, first + linear + linear + square, self.acceleration(end)]
    }
}

impl Path<f32> {
    pub fn line(position: Vec3, velocity: Vec3) -> Self {
        Self::new([position, velocity, Vec3::ZERO, Vec3::ZERO, Vec3::ZERO, Vec3::ZERO])
    }

    /// A bound on the acceleration from 0 to `end`, over which it changes little.
    pub fn strongest_acceleration(&self, end: f32) -> f32 {
        let square = |t: f32| self.acceleration(t).squared();
        1.1 * square(0.0).max(square(0.5 * end)).max(square(end)).sqrt()
    }
}
