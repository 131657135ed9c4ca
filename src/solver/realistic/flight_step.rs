//! Proposing a step through the air: how long it may be, and the path that it gives.

use super::airspace::{Airspace, ground_ahead, steady_wind};
use super::ball::Ball;
use super::runge_kutta::{FIFTH_ORDER, THIRD_ORDER, step_factor};
use crate::data::tolerance::TIME_LIMIT;
use crate::law::aero::AeroLaw;
use crate::math::quad::{Quad, Triple};
use crate::math::{Lane, Mask, Path};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// A step this short is taken whatever its error, so that a jump in a host's forces can be passed.
const SHORTEST_STEP: f64 = 1e-4;

/// How closely to follow a law.
struct Accuracy {
    /// The error allowed in a step's velocity, in ft/s.
    tolerance: f32,
    /// Seconds.
    longest_step: f64,
    /// A step may last this part of the time in which the acceleration would equal the airspeed. Beyond it the error
    /// estimate fails, as at the top of a lob.
    sharpest_change: f32,
}

/// The sharpest change is less by up to this for a ball that is slowing toward such a top, and more once it is past.
const SLOWING_CHANGE: f32 = 0.4;

const SMOOTH: Accuracy = Accuracy { tolerance: 5e-2, longest_step: 3.0, sharpest_change: 0.9 };
/// The tour ball's drag changes faster with its speed.
const TOUR: Accuracy = Accuracy { tolerance: 2e-2, sharpest_change: 0.75, ..SMOOTH };
/// The flight goes on from the middle of a step that is cut at the wind height, where the path is least exact.
/// Shear and gusts need as much care.
const LAYERED: Accuracy = Accuracy { tolerance: 5e-3, longest_step: 1.0, ..TOUR };
/// A hop's error has little flight left to grow in, and its method overstates it.
const HOP: Accuracy = Accuracy { tolerance: 6e-2, longest_step: 1.0, ..SMOOTH };
/// For a law that may have kinks and jumps, which an error estimate can understate.
const KINKED: Accuracy = Accuracy { tolerance: 5e-5, longest_step: 0.3, ..TOUR };

/// A step that has yet to be cut.
pub struct FlightStep<L: Lane> {
    pub path: Path<L>,
    pub duration: L,
    /// The lanes for which it is accurate enough.
    pub accepted: L::Mask,
    /// At the end: the velocity and the part of the spin that is kept, and how fast the air changes them.
    pub end: Quad<L>,
    pub end_forces: Quad<L>,
    /// How fast the part of the spin that is kept changes at the start.
    pub first_spin_change: L,
    /// The steady downward acceleration that would end it at the same height.
    pub mean_pull: L,
}

impl<L: Lane> FlightStep<L> {
    /// The part of the spin left at `t`.
    #[cfg_attr(native, inline(always))]
    pub fn spin_kept(&self, t: L) -> L {
        let (h, lost) = (self.duration, -self.end.0[3] + 1.0);
        let (fraction, first, last) = (t / h, self.first_spin_change * h, self.end_forces.0[3] * h);
        let cubic = first + last + lost * 2.0;
        fraction * (fraction * (fraction * cubic - (cubic + first + lost)) + first) + 1.0
    }
}

#[cfg_attr(native, inline(always))]
pub fn step_through_air<L: Lane, const HOPPING: bool>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    stops: &mut Stops<'_>,
    flying: L::Mask,
) -> FlightStep<L> {
    if scene.models.aero.is_none() && scene.aero.is_fitted() && scene.wind.is_none() {
        return integrate::<L, HOPPING, true>(scene, ball, stops, flying);
    }
    // With a copy, so that the usual step need never be stored.
    let FlightStep { path, duration, accepted, end, end_forces, first_spin_change, mean_pull } = ball.time.isolate(
        #[inline(always)]
        || integrate::<L, HOPPING, false>(scene, ball, stops, flying),
    );
    FlightStep { path, duration, accepted, end, end_forces, first_spin_change, mean_pull }
}

