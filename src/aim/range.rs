//! A world's ball and air on level ground with no wind, where distances can be compared.

use super::target::has_landed;
use crate::data::error::Result;
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::data::surface::{GroundSurface, SurfacePreset};
use crate::geometry::Scenery;
use crate::geometry::terrain::{TerrainKind, TerrainView};
use crate::law::air::Air;
use crate::math::Vec3;
use crate::solver::{Models, Scene};
use crate::world::play;

/// Plays a launch from the ground, whatever its start.
pub fn play_on_the_range(scene: &Scene<'_>, surface: &GroundSurface, launch: &LaunchData) -> Result<Summary> {
    let surface = GroundSurface { height: 0.0, ..*surface };
    let range = Scene {
        air: &Air { wind: Vec3::ZERO, wind_height: 0.0, ..*scene.air },
        wind: None,
        terrain: TerrainView { kind: TerrainKind::Flat(surface), paint: None, ..scene.terrain },
        models: Models { collider: None, ..scene.models },
        scenery: Scenery::NONE,
        ..*scene
    };
    play(&range, &LaunchData { start_x: 0.0, start_y: 0.0, start_z: 0.0, ..*launch })
}

/// A shot on the range that only guides the search, and so need not cost the host's time.
pub fn play_by_the_built_in_laws(scene: &Scene<'_>, surface: SurfacePreset, launch: &LaunchData) -> Result<Summary> {
    play_on_the_range(&Scene { models: Models::default(), ..*scene }, &GroundSurface::preset(surface), launch)
}

/// What a shot landed on; or if it never flew, what it ended on.
pub fn surface_met(scene: &Scene<'_>, shot: &Summary) -> Result<GroundSurface> {
    let (Vec3 { x, y, .. }, material) = if has_landed(shot) {
        (shot.land_position, shot.land_material)
    } else {
        (shot.end_position, shot.end_material)
    };
    // Flat ground and a host's have surfaces of their own, which no material holds.
    let terrain = scene.terrain.height_at(x, y)?.map(|_| scene.terrain.cover_at(x, y)).transpose()?;
    Ok(terrain.filter(|cover| cover.material == material).unwrap_or(scene.terrain.cover_of(material)).surface)
}
