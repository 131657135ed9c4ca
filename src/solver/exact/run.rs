//! Shots under the realistic solver: how one starts, and running one or many to the end.

use super::Solver;
use super::ball::{Ball, DONE, Footing, STEEPEST};
use super::course::{Course, Support};
use super::impact::SLOWEST_REBOUND;
use super::path::Leg;
use crate::error::{Error, Result};
use crate::law::launch::{BallState, LaunchData};
use crate::math::{Lane, Lanes, MAX_WIDTH, Vec3};
use crate::solver::Scene;
use crate::solver::log::{Log, StepEvents, Stop};
use crate::solver::outcome::{End, Summary};

/// A state this little under the ground was meant to be on it, in feet.
const DEEPEST_START: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    ball: Ball<f32>,
    footing: Footing,
    /// Above the origin.
    start_height: f32,
}

impl Run {
    #[inline]
    pub fn from_launch(scene: &Scene<'_>, launch: &LaunchData, events: Option<&mut StepEvents>) -> Result<Self> {
        Self::start(scene, &launch.state(), true, events)
    }

    pub fn from_state(scene: &Scene<'_>, state: &BallState, events: Option<&mut StepEvents>) -> Result<Self> {
        Self::start(scene, state, false, events)
    }

    /// A `struck` ball's z counts from the ground, and if it is driven into the ground it starts on it.
    #[inline]
    fn start(scene: &Scene<'_>, state: &BallState, struck: bool, events: Option<&mut StepEvents>) -> Result<Self> {
        let at = state.position;
        let ground = scene.land.height_at(at.x, at.y)?;
        let origin = at.with_z(ground.unwrap_or(0.0));
        let height = if struck { at.z } else { at.z - origin.z };
        if height < -DEEPEST_START && ground.is_some() {
            return Err(Error::invalid("position.z", at.z, "the ground's height or more"));
        }
        let ball = Ball::new(origin, &BallState { position: Vec3::UP * height, ..*state });
        let mut run = Self { ball, footing: Footing::default(), start_height: height };
        run.solve(scene, events, None, |solver| solver.place(struck))?;
        (run.start_height, run.ball.record.apex) = (run.ball.position.z, run.ball.position.z);
        Ok(run)
    }

    #[inline(always)]
    fn solve(
        &mut self,
        scene: &Scene<'_>,
        events: Option<&mut StepEvents>,
        leg: Option<&mut Leg>,
        work: impl FnOnce(&mut Solver<'_, '_, f32>) -> Result<()>,
    ) -> Result<()> {
        let (mut stops, footings) = ([None], std::slice::from_mut(&mut self.footing));
        let mut solver = Solver { scene, ball: &mut self.ball, footings, log: Log::new(&mut stops, events), leg };
        work(&mut solver)?;
        failure(solver.log.take_stop(0))
    }

    /// Measured from [`Self::origin`].
    pub fn state(&self) -> BallState {
        self.ball.state()
    }

    pub fn origin(&self) -> Vec3 {
        self.ball.origin
    }

    pub fn has_ended(&self) -> bool {
        self.ball.record.end != 0.0
    }

    /// `now` is measured from [`Self::origin`].
    #[inline]
    pub fn summary(&self, now: &BallState) -> Result<Summary> {
        self.ball.record.summary(self.ball.origin, Vec3::UP * self.start_height, now)
    }

    pub fn finish(&mut self, scene: &Scene<'_>) -> Result<()> {
        if self.has_ended() {
            return Ok(());
        }
        self.solve(scene, None, None, |solver| {
            while solver.step() {}
            Ok(())
        })
    }

    /// One step, which may take no time. After a failure the run is not to be used.
    pub fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents, leg: &mut Leg) -> Result<()> {
        self.solve(scene, Some(events), Some(leg), |solver| {
            solver.step();
            Ok(())
        })
    }

    /// The state `elapsed` seconds into the `leg` that starts from this run.
    pub fn state_along(&self, scene: &Scene<'_>, leg: &Leg, elapsed: f32) -> Result<BallState> {
        let mut state = leg.state(elapsed);
        if leg.grip != Vec3::ZERO && !scene.is_level() {
            let support = Course::new(scene, self.ball.origin).support(state.position)?;
            let z = &mut state.position.z;
            *z = support
                .map(|support| support.height)
                .filter(|height| (height - *z).abs() < DEEPEST_START)
                .unwrap_or(*z);
        }
        Ok(state)
    }
}

fn failure(stop: Option<Stop>) -> Result<()> {
    if let Some(Stop::Failed(error)) = stop { Err(error) } else { Ok(()) }
}

impl Solver<'_, '_, f32> {
    /// Decides whether a new ball is in the air or on the ground.
    #[inline(always)]
    fn place(&mut self, struck: bool) -> Result<()> {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let course = Course::new(scene, ball.origin);
        let Some(Support { height, normal, hit }) = course.support(ball.position)? else {
            self.finish(true, End::OffMap.code(0.0));
            return Ok(());
        };
        // A map's height under the start was rounded to make the origin; a struck ball counts from the exact one.
        if struck && hit.is_none() {
            ball.position.z += height;
        }
        let lie = course.lie(ball.position, hit)?;
        ball.surface = lie.surface;
        let rounding = if struck {
            0.0
        } else {
            4.0 * f32::EPSILON * (ball.origin.z.abs() + ball.origin.horizontal_length() * normal.horizontal_length())
        };
        if ball.position.z > height + rounding {
            return Ok(());
        }
        ball.position.z = height;

        // A level putt down a slope, or a state that only skims it, is rolling rather than flying or bouncing.
        let (rising, hop) = (ball.velocity.dot(normal), scene.hop_speed());
        let flies = rising > if ball.velocity.z > 0.0 && struck { SLOWEST_REBOUND } else { hop };
        if flies || (!struck && rising < -hop) || f64::from(normal.z) <= STEEPEST {
            return Ok(());
        }
        ball.set_lie(0, normal, &lie);
        self.footings[0].object = hit.map(|hit| hit.object);
        self.record_landing(true);
        self.ball.velocity = self.ball.velocity.tangential(normal);
        self.finish(lie.hazard, End::Hazard.code(0.0));
        self.settle(!lie.hazard);
        Ok(())
    }
}

/// Runs up to `L::WIDTH` shots to their ends, side by side.
#[inline(always)]
pub fn finish_all<L: Lane>(like: L, scene: &Scene<'_>, runs: &mut [Result<Run>]) {
    let mut balls = Ball::spread(like, Ball { mode: DONE as f32, ..Ball::new(Vec3::ZERO, &BallState::default()) });
    let (mut footings, mut stops) = ([Footing::default(); MAX_WIDTH], [None; MAX_WIDTH]);
    for (lane, run) in runs.iter().enumerate() {
        if let Ok(run) = run {
            balls.set_lane(lane, run.ball);
            footings[lane] = run.footing;
        }
    }
    let mut solver =
        Solver { scene, ball: &mut balls, footings: &mut footings, log: Log::new(&mut stops, None), leg: None };
    while solver.step() {}
    for (lane, result) in runs.iter_mut().enumerate() {
        match (failure(solver.log.take_stop(lane)), &mut *result) {
            (Ok(()), Ok(run)) => run.ball = solver.ball.lane(lane),
            (Err(error), _) => *result = Err(error),
            (Ok(()), Err(_)) => {}
        }
    }
}
