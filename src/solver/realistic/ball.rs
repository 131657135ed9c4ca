//! The realistic solver's state.

use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::data::surface::GroundSurface;
use crate::geometry::terrain::Cover;
use crate::geometry::{Feature, Found, Source, Surroundings};
use crate::math::quad::Quad;
use crate::math::{Bounds, Lane, Lanes, List, Mask, Vec3, lanes};
use crate::solver::record::Record;

/// The first step of a shot, in seconds.
const FIRST_STEP: f32 = 2.0;
/// A step limit that limits nothing, in seconds.
pub const NO_CAP: f32 = 1e3;

/// How the ball is moved. Only `Solver::change_motion` changes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// No contact: long steps through the air.
    Flight,
    /// One contact, on a still face or smooth ground: long steps along it.
    OnSurface,
    /// Anything else: short impulse steps.
    AmongSolids,
    Ended,
}

/// What the ball has been seen to do, which decides when a roll or a take-off is an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Airborne,
    Skidding,
    Rolling,
}

/// The state that is held in lanes. A flag is 1 or 0, and an enum is its number.
#[derive(Clone, Copy, Debug)]
pub struct Ball<L> {
    motion: L,
    gait: L,
    /// Since the start.
    pub time: L,
    /// The ground under the start. Other positions are measured from it, to keep their precision.
    pub origin: Vec3<L>,
    pub position: Vec3<L>,
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// The step that error control would try next, in seconds.
    pub step: L,

    /// In flight: whether the next two are up to date.
    pub knows_forces: L,
    /// The air's acceleration, and the part of itself by which the spin changes per second.
    pub forces: Quad<L>,
    /// The spin's length.
    pub spin_rate: L,

    /// In flight: the face that it has come to and has yet to strike, as `impact.rs` numbers them; or 0.
    pub arrived: L,

    /// Of what the ball is on, or last touched.
    pub normal: Vec3<L>,
    pub surface: GroundSurface<L>,
    /// Whether that is the terrain. It is not kept up on an open range.
    pub on_terrain: L,
    /// What a curved terrain added to the normal force in the last step, in ft/s².
    pub curve_load: L,
    /// On a surface: whether the ball slides, and the part of the rolling resistance that acts if it does.
    pub sliding: L,
    pub resisted: L,
    /// A limit on steps along curved terrain, in seconds, while they close in on something abrupt.
    pub cap: L,
    /// The length of the last step, in seconds, if the ball pressed on something through it. Else 0.
    pub pressed_for: L,

    /// A copy of that in the ball's [`Surroundings`], as the last long step left it.
    pub open_space: Bounds<L>,
    /// Steps in a row that have taken next to no time.
    pub stalls: L,
    pub work: L,
    pub record: Record<L>,
}
lanes!(Ball {
    motion,
    gait,
    time,
    origin,
    position,
    velocity,
    spin,
    step,
    knows_forces,
    forces,
    spin_rate,
    arrived,
    normal,
    surface,
    on_terrain,
    curve_load,
    sliding,
    resisted,
    cap,
    pressed_for,
    open_space,
    stalls,
    work,
    record
});

#[inline(always)]
pub fn flag<L: Lane>(like: L, mask: L::Mask) -> L {
    mask.pick(like.one(), like.zero())
}

#[inline(always)]
pub fn has_code<L: Lane>(codes: L, code: u8) -> L::Mask {
    codes.equals(codes.splat(code.into()))
}

impl<L: Lane> Ball<L> {
    /// A ball in flight.
    #[inline(always)]
    pub fn new(origin: Vec3<L>, state: &BallState<L>, surface: GroundSurface) -> Self {
        let zero = origin.z.zero();
        Self {
            motion: zero.splat(f32::from(Motion::Flight as u8)),
            gait: zero.splat(f32::from(Gait::Airborne as u8)),
            time: zero,
            origin,
            position: state.position,
            velocity: state.velocity,
            spin: state.spin_vector,
            step: zero.splat(FIRST_STEP),
            knows_forces: zero,
            forces: Quad::all(zero),
            spin_rate: zero,
            arrived: zero,
            normal: Vec3::spread(zero, Vec3::UP),
            surface: GroundSurface::spread(zero, surface),
            on_terrain: zero,
            curve_load: zero,
            sliding: zero,
            resisted: zero,
            cap: zero.splat(NO_CAP),
            pressed_for: zero,
            open_space: Bounds::spread(zero, Bounds::default()),
            stalls: zero,
            work: zero,
            record: Record::spread(zero, Record::default()),
        }
    }

