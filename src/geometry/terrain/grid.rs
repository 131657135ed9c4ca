//! A stored height map, and the surface that it interpolates.

use super::height_map::{HeightMap, Interpolation};
use super::interpolation::{bicubic, triangle};
use super::pyramid::{BLOCK, Pyramid, Relief};
use crate::data::error::{Result, reserve};
use crate::math::{Bounds, Lane, Lanes, Point, Real, Vec3};

/// Ground is even where its slope changes by less than this from one cell to the next.
const PLAIN_BEND: f32 = 0.01;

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
pub struct Sample<L = f32> {
    /// Feet.
    pub height: L,
    /// The rise per foot along x and y; z is 0.
    pub slope: Vec3<L>,
}

impl<L: Lane> Sample<L> {
    #[cfg_attr(native, inline(always))]
    pub fn normal(&self) -> Vec3<L> {
        let Vec3 { x, y, .. } = self.slope;
        // The division runs beside the root rather than after it.
        let square = x * x + (y * y + 1.0);
        let z = x.one() / square * square.sqrt();
        Vec3::new(-x * z, -y * z, z)
    }
}

pub struct Grid {
    /// With a border of one sample that continues the slope, so that every cell has 4×4 around it.
    heights: Vec<f32>,
    /// Empty, or one per sample.
    materials: Vec<u8>,
    pub(super) pyramid: Pyramid,
    columns: usize,
    rows: usize,
    pub(super) interpolation: Interpolation,
    origin: [f64; 2],
    cells_per_foot: [f64; 2],
    /// The same for lanes, and the sides of a cell in feet.
    pub(super) per_foot: [f32; 2],
    pub(super) spacing: [f32; 2],
    /// From a cell's diagonal to either other corner, in feet.
    pub(super) diagonal_depth: f32,
    /// All that is over the map by more than single precision can mistake.
    interior: Bounds,
    /// In cells, with a slack that keeps the edge on the map however a division rounds.
    far_edge: [f64; 2],
    /// The shorter side of a cell, in feet.
    pub cell_size: f32,
}

impl Grid {
    /// Copies a map that has passed its checks.
    pub fn new(map: &HeightMap<'_>) -> Result<Self> {
        let (columns, rows) = (map.columns as usize, map.rows as usize);
        let stride = columns + 2;
        let mut heights = reserve("heights", stride * (rows + 2))?;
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
        let mut materials = reserve("heights", given.len())?;
        materials.extend_from_slice(given);
        let near = Vec3::new(map.origin[0], map.origin[1], -f32::MAX);
        let size = |axis: usize, samples: u32| map.spacing[axis] * (samples - 1) as f32;
        let far = Vec3::new(near.x + size(0, map.columns), near.y + size(1, map.rows), f32::MAX);
        let rounding = (near.with_z(0.0).magnitudes() + far.with_z(0.0).magnitudes()) * (8.0 * f32::EPSILON);
        Ok(Self {
            per_foot: map.spacing.map(|spacing| 1.0 / spacing),
            spacing: map.spacing,
            diagonal_depth: 1.0 / Vec3::new(1.0 / map.spacing[0], 1.0 / map.spacing[1], 0.0).length(),
            interior: Bounds { low: near, high: far }.padded(-rounding),
            pyramid: Pyramid::new(
                &heights,
                stride,
                map.spacing.map(|spacing| 1.0 / spacing),
                map.interpolation == Interpolation::Smooth,
            )?,
            heights,
            materials,
            columns,
            rows,
            interpolation: map.interpolation,
            origin: map.origin.map(f64::from),
            cells_per_foot: map.spacing.map(|spacing| 1.0 / f64::from(spacing)),
            far_edge: [map.columns, map.rows].map(|samples| f64::from(samples - 1) + 1e-9),
            cell_size: map.spacing[0].min(map.spacing[1]),
        })
    }

    pub fn is_smooth(&self) -> bool {
        self.interpolation == Interpolation::Smooth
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
        (u >= 0.0) & (v >= 0.0) & (u <= self.far_edge[0]) & (v <= self.far_edge[1])
    }

    #[inline(always)]
    fn cell(&self, (u, v): (f64, f64)) -> Cell {
        let (i, j) = ((u as i32).min(self.columns as i32 - 2), (v as i32).min(self.rows as i32 - 2));
        Cell { i: i as usize, j: j as usize, u: (u - f64::from(i)) as f32, v: (v - f64::from(j)) as f32 }
    }

    /// Whether all of a box is over the map. Near the border it may say no when it is.
    #[inline(always)]
    pub fn surely_holds<L: Lane>(&self, bounds: Bounds<L>) -> L::Mask {
        Bounds::spread(bounds.low.x, self.interior).contains(&bounds)
    }

    /// `None` off the map. Feet are `f64` here, so that a ball far from the origin keeps its precision.
    #[inline(always)]
    pub fn locate(&self, x: f64, y: f64) -> Option<Cell> {
        let at = self.coordinates(x, y);
        self.contains(at).then(|| self.cell(at))
    }

    /// The nearest point that is on the map.
    #[inline(always)]
    pub fn nearest(&self, x: f64, y: f64) -> Cell {
        let (u, v) = self.coordinates(x, y);
        self.cell((Real::min(u.floored(0.0), self.far_edge[0]), Real::min(v.floored(0.0), self.far_edge[1])))
    }

