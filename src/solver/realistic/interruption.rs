//! What a play does to a ball from outside its steps: another ball, a host or an edit has come between them.

use super::ball::{Gait, Regime};
use super::clearance;
use super::curve::is_on_curve;
use super::dense_output::DenseOutput;
use super::encounter::{begin_passage, encounter, return_to_curve};
use super::memory::Rest;
use super::rest;
use super::run::Run;
use super::stillness::Stillness;
use super::transitions::{end, start_skid};
use crate::data::error::Result;
use crate::data::outcome::{End, Event, EventKind};
use crate::data::tolerance::{TIME_LIMIT, WORK_LIMIT};
use crate::geometry::{Bodies, Surroundings};
use crate::law::pair::Spinning;
use crate::math::{Real, Vec3};
use crate::solver::Scene;
use crate::solver::stops::StepEvents;

/// A ball is moved aside in moves of this many of its radii, so that it passes through nothing.
const SIDESTEP: f32 = 0.5;

/// A ball between two steps, and the events that are to be announced there.
pub struct Interruption<'a> {
    pub scene: &'a Scene<'a>,
    pub run: &'a mut Run,
    pub events: &'a mut StepEvents,
}

impl Interruption<'_> {
    /// For the ball at the start of a step that would have ended as `whole`: takes only `elapsed` seconds of it.
    pub fn take_part_of(
        &mut self,
        dense_output: &DenseOutput,
        elapsed: f32,
        whole: &Run,
        passed_apex: bool,
    ) -> Result<()> {
        let state = self.run.state_along(self.scene, dense_output, elapsed)?;
        let Run { ball, memory, .. } = self.run;
        (ball.time, ball.velocity, ball.spin) = (ball.time + elapsed, state.velocity, state.spin_vector);
        memory.grip.move_to(ball, state.position.widened());
        memory.presence.go(dense_output.path(), elapsed);
        ball.aloft.knows_forces = 0.0;
        if ball.record.landing.happened <= 0.0 {
            ball.record.apex =
                if passed_apex { whole.ball.record.apex } else { Real::max(ball.record.apex, ball.position.z) };
        }
        if ball.is(Regime::Surface) {
            ball.footing.press_for(true, elapsed, self.scene.gravity);
            if is_on_curve(self.scene, ball) {
                return_to_curve(self.scene, ball)?;
            }
            ball.set_regime(true, Regime::Solids);
        }
        Ok(())
    }

    /// Leaves it to its contacts what the ball does next.
    pub fn rouse(&mut self) {
        self.run.memory.rest = Rest::default();
        self.run.ball.set_regime(true, Regime::Solids);
    }

    /// It has met the ball with this `number`, which is against this `normal`, and now moves like this.
    pub fn rebound(&mut self, (velocity, spin): Spinning, number: u8, normal: Vec3) {
        let Run { ball, memory, .. } = self.run;
        let (velocity_before, spin_before) = (ball.velocity, ball.spin);
        (ball.velocity, ball.spin) = (velocity, spin);
        self.events.push(Event { normal, velocity_before, spin_before, ..ball.event(EventKind::Ball, number.into()) });
        if !ball.has_gait(Gait::Airborne) {
            start_skid(self.scene, ball, true);
        }
        memory.grip.owes_step = false;
        self.rouse();
    }

    /// Gives it all of its time again, so that its clock is at 0. It gets back the work that that time allows, so a ball
    /// that sleeps for ever takes no more for each second than a shot may.
    pub fn restart_clock(&mut self) {
        let Run { ball, memory, .. } = self.run;
        ball.record.landing.time -= ball.time;
        ball.work = (ball.work - ball.time * (WORK_LIMIT / TIME_LIMIT)).floored(0.0);
        (ball.time, ball.stalls, memory.stillness) = (0.0, 0.0, Stillness::default());
    }

    /// For a ball that has ended at rest, and is to stay in play.
    pub fn lie_down(&mut self) {
        self.run.ball.record.end = 0.0;
        rest::lie_down(self.scene, &mut self.run.ball, &mut self.run.memory);
    }

    pub fn end(&mut self, ending: End) {
        let mut log = self.run.log(self.events, None);
        end(&mut self.run.ball, &mut log, ending);
    }

    /// Moves it by `shift`, as far as the course lets it and with no speed added. Tells whether it has a place there.
    pub fn sidestep(&mut self, shift: Vec3) -> Result<bool> {
        let Run { ball, memory, start } = self.run;
        if std::mem::take(&mut ball.record.end) != 0.0 {
            // It was at rest from the start, in a place where it cannot be.
            self.events.pop();
        }
        let (given, moves) = (ball.position, (shift.length() / (SIDESTEP * self.scene.air.ball_radius)) as u16 + 1);
        for _ in 0..moves {
            ball.position = ball.position + shift * (1.0 / f32::from(moves));
            if clearance::surface(self.scene, ball, memory)?.is_some() {
                return Ok(false);
            }
        }
        *start = if *start == given { ball.position } else { *start };
        memory.let_go();
        memory.came_from = Regime::Solids;
        if self.scene.scenery.bodies.has_volumes() {
            begin_passage(self.scene, ball, memory, true);
        } else {
            self.rouse();
        }
        Ok(true)
    }

    /// For a ball that has just been placed, in the course of the stroke that `earlier` is at.
    pub fn continue_stroke(&mut self, earlier: &Run) {
        let Run { ball, memory, start } = self.run;
        let (shift, mut record) = (earlier.ball.origin - ball.origin, earlier.ball.record);
        (record.apex, record.landing.position) = (record.apex + shift.z, record.landing.position + shift);
        record.landing.time -= earlier.ball.time;
        if record.landing.happened == 0.0 {
            (record.landing, record.apex) = (ball.record.landing, Real::max(record.apex, ball.position.z));
        }
        if ball.record.landing.happened != 0.0 {
            (record.material, record.landing.happened) = (ball.record.material, 1.0);
        }
        (record.end, *start) = (ball.record.end, earlier.start + shift);
        ball.record = record;
        if earlier.memory.near.mark.bounds().is_some() && !ball.is(Regime::Ended) {
            (memory.near.mark, memory.came_from) = (earlier.memory.near.mark, ball.regime());
            begin_passage(self.scene, ball, memory, true);
        }
    }

    /// For a ball whose scene is new. One that `is_asleep` stays so if it can. Any other is moved out of whatever it
    /// is now in. It then has [`Self::cross_into_world`] to do.
    pub fn enter_world(&mut self, is_asleep: bool) -> Result<()> {
        let (scene, Run { ball, memory, .. }) = (self.scene, &mut *self.run);
        memory.near = Surroundings::from(memory.near.mark);
        let (given, was_flying) = (ball.position, ball.is(Regime::Flight));
        if let Some(ending) = clearance::surface(scene, ball, memory)? {
            self.end(ending);
            return Ok(());
        }
        if ball.position != given {
            memory.let_go();
        }
        if !(ball.position == given && (was_flying || (is_asleep && rest::can_stay(scene, ball, memory)?))) {
            self.rouse();
        }
        let Run { ball, memory, .. } = self.run;
        memory.came_from = ball.regime();
        begin_passage(scene, ball, memory, false);
        Ok(())
    }

    /// Enters and leaves a few of the volumes by which the scene differs from the bodies `before`. Tells whether there
    /// may be more.
    pub fn cross_into_world(&mut self, before: &Bodies) -> Result<bool> {
        let is_crossing = |run: &Run| {
            run.is_at_encounter() && run.memory.presence.passage.is_some_and(|passage| !passage.has_arrived)
        };
        if is_crossing(self.run) {
            let mut log = self.run.log(self.events, None);
            encounter(self.scene, before, &mut self.run.ball, &mut self.run.memory, &mut log)?;
        }
        Ok(is_crossing(self.run))
    }
}
