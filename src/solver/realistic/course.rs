//! The terrain, the collider and the cup as one ball sees them: measured from its origin.

use super::ball::STEEPEST;
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::model::Hit;
use crate::geometry::terrain::{Cell, Cover, Grid, Sample, TerrainKind};
use crate::law::cup;
use crate::math::transcendental::sin_cos_degrees;
use crate::math::{Lane, Vec3};
use crate::solver::Scene;

/// A ball passes over a smaller jump in the ground's height without noticing, in feet.
const SMALLEST_STEP: f32 = 0.004;

#[derive(Clone, Copy)]
pub struct Course<'s> {
    pub scene: &'s Scene<'s>,
    pub origin: Vec3,
}

/// What would hold a ball up at a point.
#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub height: f32,
    pub normal: Vec3,
    /// `None` for the terrain.
    pub hit: Option<Hit>,
}

impl Scene<'_> {
    /// How far apart looks at the ground may be without missing a feature, in feet.
    pub(super) fn stride_limit(&self) -> f32 {
        let declared = 0.45 * self.bounds.smallest_feature;
        match self.terrain.kind {
            TerrainKind::Map(grid) if self.models.collider.is_none() => grid.cell_size,
            TerrainKind::Map(grid) => grid.cell_size.min(declared),
            _ => declared,
        }
    }

    /// Whether positions pass through a host as absolute `f32`s, and so lose precision far from 0.
    fn rounds_positions(&self) -> bool {
        matches!(self.terrain.kind, TerrainKind::Host(_)) || self.models.collider.is_some()
    }

    /// Horizontal. `None` without a cup.
    #[inline(always)]
    pub(super) fn offset_from_cup<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>) -> Option<Vec3<L>> {
        let [x, y] = self.cup?;
        Some(Vec3::new(at.x + (origin.x - x), at.y + (origin.y - y), at.z.zero()))
    }

    /// The smallest distance that means anything at a position, in feet.
    #[inline(always)]
    pub(super) fn resolution<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>) -> L {
        let mut size = at.x.abs() + at.y.abs() + at.z.abs();
        if self.rounds_positions() {
            size = size + origin.x.abs() + origin.y.abs() + origin.z.abs();
        }
        size * f32::EPSILON
    }
}

/// The distance to within which an edge or a wall is located, in feet.
#[inline(always)]
pub fn edge_width<L: Lane>(resolution: L) -> L {
    resolution * 4.0 + 2e-4
}

/// The least jump in the ground's height that is a wall or a ledge, in feet.
#[inline(always)]
pub fn least_jump<L: Lane>(resolution: L) -> L {
    resolution * 8.0 + SMALLEST_STEP
}

impl<'s> Course<'s> {
    #[inline(always)]
    pub fn new(scene: &'s Scene<'s>, origin: Vec3) -> Self {
        Self { scene, origin }
    }

    #[inline(always)]
    pub fn resolution(&self, at: Vec3) -> f32 {
        self.scene.resolution(self.origin, at)
    }

    #[inline(always)]
    pub fn absolute(&self, at: Vec3) -> [f64; 2] {
        [f64::from(self.origin.x) + f64::from(at.x), f64::from(self.origin.y) + f64::from(at.y)]
    }

    #[inline(always)]
    pub fn cell(&self, grid: &Grid, at: Vec3) -> Option<Cell> {
        let [x, y] = self.absolute(at);
        grid.locate(x, y)
    }

    /// The terrain's height, without asking a host for its normal. `None` off the map.
    pub fn height(&self, at: Vec3) -> Result<Option<f32>> {
        if let TerrainKind::Map(grid) = self.scene.terrain.kind {
            return Ok(self.cell(grid, at).map(|cell| grid.sample(cell, self.origin.z).height));
        }
        let at = self.origin + at;
        Ok(self.scene.terrain.height_at(at.x, at.y)?.map(|height| height - self.origin.z))
    }

    /// The slope of a terrain that is not a map.
    pub fn slope(&self, at: Vec3) -> Result<Vec3> {
        let at = self.origin + at;
        let normal = self.scene.terrain.normal_at(at.x, at.y)?.unit();
        if normal.z < 0.0 || normal.squared() < 0.5 {
            return Err(Error::new(
                ErrorKind::Callback,
                "getNormal's result",
                "has no length or points down; expected z above 0",
            ));
        }
        Ok(normal.with_z(0.0) * (-1.0 / normal.z.max(1e-3)))
    }

