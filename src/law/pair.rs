//! Two balls that touch. They are alike, so each gets the opposite of the other's impulse.

use super::impulse::brake;
use super::sphere::{self, SLIP_SHARE};
use crate::math::{Real, Vec3};

/// Both are estimates.
const RESTITUTION: f32 = 0.8;
const FRICTION: f32 = 0.1;

/// A ball's velocity and spin.
pub type Spinning = (Vec3, Vec3);

/// Their contact, and the impulses per unit mass that it has given the first, in ft/s.
#[derive(Clone, Copy, Default)]
pub struct Bond {
    /// From the second ball to the first.
    pub normal: Vec3,
    /// They may close this fast, since there is a gap. If it is negative they must part as fast.
    pub closing: f32,
    pub pressed: f32,
    slip_taken: Vec3,
}

impl Bond {
    pub fn new(normal: Vec3, closing: f32) -> Self {
        Self { normal, closing, ..Self::default() }
    }

    /// Gives both balls its impulses, and the caller the square of the change.
    pub fn satisfy(&mut self, first: &mut Spinning, second: &mut Spinning, radius: f32) -> f32 {
        let (normal, relative) = (self.normal, first.0 - second.0);
        let pressed = (self.pressed - 0.5 * (self.closing + relative.dot(normal))).floored(0.0);
        let push = pressed - std::mem::replace(&mut self.pressed, pressed);
        // Each ball takes away half of the slip, as it would on still ground.
        let slip = sphere::slip(relative.tangential(normal), first.1 + second.1, normal, radius) * 0.5;
        let slip_lost = brake(slip, &mut self.slip_taken, FRICTION / SLIP_SHARE * pressed);
        let change = normal * push - slip_lost * SLIP_SHARE;
        let turn = sphere::spin(slip_lost * SLIP_SHARE, slip_lost, normal, radius);
        (*first, *second) = ((first.0 + change, first.1 - turn), (second.0 - change, second.1 - turn));
        change.squared()
    }
}

/// An impact. The `normal` is from the second ball to the first.
pub fn collide(first: &mut Spinning, second: &mut Spinning, normal: Vec3, radius: f32) {
    Bond::new(normal, RESTITUTION * (first.0 - second.0).dot(normal)).satisfy(first, second, radius);
}
