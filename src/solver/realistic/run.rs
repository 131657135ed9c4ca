//! One ball, from step to step.

use super::ball::{Ball, Regime};
use super::dense_output::DenseOutput;
use super::log::Log;
use super::memory::Memory;
use super::rest;
use super::scout::Scout;
use super::start::{Start, new_ball, tee_up};
use super::step::step;
use crate::data::error::Result;
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::Summary;
use crate::data::tolerance::SMALLEST_JUMP;
use crate::geometry::Source;
use crate::geometry::terrain::Ground;
use crate::law::sphere::{kinetic_energy, speed_kept};
use crate::math::{Bounds, Vec3};
use crate::solver::Scene;
use crate::solver::stops::{StepEvents, Stops};

/// One ball, between two of its steps.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub(super) ball: Ball<f32>,
    pub(super) memory: Memory,
    /// Where its stroke began, from the origin.
    pub(super) start: Vec3,
}

impl Run {
    pub fn start(scene: &Scene<'_>, state: &BallState, start: Start, events: &mut StepEvents) -> Result<Self> {
        let mut run = Self::new(scene, state);
        run.tee_up(scene, start, Some(events)).map(|()| run)
    }

    /// A whole shot. It saves the copies that handing a run back would take.
    #[inline]
    pub fn play(scene: &Scene<'_>, launch: &LaunchData) -> Result<Summary> {
        let mut run = Self::new(scene, &launch.with_curve_scale(scene.curve_scale).state());
        run.tee_up(scene, Start::Launched, None)?;
        run.finish(scene)?;
        run.summary(&run.state())
    }

    #[inline]
    fn new(scene: &Scene<'_>, state: &BallState) -> Self {
        Self { ball: new_ball(scene, state), memory: Memory::default(), start: Vec3::ZERO }
    }

    #[inline]
    fn tee_up(&mut self, scene: &Scene<'_>, start: Start, events: Option<&mut StepEvents>) -> Result<()> {
        self.solve(|ball, scout| tee_up(scene, ball, scout, &mut Log { events, ..Log::default() }, 1, start))?;
        self.start = self.ball.position;
        Ok(())
    }

