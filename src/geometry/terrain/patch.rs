//! The surface over one cell, from the 4×4 samples around it.
//!
//! Each function gives the rise over the cell's corner at (u, v), and its derivatives along u and v.

use crate::math::{Lane, Mask};

/// The Catmull-Rom span between the middle two of four samples: its rise over the second, and its derivative.
#[inline(always)]
fn span<L: Lane>([before, from, to, after]: [L; 4], t: L) -> (L, L) {
    let (rise, leaving, arriving) = (to - from, (to - before) * 0.5, (after - from) * 0.5);
    let (early, late) = (leaving - rise, arriving - rise);
    let cubic = (early + late) * t;
    let curved = (cubic - (early + early + late)) * t;
    ((leaving + curved) * t, leaving + curved + curved + cubic * t)
}

#[inline(always)]
pub fn bicubic<L: Lane>(rows: &[[L; 4]; 4], u: L, v: L) -> (L, L, L) {
    let (mut rises, mut slopes) = ([u; 4], [u; 4]);
    for j in 0..4 {
        let (rise, slope) = span(rows[j], u);
        (rises[j], slopes[j]) = ((rows[j][1] - rows[1][1]) + rise, slope);
    }
    let (rise, along_v) = span(rises, v);
    (rises[1] + rise, slopes[1] + span(slopes, v).0, along_v)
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
