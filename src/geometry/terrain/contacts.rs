//! A terrain's contacts: the plane under the ball's lowest point, and those across a crease or a wall beside it.

use super::host_search;
use super::land::{Ground, Land};
use super::map_search::{Descent, MapView};
use super::paint::PaintView;
use super::patch::Patch;
use super::view::TerrainKind;
use super::wall::wall_normal;
use crate::data::error::Result;
use crate::data::tolerance::{
    CONTACT_REACH, FLUSH, HAIR, PROBE_DEPTH, SAME_NORMAL, SAMPLED_SMOOTH_COS, SEAM, SHORT_STEP, TOUCH, smallest_jump,
};
use crate::geometry::contact::{Contact, Found, Touch, Travel};
use crate::geometry::planes::{Plane, Planes};
use crate::geometry::track::Track;
use crate::math::transcendental::sin_cos_degrees;
use crate::math::{Envelope, Path, Point, Real, Vec3};

/// On curved ground, normals that differ by less than this within [`PROBE_DEPTH`] are one curve, not a crease.
const GENTLEST_CREASE: f32 = 0.02;

/// A ball keeps this many touches of air from a host's wall, since within the wall there is no telling where the floor is.
const WALL_SKIN: f32 = 3.0;
/// The directions that are tried from a vertex.
const WAYS_OUT: u8 = 64;

/// Whether a plane is across a crease from the `ground` under the ball.
fn is_beside(land: &Land<'_>, plane: &Plane, ground: &Ground) -> bool {
    let crease = if land.is_curved() { GENTLEST_CREASE } else { SAME_NORMAL };
    (plane.normal - ground.normal).squared() >= crease * crease
}

/// Looks again for the `planes` that were beside a ball, which is now over this `ground`.
pub fn refresh(land: &Land<'_>, at: Point, ground: &Ground, planes: &mut Planes) -> Result<()> {
    if !planes.are_fresh(at, land.locale.touch(at.narrowed())) {
        let old = std::mem::replace(planes, Planes::none_at(at));
        let was_near = (at - old.at).narrowed().length() < 2.0 * CONTACT_REACH;
        // A map's steep parts are left to its banks, unless the lowest point runs into one.
        let is_gentle = |plane: &Plane| !land.stand_off().is_some_and(|ball| ball.is_steep(plane.normal));
        let is_near = |plane: &Plane| was_near && is_beside(land, plane, ground) && plane.gap < PROBE_DEPTH;
        for plane in old.seen_from(at).filter(is_near).filter(is_gentle) {
            if let Some(plane) = plane_beside(land, at, ground, ground.normal - plane.normal)? {
                planes.add(at, plane, SAME_NORMAL);
            }
        }
    }
    planes.add(at, Plane { normal: ground.normal, gap: ground.gap, ..Plane::default() }, SAME_NORMAL);
    Ok(())
}

/// Offers the ground, and the `planes` that [`refresh`] left.
pub fn offer_contacts(
    land: &Land<'_>,
    at: Point,
    ground: &Ground,
    planes: &Planes,
    travel: &Travel,
    offer: &mut dyn FnMut(&Contact),
) {
    let beside =
        planes.seen_from(at).filter(|plane| is_beside(land, plane, ground)).map(|plane| (plane.normal, plane.gap));
    for (normal, gap) in [(ground.normal, ground.gap)].into_iter().chain(beside).filter(|&(_, gap)| gap < CONTACT_REACH)
    {
        offer(&Contact {
            normal,
            gap,
            on_face: true,
            is_flat: true,
            smooth_cos: if land.is_curved() { SAMPLED_SMOOTH_COS } else { 1.0 },
            valid_time: travel.time_for(if land.is_flat() { CONTACT_REACH } else { SHORT_STEP } + gap.floored(0.0)),
            ..Contact::default()
        });
    }
}

