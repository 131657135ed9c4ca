//! The realistic solver: long error-controlled steps, cut at the exact time of each event, and short impulse steps
//! where the ball is among solids. `docs/solver.md` explains it.
//!
//! Long steps run on lanes. What asks the geometry runs one ball at a time, on the same state.

mod airspace;
mod ball;
mod curve;
mod dense_output;
mod edges;
mod encounter;
mod flight;
mod flight_step;
mod impact;
mod impulse_step;
mod likeness;
mod motion;
mod rest;
mod run;
mod runge_kutta;
mod simple_cup;
mod solids;
mod start;
mod stopping;
mod surface;
mod surface_step;

pub use dense_output::DenseOutput;
pub use likeness::SORTED_ROWS;
pub use run::{Run, play_side_by_side};

use ball::{Ball, Memory, Motion};

use super::stops::{StepEvents, Stop, Stops};
use super::{SPECIALISED, Scene, TIME_LIMIT};
use crate::data::error::{Error, Result};
use crate::data::outcome::End;
use crate::data::tolerance::{INSTANT, LOWEST_HOP};
use crate::geometry::Course;
use crate::geometry::terrain::{Grid, MapView, Patch, TerrainKind};
use crate::law::aero::AeroLaw;
use crate::math::{Bounds, Lane, Mask, Vec3, copy_in, copy_out};

/// A shot ends as out of time after this much work, counted in looks at the terrain. A real one takes a few hundred.
const WORK_LIMIT: f64 = 4e6;
/// The work of a step. A host's roll model takes many small ones, which count for less.
const STEP_WORK: f32 = 8.0;
const MODEL_STEP_WORK: f32 = 0.5;
/// A ball that can take no step forward in this many tries is stuck.
const MOST_STALLS: f64 = 400.0;
/// A ball this fast has overflowed, in ft/s.
const ABSURD_SPEED: f64 = 1e6;

/// Moves one ball in each lane.
struct Solver<'s, 'l, L> {
    scene: &'s Scene<'s>,
    /// Any value, from which to make constants of the lane type.
    like: L,
    ball: &'s mut Ball<L>,
    /// One per lane.
    memories: &'s mut [Memory],
    stops: Stops<'l>,
    /// The cell of a height map that each ball was last over.
    patch: Patch<L>,
    /// Where to describe the last step's motion, for a single ball.
    dense_output: Option<&'s mut DenseOutput<f32>>,
}

