//! Plays a search's trial shots: says how each one errs, counts them, and keeps the best.

use std::f32::consts::{PI, TAU};

use super::goal::{Aim, AimOptions, SLOWEST_MPH};
use super::pass::{Followed, follow};
use crate::data::error::Result;
use crate::data::launch::LaunchData;
use crate::data::outcome::{End, Summary};
use crate::data::units::DEGREE;
use crate::math::Vec3;
use crate::solver::{Physics, Scene};
use crate::world::play;

/// For a guess that has no speed.
const OPENING_MPH: f32 = 30.0;
/// There is nothing to gain from a smaller miss than this, in feet, unless the tolerance asks for it.
const CLOSE_ENOUGH: f32 = 0.03;
/// A ball is steered to reach the cup at this speed, in ft/s: half of the fastest that drops.
const DROPPING_SPEED: f32 = 2.7;
/// Weighs an error in the square of that speed against one in position, in feet per ft²/s².
const FEET_PER_SPEED_SQUARED: f32 = 0.1;
/// A ball that ends in the wrong way errs by at least this part of the distance to the target. Otherwise every ball
/// that is lost beside the target would look like a near miss.
const FAILURE_PENALTY: f32 = 0.2;
/// A shot counts as one more trial for each this many steps, so that a search of slow shots ends sooner.
const STEPS_PER_WORK: u32 = 50_000;
/// Errors are kept under this many feet, so that the search can multiply them.
const ABSURD_ERROR: f32 = 1e9;

/// A launch as a point in a plane: x is the log of 1 + its speed in mph, and y its direction in radians. A step there
/// matters about as much for a putt as for a drive. z is unused.
pub type Polar = Vec3;

#[derive(Clone, Copy, Default)]
pub struct Trial {
    pub launch: Polar,
    /// What the search steers to zero, in feet. x and y are from the target to the ball. z is a penalty for a ball
    /// that ended in the wrong way, such as in a hazard.
    pub error: Vec3,
}

impl Trial {
    /// The one with the smaller error.
    pub fn or_nearer(self, other: Self) -> Self {
        if other.error.squared() < self.error.squared() { other } else { self }
    }
}

/// What the ball is to do at the target.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Landing,
    Rest,
    /// To cross it, and go this many feet further.
    RunOn(f32),
    /// To drop into the cup that is there, which has this id.
    Drop(u64),
}

pub struct Trials<'s> {
    scene: &'s Scene<'s>,
    first: LaunchData,
    mark: Mark,
    place: Vec3,
    options: AimOptions,
    speed_limits: [f32; 2],
    /// In trials; a slow one counts as several.
    work: u32,
    best: Aim,
    nearest: Trial,
}

impl<'s> Trials<'s> {
    /// `options` has its defaults filled in.
    pub fn new(scene: &'s Scene<'s>, first: &LaunchData, [x, y]: [f32; 2], mark: Mark, options: &AimOptions) -> Self {
        let best = Aim { launch: *first, miss_ft: f32::INFINITY, reached: false, trials: 0 };
        let speed_limits = [SLOWEST_MPH, options.max_speed_mph].map(log_speed);
        let nearest = Trial { launch: Vec3::ZERO, error: Vec3::new(0.0, 0.0, f32::INFINITY) };
        Self {
            scene,
            first: *first,
            mark,
            place: Vec3::new(x, y, 0.0),
            options: *options,
            speed_limits,
            work: 0,
            best,
            nearest,
        }
    }

    /// The least and the greatest x of a [`Polar`] launch.
    pub fn speed_limits(&self) -> [f32; 2] {
        self.speed_limits
    }

    /// The trial with the least error so far.
    pub fn nearest(&self) -> Trial {
        self.nearest
    }

    /// What the caller would be told now.
    pub fn best(&self) -> Aim {
        self.best
    }

    /// Whether another trial is needless, or not allowed.
    fn are_over(&self) -> bool {
        self.work >= self.options.max_trials || (self.best.reached && self.best.miss_ft <= CLOSE_ENOUGH)
    }

    /// Plays the launch that the search starts from. One that an earlier search found keeps its bits.
    pub fn play_first(&mut self) -> Result<Trial> {
        let LaunchData { ball_speed_mph: given, direction_deg, .. } = self.first;
        let speed = if given > SLOWEST_MPH { given } else { OPENING_MPH }.min(self.options.max_speed_mph);
        let launch = Vec3::new(log_speed(speed), direction_deg * DEGREE, 0.0);
        self.play_exactly(launch, speed, direction_deg)
    }

    /// Plays the nearest launch that is allowed. `None` once the trials are over.
    pub fn play(&mut self, launch: Polar) -> Result<Option<Trial>> {
        if self.are_over() {
            return Ok(None);
        }
        let launch = Vec3::new(launch.x.max(self.speed_limits[0]).min(self.speed_limits[1]), launch.y, 0.0);
        let speed = (libm::expf(launch.x) - 1.0).min(self.options.max_speed_mph);
        self.play_exactly(launch, speed, wrapped(launch.y) / DEGREE).map(Some)
    }

