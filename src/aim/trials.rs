//! Plays a search's trial shots: says how each one errs, counts them, and keeps the best.

use std::f32::consts::{PI, TAU};
use std::ops::AddAssign;

use super::goal::{AimOptions, SLOWEST_MPH};
use super::target::{Mark, Outcome, Target};
use crate::data::error::{Error, Result};
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::data::units::DEGREE;
use crate::math::Vec3;
use crate::solver::Scene;

/// There is nothing to gain from a smaller miss than this, in feet, unless the tolerance asks for it.
const CLOSE_ENOUGH: f32 = 0.03;
/// A ball that ends in the wrong way errs by at least this part of the distance to the target. Otherwise every ball
/// that is lost beside the target would look like a near miss.
const FAILURE_PENALTY: f32 = 0.2;
/// Errors are kept under this many feet, so that the search can multiply them.
const ABSURD_ERROR: f32 = 1e9;
/// A ball that moving objects shove about can cost a hundred times a clean one, and seldom gets anywhere. So a shot is given
/// up after this many idle steps, and a share of a pool. The first such shots thus run long, and the rest are cut short.
const IDLE_STEPS_OF_A_SHOT: u32 = 4;
/// For each trial that the search may play.
const POOLED_IDLE_STEPS: u32 = 6;
const SHARES_OF_THE_POOL: u32 = 8;

/// What a search varies: the speed of the ball or of a club, and where it is aimed.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    pub speed_mph: f32,
    pub direction_deg: f32,
}

/// A stroke as a point in a plane: x is the log of 1 + its speed in mph, and y its direction in radians. A step there
/// matters about as much for a putt as for a drive. z is unused.
pub type Polar = Vec3;

/// What a search is to do.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub scene: &'a Scene<'a>,
    pub target: &'a Target,
    pub strike: &'a dyn Fn(Stroke) -> Result<LaunchData>,
    pub first: Stroke,
    /// With its defaults filled in. Its speed limit is on the stroke.
    pub options: AimOptions,
}

/// A shot as the search sees it.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    pub launch: Polar,
    /// What the search steers to zero, in feet. x and y are from the target to the ball. z is a penalty for a ball
    /// that ended in the wrong way, such as in a hazard.
    pub error: Vec3,
    pub is_in_play: bool,
}

impl Trial {
    /// The one with the smaller error.
    pub fn or_nearer(self, other: Self) -> Self {
        if other.error.squared() < self.error.squared() { other } else { self }
    }
}

/// A shot as the caller sees it.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub stroke: Stroke,
    pub launch: LaunchData,
    pub summary: Summary,
    pub miss_ft: f32,
    pub reached: bool,
    pub is_in_play: bool,
}

impl Attempt {
    /// Worse than any that is played.
    pub fn none() -> Self {
        Self { miss_ft: f32::INFINITY, ..Self::default() }
    }

    pub fn is_better_than(&self, other: &Self) -> bool {
        let rank = |it: &Self| (it.miss_ft.is_finite(), it.reached, it.is_in_play, -it.miss_ft);
        rank(self) > rank(other)
    }

    pub fn finite(&self) -> Result<Self> {
        if self.miss_ft.is_finite() { Ok(*self) } else { Err(Error::OVERFLOW) }
    }
}

/// What a search has cost.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub shots: u32,
    /// In trials; a slow shot counts as several.
    pub work: u32,
    /// Those beyond each shot's own allowance.
    idle_steps: u32,
}

impl AddAssign for Spent {
    fn add_assign(&mut self, more: Self) {
        self.shots += more.shots;
        self.work = self.work.saturating_add(more.work);
        self.idle_steps += more.idle_steps;
    }
}

pub struct Trials<'a> {
    pub task: Task<'a>,
    /// These many trials are held back while a lost ball is the nearest, for one that stays in play.
    pub kept_for_lay_up: u32,
    speed_limits: [f32; 2],
    spent: Spent,
    best: Attempt,
    nearest: Trial,
    /// The least miss of a ball that did not stay in play, and its stroke.
    nearest_lost: (f32, Polar),
}

