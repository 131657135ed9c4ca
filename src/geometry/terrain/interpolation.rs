//! The surface over one cell, from the 4×4 samples around it.
//!
//! Each function gives the rise over the cell's corner at (u, v), and its derivatives along u and v.

use crate::math::quad::{Arithmetic, Quad};
use crate::math::{Lane, Lanes, Mask};

/// Four samples, of which each in turn is 1. Their span gives the weight of each.
const UNIT: [Quad<f32>; 4] =
    [Quad([1.0, 0.0, 0.0, 0.0]), Quad([0.0, 1.0, 0.0, 0.0]), Quad([0.0, 0.0, 1.0, 0.0]), Quad([0.0, 0.0, 0.0, 1.0])];

/// The Catmull-Rom span between the middle two of four samples: its rise over the second, and its derivative.
#[cfg_attr(native, inline(always))]
fn span<T: Arithmetic>([before, from, to, after]: [T; 4], t: T) -> (T, T) {
    let (rise, leaving, arriving) = (to - from, (to - before) * 0.5, (after - from) * 0.5);
    let (early, late) = (leaving - rise, arriving - rise);
    let cubic = (early + late) * t;
    let curved = (cubic - (early + early + late)) * t;
    ((leaving + curved) * t, leaving + curved + curved + cubic * t)
}

#[inline(always)]
fn weighed<L: Lane>(values: Quad<L>, weights: Quad<L>) -> L {
    let Quad([before, _, to, after]) = values * weights;
    (before + after) + to
}

#[cfg_attr(native, inline(always))]
pub fn bicubic<L: Lane>(rows: &[[L; 4]; 4], u: L, v: L) -> (L, L, L) {
    // Along v first: a row's samples lie side by side, so for one ball the four columns make one vector.
    let rows: [Quad<L>; 4] = [Quad(rows[0]), Quad(rows[1]), Quad(rows[2]), Quad(rows[3])];
    let (rise, slopes) = span(rows, Quad::all(v));
    let rises = (rows[1] - Quad::all(rows[1].0[1])) + rise;
    // Then along u, by weights that are worked out meanwhile. All is measured from the second column, which drops out.
    let [a, b, c, d] = UNIT;
    let (weights, weights_slope) =
        span([Quad::spread(u, a), Quad::spread(u, b), Quad::spread(u, c), Quad::spread(u, d)], Quad::all(u));
    let (rise, slope) = (rises.0[1], slopes.0[1]);
    let (rises, slopes) = (rises - Quad::all(rise), slopes - Quad::all(slope));
    (rise + weighed(rises, weights), weighed(rises, weights_slope), slope + weighed(slopes, weights))
}

#[cfg_attr(native, inline(always))]
pub fn triangle<L: Lane>(rows: &[[L; 4]; 4], u: L, v: L, flipped: bool) -> (L, L, L) {
    let (east, north, far) = (rows[1][2] - rows[1][1], rows[2][1] - rows[1][1], rows[2][2] - rows[1][1]);
    let (base, along_u, along_v) = if flipped {
        let near = (u + v).at_most(1.0);
        (near.pick(u.zero(), east + north - far), near.pick(east, far - north), near.pick(north, far - east))
    } else {
        let eastern = v.le(u);
        (u.zero(), eastern.pick(east, far - north), eastern.pick(far - east, north))
    };
    (base + along_u * u + along_v * v, along_u, along_v)
}
