//! The realistic solver: long error-controlled steps, cut at the exact time of each event.
//!
//! Integration, impacts and flat ground run on lanes. What depends on the shape of the course (finding a contact,
//! edges, walls, the cup) runs one ball at a time, on the same state.

mod ball;
mod course;
mod edge;
mod flight;
mod ground;
mod impact;
mod path;
mod run;
mod runge_kutta;
mod search;
mod stride;
mod sweep;

pub use path::Leg;
pub use run::{Run, finish_all};

use ball::{Ball, DONE, Footing, SLIDING};

use super::log::{Log, StepEvents, Stop};
use super::outcome::{End, Event, EventKind};
use super::{Scene, TIME_LIMIT};
use crate::error::{Error, Result};
use crate::math::{Lane, Lanes, Mask, Vec3};
use crate::terrain::Shape;

/// A shot ends as out of time after this many steps and looks at the terrain. A real one takes under a thousand.
const WORK_LIMIT: f64 = 4e6;
/// A ball this fast has overflowed, in ft/s.
const ABSURD_SPEED: f64 = 1e6;

/// Moves one ball in each lane.
struct Solver<'s, 'l, L> {
    scene: &'s Scene<'s>,
    ball: &'s mut Ball<L>,
    /// One per lane.
    footings: &'s mut [Footing],
    log: Log<'l>,
    /// Where to describe the last step's motion, for a single ball.
    leg: Option<&'s mut Leg>,
}

impl<L: Lane> Solver<'_, '_, L> {
    /// One step for the lanes in the earliest kind of motion. Tells whether any lane still moves.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let like = self.ball.time;
        let flying = self.ball.mode.below(SLIDING);
        let carrying = flying & self.ball.record.landing.happened.at_most(0.0);
        let mut stepping = carrying;
        if carrying.any() {
            like.isolate(
                #[inline(always)]
                || self.fly(&runge_kutta::FIFTH_ORDER, stepping),
            );
        } else if flying.any() {
            stepping = flying;
            like.isolate(
                #[inline(always)]
                || self.fly(&runge_kutta::THIRD_ORDER, stepping),
            );
        } else {
            stepping = self.ball.mode.below(DONE);
            self.travel(stepping);
        }

        let ball = &mut *self.ball;
        ball.work = stepping.pick(ball.work + 1.0, ball.work);
        let sane =
            (ball.velocity.squared() + ball.position.poison() + ball.spin.poison()).below(ABSURD_SPEED * ABSURD_SPEED);
        let expired = ball.time.at_least(TIME_LIMIT.into()) | ball.work.above(WORK_LIMIT);
        if (stepping & (expired | !sane)).any() || self.log.stopped != 0 {
            self.log.each((stepping & !sane).bits(), |_| Err(Error::OVERFLOW.into()));
            self.ball.mode = like.mask(self.log.stopped).pick(like.constant(DONE), self.ball.mode);
            self.finish(expired & self.ball.mode.below(DONE), End::TimeLimit.code(like));
        }
        self.ball.mode.below(DONE).any()
    }

    /// Ends the `ending` lanes. `end` holds the code of each one's [`End`].
    #[inline(always)]
    fn finish(&mut self, ending: L::Mask, end: L) {
        let ball = &mut *self.ball;
        let before = (ball.velocity, ball.spin);
        let still = ending & (is(end, End::Rest) | is(end, End::Holed));
        ball.velocity = still.pick(ball.velocity.zeroed(), ball.velocity);
        ball.spin = still.pick(ball.spin.zeroed(), ball.spin);
        ball.record.end = ending.pick(end, ball.record.end);
        ball.mode = ending.pick(end.constant(DONE), ball.mode);
        self.note_change(EventKind::End, ending, before);
    }

    /// Logs an event at the ball's present state, which had this velocity and spin just before.
    #[inline(always)]
    fn note_change(&mut self, kind: EventKind, happened: L::Mask, (velocity, spin): (Vec3<L>, Vec3<L>)) {
        if L::WIDTH == 1 && self.log.events.is_some() && happened.any() {
            let event = self.ball.lane(0).event(kind, &self.footings[0]);
            self.push_event(Event { velocity_before: velocity.lane(0), spin_before: spin.lane(0), ..event });
        }
    }

    #[inline(always)]
    fn note(&mut self, kind: EventKind, happened: L::Mask) {
        self.note_change(kind, happened, (self.ball.velocity, self.ball.spin));
    }

    fn push_event(&mut self, event: Event) {
        if let Some(events) = &mut self.log.events {
            events.push(event);
        }
    }

    /// Runs `work` on each of `lanes` as a ball by itself.
    #[inline(never)]
    fn alone(&mut self, lanes: u32, work: impl Fn(&mut Solver<'_, '_, f32>, usize) -> Result<()>) {
        let (scene, ball, footings) = (self.scene, &mut *self.ball, &mut *self.footings);
        let mut events: Option<&mut StepEvents> = self.log.events.take();
        self.log.each(lanes, |lane| {
            let (mut one, mut stops) = (ball.lane(lane), [None]);
            let log = Log::new(&mut stops, events.as_deref_mut());
            let mut solver = Solver { scene, ball: &mut one, footings: &mut footings[lane..=lane], log, leg: None };
            work(&mut solver, lane)?;
            solver.log.take_stop(0).map_or(Ok::<(), Stop>(()), Err)?;
            ball.set_lane(lane, one);
            Ok(())
        });
        self.log.events = events;
    }
}

#[inline(always)]
fn is<L: Lane>(code: L, end: End) -> L::Mask {
    (code - end.code(code)).abs().below(0.5)
}

impl Scene<'_> {
    fn is_flat(&self) -> bool {
        matches!(self.land.shape, Shape::Flat(_))
    }

    /// Whether the ball can meet nothing but a level plane.
    fn is_level(&self) -> bool {
        self.is_flat() && self.models.collider.is_none()
    }

    /// The speed of a 5 mm hop, in ft/s: the most that turf swallows, and the most that an edge can throw a ball
    /// without it leaving the ground.
    fn hop_speed(&self) -> f32 {
        (2.0 * self.gravity * 0.005 * crate::units::METRE).sqrt()
    }
}
