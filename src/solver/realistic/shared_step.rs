//! One ball's part in an impulse step that it takes together with the balls that it leans on. The methods are in the
//! order in which they are called.

use super::ball::Regime;
use super::dense_output::DenseOutput;
use super::impulse_step::{ImpulseStep, allowed};
use super::run::Run;
use super::step::close_step;
use super::{rest, solids};
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::geometry::BodyKey;
use crate::law::pair::Spinning;
use crate::math::Vec3;
use crate::solver::Scene;
use crate::solver::stops::StepEvents;

#[derive(Clone, Copy, Default)]
pub struct SharedStep {
    step: ImpulseStep,
    first: BallState,
    /// The contact that bore the ball's weight.
    floor: Option<usize>,
}

impl SharedStep {
    /// The longest that the step may be. `None` if the ball has instead taken a step of its own, in no time.
    pub fn prepare(&mut self, scene: &Scene<'_>, run: &mut Run, events: &mut StepEvents) -> Result<Option<f32>> {
        let (mut log, Run { ball, memory, .. }) = (run.log(events, None), run);
        if solids::prepare(scene, ball, memory, &mut log, &mut self.step.manifold, true)? {
            self.first = ball.state();
            return Ok(Some(self.step.longest(scene, ball, memory)));
        }
        close_step(ball, memory, &mut log, ball.time).map(|()| None)
    }

    pub fn apply_forces(&mut self, scene: &Scene<'_>, run: &mut Run, h: f32) -> Result<()> {
        self.step.apply_forces(scene, &run.ball, &mut run.memory, h)
    }

    /// The ball's velocity and spin at the end, for other balls to push on.
    pub fn last(&mut self) -> &mut Spinning {
        &mut self.step.last
    }

    /// One pass over the ball's contacts with the course. Gives the square of the change.
    pub fn satisfy(&mut self, radius: f32) -> f32 {
        let (velocity, spin) = &mut self.step.last;
        self.step.manifold.constraints.iter_mut().map(|constraint| constraint.satisfy(velocity, spin, radius)).sum()
    }

    /// The same with no friction, and exactly.
    pub fn keep_out(&mut self) -> f32 {
        let velocity = &mut self.step.last.0;
        let allowed = allowed(*velocity, &self.step.manifold.constraints).unwrap_or(*velocity);
        (std::mem::replace(velocity, allowed) - allowed).squared()
    }

    /// The seconds for which its way is clear, or `None` if it is crushed.
    pub fn find_way(&mut self, scene: &Scene<'_>, run: &mut Run) -> Result<Option<f32>> {
        self.step.find_way(scene, &run.ball, &mut run.memory, true)
    }

    pub fn take(
        &mut self,
        scene: &Scene<'_>,
        run: &mut Run,
        events: &mut StepEvents,
        dense_output: &mut DenseOutput,
        seconds: f32,
    ) -> Result<()> {
        let (mut log, Run { ball, memory, .. }) = (run.log(events, Some(dense_output)), run);
        self.floor = self.step.take(scene, ball, memory, &mut log, seconds);
        close_step(ball, memory, &mut log, self.first.current_time)
    }

    /// What moves that it lies on.
    pub fn carrier(&self) -> Option<BodyKey> {
        rest::carrier(&self.step, self.floor)
    }

    pub fn presses_on_what_is_still(&self) -> bool {
        self.step.manifold.pressing().any(|(_, contact)| !contact.feature.moves)
    }

    /// As seen from the `carrier` of them all.
    pub fn has_stopped(&self, scene: &Scene<'_>, run: &mut Run, carrier: Option<BodyKey>, neighbours: u8) -> bool {
        rest::has_stopped(scene, &run.ball, &mut run.memory, (&self.step, &self.first), self.floor, carrier, neighbours)
            && run.ball.is(Regime::Solids)
    }

    /// Once all have stopped. The others push on this one in the direction of `lean`.
    pub fn stop(&self, scene: &Scene<'_>, run: &mut Run, carrier: Option<BodyKey>, lean: Vec3) -> Result<()> {
        rest::stop(scene, &mut run.ball, &mut run.memory, &self.step.manifold, carrier, lean)
    }
}
