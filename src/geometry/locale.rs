//! Where one ball's positions are measured from, and how finely.

use crate::data::tolerance;
use crate::math::{Lane, Point, Vec3};

/// A ball's positions are those of its lowest point, in single precision, measured from an origin near its start.
/// Bodies are met in the world's own double precision.
#[derive(Clone, Copy)]
pub struct Locale {
    pub origin: Vec3,
    /// The ball's, in feet.
    pub radius: f32,
    /// Whether a host is given positions in the world, which are coarser far from 0.
    pub asks_host: bool,
}

impl Locale {
    /// The smallest distance that means anything at a position, in feet. Each lane has an `origin` of its own.
    #[cfg_attr(native, inline(always))]
    pub fn resolution_from<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>) -> L {
        if self.asks_host {
            tolerance::resolution(at) + tolerance::resolution(origin)
        } else {
            tolerance::resolution(at)
        }
    }

    #[inline]
    pub fn resolution(&self, at: Vec3) -> f32 {
        self.resolution_from(self.origin, at)
    }

    /// The distance within which a ball here touches something, in feet.
    #[inline]
    pub fn touch(&self, at: Vec3) -> f32 {
        tolerance::touch(self.resolution(at))
    }

    /// The centre of a ball here, in the world.
    #[inline]
    pub fn centre(&self, at: Point) -> Point {
        self.origin.widened() + at + Point::new(0.0, 0.0, self.radius.into())
    }

    /// The inverse of [`Self::centre`].
    #[inline]
    pub fn position(&self, centre: Point) -> Point {
        centre - self.centre(Point::default())
    }
}
