//! The ground: flat, a height map, or a host's.

mod grid;
mod height_map;
mod patch;
mod pyramid;

pub use grid::{Cell, Grid, Sample};
pub use height_map::{HeightMap, Interpolation};
pub use pyramid::BLOCK;

use crate::error::{Error, Result, finite, finite_vector};
use crate::law::surface::GroundSurface;
use crate::math::Vec3;
use crate::model::{ModelError, Terrain};

/// What a material number stands for.
#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub surface: GroundSurface,
    pub hazard: bool,
}

/// What lies at a point.
#[derive(Clone, Copy, Debug)]
pub struct Lie {
    pub surface: GroundSurface,
    pub material: u8,
    pub hazard: bool,
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Flat(GroundSurface),
    Map(&'a Grid),
    Host(&'a dyn Terrain),
}

/// Any terrain, with a host's answers checked.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub shape: Shape<'a>,
    /// All 256, or none where there is no world.
    pub materials: &'a [Material],
    /// Whether a host's surfaces must be in the realistic ranges.
    pub realistic: bool,
}

impl Land<'_> {
    /// `None` off the map.
    pub fn height_at(&self, x: f32, y: f32) -> Result<Option<f32>> {
        match self.shape {
            Shape::Flat(surface) => Ok(Some(surface.height)),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            Shape::Map(grid) => Ok(grid.locate(x.into(), y.into()).map(|cell| grid.sample(cell, 0.0).height)),
            Shape::Host(terrain) => {
                let height = terrain.height(x, y).map_err(Error::from_host("getHeight's status"))?;
                height.map_or(Ok(()), |height| finite("getHeight's result", height)).map_err(Error::blaming_host)?;
                Ok(height)
            }
        }
    }

    pub fn normal_at(&self, x: f32, y: f32) -> Result<Vec3> {
        match self.shape {
            Shape::Flat(_) => Ok(Vec3::UP),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            Shape::Map(grid) => Ok(grid.sample(grid.nearest(x.into(), y.into()), 0.0).normal()),
            Shape::Host(terrain) => {
                let normal = terrain.normal(x, y).map_err(Error::from_host("getNormal's status"))?;
                finite_vector("getNormal's result", normal).map_err(Error::blaming_host)?;
                Ok(normal)
            }
        }
    }

    pub fn lie_at(&self, x: f32, y: f32) -> Result<Lie> {
        match self.shape {
            Shape::Flat(surface) => Ok(Lie { surface, material: 0, hazard: false }),
            _ if !(x.is_finite() && y.is_finite()) => Err(Error::OVERFLOW),
            Shape::Map(grid) => Ok(self.lie_of(grid.material(grid.nearest(x.into(), y.into())))),
            Shape::Host(terrain) => {
                let (surface, material) = terrain.surface(x, y).map_err(Error::from_host("getSurface's status"))?;
                surface.check(self.realistic).map_err(Error::blaming_host)?;
                let material = material_number("getSurface's material", material).map_err(Error::blaming_host)?;
                let hazard = self.materials.get(usize::from(material)).is_some_and(|material| material.hazard);
                Ok(Lie { surface, material, hazard })
            }
        }
    }

    pub fn lie_of(&self, material: u8) -> Lie {
        let Material { surface, hazard } = self.materials[usize::from(material)];
        Lie { surface, material, hazard }
    }
}

pub fn material_number(subject: &'static str, material: u32) -> Result<u8> {
    u8::try_from(material).map_err(|_| Error::invalid(subject, material, "0 to 255"))
}

/// As a host's roll model sees it.
impl Terrain for Land<'_> {
    fn height(&self, x: f32, y: f32) -> Result<Option<f32>, ModelError> {
        self.height_at(x, y).map_err(|_| ModelError::NESTED)
    }

    fn normal(&self, x: f32, y: f32) -> Result<Vec3, ModelError> {
        self.normal_at(x, y).map_err(|_| ModelError::NESTED)
    }

    fn surface(&self, x: f32, y: f32) -> Result<(GroundSurface, u32), ModelError> {
        self.lie_at(x, y).map(|lie| (lie.surface, lie.material.into())).map_err(|_| ModelError::NESTED)
    }
}
