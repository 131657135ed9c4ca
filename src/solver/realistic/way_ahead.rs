//! How far a long step along a surface can go, and running on from there onto the next face.

use super::ball::{Ball, Regime};
use super::crease::{self, NextFace};
use super::curve::under_inlined;
use super::log::Log;
use super::paint_edge::stop_at_paint;
use super::scout::Scout;
use super::transitions::settle;
use crate::geometry::terrain::Grid;
use crate::geometry::{Feature, Found, Source, Support, Touch};
use crate::math::{Envelope, Lane, Lanes, Mask, Path, Vec3, set_bits};
use crate::solver::Scene;

/// Where each lane's step stops.
pub struct WayAhead<L: Lane> {
    pub duration: L,
    /// The lanes that have then just passed an edge of the map; those that have come to the `next` face of their body;
    /// and those that have left their face or met something.
    pub at_map_edge: L::Mask,
    pub at_face: L::Mask,
    pub blocked: L::Mask,
    next: NextFace<L>,
}

impl<L: Lane> WayAhead<L> {
    #[cfg_attr(native, inline(always))]
    pub fn clear(duration: L) -> Self {
        let (none, up) = (duration.mask(0), Vec3::spread(duration, Vec3::UP));
        let next = NextFace { normal: up, position: up.zeroed(), smooth_cos: duration.one() };
        Self { duration, at_map_edge: none, at_face: none, blocked: none, next }
    }

    /// For `lanes` that have yet to move along `path`.
    #[cfg_attr(native, inline(always))]
    pub fn search(
        &mut self,
        scene: &Scene<'_>,
        ball: &mut Ball<L>,
        scout: &mut Scout<'_, L>,
        path: &Path<L>,
        lanes: L::Mask,
    ) {
        self.duration.isolate(
            #[inline(always)]
            || self.search_all(scene, ball, scout, path, lanes),
        );
    }

    #[cfg_attr(native, inline(always))]
    fn search_all(
        &mut self,
        scene: &Scene<'_>,
        ball: &mut Ball<L>,
        scout: &mut Scout<'_, L>,
        path: &Path<L>,
        lanes: L::Mask,
    ) {
        let (whole, on_terrain) = (self.duration, lanes & ball.footing.on_terrain.above(0.0));
        let (envelope, on_body, mut at_paint) = (Envelope::new(path, whole), lanes & !on_terrain, 0);
        let alone = on_body & !scout.may_meet_more(scene, ball, envelope.bounds, on_body, true);
        let mut asking = on_body;
        if on_terrain.any() {
            let offset = contact_offset(scene, ball);
            if let Some(grid) = scene.land().grid() {
                self.duration =
                    scout.map(grid, &ball.origin).first_edge(&envelope, Some(&ball.footing.normal), offset, on_terrain);
            }
            if let Some(paint) = scene.land().paint() {
                at_paint = stop_at_paint(paint, ball, scout, (&envelope, offset), &mut self.duration, on_terrain);
            }
            asking = on_body | scout.may_meet_more(scene, ball, envelope.bounds, on_terrain, false);
        }
        let at_map_edge = self.duration.lt(whole);
        let [at_face, blocked] = if asking.any() {
            self.search_each(scene, ball, scout, path, [asking.bits(), alone.bits()])
        } else {
            [0; 2]
        };
        (self.at_face, self.blocked) = (whole.mask(at_face), whole.mask(blocked | at_paint));
        self.at_map_edge = at_map_edge & !self.blocked;
    }

