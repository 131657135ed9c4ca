//! libgolf's drag, lift and spin decay. `reynolds` is Re ÷ 100,000, and `spin` is surface speed ÷ airspeed.

use std::hint::cold_path;

use super::NEGLIGIBLE;
use super::medium::{Airflow, Medium};
use crate::math::polynomial::fixed;
use crate::math::{Lane, Mask, Real, Vec3, lanes};

/// Below this `reynolds` the lift is that of the drag crisis.
const CRISIS_END: f64 = 0.7;

/// An airspeed in ft/s from which a sixth of a second of flight seldom reaches the drag crisis.
pub fn speed_above_crisis(medium: &Medium) -> f32 {
    1.025 * CRISIS_END as f32 / medium.reynolds_per_speed
}

#[inline(always)]
pub fn drag_coefficient<R: Real>(reynolds: R, spin: R) -> R {
    reynolds.steady_ramp((0.5, 0.5), (1.0, 0.2)) + spin * spin.constant(0.18)
}

#[cfg_attr(native, inline(always))]
pub fn lift_coefficient<R: Real>(reynolds: R, spin: R) -> R {
    let (cap, slow) = (spin.steady_ramp((0.35, 0.268), (0.5, 0.32)), reynolds.below(CRISIS_END));
    let mut lift = spin.zero();
    if (!slow).any() {
        lift = cap * (spin / (spin + spin.constant(1.0 / 16.0)));
    }
    if slow.any() {
        lift = slow.pick(slow_lift(reynolds, spin).steadily_within(spin.zero(), cap), lift);
    }
    if spin.at_most(0.0).any() {
        cold_path();
        lift = spin.above(0.0).pick(lift, spin.zero());
    }
    lift
}

/// Lift in the drag crisis, from curves at four Reynolds numbers.
#[cfg_attr(native, inline(always))]
fn slow_lift<R: Real>(reynolds: R, spin: R) -> R {
    // Lift sets in at 0.3, and most hops are slower.
    if !reynolds.above(0.29).any() {
        return spin.zero();
    }
    let square = spin * spin;
    let at_60 = fixed(spin, [0.320_524, -4.7032]) + square * spin.constant(14.0613);
    let (lower, mut lift) = (reynolds.below(0.6), spin.zero());
    if (!lower & reynolds.below(CRISIS_END)).any() {
        let at_65 = fixed(spin, [0.266_667, -4.0]) + square * spin.constant(13.3333);
        let at_70 = fixed(spin, [0.049_618_9, 0.002_113_96]) + square * spin.constant(2.34201);
        let from_65 = (reynolds - spin.constant(0.65)) * spin.constant(1.0 / 0.05);
        lift = at_65 + (from_65.below(0.0).pick(at_60, at_70) - at_65) * from_65.abs();
    }
    if lower.any() {
        let at_50 = fixed(spin, [0.047_212_1, 2.84795]) + square * fixed(spin, [-23.4342, 45.4849]);
        let from_50 = (reynolds - spin.constant(0.5)) * spin.constant(1.0 / 0.1);
        let (fading, mut share_50) = (from_50.below(0.0), spin.one() - from_50);
        if fading.perhaps_any() {
            let onset = fixed(from_50, [1.0, 0.5]).floored(0.0);
            share_50 = fading.pick(onset * onset * fixed(onset, [3.0, -2.0]), share_50);
        }
        lift = lower.pick(at_50 * share_50 + at_60 * from_50.floored(0.0), lift);
    }
    lift
}

/// The roots and the division that the forces wait for. A batch starts them for many balls before it uses any.
#[derive(Clone, Copy, Default)]
pub struct Regime<L> {
    /// Through the air, in ft/s.
    speed: L,
    /// s/ft. Unlike `spin` itself, its division can run beside the speed's root.
    spin_per_speed: L,
    /// rad/s.
    pub spin_rate: L,
}
lanes!(Regime { speed, spin_per_speed, spin_rate });

impl<L: Lane> Regime<L> {
    #[inline(always)]
    pub fn of(medium: &Medium, flow: &Airflow<L>) -> Self {
        let (square, spin_rate) = (flow.velocity.squared(), flow.spin_rate);
        Self { speed: square.sqrt(), spin_per_speed: spin_rate * medium.radius / square, spin_rate }
    }
}

#[inline(always)]
pub fn acceleration<L: Lane>(medium: &Medium, flow: &Airflow<L>) -> Vec3<L> {
    acceleration_in(&Regime::of(medium, flow), medium, flow)
}

/// The `regime` is that of the `flow`.
#[cfg_attr(native, inline(always))]
pub fn acceleration_in<L: Lane>(regime: &Regime<L>, medium: &Medium, flow: &Airflow<L>) -> Vec3<L> {
    let speed = regime.speed;
    let (reynolds, spin) = (speed * medium.reynolds_per_speed, regime.spin_per_speed * speed);

    let drag = drag_coefficient(reynolds, spin) * (speed * -medium.drag);
    let across = flow.spin.cross(flow.velocity) * (speed.splat(medium.lift) / flow.spin_rate * speed);
    let (dragged, lifted) = (flow.velocity * drag, across * lift_coefficient(reynolds, spin));
    if (!speed.min(flow.spin_rate).above(NEGLIGIBLE)).any() {
        cold_path();
        let (spinless, still) = (!flow.spin_rate.above(NEGLIGIBLE), speed.below(NEGLIGIBLE));
        return still.pick(dragged.zeroed(), spinless.pick(dragged, dragged + lifted));
    }
    dragged + lifted
}

#[inline(always)]
pub fn spin_decay<L: Lane>(medium: &Medium, ground_speed: L) -> L {
    ground_speed * (0.00002 * medium.decay)
}