/// The face that rises from a hollow crease, or the wall, a little way along the ground in a `direction`.
fn plane_beside(land: &Land<'_>, at: Point, ground: &Ground, direction: Vec3) -> Result<Option<Plane>> {
    let level = direction.with_z(0.0);
    let touch = land.locale.touch(at.narrowed());
    let shift = level.with_z(-level.dot(ground.normal) / ground.normal.z).unit() * (PROBE_DEPTH + FLUSH * touch);
    let Some(beside) = land.ground(at + shift.widened())? else { return Ok(None) };
    let plane = Plane { normal: beside.normal, gap: beside.gap - shift.dot(beside.normal), ..Plane::default() };
    if plane.gap >= ground.gap.capped(0.0) - touch {
        // The ball is no deeper in the terrain than in what is straight below, whatever a plane from beside says.
        let gap = Real::max(plane.gap, ground.gap.capped(0.0));
        return Ok((shift.dot(beside.normal) < 0.0).then_some(Plane { gap, ..plane }));
    }
    if beside.gap >= -touch {
        return Ok(None);
    }
    Ok(first_change(land, at, shift, |_, ground| Ok(ground.gap < -touch))?.and_then(|(_, plane)| plane))
}

/// The part of a straight move after which the ball meets the terrain, leaves it over a ledge, or crosses onto
/// another material. A plane that it meets is kept for its contacts.
pub fn crossing(land: &Land<'_>, from: Point, shift: Vec3, planes: &mut Planes) -> Result<Option<f32>> {
    if matches!(land.terrain.kind, TerrainKind::Flat(_) | TerrainKind::Absent { .. }) {
        return Ok(None);
    }
    let Some(start) = land.ground(from)? else { return Ok(None) };
    let resolution = land.locale.resolution(from.narrowed());
    let touch = land.locale.touch(from.narrowed());
    // A map has no ledges, and the edges of its materials are known.
    let watched = (land.grid().is_none() && start.gap <= touch).then(|| land.cover(from.narrowed())).transpose()?;
    let change = first_change(land, from, shift, |at, ground| {
        let Some(cover) = watched.filter(|_| ground.gap >= -touch) else {
            return Ok(ground.gap < start.gap.capped(0.0) - touch);
        };
        let rise = (at - from).narrowed().length();
        Ok(ground.gap > rise + smallest_jump(resolution) || land.cover(at.narrowed())?.material != cover.material)
    })?;
    if let Some((_, Some(plane))) = change {
        planes.add(from, plane, SAME_NORMAL);
    }
    Ok(change.map(|(fraction, _)| fraction))
}

