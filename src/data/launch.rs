//! From a launch monitor's numbers to a moving ball.

use crate::data::error::{Error, FAR, Field, Result, check_fields, each_axis, in_range};
use crate::data::units::{DEGREE, MPH, RPM};
use crate::math::transcendental::{atan2, sin_cos_degrees};
use crate::math::{Lane, Mask, Vec3, lanes};

/// A struck ball, in a launch monitor's units. If a monitor gives a total spin above 0, set the spins from that and its
/// spin axis, on whose sign all agree. Otherwise take its backspin, and negate its sidespin: on most, positive curves right.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LaunchData<L = f32> {
    /// Realistic: 0 to 500.
    pub ball_speed_mph: L,
    /// Above the horizontal. Realistic: -90 to 90.
    pub launch_angle_deg: L,
    /// From downrange, positive to the right.
    pub direction_deg: L,
    /// Realistic: -50,000 to 50,000.
    pub backspin_rpm: L,
    /// Positive curves left. Realistic: -50,000 to 50,000.
    pub sidespin_rpm: L,
    /// Feet. Realistic: within a million of 0.
    pub start_x: L,
    /// Feet. Realistic: within a million of 0.
    pub start_y: L,
    /// Feet above the ground under the start. Realistic: 0 to a million. It is an absolute z, which may be negative,
    /// in libgolf 4.6 and in a world with no terrain.
    pub start_z: L,
}
lanes!(LaunchData {
    ball_speed_mph,
    launch_angle_deg,
    direction_deg,
    backspin_rpm,
    sidespin_rpm,
    start_x,
    start_y,
    start_z
});

/// A ball at one moment.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallState<L = f32> {
    /// The ball's lowest point, in feet.
    pub position: Vec3<L>,
    /// ft/s.
    pub velocity: Vec3<L>,
    /// ft/s².
    pub acceleration: Vec3<L>,
    /// Seconds.
    pub current_time: L,
    /// rad/s, right-handed: backspin on a ball going downrange is along +x.
    pub spin_vector: Vec3<L>,
}
lanes!(BallState { position, velocity, acceleration, current_time, spin_vector });

impl<L: Lane> LaunchData<L> {
    /// With the spin axis tilted `scale` times as far from level, and the same total spin.
    #[cfg_attr(native, inline(always))]
    pub(crate) fn with_curve_scale(&self, scale: f32) -> Self {
        if scale == 1.0 {
            return *self;
        }
        let (back, side) = (self.backspin_rpm, self.sidespin_rpm);
        let total = (back * back + side * side).sqrt();
        let (sin, cos) = sin_cos_degrees(atan2(side, back.abs()) * (scale / DEGREE));
        Self { backspin_rpm: back.below(0.0).pick(-total, total) * cos, sidespin_rpm: total * sin, ..*self }
    }

    /// The state at time 0, with no acceleration, and z as given.
    #[cfg_attr(native, inline(always))]
    pub(crate) fn state(&self) -> BallState<L> {
        let (rise, level) = sin_cos_degrees(self.launch_angle_deg);
        let (right, ahead) = sin_cos_degrees(self.direction_deg);
        let (back, side) = (self.backspin_rpm * RPM, self.sidespin_rpm * RPM);
        let velocity = Vec3::new(level * right, level * ahead, rise) * (self.ball_speed_mph * MPH);
        BallState {
            position: Vec3::new(self.start_x, self.start_y, self.start_z),
            velocity,
            acceleration: velocity.zeroed(),
            current_time: rise.zero(),
            spin_vector: Vec3::new(
                back * ahead - side * rise * right,
                -back * right - side * rise * ahead,
                side * level,
            ),
        }
    }
}

/// The realistic physics' limits.
pub const MAX_SPEED_MPH: f32 = 500.0;
pub const MAX_SPIN_RPM: f32 = 50_000.0;

impl LaunchData {
    /// Sets the backspin and sidespin from a total of 0 to 50,000 rpm and an axis of -180 to 180 degrees.
    /// A positive axis curves right, which is a negative sidespin.
    pub fn set_spin(&mut self, total_rpm: f32, axis_deg: f32) -> Result<(), Error> {
        in_range("totalRpm", total_rpm, 0.0, MAX_SPIN_RPM)?;
        in_range("axisDeg", axis_deg, -180.0, 180.0)?;
        let (sin, cos) = sin_cos_degrees(axis_deg);
        // Working from zero turns -0 into 0.
        (self.backspin_rpm, self.sidespin_rpm) = (0.0 + total_rpm * cos, 0.0 - total_rpm * sin);
        Ok(())
    }

    #[inline]
    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        if self.is_in_range() { Ok(()) } else { check_fields(realistic, self.fields()) }
    }
}

impl<L: Lane> LaunchData<L> {
    /// Whether every physics accepts it, in any world.
    #[cfg_attr(native, inline(always))]
    pub(crate) fn is_in_range(&self) -> L::Mask {
        let mut within = self.start_z.mask(u32::MAX);
        for (_, value, low, high) in self.fields() {
            within = within & value.splat(low).le(value) & value.le(value.splat(high));
        }
        within
    }

    #[cfg_attr(native, inline(always))]
    fn fields(&self) -> [Field<L>; 8] {
        [
            ("ballSpeedMph", self.ball_speed_mph, 0.0, MAX_SPEED_MPH),
            ("launchAngleDeg", self.launch_angle_deg, -90.0, 90.0),
            ("directionDeg", self.direction_deg, -1e5, 1e5),
            ("backspinRpm", self.backspin_rpm, -MAX_SPIN_RPM, MAX_SPIN_RPM),
            ("sidespinRpm", self.sidespin_rpm, -MAX_SPIN_RPM, MAX_SPIN_RPM),
            ("startX", self.start_x, -FAR, FAR),
            ("startY", self.start_y, -FAR, FAR),
            ("startZ", self.start_z, 0.0, FAR),
        ]
    }
}

impl BallState {
    /// As a start, whose acceleration is ignored.
    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        let vectors = [
            ("position", self.position, FAR),
            ("velocity", self.velocity, 1000.0),
            ("spinVector", self.spin_vector, 20_000.0),
        ];
        for (name, vector, limit) in vectors {
            each_axis(vector, |value| check_fields(realistic, [(name, value, -limit, limit)]))?;
        }
        check_fields(realistic, [("currentTime", self.current_time, -1e9, 1e9)])
    }

    pub(crate) fn lerp(&self, other: &Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, fraction),
            velocity: self.velocity.lerp(other.velocity, fraction),
            acceleration: self.acceleration.lerp(other.acceleration, fraction),
            current_time: self.current_time + (other.current_time - self.current_time) * fraction,
            spin_vector: self.spin_vector.lerp(other.spin_vector, fraction),
        }
    }
}