#[cfg_attr(native, inline(always))]
fn integrate<L: Lane, const HOPPING: bool, const USUAL: bool>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    stops: &mut Stops<'_>,
    flying: L::Mask,
) -> FlightStep<L> {
    let (like, zero) = (ball.time, ball.time.zero());
    let (accuracy, (in_wind, wind)) = (accuracy::<USUAL>(scene, HOPPING), steady_wind(scene, ball));
    let mut ground = [if USUAL { zero } else { ground_ahead(scene, ball, stops, flying.bits(), &[zero; 2]) }, zero];
    let (velocity, steady) = (Quad::joining(ball.velocity, like.one()), Quad::joining(wind, zero));
    let (motion, weight) = (velocity - steady, Quad([zero, zero, like.splat(scene.gravity), zero]));
    let (mut forces, mut spin_rate, mut h) = (ball.aloft.forces, ball.aloft.spin_rate, ball.step);
    let fresh = if HOPPING { flying } else { flying & ball.aloft.knows_forces.at_most(0.0) };
    if HOPPING || fresh.any() {
        let air = Airspace { scene, ball, in_wind, wind, spin_rate: ball.spin.length(), ground, lanes: fresh };
        let found = air.rates::<USUAL>(stops, zero, motion);
        if HOPPING {
            (forces, spin_rate) = (found, air.spin_rate);
        } else {
            (forces, spin_rate) = (fresh.pick(found, forces), fresh.pick(air.spin_rate, spin_rate));
            h = fresh.pick(smooth_for::<USUAL, L>(scene, accuracy, [motion, forces - weight], h), h);
            (ball.aloft.forces, ball.aloft.spin_rate, ball.aloft.knows_forces) =
                (forces, spin_rate, fresh.pick(like.one(), ball.aloft.knows_forces));
        }
    }

    h = h.min((-ball.time + TIME_LIMIT).capped(accuracy.longest_step)).floored(1e-6);
    if HOPPING && (USUAL || !scene.is_vacuum()) {
        // The speed of a steep hop all but has a kink at the top.
        h = h.min(((ball.velocity.x.abs() + ball.velocity.y.abs()) * 0.1).floored(0.4));
    }
    if let Some(profile) = scene.wind.filter(|_| !USUAL) {
        // Shear is steepest at the ground, where the error estimate does not see it.
        let through_shear =
            ((ball.position.z - ground[0]).floored(0.0) + 1.0) * 2.0 / (ball.velocity.z + 1e-3).floored(1e-3);
        h = h.min(through_shear).capped(profile.longest_step.into());
        ground[1] = (ground_ahead(scene, ball, stops, flying.bits(), &[h, ground[0]]) - ground[0]) / h;
    }
    let (air, first) = (Airspace { scene, ball, in_wind, wind, spin_rate, ground, lanes: flying }, forces - weight);
    let (start, change) = (
        ([motion], [first]),
        #[inline(always)]
        |node: f32, [at]: [Quad<L>; 1]| [air.rates::<USUAL>(stops, h * node, at) - forces],
    );
    let step = if HOPPING {
        THIRD_ORDER.step(start, Quad::all(h), change)
    } else {
        FIFTH_ORDER.step(start, Quad::all(h), change)
    };

    // Losing a part of the spin weighs as much as that part of 100 ft/s.
    let Quad([x, y, z, spin]) = step.error[0] * step.error[0];
    let excess = ((x + y) + (z + spin * 1e4)) * (1.0 / (accuracy.tolerance * accuracy.tolerance));
    let accepted = flying & (excess.at_most(1.0) | h.at_most(SHORTEST_STEP)) & !like.mask(stops.stopped);
    let mut next = (h * step_factor(excess)).floored(SHORTEST_STEP);
    if !HOPPING {
        let ahead = [step.end[0], first + step.rough_last_change[0]];
        next = accepted.pick(smooth_for::<USUAL, L>(scene, accuracy, ahead, next), next);
    }
    ball.step = flying.pick(next, ball.step);
    let start = [Triple::of(ball.position), velocity.triple(), first.triple()];
    let changes = [step.integral_change[0].triple(), step.mean_change[0].triple(), step.last_change[0].triple()];
    FlightStep {
        path: Path::hermite(start, changes, h),
        duration: h,
        accepted,
        end: step.end[0] + steady,
        first_spin_change: forces.0[3],
        end_forces: forces + step.last_change[0],
        mean_pull: step.integral_change[0].0[2] * -2.0 - first.0[2],
    }
}

#[cfg_attr(native, inline(always))]
fn accuracy<const USUAL: bool>(scene: &Scene<'_>, is_hop: bool) -> &'static Accuracy {
    if is_hop {
        &HOP
    } else if !USUAL && !scene.has_smooth_air() {
        &KINKED
    } else if !USUAL && scene.is_vacuum() {
        &SMOOTH
    } else if scene.has_wind_layer() || (!USUAL && scene.wind.is_some()) {
        &LAYERED
    } else if scene.aero.law == AeroLaw::Tour {
        &TOUR
    } else {
        &SMOOTH
    }
}

/// The seconds for which the air's force is smooth enough for one step, up to `longest`.
#[cfg_attr(native, inline(always))]
fn smooth_for<const USUAL: bool, L: Lane>(
    scene: &Scene<'_>,
    accuracy: &Accuracy,
    [motion, rates]: [Quad<L>; 2],
    longest: L,
) -> L {
    if !USUAL && scene.is_vacuum() {
        return longest;
    }
    let (airspeed, acceleration) = (motion.vector(), rates.vector());
    let (square, pull, gain) = (airspeed.squared(), acceleration.squared() + 1e-6, airspeed.dot(acceleration));
    let turning = ((square * pull).sqrt() * accuracy.sharpest_change + gain * SLOWING_CHANGE) / pull;
    let h = longest.min(turning.floored(0.1));
    let Some(kink) = scene.aero.fitted.kink() else { return h };
    // A step ends where drag slows the ball to the kink. Till then, 1 ÷ its speed grows almost evenly.
    let to_kink = (square.sqrt() - kink) * square / ((-gain).floored(1e-9) * kink);
    to_kink.above(0.02).pick(h.min(to_kink * 1.02), h)
}
