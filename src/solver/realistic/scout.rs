//! How long steps ask the geometry: about a height map on lanes, and about all else one ball at a time.

use super::ball::Ball;
use super::memory::Memory;
use crate::geometry::Course;
use crate::geometry::terrain::{Grid, MapView, Patch, Spot};
use crate::math::{Bounds, Lane, Lanes, Mask, Vec3, set_bits};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// A clearing reaches as far as its ball goes in this many seconds, and these feet further each way. They change only
/// the speed: a larger one lasts longer, but is less often clear.
const FORESIGHT: f32 = 1.0;
const MARGIN: Vec3 = Vec3::new(3.0, 3.0, 3.0);
/// None is sought for a ball that is faster than this, in ft/s.
const FASTEST: f64 = 60.0;

pub struct Scout<'a, L> {
    /// The cell of a height map that each ball was last over.
    pub patch: Patch<L>,
    /// Boxes in the world ahead of each ball, which spare most steps a search. The first has nothing in it but plain
    /// terrain. The second has one body too, so a ball in it that is on any body is on that one.
    clearings: [Bounds<L>; 2],
    /// One per lane.
    pub memories: &'a mut [Memory],
    pub stops: Stops<'a>,
}

impl<'s, L: Lane> Scout<'s, L> {
    #[inline(always)]
    pub fn new(like: L, memories: &'s mut [Memory], stops: Stops<'s>) -> Self {
        Self { patch: Patch::none(like), clearings: [Bounds::spread(like, Bounds::EMPTY); 2], memories, stops }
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

    /// Those of `lanes` whose ball may meet more than the plain terrain, while it stays within `bounds`. For balls that
    /// are `on_body`, that body does not count either.
    #[cfg_attr(native, inline(always))]
    pub fn may_meet_more(
        &mut self,
        scene: &Scene<'_>,
        ball: &Ball<L>,
        bounds: Bounds<L>,
        lanes: L::Mask,
        on_body: bool,
    ) -> L::Mask {
        let (course, like) = (scene.course(Vec3::ZERO), ball.time);
        if course.is_bare() {
            return like.mask(0);
        }
        let (bounds, clearing) = (bounds.moved(ball.origin), &mut self.clearings[usize::from(on_body)]);
        let unknown = lanes & !clearing.contains(&bounds);
        if !unknown.any() {
            return unknown;
        }
        let ahead = bounds.moved(ball.velocity.with_z(like.zero()) * like.splat(FORESIGHT));
        let wider = bounds.union(ahead).padded(Vec3::spread(like, MARGIN));
        let slow = unknown & ball.velocity.squared().below(FASTEST * FASTEST);
        let memories = on_body.then_some(&*self.memories);
        let cleared = slow & !like.mask(ask_each(&course, &wider, memories, slow.bits()));
        *clearing = cleared.pick(wider, *clearing);
        like.mask(ask_each(&course, &bounds, memories, (unknown & !cleared).bits()))
    }
}

/// Balls that are on bodies come with their `memories`, which say on which.
#[inline(always)]
fn ask_each<L: Lane>(course: &Course<'_>, bounds: &Bounds<L>, memories: Option<&[Memory]>, lanes: u32) -> u32 {
    let mut near = 0;
    for lane in set_bits(lanes) {
        near |= u32::from(course.may_meet_more(bounds.lane(lane), memories.map(|all| all[lane].touched.body))) << lane;
    }
    near
}
