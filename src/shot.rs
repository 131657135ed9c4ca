//! A ball in play, advanced by a host's frames.
//!
//! The solver takes its own steps, one ahead of the host's clock, and frames read their dense output. So how the host
//! slices time changes nothing.

mod event_queue;
mod orientation;
pub(crate) mod step;
mod trace;

use std::fmt;

use event_queue::EventQueue;
use orientation::Orientation;
use step::Step;
pub use trace::Trace;

use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{Event, EventKind, Summary};
use crate::math::Quat;
use crate::solver::Scene;
use crate::world::World;

/// The most that one frame counts for, in seconds.
const LONGEST_FRAME: f64 = 0.25;

/// A ball in play. It keeps the world as it was when it was made. Clone it to roll back or look ahead.
#[derive(Clone)]
pub struct Shot {
    world: World,
    /// The host's time at the start.
    start_time: f32,
    /// The seconds advanced so far.
    clock: f64,
    /// The step that the clock is in.
    step: Step,
    /// At the start of the step.
    orientation: Orientation,
    /// At the clock, in the solver's terms.
    now: BallState,
    /// How many of the step's events have been queued.
    announced: usize,
    queue: EventQueue,
}

impl Shot {
    /// Strikes a ball.
    pub fn new(world: &World, launch: &LaunchData) -> Result<Self, Error> {
        Ok(Self::starting(world, 0.0, Step::from_launch(&world.scene(), launch)?))
    }

    /// Starts from a state. Its position is absolute, and its acceleration is ignored.
    pub fn from_state(world: &World, state: &BallState) -> Result<Self, Error> {
        let step = Step::from_state(&scene_from(world, state.current_time), state)?;
        Ok(Self::starting(world, state.current_time, step))
    }

    fn starting(world: &World, start_time: f32, step: Step) -> Self {
        let mut shot = Self {
            world: world.clone(),
            start_time,
            clock: 0.0,
            now: step.end_state(),
            step,
            orientation: Orientation::UNTURNED,
            announced: 0,
            queue: EventQueue::new(),
        };
        shot.announce(f64::INFINITY);
        shot
    }

    /// Moves on by `seconds`, 0 or more. After a failure the shot is at its last good step, and can be advanced again.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(Error::invalid("seconds", seconds, "a finite number, 0 or more"));
        }
        let target = self.clock + seconds;
        while self.step.end_time() < target && !self.step.is_last() {
            self.reach_end_of_step();
            self.step.turn(&mut self.orientation, self.clock);
            self.announced = 0;
            self.step.advance(&scene_from(&self.world, self.start_time))?;
        }
        if target >= self.step.end_time() {
            self.reach_end_of_step();
        } else if target > self.clock {
            self.now = self.step.state_at(&scene_from(&self.world, self.start_time), target)?;
            self.clock = target;
            self.announce(target);
        }
        Ok(())
    }

    /// The same, but a frame counts for 0.25 s at most, so that a stall does not skip the shot.
    pub fn advance_frame(&mut self, seconds: f64) -> Result<(), Error> {
        self.advance(if seconds.is_finite() { seconds.min(LONGEST_FRAME) } else { seconds })
    }

    fn reach_end_of_step(&mut self) {
        self.now = self.step.end_state();
        self.clock = self.now.current_time.into();
        self.announce(f64::INFINITY);
    }

    #[inline]
    fn announce(&mut self, until: f64) {
        while let Some(event) = self.step.events().get(self.announced).filter(|event| f64::from(event.time) <= until) {
            self.queue.push(event, self.start_time);
            self.announced += 1;
        }
    }

    /// The ball now: between the solver's steps it is interpolated, and after the end it is the final state.
    pub fn state(&self) -> BallState {
        BallState { current_time: self.start_time + self.now.current_time, ..self.step.in_world(&self.now) }
    }

    /// How the ball has turned since the start, for drawing. It does not depend on the frame rate.
    pub fn orientation(&self) -> Quat {
        let mut orientation = self.orientation;
        self.step.turn(&mut orientation, self.clock);
        orientation.quat()
    }

    /// The figures so far. It fails only if they overflow.
    pub fn summary(&self) -> Result<Summary, Error> {
        if self.clock >= self.step.end_time() {
            return self.step.end_summary();
        }
        let passed_apex = self.step.events()[..self.announced].iter().any(|event| event.kind == EventKind::Apex);
        self.step.summary_at(&self.now, passed_apex)
    }

    /// The oldest unread event, up to the shot's time. A shot keeps its newest 256.
    pub fn next_event(&mut self) -> Option<Event> {
        self.queue.pop()
    }

    /// Reads the unread events, oldest first. Those that the iterator does not reach stay unread.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.next_event())
    }

    /// The world as it was when the shot was made.
    pub fn world(&self) -> &World {
        &self.world
    }
}

#[inline]
fn scene_from(world: &World, start_time: f32) -> Scene<'_> {
    Scene { start_time, ..world.scene() }
}

impl fmt::Debug for Shot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.summary().ok().and_then(|summary| summary.end);
        out.debug_struct("Shot").field("state", &self.state()).field("end", &end).finish_non_exhaustive()
    }
}