impl<'a> Trials<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let fastest = task.options.max_speed_mph;
        Self {
            task,
            kept_for_lay_up: 0,
            speed_limits: [SLOWEST_MPH.min(fastest), fastest].map(log_speed),
            spent: Spent::default(),
            best: Attempt::none(),
            nearest: Trial { error: Vec3::new(0.0, 0.0, f32::INFINITY), ..Trial::default() },
            nearest_lost: (f32::INFINITY, Vec3::ZERO),
        }
    }

    /// The least and the greatest x of a [`Polar`] stroke.
    pub fn speed_limits(&self) -> [f32; 2] {
        self.speed_limits
    }

    /// The trial with the least error so far.
    pub fn nearest(&self) -> Trial {
        self.nearest
    }

    /// What the caller would be told now.
    pub fn best(&self) -> &Attempt {
        &self.best
    }

    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// The stroke that would be the best attempt, had its ball stayed in play.
    pub fn nearest_lost(&self) -> Option<Polar> {
        let (miss_ft, launch) = self.nearest_lost;
        (!self.best.reached && miss_ft <= self.best.miss_ft && miss_ft.is_finite()).then_some(launch)
    }

    /// How many more may be played; 0 if they are needless.
    pub fn left(&self) -> u32 {
        let kept = if self.nearest_lost().is_some() { self.kept_for_lay_up } else { 0 };
        let is_done = self.best.reached && self.best.miss_ft <= CLOSE_ENOUGH;
        if is_done { 0 } else { self.task.options.max_trials.saturating_sub(self.spent.work).saturating_sub(kept) }
    }

    /// Plays the stroke that the search starts from. One that an earlier search found keeps its bits. `None` once the
    /// trials are over, unless there is no answer yet.
    pub fn play_first(&mut self) -> Result<Option<Trial>> {
        if self.left() == 0 && self.best.miss_ft.is_finite() {
            return Ok(None);
        }
        let Task { first, options, .. } = self.task;
        let stroke = Stroke { speed_mph: first.speed_mph.min(options.max_speed_mph), ..first };
        self.play_exactly(Vec3::new(log_speed(stroke.speed_mph), stroke.direction_deg * DEGREE, 0.0), stroke).map(Some)
    }

    /// Plays the nearest stroke that is allowed. `None` once the trials are over.
    pub fn play(&mut self, launch: Polar) -> Result<Option<Trial>> {
        if self.left() == 0 {
            return Ok(None);
        }
        let launch = Vec3::new(launch.x.max(self.speed_limits[0]).min(self.speed_limits[1]), launch.y, 0.0);
        let speed_mph = (libm::expf(launch.x) - 1.0).min(self.task.options.max_speed_mph);
        self.play_exactly(launch, Stroke { speed_mph, direction_deg: wrapped(launch.y) / DEGREE }).map(Some)
    }

    /// Runs `search` on an easier `task`, with one in `share` of the trials that are left. They count here too.
    pub fn rehearse<T>(
        &mut self,
        task: Task<'_>,
        share: u32,
        search: impl FnOnce(&mut Trials<'_>) -> Result<T>,
    ) -> Result<T> {
        let options = AimOptions { max_trials: self.left().div_ceil(share), ..task.options };
        let mut rehearsal = Trials::new(Task { options, ..task });
        let found = search(&mut rehearsal)?;
        self.spent += rehearsal.spent;
        Ok(found)
    }

    /// What the caller is told. If the best shot was given up, it is played to its end now.
    pub fn answer(&self) -> Result<Attempt> {
        if self.best.summary.end.is_some() || self.best.miss_ft.is_infinite() {
            return Ok(self.best);
        }
        let Outcome { summary, miss_ft, counts, is_in_play, .. } =
            self.task.target.judge(self.task.scene, &self.best.launch, u32::MAX)?;
        let reached = counts && miss_ft <= self.task.options.tolerance_ft;
        Ok(Attempt { summary, miss_ft, reached, is_in_play, ..self.best })
    }

    /// How many idle steps the next shot may take: its own allowance, and a share of what is left of the search's.
    fn patience(&self) -> u32 {
        let pool = (POOLED_IDLE_STEPS * self.task.options.max_trials).saturating_sub(self.spent.idle_steps);
        IDLE_STEPS_OF_A_SHOT + pool / SHARES_OF_THE_POOL
    }

    fn play_exactly(&mut self, polar: Polar, stroke: Stroke) -> Result<Trial> {
        let Task { scene, target, strike, options, .. } = self.task;
        let launch = strike(stroke)?;
        let Outcome { summary, work, idle_steps, offset, miss_ft, counts, is_in_play } =
            target.judge(scene, &launch, self.patience())?;
        self.spent += Spent { shots: 1, work, idle_steps: idle_steps.saturating_sub(IDLE_STEPS_OF_A_SHOT) };
        let reached = counts && miss_ft <= options.tolerance_ft;
        let attempt = Attempt { stroke, launch, summary, miss_ft, reached, is_in_play };
        if attempt.is_better_than(&self.best) {
            self.best = attempt;
        }
        if !is_in_play && miss_ft < self.nearest_lost.0 {
            self.nearest_lost = (miss_ft, polar);
        }
        let failed = !counts && target.mark != Mark::Drop;
        let error = offset + Vec3::UP * if failed { FAILURE_PENALTY * target.line().length() } else { 0.0 };
        let error = if error.length() < ABSURD_ERROR { error } else { Vec3::new(0.0, 0.0, ABSURD_ERROR) };
        let trial = Trial { launch: polar, error, is_in_play };
        self.nearest = self.nearest.or_nearer(trial);
        Ok(trial)
    }
}

fn log_speed(mph: f32) -> f32 {
    libm::logf(1.0 + mph)
}

fn wrapped(radians: f32) -> f32 {
    if radians.abs() <= PI { radians } else { libm::remainderf(radians, TAU) }
}
