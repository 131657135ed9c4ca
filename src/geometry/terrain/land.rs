//! The terrain as one ball sees it: measured from its origin, under its lowest point.

use super::grid::{Cell, Grid, Sample};
use super::paint::Paint;
use super::stand_off::StandOff;
use super::view::{Cover, TerrainBounds, TerrainKind, TerrainView};
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::tolerance::{FLOOR_Z, SEAM};
use crate::geometry::locale::Locale;
use crate::math::{Point, Real, Vec3};

/// The terrain under a place.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub height: f32,
    pub normal: Vec3,
    /// From the place to the terrain's tangent plane; negative under it.
    pub gap: f32,
}

impl Ground {
    #[inline]
    fn under(at: Point, sample: Sample) -> Self {
        let normal = sample.normal();
        Self { height: sample.height, normal, gap: (at.z - f64::from(sample.height)) as f32 * normal.z }
    }
}

#[derive(Clone, Copy)]
pub struct Land<'s> {
    pub terrain: &'s TerrainView<'s>,
    pub bounds: TerrainBounds,
    pub locale: Locale,
}

impl<'s> Land<'s> {
    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Flat(_))
    }

    #[inline(always)]
    pub fn paint(&self) -> Option<&'s Paint> {
        self.terrain.paint
    }

    /// On a height map that is anywhere so steep that a ball touches it beside its lowest point.
    #[inline(always)]
    pub fn stand_off(&self) -> Option<StandOff> {
        Some(StandOff::new(self.locale.radius))
            .filter(|ball| self.grid().is_some_and(|grid| ball.matters_at(grid.pyramid.whole.slope)))
    }

    #[inline(always)]
    pub fn grid(&self) -> Option<&'s Grid> {
        if let TerrainKind::Map(grid) = self.terrain.kind { Some(grid) } else { None }
    }

    /// Whether the terrain is curved, so that a step along it must sample it on the way.
    #[inline(always)]
    pub fn is_curved(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Host(_)) || self.grid().is_some_and(Grid::is_smooth)
    }

    /// How far apart looks at the terrain may be without missing a feature, in feet.
    #[inline(always)]
    pub fn stride(&self) -> f32 {
        self.grid().map_or(self.bounds.stride(), |grid| grid.cell_size)
    }

    #[inline(always)]
    pub(super) fn absolute(&self, at: Point) -> [f64; 2] {
        [f64::from(self.locale.origin.x) + at.x, f64::from(self.locale.origin.y) + at.y]
    }

    #[inline(always)]
    fn cell(&self, grid: &Grid, at: Point) -> Option<Cell> {
        let [x, y] = self.absolute(at);
        grid.locate(x, y)
    }

    /// Without asking a host for its normal. `None` off the map.
    pub(super) fn height(&self, at: Point) -> Result<Option<f32>> {
        if let Some(grid) = self.grid() {
            return Ok(self.cell(grid, at).map(|cell| grid.sample(cell, self.locale.origin.z).height));
        }
        let [x, y] = self.absolute(at);
        Ok(self.terrain.height_at(x as f32, y as f32)?.map(|height| height - self.locale.origin.z))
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
            Some(grid) => self.cell(grid, at).map(|cell| grid.sample(cell, self.locale.origin.z)),
            None => self.height(at)?.map(|height| self.slope(at).map(|slope| Sample { height, slope })).transpose()?,
        };
        Ok(sample.map(|sample| Ground::under(at, sample)))
    }

    /// The same for a ball that has run here on ground with about this normal. Its height is that of the ball's lowest
    /// point as the ball lies on it.
    pub fn bearing(&self, at: Point, normal: Vec3) -> Result<Option<Ground>> {
        let (Some(grid), Some(ball)) = (self.grid(), self.stand_off()) else { return self.ground(at) };
        let offset = ball.offset(normal);
        let sample = self.cell(grid, at + offset.widened()).map(|cell| grid.sample(cell, self.locale.origin.z));
        Ok(sample.map(|sample| Ground::under(at, ball.raised(sample, offset))))
    }

    /// A place that is on or nearly on `ground`, set exactly on the terrain. From inside a steep face it goes out
    /// sideways, since straight up could be far.
    #[inline]
    pub fn seat(&self, at: Vec3, ground: &Ground) -> Result<Vec3> {
        if ground.gap >= 0.0 || ground.normal.z > FLOOR_Z {
            return Ok(at.with_z(ground.height));
        }
        let outside = at - ground.normal * ground.gap;
        Ok(outside.with_z(
            self.height(outside.widened())?
                .map_or(outside.z, |height| Real::min(Real::max(height, at.z), outside.z + SEAM)),
        ))
    }

    #[inline]
    pub fn cover(&self, at: Vec3) -> Result<Cover> {
        if let Some(cover) = self.terrain.paint_at(self.absolute(at.widened())) {
            return Ok(cover);
        }
        match self.grid() {
            Some(grid) if !grid.has_materials() => Ok(self.terrain.cover_of(0)),
            Some(grid) => {
                let [x, y] = self.absolute(at.widened());
                Ok(self.terrain.cover_of(grid.material(grid.nearest(x, y))))
            }
            None => self.terrain.bare_cover_at(self.locale.origin.x + at.x, self.locale.origin.y + at.y),
        }
    }
}
