//! Corrects a stroke by its errors: a root search in speed and direction, for where the outcome is smooth.

use super::trials::{Polar, Trial, Trials};
use crate::data::error::Result;
use crate::math::Vec3;
use crate::math::transcendental::atan2;

/// How the error changes with each part of a launch.
type Jacobian = [Vec3; 2];

/// On open ground, a shot's length goes about as its speed to this power.
pub const DISTANCE_POWER: f32 = 1.5;
/// How many times [`persist`] tries.
const REPEATS: u32 = 8;

/// Follows the errors from the first launch. It takes a handful of trials, and is enough on open ground.
pub fn nearby(trials: &mut Trials<'_>) -> Result<()> {
    let Some(first) = trials.play_first()? else { return Ok(()) };
    let nearest = broyden(trials, first)?;
    newton(trials, nearest)
}

/// Broyden's method: one shot an iteration, and enough wherever the outcome is smooth. Gives the nearest trial.
fn broyden(trials: &mut Trials<'_>, first: Trial) -> Result<Trial> {
    let wanted = trials.task.target.line();
    let (mut last, mut last_error, mut nearest) = (first, polar_error(wanted, first), first);
    let mut jacobian = on_open_ground(first.launch);
    for _ in 0..12 {
        let Some(next) = trials.play(last.launch + newton_step(jacobian, last_error))? else { break };
        let (step, error) = (next.launch - last.launch, polar_error(wanted, next));
        let surprise = error - last_error - jacobian[0] * step.x - jacobian[1] * step.y;
        let share = step * (1.0 / (step.squared() + 1e-14));
        jacobian = [jacobian[0] + surprise * share.x, jacobian[1] + surprise * share.y];
        (last, last_error) = (next, error);
        nearest = nearest.or_nearer(next);
    }
    Ok(nearest)
}

/// Repeats the plain correction to the nearest trial, a little differently each time. It measures no slopes, so it works
/// where twigs spoil most launches.
pub fn persist(trials: &mut Trials<'_>) -> Result<()> {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    for _ in 0..REPEATS {
        let from = trials.nearest();
        let step = newton_step(on_open_ground(from.launch), polar_error(trials.task.target.line(), from));
        let part = 0.7 + 0.6 * (f64::from(trials.spent().shots) * GOLDEN_RATIO % 1.0) as f32;
        trials.play(from.launch + step * part)?;
    }
    Ok(())
}

/// For a [`polar_error`].
fn on_open_ground(launch: Polar) -> Jacobian {
    [Vec3::new(DISTANCE_POWER / (1.0 - libm::expf(-launch.x)), 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0)]
}

/// An error as (the log of how many times too far the ball went, the radians by which it went right). In these terms
/// it is nearly proportional to the error in the launch.
pub fn polar_error(wanted: Vec3, trial: Trial) -> Polar {
    const NEXT_TO_NOTHING: f32 = 0.03;
    let got = wanted + trial.error.with_z(0.0);
    let too_far = libm::logf((got.length() + NEXT_TO_NOTHING) / (wanted.length() + NEXT_TO_NOTHING));
    let error = Vec3::new(too_far, atan2(got.cross(wanted).z, got.dot(wanted)), 0.0);
    if error.is_finite() { error } else { Vec3::new(10.0, 0.0, 0.0) }
}

/// Newton's method with measured slopes, for as long as it gets nearer.
pub fn newton(trials: &mut Trials<'_>, mut from: Trial) -> Result<()> {
    'iterations: for _ in 0..10 {
        // Backward, since the speed may be at its limit.
        let nudge = -(0.3 * from.error.length() / (trials.task.target.line().length() + 1.0)).clamp(2e-4, 5e-3);
        let mut jacobian = [Vec3::new(nudge, 0.0, 0.0), Vec3::new(0.0, nudge, 0.0)];
        for column in &mut jacobian {
            let Some(nudged) = trials.play(from.launch + *column)? else { break 'iterations };
            *column = (nudged.error - from.error) * (1.0 / nudge);
        }
        let step = newton_step(jacobian, from.error);
        for part in [1.0, 0.4, 0.1] {
            let Some(next) = trials.play(from.launch + step * part)? else { break 'iterations };
            if next.error.squared() < 0.98 * from.error.squared() {
                from = next;
                continue 'iterations;
            }
        }
        break;
    }
    Ok(())
}

/// The change of launch that would undo `error`, kept to a sane size.
fn newton_step([by_speed, by_direction]: Jacobian, error: Vec3) -> Polar {
    let determinant = by_speed.cross(by_direction).z;
    let step = Vec3::new(by_direction.cross(error).z, error.cross(by_speed).z, 0.0) * (1.0 / determinant);
    let step = if determinant.abs() > 1e-4 && step.is_finite() { step } else { error * -0.5 };
    step * (1.0 / (0.5 * step.x.abs()).max(2.0 * step.y.abs()).max(1.0))
}
