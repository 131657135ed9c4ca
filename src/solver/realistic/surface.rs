//! Taking a long step along a surface, as far as the geometry lets it go.

use super::airspace::ground_wind;
use super::ball::{Ball, Regime};
use super::curve::{SurfaceStep, bend_onto_curve, check_curve, is_on_curve};
use super::dense_output::{DenseOutput, EnergyBudget};
use super::log::Log;
use super::scout::Scout;
use super::surface_step::{step_by_model, step_on_level, step_on_slope};
use super::transitions::{stop_if_held, update_grip};
use super::way_ahead::WayAhead;
use crate::law::sphere::kinetic_energy;
use crate::math::quad::Triple;
use crate::math::{Bounds, Lane, Lanes, Mask, Path, Vec3};
use crate::solver::Scene;

/// A ball with less kinetic energy than this, in ft²/s², is only starting to roll, and has none to pay for an error with.
const LEAST_ENERGY: f64 = 1e-3;

/// One step for those of `lanes` that move alike: on curved terrain, else on a slope or in wind, else on the level; and
/// on the first two, sliding or else rolling. Gives them.
#[cfg_attr(native, inline(always))]
pub fn step_on_surface<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    log: &mut Log<'_>,
    lanes: L::Mask,
) -> L::Mask {
    let (like, normal) = (ball.time, ball.footing.normal);
    let on_curve = lanes & is_on_curve(scene, ball);
    let curved = on_curve.any();
    let pushed = match (curved, ground_wind(scene, ball)) {
        (true, _) => on_curve,
        (_, Some(_)) => lanes,
        _ => lanes & (normal.x.abs() + normal.y.abs()).above(0.0),
    };
    let sliding = pushed & ball.footing.sliding.above(0.0);
    // Each kind of step is compiled apart, as a function of its own.
    macro_rules! take {
        ($level:literal, $moving:expr, $curved:expr, $step:expr) => {{
            like.isolate(
                #[inline(always)]
                || {
                    let step = $step;
                    take::<L, $level>(scene, ball, scout, log, &step, $moving, $curved);
                },
            );
            $moving
        }};
    }
    match scene.models.roll {
        // A batch with a host's roll model does not use vectors.
        Some(model) if L::WIDTH == 1 => {
            take!(false, lanes, curved, step_by_model(scene, ball, scout, model, lanes, curved))
        }
        _ if sliding.any() => {
            take!(false, sliding, curved, step_on_slope::<L, true>(scene, ball, scout, sliding, curved))
        }
        _ if curved => take!(false, pushed, true, step_on_slope::<L, false>(scene, ball, scout, pushed, true)),
        _ if pushed.any() => take!(false, pushed, false, step_on_slope::<L, false>(scene, ball, scout, pushed, false)),
        _ => take!(true, lanes, false, step_on_level(scene, ball, lanes)),
    }
}