/// Bisects a move for where the ground first `differs`, or ends. If the ball is in the ground there, it gives the
/// plane that is met, as seen from `from`, and the fraction is that of the touch. If not, it is just past.
fn first_change(
    land: &Land<'_>,
    from: Point,
    shift: Vec3,
    differs: impl Fn(Point, &Ground) -> Result<bool>,
) -> Result<Option<(f32, Option<Plane>)>> {
    let place = |fraction: f32| from + (shift * fraction).widened();
    let look = |fraction: f32| -> Result<(bool, Option<Ground>)> {
        let ground = land.ground(place(fraction))?;
        Ok((ground.as_ref().map_or(Ok(true), |ground| differs(place(fraction), ground))?, ground))
    };
    let (true, mut beyond) = look(1.0)? else { return Ok(None) };
    let (touch, length) = (land.locale.touch(from.narrowed()), shift.length());
    let (mut before, mut after) = (0.0, 1.0);
    while (after - before) * length > 0.5 * touch && after - before > 1e-6 {
        let middle = 0.5 * (before + after);
        match look(middle)? {
            (true, ground) => (after, beyond) = (middle, ground),
            (false, _) => before = middle,
        }
    }
    let Some(beyond) = beyond.filter(|ground| ground.gap < -touch) else { return Ok(Some((after, None))) };

    let jump = smallest_jump(land.locale.resolution(from.narrowed()));
    let (normal, gap_there) = if beyond.gap < -jump {
        let level = 0.5 * (beyond.height + land.height(place(before))?.unwrap_or(beyond.height));
        (
            wall_normal(land, place(before), shift, level.max(from.z as f32).min(beyond.height - 0.5 * jump))?,
            -WALL_SKIN * touch,
        )
    } else if beyond.gap < -WALL_SKIN * touch {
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
pub fn way_out_of_vertex(land: &Land<'_>, at: Point, slope: f32, planes: &mut Planes) -> Result<Option<Point>> {
    let Some(here) = land.height(at)?.filter(|_| land.grid().is_some_and(|grid| !grid.is_smooth())) else {
        return Ok(None);
    };
    let (mut lowest, mut way) = (f64::from(here - slope * PROBE_DEPTH), None);
    for turn in 0..WAYS_OUT {
        let (sin, cos) = sin_cos_degrees(f32::from(turn) * (360.0 / f32::from(WAYS_OUT)));
        let on_ground = |distance: f32| -> Result<Option<Point>> {
            let place = at + (Vec3::new(sin, cos, 0.0) * distance).widened();
            Ok(land.height(place)?.map(|height| place.with_z(height.into())))
        };
        let Some(far) = on_ground(PROBE_DEPTH)?.filter(|far| far.z < lowest) else { continue };
        if planes.seen_from(far).any(|plane| plane.gap < -HAIR * TOUCH)
            && let Some(place) = on_ground(SEAM)?.filter(|place| place.z <= at.z)
        {
            (lowest, way) = (far.z, Some(place));
        }
    }
    if let Some(place) = way {
        *planes = Planes::none_at(place);
    }
    Ok(way)
}

/// Where `path` first meets the terrain or leaves it, up to `end`. `work` counts the looks.
pub fn first_touch(land: &Land<'_>, path: &Path<f32>, end: f32, work: &mut u32) -> Result<Touch> {
    let (level, found) = match land.terrain.kind {
        TerrainKind::Flat(surface) => (surface.height, Found::Solids),
        TerrainKind::Absent { lowest_z } => (lowest_z, Found::Void),
        TerrainKind::Host(_) => return host_search::first_touch(land, path, end, work),
        TerrainKind::Map(grid) => {
            let mut map = MapView { grid, patch: &mut Patch::none(end), origin: &land.locale.origin };
            let Descent { time, lands, position, normal, leaves, looks } = map.descend(&Envelope::new(path, end), true);
            *work += looks as u32;
            let clear = Touch { time, found: if leaves { Found::Void } else { Found::Nothing } };
            return Ok(if lands { Touch::on_terrain(time, position, normal) } else { clear });
        }
    };
    let gap = Track::new(&land.locale, path, end, 0.0).gap(Vec3::UP, path.start().z - (level - land.locale.origin.z));
    Ok(Touch::clear_until(end).or_stop(gap.closes(0.0, end), found))
}

/// When a short step may cross onto other paint, or another material of a height map, if that is before `until`.
pub fn leaves_material(land: &Land<'_>, path: &Path<f32>, until: f32) -> Option<f32> {
    let on_map = leaves_map_material(land, path, until);
    let view = land.paint().map(|paint| PaintView { paint, origin: land.locale.origin });
    view.and_then(|view| view.leaves(view.code_at(path.start()), path, Vec3::ZERO, on_map.unwrap_or(until))).or(on_map)
}

fn leaves_map_material(land: &Land<'_>, path: &Path<f32>, until: f32) -> Option<f32> {
    let grid = land.grid().filter(|grid| grid.has_materials())?;
    let mut map = MapView { grid, patch: &mut Patch::none(until), origin: &land.locale.origin };
    Some(map.first_edge(&Envelope::new(path, until), None, Vec3::ZERO, true)).filter(|&time| time < until)
}
