//! The rolling law at several contacts at once, as impulses over a short step.
//!
//! It is projected Gauss-Seidel: each contact in turn gets the impulses that would satisfy it, within its limits,
//! until none changes. At one contact the four kinds of impulse do not affect each other, so one pass is exact.

use super::rolling::{self, Brakes, SLIP_SHARE};
use crate::math::Vec3;

/// What is left after this many passes is corrected in the next step.
const MOST_PASSES: u32 = 48;
/// The passes end when one changes the velocity by less than this part of the normal impulses, and of the speed. So a
/// ball that is held does not creep.
const CONVERGED: f32 = 2e-3;

/// One contact, and the impulses per unit mass that it has given, in ft/s.
#[derive(Clone, Copy, Default)]
pub struct Constraint {
    pub normal: Vec3,
    /// The surface's velocity at the ball's centre, and its spin.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The ball may close on the surface this fast, since there is a gap.
    pub closing: f32,
    pub brakes: Brakes<f32>,
    /// The normal impulse that has already turned the ball along a curve. It adds to the friction.
    pub turned: f32,
    /// A normal impulse that lets the ball grip, though it was counted toward the rolling resistance earlier.
    pub lent: f32,
    /// The normal impulse found here.
    pub pressed: f32,
    /// What friction has taken from the slip, the roll and the twist.
    pub taken: (Vec3, Vec3, f32),
}

/// How much more of `motion` friction takes, given what it has `taken` and the `most` that it can.
#[inline(always)]
fn brake(motion: Vec3, taken: &mut Vec3, most: f32) -> Vec3 {
    let wanted = *taken + motion;
    let total = if wanted.squared() > most * most { wanted * (most / wanted.length()) } else { wanted };
    total - std::mem::replace(taken, total)
}

impl Constraint {
    /// Gives the square of the change that it made.
    #[inline(always)]
    fn satisfy(&mut self, velocity: &mut Vec3, spin: &mut Vec3, radius: f32) -> f32 {
        let (normal, relative, relative_spin) = (self.normal, *velocity - self.velocity, *spin - self.spin);
        let pressed = (self.pressed - self.closing - relative.dot(normal)).max(0.0);
        let (push, load) = (pressed - self.pressed, pressed + self.turned);
        if load + self.lent == 0.0 && push == 0.0 {
            return 0.0;
        }
        self.pressed = pressed;

        let along = relative.tangential(normal);
        let slip = rolling::slip(along, relative_spin, normal, radius);
        let slip_lost = brake(slip, &mut self.taken.0, self.brakes.slip * (load + self.lent));
        let roll_lost = brake(along - slip * SLIP_SHARE, &mut self.taken.1, self.brakes.roll * load);
        let twist = relative_spin.dot(normal) + self.taken.2;
        let twist_taken = twist - rolling::pivoted(twist, &self.brakes, load, radius);
        let twist_lost = twist_taken - std::mem::replace(&mut self.taken.2, twist_taken);

        let lost = roll_lost + slip_lost * SLIP_SHARE;
        *velocity = *velocity + normal * push - lost;
        *spin = *spin - rolling::spin(lost, slip_lost, normal, radius) - normal * twist_lost;
        push * push + roll_lost.squared() + slip_lost.squared() * (SLIP_SHARE * SLIP_SHARE)
    }
}

/// Gives two contacts that both press their normal impulses at once. Between faces that are nearly alike, passes that
/// take them in turn would need hundreds to share the load.
fn share_load(velocity: &mut Vec3, constraints: &mut [Constraint]) {
    let approach =
        |constraint: &Constraint| -(*velocity - constraint.velocity).dot(constraint.normal) - constraint.closing;
    let mut pressing = constraints.iter_mut().filter(|constraint| approach(constraint) > 0.0);
    let (Some(a), Some(b)) = (pressing.next(), pressing.next()) else { return };
    let (cos, on_a, on_b) = (a.normal.dot(b.normal), approach(a), approach(b));
    let (sine_squared, on_a, on_b) = (1.0 - cos * cos, on_a - cos * on_b, on_b - cos * on_a);
    if sine_squared > 1e-4 && on_a > 0.0 && on_b > 0.0 {
        (a.pressed, b.pressed) = (on_a / sine_squared, on_b / sine_squared);
        *velocity = *velocity + a.normal * a.pressed + b.normal * b.pressed;
    }
}

/// The velocity and the spin that the contacts leave.
pub fn solve(mut velocity: Vec3, mut spin: Vec3, radius: f32, constraints: &mut [Constraint]) -> (Vec3, Vec3) {
    if constraints.is_empty() {
        return (velocity, spin);
    }
    share_load(&mut velocity, constraints);
    for _ in 0..MOST_PASSES {
        let (mut change, mut load) = (0.0, 0.0);
        for constraint in constraints.iter_mut() {
            change += constraint.satisfy(&mut velocity, &mut spin, radius);
            load += constraint.pressed + constraint.turned;
        }
        let speed_squared = (velocity - constraints[0].velocity).squared() + 1e-8;
        if constraints.len() == 1 || change <= CONVERGED * CONVERGED * speed_squared.min(load * load) {
            break;
        }
    }
    (velocity, spin)
}
