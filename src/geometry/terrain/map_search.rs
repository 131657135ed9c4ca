//! Finding where a path first meets a height map, or one of its edges, on lanes.
//!
//! A flight is moved on to the soonest time at which it could touch the ground: by the map's top, by its tangent plane
//! bent upward as far as the map can bend, or by the triangle below. So it closes in from above, and cannot pass a
//! feature. The bounds are those of the whole map at first, and of a part of the path once they hold the search back.

use super::fence::Fence;
use super::grid::{Grid, Sample};
use super::patch::Patch;
use super::pyramid::{BLOCK, Relief};
use crate::data::tolerance::{self, GRAZING, SAME_NORMAL, SLOWEST_REBOUND};
use crate::geometry::locale::Locale;
use crate::geometry::track::Track;
use crate::math::polynomial::fall_time;
use crate::math::{Bounds, Envelope, Lane, Lanes, Mask, Real, Vec3, set_bits};

/// A search that has looked this often stops where it is, and the next step goes on from there.
const MOST_LOOKS: u32 = 10_000;
/// On a smooth map, the normal at a look stands for that at a touch which is at most this many seconds later.
const LAST_ADVANCE: f64 = 0.003;

/// Where a flight stops.
pub struct Descent<L: Lane> {
    pub time: L,
    /// The lanes that touch the ground then, at this position and normal.
    pub lands: L::Mask,
    pub position: Vec3<L>,
    pub normal: Vec3<L>,
    /// Those that reach the map's border.
    pub leaves: L::Mask,
    pub looks: L,
}

/// A height map as the balls in some lanes see it.
pub struct MapView<'a, L> {
    pub grid: &'a Grid,
    pub patch: &'a mut Patch<L>,
    /// Positions are measured from it.
    pub origin: &'a Vec3<L>,
}

/// The ball against the ground under it, at one time.
struct Look<L: Lane> {
    position: Vec3<L>,
    ground: Sample<L>,
    /// Whether it touches now; and if not, for how many seconds it surely stays clear.
    touches: L::Mask,
    clear: L,
    /// How long it would stay clear of the tangent plane.
    to_plane: L,
    /// Whether it is so near that it touches after `to_plane`, to within rounding.
    is_last: L::Mask,
}

