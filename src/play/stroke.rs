//! One ball of a play, as a host sees it. The solver takes its own steps, one ahead of the play's time, and frames read
//! their dense output. So how the host slices time changes nothing.

use super::event_queue::{Notice, Notices};
use super::orientation::Orientation;
use super::step::Step;
use super::timing::Timing;
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::data::outcome::{End, Event, EventKind, Summary};
use crate::math::{Quat, Vec3};
use crate::solver::realistic::{Interruption, Run};
use crate::world::World;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Moving,
    /// At rest and still in play, with the figures and the host's time with which it stopped.
    Asleep(Summary, f32),
    Out,
}

/// All times are the play's.
#[derive(Clone)]
pub struct Stroke {
    pub number: u8,
    pub status: Status,
    pub timing: Timing,
    /// The step that the play's time is in, and when that begins and ends. A ball that nothing can disturb has one that
    /// never ends.
    pub step: Step,
    pub began: f64,
    pub ends: f64,
    /// At the start of the step.
    pub orientation: Orientation,
    /// How many of the step's events have been announced.
    announced: usize,
    /// The ball as it is shown, in the solver's terms, and at what time.
    now: BallState,
    shown: f64,
    /// The figures as they were once it had landed, if the solver has since been started again.
    landed: Option<Summary>,
}

impl Stroke {
    /// `step` has no length.
    pub fn new(number: u8, timing: Timing, step: Step) -> Self {
        let (time, now) = (timing.play_time(0.0), step.end_state());
        let (status, orientation) = (Status::Moving, Orientation::UNTURNED);
        Self {
            number,
            status,
            timing,
            step,
            began: time,
            ends: time,
            orientation,
            announced: 0,
            now,
            shown: time,
            landed: None,
        }
    }

    /// The same stroke, with the ball placed at `time` as `start` says.
    pub fn continued(&self, world: &World, time: f64, start: impl FnOnce(&Timing) -> Result<Step>) -> Result<Self> {
        let (mut earlier, mut timing) = (self.clone(), self.timing);
        // What the ball has yet to do at this very moment, it now never will.
        earlier.cut(world, time, &mut Vec::new())?;
        earlier.keep_landing();
        timing.restart(world, time);
        let mut stroke = Self {
            orientation: earlier.orientation,
            landed: earlier.landed,
            ..Self::new(self.number, timing, start(&timing)?)
        };
        (stroke.began, stroke.ends, stroke.shown) = (time, time, time);
        stroke.change(world, |ball| ball.continue_stroke(earlier.run()));
        Ok(stroke)
    }

    pub fn is_in_play(&self) -> bool {
        self.status != Status::Out
    }

    pub fn is_asleep(&self) -> bool {
        matches!(self.status, Status::Asleep(..))
    }

    /// Whether its step ends its stroke, by this time.
    pub fn is_over(&self, time: f64) -> bool {
        self.ends <= time && self.step.is_last()
    }

    /// The ball at the end of its step, in the realistic physics.
    pub fn run(&self) -> &Run {
        self.step.runs().1
    }

    /// Gives the step's events up to `time`.
    #[inline]
    pub fn announce(&mut self, time: f64, notices: &mut impl Notices) {
        while let Some(event) = self.step.events().get(self.announced) {
            let at = self.timing.play_time(event.time.into()).min(self.ends);
            if at > time {
                break;
            }
            notices.push(Notice {
                time: at,
                ball: self.number,
                event: Event { time: self.timing.host_time(event.time), ..*event },
            });
            self.announced += 1;
        }
    }

    /// Sets what the host sees. After a failure it is where it was, or else as near as can be told without the host.
    #[inline]
    pub fn show(&mut self, world: &World, time: f64) -> Result<()> {
        if time > self.shown {
            let is_inside = self.began < time && time < self.ends && self.ends.is_finite();
            if is_inside {
                self.now = self.step.state_at(&self.timing.scene(world), self.timing.solver_time(time))?;
            } else if time >= self.ends {
                self.now = self.step.end_state();
            }
            self.shown = time.min(self.ends);
        }
        Ok(())
    }

    /// Goes to the end of the step, so that the next can be taken.
    #[inline]
    pub fn close(&mut self, notices: &mut impl Notices) {
        self.announce(f64::INFINITY, notices);
        self.step.turn(&mut self.orientation, self.step.end_time());
        self.begin_at(self.ends);
    }

    fn begin_at(&mut self, time: f64) {
        (self.now, self.announced) = (self.step.end_state(), 0);
        (self.began, self.ends, self.shown) = (time, time, time);
        // In libgolf's physics a host's integrator may set the ball's time to anything, and nothing else ends a step.
        if self.step.is_realistic() {
            self.timing.align(time, self.step.end_time());
        }
    }

    /// For a stroke that has been closed or cut: the next step, by the ball alone.
    #[inline]
    pub fn take_step(&mut self, world: &World) -> Result<()> {
        self.step.advance(&self.timing.scene(world))?;
        self.ends = self.timing.play_time(self.step.end_time()).max(self.began);
        Ok(())
    }

