//! Shots under the realistic solver: how one starts, and running one or many to the end.

use super::Solver;
use super::ball::{Ball, DONE, Footing, STEEPEST};
use super::course::{Course, Support};
use super::impact::SLOWEST_REBOUND;
use super::path::Leg;
use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{End, Summary};
use crate::data::surface::GroundSurface;
use crate::geometry::terrain::TerrainKind;
use crate::math::{Lane, Lanes, MAX_WIDTH, Mask, Vec3};
use crate::solver::Scene;
use crate::solver::stops::{StepEvents, Stop, Stops};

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
        Self::start(scene, &launch.with_curve_scale(scene.curve_scale).state(), true, events)
    }

    pub fn from_state(scene: &Scene<'_>, state: &BallState, events: Option<&mut StepEvents>) -> Result<Self> {
        Self::start(scene, state, false, events)
    }

    #[inline(always)]
    fn start(scene: &Scene<'_>, state: &BallState, struck: bool, events: Option<&mut StepEvents>) -> Result<Self> {
        let mut run = Self { ball: new_ball(scene, state), footing: Footing::default(), start_height: 0.0 };
        run.solve(scene, events, None, |solver| solver.tee_up(1, struck))?;
        run.start_height = run.ball.position.z;
        Ok(run)
    }

    #[inline(always)]
    fn solve(
        &mut self,
        scene: &Scene<'_>,
        events: Option<&mut StepEvents>,
        leg: Option<&mut Leg>,
        work: impl FnOnce(&mut Solver<'_, '_, f32>),
    ) -> Result<()> {
        let (mut slots, footings) = ([None], std::slice::from_mut(&mut self.footing));
        let mut solver = Solver { scene, ball: &mut self.ball, footings, stops: Stops::new(&mut slots, events), leg };
        work(&mut solver);
        failure(solver.stops.take_stop(0))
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
        self.ball
            .record
            .figures(self.ball.origin, Vec3::new(0.0, 0.0, self.start_height), now.position, now.current_time)
            .summary()
    }

    pub fn finish(&mut self, scene: &Scene<'_>) -> Result<()> {
        if self.has_ended() {
            return Ok(());
        }
        self.solve(scene, None, None, |solver| while solver.step() {})
    }

    /// One step, which may take no time. After a failure the run is not to be used.
    pub fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents, leg: &mut Leg) -> Result<()> {
        self.solve(scene, Some(events), Some(leg), |solver| {
            solver.step();
        })
    }

    /// The state `elapsed` seconds into the `leg` that starts from this run.
    pub fn state_along(&self, scene: &Scene<'_>, leg: &Leg, elapsed: f32) -> Result<BallState> {
        let mut state = leg.state(elapsed);
        if leg.grip == Vec3::ZERO || scene.is_level() {
            return Ok(state);
        }
        let course = Course::new(scene, self.ball.origin);
        let height = |at: Vec3| course.support(at).map(|support| support.map_or(at.z, |support| support.height));
        let mut grounded = state.position.with_z(height(state.position)?);
        // A path that skirts a wall may bow into it between its ends. Its chord does not.
        if matches!(scene.terrain.kind, TerrainKind::Host(_)) && (grounded.z - state.position.z).abs() > 0.01 {
            let on_chord =
                self.ball.position.lerp(leg.path.position(leg.duration), elapsed / leg.duration.max(elapsed));
            grounded = on_chord.with_z(height(on_chord)?);
        }
        if (grounded.z - state.position.z).abs() < DEEPEST_START {
            state.position = grounded;
        }
        Ok(state)
    }
}

fn failure(stop: Option<Stop>) -> Result<()> {
    if let Some(Stop::Failed(error)) = stop { Err(error) } else { Ok(()) }
}

/// With its origin at the start, and at the height of flat ground.
#[inline(always)]
fn new_ball<L: Lane>(scene: &Scene<'_>, state: &BallState<L>) -> Ball<L> {
    let surface = if let TerrainKind::Flat(surface) = scene.terrain.kind { surface } else { GroundSurface::default() };
    let (at, zero) = (state.position, state.position.z.zero());
    Ball::new(
        at.with_z(zero.splat(surface.height)),
        &BallState { position: Vec3::new(zero, zero, at.z), ..*state },
        surface,
    )
}

