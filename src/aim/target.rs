//! What a shot is to do and where, and how far one shot is from doing it.

use super::goal::Goal;
use super::pass::{Followed, follow};
use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields};
use crate::data::launch::LaunchData;
use crate::data::outcome::{End, Summary};
use crate::data::units::DEGREE;
use crate::geometry::CupSite;
use crate::math::Vec3;
use crate::math::transcendental::atan2;
use crate::solver::{Physics, Scene};
use crate::world::{World, play};

/// A ball is steered to reach the cup at this speed, in ft/s: half of the fastest that drops.
const DROPPING_SPEED: f32 = 2.7;
/// Weighs an error in the square of that speed against one in position, in feet per ft²/s².
const FEET_PER_SPEED_SQUARED: f32 = 0.1;
/// A shot counts as one more trial for each this many steps, so that a search of slow shots ends sooner.
const STEPS_PER_WORK: u32 = 1000;
/// The same for the fixed steps of libgolf's physics or a host's roll model, which are many and cheap.
const FIXED_STEPS_PER_WORK: u32 = 50_000;

/// What the ball is to do at the target.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Landing,
    Rest,
    /// To cross it, and go this many feet further.
    RunOn(f32),
    /// To drop into the cup that is there.
    Drop,
}

#[derive(Clone)]
pub struct Target {
    pub mark: Mark,
    /// These two are at the strike, with a z of 0.
    start: Vec3,
    place: Vec3,
    /// If the place is a cup's, it moves with the cup.
    cup: Option<CupSite>,
}

/// How a shot went.
pub struct Outcome {
    pub summary: Summary,
    /// In trials.
    pub work: u32,
    pub idle_steps: u32,
    /// What the search steers to zero, in feet. z is what no steering would mend.
    pub offset: Vec3,
    /// What the caller is told.
    pub miss_ft: f32,
    /// Whether the ball did what was asked, wherever that was.
    pub counts: bool,
    /// Whether the stroke costs no penalty: the ball is at rest, or holed but not in the wrong cup.
    pub is_in_play: bool,
}

