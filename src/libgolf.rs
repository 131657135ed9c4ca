//! Direct calls of libgolf's laws, for a host's model to wrap. They compute with whatever they are given.
//!
//! Its bounce is [`BounceLaw::Libgolf`](crate::BounceLaw), and its flight [`AeroLaw::Libgolf`](crate::AeroLaw).

use crate::data::launch::BallState;
use crate::data::model::{RollResult, RollState};
use crate::data::surface::GroundSurface;
use crate::law::{libgolf_aero, libgolf_roll};
use crate::math::Vec3;
use crate::solver::stepped;

/// `reynolds` is Re ÷ 100,000, and `spin` is the ball's surface speed ÷ its airspeed.
pub fn drag_coefficient(reynolds: f64, spin: f64) -> f64 {
    libgolf_aero::drag_coefficient(reynolds, spin)
}

/// With the arguments of [`drag_coefficient`].
pub fn lift_coefficient(reynolds: f64, spin: f64) -> f64 {
    libgolf_aero::lift_coefficient(reynolds, spin)
}

/// One step of 4.6's roll law. It does not read the terrain.
pub fn roll_4_6(state: &RollState<'_>, surface: &GroundSurface) -> RollResult {
    roll(state, surface, false)
}

/// One step of 4.7's, in which static friction holds a slow ball.
pub fn roll_4_7(state: &RollState<'_>, surface: &GroundSurface) -> RollResult {
    roll(state, surface, true)
}

fn roll(state: &RollState<'_>, surface: &GroundSurface, can_hold: bool) -> RollResult {
    let RollState { position, velocity, spin_vector, surface_normal, dt, .. } = *state;
    let mut ball = BallState { position, velocity, spin_vector, ..BallState::default() };
    let at_rest = libgolf_roll::step(&mut ball, surface_normal, surface, dt, can_hold);
    RollResult { new_position: ball.position, new_velocity: ball.velocity, new_spin_vector: ball.spin_vector, at_rest }
}

/// One step of the integrator, by the state's own acceleration. It leaves the time alone.
pub fn integrate(state: &BallState, dt: f32) -> BallState {
    stepped::constant_acceleration_step(state, dt)
}

/// Whether a ball has done bouncing.
pub fn starts_rolling(velocity: Vec3, normal: Vec3, height_above_ground: f32) -> bool {
    stepped::starts_rolling(velocity, normal, height_above_ground)
}
