//! A stored height map, and the surface that it interpolates.

use super::height_map::{HeightMap, Interpolation};
use super::pyramid::{BLOCK, Pyramid, reserve};
use crate::error::Result;
use crate::math::Vec3;

/// A point on the map: the cell's corner sample, and 0 to 1 across the cell.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    i: usize,
    j: usize,
    u: f32,
    v: f32,
}

/// The ground at a point.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// Feet.
    pub height: f32,
    /// The rise per foot along x and y; z is 0.
    pub slope: Vec3,
}

impl Sample {
    #[inline(always)]
    pub fn normal(&self) -> Vec3 {
        (Vec3::UP - self.slope).unit()
    }
}

pub struct Grid {
    /// With a border of one sample that continues the slope, so that every cell has 4×4 around it.
    heights: Vec<f32>,
    /// Empty, or one per sample.
    materials: Vec<u8>,
    pyramid: Pyramid,
    columns: usize,
    rows: usize,
    interpolation: Interpolation,
    origin: [f64; 2],
    cells_per_foot: [f64; 2],
    spacing: [f32; 2],
}

impl Grid {
    /// Copies a map that has passed its checks.
    pub fn new(map: &HeightMap<'_>) -> Result<Self> {
        let (columns, rows) = (map.columns as usize, map.rows as usize);
        let stride = columns + 2;
        let mut heights = reserve(stride * (rows + 2))?;
        heights.resize(stride, 0.0);
        for row in map.heights.chunks_exact(columns) {
            heights.push(2.0 * row[0] - row[1]);
            heights.extend_from_slice(row);
            heights.push(2.0 * row[columns - 1] - row[columns - 2]);
        }
        for i in 0..stride {
            heights[i] = 2.0 * heights[stride + i] - heights[2 * stride + i];
            heights.push(2.0 * heights[rows * stride + i] - heights[(rows - 1) * stride + i]);
        }
        let given = map.materials.unwrap_or_default();
        let mut materials = reserve(given.len())?;
        materials.extend_from_slice(given);
        Ok(Self {
            pyramid: Pyramid::new(&heights, stride, map.interpolation == Interpolation::Smooth)?,
            heights,
            materials,
            columns,
            rows,
            interpolation: map.interpolation,
            origin: map.origin.map(f64::from),
            cells_per_foot: map.spacing.map(|spacing| 1.0 / f64::from(spacing)),
            spacing: map.spacing,
        })
    }

    /// The shorter side of a cell, in feet.
    pub fn cell_size(&self) -> f32 {
        self.spacing[0].min(self.spacing[1])
    }

    pub fn has_materials(&self) -> bool {
        !self.materials.is_empty()
    }

    /// In cells from sample (0, 0).
    #[inline(always)]
    fn coordinates(&self, x: f64, y: f64) -> (f64, f64) {
        ((x - self.origin[0]) * self.cells_per_foot[0], (y - self.origin[1]) * self.cells_per_foot[1])
    }

    #[inline(always)]
    fn contains(&self, (u, v): (f64, f64)) -> bool {
        // The slack keeps the far edge on the map however the division rounded.
        let within = |at: f64, samples: usize| at >= 0.0 && at <= f64::from(samples as u32) - (1.0 - 1e-9);
        within(u, self.columns) && within(v, self.rows)
    }

    #[inline(always)]
    fn cell(&self, (u, v): (f64, f64)) -> Cell {
        let (i, j) = ((u as i32).min(self.columns as i32 - 2), (v as i32).min(self.rows as i32 - 2));
        Cell { i: i as usize, j: j as usize, u: (u - f64::from(i)) as f32, v: (v - f64::from(j)) as f32 }
    }

    /// `None` off the map. Feet are `f64` here, so that a ball far from the origin keeps its precision.
    #[inline(always)]
    pub fn locate(&self, x: f64, y: f64) -> Option<Cell> {
        let at = self.coordinates(x, y);
        self.contains(at).then(|| self.cell(at))
    }

    /// The nearest point that is on the map.
    pub fn nearest(&self, x: f64, y: f64) -> Cell {
        let (u, v) = self.coordinates(x, y);
        self.cell((u.clamp(0.0, (self.columns - 1) as f64), v.clamp(0.0, (self.rows - 1) as f64)))
    }

    pub fn material(&self, cell: Cell) -> u8 {
        let (i, j) = (cell.i + usize::from(cell.u >= 0.5), cell.j + usize::from(cell.v >= 0.5));
        self.materials.get(j * self.columns + i).copied().unwrap_or(0)
    }