    #[inline(always)]
    pub fn is(&self, motion: Motion) -> L::Mask {
        has_code(self.motion, motion as u8)
    }

    /// For `motion.rs` alone.
    #[inline(always)]
    pub fn set_motion(&mut self, lanes: L::Mask, motion: Motion) {
        self.motion = lanes.pick(self.time.splat(f32::from(motion as u8)), self.motion);
    }

    #[inline(always)]
    pub fn has_gait(&self, gait: Gait) -> L::Mask {
        has_code(self.gait, gait as u8)
    }

    #[inline(always)]
    pub fn set_gait(&mut self, lanes: L::Mask, gait: Gait) {
        self.gait = lanes.pick(self.time.splat(f32::from(gait as u8)), self.gait);
    }

    /// Takes in what the geometry has learnt and done for one lane.
    #[inline(always)]
    pub fn catch_up(&mut self, lane: usize, near: &mut Surroundings) {
        self.work.set_lane(lane, self.work.lane(lane) + std::mem::take(&mut near.work) as f32);
        self.open_space.set_lane(lane, near.open_space);
    }

    /// Makes this what one lane's ball last touched.
    #[inline(always)]
    pub fn set_touched(&mut self, lane: usize, normal: Vec3, cover: &Cover, source: Source) {
        self.normal.set_lane(lane, normal);
        self.surface.set_lane(lane, cover.surface);
        self.record.material.set_lane(lane, cover.material.into());
        self.on_terrain.set_lane(lane, (source == Source::Terrain).into());
    }
}

impl Ball<f32> {
    /// With no acceleration, and measured from the origin.
    pub fn state(&self) -> BallState {
        let Self { position, velocity, time: current_time, spin: spin_vector, .. } = *self;
        BallState { position, velocity, acceleration: Vec3::ZERO, current_time, spin_vector }
    }

    pub fn event(&self, kind: EventKind, object: u64) -> Event {
        let (position, material) = (self.origin + self.position, self.record.material as u8);
        Event { position, normal: self.normal, material, object, ..Event::at(kind, &self.state()) }
    }
}

/// The part of a ball's state that only one-ball code uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    pub near: Surroundings,
    /// What the ball is on, or last touched.
    pub touched: Feature,
    /// What the step under way ends at, until the ball has been moved there.
    pub found: Option<Found>,
    /// A long step has just got nowhere, so an impulse step must come before another.
    pub must_step: bool,
    /// The mean spacings of twigs that the ball has yet to go before it strikes one.
    pub spacings_to_twig: f32,
    /// With the simple cup: it has passed the centre too fast, and is still over the cup.
    pub crossing_cup: bool,
    /// With the real cup: its velocity and spin when it reached the rim, while it is over the hole.
    pub at_rim: Option<(Vec3, Vec3)>,
    /// Where the ball has stayed among solids, to within a short step, and since what time.
    pub lingering: (Vec3, f32),
    /// Only among solids.
    pub solids: SolidsMemory,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SolidsMemory {
    /// What rounding the position left out. Far from the origin, a slow ball's whole step can be less.
    pub remainder: Vec3,
    /// The normals that the ball touched in the last step.
    pub normals: List<Vec3, 3>,
    /// After a turn onto a facet of a smooth surface: its normal, what is left of the turn's impulse to hold the ball
    /// to it, and how much of that has been used, in ft/s.
    pub facet: Vec3,
    pub hold: f32,
    pub held: f32,
    /// For how many seconds it has stayed in one place on what it lies on, and how far it has drifted meanwhile.
    pub still_for: f32,
    pub drift: Vec3,
}
