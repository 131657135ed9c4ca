//! The convex hull of some points. They are put on a fine grid of integers, so that every test is exact.

use crate::data::error::{Error, ErrorKind, Result};
use crate::math::{Bounds, Vec3};

/// The steps of the grid across the points. Three differences multiplied together fit in an `i128`.
const GRID: f64 = (1u64 << 30) as f64;
/// Points are flat if they are thinner than this many roundings of their coordinates.
const FLAT_ROUNDINGS: f64 = 8.0;

type OnGrid = [i64; 3];

/// Anticlockwise as seen from outside.
#[derive(Clone, Copy)]
struct Side {
    corners: [u32; 3],
    outward: OnGrid,
    level: i128,
}

fn difference(a: OnGrid, b: OnGrid) -> OnGrid {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn dot(a: OnGrid, b: OnGrid) -> i128 {
    (0..3).map(|axis| i128::from(a[axis]) * i128::from(b[axis])).sum()
}

impl Side {
    fn new(points: &[OnGrid], corners: [u32; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| points[corner as usize]);
        let (u, v) = (difference(b, a), difference(c, a));
        let outward = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
        Self { corners, outward, level: dot(outward, a) }
    }

    /// How far outside it a point is, times twice its area.
    fn height(&self, point: OnGrid) -> i128 {
        dot(self.outward, point) - self.level
    }
}

/// Three indices a triangle, wound anticlockwise as seen from outside. `points` are finite, and at least four.
pub fn triangles(points: &[Vec3]) -> Result<Vec<u32>> {
    let Bounds { low, high } = Bounds::of_points(points.iter().copied());
    let steps_a_foot = GRID / (high - low).widened().length().max(f32::MIN_POSITIVE.into());
    let on_grid =
        |point: &Vec3| <[f64; 3]>::from((point.widened() - low.widened()) * steps_a_foot).map(|part| part as i64);
    let grid: Vec<OnGrid> = points.iter().map(on_grid).collect();

    // The widest tetrahedron that is quick to find.
    let furthest =
        |measure: &dyn Fn(u32) -> i128| (0..grid.len() as u32).max_by_key(|&index| measure(index)).unwrap_or(0);
    let length = |vector: OnGrid| dot(vector, vector);
    let from = |start: u32| furthest(&|index| length(difference(grid[index as usize], grid[start as usize])));
    let (a, b) = (from(0), from(from(0)));
    let c = furthest(&|index| length(Side::new(&grid, [a, b, index]).outward));
    let base = Side::new(&grid, [a, b, c]);
    let d = furthest(&|index| base.height(grid[index as usize]).abs());
    let height = base.height(grid[d as usize]);
    let outward = Vec3::from(base.outward.map(|part| part as f64));
    let rounding =
        outward.magnitudes().dot(low.magnitudes().greatest(high.magnitudes()).widened()) * f64::from(f32::EPSILON);
    if height.abs() as f64 <= FLAT_ROUNDINGS * (rounding * steps_a_foot).max(outward.length()) {
        return Err(Error::new(ErrorKind::Invalid, "points", "are flat; expected four that are not in one plane"));
    }
    let (a, b) = if height > 0 { (b, a) } else { (a, b) };
    let mut sides = [[a, b, c], [b, a, d], [c, b, d], [a, c, d]].map(|corners| Side::new(&grid, corners)).to_vec();

    // Each point takes away the sides that face it, and is joined to the edge of the hole that this leaves.
    let mut opened = Vec::new();
    for (index, &point) in (0..).zip(&grid) {
        opened.clear();
        for Side { corners: [a, b, c], .. } in sides.extract_if(.., |side| side.height(point) > 0) {
            opened.extend([(a, b), (b, c), (c, a)]);
        }
        opened.sort_unstable();
        let horizon = opened.iter().filter(|&&(from, to)| opened.binary_search(&(to, from)).is_err());
        sides.extend(horizon.map(|&(from, to)| Side::new(&grid, [from, to, index])));
    }
    Ok(sides.iter().flat_map(|side| side.corners).collect())
}
