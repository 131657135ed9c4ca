//! The cell of a height map that each ball is over, kept in lanes so that it can be sampled on vectors.

use super::grid::{Grid, Sample};
use crate::data::tolerance::TOUCH;
use crate::math::{Lane, Mask, Vec3, set_bits};

/// More than the rounding of a place in a cell. Nearer than this to a side, a point's cell is looked up afresh; so what a
/// patch held before never changes an answer.
const MARGIN: f64 = 1e-6;

/// A cell whose fourth corner is nearer than this to the plane of the others is one face, in feet.
const LEAST_FOLD: f64 = 0.05 * TOUCH as f64;

/// A copy of one cell for each lane. It is loaded again when a point is asked for that is not in it.
#[derive(Clone, Copy)]
pub struct Patch<L> {
    /// The x and y of the cell's corner, from the ball's origin; and the u and v of that point, which is rounded.
    corner: [L; 2],
    rounding: [L; 2],
    heights: [[L; 4]; 4],
    /// Of the cell's four samples.
    materials: [L; 4],
    /// 1 if there are two materials in the cell, or on a smooth map within a cell of it.
    pub(super) is_mixed: L,
    /// On a smooth map, how far a ball can roll on without passing a feature unseen, in feet.
    pub reach: L,
}

/// A point in a patch's cell: 0 to 1 along x and y, unless it is off the map.
#[derive(Clone, Copy)]
pub struct Spot<L> {
    pub(super) u: L,
    pub(super) v: L,
}

impl<L: Lane> Spot<L> {
    /// In cells; negative outside.
    #[inline(always)]
    fn depth(&self) -> L {
        -(self.u - 0.5).abs().max((self.v - 0.5).abs()) + 0.5
    }

    #[inline(always)]
    pub fn is_on_map(&self) -> L::Mask {
        self.depth().at_least(-MARGIN)
    }
}

impl<L: Lane> Patch<L> {
    /// One that holds no point.
    #[cfg_attr(native, inline(always))]
    pub fn none(like: L) -> Self {
        let zero = like.zero();
        Self {
            corner: [zero; 2],
            rounding: [like.splat(f32::NAN); 2],
            heights: [[zero; 4]; 4],
            materials: [zero; 4],
            is_mixed: zero,
            reach: zero,
        }
    }

    /// Moves each of `lanes` to the cell under `origin + at`, or the nearest on the map. A lane's origin may not change.
    #[cfg_attr(native, inline(always))]
    pub fn locate(&mut self, grid: &Grid, origin: &Vec3<L>, at: Vec3<L>, lanes: L::Mask) -> Spot<L> {
        let spot = self.spot(grid, at);
        let elsewhere = lanes & !spot.depth().above(MARGIN);
        if !elsewhere.any() {
            return spot;
        }
        let level = [at.x, at.y];
        for lane in set_bits(elsewhere.bits()) {
            self.load(grid, origin, &level, lane);
        }
        self.spot(grid, at)
    }

    #[cfg_attr(native, inline(always))]
    fn spot(&self, grid: &Grid, at: Vec3<L>) -> Spot<L> {
        Spot {
            u: (at.x - self.corner[0]) * grid.per_foot[0] + self.rounding[0],
            v: (at.y - self.corner[1]) * grid.per_foot[1] + self.rounding[1],
        }
    }

    #[inline(never)]
    fn load(&mut self, grid: &Grid, origin: &Vec3<L>, at: &[L; 2], lane: usize) {
        let origin = [f64::from(origin.x.lane(lane)), f64::from(origin.y.lane(lane))];
        let cell = grid.nearest(origin[0] + f64::from(at[0].lane(lane)), origin[1] + f64::from(at[1].lane(lane)));
        // Copied first, so that one ball's rows are stored whole: a vector that is read from four stores must wait for them.
        let (corner, [a, b, c, d]) = (grid.corner(cell), grid.around(cell));
        let samples = [*a, *b, *c, *d];
        for axis in 0..2 {
            let exact = corner[axis] - origin[axis];
            self.corner[axis].set_lane(lane, exact as f32);
            self.rounding[axis].set_lane(lane, (f64::from(exact as f32) - exact) as f32 * grid.per_foot[axis]);
        }
        let mut copy = |j: usize, i: usize| self.heights[j][i].set_lane(lane, samples[j][i]);
        if grid.is_smooth() {
            for j in 0..4 {
                for i in 0..4 {
                    copy(j, i);
                }
            }
            self.reach.set_lane(lane, grid.rolling_reach(cell));
        } else {
            for (j, i) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
                copy(j, i);
            }
        }
        if grid.has_materials() {
            let corners = grid.corner_materials(cell);
            self.materials.iter_mut().zip(corners).for_each(|(lanes, one)| lanes.set_lane(lane, one.into()));
            let is_mixed =
                if grid.is_smooth() { grid.has_other_material_near(cell) } else { corners != [corners[0]; 4] };
            self.is_mixed.set_lane(lane, is_mixed.into());
        }
    }

    /// The height is measured from `datum`.
    #[inline(always)]
    pub fn sample(&self, grid: &Grid, spot: Spot<L>, datum: L) -> Sample<L> {
        grid.interpolate(&self.heights, spot.u, spot.v, datum)
    }

    /// On a map of triangles: whether the cell's two are not in one plane.
    #[inline(always)]
    pub(super) fn is_folded(&self) -> L::Mask {
        let [_, [_, near, east, _], [_, north, far, _], _] = self.heights;
        ((far - north) - (east - near)).abs().above(LEAST_FOLD)
    }

    /// The number of the nearest sample's material.
    #[inline(always)]
    pub fn material(&self, spot: Spot<L>) -> L {
        let (east, [a, b, c, d]) = (spot.u.at_least(0.5), self.materials);
        spot.v.at_least(0.5).pick(east.pick(d, c), east.pick(b, a))
    }
}
