//! The ball's path through one step: what events are found on, and what a host's frames read.

use crate::data::launch::BallState;
use crate::math::polynomial::Quintic;
use crate::math::{Lane, Vec3, lanes};

/// Position against the time since the step began.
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

    #[inline(always)]
    pub fn position(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.value(t), self.y.value(t), self.z.value(t))
    }

    #[inline(always)]
    pub fn velocity(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.slope(t), self.y.slope(t), self.z.slope(t))
    }

    #[inline(always)]
    pub fn acceleration(&self, t: L) -> Vec3<L> {
        Vec3::new(self.x.bend(t), self.y.bend(t), self.z.bend(t))
    }
}

impl Path<f32> {
    /// The cubic from `start` that has moved by `shift` and has `velocity` after `duration`.
    pub fn cubic(start: &BallState, shift: Vec3, velocity: Vec3, duration: f32) -> Self {
        let per_second = 1.0 / duration.max(1e-9);
        let (mean_gain, gain) = (shift * per_second - start.velocity, velocity - start.velocity);
        let square = (mean_gain * 3.0 - gain) * per_second;
        let cube = (gain - mean_gain * 2.0) * (per_second * per_second);
        Self::new([start.position, start.velocity, square, cube, Vec3::ZERO, Vec3::ZERO])
    }

    /// A bound on the acceleration from 0 to `end`, over which it changes little.
    pub fn strongest_acceleration(&self, end: f32) -> f32 {
        let square = |t: f32| self.acceleration(t).squared();
        1.1 * square(0.0).max(square(0.5 * end)).max(square(end)).sqrt()
    }
}

/// One ball's motion over one step, up to whatever event ends it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leg {
    pub(super) path: Path<f32>,
    pub(super) duration: f32,
    /// At each end.
    pub(super) spins: [Vec3; 2],
    /// On the ground, the normal ÷ the ball's radius: the spin then follows the velocity. Zero in the air.
    pub(super) grip: Vec3,
    /// As in a stride.
    pub(super) slip_bow: Vec3,
}

impl Leg {
    /// Seconds.
    pub fn duration(&self) -> f32 {
        self.duration
    }

    /// In rad/s, `elapsed` seconds in.
    pub fn spin_at(&self, elapsed: f32) -> Vec3 {
        self.state(elapsed).spin_vector
    }

    /// `elapsed` seconds in, measured from the ball's origin, with no time.
    pub(super) fn state(&self, elapsed: f32) -> BallState {
        let t = elapsed.clamp(0.0, self.duration);
        let fraction = t / self.duration.max(1e-9);
        let velocity = self.path.velocity(t);
        let off_the_line = velocity - self.path.velocity(0.0).lerp(self.path.velocity(self.duration), fraction);
        BallState {
            position: self.path.position(t),
            velocity,
            acceleration: self.path.acceleration(t),
            current_time: 0.0,
            spin_vector: self.spins[0].lerp(self.spins[1], fraction)
                + self.grip.cross(off_the_line - self.slip_bow * (fraction * (1.0 - fraction))),
        }
    }
}
