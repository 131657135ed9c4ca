//! What a solver notes as a shot goes on, and the summary that is made from it.

use crate::data::error::{Error, Result};
use crate::data::outcome::{End, Summary};
use crate::data::units::{DEGREE, YARD};
use crate::math::transcendental::atan2;
use crate::math::{Lane, Mask, Vec3, lanes};

/// The first contact with the ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing<L> {
    /// 1 once there has been one; or -1 for a bounce off an obstacle, which a later landing may replace.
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
    #[cfg_attr(native, inline(always))]
    pub fn figures(&self, origin: Vec3<L>, start: Vec3<L>, now: Vec3<L>, time: L) -> Figures<L> {
        let Landing { happened, position, velocity, spin, .. } = self.landing;
        let happened = happened.abs();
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
    #[cfg_attr(native, inline(always))]
    pub fn summary(&self) -> Result<Summary> {
        const ENDS: [End; 6] = [End::Rest, End::TimeLimit, End::Holed, End::Hazard, End::OffMap, End::Stuck];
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
