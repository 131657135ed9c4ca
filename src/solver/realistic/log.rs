//! Where a step tells what it did, for a single ball that a host is watching. A batch has nowhere.

use super::ball::Ball;
use super::dense_output::DenseOutput;
use crate::data::outcome::{Event, EventKind};
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::solver::stops::StepEvents;

#[derive(Default)]
pub struct Log<'a> {
    pub events: Option<&'a mut StepEvents>,
    pub dense_output: Option<&'a mut DenseOutput>,
    /// The id of what the ball is on, or last touched.
    pub object: u64,
}

impl Log<'_> {
    /// An event at the ball's present state, which had this velocity and spin just before.
    #[cfg_attr(native, inline(always))]
    pub fn note_change<L: Lane>(
        &mut self,
        ball: &Ball<L>,
        kind: EventKind,
        happened: L::Mask,
        (velocity, spin): (Vec3<L>, Vec3<L>),
    ) {
        if L::WIDTH == 1 && self.events.is_some() && happened.any() {
            let event = ball.lane(0).event(kind, self.object);
            self.push(Event { velocity_before: velocity.lane(0), spin_before: spin.lane(0), ..event });
        }
    }

    #[inline(always)]
    pub fn note<L: Lane>(&mut self, ball: &Ball<L>, kind: EventKind, happened: L::Mask) {
        self.note_change(ball, kind, happened, (ball.velocity, ball.spin));
    }

    pub fn push(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// Describes the step's motion, if anything is watching.
    #[cfg_attr(native, inline(always))]
    pub fn describe(&mut self, motion: impl FnOnce() -> DenseOutput) {
        if let Some(out) = &mut self.dense_output {
            **out = motion();
        }
    }
}