impl Target {
    /// For shots from the start of `launch`.
    pub fn new(world: &World, goal: Goal, launch: &LaunchData) -> Result<Self> {
        let start = [launch.start_x, launch.start_y];
        let (mark, place, cup) = match goal {
            Goal::Land(place) => (Mark::Landing, place, None),
            Goal::Rest(place) => (Mark::Rest, place, None),
            Goal::Hole => (Mark::Drop, start, Some(nearest_cup(world, start)?)),
            Goal::HoleNear(place) => (Mark::Drop, place, Some(nearest_cup(world, place)?)),
        };
        let [x, y] = cup.as_ref().map_or(place, |cup| world.scenery().cup_position(cup, world.clock()));
        check_fields(world.is_realistic(), [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        Ok(Self { mark, start: on_the_map(start), place: on_the_map([x, y]), cup })
    }

    /// The same place, with another thing to do there.
    pub fn with_mark(&self, mark: Mark) -> Self {
        Self { mark, ..self.clone() }
    }

    /// Another target, from the same start.
    pub fn elsewhere(&self, place: Vec3, mark: Mark) -> Self {
        Self { mark, start: self.start, place: place.with_z(0.0), cup: None }
    }

    /// From the start to the target: horizontal, in feet.
    pub fn line(&self) -> Vec3 {
        self.line_to(self.place)
    }

    /// The same, to any place.
    pub fn line_to(&self, place: Vec3) -> Vec3 {
        place.with_z(0.0) - self.start
    }

    /// Of that line, from downrange.
    pub fn direction_deg(&self) -> f32 {
        atan2(self.line().x, self.line().y) / DEGREE
    }

    /// From the target to a ball, as seen from above, this many seconds after the strike.
    fn offset(&self, scene: &Scene<'_>, ball: Vec3, time: f32) -> Vec3 {
        let cup_then = |cup| on_the_map(scene.scenery.cup_position(cup, scene.clock + f64::from(time)));
        ball.with_z(0.0) - self.cup.as_ref().map_or(self.place, cup_then)
    }

    /// Plays a launch, for up to `patience` [idle steps](Followed::idle_steps).
    pub fn judge(&self, scene: &Scene<'_>, launch: &LaunchData, patience: u32) -> Result<Outcome> {
        if matches!(self.mark, Mark::Landing | Mark::Rest) && !scene.scenery.bodies.any_moves() {
            let summary = play(scene, launch)?;
            return Ok(self.outcome(scene, summary, estimate_work(scene, &summary)));
        }
        let Followed { pass, steps, idle_steps, summary, last_object } =
            follow(scene, launch, &|ball, time| self.offset(scene, ball, time), patience)?;
        let work = 1 + steps / if has_fixed_steps(scene) { FIXED_STEPS_PER_WORK } else { STEPS_PER_WORK };
        let outcome = Outcome { idle_steps, ..self.outcome(scene, summary, work) };
        match self.mark {
            Mark::Landing | Mark::Rest => return Ok(outcome),
            Mark::RunOn(feet) => {
                let offset = pass.offset_after(pass.run_on - feet);
                return Ok(Outcome { offset, miss_ft: offset.length(), counts: true, ..outcome });
            }
            Mark::Drop => {}
        }
        // Cups may share an id. The depth allows for one that has tilted.
        let is_its_cup = |site: &CupSite| last_object == site.id && outcome.miss_ft < site.cup.radius + site.cup.depth;
        let is_holed = summary.end == Some(End::Holed) && self.cup.as_ref().is_some_and(is_its_cup);
        // Where the ball stops is nothing to steer by: on a steep slope it is never near the cup.
        let too_fast = (pass.speed_squared - DROPPING_SPEED * DROPPING_SPEED) * FEET_PER_SPEED_SQUARED;
        Ok(Outcome {
            offset: pass.offset_after(too_fast),
            miss_ft: if is_holed { 0.0 } else { outcome.miss_ft },
            counts: is_holed,
            is_in_play: is_holed || summary.end == Some(End::Rest),
            ..outcome
        })
    }

    /// By where the ball landed, if that is the mark, or else by where it ended.
    fn outcome(&self, scene: &Scene<'_>, summary: Summary, work: u32) -> Outcome {
        let is_in_play = matches!(summary.end, Some(End::Rest | End::Holed));
        let (offset, counts) = if self.mark == Mark::Landing && has_landed(&summary) {
            (self.offset(scene, summary.land_position, summary.hang_time), true)
        } else {
            (self.offset(scene, summary.end_position, summary.total_time), is_in_play && self.mark != Mark::Landing)
        };
        Outcome { summary, work, idle_steps: 0, offset, miss_ft: offset.length(), counts, is_in_play }
    }
}

pub fn has_landed(summary: &Summary) -> bool {
    summary.hang_time > 0.0 || summary.land_velocity != Vec3::ZERO
}

fn on_the_map([x, y]: [f32; 2]) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

/// Of those that are equally near, the first. With one cup, the place does not matter.
fn nearest_cup(world: &World, [x, y]: [f32; 2]) -> Result<CupSite> {
    world.needs_realistic("aiming at the cup")?;
    let (scenery, mut nearest) = (world.scenery(), None);
    if scenery.cup_count() > 1 {
        check_fields(true, [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
    }
    scenery.for_each_cup(|site| {
        let rank =
            ((on_the_map(scenery.cup_position(site, world.clock())) - on_the_map([x, y])).squared(), site.number);
        if nearest.as_ref().is_none_or(|&(least, _)| rank < least) {
            nearest = Some((rank, site.clone()));
        }
    });
    nearest.map(|(_, site)| site).ok_or(Error::new(ErrorKind::Invalid, "the cup", "is not set; expected one to aim at"))
}

/// For a shot whose steps were not counted. One that never ends may have taken very many.
fn estimate_work(scene: &Scene<'_>, summary: &Summary) -> u32 {
    let endless = if summary.end == Some(End::TimeLimit) { 20 } else { 0 };
    let fixed_steps = if has_fixed_steps(scene) { (summary.total_time / scene.dt) as u32 } else { 0 };
    1 + endless + fixed_steps / FIXED_STEPS_PER_WORK
}

fn has_fixed_steps(scene: &Scene<'_>) -> bool {
    scene.physics != Physics::Realistic || scene.models.roll.is_some()
}