    /// Ends the step at `time`, and leaves one of no length there.
    fn cut(&mut self, world: &World, time: f64, notices: &mut impl Notices) -> Result<()> {
        if time >= self.ends || self.ends == self.began || self.ends.is_infinite() {
            self.close(notices);
            self.step.pass();
        } else {
            let (mut orientation, solver_time) = (self.orientation, self.timing.solver_time(time));
            self.announce(time, notices);
            self.step.turn(&mut orientation, solver_time);
            self.step.cut(&self.timing.scene(world), solver_time, self.has_passed_apex())?;
            self.orientation = orientation;
        }
        self.begin_at(time);
        Ok(())
    }

    /// Stops the ball at `time`, once it has done all that it had to do there. Tells whether it is still in play then, so
    /// that it can be changed.
    pub fn interrupt(&mut self, world: &World, time: f64, notices: &mut impl Notices) -> Result<bool> {
        if self.is_over(time) {
            return Ok(false);
        }
        self.cut(world, time, notices)?;
        while self.run().is_at_encounter() {
            self.take_step(world)?;
            if self.step.is_last() {
                return Ok(false);
            }
            self.cut(world, time, notices)?;
        }
        Ok(true)
    }

    /// Changes a ball that has been interrupted. If that disturbs its sleep, it wakes.
    pub fn change<T>(&mut self, world: &World, change: impl FnOnce(&mut Interruption<'_>) -> T) -> T {
        let result = self.step.interrupt(&self.timing.scene(world), change);
        self.now = self.step.end_state();
        self.wake_if_disturbed(world);
        result
    }

    /// For a ball at the start of a step of no length. Tells whether it woke.
    pub fn wake_if_disturbed(&mut self, world: &World) -> bool {
        let wakes = self.is_asleep() && !self.run().is_lying();
        if wakes {
            self.status = Status::Moving;
            if !self.step.is_last() {
                self.restart_clock(world);
            }
        }
        wakes
    }

    /// For a ball at the start of a step of no length.
    pub fn restart_clock(&mut self, world: &World) {
        let elapsed = self.step.end_state().current_time;
        self.keep_landing();
        self.step.interrupt(&self.timing.scene(world), |ball| ball.restart_clock());
        self.step.shift_events(-elapsed);
        self.timing.restart(world, self.began);
        self.now = self.step.end_state();
    }

    fn keep_landing(&mut self) {
        if self.landed.is_none() && self.run().has_landed() {
            self.landed = self.step.end_summary().ok().map(|summary| self.in_host_terms(summary));
        }
    }

    /// For a stroke that is over and closed. Tells whether the ball stays in play, which it may if it is at rest.
    pub fn finish(&mut self, world: &World, may_stay: bool) -> bool {
        self.step.pass();
        match self.summary() {
            Ok(summary) if may_stay && summary.end == Some(End::Rest) => {
                self.status = Status::Asleep(summary, self.state().current_time);
                self.change(world, |ball| ball.lie_down());
            }
            _ => self.status = Status::Out,
        }
        self.is_in_play()
    }

    pub fn state(&self) -> BallState {
        let current_time = if let Status::Asleep(_, stopped) = self.status {
            stopped
        } else {
            self.timing.host_time(self.now.current_time)
        };
        BallState { current_time, ..self.step.in_world(&self.now) }
    }

    /// As it is shown.
    pub fn turned(&self) -> Orientation {
        let mut orientation = self.orientation;
        if self.shown > self.began && self.ends.is_finite() {
            self.step.turn(&mut orientation, self.timing.solver_time(self.shown));
        }
        orientation
    }

    pub fn rotation(&self) -> Quat {
        self.turned().quat()
    }

    fn has_passed_apex(&self) -> bool {
        self.step.events()[..self.announced].iter().any(|event| event.kind == EventKind::Apex)
    }

    pub fn summary(&self) -> Result<Summary> {
        if let Status::Asleep(summary, _) = self.status {
            return Ok(summary);
        }
        let summary = if self.shown >= self.ends {
            self.step.end_summary()
        } else {
            self.step.summary_at(&self.now, self.has_passed_apex())
        };
        summary.map(|summary| self.in_host_terms(summary))
    }

    fn in_host_terms(&self, now: Summary) -> Summary {
        let Summary { end, bounces, end_material, total_yd, total_offline_yd, end_position, .. } = now;
        let has_landing = now.hang_time != 0.0 || now.land_position != Vec3::ZERO || now.land_velocity != Vec3::ZERO;
        let landed = self.landed.unwrap_or(Summary {
            hang_time: if has_landing { self.timing.since_stroke(now.hang_time) } else { 0.0 },
            ..now
        });
        let total_time = self.timing.since_stroke(now.total_time);
        Summary { end, bounces, end_material, total_yd, total_offline_yd, total_time, end_position, ..landed }
    }
}
