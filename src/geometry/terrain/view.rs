//! The ground, whatever its kind: flat, a height map, a host's, or none.

use super::grid::Grid;
use super::paint::Paint;
use crate::data::error::{Error, ModelError, Result, finite, finite_vector};
use crate::data::model::Terrain;
use crate::data::surface::GroundSurface;
use crate::math::Vec3;

/// What a material number stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub surface: GroundSurface,
    pub hazard: bool,
    /// Whether the host has said.
    pub is_set: bool,
}

/// What lies at a point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cover {
    pub surface: GroundSurface,
    pub material: u8,
    pub hazard: bool,
    /// Bare flat ground counts as material 0, but need not have the surface of paint with that number.
    pub is_painted: bool,
}

#[derive(Clone, Copy)]
pub enum TerrainKind<'a> {
    Flat(GroundSurface),
    Map(&'a Grid),
    Host(&'a dyn Terrain),
    /// None at all. A ball below this z is off the map.
    Absent {
        lowest_z: f32,
    },
}

/// What the realistic solver may assume of a host's terrain, in feet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainBounds {
    pub max_height: f32,
    pub smallest_feature: f32,
}

impl Default for TerrainBounds {
    fn default() -> Self {
        Self { max_height: f32::INFINITY, smallest_feature: 1.0 }
    }
}

impl TerrainBounds {
    /// How far apart samples may be, so that two fall on the smallest feature.
    pub fn stride(&self) -> f32 {
        0.45 * self.smallest_feature
    }
}

/// Any terrain, with a host's answers checked.
#[derive(Clone, Copy)]
pub struct TerrainView<'a> {
    pub kind: TerrainKind<'a>,
    /// Only on flat ground or a height map.
    pub paint: Option<&'a Paint>,
    /// All 256, or none where there is no world.
    pub materials: &'a [Material],
    /// Whether a host's surfaces must be in the realistic ranges.
    pub realistic: bool,
}

impl TerrainView<'_> {
    /// `None` off the map.
    #[cfg_attr(native, inline(always))]
    pub fn height_at(&self, x: f32, y: f32) -> Result<Option<f32>> {
        match self.kind {
            TerrainKind::Flat(surface) => Ok(Some(surface.height)),
            TerrainKind::Absent { .. } => Ok(None),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            TerrainKind::Map(grid) => Ok(grid.height_at(x, y)),
            TerrainKind::Host(terrain) => {
                let height = terrain.height(x, y).map_err(Error::from_host("getHeight's status"))?;
                height.map_or(Ok(()), |height| finite("getHeight's result", height)).map_err(Error::blaming_host)?;
                Ok(height)
            }
        }
    }

    pub fn normal_at(&self, x: f32, y: f32) -> Result<Vec3> {
        match self.kind {
            TerrainKind::Flat(_) | TerrainKind::Absent { .. } => Ok(Vec3::UP),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            TerrainKind::Map(grid) => Ok(grid.sample(grid.nearest(x.into(), y.into()), 0.0).normal()),
            TerrainKind::Host(terrain) => {
                let normal = terrain.normal(x, y).map_err(Error::from_host("getNormal's status"))?;
                finite_vector("getNormal's result", normal).map_err(Error::blaming_host)?;
                Ok(normal)
            }
        }
    }

    pub fn cover_at(&self, x: f32, y: f32) -> Result<Cover> {
        self.paint_at([x.into(), y.into()]).map_or_else(|| self.bare_cover_at(x, y), Ok)
    }

    /// `None` where there is no paint.
    #[inline]
    pub(super) fn paint_at(&self, place: [f64; 2]) -> Option<Cover> {
        Some(Cover { is_painted: true, ..self.cover_of(self.paint?.material(place)?) })
    }

    /// What is under the paint.
    pub(super) fn bare_cover_at(&self, x: f32, y: f32) -> Result<Cover> {
        match self.kind {
            TerrainKind::Flat(surface) => Ok(Cover { surface, material: 0, hazard: false, is_painted: false }),
            TerrainKind::Absent { .. } => Ok(self.cover_of(0)),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            TerrainKind::Map(grid) => Ok(self.cover_of(grid.material(grid.nearest(x.into(), y.into())))),
            TerrainKind::Host(terrain) => {
                let (surface, material) = terrain.surface(x, y).map_err(Error::from_host("getSurface's status"))?;
                surface.check(self.realistic).map_err(Error::blaming_host)?;
                let material = material_number("getSurface's material", material).map_err(Error::blaming_host)?;
                let hazard = self.materials.get(usize::from(material)).is_some_and(|material| material.hazard);
                Ok(Cover { surface, material, hazard, is_painted: false })
            }
        }
    }

    pub fn cover_of(&self, material: u8) -> Cover {
        let Material { surface, hazard, .. } = self.materials[usize::from(material)];
        Cover { surface, material, hazard, is_painted: false }
    }
}

pub fn material_number(subject: &'static str, material: u32) -> Result<u8> {
    u8::try_from(material).map_err(|_| Error::invalid(subject, material, "0 to 255"))
}

/// As a host's roll model sees it.
impl Terrain for TerrainView<'_> {
    fn height(&self, x: f32, y: f32) -> Result<Option<f32>, ModelError> {
        self.height_at(x, y).map_err(|_| ModelError::NESTED)
    }

    fn normal(&self, x: f32, y: f32) -> Result<Vec3, ModelError> {
        self.normal_at(x, y).map_err(|_| ModelError::NESTED)
    }

    fn surface(&self, x: f32, y: f32) -> Result<(GroundSurface, u32), ModelError> {
        self.cover_at(x, y).map(|lie| (lie.surface, lie.material.into())).map_err(|_| ModelError::NESTED)
    }
}
