//! Taking off, settling on a surface, gripping it and ending, with the events that go with each.

use super::airspace::ground_wind;
use super::ball::{Ball, Gait, NO_CAP, Regime, flag, has_code};
use super::log::Log;
use crate::data::outcome::{End, EventKind};
use crate::data::tolerance::{FLOOR_Z, SKIDDING, STOPPED, TOUCH};
use crate::law::rolling::{self, Brakes, Drag, Friction};
use crate::law::sphere::{self, SLIP_SHARE};
use crate::math::{Lane, Mask, Vec3};
use crate::solver::Scene;
use crate::solver::record::Landing;

/// The first step after a take-off, and the least on a surface, in seconds.
const FIRST_STEP_ALOFT: f64 = 0.25;
const LEAST_FIRST_STEP: f64 = 0.05;
/// A ball that has bounced off an obstacle has fallen from it, if it next comes down more than this many feet lower,
/// and this much more for each foot that it has gone. Else the obstacle was a floor, as a whole collider may be.
const FALL_FROM_OBSTACLE: f32 = 3.0;
const STEEPEST_FAIRWAY: f32 = 0.15;
/// Below this speed, in ft/s, a step has set a ball's velocity to zero.
const NO_SPEED: f64 = 1e-4;

/// Announces a take-off, for those of `lanes` that were on the ground.
#[cfg_attr(native, inline(always))]
pub fn leave_ground<L: Lane>(ball: &mut Ball<L>, log: &mut Log<'_>, lanes: L::Mask) {
    let taking_off = lanes & !ball.has_gait(Gait::Airborne);
    ball.set_gait(lanes, Gait::Airborne);
    ball.footing.pressed_for = lanes.pick(ball.time.zero(), ball.footing.pressed_for);
    ball.footing.cap = lanes.pick(ball.time.splat(NO_CAP), ball.footing.cap);
    log.note(ball, EventKind::Takeoff, taking_off);
}

/// To long steps through the air.
#[cfg_attr(native, inline(always))]
pub fn take_off<L: Lane>(ball: &mut Ball<L>, log: &mut Log<'_>, lanes: L::Mask) {
    ball.set_regime(lanes, Regime::Flight);
    ball.aloft.knows_forces = lanes.pick(ball.time.zero(), ball.aloft.knows_forces);
    ball.step = lanes.pick(ball.time.constant(FIRST_STEP_ALOFT), ball.step);
    leave_ground(ball, log, lanes);
}

/// To long steps along a surface. Each ball has its footing, and is moving in its plane.
#[cfg_attr(native, inline(always))]
pub fn settle<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, log: &mut Log<'_>, lanes: L::Mask) {
    if !lanes.any() {
        return;
    }
    let (like, landing) = (ball.time, lanes & ball.has_gait(Gait::Airborne));
    ball.set_regime(lanes, Regime::Surface);
    if landing.any() {
        start_skid(scene, ball, landing);
        // The faster drag slows a ball, the shorter a step must be. The guess changes only the speed.
        let fading = Drag::new(&ball.footing.surface, scene.ground_air.drag).rate(ball.velocity.length());
        ball.step = landing.pick(fading.constant(0.66) / (fading + 0.33), ball.step);
    }
    ball.footing.sliding = lanes.pick(like.one(), ball.footing.sliding);
    ball.footing.curve_load = lanes.pick(like.zero(), ball.footing.curve_load);
    // Across a crease the last step's length is a good guess.
    ball.step = lanes.pick(ball.step.floored(LEAST_FIRST_STEP), ball.step);
    note_grounding(ball, lanes);
    update_grip(scene, ball, log, lanes);
    stop_if_held(scene, ball, log, lanes, like.mask(0));
}

/// The same for one ball, compiled once.
#[inline(never)]
pub fn settle_one(scene: &Scene<'_>, ball: &mut Ball<f32>, log: &mut Log<'_>) {
    settle(scene, ball, log, true);
}

