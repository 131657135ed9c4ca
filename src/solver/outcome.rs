//! What a shot reports: its events and its summary.

use crate::error::{Error, Result};
use crate::law::launch::BallState;
use crate::math::transcendental::atan2;
use crate::math::{Lane, Mask, Vec3, lanes};
use crate::units::{DEGREE, YARD};

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The ball stopped.
    Rest = 1,
    /// It was still moving after 120 s, or after as much work as a shot may take.
    TimeLimit,
    /// It is in the cup.
    Holed,
    /// It touched a hazard.
    Hazard,
    /// It left the terrain.
    OffMap,
}

/// A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// `None` while the ball moves.
    pub end: Option<End>,
    /// Bounces off the ground.
    pub bounces: u32,
    /// The material that the ball landed on.
    pub land_material: u8,
    /// The material that it last touched.
    pub end_material: u8,
    /// To the first contact with the ground.
    pub carry_yd: f32,
    /// The x of the carry.
    pub carry_offline_yd: f32,
    /// The highest point before the landing, above the start.
    pub apex_ft: f32,
    /// Below the horizontal.
    pub land_angle_deg: f32,
    /// Seconds to the landing.
    pub hang_time: f32,
    /// To the end.
    pub total_yd: f32,
    /// The x of the total.
    pub total_offline_yd: f32,
    /// Seconds to the end.
    pub total_time: f32,
    /// Feet.
    pub land_position: Vec3,
    /// ft/s, before the bounce.
    pub land_velocity: Vec3,
    /// rad/s, before the bounce.
    pub land_spin: Vec3,
    /// Feet.
    pub end_position: Vec3,
}

/// What happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The top of a flight or a hop.
    #[default]
    Apex,
    /// An impact with the ground.
    Bounce,
    /// The ball starts to roll.
    Roll,
    /// A ball on the ground leaves it.
    Takeoff,
    /// A ball on the ground crosses onto another material.
    Material,
    /// An impact with the collider.
    Obstacle,
    /// The ball crossed the cup and stayed out.
    LipOut,
    /// The shot's last event.
    End,
}

/// A moment that an engine may want to show or sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// The collider's, else 0.
    pub object: u64,
    /// The material last touched.
    pub material: u8,
    /// Counts from 0; a gap shows that events were lost unread.
    pub sequence: u32,
    /// Seconds, on the clock of the shot's state.
    pub time: f32,
    /// Feet.
    pub position: Vec3,
    /// Of the surface last touched; straight up before there is one.
    pub normal: Vec3,
    /// ft/s.
    pub velocity_before: Vec3,
    /// ft/s.
    pub velocity_after: Vec3,
    /// rad/s.
    pub spin_before: Vec3,
    /// rad/s.
    pub spin_after: Vec3,
}

impl Event {
    /// An event that leaves the ball as it is.
    pub(crate) fn at(kind: EventKind, state: &BallState) -> Self {
        let BallState { position, velocity, spin_vector: spin, current_time: time, .. } = *state;
        let (velocity_before, velocity_after, spin_before, spin_after) = (velocity, velocity, spin, spin);
        Self {
            kind,
            time,
            position,
            normal: Vec3::UP,
            velocity_before,
            velocity_after,
            spin_before,
            spin_after,
            ..Self::default()
        }
    }
}

/// The first contact with the ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing<L> {
    /// 1 once there has been one.
    pub happened: L,
    pub time: L,
    pub position: Vec3<L>,
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    pub material: L,
}
lanes!(Landing { happened, time, position, velocity, spin, material });

/// What a solver notes as it goes. Counts and codes are floats, so that they fit in lanes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record<L> {
    /// 0, or an [`End`].
    pub end: L,
    pub bounces: L,
    /// The greatest z before the landing.
    pub apex: L,
    /// The material last touched.
    pub material: L,
    pub landing: Landing<L>,
}
lanes!(Record { end, bounces, apex, material, landing });

impl End {
    #[inline(always)]
    pub(crate) fn code<L: Lane>(self, like: L) -> L {
        like.splat(f32::from(self as u8))
    }
}

/// Rounds what is far below any physical size to +0, so that results do not depend on denormals or zero's sign.
#[inline(always)]
pub fn flushed<L: Lane>(value: L) -> L {
    value.abs().below(1e-15).pick(value.zero(), value)
}

#[inline(always)]
pub fn flushed_vector<L: Lane>(vector: Vec3<L>) -> Vec3<L> {
    Vec3::new(flushed(vector.x), flushed(vector.y), flushed(vector.z))
}

/// A [`Summary`] in lanes.
#[derive(Clone, Copy)]
pub struct Figures<L> {
    /// With absolute positions, and the apex above the start.
    record: Record<L>,
    /// x is offline and y is radial, in yards; z is the landing angle, or the total time.
    carry: Vec3<L>,
    total: Vec3<L>,
    end_position: Vec3<L>,
    /// Zero if all are finite.
    poison: L,
}
lanes!(Figures { record, carry, total, end_position, poison });

impl<L: Lane> Record<L> {
    /// The solver's positions, which `start` and `now` are among, are measured from `origin`.
    #[inline(always)]
    pub fn figures(&self, origin: Vec3<L>, start: Vec3<L>, now: Vec3<L>, time: L) -> Figures<L> {
        let Landing { happened, position, velocity, spin, .. } = self.landing;
        let (carry, total) = ((position - start) * happened, now - start);
        let angle = atan2(-velocity.z, velocity.horizontal_length()) * (1.0 / DEGREE);
        let carry = flushed_vector(Vec3::new(carry.x / YARD, carry.horizontal_length() / YARD, angle));
        let total = flushed_vector(Vec3::new(total.x / YARD, total.horizontal_length() / YARD, time));
        let (position, end_position) = (flushed_vector((position + origin) * happened), flushed_vector(now + origin));
        let landing = Landing {
            time: flushed(self.landing.time),
            position,
            velocity: flushed_vector(velocity),
            spin: flushed_vector(spin),
            ..self.landing
        };
        let apex = flushed(happened.above(0.0).pick(self.apex, self.apex.max(now.z)) - start.z);
        let poison = (carry + total + position + end_position + velocity + spin).poison() + (apex + landing.time) * 0.0;
        Figures { record: Record { apex, landing, ..*self }, carry, total, end_position, poison }
    }
}

impl Figures<f32> {
    #[inline(always)]
    pub fn summary(&self) -> Result<Summary> {
        const ENDS: [End; 5] = [End::Rest, End::TimeLimit, End::Holed, End::Hazard, End::OffMap];
        let Self { record: Record { end, bounces, apex, material, landing }, carry, total, end_position, poison } =
            *self;
        if poison != 0.0 {
            return Err(Error::OVERFLOW);
        }
        Ok(Summary {
            end: ENDS.get((end as i32 - 1) as usize).copied(),
            bounces: bounces as i32 as u32,
            land_material: landing.material as i32 as u8,
            end_material: material as i32 as u8,
            carry_yd: carry.y,
            carry_offline_yd: carry.x,
            apex_ft: apex,
            land_angle_deg: carry.z,
            hang_time: landing.time,
            total_yd: total.y,
            total_offline_yd: total.x,
            total_time: total.z,
            land_position: landing.position,
            land_velocity: landing.velocity,
            land_spin: landing.spin,
            end_position,
        })
    }
}
