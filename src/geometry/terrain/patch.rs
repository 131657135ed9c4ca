//! The surface over one cell, from the 4×4 samples around it.
//!
//! Each function gives the rise over the cell's corner at (u, v), and its derivatives along u and v.

use std::ops::{Add, Mul, Sub};

use crate::math::quad::Quad;
use crate::math::{Lane, Mask};

/// The Catmull-Rom span between the middle two of four samples: its rise over the second, and its derivative.
#[inline(always)]
fn span<T>([before, from, to, after]: [T; 4], t: T) -> (T, T)
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Mul<f32, Output = T>,
{
    let (rise, leaving, arriving) = (to - from, (to - before) * 0.5, (after - from) * 0.5);
    let (early, late) = (leaving - rise, arriving - rise);
    let cubic = (early + late) * t;
    let curved = (cubic - (early + early + late)) * t;
    ((leaving + curved) * t, leaving + curved + curved + cubic * t)
}

#[inline(always)]
pub fn bicubic<L: Lane>(rows: &[[L; 4]; 4], u: L, v: L) -> (L, L, L) {
    // Along v first: a row's samples lie side by side, so for one ball the four columns make one vector.
    let (mut rises, mut slopes) = ([v; 4], [v; 4]);
    if L::WIDTH == 1 {
        let rows = rows.map(|row| Quad(row.map(|sample| sample.lane(0))));
        let (rise, slope) = span(rows, Quad([v.lane(0); 4]));
        let rise = (rows[1] - Quad([rows[1].0[1]; 4])) + rise;
        [rises, slopes] = [rise, slope].map(|quad| quad.0.map(|value| v.splat(value)));
    } else {
        for i in 0..4 {
            let (rise, slope) = span([rows[0][i], rows[1][i], rows[2][i], rows[3][i]], v);
            (rises[i], slopes[i]) = ((rows[1][i] - rows[1][1]) + rise, slope);
        }
    }
    let (rise, along_u) = span(rises, u);
    (rises[1] + rise, along_u, slopes[1] + span(slopes, u).0)
}

#[inline(always)]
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
