//! Proposing a long step along a surface, by the rolling law or by a host's model.
//!
//! Velocities are integrated in the plane that the step starts on, and turned onto curved ground as its normal changes.
//! So turning costs no energy.

use super::airspace::ground_wind;
use super::ball::{Ball, flag};
use super::curve::{EARLY, SurfaceStep, Turn, Under, is_on_curve, under, under_inlined};
use super::runge_kutta::{FIFTH_ORDER, step_factor};
use super::scout::Scout;
use super::stopping::{Approach, time_to_stop};
use crate::data::launch::BallState;
use crate::data::model::RollModel;
use crate::data::tolerance::{ROLL_ERROR, STOPPED, TIME_LIMIT};
use crate::law::rolling::{self, Brakes, Drag, Friction, Rolling};
use crate::law::sphere::{self, SLIP_SHARE};
use crate::math::quad::Triple;
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::solver::Scene;

/// A distance that limits nothing, in feet.
const ANY_DISTANCE: f32 = 1e9;
/// A step on a map's triangle will be cut at its edge, and one of no more than this is less often rejected.
const CELLS_A_STEP: f32 = 1.6;
/// A step that ends in a stop is out by about this part of the speed that is left, times its length. That speed grew
/// through the step, and friction would have taken it away as it did.
const ASTRAY_AT_A_STOP: f32 = 0.125;

#[inline(always)]
fn pack<L: Lane>(shift: Vec3<L>, roll: Vec3<L>, slip: Vec3<L>) -> [Triple<L>; 3] {
    [Triple::of(shift), Triple::of(roll), Triple::of(slip)]
}

/// Unless the ball is `SLIDING` the last is zero, and so is never worked out.
#[inline(always)]
fn unpack<L: Lane, const SLIDING: bool>([shift, roll, slip]: [Triple<L>; 3]) -> (Vec3<L>, Vec3<L>, Vec3<L>) {
    (shift.vector(), roll.vector(), if SLIDING { slip.vector() } else { slip.vector().zeroed() })
}

#[cfg_attr(native, inline(always))]
fn roll_and_slip<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, sliding: L::Mask, normal: Vec3<L>) -> (Vec3<L>, Vec3<L>) {
    let radius = ball.time.splat(scene.air.ball_radius);
    let slip = sliding.pick(sphere::slip(ball.velocity, ball.spin, normal, radius), normal.zeroed());
    (ball.velocity - slip * radius.splat(SLIP_SHARE), slip)
}

#[inline(always)]
fn rolling_law<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    sliding: L::Mask,
    brakes: Brakes<L>,
    roll_speed: L,
) -> Rolling<L> {
    let drag = Drag::new(&ball.footing.surface, scene.ground_air.drag);
    Rolling::new(sliding, brakes, drag, roll_speed, ball.footing.resisted)
}

/// Completes a step with the roll and slip that it ends with, and sets the next step from its error.
#[cfg_attr(native, inline(always))]
fn conclude<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    moving: L::Mask,
    step: SurfaceStep<L>,
    (normal, brakes): (Vec3<L>, &Brakes<L>),
    (roll, slip): (Vec3<L>, Vec3<L>),
) -> SurfaceStep<L> {
    let (radius, impulse) = (scene.air.ball_radius, normal.z * scene.gravity * step.duration);
    let velocity = (roll + slip * ball.time.splat(SLIP_SHARE)).tangential(normal);
    let twist = rolling::pivoted(ball.spin.dot(normal), brakes, impulse, radius);
    let spin = sphere::spin(velocity, slip, normal, radius) + normal * twist;
    // A step that something else cut short says nothing against a longer one.
    let (proposed, next) = (step.duration * step_factor(step.excess), &mut ball.step);
    *next = moving.pick(step.excess.at_most(0.1).pick(proposed.max(*next), proposed), *next);
    SurfaceStep { velocity, spin, ..step }
}

