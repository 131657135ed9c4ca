//! Finding a launch that reaches a target.

use super::boundary::{GOLF_ERROR_UNREACHABLE, GolfStatus, Outcome, refuse};
use super::constants::{GOLF_AIM_HOLE, GOLF_AIM_LAND, GOLF_AIM_REST, choose};
use super::handles::Ref;
use super::pointers::{In, Out};
use super::world::GolfWorld;
use crate::{Aim, AimOptions, Goal, LaunchData};

/// A target, and limits on the search for it. Each limit may be 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfAimOptions {
    /// A `GOLF_AIM_` constant.
    pub goal: u32,
    /// The target, in feet. `GOLF_AIM_HOLE` uses it only to pick the nearest cup, if there are several.
    pub x: f32,
    pub y: f32,
    /// 0 means no limit.
    pub max_speed_mph: f32,
    /// `GOLF_AIM_HOLE`: how far the ball would run on if there were no cup. It is a preference: if no ball drops at that
    /// pace, any that drops is returned.
    pub past_cup_ft: f32,
    /// The largest miss that counts as reaching the target; 0 means 0.5.
    pub tolerance_ft: f32,
    /// The shots that the search may play; 0 means 1,000. It never plays more than 100,000.
    pub max_trials: u32,
}

fn goal_at(goal: u32, target: [f32; 2]) -> Outcome<Goal> {
    let goals = [
        (GOLF_AIM_LAND, Goal::Land(target)),
        (GOLF_AIM_REST, Goal::Rest(target)),
        (GOLF_AIM_HOLE, Goal::HoleNear(target)),
    ];
    choose("goal", goal, "a GOLF_AIM_ constant", &goals)
}

/// Writes the best attempt, even if it misses.
fn report(out: Out<LaunchData>, miss_ft: Out<f32>, search: impl FnOnce() -> Outcome<Aim>) -> Outcome {
    let (out, miss_ft) = (out.place("out")?, miss_ft.place("missFt")?);
    let aim = search()?;
    out.write(aim.launch);
    miss_ft.write(aim.miss_ft);
    if aim.reached {
        return Ok(());
    }
    let message = format_args!("the target is unreachable; the best attempt misses by {:.2} ft", aim.miss_ft);
    Err(refuse(GOLF_ERROR_UNREACHABLE, message))
}

/// Finds the ball speed and direction, keeping the rest of `guess`, in at most 1,000 shots. `goal` is a `GOLF_AIM_`
/// constant; `GOLF_AIM_HOLE` uses (x, y) only to pick the nearest cup, if there are several. With
/// `GOLF_ERROR_UNREACHABLE` (a miss of over 0.5 ft, or a ball that is not holed), `out` and `missFt` still hold the
/// best attempt.
#[unsafe(no_mangle)]
pub extern "C" fn golf_aim(
    world: Ref<GolfWorld>,
    guess: In<LaunchData>,
    goal: u32,
    x: f32,
    y: f32,
    out: Out<LaunchData>,
    miss_ft: Out<f32>,
) -> GolfStatus {
    world.with(|world| {
        let guess = guess.read("guess")?;
        report(out, miss_ft, || Ok(world.aim(&guess, goal_at(goal, [x, y])?)?))
    })
}

/// The same, within limits.
#[unsafe(no_mangle)]
pub extern "C" fn golf_aim_with(
    world: Ref<GolfWorld>,
    guess: In<LaunchData>,
    options: In<GolfAimOptions>,
    out: Out<LaunchData>,
    miss_ft: Out<f32>,
) -> GolfStatus {
    world.with(|world| {
        let guess = guess.read("guess")?;
        let GolfAimOptions { goal, x, y, max_speed_mph, past_cup_ft, tolerance_ft, max_trials } =
            options.read("options")?;
        let options = AimOptions { max_speed_mph, past_cup_ft, tolerance_ft, max_trials };
        report(out, miss_ft, || Ok(world.aim_with(&guess, goal_at(goal, [x, y])?, &options)?))
    })
}
