//! Height maps, materials, cups, the collider, and the lie at a point.

use std::sync::Arc;

use super::boundary::{GOLF_NO_GROUND, GolfStatus, Refusal};
use super::constants::{self, GOLF_MATERIAL_HAZARD, choose};
use super::handles::{Mut, Ref};
use super::host_models::Host;
use super::pointers::{In, Out};
use super::tables::GolfCollider;
use super::world::GolfWorld;
use crate::geometry::terrain::material_number;
use crate::{Cup, GroundSurface, HeightMap, Lie, Vec3, World};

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

/// Takes the terrain's slot, so that only objects and the collider are solid. `startZ` and the wind height are then
/// absolute, and a ball below `lowestZ` is off the map. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_no_terrain(world: Mut<GolfWorld>, lowest_z: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_no_terrain(lowest_z)?))
}

/// Sets what a material, 0 to 255, is in paint, or on a height map, an object or the collider. Until it is set it is the
/// physics' own ground, but on an obstacle or a wall of the collider it is wood: rigid, with a restitution of 0.55.
/// `flags` is 0 or `GOLF_MATERIAL_HAZARD`, and applies to a host's terrain too. Bare flat ground has no materials.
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

/// Cuts a cup of the standard size, with no flagstick, in the terrain at (x, y); with no terrain, in the highest ground
/// there. It replaces all other cups, as `golf_world_cut_cup` does. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_cup(world: Mut<GolfWorld>, x: f32, y: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_cup(x, y)?))
}

/// Replaces all cups with this one. It is cut in the surface nearest above or below its centre at the world's present
/// clock: a terrain, an object or the collider, which may be set before or after it. If there is none, each call that
/// plays a ball is `GOLF_ERROR_INVALID`. The rim follows the surface, and the cup moves with its object.
/// A ball ends `GOLF_END_HOLED` once it is at rest in the hole. The stick's impacts are `GOLF_EVENT_OBSTACLE`, with the
/// object `UINT64_MAX`. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_cut_cup(world: Mut<GolfWorld>, cup: In<Cup>) -> GolfStatus {
    world.set(|world| Ok(world.cut_cup(&cup.read("cup")?)?))
}

/// Cuts one more cup, up to 1,024, and keeps the others. The `GOLF_EVENT_END` of a ball in it has `id` as its object.
/// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_add_cup(world: Mut<GolfWorld>, cup: In<Cup>, id: u64) -> GolfStatus {
    world.with(|world| Ok(world.add_cup(&cup.read("cup")?, id)?))
}

/// Removes every cup. Any physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clear_cup(world: Mut<GolfWorld>) -> GolfStatus {
    world.clear(World::clear_cup)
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

/// Lets go of the collider, if there is one. Any physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_clear_collider(world: Mut<GolfWorld>) -> GolfStatus {
    world.clear(World::clear_collider)
}

/// Where a ball that is lowered straight down first touches something solid.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfLie {
    /// The id of the object, or the collider's name for what it hit; 0 for the terrain.
    pub object: u64,
    pub material: u32,
    /// For a launch from here.
    pub start_z: f32,
    /// The ball's lowest point, in feet.
    pub position: Vec3,
    /// Of length 1, toward the ball.
    pub normal: Vec3,
}

/// Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid, else
/// `GOLF_NO_GROUND`. Moving objects are where the world's clock puts them. Any physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_probe(world: Ref<GolfWorld>, from: In<Vec3>, out: Out<GolfLie>) -> GolfStatus {
    world.with(|world| {
        let (from, out) = (from.read("from")?, out.place("out")?);
        let Lie { object, material, start_z, position, normal } = world.probe(from)?.ok_or(Refusal(GOLF_NO_GROUND))?;
        out.write(GolfLie { object, material: material.into(), start_z, position, normal });
        Ok(())
    })
}
