//! A ball in play, advanced by a host's frames.
//!
//! The solver takes its own steps, one ahead of the host's clock, and frames read between them. So how the host
//! slices time changes nothing.

use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{Event, EventKind, Summary};
use crate::math::Vec3;
use crate::solver::record::{flushed, flushed_vector};
use crate::solver::stops::StepEvents;
use crate::solver::{Scene, realistic, stepped};
use crate::world::World;

/// The unread events that a shot keeps.
const KEPT_EVENTS: usize = 256;
/// The most that one frame counts for, in seconds.
const LONGEST_FRAME: f64 = 0.25;

/// A solver's step: the run at each end of it.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a shot has one, and must not allocate as it moves")]
enum Span {
    Stepped([stepped::Run; 2]),
    Realistic([realistic::Run; 2], realistic::Leg),
}

impl Span {
    fn last_state(&self) -> BallState {
        match self {
            Self::Stepped([_, last]) => last.state(),
            Self::Realistic([_, last], _) => last.state(),
        }
    }

    fn has_ended(&self) -> bool {
        match self {
            Self::Stepped([_, last]) => last.has_ended(),
            Self::Realistic([_, last], _) => last.has_ended(),
        }
    }

    fn origin(&self) -> Vec3 {
        match self {
            Self::Stepped(_) => Vec3::ZERO,
            Self::Realistic([first, _], _) => first.origin(),
        }
    }

    /// Moves on to the next step. A failure changes nothing here.
    fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents) -> Result<()> {
        match self {
            Self::Stepped(runs) => {
                let mut next = runs[1];
                next.step(scene, events)?;
                check_normals(events)?;
                *runs = [runs[1], next];
            }
            Self::Realistic(runs, leg) => {
                let (mut next, mut next_leg) = (runs[1], *leg);
                next.step(scene, events, &mut next_leg)?;
                check_normals(events)?;
                (*runs, *leg) = ([runs[1], next], next_leg);
            }
        }
        Ok(())
    }

    /// For a time inside the step. `events` are the step's.
    fn state_at(&self, scene: &Scene<'_>, time: f64, events: &[Event]) -> Result<BallState> {
        let state = match self {
            Self::Stepped([first, last]) => {
                let (mut first, last) = (first.state(), last.state());
                if let Some(bounce) = events.first().filter(|event| event.kind == EventKind::Bounce) {
                    (first.position, first.velocity, first.spin_vector) =
                        (bounce.position, bounce.velocity_after, bounce.spin_after);
                }
                first.lerp(
                    &last,
                    (time - f64::from(first.current_time)) as f32 / (last.current_time - first.current_time),
                )
            }
            Self::Realistic([first, _], leg) => {
                first.state_along(scene, leg, (time - f64::from(first.state().current_time)) as f32)?
            }
        };
        Ok(BallState { current_time: time as f32, ..state })
    }
}

/// An event's normal is not part of the ball's state, so on a steep enough map it alone can overflow.
fn check_normals(events: &StepEvents) -> Result<()> {
    if events.as_slice().iter().all(|event| event.normal.is_finite()) { Ok(()) } else { Err(Error::OVERFLOW) }
}

/// The newest unread events.
#[derive(Clone)]
struct EventQueue {
    events: [Event; KEPT_EVENTS],
    written: u32,
    read: u32,
}

impl EventQueue {
    fn push(&mut self, event: Event) {
        self.events[self.written as usize % KEPT_EVENTS] = Event { sequence: self.written, ..event };
        self.written += 1;
        self.read = self.read.max(self.written.saturating_sub(KEPT_EVENTS as u32));
    }

    fn pop(&mut self) -> Option<Event> {
        let event = (self.read < self.written).then(|| self.events[self.read as usize % KEPT_EVENTS])?;
        self.read += 1;
        Some(event)
    }
}

/// A ball in play. It keeps the world as it was when it was made. Clone it to roll back or look ahead.
#[derive(Clone)]
pub struct Shot {
    world: World,
    /// The host's time at the start.
    start_time: f32,
    /// The seconds advanced so far.
    clock: f64,
    span: Span,
    /// At the clock, in the solver's terms.
    now: BallState,
    /// The span's events, of which the first `announced` are in the queue.
    pending: StepEvents,
    announced: usize,
    queue: EventQueue,
}

