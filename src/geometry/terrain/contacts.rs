//! A terrain's contacts: the plane under the ball's lowest point, and those across a crease or a wall beside it.

use super::map_search::Descent;
use super::sampling::Ground;
use super::{MapView, Patch, TerrainKind};
use crate::data::error::Result;
use crate::data::tolerance::{
    CONTACT_REACH, LONGEST_IMPULSE_STEP, PROBE_DEPTH, SAME_NORMAL, SAMPLED_SMOOTH_COS, SEAM, SHORT_STEP, TOUCH,
    smallest_jump,
};

use crate::geometry::contact::Contact;
use crate::geometry::course::{Course, Found, Surroundings, Touch};
use crate::geometry::planes::{Plane, Planes};
use crate::math::transcendental::sin_cos_degrees;
use crate::math::{Envelope, List, Path, Point, Vec3};

/// On curved ground, normals that differ by less than this within [`PROBE_DEPTH`] are one curve, not a crease.
const GENTLEST_CREASE: f32 = 0.02;

impl Course<'_> {
    /// Tells whether the ball is on the map.
    pub(in crate::geometry) fn terrain_contacts(
        &self,
        at: Point,
        near: &mut Surroundings,
        out: &mut List<Contact, 8>,
    ) -> Result<bool> {
        if let TerrainKind::Absent { lowest_z } = self.terrain.kind {
            return Ok(at.z >= f64::from(lowest_z - self.origin.z));
        }
        let Some(ground) = self.ground(at)? else { return Ok(false) };
        let (is_flat, is_curved) = (matches!(self.terrain.kind, TerrainKind::Flat(_)), self.has_curved_terrain());
        let mut offer = |normal: Vec3, gap: f32| {
            if gap < CONTACT_REACH {
                out.push(Contact {
                    normal,
                    gap,
                    on_face: true,
                    smooth_cos: if is_curved { SAMPLED_SMOOTH_COS } else { 1.0 },
                    valid_distance: if is_flat { CONTACT_REACH } else { SHORT_STEP },
                    valid_time: LONGEST_IMPULSE_STEP,
                    ..Contact::default()
                });
            }
        };
        offer(ground.normal, ground.gap);
        if is_flat {
            return Ok(true);
        }

        let old = near.terrain_planes;
        let crease = if is_curved { GENTLEST_CREASE } else { SAME_NORMAL };
        let is_other = |plane: &Plane| (plane.normal - ground.normal).squared() >= crease * crease;
        if !old.are_fresh(at, self.touch_distance(at.narrowed())) {
            near.terrain_planes = Planes::none_at(at);
            let was_near = (at - old.at).narrowed().length() < 2.0 * CONTACT_REACH;
            for plane in old.seen_from(at).filter(|plane| was_near && is_other(plane) && plane.gap < PROBE_DEPTH) {
                if let Some(plane) = self.plane_beside(at, &ground, ground.normal - plane.normal)?.filter(is_other) {
                    near.terrain_planes.add(at, plane, SAME_NORMAL);
                }
            }
        }
        near.terrain_planes.seen_from(at).filter(is_other).for_each(|plane| offer(plane.normal, plane.gap));
        near.terrain_planes.add(at, Plane { normal: ground.normal, gap: ground.gap, ..Plane::default() }, SAME_NORMAL);
        Ok(true)
    }

    /// The face that rises from a hollow crease, or the wall, a little way along the ground in a `direction`.
    fn plane_beside(&self, at: Point, ground: &Ground, direction: Vec3) -> Result<Option<Plane>> {
        let level = direction.with_z(0.0);
        let touch = self.touch_distance(at.narrowed());
        let shift = level.with_z(-level.dot(ground.normal) / ground.normal.z).unit() * (PROBE_DEPTH + 2.0 * touch);
        let Some(beside) = self.ground(at + shift.widened())? else { return Ok(None) };
        let plane = Plane { normal: beside.normal, gap: beside.gap - shift.dot(beside.normal), ..Plane::default() };
        if plane.gap >= ground.gap.min(0.0) - touch {
            // The ball is no deeper in the terrain than in what is straight below, whatever a plane from beside says.
            let gap = plane.gap.max(ground.gap.min(0.0));
            return Ok((shift.dot(beside.normal) < 0.0).then_some(Plane { gap, ..plane }));
        }
        if beside.gap >= -touch {
            return Ok(None);
        }
        Ok(self.first_change(at, shift, |_, ground| Ok(ground.gap < -touch))?.and_then(|(_, plane)| plane))
    }

    /// The part of a straight move after which the ball meets the terrain, leaves it over a ledge, or crosses onto
    /// another material. A plane that it meets is kept for its contacts.
    pub(in crate::geometry) fn terrain_crossing(
        &self,
        from: Point,
        shift: Vec3,
        near: &mut Surroundings,
    ) -> Result<Option<f32>> {
        if matches!(self.terrain.kind, TerrainKind::Flat(_) | TerrainKind::Absent { .. }) {
            return Ok(None);
        }
        let Some(start) = self.ground(from)? else { return Ok(None) };
        let resolution = self.resolution(self.origin, from.narrowed());
        let touch = self.touch_distance(from.narrowed());
        // A map has no ledges, and the edges of its materials are known.
        let watched =
            (self.grid().is_none() && start.gap <= touch).then(|| self.terrain_cover(from.narrowed())).transpose()?;
        let change = self.first_change(from, shift, |at, ground| {
            let Some(cover) = watched.filter(|_| ground.gap >= -touch) else {
                return Ok(ground.gap < start.gap.min(0.0) - touch);
            };
            let rise = (at - from).narrowed().length();
            Ok(ground.gap > rise + smallest_jump(resolution)
                || self.terrain_cover(at.narrowed())?.material != cover.material)
        })?;
        if let Some((_, Some(plane))) = change {
            near.terrain_planes.add(from, plane, SAME_NORMAL);
        }
        Ok(change.map(|(fraction, _)| fraction))
    }

    /// Bisects a move for where the ground first `differs`, or ends. If the ball is in the ground there, it gives the
    /// plane that is met, as seen from `from`, and the fraction is that of the touch. If not, it is just past.
    fn first_change(
        &self,
        from: Point,
        shift: Vec3,
        differs: impl Fn(Point, &Ground) -> Result<bool>,
    ) -> Result<Option<(f32, Option<Plane>)>> {
        let place = |fraction: f32| from + (shift * fraction).widened();
        let look = |fraction: f32| -> Result<(bool, Option<Ground>)> {
            let ground = self.ground(place(fraction))?;
            Ok((ground.as_ref().map_or(Ok(true), |ground| differs(place(fraction), ground))?, ground))
        };
        let (true, mut beyond) = look(1.0)? else { return Ok(None) };
        let (touch, length) = (self.touch_distance(from.narrowed()), shift.length());
        let (mut before, mut after) = (0.0, 1.0);
        while (after - before) * length > 0.5 * touch && after - before > 1e-6 {
            let middle = 0.5 * (before + after);
            match look(middle)? {
                (true, ground) => (after, beyond) = (middle, ground),
                (false, _) => before = middle,
            }
        }
        let Some(beyond) = beyond.filter(|ground| ground.gap < -touch) else { return Ok(Some((after, None))) };

        let jump = smallest_jump(self.resolution(self.origin, from.narrowed()));
        let (normal, gap_there) = if beyond.gap < -jump {
            let level = 0.5 * (beyond.height + self.height(place(before))?.unwrap_or(beyond.height));
            // The ball keeps a skin of air from a wall, since within the wall there is no telling where the floor is.
            (
                self.wall_normal(place(before), shift, level.max(from.z as f32).min(beyond.height - 0.5 * jump))?,
                -3.0 * touch,
            )
        } else if beyond.gap < -3.0 * touch {
            // A step too small to feel.
            return Ok(Some((after, None)));
        } else {
            (beyond.normal, beyond.gap)
        };
        let gap = gap_there - (shift * after).dot(normal);
        let fraction = if gap > 0.0 { after * gap / (gap - gap_there) } else { 0.0 };
        Ok(Some((fraction, Some(Plane { normal, gap, ..Plane::default() }))))
    }

    /// At a vertex of a map's triangles, planes that each hold for a part of the way round can seem to make a pit. If the
    /// ground falls away under one by more than this `slope`, gives a place a hair along that way, and forgets them.
    pub fn way_out_of_vertex(&self, at: Point, slope: f32, near: &mut Surroundings) -> Result<Option<Point>> {
        let Some(here) = self.height(at)?.filter(|_| self.grid().is_some_and(|grid| !grid.is_smooth())) else {
            return Ok(None);
        };
        let (mut lowest, mut way) = (f64::from(here - slope * PROBE_DEPTH), None);
        for turn in 0..64u8 {
            let (sin, cos) = sin_cos_degrees(f32::from(turn) * (360.0 / 64.0));
            let on_ground = |distance: f32| -> Result<Option<Point>> {
                let place = at + (Vec3::new(sin, cos, 0.0) * distance).widened();
                Ok(self.height(place)?.map(|height| place.with_z(height.into())))
            };
            let Some(far) = on_ground(PROBE_DEPTH)?.filter(|far| far.z < lowest) else { continue };
            if near.terrain_planes.seen_from(far).any(|plane| plane.gap < -0.25 * TOUCH)
                && let Some(place) = on_ground(SEAM)?.filter(|place| place.z <= at.z)
            {
                (lowest, way) = (far.z, Some(place));
            }
        }
        if let Some(place) = way {
            near.terrain_planes = Planes::none_at(place);
        }
        Ok(way)
    }

    /// Where `path` first meets the terrain or leaves it, up to `end`. `work` counts the looks.
    pub(in crate::geometry) fn terrain_touch(&self, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Touch> {
        let (level, found) = match self.terrain.kind {
            TerrainKind::Flat(surface) => (surface.height, Found::Solids),
            TerrainKind::Absent { lowest_z } => (lowest_z, Found::Void),
            TerrainKind::Host(_) => return self.search_hosts_terrain(path, end, work),
            TerrainKind::Map(grid) => {
                let mut map = MapView { grid, patch: &mut Patch::none(end), origin: &self.origin };
                let Descent { time, lands, position, normal, leaves, looks } =
                    map.descend(&Envelope::new(path, end), true);
                *work += looks as u32;
                let clear = Touch { time, found: if leaves { Found::Void } else { Found::Nothing } };
                return Ok(if lands { Touch::on_terrain(time, position, normal) } else { clear });
            }
        };
        let time =
            self.track(path, end, 0.0).meets_plane([0.0, end], Vec3::UP, path.start().z - (level - self.origin.z));
        Ok(time.map_or(Touch::clear_until(end), |time| Touch { time, found }))
    }

    /// When a short step over a height map may cross onto another material, if that is before `until`.
    pub(in crate::geometry) fn leaves_map_material(&self, path: &Path<f32>, until: f32) -> Option<f32> {
        let grid = self.grid().filter(|grid| grid.has_materials())?;
        let mut map = MapView { grid, patch: &mut Patch::none(until), origin: &self.origin };
        Some(map.first_edge(&Envelope::new(path, until), None, true)).filter(|&time| time < until)
    }
}
