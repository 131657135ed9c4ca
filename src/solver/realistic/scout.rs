//! How long steps ask the geometry: about a height map on lanes, and about all else one ball at a time.

use super::ball::Ball;
use super::memory::Memory;
use crate::geometry::terrain::{Grid, MapView, Patch, Spot};
use crate::math::{Bounds, Lane, Lanes, Mask, Vec3, set_bits};
use crate::solver::Scene;
use crate::solver::stops::Stops;

pub struct Scout<'a, L> {
    /// The cell of a height map that each ball was last over.
    pub patch: Patch<L>,
    /// One per lane.
    pub memories: &'a mut [Memory],
    pub stops: Stops<'a>,
}

impl<'s, L: Lane> Scout<'s, L> {
    #[inline(always)]
    pub fn new(like: L, memories: &'s mut [Memory], stops: Stops<'s>) -> Self {
        Self { patch: Patch::none(like), memories, stops }
    }

    #[inline(always)]
    pub fn map<'a>(&'a mut self, grid: &'a Grid, origin: &'a Vec3<L>) -> MapView<'a, L> {
        MapView { grid, patch: &mut self.patch, origin }
    }

    /// Whether the patch has the material that each ball is on at a `spot`, or paint hides it.
    #[inline(always)]
    pub fn has_same_material(&self, ball: &Ball<L>, spot: Spot<L>) -> L::Mask {
        ball.footing.paint.at_least(0.0) | self.patch.material(spot).equals(ball.record.material)
    }
}

/// Those of `lanes` whose ball may meet more than the plain terrain, while it stays within `bounds`.
#[cfg_attr(native, inline(always))]
pub fn may_meet_more<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, bounds: Bounds<L>, lanes: L::Mask) -> L::Mask {
    let course = scene.course(Vec3::ZERO);
    if course.is_bare() {
        return ball.time.mask(0);
    }
    let bounds = bounds.moved(ball.origin);
    let mut near = 0;
    for lane in set_bits(lanes.bits()) {
        near |= u32::from(course.may_meet_more(bounds.lane(lane))) << lane;
    }
    ball.time.mask(near)
}
