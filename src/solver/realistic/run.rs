//! Running one shot, or many side by side.

use super::Solver;
use super::ball::{Ball, Memory, Motion};
use super::dense_output::DenseOutput;
use super::likeness::by_likeness;
use super::start::new_ball;
use super::surface::speed_kept;
use crate::data::error::Result;
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::Summary;
use crate::data::tolerance::SMALLEST_JUMP;
use crate::geometry::Source;
use crate::geometry::terrain::{Ground, Patch};
use crate::law::rolling::kinetic_energy;
use crate::math::{Lane, Lanes, MAX_WIDTH, Mask, Vec3, copy_in};
use crate::solver::Scene;
use crate::solver::record::Figures;
use crate::solver::stops::{StepEvents, Stop, Stops};

/// One ball, between two of its steps.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    ball: Ball<f32>,
    memory: Memory,
    /// From the origin.
    start: Vec3,
}

impl Run {
    pub fn from_launch(scene: &Scene<'_>, launch: &LaunchData, events: Option<&mut StepEvents>) -> Result<Self> {
        let mut run = Self::struck(scene, launch);
        run.tee_up(scene, true, events).map(|()| run)
    }

    pub fn from_state(scene: &Scene<'_>, state: &BallState, events: Option<&mut StepEvents>) -> Result<Self> {
        let mut run = Self::new(scene, state);
        run.tee_up(scene, false, events).map(|()| run)
    }

    /// A whole shot. It saves the copies that handing a run back would take.
    #[inline]
    pub fn play(scene: &Scene<'_>, launch: &LaunchData) -> Result<Summary> {
        let mut run = Self::struck(scene, launch);
        run.tee_up(scene, true, None)?;
        run.finish(scene)?;
        run.summary(&run.state())
    }

    #[inline(always)]
    fn struck(scene: &Scene<'_>, launch: &LaunchData) -> Self {
        Self::new(scene, &launch.with_curve_scale(scene.curve_scale).state())
    }

    #[inline(always)]
    fn new(scene: &Scene<'_>, state: &BallState) -> Self {
        Self { ball: new_ball(scene, state), memory: Memory::default(), start: Vec3::ZERO }
    }

    #[inline(always)]
    fn tee_up(&mut self, scene: &Scene<'_>, struck: bool, events: Option<&mut StepEvents>) -> Result<()> {
        self.solve(scene, events, None, |solver| solver.tee_up(1, struck))?;
        self.start = self.ball.position;
        Ok(())
    }

    #[inline(always)]
    fn solve(
        &mut self,
        scene: &Scene<'_>,
        events: Option<&mut StepEvents>,
        dense_output: Option<&mut DenseOutput>,
        work: impl FnOnce(&mut Solver<'_, '_, f32>),
    ) -> Result<()> {
        let (mut slots, memories) = ([None], std::slice::from_mut(&mut self.memory));
        let stops = Stops::new(&mut slots, events);
        let mut solver =
            Solver { scene, like: 0.0, ball: &mut self.ball, memories, stops, patch: Patch::none(0.0), dense_output };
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
        self.ball.record.figures(self.ball.origin, self.start, now.position, now.current_time).summary()
    }

    pub fn finish(&mut self, scene: &Scene<'_>) -> Result<()> {
        if self.has_ended() {
            return Ok(());
        }
        self.solve(scene, None, None, |solver| while solver.step() {})
    }

