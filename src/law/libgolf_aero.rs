//! libgolf's drag, lift and spin decay. `reynolds` is Re ÷ 100,000, and `spin` is surface speed ÷ airspeed.

use super::NEGLIGIBLE;
use super::aero::{Airflow, Medium};
use crate::math::polynomial::fixed;
use crate::math::{Lane, Mask, Real, Vec3};

#[inline(always)]
pub fn drag_coefficient<R: Real>(reynolds: R, spin: R) -> R {
    reynolds.ramp((0.5, 0.5), (1.0, 0.2)) + spin * spin.constant(0.18)
}

#[inline(always)]
pub fn lift_coefficient<R: Real>(reynolds: R, spin: R) -> R {
    let cap = spin.ramp((0.35, 0.268), (0.5, 0.32));
    let mut lift = cap * (spin / (spin + spin.constant(1.0 / 16.0)));
    let slow = reynolds.below(0.7);
    if slow.any() {
        lift = slow.pick(slow_lift(reynolds, spin).floored(0.0).min(cap), lift);
    }
    spin.above(0.0).pick(lift, spin.zero())
}

/// Lift in the drag crisis, from curves at four Reynolds numbers.
#[inline(always)]
fn slow_lift<R: Real>(reynolds: R, spin: R) -> R {
    let at_50 = fixed(spin, [0.047_212_1, 2.84795, -23.4342, 45.4849]);
    let at_60 = fixed(spin, [0.320_524, -4.7032, 14.0613]);
    let at_65 = fixed(spin, [0.266_667, -4.0, 13.3333]);
    let at_70 = fixed(spin, [0.049_618_9, 0.002_113_96, 2.34201]);

    let onset = reynolds.ramp((0.3, 0.0), (0.5, 1.0));
    let fading_in = at_50 * (onset * onset * fixed(onset, [3.0, -2.0]));
    let low = between(reynolds, (0.5, at_50), (0.6, at_60));
    let middle = between(reynolds, (0.6, at_60), (0.65, at_65));
    let high = between(reynolds, (0.65, at_65), (0.7, at_70));
    reynolds.below(0.6).pick(reynolds.below(0.5).pick(fading_in, low), reynolds.below(0.65).pick(middle, high))
}

#[inline(always)]
fn between<R: Real>(x: R, (x0, y0): (f64, R), (x1, y1): (f64, R)) -> R {
    y0 + (y1 - y0) * ((x - x.constant(x0)) * x.constant(1.0 / (x1 - x0)))
}

#[inline(always)]
pub fn acceleration<L: Lane>(medium: &Medium, flow: &Airflow<L>) -> Vec3<L> {
    let speed = flow.velocity.length();
    let reynolds = speed * medium.reynolds_per_speed;
    let spin = flow.spin_rate * medium.radius / speed;

    let drag = drag_coefficient(reynolds, spin) * (speed * -medium.drag);
    let per_spin = flow.spin_rate.above(NEGLIGIBLE).pick(speed.splat(medium.lift) / flow.spin_rate, speed.zero());
    let lift = flow.spin.cross(flow.velocity) * (per_spin * speed);
    let total = flow.velocity * drag + lift * lift_coefficient(reynolds, spin);
    let still = speed.below(NEGLIGIBLE);
    if still.any() { still.pick(total.zeroed(), total) } else { total }
}

#[inline(always)]
pub fn spin_decay<L: Lane>(medium: &Medium, over_ground: Vec3<L>) -> L {
    over_ground.length() * (0.00002 / medium.decay_length)
}