impl<L: Lane> Solver<'_, '_, L> {
    /// One step for the lanes in the earliest kind of motion. Tells whether any lane still moves.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let (like, started) = (self.like, self.ball.time);
        let among_solids = self.ball.is(Motion::AmongSolids);
        let (flying, carrying) = self.flying();
        let (mut stepping, mut work) = (carrying, STEP_WORK);
        if among_solids.any() {
            self.alone(among_solids.bits(), &|solver| {
                // A batch has no frames to stop for, and its lanes gain nothing here.
                while solver.step_among_solids()? && L::WIDTH > 1 {}
                Ok(())
            });
            stepping = like.mask(0);
        } else if carrying.any() {
            like.isolate(
                #[inline(always)]
                || self.fly::<false>(stepping),
            );
        } else if flying.any() {
            stepping = flying;
            like.isolate(
                #[inline(always)]
                || self.fly::<true>(stepping),
            );
        } else {
            stepping = self.step_on_surface(self.ball.is(Motion::OnSurface));
            work = if self.scene.models.roll.is_some() { MODEL_STEP_WORK } else { work };
        }
        self.check_limits(stepping, started, work);
        // Lanes land together, once none is still on its way.
        let touching = self.has_arrived() & self.ball.is(Motion::Flight);
        if touching.any() && (L::WIDTH == 1 || !self.flying().1.any()) {
            like.isolate(
                #[inline(always)]
                || self.land(touching),
            );
            self.change_motion(like.mask(self.stops.stopped), Motion::Ended);
        }
        (!self.ball.is(Motion::Ended)).any()
    }

    /// The lanes that are in the air, and those of them that do not merely hop. Hops are short, and so take a cheaper
    /// method; but it cannot follow a law with kinks in few steps.
    #[inline(always)]
    fn flying(&self) -> (L::Mask, L::Mask) {
        let flying = self.ball.is(Motion::Flight) & !self.has_arrived();
        (
            flying,
            if self.scene.has_smooth_air() { flying & self.ball.record.landing.happened.at_most(0.0) } else { flying },
        )
    }

    /// After a step that `started` then: ends a ball that has failed, or is out of time, work or room to move.
    #[inline(always)]
    fn check_limits(&mut self, stepped: L::Mask, started: L, work: f32) {
        let (ball, like) = (&mut *self.ball, self.like);
        ball.work = stepped.pick(ball.work + work, ball.work);
        let progressed = (ball.time - started).above(INSTANT.into());
        ball.stalls = stepped.pick(progressed.pick(like.zero(), ball.stalls + 1.0), ball.stalls);
        let sane = (ball.velocity.squared() + ball.spin.squared() * 1e-6).below(ABSURD_SPEED * ABSURD_SPEED);
        let expired = ball.time.at_least(TIME_LIMIT.into()) | ball.work.above(WORK_LIMIT);
        let stuck = ball.stalls.above(MOST_STALLS);
        if (stepped & (expired | stuck | !sane)).any() || self.stops.stopped != 0 {
            self.stops.each((stepped & !sane).bits(), |_| Err(Error::OVERFLOW.into()));
            self.change_motion(like.mask(self.stops.stopped), Motion::Ended);
            let end = stuck.pick(End::Stuck.code(like), End::TimeLimit.code(like));
            self.finish(stepped & (expired | stuck) & !self.ball.is(Motion::Ended), end);
        }
    }

    #[inline(always)]
    fn map<'a>(&'a mut self, grid: &'a Grid) -> MapView<'a, L> {
        MapView { grid, patch: &mut self.patch, origin: &self.ball.origin }
    }

    #[inline(always)]
    fn may_meet_scenery(&self, bounds: Bounds<L>, lanes: L::Mask) -> L::Mask {
        self.scene.course(Vec3::ZERO).may_meet_scenery(self.ball.origin, bounds, &self.ball.open_space, lanes)
    }

    /// Runs `work` on each of `lanes` as a ball by itself.
    #[inline(never)]
    fn alone(&mut self, lanes: u32, work: &dyn Fn(&mut Solver<'_, '_, f32>) -> Result<()>) {
        let (scene, ball, memories) = (self.scene, &mut *self.ball, &mut *self.memories);
        let (mut events, mut dense_output): (Option<&mut StepEvents>, _) =
            (self.stops.events.take(), self.dense_output.take());
        self.stops.each(lanes, |lane| {
            let (mut one, mut slots) = (copy_out(ball, lane), [None]);
            let mut solver = Solver {
                scene,
                like: 0.0,
                ball: &mut one,
                memories: &mut memories[lane..=lane],
                stops: Stops::new(&mut slots, events.as_deref_mut()),
                patch: Patch::none(0.0),
                dense_output: dense_output.as_deref_mut(),
            };
            work(&mut solver)?;
            solver.stops.take_stop(0).map_or(Ok::<(), Stop>(()), Err)?;
            copy_in(ball, lane, &one);
            Ok(())
        });
        (self.stops.events, self.dense_output) = (events, dense_output);
    }
}

impl<'s> Solver<'s, '_, f32> {
    fn course(&self) -> Course<'s> {
        self.scene.course(self.ball.origin)
    }

    fn end(&mut self, end: End) {
        self.finish(true, end.code(0.0));
    }
}

impl Scene<'_> {
    #[inline(always)]
    fn is_flat(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Flat(_))
    }

    /// Whether the ball can meet nothing but a level plane, so that the geometry need never be asked.
    #[inline(always)]
    fn is_open_range(&self) -> bool {
        self.is_flat() && self.course(Vec3::ZERO).is_bare()
    }

    /// An open range without even the simple cup, so that a ball needs no [`Memory`].
    #[inline(always)]
    fn is_empty_range(&self) -> bool {
        self.is_open_range() && self.cup.is_none()
    }

    #[inline(always)]
    fn has_smooth_air(&self) -> bool {
        self.models.aero.is_none() && self.aero.law != AeroLaw::Libgolf
    }

    #[inline(always)]
    fn has_wind_layer(&self) -> bool {
        self.air.wind_height.abs() > 1e-4 && (self.air.wind != Vec3::ZERO || self.wind.is_some())
    }

    /// The speed of the lowest hop, in ft/s.
    #[inline(always)]
    fn hop_speed(&self) -> f32 {
        (2.0 * self.gravity * LOWEST_HOP).sqrt()
    }
}