    /// One step, which may take no time. After a failure the run is not to be used.
    pub fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents, dense_output: &mut DenseOutput) -> Result<()> {
        self.solve(scene, Some(events), Some(dense_output), |solver| {
            solver.step();
        })
    }

    /// The state `elapsed` seconds into the step that starts from this run.
    ///
    /// A polynomial only comes close to a terrain's shape, so a ball on the terrain is set exactly on it, and one among
    /// solids is kept out of it. Its speed makes up what that, or the polynomial, changes of its energy.
    #[inline(always)]
    pub fn state_along(&self, scene: &Scene<'_>, dense_output: &DenseOutput, elapsed: f32) -> Result<BallState> {
        let state = dense_output.state(elapsed);
        let is_on_terrain = self.ball.is(Motion::OnSurface) && self.memory.touched.source == Source::Terrain;
        if scene.is_flat() || !(is_on_terrain || self.ball.is(Motion::AmongSolids)) {
            return Ok(state);
        }
        let (course, mut position) = (scene.course(self.ball.origin), state.position);
        let Some(mut ground) = course.ground(position.widened())? else { return Ok(state) };
        if is_on_terrain && course.grid().is_none() && ground.gap.abs() > SMALLEST_JUMP {
            // A path that skirts a host's wall may bow into it between its ends. Its chord does not.
            let (start, chord) = (self.ball.position, dense_output.path.shift(dense_output.duration).unit());
            let on_chord = start + chord * (position - start).dot(chord);
            let nearer =
                |other: &Ground| (other.height - position.z).abs() < (ground.height - position.z).abs() - SMALLEST_JUMP;
            if let Some(other) = course.ground(on_chord.widened())?.filter(nearer) {
                (position, ground) = (on_chord, other);
            }
        }
        let is_in_cup =
            || course.depth_in_cup(position.widened(), &mut { self.memory.near }).map(|depth| depth.is_some());
        if !is_on_terrain && (!(-SMALLEST_JUMP..0.0).contains(&ground.gap) || is_in_cup()?) {
            return Ok(state);
        }
        let position = course.seat_on_terrain(position, &ground)?;
        let rise = position.z - state.position.z;
        if rise.abs() > course.radius {
            return Ok(state);
        }
        let has = || kinetic_energy(state.velocity, state.spin_vector, course.radius) + position.z * scene.gravity;
        let owed = dense_output.budget.at(elapsed).map_or(-rise * scene.gravity, |energy| energy - has());
        let kept = speed_kept(state.velocity, state.spin_vector, owed, course.radius);
        Ok(BallState { position, velocity: state.velocity * kept, spin_vector: state.spin_vector * kept, ..state })
    }
}

fn failure(stop: Option<Stop>) -> Result<()> {
    if let Some(Stop::Failed(error)) = stop { Err(error) } else { Ok(()) }
}

/// Out of line, or the address of every figure would be kept and reloaded.
#[inline(never)]
fn write_result<L: Lane>(figures: &Figures<L>, stops: &mut Stops<'_>, lane: usize, result: &mut Result<Summary>) {
    *result = failure(stops.take_stop(lane)).and_then(|()| figures.lane(lane).summary());
}

/// Plays up to [`SORTED_ROWS`](super::SORTED_ROWS) launches to their ends, `L::WIDTH` at a time, and gives each
/// result to `sink` with its index.
#[inline(always)]
pub fn play_side_by_side<L: Lane>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    mut sink: impl FnMut(usize, &Result<Summary>),
) {
    let mut memories = [Memory::default(); MAX_WIDTH];
    let mut slots = [None; MAX_WIDTH];
    let mut results = [Ok(Summary::default()); MAX_WIDTH];
    for group in by_likeness(launches)[..launches.len()].chunks(L::WIDTH) {
        if !scene.is_empty_range() {
            memories[..L::WIDTH].fill(Memory::default());
        }
        let (mut stops, mut struck) = (Stops::new(&mut slots, None), LaunchData::spread(like, LaunchData::default()));
        let used = u32::MAX >> (32 - group.len());
        for (lane, &row) in group.iter().enumerate() {
            copy_in(&mut struck, lane, &launches[usize::from(row)]);
        }
        stops.each(used & !struck.is_in_range().bits(), |lane| {
            let checked = scene.check_launch(&launches[usize::from(group[lane])]);
            Ok(checked.inspect_err(|_| struck.set_lane(lane, LaunchData::default()))?)
        });

        let mut ball = new_ball(scene, &struck.with_curve_scale(scene.curve_scale).state());
        let mut solver = Solver {
            scene,
            like,
            ball: &mut ball,
            memories: &mut memories,
            stops,
            patch: Patch::none(like),
            dense_output: None,
        };
        solver.tee_up(used, true);
        let start = solver.ball.position;
        solver.change_motion(!like.mask(used & !solver.stops.stopped), Motion::Ended);
        if (!solver.ball.is(Motion::Ended)).any() {
            while solver.step() {}
        }
        let figures = solver.ball.record.figures(solver.ball.origin, start, solver.ball.position, solver.ball.time);
        // All are made before any is read, or each would wait for the last one's row to reach the cache.
        for (lane, result) in results[..group.len()].iter_mut().enumerate() {
            write_result(&figures, &mut solver.stops, lane, result);
        }
        group.iter().zip(&results).for_each(|(&row, result)| sink(row.into(), result));
    }
}