impl<L: Lane> MapView<'_, L> {
    /// The first touch of each of `lanes`, up to the envelope's end.
    #[cfg_attr(native, inline(always))]
    pub fn descend(&mut self, envelope: &Envelope<'_, L>, lanes: L::Mask) -> Descent<L> {
        envelope.end.isolate(
            #[inline(always)]
            || self.close_in(envelope, lanes),
        )
    }

    #[cfg_attr(native, inline(always))]
    fn close_in(&mut self, envelope: &Envelope<'_, L>, lanes: L::Mask) -> Descent<L> {
        let (grid, path, zero) = (self.grid, envelope.path, envelope.end.zero());
        let end = self.time_on_map(envelope, lanes);
        let margin = tolerance::smallest_jump(self.origin.z.abs() * f32::EPSILON) - self.origin.z;
        let mut seeking = lanes & envelope.bounds.low.z.le(margin + grid.pyramid.whole.top);
        let top_speeds = if seeking.any() { envelope.top_speeds() } else { self.origin.zeroed() };
        let cells_a_second = top_speeds.x * grid.per_foot[0] + top_speeds.y * grid.per_foot[1];

        // The relief holds for `span` seconds, up to `until`.
        let (mut relief, mut span, mut until) = (Relief::spread(zero, grid.pyramid.whole), end, end);
        let (mut time, mut lands, mut looks) = (seeking.pick(zero, end), zero.mask(0), zero);
        let (mut position, mut slope) = (self.origin.zeroed(), self.origin.zeroed());
        for _ in 0..if seeking.any() { MOST_LOOKS } else { 0 } {
            let headroom = path.z().value(time) - (relief.top + margin);
            let above = seeking & headroom.above(0.0);
            if above.any() {
                let fall = fall_time(headroom, path.z().slope(time), envelope.spread.z - envelope.acceleration.z);
                time = above.pick((time + fall).min(until), time);
            }
            let (looking, mut hampered) = (seeking & !(above & until.le(time)), zero.mask(0));
            if looking.any() {
                let look = self.look(envelope, time, (relief.bend, cells_a_second), looking);
                let (next, hoped) = (time + look.to_plane, look.to_plane.min(until - time));
                let later = looking & !look.touches & look.is_last & next.lt(until);
                let landing = (looking & look.touches) | later;
                if landing.any() {
                    let at = later.pick(path.position(next), look.position);
                    let height = look.ground.height + look.ground.slope.dot(at - look.position);
                    position = landing.pick(at.with_z(height), position);
                    (slope, time) = (landing.pick(look.ground.slope, slope), later.pick(next, time));
                    (lands, seeking) = (lands | landing, seeking & !landing);
                }
                hampered =
                    seeking & looking & (look.clear * 6.0).lt(hoped) & (span * cells_a_second).above(BLOCK as f64);
                let moving = seeking & looking & !hampered;
                time = moving.pick((time + look.clear.max(time * (2.0 * f32::EPSILON) + 1e-9)).min(until), time);
                span = hampered.pick((span * 0.25).min(hoped * 2.0), span);
                looks = looking.pick(looks + 1.0, looks);
            }
            seeking = seeking & time.lt(end);
            if !seeking.any() {
                break;
            }
            let outrun = seeking & until.le(time);
            if (hampered | outrun).any() {
                span = outrun.pick(span * 2.0, span);
                let shortest = zero.splat(0.9 * BLOCK as f32) / (cells_a_second + 1e-3);
                until = (hampered | outrun).pick((time + span.max(shortest)).min(end), until);
                self.survey(&envelope.between(time, until), &mut relief, (hampered | outrun).bits());
            }
        }
        let normal = if lands.any() { Sample { height: zero, slope }.normal() } else { slope };
        let leaves = lanes & !lands & !seeking & end.lt(envelope.end);
        Descent { time, lands, position, normal, leaves, looks }
    }

    /// The ground may `bend` by this much, and the ball crosses at most this many `cells` a second.
    #[cfg_attr(native, inline(always))]
    fn look(&mut self, envelope: &Envelope<'_, L>, time: L, (bend, cells): (L, L), lanes: L::Mask) -> Look<L> {
        let (grid, Envelope { path, acceleration, spread, .. }) = (self.grid, *envelope);
        let (position, velocity) = (path.position(time), path.velocity(time));
        let spot = self.patch.locate(grid, self.origin, position, lanes);
        let ground = self.patch.sample(grid, spot, self.origin.z);
        let (slope, steepness) = (ground.slope, ground.slope.magnitudes());
        let (gap, rate) = (position.z - ground.height, velocity.z - (slope.x * velocity.x + slope.y * velocity.y));
        let resolution = tolerance::resolution(position);
        let noise = tolerance::height_noise([path.start().z, position.z], slope, resolution);
        let (is_near, is_first) = (gap.le(noise), time.at_most(0.0));
        // A ball that has just left along the ground may seem to sink, by rounding.
        let sinks = rate.below(-f64::from(GRAZING)) | (!is_first & (rate.at_most(0.0) | gap.lt(-noise)));

        // One that only grazes it may sink by as much as rounding hides, or it would get nowhere.
        let gap = (is_near & rate.below(f64::from(0.5 * SLOWEST_REBOUND))).pick(noise, gap.floored(0.0));
        let doubt = steepness.x * spread.x + steepness.y * spread.y + spread.z;
        let (pull, bending) =
            (slope.x * acceleration.x + slope.y * acceleration.y - acceleration.z + doubt, bend * cells);
        let to_plane = fall_time(gap, rate, pull);
        let (mut clear, mut is_last);
        if grid.is_smooth() {
            clear = fall_time(gap, rate, pull + bending * cells);
            is_last = to_plane.below(LAST_ADVANCE) & ((doubt + bending * cells) * to_plane * to_plane).lt(noise);
        } else {
            // A triangle's slope differs from another's by a second difference for each cell between them, and three more.
            (clear, is_last) = (fall_time(gap, rate - bending * 3.0, pull + bending * cells), time.mask(0));
            let is_low = lanes & (clear * cells).below(1.0);
            if is_low.any() {
                let fence = Fence::new(
                    (grid, self.patch),
                    spot,
                    (true, time.mask(0)),
                    tolerance::touch(resolution) * 0.25,
                    envelope,
                );
                let on_triangle = fence.time_inside(velocity.zeroed(), velocity);
                clear = is_low.pick(clear.max(to_plane.min(on_triangle)), clear);
                is_last = is_low & to_plane.lt(on_triangle) & (doubt * to_plane * to_plane).lt(noise);
            }
        }
        Look { position, ground, touches: is_near & sinks, clear, to_plane, is_last: is_last & !is_near }
    }

    #[inline(never)]
    fn survey(&self, bounds: &Bounds<L>, relief: &mut Relief<L>, lanes: u32) {
        for lane in set_bits(lanes) {
            relief.set_lane(lane, self.grid.relief(self.origin.lane(lane), &bounds.lane(lane)));
        }
    }

    /// The envelope's end; or for those of `lanes` that leave the map sooner, the time just before they do.
    #[cfg_attr(native, inline(always))]
    fn time_on_map(&self, envelope: &Envelope<'_, L>, lanes: L::Mask) -> L {
        let (mut end, near_border) =
            (envelope.end, lanes & !self.grid.surely_holds(envelope.bounds.moved(*self.origin)));
        if near_border.any() {
            self.stop_at_border(envelope, &mut end, near_border.bits());
        }
        end
    }

    /// Cuts each lane's `end` just before it leaves the map.
    #[inline(never)]
    fn stop_at_border(&self, envelope: &Envelope<'_, L>, end: &mut L, lanes: u32) {
        for lane in set_bits(lanes) {
            let (path, mut until) = (envelope.path.lane(lane), end.lane(lane));
            let track = Track::new(
                &Locale { origin: self.origin.lane(lane), radius: 0.0, asks_host: false },
                &path,
                until,
                0.0,
            );
            for (inward, distance) in self.grid.borders(track.start.x, track.start.y) {
                if let Some(past) = track.gap(inward, distance).passes(0.0, until) {
                    let leaving = (-path.velocity(past).dot(inward)).max(1e-3);
                    until = (past - 1.5 * tolerance::touch(tolerance::resolution(path.position(past))) / leaving)
                        .floored(0.0);
                }
            }
            end.set_lane(lane, until);
        }
    }

    /// When each of `lanes` may have run onto another material, or has just left the triangle that has this `normal`, or
    /// is leaving a smooth map; or else the envelope's end. With no normal, only materials count. A ball touches the
    /// map at this `offset` from its path.
    #[cfg_attr(native, inline(always))]
    pub fn first_edge(
        &mut self,
        envelope: &Envelope<'_, L>,
        normal: Option<&Vec3<L>>,
        offset: Vec3<L>,
        lanes: L::Mask,
    ) -> L {
        envelope.end.isolate(
            #[inline(always)]
            || self.leave_fence(envelope, normal, offset, lanes),
        )
    }

    #[cfg_attr(native, inline(always))]
    fn leave_fence(
        &mut self,
        envelope: &Envelope<'_, L>,
        normal: Option<&Vec3<L>>,
        offset: Vec3<L>,
        lanes: L::Mask,
    ) -> L {
        let (grid, start) = (self.grid, envelope.path.start());
        let spot = self.patch.locate(grid, self.origin, start + offset, lanes);
        let mut in_place = spot.is_on_map();
        if let Some(&normal) = normal
            && !grid.is_smooth()
        {
            let tilt = (self.patch.sample(grid, spot, start.z).normal() - normal).squared();
            in_place = in_place & tilt.at_most(f64::from(SAME_NORMAL * SAME_NORMAL));
        }
        let touch = tolerance::touch(tolerance::resolution(start));
        let fence = Fence::new(
            (grid, self.patch),
            spot,
            (normal.is_some(), lanes & self.patch.is_mixed.above(0.0)),
            touch,
            envelope,
        );
        let mut time = fence.exit(envelope, touch * 0.5, lanes & in_place);
        if normal.is_some() && grid.is_smooth() {
            time = time.min(self.time_on_map(envelope, lanes));
        }
        (lanes & !in_place).pick(touch.zero(), time)
    }
}
