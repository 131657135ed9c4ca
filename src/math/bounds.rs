//! Boxes along the axes.

use super::{Real, Vec3, lanes};

/// A box along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds<L = f32> {
    pub low: Vec3<L>,
    pub high: Vec3<L>,
}
lanes!(Bounds { low, high });

impl<L: Real> Bounds<L> {
    #[inline(always)]
    pub fn around(centre: Vec3<L>, half_size: Vec3<L>) -> Self {
        Self { low: centre - half_size, high: centre + half_size }
    }

    #[inline(always)]
    pub fn padded(self, margin: Vec3<L>) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    #[inline(always)]
    pub fn moved(self, shift: Vec3<L>) -> Self {
        Self { low: self.low + shift, high: self.high + shift }
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.least(other.low), high: self.high.greatest(other.high) }
    }

    #[inline(always)]
    pub fn contains(&self, inner: &Self) -> L::Mask {
        let room = (inner.low - self.low).least(self.high - inner.high);
        room.x.min(room.y).min(room.z).at_least(0.0)
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> L::Mask {
        let overlap = (other.high - self.low).least(self.high - other.low);
        overlap.x.min(overlap.y).min(overlap.z).at_least(0.0)
    }
}

impl Bounds {
    pub const EMPTY: Self = Self { low: Vec3::new(1e30, 1e30, 1e30), high: Vec3::new(-1e30, -1e30, -1e30) };

    pub fn of_points(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { low: point, high: point }))
    }

    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) * 0.5
    }

    pub fn half_size(&self) -> Vec3 {
        (self.high - self.low) * 0.5
    }

    /// Zero inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        (self.low - point).greatest(point - self.high).greatest(Vec3::ZERO).length()
    }
}
