//! Phases that a host drives itself, on a state that it owns, as libgolf's C++ classes do.

use super::forces::wind;
use super::phases::Phase;
use super::stepper::{Ball, Stepper};
use super::stretch::Stretch;
use crate::data::error::{Error, Result};
use crate::data::launch::BallState;
use crate::law::NEGLIGIBLE;
use crate::solver::Scene;
use crate::solver::host::is_sound;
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

// A host calls `step` and `has_ended` at every step, so they are inlined. `PLAIN` is as for `Stepper`.
impl Driven {
    #[cfg_attr(native, inline(always))]
    fn ball(&self) -> Ball<f32> {
        // The host may have changed the state; what the phase remembers is only whether the ball was still.
        let still = NEGLIGIBLE as f32;
        let speed = if self.speed < still { self.speed } else { self.state.velocity.length().max(still) };
        Ball { state: self.state, speed, at_rest: self.at_rest.into(), ..Ball::default() }
    }

    #[cfg_attr(native, inline(always))]
    fn keep(&mut self, scene: &Scene<'_>, ball: &Ball<f32>) {
        (self.state, self.at_rest) = (ball.state, ball.at_rest > 0.0);
        if self.phase == Some(Phase::Aerial) {
            (self.speed, self.tau) = (ball.speed, 1.0 / ball.spin_decay);
            self.airspeed = (ball.state.velocity - wind(scene, ball.state.position.z)).length();
        }
    }

    #[cfg_attr(native, inline(always))]
    fn attempt<T, const PLAIN: bool>(
        &self,
        scene: &Scene<'_>,
        work: impl FnOnce(&mut Stepper<'_, '_, PLAIN>, &mut Ball<f32>) -> T,
    ) -> Result<(Ball<f32>, T), Stop> {
        let (mut slots, mut ball) = ([None], self.ball());
        let mut stops = Stops::new(&mut slots);
        let answer = work(&mut Stepper::new(scene, &mut stops, 1), &mut ball);
        stops.take_stop(0).map_or(Ok((ball, answer)), Err)
    }

    pub fn initialize(&mut self, scene: &Scene<'_>) -> Result<(), Stop> {
        let (ball, ()) = self.attempt::<_, false>(scene, |stepper, ball| stepper.initialize(ball))?;
        self.keep(scene, &ball);
        Ok(())
    }

    /// One step, with no test and no change of phase.
    #[cfg_attr(native, inline(always))]
    pub fn step<const PLAIN: bool>(&mut self, scene: &Scene<'_>) -> Result<(), Stop> {
        let Some(phase) = self.phase else { return Ok(()) };
        let (ball, ()) = self.attempt::<_, PLAIN>(
            scene,
            #[inline(always)]
            |stepper, ball| stepper.step(phase, ball),
        )?;
        self.keep(scene, &ball);
        Ok(())
    }

    #[cfg_attr(native, inline(always))]
    pub fn has_ended<const PLAIN: bool>(&self, scene: &Scene<'_>) -> Result<bool, Stop> {
        let Some(phase) = self.phase else { return Ok(true) };
        let (_, ended) = self.attempt::<_, PLAIN>(
            scene,
            #[inline(always)]
            |stepper, ball| stepper.has_ended(phase, ball),
        )?;
        // In libgolf a NaN never ends a phase.
        Ok(if phase == Phase::Roll { self.at_rest } else { ended && !self.state.position.z.is_nan() })
    }

    /// Steps and tests, from phase to phase, until the shot is complete or `budget` more steps are taken.
    /// The steps before a stop or an overflow are kept.
    pub fn run(&mut self, scene: &Scene<'_>, budget: u32) -> Result<(), Stop> {
        self.run_by(scene, budget, |stops, phase, balls, most_steps| {
            Stretch::run(scene, stops, phase, balls, most_steps)
        })
    }

    /// [`Self::run`], showing `watch` the state before each step.
    pub fn record(&mut self, scene: &Scene<'_>, budget: u32, mut watch: impl FnMut(BallState)) -> Result<(), Stop> {
        self.run_by(scene, budget, |stops, phase, balls, most_steps| {
            Stretch::watched(scene, stops, phase, balls, most_steps, &mut watch)
        })
    }

    fn run_by(
        &mut self,
        scene: &Scene<'_>,
        mut budget: u32,
        mut stretch: impl FnMut(&mut Stops<'_>, Phase, [&mut Ball<f32>; 2], u32) -> Stretch,
    ) -> Result<(), Stop> {
        while let Some(phase) = self.phase.filter(|_| budget > 0) {
            let (mut slots, [mut before, mut after]) = ([None], [self.ball(); 2]);
            let mut stops = Stops::new(&mut slots);
            let Stretch { mut steps, ended, kept_before, .. } =
                stretch(&mut stops, phase, [&mut before, &mut after], budget);
            if steps > 1 && !is_sound(&after.state) && !(kept_before && is_sound(&before.state)) {
                // No host was called before the overflow, so the steps can be played again to find it.
                (after, steps) = (self.ball(), 0);
                while steps == 0 || is_sound(&after.state) {
                    (before, steps) = (after, steps + 1);
                    Stretch::run(scene, &mut stops, phase, [&mut before, &mut after], 1);
                }
            }
            let overflow = (!is_sound(&after.state)).then_some(Error::OVERFLOW.into());
            if let Some(stop) = stops.take_stop(0).or(overflow) {
                if steps > 1 {
                    self.keep(scene, &before);
                    self.steps = self.steps.wrapping_add(steps - 1);
                }
                return Err(stop);
            }
            self.keep(scene, &after);
            (self.steps, budget) = (self.steps.wrapping_add(steps), budget - steps);
            if ended {
                self.phase = [Some(Phase::Bounce), Some(Phase::Roll), None][phase as usize];
            }
        }
        Ok(())
    }
}