/// By the rolling law on a level plane. There the roll and the slip each keep their direction, so only their
/// lengths are integrated.
#[cfg_attr(native, inline(always))]
pub fn step_on_level<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, moving: L::Mask) -> SurfaceStep<L> {
    let (like, sliding) = (ball.time, ball.footing.sliding.above(0.0));
    let (up, zero, load) = (Vec3::spread(like, Vec3::UP), like.zero(), like.splat(scene.gravity));
    let (roll, slip) = roll_and_slip(scene, ball, sliding, up);
    let (roll_speed, slip_speed) = (roll.horizontal_length(), slip.horizontal_length());
    let law = rolling_law(scene, ball, sliding, Brakes::of(&ball.footing.surface), roll_speed);
    let brake = Friction::new(sliding, up.zeroed(), load, &law.brakes).brake;
    let longest = (-ball.time + TIME_LIMIT).floored(1e-9);
    let to_stop = time_to_stop(&law, sliding.pick(slip_speed, roll_speed), brake);
    // The error falls with the speed, so one try is made at a stop that is a little beyond the step.
    let tries_stop = ball.stalls.at_most(0.0) & to_stop.le(ball.step * 1.35);
    let h = longest.min(tries_stop.pick(to_stop, ball.step.min(to_stop)));

    let (first, slip_rate) = law.level_rates(roll_speed, load);
    let step = FIFTH_ORDER.step(
        ([roll_speed], [first]),
        h,
        #[inline(always)]
        |_, [speed]| [law.level_rates(speed, load).0 - first],
    );
    let rolled = (roll_speed + (first * 0.5 + step.integral_change[0]) * h) * h;
    let (rolling_on, slipping_on) = (step.end[0], slip_speed + slip_rate * h);
    let slipped = (slip_speed + slipping_on) * h * (0.5 * SLIP_SHARE);

    let along_roll = roll * (like.one() / roll_speed.floored(1e-15));
    let along_slip = slip * (like.one() / slip_speed.floored(1e-15));
    let rolling_on = (rolling_on.at_most(STOPPED.into()) & !sliding & rolling_on.lt(roll_speed)).pick(zero, rolling_on);
    let slipping_on = slipping_on.at_most(STOPPED.into()).pick(zero, slipping_on);
    // Through a long step, an error in the speed adds up to a greater one in the distance.
    let error = step.error[0] * h.floored(1.0);
    let proposed = SurfaceStep {
        duration: h,
        shift: along_roll * rolled + along_slip * slipped,
        first_acceleration: along_roll * first + along_slip * (slip_rate * SLIP_SHARE),
        last_acceleration: along_roll * (first + step.last_change[0]) + along_slip * (slip_rate * SLIP_SHARE),
        excess: error * error * (1.0 / (ROLL_ERROR * ROLL_ERROR)),
        ..SurfaceStep::still(up)
    };
    conclude(scene, ball, moving, proposed, (up, &law.brakes), (along_roll * rolling_on, along_slip * slipping_on))
}

