//! Height maps, materials, the cup, collision, the caddie, and engines' axes.

use std::sync::Arc;

use super::boundary::GolfStatus;
use super::constants::{self, GOLF_MATERIAL_HAZARD, choose};
use super::handles::Mut;
use super::pointers::In;
use super::tables::{GolfCollider, Host};
use super::world::GolfWorld;
use crate::geometry::terrain::material_number;
use crate::{GroundSurface, HeightMap};

/// Sample (i, j) is `heights[j * columns + i]`, at (originX + i * spacingX, originY + j * spacingY), in feet.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfHeightMap<'call> {
    pub heights: In<'call, f32>,
    /// One per sample, or null for material 0 everywhere. A point has the material of its nearest sample.
    pub materials: In<'call, u8>,
    /// 2 to 16,385.
    pub columns: u32,
    /// 2 to 16,385.
    pub rows: u32,
    /// A `GOLF_MAP_` constant. Normals are those of the interpolated surface.
    pub interpolation: u32,
    pub origin_x: f32,
    pub origin_y: f32,
    pub spacing_x: f32,
    pub spacing_y: f32,
}

/// Makes the ground a copy of both arrays, which the world's shots then share. Leaving the map ends a shot.
/// `GOLF_ERROR_INTERNAL` if there is no memory for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_height_map(world: Mut<GolfWorld>, map: In<GolfHeightMap>) -> GolfStatus {
    world.set(|world| {
        let map = map.read("map")?;
        let shape = HeightMap {
            heights: &[],
            materials: None,
            columns: map.columns,
            rows: map.rows,
            interpolation: constants::interpolation(map.interpolation)?,
            origin: [map.origin_x, map.origin_y],
            spacing: [map.spacing_x, map.spacing_y],
        };
        let count = shape.sample_count()?;
        // SAFETY: the host promises that each array that is not null has one item per sample.
        let (heights, materials) =
            unsafe { (map.heights.array(count, "heights")?, map.materials.optional_array(count, "materials")?) };
        world.set_height_map(&HeightMap { heights, materials, ..shape })?;
        Ok(())
    })
}

/// Sets what a height map's or a collider's material, 0 to 255, is. Each starts as the physics' own ground.
/// `flags` is 0 or `GOLF_MATERIAL_HAZARD`, and applies to a host's terrain too. Flat ground has no materials.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_material(
    world: Mut<GolfWorld>,
    material: u32,
    surface: In<GroundSurface>,
    flags: u32,
) -> GolfStatus {
    world.set(|world| {
        let hazard = choose("flags", flags, "0 or GOLF_MATERIAL_HAZARD", &[(0, false), (GOLF_MATERIAL_HAZARD, true)])?;
        world.set_material(material_number("material", material)?, &surface.read("surface")?, hazard)?;
        Ok(())
    })
}

/// Cuts the cup, or moves it. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_cup(world: Mut<GolfWorld>, x: f32, y: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_cup(x, y)?))
}

/// A ball bounces off the collider by its material's surface, and can roll and rest on it. Chords stay within a
/// quarter of the ball's radius of its path. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_collider(world: Mut<GolfWorld>, collider: In<GolfCollider>) -> GolfStatus {
    world.set(|world| {
        // Refused before it is owned, since a failed set never releases.
        let table = collider.read("collider")?;
        world.needs_realistic("a collider")?;
        world.set_collider(Arc::new(Host::owning(table)?))?;
        Ok(())
    })
}
