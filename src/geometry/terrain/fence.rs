//! The edges around a point of a height map, within which its ground is all one triangle, or all one material.

use super::grid::Grid;
use super::height_map::Interpolation;
use super::patch::Spot;
use crate::math::polynomial::fall_time;
use crate::math::{Envelope, Lane, Mask, Vec3};

/// A search that has looked this often stops where it is.
const MOST_LOOKS: u32 = 64;
/// A side that is this many cells off is never reached.
const FAR_OFF: f64 = 1e9;

/// The distance to a line, in feet, and the x and y of the direction away from it.
#[derive(Clone, Copy)]
struct Side<L> {
    gap: L,
    inward: [L; 2],
}

/// Up to three sides of a triangle, or two of a material's square; and two more that halve a cell between materials.
pub struct Fence<L> {
    sides: [Side<L>; 5],
    count: usize,
}

impl<L: Lane> Side<L> {
    /// Square to an `axis`, and `offset` cells along it from the point to the line, which lies `ahead` or behind.
    #[inline(always)]
    fn across(grid: &Grid, axis: usize, offset: L, ahead: L::Mask) -> Self {
        let (sign, zero) = (ahead.pick(-offset.one(), offset.one()), offset.zero());
        Self { gap: offset.abs() * grid.spacing[axis], inward: if axis == 0 { [sign, zero] } else { [zero, sign] } }
    }

    #[inline(always)]
    fn away(&self, motion: Vec3<L>) -> L {
        motion.x * self.inward[0] + motion.y * self.inward[1]
    }
}

impl<L: Lane> Fence<L> {
    /// Around a spot's triangle, if it has one and `creases` count; and around its material, where the map is `mixed`.
    /// Each side stands `beyond` its edge by this many feet.
    #[inline(always)]
    pub fn new(grid: &Grid, Spot { u, v }: Spot<L>, (creases, mixed): (bool, L::Mask), beyond: L) -> Self {
        let (zero, far) = (u.zero(), u.constant(FAR_OFF));
        let mut sides = [Side { gap: far, inward: [zero; 2] }; 5];
        let (east, north) = (u.at_least(0.5), v.at_least(0.5));
        if creases && !grid.is_smooth() {
            let [per_x, per_y] = grid.per_foot;
            let is_flipped = grid.interpolation == Interpolation::TrianglesFlipped;
            let (offset, per_x) = if is_flipped { (-(u + v) + 1.0, -per_x) } else { (u - v, per_x) };
            let (feet, south) = (grid.diagonal_depth, offset.at_least(0.0));
            let sign = south.pick(u.splat(feet), u.splat(-feet));
            let east = if is_flipped { !south } else { south };
            sides[0] = Side::across(grid, 0, east.pick(u - 1.0, u), east);
            sides[1] = Side::across(grid, 1, south.pick(v, v - 1.0), !south);
            sides[2] = Side { gap: offset * sign, inward: [sign * per_x, sign * -per_y] };
        } else {
            // A material reaches half a cell from its sample.
            sides[0] = Side::across(grid, 0, mixed.pick(east.pick(u - 1.5, u + 0.5), far), east);
            sides[1] = Side::across(grid, 1, mixed.pick(north.pick(v - 1.5, v + 0.5), far), north);
        }
        if mixed.any() {
            sides[3] = Side::across(grid, 0, mixed.pick(u - 0.5, far), !east);
            sides[4] = Side::across(grid, 1, mixed.pick(v - 0.5, far), !north);
        }
        let mut fence = Self { sides, count: if mixed.any() { 5 } else { 3 } };
        for side in &mut fence.sides[..fence.count] {
            side.gap = side.gap + beyond;
        }
        fence
    }

    /// How long a ball surely stays inside, that is at this `shift` from the point and has this velocity.
    #[inline(always)]
    pub fn time_inside(&self, shift: Vec3<L>, velocity: Vec3<L>, envelope: &Envelope<'_, L>) -> L {
        let (mut soonest, spread) = (velocity.x.constant(1e30), envelope.spread);
        for side in &self.sides[..self.count] {
            let pull =
                spread.x * side.inward[0].abs() + spread.y * side.inward[1].abs() - side.away(envelope.acceleration);
            soonest = soonest.min(fall_time((side.gap + side.away(shift)).floored(0.0), side.away(velocity), pull));
        }
        soonest
    }

    /// When a path from the point is first `within` this many feet of a side; or the envelope's end.
    #[inline(always)]
    pub fn exit(&self, envelope: &Envelope<'_, L>, within: L, lanes: L::Mask) -> L {
        let Envelope { path, end, .. } = *envelope;
        let (mut time, mut seeking) = (lanes.pick(end.zero(), end), lanes);
        let (mut shift, mut velocity) = (path.start().zeroed(), path.first_velocity());
        for _ in 0..MOST_LOOKS {
            time = seeking.pick((time + self.time_inside(shift, velocity, envelope)).min(end), time);
            (seeking, shift) = (seeking & time.lt(end), path.shift(time));
            for side in &self.sides[..self.count] {
                seeking = seeking & within.lt(side.gap + side.away(shift));
            }
            if !seeking.any() {
                break;
            }
            velocity = path.velocity(time);
        }
        time
    }
}
