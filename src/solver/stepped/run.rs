//! One shot under the stepped solver: its passage from phase to phase, its record and its events.

use super::phases::Phase;
use super::stepper::{Ball, Stepper};
use super::stretch::Stretch;
use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{End, Event, EventKind, Summary};
use crate::data::tolerance::TIME_LIMIT;
use crate::math::Vec3;
use crate::solver::host::is_sound;
use crate::solver::record::{Landing, Record};
use crate::solver::stops::{StepEvents, Stop, Stops};
use crate::solver::{Physics, Scene};

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub(super) ball: Ball<f32>,
    pub(super) phase: Phase,
    pub(super) steps_left: u32,
    pub(super) start: Vec3,
    pub(super) record: Record<f32>,
}

impl Run {
    pub fn from_launch(scene: &Scene<'_>, launch: &LaunchData) -> Result<Self> {
        let mut state = launch.state();
        state.position.z += Self::start_level(scene, launch)?;
        Self::from_state(scene, &state)
    }

    /// The height that a launch's `startZ` counts from. Adding -0 changes no number.
    #[cfg_attr(native, inline(always))]
    pub(super) fn start_level(scene: &Scene<'_>, launch: &LaunchData) -> Result<f32> {
        if scene.physics != Physics::Libgolf47 {
            return Ok(-0.0);
        }
        Ok(scene.terrain.height_at(launch.start_x, launch.start_y)?.unwrap_or(0.0))
    }

