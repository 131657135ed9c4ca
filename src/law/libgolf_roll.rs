//! libgolf's roll: a step of horizontal friction. It always uses standard gravity.

use std::hint::cold_path;

use super::NEGLIGIBLE;
use crate::data::launch::BallState;
use crate::data::surface::GroundSurface;
use crate::data::units::GRAVITY;
use crate::math::{Lane, Mask, Vec3};

/// ft/s.
const STOPPING_SPEED: f64 = 0.1;
/// Ground whose normal has a greater z is taken for level.
const LEVEL_NORMAL: f64 = 0.999;
/// rad/s².
const SPIN_BRAKING: f32 = 2.0;

/// Moves `ball` along the ground by `dt`, leaving its z and time alone, and tells where it is at rest.
/// `can_hold` adds what libgolf 4.7 changed: static friction holds a slow ball, and a slope can start one.
#[cfg_attr(native, inline(always))]
pub fn step<L: Lane>(
    ball: &mut BallState<L>,
    normal: Vec3<L>,
    surface: &GroundSurface<L>,
    dt: f32,
    can_hold: bool,
) -> L::Mask {
    let old = *ball;
    let speed = old.velocity.horizontal_length();
    let (zero, crawling, level) = (speed.zero(), speed.below(NEGLIGIBLE), normal.z.above(LEVEL_NORMAL));
    let downhill = Vec3::new(zero, zero, speed.splat(-GRAVITY)).tangential(normal);
    let weight = normal.z.abs() * GRAVITY;
    let friction = surface.friction_dynamic * level.pick(speed.splat(GRAVITY), weight);

    let against_motion = Vec3::new(old.velocity.x * -friction / speed, old.velocity.y * -friction / speed, zero);
    let mut acceleration = against_motion;
    if (!level).any() {
        acceleration = level.pick(against_motion, downhill + against_motion);
    }
    if can_hold {
        let fall_line = downhill.horizontal_length();
        let starting = downhill * fall_line.below(NEGLIGIBLE).pick(speed.one(), -friction / fall_line + 1.0);
        acceleration = (crawling & !level).pick(starting, speed.above(0.0).pick(acceleration, acceleration.zeroed()));
    } else if crawling.any() {
        cold_path();
        acceleration = crawling.pick(acceleration.zeroed(), acceleration);
    }

    let (x, y) = (old.velocity.x + acceleration.x * dt, old.velocity.y + acceleration.y * dt);
    ball.velocity = Vec3::new(unless_reversed(old.velocity.x, x), unless_reversed(old.velocity.y, y), zero);
    ball.position = (old.position + ball.velocity * speed.splat(dt)).with_z(old.position.z);
    let spin_rate = old.spin_vector.length();
    // The cap is for a length that overflows. So a finite spin stays finite.
    let spin_kept = ((spin_rate - SPIN_BRAKING * dt).floored(0.0) / spin_rate.floored(1e-15)).capped(1.0);
    ball.spin_vector = old.spin_vector * spin_kept;

    let new_square = ball.velocity.x * ball.velocity.x + ball.velocity.y * ball.velocity.y;
    let slow = new_square.below(STOPPING_SPEED * STOPPING_SPEED);
    if !can_hold {
        return slow;
    }
    let held = speed.below(STOPPING_SPEED) & downhill.length().le(surface.friction_static * weight);
    *ball = held.pick(BallState { velocity: old.velocity.zeroed(), ..old }, *ball);
    held | (slow & new_square.sqrt().le(speed))
}

#[cfg_attr(native, inline(always))]
fn unless_reversed<L: Lane>(old: L, new: L) -> L {
    let reversed = old.abs().above(STOPPING_SPEED) & (old * new).below(0.0);
    if !reversed.any() {
        return new;
    }
    cold_path();
    reversed.pick(new.zero(), new)
}