    /// Among all but the terrain. Gives the lanes that come to a face like their own, and those that are blocked. Those
    /// that are `alone` have only their own body near.
    #[inline(never)]
    fn search_each(
        &mut self,
        scene: &Scene<'_>,
        ball: &mut Ball<L>,
        scout: &mut Scout<'_, L>,
        path: &Path<L>,
        [lanes, alone]: [u32; 2],
    ) -> [u32; 2] {
        let (mut at_face, mut blocked) = (0, 0);
        scout.stops.each(lanes, |lane| {
            let (course, path, memory) =
                (scene.course(ball.origin.lane(lane)), path.lane(lane), &mut scout.memories[lane]);
            let (normal, is_alone) = (ball.footing.normal.lane(lane), alone & (1 << lane) != 0);
            let support = Support { feature: memory.touched, normal, is_alone };
            let (time, whole) = (ball.time.lane(lane), self.duration.lane(lane));
            let touch = memory
                .presence
                .travel(&path, whole, |end| course.follow(&path, [time, end], &support, &mut memory.near))?;
            memory.presence.go(&path, touch.time);
            ball.count_work(lane, &mut memory.near);
            self.duration.set_lane(lane, touch.time);
            match touch.found {
                Found::Nothing if touch.time >= whole => {}
                Found::Face { feature, normal, position, smooth_cos }
                    if feature == Feature { face: feature.face, ..support.feature }
                        && feature.source == Source::Body =>
                {
                    self.next.set_lane(lane, NextFace { normal, position, smooth_cos });
                    (memory.touched, at_face) = (feature, at_face | 1 << lane);
                }
                _ => {
                    memory.expect(&touch, Regime::Surface, ball.velocity.lane(lane).length());
                    blocked |= 1 << lane;
                }
            }
            Ok(())
        });
        [at_face, blocked]
    }

    /// For `lanes` that have come to the end of their way, at a map's edge or a face. Those that cannot simply run on are
    /// left to their contacts.
    #[cfg_attr(native, inline(always))]
    pub fn run_on(
        &self,
        scene: &Scene<'_>,
        ball: &mut Ball<L>,
        scout: &mut Scout<'_, L>,
        log: &mut Log<'_>,
        lanes: L::Mask,
    ) {
        self.duration.isolate(
            #[inline(always)]
            || self.cross(scene, ball, scout, log, lanes),
        );
    }

    #[cfg_attr(native, inline(always))]
    fn cross(
        &self,
        scene: &Scene<'_>,
        ball: &mut Ball<L>,
        scout: &mut Scout<'_, L>,
        log: &mut Log<'_>,
        lanes: L::Mask,
    ) {
        let (mut next, mut alike, mut seamless) = (self.next, lanes & self.at_face, ball.time.mask(0));
        if let Some(grid) = scene.land().grid().filter(|_| (lanes & self.at_map_edge).any()) {
            let on_map = lanes & self.at_map_edge;
            let (ground, is_alike) = beyond_map_edge(scene, ball, scout, grid, on_map);
            (next, alike) = (on_map.pick(ground, next), alike | (on_map & is_alike));
            seamless = if grid.is_smooth() { on_map } else { seamless };
        }
        let crossed = crease::cross(scene, ball, alike, &next, seamless);
        settle(scene, ball, log, crossed);
        ball.set_regime(lanes & !crossed, Regime::Encounter);
        for lane in set_bits((lanes & !crossed).bits()) {
            let touch = Touch::solids(self.duration.lane(lane));
            scout.memories[lane].expect(&touch, Regime::Surface, ball.velocity.lane(lane).length());
        }
    }
}

/// Level, from each ball to where it touches a height map.
#[inline(always)]
fn contact_offset<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> Vec3<L> {
    let Some(stand_off) = scene.land().stand_off() else { return ball.position.zeroed() };
    stand_off.offset(ball.footing.normal)
}

/// The ground that `lanes` have just come to, and whether it is like that before it.
#[cfg_attr(native, inline(always))]
fn beyond_map_edge<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    grid: &Grid,
    lanes: L::Mask,
) -> (NextFace<L>, L::Mask) {
    let ground = under_inlined(scene, ball, scout, ball.position, lanes);
    let spot = scout.patch.locate(grid, &ball.origin, ball.position + contact_offset(scene, ball), lanes);
    let mut is_alike = spot.is_on_map() & scout.has_same_material(ball, spot);
    if let Some(stand_off) = scene.land().stand_off().filter(|_| !grid.is_smooth()) {
        // The whole ball must go round a steep triangle's edge.
        is_alike = is_alike & !(stand_off.is_steep(ball.footing.normal) | stand_off.is_steep(ground.normal));
    }
    (
        NextFace { normal: ground.normal, position: ball.position.with_z(ground.height), smooth_cos: ball.time.one() },
        is_alike,
    )
}
