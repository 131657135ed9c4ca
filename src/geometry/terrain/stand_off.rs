//! How a ball stands on a height map.
//!
//! A map meets the ball's lowest point, and a sphere that is thinner than the ball by [`MAP_SKIN`]. On gentle ground
//! the point touches first, so a ball's z is the map's height. On steep ground the sphere does, beside and above it.

use super::grid::Sample;
use crate::data::tolerance::MAP_SKIN;
use crate::math::{Lane, Mask, Real, Vec3};

#[derive(Clone, Copy)]
pub struct StandOff {
    radius: f32,
    /// The radius of the thinner sphere.
    core: f32,
}

impl StandOff {
    #[inline(always)]
    pub fn new(radius: f32) -> Self {
        Self { radius, core: radius - MAP_SKIN }
    }

    /// Whether the sphere touches first, on ground that rises this much in a foot.
    #[inline(always)]
    pub fn matters_at(&self, slope: f32) -> bool {
        self.core * self.core * (1.0 + slope * slope) > self.radius * self.radius
    }

    /// The same, for ground with this normal.
    #[inline(always)]
    pub fn is_steep<L: Lane>(&self, normal: Vec3<L>) -> L::Mask {
        (normal.z * self.radius).below(self.core.into())
    }

    /// From the ball's centre to ground with this normal that it touches.
    pub fn reach(&self, normal: Vec3) -> f32 {
        Real::max(self.radius * normal.z, self.core)
    }

    /// Level, from the ball to where it touches ground with this normal.
    #[inline(always)]
    pub fn offset<L: Lane>(&self, normal: Vec3<L>) -> Vec3<L> {
        normal.with_z(normal.z.zero()) * self.is_steep(normal).pick(normal.z.splat(-self.core), normal.z.zero())
    }

    /// For a `sample` taken at an `offset` from the ball: with the z of its lowest point as it lies on that ground.
    #[inline(always)]
    pub fn raised<L: Lane>(&self, Sample { height, slope }: Sample<L>, offset: Vec3<L>) -> Sample<L> {
        let rise = ((slope.squared() + 1.0).sqrt() * self.core - self.radius).floored(0.0);
        Sample { height: height - slope.dot(offset) + rise, slope }
    }
}