    pub fn material(&self, cell: Cell) -> u8 {
        let (i, j) = (cell.i + usize::from(cell.u >= 0.5), cell.j + usize::from(cell.v >= 0.5));
        self.materials.get(j * self.columns + i).copied().unwrap_or(0)
    }

    /// The x and y of a cell's corner sample.
    #[cfg_attr(native, inline(always))]
    pub(super) fn corner(&self, cell: Cell) -> [f64; 2] {
        let along =
            |axis: usize, index: usize| self.origin[axis] + f64::from(index as i32) * f64::from(self.spacing[axis]);
        [along(0, cell.i), along(1, cell.j)]
    }

    /// The map's edges, each as the direction inward and a point's distance inside it.
    pub(super) fn borders(&self, x: f64, y: f64) -> [(Vec3, f32); 4] {
        let ((u, v), [width, length]) = (self.coordinates(x, y), self.spacing.map(f64::from));
        let (east, north) = (Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0));
        let (u_left, v_left) = (self.far_edge[0] - u, self.far_edge[1] - v);
        [(east, u * width), (-east, u_left * width), (north, v * length), (-north, v_left * length)]
            .map(|(inward, distance)| (inward, distance as f32))
    }

    /// Those of a cell's four samples, in the order of the map. It must have materials.
    #[inline(always)]
    pub(super) fn corner_materials(&self, cell: Cell) -> [u8; 4] {
        let from = &self.materials[cell.j * self.columns + cell.i..][..self.columns + 2];
        [from[0], from[1], from[self.columns], from[self.columns + 1]]
    }

    /// Whether the 4×4 samples around a cell differ in their materials.
    pub(super) fn has_other_material_near(&self, cell: Cell) -> bool {
        let samples = |first: usize, count: usize| first.saturating_sub(1)..(first + 3).min(count);
        let (own, columns) = (self.material(cell), samples(cell.i, self.columns));
        samples(cell.j, self.rows)
            .any(|j| self.materials[j * self.columns..][columns.clone()].iter().any(|&other| other != own))
    }

    /// The 4×4 samples around a cell.
    #[cfg_attr(native, inline(always))]
    pub(super) fn around(&self, cell: Cell) -> [&[f32; 4]; 4] {
        let stride = self.columns + 2;
        let around = &self.heights[cell.j * stride + cell.i..][..3 * stride + 4];
        let row = |j: usize| around[j * stride..].first_chunk().unwrap_or(&[0.0; 4]);
        [row(0), row(1), row(2), row(3)]
    }

    /// `None` off the map.
    #[inline(never)]
    pub fn height_at(&self, x: f32, y: f32) -> Option<f32> {
        self.locate(x.into(), y.into()).map(|cell| self.sample(cell, 0.0).height)
    }

    /// The height is measured from `datum`, which is taken off before any rounding.
    #[inline(always)]
    pub fn sample(&self, cell: Cell, datum: f32) -> Sample {
        let [a, b, c, d] = self.around(cell);
        self.interpolate(&[*a, *b, *c, *d], cell.u, cell.v, datum)
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn interpolate<L: Lane>(&self, rows: &[[L; 4]; 4], u: L, v: L, datum: L) -> Sample<L> {
        let (rise, along_u, along_v) = match self.interpolation {
            Interpolation::Smooth => bicubic(rows, u, v),
            cut => triangle(rows, u, v, cut == Interpolation::TrianglesFlipped),
        };
        let [per_x, per_y] = self.per_foot;
        Sample { height: (rows[1][1] - datum) + rise, slope: Vec3::new(along_u * per_x, along_v * per_y, u.zero()) }
    }

    /// How far a ball can roll on from a point of a smooth map without passing a feature unseen, in feet.
    #[cfg_attr(native, inline(always))]
    pub(super) fn rolling_reach(&self, cell: Cell) -> f32 {
        let size = self.cell_size;
        let even = !self.has_materials() && self.pyramid.bend_near(cell.i, cell.j) < PLAIN_BEND * size;
        if even { BLOCK as f32 * size } else { size }
    }

    /// Visits the triangles of the cells under a box in the world.
    pub(super) fn for_each_triangle(&self, [low, high]: [Point; 2], mut visit: impl FnMut([Point; 3])) {
        let (first, last) = (self.nearest(low.x, low.y), self.nearest(high.x, high.y));
        for cell in (first.j..=last.j).flat_map(|j| (first.i..=last.i).map(move |i| Cell { i, j, ..first })) {
            let ([x, y], rows, [width, length]) = (self.corner(cell), self.around(cell), self.spacing.map(f64::from));
            let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j): (usize, usize)| {
                Point::new(x + width * i as f64, y + length * j as f64, rows[j + 1][i + 1].into())
            });
            let halves = if self.interpolation == Interpolation::Triangles {
                [[a, b, c], [a, c, d]]
            } else {
                [[a, b, d], [b, c, d]]
            };
            halves.into_iter().for_each(&mut visit);
        }
    }

    /// Over the part of the map that is under a box, which is measured from `origin`.
    #[cfg_attr(native, inline(always))]
    pub(super) fn relief(&self, origin: Vec3, bounds: &Bounds) -> Relief {
        let [low, high] = [bounds.low, bounds.high].map(|corner| origin.widened() + corner.widened());
        let (low, high) = (self.nearest(low.x, low.y), self.nearest(high.x, high.y));
        self.pyramid.relief([low.i, low.j], [high.i.max(low.i), high.j.max(low.j)])
    }
}
