//! One step of either solver, and its dense output: the ball at any time inside it.

use super::orientation::Orientation;
use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{Event, EventKind, Summary};
use crate::math::Vec3;
use crate::solver::realistic::{DenseOutput, Interruption, Start};
use crate::solver::record::flushed_vector;
use crate::solver::stops::StepEvents;
use crate::solver::{Physics, Scene, realistic, stepped};

/// A shot's latest step. Times count from the shot's start, and positions from the solver's origin.
#[derive(Clone)]
pub struct Step {
    runs: Runs,
    events: StepEvents,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a shot has one, and must not allocate as it moves")]
enum Runs {
    Stepped { start: stepped::Run, end: stepped::Run },
    Realistic { start: realistic::Run, end: realistic::Run, dense_output: DenseOutput },
}

impl Runs {
    fn stepped(run: stepped::Run) -> Self {
        Self::Stepped { start: run, end: run }
    }

    fn realistic(run: realistic::Run) -> Self {
        Self::Realistic { start: run, end: run, dense_output: DenseOutput::default() }
    }
}

impl Step {
    /// A step of no length, at the strike.
    pub fn from_launch(scene: &Scene<'_>, launch: &LaunchData) -> Result<Self> {
        scene.check_launch(launch)?;
        match scene.physics {
            Physics::Realistic => {
                Self::realistic(scene, &launch.with_curve_scale(scene.curve_scale).state(), Start::Launched)
            }
            _ => Ok(Self {
                runs: Runs::stepped(stepped::Run::from_launch(scene, launch)?),
                events: StepEvents::default(),
            }),
        }
    }

    /// The same for a ball that lies at `position`, whatever the launch says, in the realistic physics.
    pub fn struck_at(scene: &Scene<'_>, launch: &LaunchData, position: Vec3) -> Result<Self> {
        let launch = LaunchData { start_x: 0.0, start_y: 0.0, start_z: 0.0, ..*launch };
        scene.check_launch(&launch)?;
        Self::realistic(
            scene,
            &BallState { position, ..launch.with_curve_scale(scene.curve_scale).state() },
            Start::StruckAgain,
        )
    }

    /// A step of no length, at `state`.
    pub fn from_state(scene: &Scene<'_>, state: &BallState) -> Result<Self> {
        state.check(scene.physics == Physics::Realistic)?;
        match scene.physics {
            Physics::Realistic => Self::realistic(scene, state, Start::Placed),
            _ => {
                Ok(Self { runs: Runs::stepped(stepped::Run::from_state(scene, state)?), events: StepEvents::default() })
            }
        }
    }

    fn realistic(scene: &Scene<'_>, state: &BallState, start: Start) -> Result<Self> {
        let mut events = StepEvents::default();
        let run = realistic::Run::start(scene, state, start, &mut events)?;
        Ok(Self { runs: Runs::realistic(run), events })
    }

    pub fn is_realistic(&self) -> bool {
        matches!(self.runs, Runs::Realistic { .. })
    }

    /// In the realistic physics, which alone has plays: the ball at the start and at the end, and its motion between.
    pub fn runs(&self) -> (&realistic::Run, &realistic::Run, &DenseOutput) {
        let Runs::Realistic { start, end, dense_output } = &self.runs else { unreachable!("a play is realistic") };
        (start, end, dense_output)
    }

    /// The ball at the end, and where a step from the start to there is described.
    pub fn parts(&mut self) -> (&mut realistic::Run, &mut StepEvents, &mut DenseOutput) {
        let Runs::Realistic { end, dense_output, .. } = &mut self.runs else { unreachable!("a play is realistic") };
        (end, &mut self.events, dense_output)
    }

    /// Becomes a step of no length at its own end, with no events.
    pub fn pass(&mut self) {
        self.events.clear();
        match &mut self.runs {
            Runs::Stepped { start, end } => *start = *end,
            Runs::Realistic { start, end, .. } => *start = *end,
        }
    }

    /// The same, at a `time` inside it. After a failure it is as it was.
    pub fn cut(&mut self, scene: &Scene<'_>, time: f64, passed_apex: bool) -> Result<()> {
        let ((start, whole, dense_output), elapsed) = (self.runs(), (time - self.start_time()) as f32);
        let mut run = *start;
        if elapsed > 0.0 {
            Interruption { scene, run: &mut run, events: &mut StepEvents::default() }.take_part_of(
                dense_output,
                elapsed,
                whole,
                passed_apex,
            )?;
        }
        *self.parts().0 = run;
        self.pass();
        Ok(())
    }

    /// Changes the ball at the end of a step of no length, which stays so.
    pub fn interrupt<T>(&mut self, scene: &Scene<'_>, change: impl FnOnce(&mut Interruption<'_>) -> T) -> T {
        let Runs::Realistic { start, end, .. } = &mut self.runs else { unreachable!("a play is realistic") };
        let result = change(&mut Interruption { scene, run: end, events: &mut self.events });
        *start = *end;
        result
    }

