//! How a solid sphere's velocity, spin and slip are related.

use crate::math::{Lane, Vec3};

/// The slip's share in the ball's velocity.
pub const SLIP_SHARE: f32 = 2.0 / 7.0;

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

/// The factor on a ball's velocity and spin that adds `energy` to it, per unit mass. It never more than doubles them.
#[inline(always)]
pub fn speed_kept<L: Lane>(velocity: Vec3<L>, spin: Vec3<L>, energy: L, radius: f32) -> L {
    (energy / (kinetic_energy(velocity, spin, radius) + 1e-12) + 1.0).floored(0.0).capped(4.0).sqrt()
}
