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
pub use run::{Run, play_side_by_side};

use ball::{Ball, DONE, Footing, SLIDING};

use super::stops::{StepEvents, Stop, Stops};
use super::{Scene, TIME_LIMIT};
use crate::data::error::{Error, Result};
use crate::data::outcome::{End, Event, EventKind};
use crate::geometry::terrain::{Grid, TerrainKind};
use crate::math::{Lane, Lanes, Mask, Vec3};

/// A shot ends as out of time after this much work, counted in looks at the terrain. A real one takes a few hundred.
const WORK_LIMIT: f64 = 4e6;
/// The work of a step. A host's roll model takes many small ones, which count for less.
const STEP_WORK: f32 = 8.0;
const MODEL_STEP_WORK: f32 = 0.5;
/// A ball that can take no step forward in this many tries is jammed, and so at rest.
const MOST_STALLS: f64 = 400.0;
/// A ball this fast has overflowed, in ft/s.
const ABSURD_SPEED: f64 = 1e6;

/// Moves one ball in each lane.
struct Solver<'s, 'l, L> {
    scene: &'s Scene<'s>,
    ball: &'s mut Ball<L>,
    /// One per lane.
    footings: &'s mut [Footing],
    stops: Stops<'l>,
    /// Where to describe the last step's motion, for a single ball.
    leg: Option<&'s mut Leg>,
}

impl<L: Lane> Solver<'_, '_, L> {
    /// One step for the lanes in the earliest kind of motion. Tells whether any lane still moves.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let (like, started) = (self.ball.time, self.ball.time);
        let flying = self.ball.mode.below(SLIDING);
        let carrying = flying & self.ball.record.landing.happened.at_most(0.0);
        let (mut stepping, mut work) = (carrying, STEP_WORK);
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
            work = if self.scene.models.roll.is_some() { MODEL_STEP_WORK } else { work };
        }

        let ball = &mut *self.ball;
        ball.work = stepping.pick(ball.work + work, ball.work);
        let sane = (ball.velocity.squared() + ball.spin.squared() * 1e-6).below(ABSURD_SPEED * ABSURD_SPEED);
        let expired = ball.time.at_least(TIME_LIMIT.into()) | ball.work.above(WORK_LIMIT);
        ball.stalls =
            (ball.time - started).above(1e-6).pick(like.zero(), stepping.pick(ball.stalls + 1.0, ball.stalls));
        let stuck = ball.stalls.above(MOST_STALLS);
        if (stepping & (expired | stuck | !sane)).any() || self.stops.stopped != 0 {
            self.stops.each((stepping & !sane).bits(), |_| Err(Error::OVERFLOW.into()));
            self.ball.mode = like.mask(self.stops.stopped).pick(like.constant(DONE), self.ball.mode);
            let end = stuck.pick(End::Rest.code(like), End::TimeLimit.code(like));
            self.finish((expired | stuck) & self.ball.mode.below(DONE), end);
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
        if L::WIDTH == 1 && self.stops.events.is_some() && happened.any() {
            let event = self.ball.lane(0).event(kind, &self.footings[0]);
            self.push_event(Event { velocity_before: velocity.lane(0), spin_before: spin.lane(0), ..event });
        }
    }

    #[inline(always)]
    fn note(&mut self, kind: EventKind, happened: L::Mask) {
        self.note_change(kind, happened, (self.ball.velocity, self.ball.spin));
    }

    fn push_event(&mut self, event: Event) {
        if let Some(events) = &mut self.stops.events {
            events.push(event);
        }
    }

    /// Runs `work` on each of `lanes` as a ball by itself.
    #[inline(never)]
    fn alone(&mut self, lanes: u32, work: impl Fn(&mut Solver<'_, '_, f32>, usize) -> Result<()>) {
        let (scene, ball, footings) = (self.scene, &mut *self.ball, &mut *self.footings);
        let mut events: Option<&mut StepEvents> = self.stops.events.take();
        self.stops.each(lanes, |lane| {
            let (mut one, mut slots) = (ball.lane(lane), [None]);
            let stops = Stops::new(&mut slots, events.as_deref_mut());
            let mut solver = Solver { scene, ball: &mut one, footings: &mut footings[lane..=lane], stops, leg: None };
            work(&mut solver, lane)?;
            solver.stops.take_stop(0).map_or(Ok::<(), Stop>(()), Err)?;
            ball.set_lane(lane, one);
            Ok(())
        });
        self.stops.events = events;
    }
}

#[inline(always)]
fn is<L: Lane>(code: L, end: End) -> L::Mask {
    (code - end.code(code)).abs().below(0.5)
}

impl Scene<'_> {
    fn is_flat(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Flat(_))
    }

    /// The height map, if it is all that the ball can meet.
    fn bare_map(&self) -> Option<&Grid> {
        match self.terrain.kind {
            TerrainKind::Map(grid) if self.models.collider.is_none() => Some(grid),
            _ => None,
        }
    }

    /// Whether the ball can meet nothing but a level plane.
    fn is_level(&self) -> bool {
        self.is_flat() && self.models.collider.is_none()
    }

    /// The speed of a 5 mm hop, in ft/s: the most that turf swallows, and the most that an edge can throw a ball
    /// without it leaving the ground.
    fn hop_speed(&self) -> f32 {
        (2.0 * self.gravity * 0.005 * crate::data::units::METRE).sqrt()
    }
}