    /// The height is measured from `datum`, which is taken off before any rounding.
    #[inline(always)]
    pub fn sample(&self, cell: Cell, datum: f32) -> Sample {
        let stride = self.columns + 2;
        let around = &self.heights[cell.j * stride + cell.i..][..3 * stride + 4];
        let corner = around[stride + 1];
        let row = |j: usize| -> [f32; 4] {
            let row = &around[j * stride..][..4];
            [row[0] - corner, row[1] - corner, row[2] - corner, row[3] - corner]
        };
        let (rise, along_u, along_v) = match self.interpolation {
            Interpolation::Smooth => bicubic([row(0), row(1), row(2), row(3)], cell),
            _ => self.triangle([row(1)[2], row(2)[1], row(2)[2]], cell),
        };
        let slope = Vec3::new(along_u * self.cells_per_foot[0] as f32, along_v * self.cells_per_foot[1] as f32, 0.0);
        Sample { height: (corner - datum) + rise, slope }
    }

    /// The rise over the cell's corner and its two derivatives, given the rises of the other three corners.
    fn triangle(&self, [east, north, far]: [f32; 3], Cell { u, v, .. }: Cell) -> (f32, f32, f32) {
        let (base, along_u, along_v) = match self.interpolation {
            Interpolation::TrianglesFlipped if u + v <= 1.0 => (0.0, east, north),
            Interpolation::TrianglesFlipped => (east + north - far, far - north, far - east),
            _ if u >= v => (0.0, east, far - east),
            _ => (0.0, far - north, north),
        };
        (base + along_u * u + along_v * v, along_u, along_v)
    }

    /// For a point moving at `velocity`: a bound on the second derivative in time of the height under it, in ft/s²,
    /// and the seconds for which that holds.
    #[inline(always)]
    pub fn outlook(&self, cell: Cell, velocity: Vec3) -> (f32, f32) {
        let (du, dv) = (velocity.x * self.cells_per_foot[0] as f32, velocity.y * self.cells_per_foot[1] as f32);
        let exit = |at: f32, size: f32, rate: f32| (if rate > 0.0 { size - at } else { at }) / (rate.abs() + 1e-9);
        let Cell { i, j, u, v } = cell;
        let (across, rate) = match self.interpolation {
            Interpolation::Smooth => {
                let (u, v, size) = ((i % BLOCK) as f32 + u, (j % BLOCK) as f32 + v, BLOCK as f32);
                let speed = du.abs() + dv.abs();
                return (self.pyramid.bend(i, j) * speed * speed, exit(u, size, du).min(exit(v, size, dv)));
            }
            Interpolation::Triangles => (u - v, du - dv),
            Interpolation::TrianglesFlipped => (1.0 - u - v, -du - dv),
        };
        let diagonal = if across * rate <= 0.0 && rate != 0.0 { -across / rate } else { f32::MAX };
        (0.0, exit(u, 1.0, du).min(exit(v, 1.0, dv)).min(diagonal))
    }

    /// Whether a rectangle is all on the map, with nothing in it as high as `z`.
    #[inline(always)]
    pub fn is_clear(&self, low: [f64; 2], high: [f64; 2], z: f32) -> bool {
        let (low, high) = (self.coordinates(low[0], low[1]), self.coordinates(high[0], high[1]));
        self.contains(low) && self.contains(high) && {
            let (low, high) = (self.cell(low), self.cell(high));
            self.pyramid.is_below([low.i, low.j], [high.i, high.j], z)
        }
    }
}

/// The Catmull-Rom weights of four samples at `t` between the middle two, and their derivatives.
#[inline(always)]
fn weights(t: f32) -> ([f32; 4], [f32; 4]) {
    const POWERS: [[f32; 4]; 4] =
        [[0.0, 1.0, 0.0, 0.0], [-0.5, 0.0, 0.5, 0.0], [1.0, -2.5, 2.0, -0.5], [-0.5, 1.5, -1.5, 0.5]];
    let [c0, c1, c2, c3] = POWERS;
    (
        std::array::from_fn(|k| (c0[k] + c1[k] * t) + (c2[k] + c3[k] * t) * (t * t)),
        std::array::from_fn(|k| c1[k] + (2.0 * c2[k] + 3.0 * c3[k] * t) * t),
    )
}

#[inline(always)]
fn bicubic(rows: [[f32; 4]; 4], cell: Cell) -> (f32, f32, f32) {
    let dot = |a: [f32; 4], b: [f32; 4]| (a[0] * b[0] + a[2] * b[2]) + (a[1] * b[1] + a[3] * b[3]);
    let blend = |by: [f32; 4]| -> [f32; 4] {
        std::array::from_fn(|k| dot([rows[0][k], rows[1][k], rows[2][k], rows[3][k]], by))
    };
    let ((at_u, along_u), (at_v, along_v)) = (weights(cell.u), weights(cell.v));
    let section = blend(at_v);
    (dot(section, at_u), dot(section, along_u), dot(blend(along_v), at_u))
}
