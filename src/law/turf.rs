//! Turf: how it gives way under a landing ball, and how it drags on a rolling one.
//!
//! The tilted contact plane is Penner's idea (The run of a golf ball, Can. J. Phys. 80, 2002).

use super::sphere::slip;
use crate::data::bounce::{BounceResult, BounceState};
use crate::data::surface::GroundSurface;
use crate::data::units::METRE;
use crate::math::Lane;

/// On the softest ground, restitution halves at 1 ÷ this speed into it, in s/ft.
const DEADENING: f32 = 1.1 / METRE;
/// The drag of the softest ground on a rolling ball, in 1/ft.
const DRAG: f32 = 0.232 / METRE;
/// The speed along the ground at which the tilt's tangent is the critical angle: 18.6 m/s at 45°, in ft/s.
const TILT_SPEED: f32 = 13.152 * METRE;
/// The sine of the landing angle at which a ball digs in half as much as a steep one.
const SKIM_SINE: f32 = 0.266;
/// The tilt turns forward speed into lift, but makes up at most this part of the rebound that restitution lost. At 1 or
/// more, a ball that a tailwind drives could hop for ever.
const MOST_LIFT: f32 = 0.9;
/// Long grass and loose sand brush off spin without gripping the ball. On the softest ground, half is gone when the
/// square of the speed into it is 1 ÷ this, in s²/ft².
const BRUSHING: f32 = 0.0206 / (METRE * METRE);
/// A ball that sinks in has to plough its way out. On the softest ground, that halves all its motion at 1 ÷ this speed
/// into it, in s/ft.
const PLOUGHING: f32 = 0.2 / METRE;

/// 0 for rigid ground, up to 1.
#[inline(always)]
pub fn softness<L: Lane>(surface: &GroundSurface<L>) -> L {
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
#[cfg_attr(native, inline(always))]
pub fn bounce<L: Lane>(state: &BounceState<L>, surface: &GroundSurface<L>) -> BounceResult<L> {
    let BounceState { velocity, surface_normal: ground, spin_vector: spin, ball_radius: radius } = *state;
    let (rising, soft) = (velocity.dot(ground), softness(surface));
    let sinking = (-rising).floored(0.0);
    let square = sinking * sinking;
    let digging = square / (square + velocity.squared() * (SKIM_SINE * SKIM_SINE) + 1e-12);
    let tilt = digging * (surface.critical_angle * give(surface) * (1.0 / TILT_SPEED));
    let normal = (ground - velocity.tangential(ground) * tilt).unit();

    // The powers of softness leave a green's spin to bite, and keep the ploughing to rough and sand.
    let soft_squared = soft * soft;
    let soft_fourth = soft_squared * soft_squared;
    let spin = spin * (soft.one() / (square * (soft_squared * soft * BRUSHING) + 1.0));
    let kept = soft.one() / (sinking * (soft_fourth * soft_fourth * PLOUGHING) + 1.0);

    let impact = (-velocity.dot(normal)).floored(0.0);
    let push = impact + impact * surface.restitution / (impact * (soft * DEADENING) + 1.0);
    let slip = slip(velocity.tangential(normal), spin, normal, radius);
    // Two sevenths of the slip is what stops it.
    let friction = slip * -(surface.friction_static * push / (slip.length() + 1e-12)).capped(2.0 / 7.0);
    let new_velocity = (velocity + normal * push + friction) * kept;
    let new_spin = (spin + friction.cross(normal) * (radius.constant(2.5) / radius)) * kept;

    let rebound = new_velocity.dot(ground);
    let fastest_rebound = rising.max(sinking * (surface.restitution * (1.0 - MOST_LIFT) + MOST_LIFT));
    let twist_loss = (-surface.spin_retention + 1.0) * (square / (square + 1.0));
    BounceResult {
        new_velocity: new_velocity + ground * (rebound.floored(0.0).min(fastest_rebound) - rebound),
        new_spin_vector: new_spin - ground * (new_spin.dot(ground) * twist_loss),
    }
}
