//! The rolling law at several contacts at once, as impulses over a short step.
//!
//! It is projected Gauss-Seidel: each contact in turn gets the impulses that would satisfy it, within its limits,
//! until none changes. At one contact the four kinds of impulse do not affect each other, so one pass is exact.

use super::rolling::{self, Brakes};
use super::sphere::{self, SLIP_SHARE};
use crate::math::{Lane, Mask, Vec3, lanes};

/// What is left after this many passes is corrected in the next step.
const MOST_PASSES: u32 = 48;
/// The passes end when one changes the velocity by less than this part of the normal impulses, and of the speed. So a
/// ball that is held does not creep.
pub const CONVERGED: f32 = 2e-3;

/// One contact, and the impulses per unit mass that it has given, in ft/s.
#[derive(Clone, Copy, Default)]
pub struct Constraint<L = f32> {
    pub normal: Vec3<L>,
    /// The surface's velocity at the ball's centre, and its spin.
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// The ball may close on the surface this fast, since there is a gap.
    pub closing: L,
    pub brakes: Brakes<L>,
    /// The normal impulse that has already turned the ball along a curve. It adds to the friction.
    pub turned: L,
    /// A normal impulse that lets the ball grip, though it was counted toward the rolling resistance earlier.
    pub lent: L,
    /// The normal impulse found here.
    pub pressed: L,
    /// What friction has taken from each part of the motion.
    pub slip_taken: Vec3<L>,
    pub roll_taken: Vec3<L>,
    pub twist_taken: L,
}
lanes!(Constraint {
    normal,
    velocity,
    spin,
    closing,
    brakes,
    turned,
    lent,
    pressed,
    slip_taken,
    roll_taken,
    twist_taken
});

/// How much more of `motion` friction takes, given what it has `taken` and the `most` that it can.
#[cfg_attr(native, inline(always))]
pub(super) fn brake<L: Lane>(motion: Vec3<L>, taken: &mut Vec3<L>, most: L) -> Vec3<L> {
    let wanted = *taken + motion;
    let slides = (most * most).lt(wanted.squared());
    let total = if slides.any() { slides.pick(wanted * (most / wanted.length()), wanted) } else { wanted };
    total - std::mem::replace(taken, total)
}

impl<L: Lane> Constraint<L> {
    /// Gives the ball this contact's impulses, and the caller the square of the change.
    #[cfg_attr(native, inline(always))]
    pub fn satisfy(&mut self, velocity: &mut Vec3<L>, spin: &mut Vec3<L>, radius: f32) -> L {
        let (normal, relative, relative_spin) = (self.normal, *velocity - self.velocity, *spin - self.spin);
        let pressed = (self.pressed - self.closing - relative.dot(normal)).floored(0.0);
        let (push, load) = (pressed - self.pressed, pressed + self.turned);
        if !(load + self.lent + self.pressed).above(0.0).any() {
            return load.zero();
        }
        self.pressed = pressed;

        let (along, slip_share) = (relative.tangential(normal), load.splat(SLIP_SHARE));
        let slip = sphere::slip(along, relative_spin, normal, load.splat(radius));
        let slip_lost = brake(slip, &mut self.slip_taken, self.brakes.slip * (load + self.lent));
        let roll_lost = brake(along - slip * slip_share, &mut self.roll_taken, self.brakes.roll * load);
        let twist = relative_spin.dot(normal) + self.twist_taken;
        let twist_taken = twist - rolling::pivoted(twist, &self.brakes, load, radius);
        let twist_lost = twist_taken - std::mem::replace(&mut self.twist_taken, twist_taken);

        let lost = roll_lost + slip_lost * slip_share;
        *velocity = *velocity + normal * push - lost;
        *spin = *spin - sphere::spin(lost, slip_lost, normal, radius) - normal * twist_lost;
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

/// Whether friction locks a ball between two contacts: the line through both lies within each one's cone.
pub fn locks(a: &Constraint, b: &Constraint) -> bool {
    (a.normal + b.normal).length() < a.brakes.slip.min(b.brakes.slip) * SLIP_SHARE * (a.normal - b.normal).length()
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
