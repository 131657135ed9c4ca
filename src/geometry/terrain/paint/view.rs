//! The paint as one ball sees it, measured from its origin.

use super::layers::Paint;
use super::rect::{Place, Rect, place_of};
use super::sweep::Sweep;
use crate::data::tolerance;
use crate::math::{Bounds, Path, Vec3};

/// A search that has looked this often ends the step where it is.
const MOST_LOOKS: u32 = 1000;

/// A paint as it is held in a lane: its material, or -1 for bare ground.
#[inline]
pub fn paint_code(material: Option<u8>) -> f32 {
    material.map_or(-1.0, f32::from)
}

#[derive(Clone, Copy)]
pub struct PaintView<'a> {
    pub paint: &'a Paint,
    pub origin: Vec3,
}

impl PaintView<'_> {
    #[cfg_attr(native, inline(always))]
    fn place(self, at: Vec3) -> Place {
        [f64::from(self.origin.x) + f64::from(at.x), f64::from(self.origin.y) + f64::from(at.y)]
    }

    /// A [`paint_code`].
    #[inline]
    pub fn code_at(self, at: Vec3) -> f32 {
        paint_code(self.paint.material(self.place(at)))
    }

    /// Whether all of a box has the paint with this `code`. It is quick, and near an edge may say no when it has.
    #[inline]
    pub fn surely_covers(self, Bounds { low, high }: Bounds, code: f32) -> bool {
        let rect = Rect { low: self.place(low), high: self.place(high) };
        self.paint.surely_covers(&rect, (code >= 0.0).then_some(code as u8))
    }

    /// When a ball has just run off the paint with this `code`, if that is before `end`. It touches the ground at an
    /// `offset` from its `path`.
    ///
    /// Each look goes as far as the ball surely cannot be across an edge. So it closes in on each, and passes no sliver.
    #[inline(never)]
    pub fn leaves(self, code: f32, path: &Path<f32>, offset: Vec3, end: f32) -> Option<f32> {
        let [a, b, c, d] = path.acceleration_hull(end);
        let accelerations = [place_of(a.vector()), place_of(b.vector()), place_of(c.vector()), place_of(d.vector())];
        let (mut time, mut at, last) = (0.0, path.start() + offset, self.place(path.position(end) + offset));
        for _ in 0..MOST_LOOKS {
            if self.code_at(at) != code {
                break;
            }
            let (velocity, touch) = (place_of(path.velocity(time)), tolerance::touch(tolerance::resolution(at)));
            let sweep = Sweep::new([self.place(at), last], (end - time).into(), velocity, accelerations, touch.into());
            time += self.paint.time_to_cross(&sweep).max(time * (2.0 * f32::EPSILON));
            if time >= end {
                return None;
            }
            at = path.position(time) + offset;
        }
        Some(time)
    }
}
