//! Finding a launch, or a club and a swing, that reaches a target.

use super::boundary::{GOLF_ERROR_UNREACHABLE, GolfStatus, Outcome, refuse};
use super::constants::{GOLF_AIM_HOLE, GOLF_AIM_LAND, GOLF_AIM_REST, choose, surface};
use super::course::GolfLie;
use super::handles::Ref;
use super::pointers::{In, Out};
use super::swing::GolfSwing;
use super::world::GolfWorld;
use crate::aim::Bag;
use crate::{Advice, Aim, AimOptions, Club, Conditions, Goal, LaunchData, Lie};

/// A target, and limits on the search for it. Each limit may be 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfAimOptions {
    /// A `GOLF_AIM_` constant.
    pub goal: u32,
    /// The target, in feet. `GOLF_AIM_HOLE` uses it only to pick the nearest cup, if there are several.
    pub x: f32,
    pub y: f32,
    /// Of the ball; 0 means no limit.
    pub max_speed_mph: f32,
    /// `GOLF_AIM_HOLE`: how far the ball would run on if there were no cup. It is a preference: if no ball drops at that
    /// pace, any that drops is returned.
    pub past_cup_ft: f32,
    /// The largest miss that counts as reaching the target; 0 means 0.5.
    pub tolerance_ft: f32,
    /// The shots that the search may play; 0 means 1,000. It never plays more than 100,000.
    pub max_trials: u32,
}

impl GolfAimOptions {
    fn parts(self) -> Outcome<(Goal, AimOptions)> {
        let Self { goal, x, y, max_speed_mph, past_cup_ft, tolerance_ft, max_trials } = self;
        Ok((goal_at(goal, [x, y])?, AimOptions { max_speed_mph, past_cup_ft, tolerance_ft, max_trials }))
    }
}

/// A club and a swing.
#[repr(C)]
pub struct GolfAdvice {
    /// An index into the bag.
    pub club: u32,
    /// The club's full swing, with the speed, the aim, the ground's normal and the lie filled in.
    pub swing: GolfSwing,
    /// What `golf_strike_with` gives for it, starting where the ball lies.
    pub launch: LaunchData,
    /// The horizontal distance from the target; 0 for a holed ball.
    pub miss_ft: f32,
    /// How far that launch goes on level ground with no wind: its carry for `GOLF_AIM_LAND`, and else its total on the
    /// surface that it lands on.
    pub plays_like_yd: f32,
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
    verdict(aim.reached, aim.miss_ft)
}

fn verdict(reached: bool, miss_ft: f32) -> Outcome {
    if reached {
        return Ok(());
    }
    let message = format_args!("the target is unreachable; the best attempt misses by {miss_ft:.2} ft");
    Err(refuse(GOLF_ERROR_UNREACHABLE, message))
}

/// Finds the ball speed and direction, keeping the rest of `guess`, in at most 1,000 shots. `goal` is a `GOLF_AIM_`
/// constant; `GOLF_AIM_HOLE` uses (x, y) only to pick the nearest cup, if there are several. With
/// `GOLF_ERROR_UNREACHABLE` (a miss of over 0.5 ft, or a ball that is not holed), `out` and `missFt` still hold the
/// best attempt that stays in play.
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
        let (goal, options) = options.read("options")?.parts()?;
        report(out, miss_ft, || Ok(world.aim_with(&guess, goal, &options)?))
    })
}

/// Picks the shortest club that reaches the target with at most its full swing, and finds that swing's speed and aim.
/// With `GOLF_ERROR_UNREACHABLE`, `out` holds the best attempt that stays in play.
///
/// The bag has 1 to 256 clubs in any order. Each swing's own `aimDeg`, `groundNormal` and `lie` are ignored. The ball is
/// at `from`, as `golf_world_probe` gives it, and `lie` is a `GOLF_SURFACE_` constant. The clubs share `maxTrials`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_advise(
    world: Ref<GolfWorld>,
    clubs: In<Club>,
    full_swings: In<GolfSwing>,
    count: usize,
    from: In<GolfLie>,
    lie: u32,
    conditions: In<Conditions>,
    options: In<GolfAimOptions>,
    out: Out<GolfAdvice>,
) -> GolfStatus {
    world.with(|world| {
        Bag::check_count(count)?;
        // SAFETY: the host promises `count` of each, and `out` is not written until they have been read.
        let (clubs, swings) = unsafe { (clubs.array(count, "clubs")?, full_swings.array(count, "fullSwings")?) };
        let GolfLie { object, start_z, position, normal, .. } = from.read("from")?;
        let (from, lie) = (Lie { object, material: 0, start_z, position, normal }, surface("lie", lie)?);
        let (conditions, (goal, options)) = (conditions.read("conditions")?, options.read("options")?.parts()?);
        let (out, club) = (out.place("out")?, |index: usize| (clubs[index], swings[index].with_lie(lie)));
        let Advice { club, swing, launch, miss_ft, plays_like_yd, reached, .. } =
            world.advise_from(&Bag::new(count, &club)?, &from, lie, &conditions, goal, &options)?;
        out.write(GolfAdvice { club: club as u32, swing: swing.into(), launch, miss_ft, plays_like_yd });
        verdict(reached, miss_ft)
    })
}