    /// Becomes the next step, which may take no time. After a failure it is a step of no length at the last good
    /// state, with no events, and can be advanced again.
    pub fn advance(&mut self, scene: &Scene<'_>) -> Result<()> {
        self.pass();
        let result = match &mut self.runs {
            Runs::Stepped { end, .. } => end.step(scene, &mut self.events),
            Runs::Realistic { end, dense_output, .. } => end.step(scene, &mut self.events, dense_output),
        };
        result.and_then(|()| self.check_normals()).inspect_err(|_| self.undo())
    }

    /// An event's normal is not part of the ball's state, so on a steep enough map it alone can overflow.
    fn check_normals(&self) -> Result<()> {
        if self.events().iter().all(|event| event.normal.is_finite()) { Ok(()) } else { Err(Error::OVERFLOW) }
    }

    /// Becomes a step of no length at its own start, with no events.
    pub fn undo(&mut self) {
        self.events.clear();
        match &mut self.runs {
            Runs::Stepped { start, end } => *end = *start,
            Runs::Realistic { start, end, .. } => *end = *start,
        }
    }

    /// Goes straight to the end of the shot, after which only that end may be read.
    pub fn skip_to_last(&mut self, scene: &Scene<'_>) -> Result<()> {
        match &mut self.runs {
            Runs::Stepped { end, .. } => end.finish(scene),
            Runs::Realistic { end, .. } => end.finish(scene),
        }
    }

    /// Whether the shot ends with this step.
    pub fn is_last(&self) -> bool {
        match &self.runs {
            Runs::Stepped { end, .. } => end.has_ended(),
            Runs::Realistic { end, .. } => end.has_ended(),
        }
    }

    /// For a solver whose clock has been set back.
    pub fn shift_events(&mut self, seconds: f32) {
        self.events.as_mut_slice().iter_mut().for_each(|event| event.time += seconds);
    }

    /// Oldest first.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    #[inline]
    pub fn start_time(&self) -> f64 {
        match &self.runs {
            Runs::Stepped { start, .. } => start.state().current_time.into(),
            Runs::Realistic { start, .. } => start.state().current_time.into(),
        }
    }

    #[inline]
    pub fn end_time(&self) -> f64 {
        self.end_state().current_time.into()
    }

    #[inline]
    pub fn end_state(&self) -> BallState {
        match &self.runs {
            Runs::Stepped { end, .. } => end.state(),
            Runs::Realistic { end, .. } => end.state(),
        }
    }

    /// For a time strictly inside the step.
    #[cfg_attr(native, inline(always))]
    pub fn state_at(&self, scene: &Scene<'_>, time: f64) -> Result<BallState> {
        let elapsed = (time - self.start_time()) as f32;
        let state = match &self.runs {
            Runs::Stepped { start, end } => {
                let (start, end) = (self.after_any_bounce(start), end.state());
                start.lerp(&end, elapsed / (end.current_time - start.current_time))
            }
            Runs::Realistic { start, dense_output, .. } => start.state_along(scene, dense_output, elapsed)?,
        };
        Ok(BallState { current_time: time as f32, ..state })
    }

    /// libgolf bounces at the start of a step.
    fn after_any_bounce(&self, start: &stepped::Run) -> BallState {
        match self.events().first() {
            Some(&Event { kind: EventKind::Bounce, position, velocity_after, spin_after, .. }) => {
                BallState { position, velocity: velocity_after, spin_vector: spin_after, ..start.state() }
            }
            _ => start.state(),
        }
    }

    /// One of this step's states, with its position in the world.
    pub fn in_world(&self, state: &BallState) -> BallState {
        let origin = match &self.runs {
            Runs::Stepped { .. } => Vec3::ZERO,
            Runs::Realistic { start, .. } => start.origin(),
        };
        BallState { position: flushed_vector(origin + state.position), ..*state }
    }

    /// Turns `orientation` by the ball's spin from the start of the step until `time`.
    pub fn turn(&self, orientation: &mut Orientation, time: f64) {
        let elapsed = time - self.start_time();
        if elapsed <= 0.0 {
            return;
        }
        match &self.runs {
            Runs::Stepped { start, end } => {
                let first = self.after_any_bounce(start).spin_vector.widened();
                let rate = (end.state().spin_vector.widened() - first) * (1.0 / (self.end_time() - self.start_time()));
                orientation.integrate(elapsed, &|time| first + rate * time);
            }
            Runs::Realistic { dense_output, .. } => {
                orientation.integrate(elapsed, &|time| dense_output.spin_at(time as f32).widened());
            }
        }
    }

    /// The shot's figures at the end of the step.
    pub fn end_summary(&self) -> Result<Summary> {
        match &self.runs {
            Runs::Stepped { end, .. } => end.summary(&end.state()),
            Runs::Realistic { end, .. } => end.summary(&end.state()),
        }
    }

    /// The shot's figures at a state inside the step.
    pub fn summary_at(&self, now: &BallState, passed_apex: bool) -> Result<Summary> {
        match &self.runs {
            Runs::Stepped { start, end } => start.summary_before(end, now),
            Runs::Realistic { start, end, .. } => {
                let so_far = start.summary(now)?;
                Ok(if passed_apex { Summary { apex_ft: end.summary(now)?.apex_ft, ..so_far } } else { so_far })
            }
        }
    }
}