impl<L: Lane> Solver<'_, '_, L> {
    /// Readies the new balls in `lanes`. A `struck` ball's z counts from the ground; a state's is absolute.
    #[inline(always)]
    fn tee_up(&mut self, lanes: u32, struck: bool) {
        let ball = &*self.ball;
        let flying = ball.position.z.above(0.0) | ball.velocity.z.above(SLOWEST_REBOUND.into());
        let ready = if struck && self.scene.is_level() { flying.bits() } else { 0 };
        if lanes & !ready != 0 {
            self.alone(lanes & !ready, |solver, _| solver.place(struck));
        }
        self.ball.record.apex = self.ball.position.z;
    }
}

impl Solver<'_, '_, f32> {
    /// Finds the ground under a new ball, and decides whether the ball is in the air or on it.
    fn place(&mut self, struck: bool) -> Result<()> {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let (given, ground) = (ball.position.z, scene.terrain.height_at(ball.origin.x, ball.origin.y)?);
        ball.origin.z = ground.unwrap_or(0.0);
        if !struck {
            ball.position.z -= ball.origin.z;
        }
        if ball.position.z < -DEEPEST_START && ground.is_some() {
            return Err(Error::invalid("position.z", given, "the ground's height or more"));
        }
        let course = Course::new(scene, ball.origin);
        let Some(Support { height, normal, hit }) = course.support(ball.position)? else {
            self.finish(true, End::OffMap.code(0.0));
            return Ok(());
        };
        // A map's height under the start was rounded to make the origin; a struck ball counts from the exact one.
        if struck && hit.is_none() {
            ball.position.z += height;
        }

        let rounding = if struck {
            0.0
        } else {
            4.0 * f32::EPSILON * (ball.origin.z.abs() + ball.origin.horizontal_length() * normal.horizontal_length())
        };
        if ball.position.z > height + rounding {
            return Ok(());
        }
        ball.position.z = height;

        // A topped shot, a level putt down a slope, and a state that only skims the ground all start on it.
        let (rising, hop) = (ball.velocity.dot(normal), scene.hop_speed());
        let flies = rising > if ball.velocity.z > 0.0 && struck { SLOWEST_REBOUND } else { hop };
        if flies || (!struck && rising < -hop) || f64::from(normal.z) <= STEEPEST {
            return Ok(());
        }
        let lie = course.lie(ball.position, hit)?;
        ball.set_lie(0, normal, &lie);
        self.footings[0].object = hit.map(|hit| hit.object);
        self.record_landing(true);
        self.ball.velocity = self.ball.velocity.tangential(normal);
        self.finish(lie.hazard, End::Hazard.code(0.0));
        self.settle(!lie.hazard);
        Ok(())
    }
}

/// Plays up to `L::WIDTH` launches to their ends, and gives each result to `sink` with its index.
#[inline(always)]
pub fn play_side_by_side<L: Lane>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    mut sink: impl FnMut(usize, Result<Summary>),
) {
    let (mut footings, mut slots) = ([Footing::default(); MAX_WIDTH], [None; MAX_WIDTH]);
    let (mut stops, mut struck) = (Stops::new(&mut slots, None), LaunchData::spread(like, LaunchData::default()));
    let used = u32::MAX >> (32 - launches.len());
    stops.each(used, |lane| Ok(scene.check_launch(&launches[lane]).map(|()| struck.set_lane(lane, launches[lane]))?));

    let mut ball = new_ball(scene, &struck.with_curve_scale(scene.curve_scale).state());
    let mut solver = Solver { scene, ball: &mut ball, footings: &mut footings, stops, leg: None };
    solver.tee_up(used, true);
    let start = solver.ball.position;
    solver.ball.mode = like.mask(used & !solver.stops.stopped).pick(solver.ball.mode, like.constant(DONE));
    if solver.ball.mode.below(DONE).any() {
        while solver.step() {}
    }
    let figures = solver.ball.record.figures(solver.ball.origin, start, solver.ball.position, solver.ball.time);
    for lane in 0..launches.len() {
        sink(lane, failure(solver.stops.take_stop(lane)).and_then(|()| figures.lane(lane).summary()));
    }
}