/// Ends the `ending` lanes. `end` holds the code of each one's [`End`].
#[cfg_attr(native, inline(always))]
pub fn finish<L: Lane>(ball: &mut Ball<L>, log: &mut Log<'_>, ending: L::Mask, end: L) {
    let before = (ball.velocity, ball.spin);
    let still = ending & (has_code(end, End::Rest as u8) | has_code(end, End::Holed as u8));
    ball.velocity = still.pick(ball.velocity.zeroed(), ball.velocity);
    ball.spin = still.pick(ball.spin.zeroed(), ball.spin);
    ball.record.end = ending.pick(end, ball.record.end);
    ball.set_regime(ending, Regime::Ended);
    log.note_change(ball, EventKind::End, ending, before);
}

/// The same for one ball. To reach a hazard is to land.
#[inline(never)]
pub fn end(ball: &mut Ball<f32>, log: &mut Log<'_>, end: End) {
    note_impact(ball, end == End::Hazard, false);
    finish(ball, log, true, end.code(0.0));
}

/// For balls that a landing, a strike or an impact has left slipping on their surface.
#[cfg_attr(native, inline(always))]
pub fn start_skid<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, lanes: L::Mask) {
    let (like, along) = (ball.time, ball.velocity.tangential(ball.footing.normal));
    let slip = sphere::slip(along, ball.spin, ball.footing.normal, like.splat(scene.air.ball_radius));
    let (roll, slip) = ((along - slip * like.splat(SLIP_SHARE)).length(), slip.length());
    ball.set_gait(lanes & (ball.has_gait(Gait::Airborne) | slip.above(SKIDDING.into())), Gait::Skidding);
    ball.footing.resisted = lanes.pick(rolling::resistance_in_slide(slip, roll), ball.footing.resisted);
}

/// What gravity and the wind pull a ball along its surface with, in ft/s².
#[cfg_attr(native, inline(always))]
pub fn pull_along<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, normal: Vec3<L>) -> Vec3<L> {
    let downhill = rolling::downhill(normal, scene.gravity);
    let Some(wind) = ground_wind(scene, ball) else { return downhill };
    downhill + scene.ground_air.push(wind, ball.velocity).tangential(normal)
}

/// Decides whether each ball on a surface slides or grips.
#[cfg_attr(native, inline(always))]
pub fn update_grip<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, log: &mut Log<'_>, lanes: L::Mask) {
    if !lanes.any() {
        return;
    }
    let (like, normal, radius, before) =
        (ball.time, ball.footing.normal, scene.air.ball_radius, (ball.velocity, ball.spin));
    // A host's roll model has no sliding.
    let mut grips = lanes;
    if scene.models.roll.is_none() {
        let (pull, footing) = (pull_along(scene, ball, normal), &mut ball.footing);
        let load = (normal.z * scene.gravity + footing.curve_load).floored(0.0);
        let friction = Friction::new(like.mask(u32::MAX), pull, load, &Brakes::of(&footing.surface));
        let slip = sphere::slip(ball.velocity, ball.spin, normal, like.splat(radius));
        // A contact point that would slip less far than it can be seen to grips at once.
        let least_slip = (friction.brake * TOUCH).floored(f64::from(STOPPED * STOPPED));
        let (was_sliding, too_steep) = (footing.sliding.above(0.0), lanes & !friction.holds());
        grips = lanes & !too_steep & !(was_sliding & least_slip.lt(slip.squared()));
        footing.sliding = lanes.pick(flag(like, !grips), footing.sliding);
        footing.resisted = too_steep.pick(like.one(), footing.resisted);
        let gripping = grips & was_sliding;
        if gripping.any() {
            let velocity = ball.velocity - slip * like.splat(SLIP_SHARE);
            let spin = sphere::spin(velocity, normal.zeroed(), normal, radius) + normal * ball.spin.dot(normal);
            (ball.velocity, ball.spin) = (gripping.pick(velocity, ball.velocity), gripping.pick(spin, ball.spin));
        }
    }
    start_rolling(ball, log, grips, before);
}

