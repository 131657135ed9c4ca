//! The part of a ball's state that is held in lanes. A flag is 1 or 0, and an enum is its number.

use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::data::surface::GroundSurface;
use crate::data::tolerance::LOWEST_HOP;
use crate::geometry::terrain::{Cover, paint_code};
use crate::geometry::{Source, Surroundings};
use crate::law::sphere;
use crate::math::quad::Quad;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::record::Record;

/// The first step of a shot, in seconds.
const FIRST_STEP: f32 = 2.0;
/// A step limit that limits nothing, in seconds.
pub const NO_CAP: f32 = 1e3;

/// How the ball is moved next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Regime {
    /// No contact: long steps through the air.
    #[default]
    Flight,
    /// One contact, on a still face or smooth ground: long steps along it.
    Surface,
    Ended,
    // The rest are taken one ball at a time.
    /// It has come to something that it has yet to deal with.
    Encounter,
    /// Short impulse steps, which can follow anything.
    Solids,
    /// It has just stopped where it can stay.
    Stopped,
    /// It lies still, or rides what it lies on, until something disturbs it.
    Waiting,
}

/// What the ball has been seen to do, which decides when a roll or a take-off is an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Airborne,
    Skidding,
    Rolling,
}

/// What one step through the air leaves for the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aloft<L> {
    /// Whether the next two are up to date.
    pub knows_forces: L,
    /// The air's acceleration, and the part of itself by which the spin changes per second.
    pub forces: Quad<L>,
    /// The spin's length.
    pub spin_rate: L,
    /// The face that the ball has come to and has yet to strike, as `arrival.rs` numbers them; or 0.
    pub arrived: L,
}
lanes!(Aloft { knows_forces, forces, spin_rate, arrived });

/// What the ball is on, or last touched.
#[derive(Clone, Copy, Debug)]
pub struct Footing<L> {
    pub normal: Vec3<L>,
    pub surface: GroundSurface<L>,
    /// Whether that is the terrain. It is not kept up on an open range.
    pub on_terrain: L,
    /// The terrain's paint there, as a [`paint_code`].
    pub paint: L,
    /// What a curved terrain added to the normal force in the last step, in ft/s².
    pub curve_load: L,
    /// Whether the ball slides, and the part of the rolling resistance that acts if it does.
    pub sliding: L,
    pub resisted: L,
    /// A limit on steps along curved terrain, in seconds, while they close in on something abrupt.
    pub cap: L,
    /// For how long it has lately pressed on something, in seconds, less the hops over creases that this has saved it.
    pub pressed_for: L,
}
lanes!(Footing { normal, surface, on_terrain, paint, curve_load, sliding, resisted, cap, pressed_for });

#[derive(Clone, Copy, Debug)]
pub struct Ball<L> {
    regime: L,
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
    pub aloft: Aloft<L>,
    pub footing: Footing<L>,
    /// Steps in a row that have taken next to no time.
    pub stalls: L,
    pub work: L,
    pub record: Record<L>,
}
lanes!(Ball { regime, gait, time, origin, position, velocity, spin, step, aloft, footing, stalls, work, record });

#[inline(always)]
pub fn flag<L: Lane>(like: L, mask: L::Mask) -> L {
    mask.pick(like.one(), like.zero())
}

#[inline(always)]
pub fn has_code<L: Lane>(codes: L, code: u8) -> L::Mask {
    codes.equals(codes.splat(code.into()))
}

impl<L: Lane> Footing<L> {
    /// For `lanes` that have pressed on something for these further seconds. No more is kept than the lowest hop lasts.
    #[inline(always)]
    pub fn press_for(&mut self, lanes: L::Mask, seconds: L, gravity: f32) {
        let lowest_hop = (8.0 * LOWEST_HOP / gravity).sqrt();
        self.pressed_for = lanes.pick((self.pressed_for + seconds).min(seconds.splat(lowest_hop)), self.pressed_for);
    }
}