    #[inline(always)]
    fn terrain(&self, at: Vec3) -> Result<Option<Sample>> {
        if let TerrainKind::Map(grid) = self.scene.terrain.kind {
            return Ok(self.cell(grid, at).map(|cell| grid.sample(cell, self.origin.z)));
        }
        self.height(at)?.map(|height| Ok(Sample { height, slope: self.slope(at)? })).transpose()
    }

    /// The terrain, or the collider if that is higher and within reach of `at`. `None` off the map.
    #[inline(always)]
    pub fn support(&self, at: Vec3) -> Result<Option<Support>> {
        let Some(sample) = self.terrain(at)? else { return Ok(None) };
        let terrain = Support { height: sample.height, normal: sample.normal(), hit: None };
        if self.scene.models.collider.is_none() {
            return Ok(Some(terrain));
        }
        let deck = self.deck(at)?.filter(|deck| deck.height > terrain.height && f64::from(deck.normal.z) > STEEPEST);
        Ok(deck.or(Some(terrain)))
    }

    pub fn lie(&self, at: Vec3, hit: Option<Hit>) -> Result<Cover> {
        let land = &self.scene.terrain;
        match (hit, land.kind) {
            (Some(hit), _) => Ok(land.cover_of(hit.material as u8)),
            (None, TerrainKind::Map(grid)) => {
                Ok(land.cover_of(self.cell(grid, at).map_or(0, |cell| grid.material(cell))))
            }
            (None, _) => land.cover_at(self.origin.x + at.x, self.origin.y + at.y),
        }
    }

    /// The offset from the cup's centre, if `at` is over the cup.
    pub fn over_cup(&self, at: Vec3) -> Option<Vec3> {
        self.scene.offset_from_cup(self.origin, at).filter(|offset| offset.squared() < cup::RADIUS * cup::RADIUS)
    }

    /// The normal of a jump in a host's heights, for a ball at `at` that is about to run into it along `heading`.
    ///
    /// It finds the two places where a small circle crosses the wall; the normal is square to the line between them.
    pub fn wall_normal(&self, at: Vec3, heading: Vec3, level: f32) -> Result<Vec3> {
        let radius = (0.25 * self.scene.stride_limit().min(1.0)).max(8.0 * edge_width(self.resolution(at)));
        let around = |degrees: f32| {
            let (sin, cos) = sin_cos_degrees(degrees);
            Vec3::new(sin, cos, 0.0)
        };
        let is_wall = |toward: Vec3| -> Result<bool> {
            Ok(self.height(at + toward * radius)?.is_some_and(|height| height > level))
        };
        let mut inward = Vec3::ZERO;
        for point in 0..8u8 {
            // In mirrored pairs, so that a mirrored wall rounds the same way.
            let [right, left] = [1.0, -1.0].map(|side| around(side * (22.5 * f32::from(point) + 11.25)));
            inward = inward + (right * f32::from(is_wall(right)?) + left * f32::from(is_wall(left)?));
        }
        let (inward, backward) = (inward.unit(), -heading.with_z(0.0).unit());
        let side = inward.cross(Vec3::UP);
        let mut crossings = [Vec3::ZERO; 2];
        for (crossing, side) in crossings.iter_mut().zip([side, -side]) {
            let (mut high, mut low) = (inward, -inward);
            *crossing = side;
            for _ in 0..14 {
                *(if is_wall(*crossing)? { &mut high } else { &mut low }) = *crossing;
                *crossing = (high + low).unit();
            }
        }
        let normal = (crossings[0] - crossings[1]).cross(Vec3::UP).unit();
        Ok(if normal.squared() > 0.5 && normal.dot(backward) > -0.05 { normal } else { backward })
    }

    /// `at`, moved a hair along `away` so that it does not meet the same wall again at once, if there is room.
    pub fn clear_of_wall(&self, at: Vec3, away: Vec3) -> Result<Vec3> {
        let resolution = self.resolution(at);
        let moved = at + away * edge_width(resolution);
        let floor = self.height(moved)?.filter(|&height| height < moved.z + least_jump(resolution));
        Ok(floor.map_or(at, |floor| moved.with_z(moved.z.max(floor))))
    }
}
