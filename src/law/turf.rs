//! Turf: how it gives way under a landing ball, and how it drags on a rolling one.
//!
//! The tilted contact plane is Penner's idea (The run of a golf ball, Can. J. Phys. 80, 2002).

use super::rolling::slip;
use crate::data::bounce::{BounceResult, BounceState};
use crate::data::surface::GroundSurface;
use crate::data::units::METRE;
use crate::math::Lane;

/// On the softest ground, restitution halves at 1 ÷ this speed into it, in s/ft.
const DEADENING: f32 = 1.86 / METRE;
/// The drag of the softest ground on a rolling ball, in 1/ft.
const DRAG: f32 = 0.232 / METRE;
/// The speed along the ground at which the tilt's tangent is the critical angle: 18.6 m/s at 45°, in ft/s.
const TILT_SPEED: f32 = 13.152 * METRE;
/// The sine of the landing angle at which a ball digs in half as much as a steep one.
const SKIM_SINE: f32 = 0.15;

/// 0 for rigid ground, up to 1.
#[inline(always)]
fn softness<L: Lane>(surface: &GroundSurface<L>) -> L {
    (-surface.firmness + 1.0).floored(0.0)
}

/// 1 for turf, fading to 0 as the ground becomes rigid.
#[inline(always)]
pub fn give<L: Lane>(surface: &GroundSurface<L>) -> L {
    (softness(surface) * 10.0).capped(1.0)
}

/// A ball on the ground slows by this times its speed squared. In 1/ft.
#[inline(always)]
pub fn drag<L: Lane>(surface: &GroundSurface<L>) -> L {
    softness(surface) * DRAG
}

/// An impulse on a solid sphere. It is continuous in every input, and leaves a ball that is moving away alone.
#[inline(always)]
pub fn bounce<L: Lane>(state: &BounceState<L>, surface: &GroundSurface<L>) -> BounceResult<L> {
    let BounceState { velocity, surface_normal: ground, spin_vector: spin, ball_radius: radius } = *state;
    let sinking = (-velocity.dot(ground)).floored(0.0);
    let square = sinking * sinking;
    let digging = square / (square + velocity.squared() * (SKIM_SINE * SKIM_SINE) + 1e-12);
    let tilt = digging * (surface.critical_angle * give(surface) * (1.0 / TILT_SPEED));
    let normal = (ground - velocity.tangential(ground) * tilt).unit();

    let impact = (-velocity.dot(normal)).floored(0.0);
    let push = impact + impact * surface.restitution / (impact * (softness(surface) * DEADENING) + 1.0);
    let slip = slip(velocity.tangential(normal), spin, normal, radius);
    // Two sevenths of the slip is what stops it.
    let friction = slip * -(surface.friction_static * push / (slip.length() + 1e-12)).capped(2.0 / 7.0);
    let new_velocity = velocity + normal * push + friction;

    let twist_loss = (-surface.spin_retention + 1.0) * (square / (square + 1.0));
    let new_spin = spin + friction.cross(normal) * (radius.constant(2.5) / radius);
    let into_ground = (new_velocity.dot(ground)).capped(0.0);
    BounceResult {
        new_velocity: new_velocity - ground * into_ground,
        new_spin_vector: new_spin - ground * (new_spin.dot(ground) * twist_loss),
    }
}