    /// Runs `search` from the first launch with no twigs in the world's foliage, and gives the launch that reaches the
    /// target there. Its shots count as trials.
    pub fn rehearse_in_the_open(&mut self, search: fn(&mut Trials<'_>) -> Result<()>) -> Result<Option<Polar>> {
        if !self.scene.scenery.bodies.has_foliage() || self.are_over() {
            return Ok(None);
        }
        let scene = Scene { has_twigs: false, ..*self.scene };
        let options = AimOptions { max_trials: (self.options.max_trials - self.work).div_ceil(4), ..self.options };
        let mut rehearsal = Trials::new(&scene, &self.first, [self.place.x, self.place.y], self.mark, &options);
        search(&mut rehearsal)?;
        self.work += rehearsal.work;
        self.best.trials += rehearsal.best.trials;
        Ok(rehearsal.best.reached.then_some(rehearsal.nearest.launch))
    }

    fn play_exactly(&mut self, polar: Polar, ball_speed_mph: f32, direction_deg: f32) -> Result<Trial> {
        let launch = LaunchData { ball_speed_mph, direction_deg, ..self.first };
        let Outcome { work, offset, miss_ft, counts } = self.outcome_of(&launch)?;
        self.work = self.work.saturating_add(work);
        self.best.trials += 1;
        let reached = counts && miss_ft <= self.options.tolerance_ft;
        if (reached, -miss_ft) > (self.best.reached, -self.best.miss_ft) {
            self.best = Aim { launch, miss_ft, reached, ..self.best };
        }
        let failed = !counts && !matches!(self.mark, Mark::Drop(_));
        let error = offset.with_z(if failed { FAILURE_PENALTY * self.start_to_target().length() } else { 0.0 });
        let error = if error.length() < ABSURD_ERROR { error } else { Vec3::new(0.0, 0.0, ABSURD_ERROR) };
        let trial = Trial { launch: polar, error };
        self.nearest = self.nearest.or_nearer(trial);
        Ok(trial)
    }

    /// Horizontal, in feet.
    pub fn start_to_target(&self) -> Vec3 {
        self.place - Vec3::new(self.first.start_x, self.first.start_y, 0.0)
    }

    fn outcome_of(&self, launch: &LaunchData) -> Result<Outcome> {
        let from_place = |position: Vec3| (position - self.place).with_z(0.0);
        let at = |offset: Vec3, counts, work| Outcome { offset, miss_ft: offset.length(), counts, work };
        Ok(match self.mark {
            Mark::Landing => {
                let summary = play(self.scene, launch)?;
                let landed = summary.hang_time > 0.0 || summary.land_velocity != Vec3::ZERO;
                let position = if landed { summary.land_position } else { summary.end_position };
                at(from_place(position), landed, self.estimate_work(&summary))
            }
            Mark::Rest => {
                let summary = play(self.scene, launch)?;
                let stopped = matches!(summary.end, Some(End::Rest | End::Holed));
                at(from_place(summary.end_position), stopped, self.estimate_work(&summary))
            }
            Mark::RunOn(feet) => {
                let Followed { pass, steps, .. } = follow(self.scene, launch, self.place)?;
                at(pass.offset + pass.heading * (pass.run_on - feet), true, 1 + steps / STEPS_PER_WORK)
            }
            // Where the ball stops says little here: on a steep slope it is never near the cup.
            Mark::Drop(cup) => {
                let Followed { pass, steps, summary, last_object } = follow(self.scene, launch, self.place)?;
                let too_fast = (pass.speed_squared - DROPPING_SPEED * DROPPING_SPEED) * FEET_PER_SPEED_SQUARED;
                let holed = summary.end == Some(End::Holed) && last_object == cup;
                let miss_ft = if holed { 0.0 } else { from_place(summary.end_position).length() };
                Outcome { miss_ft, ..at(pass.offset + pass.heading * too_fast, holed, 1 + steps / STEPS_PER_WORK) }
            }
        })
    }

    /// For a shot whose steps were not counted. One that never ends may have taken very many.
    fn estimate_work(&self, summary: &Summary) -> u32 {
        let endless = if summary.end == Some(End::TimeLimit) { 20 } else { 0 };
        let has_fixed_steps = self.scene.physics != Physics::Realistic || self.scene.models.roll.is_some();
        let fixed_steps = if has_fixed_steps { (summary.total_time / self.scene.dt) as u32 } else { 0 };
        1 + endless + fixed_steps / STEPS_PER_WORK
    }
}

struct Outcome {
    /// In trials.
    work: u32,
    /// What the search steers to zero, in feet.
    offset: Vec3,
    /// What the caller is told.
    miss_ft: f32,
    /// Whether the ball did what was asked, wherever that was.
    counts: bool,
}

fn log_speed(mph: f32) -> f32 {
    libm::logf(1.0 + mph)
}

fn wrapped(radians: f32) -> f32 {
    if radians.abs() <= PI { radians } else { libm::remainderf(radians, TAU) }
}
