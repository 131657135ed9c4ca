//! A solid sphere sliding and rolling on the ground.
//!
//! Its velocity is `roll + 2/7 · slip`. The slip is the contact point's velocity. The roll is the velocity that the
//! ball will have once it stops slipping, which sliding friction cannot change.

use super::aero::{Airflow, BuiltInAero};
use super::turf;
use crate::data::surface::GroundSurface;
use crate::math::{Lane, Mask, Vec3};

/// The slip's share in the ball's velocity.
pub const SLIP_SHARE: f32 = 2.0 / 7.0;
/// The air drags on a ball on the ground only above this speed, in ft/s: a Stimp reading has the air in it already.
const FASTEST_PUTT: f32 = 15.0;

/// The velocity of the contact point, for a ball that moves in the surface's plane.
#[inline(always)]
pub fn slip<L: Lane>(velocity: Vec3<L>, spin: Vec3<L>, normal: Vec3<L>, radius: L) -> Vec3<L> {
    velocity + normal.cross(spin) * radius
}

/// The inverse of [`slip`]: the spin in the surface's plane.
#[inline(always)]
pub fn spin<L: Lane>(velocity: Vec3<L>, slip: Vec3<L>, normal: Vec3<L>, radius: f32) -> Vec3<L> {
    normal.cross(velocity - slip) * normal.z.splat(1.0 / radius)
}

/// Per unit mass, spin included, in ft²/s².
#[inline(always)]
pub fn kinetic_energy<L: Lane>(velocity: Vec3<L>, spin: Vec3<L>, radius: f32) -> L {
    velocity.squared() * 0.5 + spin.squared() * (0.2 * radius * radius)
}

/// The part of gravity that lies in the surface's plane.
#[inline(always)]
pub fn downhill<L: Lane>(normal: Vec3<L>, gravity: f32) -> Vec3<L> {
    Vec3::new(normal.x * normal.z, normal.y * normal.z, -(normal.x * normal.x + normal.y * normal.y))
        * normal.z.splat(gravity)
}

/// Dry friction slows one vector: the slip of a sliding ball, else the roll. It changes at
/// `drive − brake · its direction`, and holds at zero unless the drive is the stronger.
#[derive(Clone, Copy)]
pub struct Friction<L> {
    /// ft/s².
    pub drive: Vec3<L>,
    /// ft/s².
    pub brake: L,
}

impl<L: Lane> Friction<L> {
    #[inline(always)]
    pub fn new(sliding: L::Mask, downhill: Vec3<L>, weight: L, surface: &GroundSurface<L>) -> Self {
        Self {
            drive: downhill * sliding.pick(weight.one(), weight.constant(5.0 / 7.0)),
            brake: sliding.pick(surface.friction_static * (1.0 / SLIP_SHARE), surface.friction_dynamic) * weight,
        }
    }

    #[inline(always)]
    pub fn holds(&self) -> L::Mask {
        self.drive.squared().le(self.brake * self.brake)
    }
}

/// How fast the roll and the slip change. `heading` is the direction of the one that friction slows.
#[inline(always)]
pub fn rates<L: Lane>(
    sliding: L::Mask,
    (roll, heading): (Vec3<L>, Vec3<L>),
    (downhill, weight): (Vec3<L>, L),
    surface: &GroundSurface<L>,
    air_drag: f32,
) -> (Vec3<L>, Vec3<L>) {
    let friction = Friction::new(sliding, downhill, weight, surface);
    let braked = friction.drive - heading * friction.brake;
    let undragged = sliding.pick(downhill * weight.constant(5.0 / 7.0), braked);
    (undragged - roll * drag_rate(roll.length(), surface, air_drag), sliding.pick(braked, braked.zeroed()))
}

/// [`rates`] on level ground, where the roll and the slip only shorten.
#[inline(always)]
pub fn level_rates<L: Lane>(sliding: L::Mask, roll: L, weight: L, surface: &GroundSurface<L>, air_drag: f32) -> (L, L) {
    let zero = roll.zero();
    let braked = -Friction::new(sliding, Vec3::new(zero, zero, zero), weight, surface).brake;
    (sliding.pick(zero, braked) - roll * drag_rate(roll, surface, air_drag), sliding.pick(braked, zero))
}

/// The part of its roll that turf and the air take from a ball per second.
#[inline(always)]
fn drag_rate<L: Lane>(roll: L, surface: &GroundSurface<L>, air_drag: f32) -> L {
    turf::drag(surface) * roll + (roll - FASTEST_PUTT).floored(0.0) * air_drag
}

/// What the air adds to the turf's drag on a fast ball, in 1/ft.
pub fn air_drag(aero: &BuiltInAero) -> f32 {
    const SPEED: f32 = 100.0;
    let flow = Airflow { velocity: Vec3::new(0.0, SPEED, 0.0), spin: Vec3::ZERO, spin_rate: 0.0 };
    -aero.acceleration(&flow).y * ((1.0 - SLIP_SHARE) / (SPEED * SPEED))
}
