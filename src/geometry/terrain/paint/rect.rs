//! Points and rectangles on the ground, as seen from above.

use crate::math::{Real, Vec3};

/// An x and a y in the world, in feet. They are `f64`, so that a ball far from the origin keeps its precision.
pub type Place = [f64; 2];

pub fn place_of(vector: Vec3) -> Place {
    [vector.x.into(), vector.y.into()]
}

pub fn between(from: Place, to: Place) -> [f64; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn dot(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// A rectangle along the axes, with its sides.
#[derive(Clone, Copy)]
pub struct Rect {
    pub low: Place,
    pub high: Place,
}

impl Rect {
    pub const EMPTY: Self = Self { low: [f64::MAX; 2], high: [f64::MIN; 2] };

    pub fn at(place: Place) -> Self {
        Self { low: place, high: place }
    }

    pub fn padded(self, margin: f64) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| Real::min(self.low[axis], other.low[axis])),
            high: [0, 1].map(|axis| Real::max(self.high[axis], other.high[axis])),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| Real::max(self.low[axis], other.low[axis])),
            high: [0, 1].map(|axis| Real::min(self.high[axis], other.high[axis])),
        }
    }

    pub fn meets(&self, other: &Self) -> bool {
        (self.low[0] <= other.high[0])
            & (other.low[0] <= self.high[0])
            & (self.low[1] <= other.high[1])
            & (other.low[1] <= self.high[1])
    }

    pub fn contains(&self, inner: &Self) -> bool {
        (self.low[0] <= inner.low[0])
            & (inner.high[0] <= self.high[0])
            & (self.low[1] <= inner.low[1])
            & (inner.high[1] <= self.high[1])
    }

    pub fn longer_side(&self) -> f64 {
        let [width, length] = between(self.low, self.high);
        Real::max(width, length)
    }

    pub fn middle(&self) -> Place {
        [0, 1].map(|axis| 0.5 * (self.low[axis] + self.high[axis]))
    }
}