    #[inline]
    fn solve(&mut self, work: impl FnOnce(&mut Ball<f32>, &mut Scout<'_, f32>)) -> Result<()> {
        let (mut slots, memories) = ([None], std::slice::from_mut(&mut self.memory));
        let mut scout = Scout::new(0.0, memories, Stops::new(&mut slots));
        work(&mut self.ball, &mut scout);
        scout.stops.take_failure(0)
    }

    pub(super) fn log<'a>(&self, events: &'a mut StepEvents, dense_output: Option<&'a mut DenseOutput>) -> Log<'a> {
        Log { events: Some(events), dense_output, object: self.memory.touched.id }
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

    /// Whether its landing is settled for good.
    pub fn has_landed(&self) -> bool {
        self.ball.record.landing.happened > 0.0
    }

    pub fn is_among_solids(&self) -> bool {
        self.ball.is(Regime::Solids)
    }

    /// Whether its next step takes no time, and must come before anything else is done to it.
    pub fn is_at_encounter(&self) -> bool {
        self.ball.is(Regime::Encounter)
    }

    /// Whether it has stopped, and nothing has disturbed it since.
    pub fn is_lying(&self) -> bool {
        self.ball.is(Regime::Stopped)
            || self.ball.is(Regime::Waiting)
            || (self.is_at_encounter() && self.memory.came_from == Regime::Waiting)
    }

    /// For one that may have just stopped against a ball that is leaving.
    pub fn unsettle(&mut self) {
        self.ball.set_regime(self.ball.is(Regime::Stopped), Regime::Solids);
    }

    /// For one that is lying: the id of what carries it, if that moves.
    pub fn carrier(&self, scene: &Scene<'_>) -> Option<u64> {
        self.memory
            .rest
            .carrier
            .and_then(|key| scene.scenery.bodies.get(key))
            .filter(|body| body.moves)
            .map(|body| body.key.id)
    }

    /// For one that is lying: whether nothing that moves ever comes near it.
    pub fn is_undisturbable(&self, scene: &Scene<'_>) -> bool {
        rest::is_undisturbable(scene, &self.ball, &self.memory.rest)
    }

    /// The places in the world that it depends on, besides those along its step: where it last crossed a boundary, and
    /// where it may be carried.
    pub fn haunts(&self, scene: &Scene<'_>) -> [Option<Bounds>; 2] {
        [self.memory.near.mark.bounds(), self.is_lying().then(|| rest::range(scene, &self.ball, &self.memory.rest))]
    }

    /// `now` is measured from [`Self::origin`].
    #[inline]
    pub fn summary(&self, now: &BallState) -> Result<Summary> {
        self.ball.record.figures(self.ball.origin, self.start, now.position, now.current_time).summary()
    }

    pub fn finish(&mut self, scene: &Scene<'_>) -> Result<()> {
        if self.has_ended() { Ok(()) } else { self.go_on(scene, Log::default()) }
    }

    /// One step, which may take no time. After a failure the run is not to be used.
    pub fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents, dense_output: &mut DenseOutput) -> Result<()> {
        self.go_on(scene, self.log(events, Some(dense_output)))
    }

    /// To the end, or for one step if anything is watching.
    #[inline(never)]
    fn go_on(&mut self, scene: &Scene<'_>, mut log: Log<'_>) -> Result<()> {
        self.solve(|ball, scout| while step(scene, ball, scout, &mut log) && log.events.is_none() {})
    }

    /// The state `elapsed` seconds into the step that starts from this run.
    ///
    /// A polynomial only comes close to a terrain's shape, so a ball on the terrain is set exactly on it, and one among
    /// solids is kept out of it. Its speed makes up what that, or the polynomial, changes of its energy.
    #[inline]
    pub fn state_along(&self, scene: &Scene<'_>, dense_output: &DenseOutput, elapsed: f32) -> Result<BallState> {
        let state = dense_output.state(elapsed);
        let is_on_terrain = self.ball.is(Regime::Surface) && self.memory.touched.source == Source::Terrain;
        if scene.land().is_flat() || !(is_on_terrain || self.ball.is(Regime::Solids)) {
            return Ok(state);
        }
        let (course, mut position, radius) = (scene.course(self.ball.origin), state.position, scene.air.ball_radius);
        let normal = if is_on_terrain { self.ball.footing.normal } else { Vec3::UP };
        let Some(mut ground) = course.land.bearing(position.widened(), normal)? else { return Ok(state) };
        if is_on_terrain && course.land.grid().is_none() && ground.gap.abs() > SMALLEST_JUMP {
            // A path that skirts a host's wall may bow into it between its ends. Its chord does not.
            let (start, chord) = (self.ball.position, dense_output.path.shift(dense_output.duration).unit());
            let on_chord = start + chord * (position - start).dot(chord);
            let nearer =
                |other: &Ground| (other.height - position.z).abs() < (ground.height - position.z).abs() - SMALLEST_JUMP;
            if let Some(other) = course.land.ground(on_chord.widened())?.filter(nearer) {
                (position, ground) = (on_chord, other);
            }
        }
        let is_in_cup = || {
            course
                .in_cup(position.widened(), self.ball.time + elapsed, &mut { self.memory.near })
                .map(|cup| cup.is_some())
        };
        if !is_on_terrain && (!(-SMALLEST_JUMP..0.0).contains(&ground.gap) || is_in_cup()?) {
            return Ok(state);
        }
        // On a map's steep parts the whole ball has been kept out already, unless it follows a curve.
        let is_steep = course.land.stand_off().is_some_and(|ball| ball.is_steep(ground.normal) | ball.is_steep(normal));
        if is_steep && !(is_on_terrain && course.land.is_curved()) {
            return Ok(state);
        }
        let position = if is_steep { position.with_z(ground.height) } else { course.land.seat(position, &ground)? };
        let rise = position.z - state.position.z;
        if rise.abs() > radius {
            return Ok(state);
        }
        let has = || kinetic_energy(state.velocity, state.spin_vector, radius) + position.z * scene.gravity;
        let owed = dense_output.budget.at(elapsed).map_or(-rise * scene.gravity, |energy| energy - has());
        let kept = speed_kept(state.velocity, state.spin_vector, owed, radius);
        Ok(BallState { position, velocity: state.velocity * kept, spin_vector: state.spin_vector * kept, ..state })
    }
}
