//! Phases that a host drives itself, on a state that it owns, as libgolf's C++ classes do.

use super::phases::{Ball, Phase, Stepper, wind};
use super::stretch::Stretch;
use crate::data::error::{Error, Result};
use crate::data::launch::BallState;
use crate::law::NEGLIGIBLE;
use crate::solver::Scene;
use crate::solver::stops::{Stop, Stops};

/// A host's state, and what its phase last computed. A call that stops leaves both as they were.
#[derive(Clone, Copy)]
pub struct Driven {
    pub state: BallState,
    /// `None` once the shot is complete.
    pub phase: Option<Phase>,
    /// Taken by [`Self::run`].
    pub steps: u32,
    pub at_rest: bool,
    /// ft/s.
    pub speed: f32,
    /// ft/s.
    pub airspeed: f32,
    /// Seconds.
    pub tau: f32,
}

impl Driven {
    fn ball(&self) -> Ball<f32> {
        // The host may have changed the state; what the phase remembers is only whether the ball was still.
        let still = NEGLIGIBLE as f32;
        let speed = if self.speed < still { self.speed } else { self.state.velocity.length().max(still) };
        Ball { state: self.state, speed, at_rest: self.at_rest.into(), ..Ball::default() }
    }

    fn keep(&mut self, scene: &Scene<'_>, ball: &Ball<f32>) {
        (self.state, self.at_rest) = (ball.state, ball.at_rest > 0.0);
        if self.phase == Some(Phase::Aerial) {
            (self.speed, self.tau) = (ball.speed, 1.0 / ball.spin_decay);
            self.airspeed = (ball.state.velocity - wind(scene, ball.state.position.z)).length();
        }
    }

    fn attempt<T>(
        &self,
        scene: &Scene<'_>,
        work: impl FnOnce(&mut Stepper<'_, '_, false>, &mut Ball<f32>) -> T,
    ) -> Result<(Ball<f32>, T), Stop> {
        let (mut slots, mut ball) = ([None], self.ball());
        let mut stops = Stops::new(&mut slots, None);
        let answer = work(&mut Stepper::new(scene, &mut stops, 1), &mut ball);
        stops.take_stop(0).map_or(Ok((ball, answer)), Err)
    }

    pub fn initialize(&mut self, scene: &Scene<'_>) -> Result<(), Stop> {
        let (ball, ()) = self.attempt(scene, |stepper, ball| stepper.initialize(ball))?;
        self.keep(scene, &ball);
        Ok(())
    }

    /// One step, with no test and no change of phase.
    pub fn step(&mut self, scene: &Scene<'_>) -> Result<(), Stop> {
        let Some(phase) = self.phase else { return Ok(()) };
        let (ball, ()) = self.attempt(scene, |stepper, ball| stepper.step(phase, ball))?;
        self.keep(scene, &ball);
        Ok(())
    }

    pub fn has_ended(&self, scene: &Scene<'_>) -> Result<bool, Stop> {
        let Some(phase) = self.phase else { return Ok(true) };
        let (_, ended) = self.attempt(scene, |stepper, ball| stepper.has_ended(phase, ball))?;
        // In libgolf a NaN never ends a phase.
        Ok(if phase == Phase::Roll { self.at_rest } else { ended && !self.state.position.z.is_nan() })
    }

    /// Steps and tests, from phase to phase, until the shot is complete or `budget` more steps are taken.
    /// The steps before a stop are kept. `watch` sees the state before each step.
    pub fn run(
        &mut self,
        scene: &Scene<'_>,
        mut budget: u32,
        mut watch: Option<&mut dyn FnMut(BallState)>,
    ) -> Result<(), Stop> {
        while let Some(phase) = self.phase.filter(|_| budget > 0) {
            let mut slots = [None];
            let mut stops = Stops::new(&mut slots, None);
            let stretch = match &mut watch {
                Some(watch) => Stretch::watched(scene, &mut stops, phase, &self.ball(), budget, watch),
                None => Stretch::run(scene, &mut stops, phase, &self.ball(), 1, budget),
            };
            if let Some(stop) = stops.take_stop(0) {
                if stretch.steps > 1 {
                    self.keep(scene, &stretch.before);
                    self.steps = self.steps.wrapping_add(stretch.steps - 1);
                }
                return Err(stop);
            }
            if stretch.after.state.poison() != 0.0 {
                return Err(Error::OVERFLOW.into());
            }
            self.keep(scene, &stretch.after);
            (self.steps, budget) = (self.steps.wrapping_add(stretch.steps), budget - stretch.steps);
            if stretch.ended != 0 {
                self.phase = [Some(Phase::Bounce), Some(Phase::Roll), None][phase as usize];
            }
        }
        Ok(())
    }
}
