//! The simple cup. Offsets and velocities here are horizontal, and offsets run from its centre to the ball.

use crate::data::units::{INCH, METRE};
use crate::math::Vec3;

/// Feet.
pub const RADIUS: f32 = 2.125 * INCH;
/// The fastest putt that drops, in ft/s (Penner, The physics of putting, Can. J. Phys. 80, 2002).
const CENTRE_CAPTURE_SPEED: f32 = 1.63 * METRE;

/// The speed below which a ball on this line drops.
fn capture_speed(offset: Vec3, velocity: Vec3) -> f32 {
    let miss = offset.cross(velocity.unit()).z / RADIUS;
    (CENTRE_CAPTURE_SPEED * (1.0 - miss * miss)).max(0.0)
}

/// Whether a ball that rolls over the cup at `speed` drops.
pub fn catches_rolling(offset: Vec3, velocity: Vec3, speed: f32) -> bool {
    speed < capture_speed(offset, velocity)
}

/// Whether a ball that comes down over the cup stays in: it is slow, or its centre sinks below the far rim.
pub fn catches_falling(offset: Vec3, velocity: Vec3, sinking: f32, gravity: f32, ball_radius: f32) -> bool {
    let (speed, heading) = (velocity.length(), velocity.unit());
    let miss = offset.cross(heading).z;
    let to_far_rim = (RADIUS * RADIUS - miss * miss).max(0.0).sqrt() - offset.dot(heading);
    let time = to_far_rim / speed.max(1e-6);
    catches_rolling(offset, velocity, speed) || sinking * time + 0.5 * gravity * time * time >= ball_radius
}

/// The change in velocity of a ball that was too fast and meets the far rim. The rim takes part of its outward speed,
/// which slows it and turns it around the cup; a faster ball has sunk less, and loses less.
pub fn lip_out(offset: Vec3, velocity: Vec3) -> Vec3 {
    let outward = offset.unit();
    let sunk = (capture_speed(offset, velocity) / velocity.length().max(1e-6)).min(1.0);
    outward * (-0.7 * sunk * sunk * velocity.dot(outward).max(0.0))
}