/// Moves the balls whose step is good, as far as the geometry lets them.
#[cfg_attr(native, inline(always))]
fn take<L: Lane, const LEVEL: bool>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    log: &mut Log<'_>,
    step: &SurfaceStep<L>,
    moving: L::Mask,
    curved: bool,
) {
    let (like, radius) = (ball.time, scene.air.ball_radius);
    let mut taken = moving & step.excess.at_most(1.0);
    let (mut step, mut normal) = (*step, ball.footing.normal);
    let mut position = ball.position + step.shift;
    if !LEVEL && curved {
        taken = check_curve(scene, ball, scout, log, &step, moving);
        bend_onto_curve(ball, &mut step, taken);
        (position.z, normal) = (step.under.height, step.under.normal);
    }
    taken = taken & !like.mask(scout.stops.stopped);
    if !taken.any() {
        return;
    }

    let (mut duration, mut velocity, mut spin) = (step.duration, step.velocity, step.spin);
    let mut way = WayAhead::clear(duration);
    let (is_watched, may_be_cut) =
        (L::WIDTH == 1 && log.dense_output.is_some(), may_be_cut(scene, ball, &step, taken, curved));
    if is_watched || may_be_cut {
        let dense_output = dense_output_of(scene, ball, &step);
        if is_watched {
            log.describe(|| dense_output.lane(0));
        }
        if may_be_cut {
            way.search(scene, ball, scout, &dense_output.path, taken);
            duration = way.duration;
            taken = taken & !like.mask(scout.stops.stopped);
            let short = taken & duration.lt(step.duration);
            if short.any() {
                let (cut_velocity, cut_spin) = dense_output.motion_at(duration);
                (velocity, spin) = (short.pick(cut_velocity, velocity), short.pick(cut_spin, spin));
                position = short.pick(dense_output.path.position(duration), position);
            }
        }
    }

    let (had, first_z) = (ball.kinetic_energy(radius), ball.position.z);
    let resolution = scene.land().locale.resolution_from(ball.origin, ball.position);
    ball.time = taken.pick(ball.time + duration, ball.time);
    ball.position = taken.pick(position, ball.position);
    ball.velocity = taken.pick(velocity, ball.velocity);
    ball.spin = taken.pick(spin, ball.spin);
    if !LEVEL {
        ball.footing.normal = taken.pick(normal, ball.footing.normal);
    }
    if !LEVEL && scene.models.roll.is_none() && !scene.is_windy() {
        // Neither an error nor a rise too small to notice may give the ball energy.
        let has = ball.kinetic_energy(radius);
        let spare = had + (first_z - position.z + resolution) * scene.gravity - has;
        let over = taken & spare.below(0.0) & has.above(LEAST_ENERGY);
        if over.any() {
            ball.add_energy(over, spare, radius);
        }
        // A greater loss hides any error, and near a stop a little energy is a lot of speed.
        if let Some(out) = log.dense_output.as_mut().filter(|_| is_watched && curved && (had * 0.5).lt(has).any()) {
            let (seconds, gravity) = (duration.lane(0), scene.gravity);
            let ((velocity, spin), z) = (out.motion_at(0.5 * seconds), out.path.position(0.5 * seconds).z);
            let [first, last] = [had + first_z * gravity, ball.kinetic_energy(radius) + position.z * gravity]
                .map(|energy| energy.lane(0));
            out.budget =
                EnergyBudget::new([first, kinetic_energy(velocity, spin, radius) + z * gravity, last], seconds);
        }
    }

    let mut going = taken;
    if may_be_cut || curved {
        ball.footing.press_for(taken, duration, scene.gravity);
        ball.set_regime(taken & way.blocked, Regime::Encounter);
        let crossing = taken & (way.at_map_edge | way.at_face);
        if crossing.any() {
            way.run_on(scene, ball, scout, log, crossing);
        }
        going = taken & !way.blocked & !crossing;
    }
    let told_to_rest = step.at_rest.above(0.0);
    // On the level, a ball that grips keeps its grip.
    let unsure = if LEVEL { ball.footing.sliding.above(0.0) } else { !told_to_rest };
    update_grip(scene, ball, log, going & unsure);
    stop_if_held(scene, ball, log, going, going & told_to_rest);
}

/// Whether the geometry has anything to say about a step, that its samples of a `curved` terrain have not.
#[cfg_attr(native, inline(always))]
fn may_be_cut<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, step: &SurfaceStep<L>, lanes: L::Mask, curved: bool) -> bool {
    let course = scene.course(Vec3::ZERO);
    let is_plain = match course.land.grid() {
        Some(grid) if curved && !grid.has_materials() => {
            let range = Bounds::around(ball.origin + ball.position, Vec3::new(step.length, step.length, step.length));
            !(lanes & !grid.surely_holds(range)).any()
        }
        Some(_) => false,
        None => curved || course.land.is_flat(),
    };
    !(is_plain && course.is_bare() && course.land.paint().is_none())
}

#[cfg_attr(native, inline(always))]
fn dense_output_of<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, step: &SurfaceStep<L>) -> DenseOutput<L> {
    let (h, first) = (step.duration, step.first_acceleration);
    let per_second = h.one() / h;
    let shift = (step.shift * per_second - ball.velocity) * per_second - first * h.constant(0.5);
    let gain = (step.velocity - ball.velocity) * per_second - first;
    let start = [Triple::of(ball.position), Triple::of(ball.velocity), Triple::of(first)];
    let path =
        Path::hermite(start, [Triple::of(shift), Triple::of(gain), Triple::of(step.last_acceleration - first)], h);
    let grip =
        ball.footing.normal * h.splat(if scene.models.roll.is_some() { 0.0 } else { 1.0 / scene.air.ball_radius });
    DenseOutput { grip, spin_bow: step.slip_bow.cross(grip), ..DenseOutput::along(path, h, [ball.spin, step.spin]) }
}
