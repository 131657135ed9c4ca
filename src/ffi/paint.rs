//! Painting materials on flat ground or a height map.

use super::boundary::GolfStatus;
use super::handles::Mut;
use super::pointers::In;
use super::world::GolfWorld;
use crate::geometry::terrain::{Paint, material_number};
use crate::{MaterialMap, Vec3, World};

/// Materials to paint, laid out as in a `GolfHeightMap`. It reaches from its first sample to its last.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfMaterialMap<'call> {
    /// One per sample. A point has the material of its nearest sample.
    pub materials: In<'call, u8>,
    /// 2 to 16,385.
    pub columns: u32,
    /// 2 to 16,385.
    pub rows: u32,
    pub origin_x: f32,
    pub origin_y: f32,
    pub spacing_x: f32,
    pub spacing_y: f32,
}

/// Paints a copy of a map of materials on flat ground or a height map. Later paint covers earlier. Paint stays when the
/// terrain is replaced, but does not show on a host's terrain, on objects or on the collider. Any physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_paint_map(world: Mut<GolfWorld>, map: In<GolfMaterialMap>) -> GolfStatus {
    world.with(|world| {
        let map = map.read("map")?;
        let layout = MaterialMap {
            materials: &[],
            columns: map.columns,
            rows: map.rows,
            origin: [map.origin_x, map.origin_y],
            spacing: [map.spacing_x, map.spacing_y],
        };
        // SAFETY: the host promises that the array has one item per sample.
        let materials = unsafe { map.materials.array(layout.sample_count()?, "materials")? };
        Ok(world.paint_map(&MaterialMap { materials, ..layout })?)
    })
}

/// Paints a polygon with a material, 0 to 255, as `golf_world_paint_map` paints a map. It is filled by the even-odd rule,
/// in either winding, closed or not; z is ignored. Its edges are exact. It needs 3 points, and a world takes 2^22 in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_paint_polygon(
    world: Mut<GolfWorld>,
    points: In<Vec3>,
    count: usize,
    material: u32,
) -> GolfStatus {
    world.with(|world| {
        Paint::check_count(count)?;
        // SAFETY: the host promises that there are `count` points.
        let points = unsafe { points.array(count, "points")? };
        Ok(world.paint_polygon(points, material_number("material", material)?)?)
    })
}

/// Removes all paint.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clear_paint(world: Mut<GolfWorld>) -> GolfStatus {
    world.clear(World::clear_paint)
}