impl<L: Lane> Ball<L> {
    /// A ball in flight.
    #[cfg_attr(native, inline(always))]
    pub fn new(origin: Vec3<L>, state: &BallState<L>, surface: GroundSurface) -> Self {
        let zero = origin.z.zero();
        let footing = Footing {
            normal: Vec3::UP,
            surface,
            on_terrain: 0.0,
            paint: paint_code(None),
            curve_load: 0.0,
            sliding: 0.0,
            resisted: 0.0,
            cap: NO_CAP,
            pressed_for: 0.0,
        };
        Self {
            regime: zero.splat(f32::from(Regime::Flight as u8)),
            gait: zero.splat(f32::from(Gait::Airborne as u8)),
            time: zero,
            origin,
            position: state.position,
            velocity: state.velocity,
            spin: state.spin_vector,
            step: zero.splat(FIRST_STEP),
            aloft: Aloft::spread(zero, Aloft::default()),
            footing: Footing::spread(zero, footing),
            stalls: zero,
            work: zero,
            record: Record::spread(zero, Record::default()),
        }
    }

    #[inline(always)]
    pub fn is(&self, regime: Regime) -> L::Mask {
        has_code(self.regime, regime as u8)
    }

    /// The lanes whose regime is taken one ball at a time.
    #[inline(always)]
    pub fn is_alone(&self) -> L::Mask {
        self.regime.at_least(f64::from(Regime::Encounter as u8))
    }

    /// `Flight`, `Surface` and `Ended` need more, which `transitions.rs` does, unless the ball was just in them.
    #[inline(always)]
    pub fn set_regime(&mut self, lanes: L::Mask, regime: Regime) {
        self.regime = lanes.pick(self.time.splat(f32::from(regime as u8)), self.regime);
    }

    #[inline(always)]
    pub fn has_gait(&self, gait: Gait) -> L::Mask {
        has_code(self.gait, gait as u8)
    }

    #[inline(always)]
    pub fn set_gait(&mut self, lanes: L::Mask, gait: Gait) {
        self.gait = lanes.pick(self.time.splat(f32::from(gait as u8)), self.gait);
    }

    /// Counts what the geometry has done for one lane.
    #[inline(always)]
    pub fn count_work(&mut self, lane: usize, near: &mut Surroundings) {
        self.work.set_lane(lane, self.work.lane(lane) + std::mem::take(&mut near.work) as f32);
    }

    /// Makes this what one lane's ball last touched.
    #[cfg_attr(native, inline(always))]
    pub fn set_footing(&mut self, lane: usize, normal: Vec3, cover: &Cover, source: Source) {
        self.footing.normal.set_lane(lane, normal);
        self.footing.surface.set_lane(lane, cover.surface);
        self.footing.on_terrain.set_lane(lane, (source == Source::Terrain).into());
        self.footing.paint.set_lane(lane, paint_code(cover.is_painted.then_some(cover.material)));
        self.record.material.set_lane(lane, cover.material.into());
    }

    /// Sets a ball on a surface where that really is. It pays for a rise from its speed, so that no error gives it energy.
    #[cfg_attr(native, inline(always))]
    pub fn shift_to(&mut self, lanes: L::Mask, position: Vec3<L>, gravity: f32, radius: f32) {
        let rising = lanes & self.position.z.lt(position.z);
        if rising.any() {
            self.add_energy(rising, (self.position.z - position.z) * gravity, radius);
        }
        self.position = lanes.pick(position, self.position);
    }

    /// Per unit mass, by scaling the velocity and the spin.
    #[inline(always)]
    pub fn add_energy(&mut self, lanes: L::Mask, energy: L, radius: f32) {
        let kept = lanes.pick(sphere::speed_kept(self.velocity, self.spin, energy, radius), energy.one());
        (self.velocity, self.spin) = (self.velocity * kept, self.spin * kept);
    }

    #[inline(always)]
    pub fn kinetic_energy(&self, radius: f32) -> L {
        sphere::kinetic_energy(self.velocity, self.spin, radius)
    }
}

impl Ball<f32> {
    pub fn regime(&self) -> Regime {
        use Regime::*;
        [Flight, Surface, Ended, Encounter, Solids, Stopped, Waiting][self.regime as usize]
    }

    /// With no acceleration, and measured from the origin.
    pub fn state(&self) -> BallState {
        let Self { position, velocity, time: current_time, spin: spin_vector, .. } = *self;
        BallState { position, velocity, acceleration: Vec3::ZERO, current_time, spin_vector }
    }

    pub fn event(&self, kind: EventKind, object: u64) -> Event {
        let (position, material) = (self.origin + self.position, self.record.material as u8);
        Event { position, normal: self.footing.normal, material, object, ..Event::at(kind, &self.state()) }
    }
}
