//! A stored height map, and the surface that it interpolates.

use super::height_map::{HeightMap, Interpolation};
use super::patch::{bicubic, triangle};
use super::pyramid::{BLOCK, Pyramid};
use crate::data::error::{Result, reserve};
use crate::math::{Lane, Vec3, set_bits};

/// Ground is even where its slope changes by less than this from one cell to the next.
const PLAIN_BEND: f32 = 0.01;

const ALONG_X: Vec3 = Vec3::new(1.0, 0.0, 0.0);
const ALONG_Y: Vec3 = Vec3::new(0.0, 1.0, 0.0);

/// The sign, with 0 on the side of 1.
fn side(value: f32) -> f32 {
    if value >= 0.0 { 1.0 } else { -1.0 }
}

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
    #[inline(always)]
    pub fn normal(&self) -> Vec3<L> {
        let Vec3 { x, y, .. } = self.slope;
        let z = x.one() / (x * x + y * y + 1.0).sqrt();
        Vec3::new(-x * z, -y * z, z)
    }
}

/// For `seconds`, the ground rises over its tangent plane by at most `rise·t + bend·t²/2`, in feet.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub rise: f32,
    pub bend: f32,
    pub seconds: f32,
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
        Ok(Self {
            pyramid: Pyramid::new(&heights, stride, map.interpolation == Interpolation::Smooth)?,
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

    /// The edges around a point beyond which there may be another material, within its triangle or, on a smooth map,
    /// within a cell's distance. Each is the level direction inward, and the point's distance inside it in feet.
    #[inline]
    pub fn material_edges(&self, cell: Cell, mut visit: impl FnMut(Vec3, f32)) {
        if self.has_other_material_near(cell) {
            // A material reaches half a cell from its sample.
            let [per_x, per_y] = self.cells_per_foot.map(|cells| cells as f32);
            for (axis, at, per_foot) in [(ALONG_X, cell.u - 0.5, per_x), (ALONG_Y, cell.v - 0.5, per_y)] {
                visit(axis * side(at), at.abs() / per_foot);
                visit(axis * -side(at), (1.0 - at.abs()) / per_foot);
            }
        }
    }

    /// The same for the edges of its triangle. A smooth map has none.
    #[inline]
    pub fn triangle_edges(&self, cell: Cell, mut visit: impl FnMut(Vec3, f32)) {
        let Cell { u, v, .. } = cell;
        let [per_x, per_y] = self.cells_per_foot.map(|cells| cells as f32);
        let (flip, diagonal) = match self.interpolation {
            Interpolation::Smooth => return,
            Interpolation::Triangles => (-1.0, u - v),
            Interpolation::TrianglesFlipped => (1.0, 1.0 - (u + v)),
        };
        let across = Vec3::new(per_x, flip * per_y, 0.0) * (-flip * side(diagonal));
        let per_foot = across.length();
        visit(across * (1.0 / per_foot), diagonal.abs() / per_foot);
        // The other two edges face the diagonal.
        for (axis, toward, at, per_foot) in [(ALONG_X, across.x, u, per_x), (ALONG_Y, across.y, v, per_y)] {
            visit(axis * -side(toward), if toward > 0.0 { 1.0 - at } else { at } / per_foot);
        }
    }

    /// Whether a ball could reach another material within its triangle, or within a cell's distance on a smooth map.
    fn has_other_material_near(&self, cell: Cell) -> bool {
        let samples = |first: usize, at: f32, count: usize| match (self.is_smooth(), at >= 0.5) {
            (false, _) => first..=first + 1,
            (true, false) => first.saturating_sub(1)..=first + 1,
            (true, true) => first..=(first + 2).min(count - 1),
        };
        self.has_materials() && {
            let (own, columns) = (self.material(cell), samples(cell.i, cell.u, self.columns));
            samples(cell.j, cell.v, self.rows)
                .any(|j| self.materials[j * self.columns..][columns.clone()].iter().any(|&other| other != own))
        }
    }

    /// The 4×4 samples around a cell.
    #[inline(always)]
    fn around(&self, cell: Cell) -> impl Iterator<Item = &[f32]> {
        let stride = self.columns + 2;
        let around = &self.heights[cell.j * stride + cell.i..][..3 * stride + 4];
        (0..4).map(move |j| &around[j * stride..][..4])
    }

    /// The height is measured from `datum`, which is taken off before any rounding.
    #[inline(always)]
    pub fn sample(&self, cell: Cell, datum: f32) -> Sample {
        let mut rows = [[0.0; 4]; 4];
        rows.iter_mut().zip(self.around(cell)).for_each(|(row, samples)| row.copy_from_slice(samples));
        self.interpolate(&rows, cell.u, cell.v, datum)
    }

    /// [`Self::sample`] at `origin + at` for each of `lanes`, from `origin`'s z. Also which of them are on the map.
    #[inline(always)]
    pub fn sample_lanes<L: Lane>(&self, origin: Vec3<L>, at: Vec3<L>, lanes: u32) -> (Sample<L>, u32) {
        let zero = at.z.zero();
        let (mut rows, mut u, mut v, mut on_map) = ([[zero; 4]; 4], zero, zero, 0);
        for lane in set_bits(lanes) {
            let [x, y] = [(&origin.x, &at.x), (&origin.y, &at.y)]
                .map(|(origin, at)| f64::from(origin.lane(lane)) + f64::from(at.lane(lane)));
            let Some(cell) = self.locate(x, y) else { continue };
            for (row, samples) in rows.iter_mut().zip(self.around(cell)) {
                row.iter_mut().zip(samples).for_each(|(lanes, &sample)| lanes.set_lane(lane, sample));
            }
            u.set_lane(lane, cell.u);
            v.set_lane(lane, cell.v);
            on_map |= 1 << lane;
        }
        (self.interpolate(&rows, u, v, origin.z), on_map)
    }

    #[inline(always)]
    fn interpolate<L: Lane>(&self, rows: &[[L; 4]; 4], u: L, v: L, datum: L) -> Sample<L> {
        let (rise, along_u, along_v) = match self.interpolation {
            Interpolation::Smooth => bicubic(rows, u, v),
            cut => triangle(rows, u, v, cut == Interpolation::TrianglesFlipped),
        };
        let [per_x, per_y] = self.cells_per_foot.map(|cells| cells as f32);
        Sample { height: (rows[1][1] - datum) + rise, slope: Vec3::new(along_u * per_x, along_v * per_y, u.zero()) }
    }

    /// How far a ball can roll on from a point of a smooth map without passing a feature unseen, in feet.
    #[inline(always)]
    pub fn rolling_reach(&self, cell: Cell) -> f32 {
        let size = self.cell_size;
        let even = !self.has_materials() && self.pyramid.bend(cell.i, cell.j) < PLAIN_BEND * size;
        if even { BLOCK as f32 * size } else { size }
    }

    /// How the ground can rise over its tangent plane, under a point that moves at `velocity`.
    #[inline(always)]
    pub fn outlook(&self, cell: Cell, velocity: Vec3) -> Outlook {
        let speed =
            (velocity.x * self.cells_per_foot[0] as f32).abs() + (velocity.y * self.cells_per_foot[1] as f32).abs();
        let bend = self.pyramid.bend(cell.i, cell.j) * speed;
        // A triangle's slope differs from another's by a second difference for each cell between them, and three more.
        let rise = if self.is_smooth() { 0.0 } else { 3.0 * bend };
        Outlook { rise, bend: bend * speed, seconds: BLOCK as f32 / (speed + 1.0) }
    }

    /// The seconds for which such a point stays on one triangle; 0 on a smooth map.
    #[inline(always)]
    pub fn time_on_triangle(&self, cell: Cell, velocity: Vec3) -> f32 {
        let (du, dv) = (velocity.x * self.cells_per_foot[0] as f32, velocity.y * self.cells_per_foot[1] as f32);
        let Cell { u, v, .. } = cell;
        let (across, rate) = match self.interpolation {
            Interpolation::Smooth => return 0.0,
            Interpolation::Triangles => (u - v, du - dv),
            Interpolation::TrianglesFlipped => (1.0 - u - v, -du - dv),
        };
        // A hair more, so that a point which runs along an edge is not always about to cross it.
        let crossing = |distance: f32, rate: f32| (distance.abs() + 1e-6) / (rate.abs() + 1e-12);
        let exit = |at: f32, rate: f32| crossing(if rate > 0.0 { 1.0 - at } else { at }, rate);
        let diagonal = if across * rate <= 0.0 { crossing(across, rate) } else { f32::MAX };
        exit(u, du).min(exit(v, dv)).min(diagonal)
    }

    /// A height that nothing in a rectangle exceeds. It is infinite unless all of that is on the map.
    #[inline(always)]
    pub fn ceiling(&self, low: [f64; 2], high: [f64; 2]) -> f32 {
        let (low, high) = (self.coordinates(low[0], low[1]), self.coordinates(high[0], high[1]));
        if !(self.contains(low) && self.contains(high)) {
            return f32::INFINITY;
        }
        let (low, high) = (self.cell(low), self.cell(high));
        self.pyramid.top([low.i, low.j], [high.i, high.j])
    }
}
