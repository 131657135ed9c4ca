//! One step of either solver, and its dense output: the ball at any time inside it.

use super::orientation::Orientation;
use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{Event, EventKind, Summary};
use crate::math::Vec3;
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
    Realistic { start: realistic::Run, end: realistic::Run, dense_output: realistic::DenseOutput },
}

impl Runs {
    fn stepped(run: stepped::Run) -> Self {
        Self::Stepped { start: run, end: run }
    }

    fn realistic(run: realistic::Run) -> Self {
        Self::Realistic { start: run, end: run, dense_output: realistic::DenseOutput::default() }
    }
}

impl Step {
    /// A step of no length, at the strike.
    pub fn from_launch(scene: &Scene<'_>, launch: &LaunchData) -> Result<Self> {
        scene.check_launch(launch)?;
        let mut events = StepEvents::default();
        let runs = match scene.physics {
            Physics::Realistic => Runs::realistic(realistic::Run::from_launch(scene, launch, Some(&mut events))?),
            _ => Runs::stepped(stepped::Run::from_launch(scene, launch)?),
        };
        Ok(Self { runs, events })
    }

    /// A step of no length, at `state`.
    pub fn from_state(scene: &Scene<'_>, state: &BallState) -> Result<Self> {
        state.check(scene.physics == Physics::Realistic)?;
        let mut events = StepEvents::default();
        let runs = match scene.physics {
            Physics::Realistic => Runs::realistic(realistic::Run::from_state(scene, state, Some(&mut events))?),
            _ => Runs::stepped(stepped::Run::from_state(scene, state)?),
        };
        Ok(Self { runs, events })
    }

    /// Becomes the next step, which may take no time. After a failure it is a step of no length at the last good
    /// state, with no events, and can be advanced again.
    pub fn advance(&mut self, scene: &Scene<'_>) -> Result<()> {
        self.events = StepEvents::default();
        let result = match &mut self.runs {
            Runs::Stepped { start, end } => {
                *start = *end;
                end.step(scene, &mut self.events)
            }
            Runs::Realistic { start, end, dense_output } => {
                *start = *end;
                end.step(scene, &mut self.events, dense_output)
            }
        };
        result.and_then(|()| self.check_normals()).inspect_err(|_| self.undo())
    }

    /// An event's normal is not part of the ball's state, so on a steep enough map it alone can overflow.
    fn check_normals(&self) -> Result<()> {
        if self.events().iter().all(|event| event.normal.is_finite()) { Ok(()) } else { Err(Error::OVERFLOW) }
    }

    #[cold]
    fn undo(&mut self) {
        self.events = StepEvents::default();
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
    #[inline(always)]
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