impl Shot {
    /// Strikes a ball.
    pub fn new(world: &World, launch: &LaunchData) -> Result<Self, Error> {
        launch.check(world.is_realistic())?;
        let (scene, mut events) = (world.scene(), StepEvents::default());
        let span = if world.is_realistic() {
            Span::Realistic(
                [realistic::Run::from_launch(&scene, launch, Some(&mut events))?; 2],
                realistic::Leg::default(),
            )
        } else {
            Span::Stepped([stepped::Run::from_launch(&scene, launch)?; 2])
        };
        Ok(Self::starting(world, 0.0, span, events))
    }

    /// Starts from a state. Its position is absolute, and its acceleration is ignored.
    pub fn from_state(world: &World, state: &BallState) -> Result<Self, Error> {
        state.check(world.is_realistic())?;
        let (scene, mut events) = (Scene { start_time: state.current_time, ..world.scene() }, StepEvents::default());
        let span = if world.is_realistic() {
            Span::Realistic(
                [realistic::Run::from_state(&scene, state, Some(&mut events))?; 2],
                realistic::Leg::default(),
            )
        } else {
            Span::Stepped([stepped::Run::from_state(&scene, state)?; 2])
        };
        Ok(Self::starting(world, state.current_time, span, events))
    }

    fn starting(world: &World, start_time: f32, span: Span, pending: StepEvents) -> Self {
        let queue = EventQueue { events: [Event::default(); KEPT_EVENTS], written: 0, read: 0 };
        let mut shot = Self {
            world: world.clone(),
            start_time,
            clock: 0.0,
            span,
            now: span.last_state(),
            pending,
            announced: 0,
            queue,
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
        while f64::from(self.span.last_state().current_time) < target && !self.span.has_ended() {
            self.reach_end_of_span();
            let mut events = StepEvents::default();
            self.span.step(&Scene { start_time: self.start_time, ..self.world.scene() }, &mut events)?;
            (self.pending, self.announced) = (events, 0);
        }
        if target >= f64::from(self.span.last_state().current_time) {
            self.reach_end_of_span();
        } else if target > self.clock {
            self.now = self.span.state_at(&self.world.scene(), target, self.pending.as_slice())?;
            self.clock = target;
            self.announce(target);
        }
        Ok(())
    }

    /// The same, but a frame counts for 0.25 s at most, so that a stall does not skip the shot.
    pub fn advance_frame(&mut self, seconds: f64) -> Result<(), Error> {
        self.advance(if seconds.is_finite() { seconds.min(LONGEST_FRAME) } else { seconds })
    }

    fn reach_end_of_span(&mut self) {
        self.now = self.span.last_state();
        self.clock = self.now.current_time.into();
        self.announce(f64::INFINITY);
    }

    fn announce(&mut self, until: f64) {
        while let Some(&event) =
            self.pending.as_slice().get(self.announced).filter(|event| f64::from(event.time) <= until)
        {
            let [position, normal, velocity_before, velocity_after, spin_before, spin_after] = [
                event.position,
                event.normal,
                event.velocity_before,
                event.velocity_after,
                event.spin_before,
                event.spin_after,
            ]
            .map(flushed_vector);
            let time = flushed(self.start_time + event.time);
            self.queue.push(Event {
                time,
                position,
                normal,
                velocity_before,
                velocity_after,
                spin_before,
                spin_after,
                ..event
            });
            self.announced += 1;
        }
    }

    /// The ball now: between the solver's steps it is interpolated, and after the end it is the final state.
    pub fn state(&self) -> BallState {
        let position = flushed_vector(self.span.origin() + self.now.position);
        BallState { position, current_time: self.start_time + self.now.current_time, ..self.now }
    }

    /// The figures so far. It fails only if they overflow.
    pub fn summary(&self) -> Result<Summary, Error> {
        let at_end = self.clock >= f64::from(self.span.last_state().current_time);
        let passed_apex = self.pending.as_slice()[..self.announced].iter().any(|event| event.kind == EventKind::Apex);
        match &self.span {
            Span::Stepped([_, last]) if at_end => last.summary(&self.now),
            Span::Stepped([first, last]) => first.summary_before(last, &self.now),
            Span::Realistic([_, last], _) if at_end => last.summary(&self.now),
            Span::Realistic([first, last], _) => {
                let so_far = first.summary(&self.now)?;
                Ok(if passed_apex { Summary { apex_ft: last.summary(&self.now)?.apex_ft, ..so_far } } else { so_far })
            }
        }
    }

    /// The oldest unread event, up to the shot's time. A shot keeps its newest 256.
    pub fn next_event(&mut self) -> Option<Event> {
        self.queue.pop()
    }
}