/// By the rolling law on a sloping plane, or on `curved` terrain, for balls that are all `SLIDING` or all not.
#[cfg_attr(native, inline(always))]
pub fn step_on_slope<L: Lane, const SLIDING: bool>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    moving: L::Mask,
    curved: bool,
) -> SurfaceStep<L> {
    let (gravity, like, sliding) = (scene.gravity, ball.time, ball.time.mask(if SLIDING { u32::MAX } else { 0 }));
    let (position, velocity, normal, wind) =
        (ball.position, ball.velocity, ball.footing.normal, ground_wind(scene, ball));
    let (zero, weight, slope) = (normal.zeroed(), normal.z * gravity, rolling::downhill(normal, gravity));
    let mut downhill = slope;
    if let Some(wind) = wind {
        downhill = slope + scene.ground_air.push(wind, velocity).tangential(normal);
    }
    let pull = downhill.length();
    let ((roll, slip), ground_speed) = (roll_and_slip(scene, ball, sliding, normal), velocity.length());
    let law = rolling_law(
        scene,
        ball,
        sliding,
        Brakes::on_slope(&ball.footing.surface, ground_speed, pull, weight),
        roll.length(),
    );

    let load = (weight + ball.footing.curve_load).floored(0.0);
    let (friction, braked) = (Friction::new(sliding, downhill, load, &law.brakes), sliding.pick(slip, roll));
    // What rounding leaves of a stopped vector points anywhere.
    let braked = (braked.squared().below(f64::from(0.25 * STOPPED * STOPPED)) & !friction.holds()).pick(zero, braked);
    let (speed, heading) = (braked.length(), braked.unit());
    let push = pull + sliding.pick(friction.brake * SLIP_SHARE, like.zero());
    let reach = safe_distance(scene, ball, scout, moving, curved);
    let h = longest_step(scene, ball, reach, push).min(ball.step);
    let approach = Approach::new(&law, &friction, (speed, heading), h);
    let Approach { h, to_stop, held, stopping, last_heading } = approach;
    let heading = held.pick(last_heading, heading);

    let (first_roll_rate, first_slip_rate) = law.rates(roll, heading, downhill, load);
    let first = pack(velocity, first_roll_rate, first_slip_rate);
    let (mut ground, mut turned) = (Under { height: like.zero(), normal }, like.zero());
    // The load of a curved path is its curvature times the speed squared.
    let (mut curvature, mut early_normal) = (like.zero(), normal);
    let step = FIFTH_ORDER.step(
        (pack(zero, roll, slip), first),
        Triple::all(h),
        #[cfg_attr(native, inline(always))]
        |fraction, at| {
            let (shift, roll, slip) = unpack::<L, SLIDING>(at);
            let mut velocity = if SLIDING { roll + slip * like.splat(SLIP_SHARE) } else { roll };
            let (mut downhill, mut load) = (slope, load);
            // The method cancels any error in its earliest stage, so that one can keep to the plane of the start.
            if curved && fraction >= EARLY {
                // Only the usual step is worth the size of five inlined samples.
                ground = if SLIDING {
                    under(scene, ball, scout, position + shift, moving)
                } else {
                    under_inlined(scene, ball, scout, position + shift, moving)
                };
                turned = (ground.normal - normal).squared().max(turned);
                if fraction == EARLY {
                    (curvature, early_normal) =
                        ((normal - ground.normal).dot(shift) / (shift.squared() + 1e-8), ground.normal);
                }
                let turn = Turn::new(normal, ground.normal);
                load = (ground.normal.z * gravity + curvature * velocity.squared()).floored(0.0);
                (velocity, downhill) = (turn.forward(velocity), turn.back(rolling::downhill(ground.normal, gravity)));
            }
            if let Some(wind) = wind {
                downhill = downhill + scene.ground_air.push(wind, velocity).tangential(normal);
            }
            let heading = approach.heading(fraction, sliding.pick(slip, roll));
            let (roll_rate, slip_rate) = law.rates(roll, heading, downhill, load);
            let rates = pack(velocity, roll_rate, slip_rate);
            [rates[0] - first[0], rates[1] - first[1], rates[2] - first[2]]
        },
    );
    let ((shift, roll, slip), (shift_error, roll_error, slip_error)) =
        (unpack::<L, SLIDING>(step.end), unpack::<L, SLIDING>(step.error));
    let (_, roll_change, slip_change) = unpack::<L, SLIDING>(step.last_change);
    let (last_roll_rate, last_slip_rate) = (first_roll_rate + roll_change, first_slip_rate + slip_change);

    let left = sliding.pick(slip, roll);
    let ahead = held.pick(left.dot(heading), left.length());
    let astray = held.pick((left - heading * ahead.floored(0.0)).squared(), like.zero());
    let astray = stopping.pick(left.squared() * (ASTRAY_AT_A_STOP * ASTRAY_AT_A_STOP), astray);
    // An error in a velocity matters for as long as the ball has yet to move.
    let lasting = sliding.pick(like.one(), to_stop.capped(1.0));
    let overshot = (held & sliding).pick(ahead.capped(0.0) * 0.1, like.zero());
    let error = shift_error.squared()
        + overshot * overshot
        + roll_error.squared() * (lasting * lasting)
        + (slip_error.squared() + astray) * (h * h);
    let stopped = stopping | (ahead.at_most(STOPPED.into()) & ahead.lt(speed));
    let proposed = SurfaceStep {
        duration: h,
        length: h * (ground_speed + push * h * 0.5),
        shift,
        first_acceleration: first_roll_rate + first_slip_rate * like.splat(SLIP_SHARE),
        last_acceleration: last_roll_rate + last_slip_rate * like.splat(SLIP_SHARE),
        slip_bow: (first_slip_rate - last_slip_rate) * (h * 0.5),
        excess: error * (1.0 / (ROLL_ERROR * ROLL_ERROR)),
        under: ground,
        early_normal,
        turned,
        ..SurfaceStep::still(normal)
    };
    let ends = ((stopped & !sliding).pick(zero, roll), stopped.pick(zero, slip));
    conclude(scene, ball, moving, proposed, (normal, &law.brakes), ends)
}

