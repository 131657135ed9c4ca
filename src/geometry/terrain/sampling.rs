//! The terrain as one ball sees it: measured from its origin, under its lowest point.

use super::{Cell, Cover, Grid, Sample, TerrainKind};
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::tolerance::{FLOOR_Z, SEAM};
use crate::geometry::course::Course;
use crate::math::{Point, Vec3};

/// The terrain under a place.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub height: f32,
    pub normal: Vec3,
    /// From the place to the terrain's tangent plane; negative under it.
    pub gap: f32,
}

impl<'s> Course<'s> {
    #[inline(always)]
    pub fn grid(&self) -> Option<&'s Grid> {
        if let TerrainKind::Map(grid) = self.terrain.kind { Some(grid) } else { None }
    }

    /// Whether the terrain is curved, so that a step along it must sample it on the way.
    #[inline(always)]
    pub fn has_curved_terrain(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Host(_)) || self.grid().is_some_and(Grid::is_smooth)
    }

    /// How far apart looks at the terrain may be without missing a feature, in feet.
    #[inline(always)]
    pub fn terrain_stride(&self) -> f32 {
        self.grid().map_or(self.bounds.stride(), |grid| grid.cell_size)
    }

    #[inline(always)]
    pub(super) fn absolute(&self, at: Point) -> [f64; 2] {
        [f64::from(self.origin.x) + at.x, f64::from(self.origin.y) + at.y]
    }

    #[inline(always)]
    pub fn cell(&self, grid: &Grid, at: Point) -> Option<Cell> {
        let [x, y] = self.absolute(at);
        grid.locate(x, y)
    }

    /// Without asking a host for its normal. `None` off the map.
    pub(super) fn height(&self, at: Point) -> Result<Option<f32>> {
        if let Some(grid) = self.grid() {
            return Ok(self.cell(grid, at).map(|cell| grid.sample(cell, self.origin.z).height));
        }
        let [x, y] = self.absolute(at);
        Ok(self.terrain.height_at(x as f32, y as f32)?.map(|height| height - self.origin.z))
    }

    /// Of a terrain that is not a map.
    pub(super) fn slope(&self, at: Point) -> Result<Vec3> {
        let [x, y] = self.absolute(at);
        let normal = self.terrain.normal_at(x as f32, y as f32)?.unit();
        if normal.z < 0.0 || normal.squared() < 0.5 {
            let complaint = "has no length or points down; expected z above 0";
            return Err(Error::new(ErrorKind::Callback, "getNormal's result", complaint));
        }
        Ok(normal.with_z(0.0) * (-1.0 / normal.z.max(1e-3)))
    }

    /// `None` off the map, or with no terrain.
    #[inline]
    pub fn ground(&self, at: Point) -> Result<Option<Ground>> {
        let sample = match self.grid() {
            Some(grid) => self.cell(grid, at).map(|cell| grid.sample(cell, self.origin.z)),
            None => self.height(at)?.map(|height| self.slope(at).map(|slope| Sample { height, slope })).transpose()?,
        };
        Ok(sample.map(|sample| {
            let normal = sample.normal();
            Ground { height: sample.height, normal, gap: (at.z - f64::from(sample.height)) as f32 * normal.z }
        }))
    }

    /// A place that is on or nearly on `ground`, set exactly on the terrain. From inside a steep face it goes out
    /// sideways, since straight up could be far.
    #[inline]
    pub fn seat_on_terrain(&self, at: Vec3, ground: &Ground) -> Result<Vec3> {
        if ground.gap >= 0.0 || ground.normal.z > FLOOR_Z {
            return Ok(at.with_z(ground.height));
        }
        let outside = at - ground.normal * ground.gap;
        Ok(outside
            .with_z(self.height(outside.widened())?.map_or(outside.z, |height| height.max(at.z).min(outside.z + SEAM))))
    }

    #[inline]
    pub fn terrain_cover(&self, at: Vec3) -> Result<Cover> {
        match self.grid() {
            Some(grid) if !grid.has_materials() => Ok(self.terrain.cover_of(0)),
            Some(grid) => {
                let [x, y] = self.absolute(at.widened());
                Ok(self.terrain.cover_of(grid.material(grid.nearest(x, y))))
            }
            None => self.terrain.cover_at(self.origin.x + at.x, self.origin.y + at.y),
        }
    }
}
