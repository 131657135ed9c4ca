//! A height map's surface, and what a whole sphere touches on it.

use std::f64::consts::TAU;

use golf::*;

use crate::contact::scenes::R;
use crate::contact::solids::*;

/// The sphere may be this far into a map, in feet.
pub const SKIN: f64 = 0.0015;

pub struct Relief {
    heights: Vec<f32>,
    /// Along x and y.
    samples: [usize; 2],
    origin: [f64; 2],
    spacing: [f64; 2],
    interpolation: Interpolation,
    /// Whether it is anywhere so steep that the side of the ball meets it, and not the lowest point.
    pub is_steep: bool,
}

/// A Catmull-Rom spline between the middle two of four samples: its value and its slope.
fn spline([a, b, c, d]: [f64; 4], t: f64) -> (f64, f64) {
    let (leaving, arriving) = (0.5 * (c - a), 0.5 * (d - b));
    let (square, cube) = (3.0 * (c - b) - 2.0 * leaving - arriving, 2.0 * (b - c) + leaving + arriving);
    (b + t * (leaving + t * (square + t * cube)), leaving + t * (2.0 * square + 3.0 * t * cube))
}

impl Relief {
    pub fn new(map: &HeightMap) -> Self {
        let (heights, samples) = (map.heights.to_vec(), [map.columns as usize, map.rows as usize]);
        let rises = |step: usize, spacing: f32| {
            let is_pair = |k: &usize| step > 1 || !(k + 1).is_multiple_of(samples[0]);
            (0..heights.len() - step).filter(is_pair).any(|k| (heights[k + step] - heights[k]).abs() > 0.14 * spacing)
        };
        let is_steep = rises(1, map.spacing[0]) || rises(samples[0], map.spacing[1]);
        let (origin, spacing) = (map.origin.map(f64::from), map.spacing.map(f64::from));
        Self { heights, samples, origin, spacing, interpolation: map.interpolation, is_steep }
    }

    /// The cell along an axis, and how far across it.
    fn cell(&self, axis: usize, at: f64) -> (usize, f64) {
        let place = (at - self.origin[axis]) / self.spacing[axis];
        let cell = (place as usize).min(self.samples[axis] - 2);
        (cell, place - cell as f64)
    }

    fn corner(&self, i: usize, j: usize) -> Point {
        let [x, y] = [(0, i), (1, j)].map(|(axis, index)| self.origin[axis] + index as f64 * self.spacing[axis]);
        point(x, y, self.heights[j * self.samples[0] + i].into())
    }

    fn halves(&self, i: usize, j: usize) -> [Corners; 2] {
        let [a, b, c, d] = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)].map(|(i, j)| self.corner(i, j));
        if self.interpolation == Interpolation::Triangles { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
    }

    /// The four samples around a cell along an axis. Beyond the border they go on in a straight line.
    fn around<T: Copy>(&self, axis: usize, cell: usize, at: impl Fn(usize) -> T, beyond: impl Fn(T, T) -> T) -> [T; 4] {
        let (b, c) = (at(cell), at(cell + 1));
        let a = if cell > 0 { at(cell - 1) } else { beyond(b, c) };
        [a, b, c, if cell + 2 < self.samples[axis] { at(cell + 2) } else { beyond(c, b) }]
    }

    fn patch(&self, i: usize, j: usize) -> [[f64; 4]; 4] {
        let beyond = |edge: f64, inner: f64| 2.0 * edge - inner;
        let row = |j: usize| self.around(0, i, |i| self.heights[j * self.samples[0] + i].into(), beyond);
        self.around(1, j, row, |edge, inner| [0, 1, 2, 3].map(|k| beyond(edge[k], inner[k])))
    }

    /// The point of the surface over or under a place, and the normal there.
    pub fn surface(&self, x: f64, y: f64) -> (Point, Point) {
        let ((i, u), (j, v)) = (self.cell(0, x), self.cell(1, y));
        if self.interpolation != Interpolation::Smooth {
            let is_second = if self.interpolation == Interpolation::Triangles { u < v } else { u + v > 1.0 };
            let [a, b, c] = self.halves(i, j)[usize::from(is_second)];
            let normal = direction((b - a).cross(c - a));
            return (point(x, y, a.z - (normal.x * (x - a.x) + normal.y * (y - a.y)) / normal.z), normal);
        }
        let rows = self.patch(i, j).map(|row| spline(row, u));
        let ((z, along_y), (along_x, _)) = (spline(rows.map(|row| row.0), v), spline(rows.map(|row| row.1), v));
        (point(x, y, z), direction(point(-along_x / self.spacing[0], -along_y / self.spacing[1], 1.0)))
    }

    /// Visits the gap and the normal of each place that is locally nearest to a ball, if it may be within `reach`.
    pub fn contacts(&self, centre: Point, reach: f64, mut visit: impl FnMut(f64, Point)) {
        let reach = R + reach;
        let cells = |axis, at: f64| self.cell(axis, at - reach).0..self.cell(axis, at + reach).0 + 1;
        let mut sharpest = None::<f64>;
        for (i, j) in cells(1, centre.y).flat_map(|j| cells(0, centre.x).map(move |i| (i, j))) {
            if self.interpolation == Interpolation::Smooth {
                sharpest = self.bend_if_higher(i, j, centre.z - reach).into_iter().chain(sharpest).reduce(f64::max);
                continue;
            }
            for half in self.halves(i, j).into_iter().filter(|half| half.iter().any(|at| at.z > centre.z - reach)) {
                let (distance, normal) = Convex::Triangle(half).distance(centre);
                visit(distance - R, normal);
            }
        }
        let Some(bend) = sharpest else { return };
        // Only a hollow about as tight as the ball can touch it twice.
        let sides = if bend * R > 0.05 { 8 } else { 0 };
        for aside in (0..sides).map(|k| turned(X * (0.9 * R), Z, TAU * f64::from(k) / 8.0)).chain([ZERO]) {
            let away = centre - self.descend(centre + aside, centre);
            visit(away.length() - R, direction(away));
        }
    }

    /// A smooth cell's greatest second difference, in 1/ft, if the cell may reach above `z`.
    fn bend_if_higher(&self, i: usize, j: usize, z: f64) -> Option<f64> {
        let (patch, mut top, mut bend) = (self.patch(i, j), f64::MIN, 0.0f64);
        for (row, column) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
            top = top.max(patch[row][column]);
        }
        for (line, k) in (0..4).flat_map(|line| [(line, 1), (line, 2)]) {
            bend = bend.max((patch[line][k - 1] - 2.0 * patch[line][k] + patch[line][k + 1]).abs());
            bend = bend.max((patch[k - 1][line] - 2.0 * patch[k][line] + patch[k + 1][line]).abs());
        }
        // A spline bulges past its samples by under a third of that.
        (top + bend / 3.0 > z).then_some(bend / (self.spacing[0] * self.spacing[1]))
    }

    /// Walks over the surface from under `start`, for as long as that brings it nearer to `centre`.
    fn descend(&self, start: Point, centre: Point) -> Point {
        let ((mut at, mut normal), mut share) = (self.surface(start.x, start.y), 1.0);
        for _ in 0..40 {
            let step = (centre - at - normal * (centre - at).dot(normal)) * share;
            if step.length() < 2e-5 {
                break;
            }
            let next = self.surface(at.x + step.x, at.y + step.y);
            if (centre - next.0).length() < (centre - at).length() {
                (at, normal) = next;
            } else {
                share *= 0.5;
            }
        }
        at
    }
}