/// Announces a roll, for those of `lanes` that were not already rolling.
#[cfg_attr(native, inline(always))]
pub fn start_rolling<L: Lane>(ball: &mut Ball<L>, log: &mut Log<'_>, lanes: L::Mask, before: (Vec3<L>, Vec3<L>)) {
    let starting = lanes & !ball.has_gait(Gait::Rolling);
    ball.set_gait(lanes, Gait::Rolling);
    ball.footing.resisted = lanes.pick(ball.time.one(), ball.footing.resisted);
    log.note_change(ball, EventKind::Roll, starting, before);
}

/// Finds those of the balls `going` on a surface that have stopped where they can stay. With a host's roll model, those
/// are the ones `resting` by its word.
#[cfg_attr(native, inline(always))]
pub fn stop_if_held<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    log: &mut Log<'_>,
    going: L::Mask,
    mut resting: L::Mask,
) {
    let (like, normal) = (ball.time, ball.footing.normal);
    let stopped = going & ball.footing.sliding.at_most(0.0) & ball.velocity.squared().at_most(NO_SPEED * NO_SPEED);
    if stopped.any() && scene.models.roll.is_none() {
        let (pull, load) = (pull_along(scene, ball, normal), normal.z * scene.gravity);
        let brakes = Brakes::on_slope(&ball.footing.surface, like.zero(), pull.length(), load);
        resting = stopped & Friction::new(like.mask(0), pull, load, &brakes).holds();
    }
    if !resting.any() {
        return;
    }
    if scene.is_open_range() {
        finish(ball, log, resting, End::Rest.code(like))
    } else {
        ball.set_regime(resting, Regime::Stopped)
    }
}

/// For balls that are about to strike their footing. The first impact with the ground is the landing. One with the top
/// of an `obstacle` stands for it until then, or for good if the ball stays there.
#[cfg_attr(native, inline(always))]
pub fn note_impact<L: Lane>(ball: &mut Ball<L>, striking: L::Mask, obstacle: L::Mask) {
    let carrying = striking & ball.record.landing.happened.at_most(0.0);
    if carrying.any() {
        let perching = carrying & obstacle & ball.footing.normal.z.above(FLOOR_Z.into()) & has_fallen(ball);
        record_landing(ball, (carrying & !obstacle) | perching, obstacle.pick(-ball.time.one(), ball.time.one()));
    }
}

/// For balls that are on a floor, where they have landed unless they had already.
#[cfg_attr(native, inline(always))]
pub fn note_grounding<L: Lane>(ball: &mut Ball<L>, lanes: L::Mask) {
    let (carrying, one) = (lanes & ball.record.landing.happened.at_most(0.0), ball.time.one());
    if carrying.any() {
        record_landing(ball, carrying & has_fallen(ball), one);
        ball.record.landing.happened = carrying.pick(one, ball.record.landing.happened);
    }
}

/// The lanes that have bounced off no obstacle, or have fallen from the one that they did.
#[cfg_attr(native, inline(always))]
fn has_fallen<L: Lane>(ball: &Ball<L>) -> L::Mask {
    let (landing, since) = (&ball.record.landing, ball.position - ball.record.landing.position);
    landing.happened.at_least(0.0)
        | (since.z + since.horizontal_length() * STEEPEST_FAIRWAY).below(f64::from(-FALL_FROM_OBSTACLE))
}

#[cfg_attr(native, inline(always))]
fn record_landing<L: Lane>(ball: &mut Ball<L>, lanes: L::Mask, happened: L) {
    let Ball { time, position, velocity, spin, .. } = *ball;
    ball.record.landing = lanes.pick(
        Landing { happened, time, position, velocity, spin, material: ball.record.material },
        ball.record.landing,
    );
}
