//! Chooses the launches to try: a root search in speed and direction.

use super::Aim;
use super::trials::{Polar, Trial, Trials};
use crate::data::error::Result;
use crate::math::Vec3;
use crate::math::transcendental::sin_cos_degrees;

/// How the error changes with the log of the speed, and with the direction.
type Jacobian = [Polar; 2];

/// On open, level ground.
const USUAL_JACOBIAN: Jacobian = [Vec3::new(1.5, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0)];

pub fn run(mut trials: Trials<'_>) -> Result<Aim> {
    let first = trials.play_first()?;
    let nearest = broyden(&mut trials, first)?;
    let nearest = newton(&mut trials, nearest)?;
    scatter(&mut trials, nearest)?;
    Ok(trials.best())
}

/// Broyden's method: one shot an iteration, and enough wherever the outcome is smooth. Gives the nearest trial.
fn broyden(trials: &mut Trials<'_>, mut last: Trial) -> Result<Trial> {
    let (mut jacobian, mut nearest) = (USUAL_JACOBIAN, last);
    for _ in 0..12 {
        let Some(next) = trials.play(last.launch + newton_step(jacobian, last.error))? else { break };
        let step = next.launch - last.launch;
        let surprise = next.error - last.error - jacobian[0] * step.x - jacobian[1] * step.y;
        let share = step * (1.0 / (step.squared() + 1e-14));
        jacobian = [jacobian[0] + surprise * share.x, jacobian[1] + surprise * share.y];
        last = next;
        nearest = if next.error.squared() < nearest.error.squared() { next } else { nearest };
    }
    Ok(nearest)
}

/// Newton's method with measured slopes, for as long as it gets nearer.
fn newton(trials: &mut Trials<'_>, mut from: Trial) -> Result<Trial> {
    'iterations: for _ in 0..10 {
        // Backward, since the speed may be at its limit.
        let nudge = -(0.3 * from.error.length()).clamp(2e-4, 5e-3);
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
    Ok(from)
}

/// Hills fold the outcome over, and hazards and obstacles tear it. So start again, further and further off.
fn scatter(trials: &mut Trials<'_>, centre: Trial) -> Result<()> {
    const GOLDEN_ANGLE: f32 = 137.507_77;
    let (mut spread, mut degrees) = (0.01, 0.0);
    while !trials.best().reached {
        let (sin, cos) = sin_cos_degrees(degrees);
        let Some(start) = trials.play(centre.launch + Vec3::new(cos, sin, 0.0) * spread)? else { break };
        let nearest = broyden(trials, start)?;
        newton(trials, nearest)?;
        (spread, degrees) = (if spread < 1.5 { spread * 1.25 } else { 0.1 }, degrees + GOLDEN_ANGLE);
    }
    Ok(())
}

/// The change of launch that would undo `error`, kept to a sane size.
fn newton_step([by_speed, by_direction]: Jacobian, error: Polar) -> Polar {
    let determinant = by_speed.cross(by_direction).z;
    let step = Vec3::new(by_direction.cross(error).z, error.cross(by_speed).z, 0.0) * (1.0 / determinant);
    let step = if determinant.abs() > 1e-4 && step.is_finite() { step } else { error * -0.5 };
    step * (1.0 / (0.5 * step.x.abs()).max(2.0 * step.y.abs()).max(1.0))
}