/// By a host's model. Near a feature of `curved` terrain, only a part of its step is taken.
#[cfg_attr(native, inline(always))]
pub fn step_by_model<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    model: &dyn RollModel,
    moving: L::Mask,
    curved: bool,
) -> SurfaceStep<L> {
    let like = ball.time;
    let reach = if curved { scene.land().stride() } else { ANY_DISTANCE };
    let (ball, longest) = (&*ball, longest_step(scene, ball, like.splat(reach), like.zero()));
    let still = SurfaceStep::still(ball.footing.normal);
    let mut step = scout.stops.gather(moving.bits(), still, |lane| {
        let ball = ball.lane(lane);
        let (old, normal) = (BallState { position: ball.origin + ball.position, ..ball.state() }, ball.footing.normal);
        let new = scene.ask_roll(model, &old, normal, &ball.footing.surface)?;
        let on_plane = |vector: Vec3| vector.with_z(-(vector.x * normal.x + vector.y * normal.y) / normal.z);
        let whole = on_plane(new.new_position - old.position);

        let part = (longest.lane(lane) / scene.dt).min(reach / (whole.length() + 1e-9)).min(1.0);
        let velocity = on_plane(if part < 1.0 { old.velocity.lerp(new.new_velocity, part) } else { new.new_velocity });
        // Those of the cubic through both ends.
        let (duration, mean) = (scene.dt * part, whole * (1.0 / scene.dt));
        let (early, late) = ((mean - old.velocity) * (1.0 / duration), (velocity - mean) * (1.0 / duration));
        Ok(SurfaceStep {
            duration,
            length: whole.length() * part,
            shift: whole * part,
            velocity,
            spin: old.spin_vector.lerp(new.new_spin_vector, part),
            first_acceleration: early * 4.0 - late * 2.0,
            last_acceleration: late * 4.0 - early * 2.0,
            at_rest: flag(0.0, new.at_rest && (part >= 1.0 || whole.length() < 0.01)),
            ..still.lane(lane)
        })
    });
    if curved {
        step.under = under(scene, ball, scout, ball.position + step.shift, moving);
        step.early_normal = under(scene, ball, scout, ball.position + step.shift * like.splat(EARLY), moving).normal;
        step.shift.z = step.shift.z - step.shift.dot(step.under.normal) * 0.5 / step.under.normal.z.floored(0.5);
    }
    step
}

/// How far each ball can go without passing a feature of `curved` terrain unseen, in feet.
#[cfg_attr(native, inline(always))]
fn safe_distance<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    moving: L::Mask,
    curved: bool,
) -> L {
    let land = scene.land();
    match land.grid() {
        Some(grid) if curved => {
            scout.patch.locate(grid, &ball.origin, ball.position, moving);
            scout.patch.reach
        }
        Some(grid) => ball.time.splat(CELLS_A_STEP * grid.cell_size),
        None => ball.time.splat(if curved { land.stride() } else { ANY_DISTANCE }),
    }
}

/// The seconds in which a ball, speeding up by at most `push`, passes neither `reach`, a gust nor the time limit.
#[cfg_attr(native, inline(always))]
fn longest_step<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, reach: L, push: L) -> L {
    let steady = reach.splat(scene.wind.map_or(TIME_LIMIT, |wind| wind.longest_step));
    let longest =
        is_on_curve(scene, ball).pick(ball.footing.cap.min(steady), steady).min(-ball.time + TIME_LIMIT).floored(1e-9);
    let speed = ball.velocity.length() + 1e-6;
    longest.min(reach * 2.0 / (speed + (speed * speed + push * reach * 2.0).sqrt()))
}
