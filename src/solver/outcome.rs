//! What a shot reports: its events and its summary.

use crate::error::{Error, Result};
use crate::law::launch::BallState;
use crate::math::transcendental::atan2;
use crate::math::{Lane, Vec3, lanes};
use crate::units::{DEGREE, YARD};

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The ball stopped.
    Rest = 1,
    /// It was still moving after 120 s.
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
    /// The highest point, above the start.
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
    /// The greatest z.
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
pub fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-15 { 0.0 } else { value }
}

#[inline(always)]
pub fn flushed_vector(vector: Vec3) -> Vec3 {
    Vec3::new(flushed(vector.x), flushed(vector.y), flushed(vector.z))
}

impl Record<f32> {
    pub fn ending(&self) -> Option<End> {
        const ENDS: [End; 5] = [End::Rest, End::TimeLimit, End::Holed, End::Hazard, End::OffMap];
        ENDS.get((self.end as usize).wrapping_sub(1)).copied()
    }

    /// The solver's positions, which `start` and `now` are among, are measured from `origin`.
    #[inline]
    pub fn summary(&self, origin: Vec3, start: Vec3, now: &BallState) -> Result<Summary> {
        let Landing { happened, time, position, velocity, spin, material } = self.landing;
        let (carry, total) = ((position - start) * happened, now.position - start);
        let summary = Summary {
            end: self.ending(),
            bounces: self.bounces as u32,
            land_material: material as u8,
            end_material: self.material as u8,
            carry_yd: flushed(carry.horizontal_length() / YARD),
            carry_offline_yd: flushed(carry.x / YARD),
            apex_ft: flushed(self.apex.max(now.position.z) - start.z),
            land_angle_deg: flushed(atan2(-velocity.z, velocity.horizontal_length()) / DEGREE),
            hang_time: flushed(time),
            total_yd: flushed(total.horizontal_length() / YARD),
            total_offline_yd: flushed(total.x / YARD),
            total_time: now.current_time,
            land_position: flushed_vector((position + origin) * happened),
            land_velocity: flushed_vector(velocity),
            land_spin: flushed_vector(spin),
            end_position: flushed_vector(now.position + origin),
        };
        let figures = Vec3::new(summary.carry_yd + summary.total_yd, summary.apex_ft, summary.land_angle_deg + time);
        let parts = figures + summary.land_position + summary.end_position + velocity + spin;
        if parts.is_finite() { Ok(summary) } else { Err(Error::OVERFLOW) }
    }
}
