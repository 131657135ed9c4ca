//! The built-in bounce laws, and libgolf's two in full.

use super::{NEGLIGIBLE, turf};
use crate::data::bounce::{BounceResult, BounceState};
use crate::data::surface::GroundSurface;
use crate::data::units::{DEGREE, METRE, RPM};
use crate::math::transcendental::{atan2, sin_cos_degrees};
use crate::math::{Lane, Mask};

/// A built-in bounce law.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BounceLaw {
    /// The law that libgolf runs.
    Libgolf,
    /// The law that libgolf's manual describes.
    Simple,
    /// An impulse with friction, on turf that gives way.
    Turf,
}

impl BounceLaw {
    /// One bounce. It computes with whatever it is given.
    pub fn resolve(self, state: &BounceState, surface: &GroundSurface) -> BounceResult {
        self.apply(state, surface)
    }

    #[cfg_attr(native, inline(always))]
    pub(crate) fn apply<L: Lane>(self, state: &BounceState<L>, surface: &GroundSurface<L>) -> BounceResult<L> {
        match self {
            Self::Libgolf => libgolf(state, surface),
            Self::Simple => simple(state, surface),
            Self::Turf => turf::bounce(state, surface),
        }
    }
}

/// The part of its speed along the ground that a skipping ball keeps.
#[inline(always)]
fn skip_retention<L: Lane>(surface: &GroundSurface<L>) -> L {
    (-surface.friction_static * (-surface.firmness + 1.0) + 1.0).floored(0.0).capped(1.0)
}

#[cfg_attr(native, inline(always))]
fn libgolf<L: Lane>(state: &BounceState<L>, surface: &GroundSurface<L>) -> BounceResult<L> {
    let BounceState { velocity, surface_normal: normal, spin_vector: spin, ball_radius } = *state;
    let rising = velocity.dot(normal);
    let along = velocity.tangential(normal);
    let (speed, along_speed, rpm) = (velocity.length(), along.length(), spin.length() / RPM);

    let impact = rising.abs() / METRE;
    let spin_loss = rpm.ramp((0.0, 0.0), (1500.0, 0.3)) + rpm.ramp((1500.0, 0.0), (3000.0, 0.4));
    let speed_loss = impact.ramp((0.0, 0.0), (12.0, 0.5)) + impact.ramp((12.0, 0.0), (25.0, 0.5));
    let rebound = rising * surface.restitution * (spin_loss * speed_loss - 1.0);

    let mut kept = skip_retention(surface);
    let fast = speed.splat(20.0 * METRE).le(speed) & along_speed.above(NEGLIGIBLE);
    if fast.any() {
        let sin = (-rising / speed).floored(-1.0).capped(1.0);
        let past_critical = atan2(sin, ((-sin + 1.0) * (sin + 1.0)).sqrt()) - surface.critical_angle;
        let retention = rpm.ramp((0.0, 1.0), (0.6 * 8000.0, 0.4)) * 0.55;
        let backspin = spin.dot(along.cross(normal)) / along_speed;
        let bitten =
            retention * speed * sin_cos_degrees(past_critical / DEGREE).0 - ball_radius * backspin * (2.0 / 7.0);
        kept = (fast & past_critical.at_least(0.0)).pick(bitten / along_speed, kept);
    }
    BounceResult { new_velocity: along * kept + normal * rebound, new_spin_vector: spin * surface.spin_retention }
}

#[cfg_attr(native, inline(always))]
fn simple<L: Lane>(state: &BounceState<L>, surface: &GroundSurface<L>) -> BounceResult<L> {
    let BounceState { velocity, surface_normal: normal, spin_vector: spin, ball_radius } = *state;
    let along = velocity.tangential(normal);
    let along_speed =
        (skip_retention(surface) * along.length() - ball_radius * spin.length() * (2.0 / 7.0)).floored(0.0);
    BounceResult {
        new_velocity: along.unit() * along_speed - normal * (velocity.dot(normal) * surface.restitution),
        new_spin_vector: spin * surface.spin_retention,
    }
}