    pub fn from_state(scene: &Scene<'_>, state: &BallState) -> Result<Self> {
        let (mut ball, mut slots) = (Ball::new(state), [None]);
        let mut stops = Stops::new(&mut slots);
        Stepper::<false>::new(scene, &mut stops, 1).initialize(&mut ball);
        if let Some(Stop::Failed(error)) = stops.take_stop(0) {
            return Err(error);
        }
        Self::from_initialized(scene, ball)
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn from_initialized(scene: &Scene<'_>, ball: Ball<f32>) -> Result<Self> {
        if !is_sound(&ball.state) {
            return Err(Error::OVERFLOW);
        }
        let record = Record { apex: ball.apex, ..Record::default() };
        Ok(Self {
            ball,
            phase: Phase::Aerial,
            steps_left: (TIME_LIMIT / scene.dt) as u32,
            start: ball.state.position,
            record,
        })
    }

    pub fn state(&self) -> BallState {
        self.ball.state
    }

    pub fn has_ended(&self) -> bool {
        self.record.end != 0.0
    }

    pub fn summary(&self, now: &BallState) -> Result<Summary> {
        self.record.figures(Vec3::ZERO, self.start, now.position, now.current_time).summary()
    }

    /// The summary partway through the step that led to `next`.
    pub fn summary_before(&self, next: &Self, now: &BallState) -> Result<Summary> {
        // A bounce comes at the start of its step, and the landing inside one.
        let landing = Some(next.record.landing).filter(|landing| landing.time <= now.current_time).unwrap_or_default();
        Record { bounces: next.record.bounces, landing, ..self.record }
            .figures(Vec3::ZERO, self.start, now.position, now.current_time)
            .summary()
    }

    pub fn finish(&mut self, scene: &Scene<'_>) -> Result<()> {
        while !self.has_ended() {
            self.stretch(scene, self.steps_left)?;
        }
        Ok(())
    }

    /// One step. After a failure the run is not to be used.
    pub fn step(&mut self, scene: &Scene<'_>, events: &mut StepEvents) -> Result<()> {
        let before = *self;
        let rebound = self.stretch(scene, 1)?;
        self.note_events(scene, &before, rebound, events)
    }

    fn stretch(&mut self, scene: &Scene<'_>, budget: u32) -> Result<[Vec3; 2]> {
        let mut slots = [None];
        let mut stops = Stops::new(&mut slots);
        let mut before = self.ball;
        let stretch = Stretch::run(scene, &mut stops, self.phase, [&mut before, &mut self.ball], budget);
        self.steps_left -= stretch.steps;
        self.settle(scene, || before, stretch.ended, stops.take_stop(0))?;
        Ok(stretch.rebound)
    }

    /// Acts on the last step of a stretch, which brought the ball from `before` to where it is.
    pub(super) fn settle(
        &mut self,
        scene: &Scene<'_>,
        before: impl Fn() -> Ball<f32>,
        ended: bool,
        stop: Option<Stop>,
    ) -> Result<()> {
        let mut end = match stop {
            Some(Stop::Failed(error)) => return Err(error),
            Some(Stop::Ended(end)) => Some(end),
            None => None,
        };
        if end.is_some() {
            self.ball = before();
        }
        if !is_sound(&self.ball.state) {
            return Err(Error::OVERFLOW);
        }
        (self.record.bounces, self.record.apex) = (self.ball.bounces, self.ball.apex);
        if end.is_none() && ended {
            match self.phase {
                Phase::Aerial => (self.phase, end) = (Phase::Bounce, self.land(scene, &before().state)?),
                Phase::Bounce => self.phase = Phase::Roll,
                Phase::Roll => end = Some(End::Rest),
            }
        }
        if let Some(end) = end.or((self.steps_left == 0).then_some(End::TimeLimit)) {
            self.end(scene, end)?;
        }
        Ok(())
    }

    /// Finds the landing between the last two states of the flight. In a hazard the shot ends there.
    fn land(&mut self, scene: &Scene<'_>, before: &BallState) -> Result<Option<End>> {
        let gap =
            |at: Vec3| scene.terrain.height_at(at.x, at.y).map(|height| height.map_or(0.0, |height| at.z - height));
        let after = self.ball.state;
        let (above, below) = (gap(before.position)?, gap(after.position)?);
        let landing = before.lerp(&after, if above > 0.0 { (above / (above - below)).clamp(0.0, 1.0) } else { 0.0 });
        let BallState { position, velocity, spin_vector: spin, current_time: time, .. } = landing;
        let cover = scene.terrain.cover_at(position.x, position.y)?;
        self.record.landing =
            Landing { happened: 1.0, time, position, velocity, spin, material: cover.material.into() };
        if cover.hazard {
            self.ball.state = landing;
        }
        Ok(cover.hazard.then_some(End::Hazard))
    }

    fn end(&mut self, scene: &Scene<'_>, mut end: End) -> Result<()> {
        if self.phase != Phase::Aerial {
            let cover = scene.terrain.cover_at(self.ball.state.position.x, self.ball.state.position.y)?;
            self.record.material = cover.material.into();
            end = if cover.hazard && end == End::Rest { End::Hazard } else { end };
        }
        self.record.end = end.code(0.0);
        Ok(())
    }

    fn note_events(
        &mut self,
        scene: &Scene<'_>,
        old: &Self,
        rebound: [Vec3; 2],
        events: &mut StepEvents,
    ) -> Result<()> {
        let (mut before, after, mut touched) = (old.ball.state, self.ball.state, old.record.material as u8);
        let touch = |kind: EventKind, state: &BallState| -> Result<Event> {
            let Vec3 { x, y, .. } = state.position;
            Ok(Event {
                normal: scene.terrain.normal_at(x, y)?,
                material: scene.terrain.cover_at(x, y)?.material,
                ..Event::at(kind, state)
            })
        };
        if self.ball.bounces > old.ball.bounces {
            before.position.z =
                scene.terrain.height_at(before.position.x, before.position.y)?.unwrap_or(before.position.z);
            let event =
                Event { velocity_after: rebound[0], spin_after: rebound[1], ..touch(EventKind::Bounce, &before)? };
            events.push(event);
            (before.velocity, before.spin_vector, touched) = (rebound[0], rebound[1], event.material);
        }
        if old.phase != Phase::Roll && before.velocity.z > 0.0 && after.velocity.z <= 0.0 {
            let top = before.lerp(&after, before.velocity.z / (before.velocity.z - after.velocity.z));
            events.push(Event { material: touched, ..Event::at(EventKind::Apex, &top) });
        }
        if self.phase == Phase::Roll {
            let event = touch(if old.phase == Phase::Roll { EventKind::Material } else { EventKind::Roll }, &after)?;
            if old.phase != Phase::Roll || event.material != touched {
                events.push(event);
            }
            touched = event.material;
        }
        if self.has_ended() {
            events.push(if self.phase == Phase::Aerial {
                Event::at(EventKind::End, &after)
            } else {
                touch(EventKind::End, &after)?
            });
        } else {
            self.record.material = touched.into();
        }
        Ok(())
    }
}
