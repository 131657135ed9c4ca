//! The edges around a point of a height map, within which its ground is all one plane, or all one material.

use super::grid::Grid;
use super::height_map::Interpolation;
use super::patch::{Patch, Spot};
use crate::math::polynomial::fall_urgencies;
use crate::math::quad::Quad;
use crate::math::{Envelope, Lane, Mask, Vec3};

/// A search that has looked this often stops where it is.
const MOST_LOOKS: u32 = 64;
/// A side that is this many cells off is never reached.
const FAR_OFF: f64 = 1e9;

/// Four lines: the distance to each, in feet, and the most that a ball accelerates toward it.
#[derive(Clone, Copy)]
struct Sides<L> {
    gaps: Quad<L>,
    pulls: Quad<L>,
}

pub struct Fence<L: Lane> {
    /// To the west, east, south and north.
    square: Sides<L>,
    /// If any lane's cell is folded: its diagonal, the x and y of the direction away from that, and those lanes.
    fold: Option<(Sides<L>, [L; 2], L::Mask)>,
}

impl<L: Lane> Sides<L> {
    /// For a ball that has moved `away` from each by so much, and goes on at these `rates`.
    #[inline(always)]
    fn urgencies(&self, away: Quad<L>, rates: Quad<L>) -> Quad<L> {
        fall_urgencies(self.gaps + away, rates, self.pulls)
    }
}

/// How a motion takes a ball away from each side of a square.
#[inline(always)]
fn off_square<L: Lane>(Vec3 { x, y, .. }: Vec3<L>) -> Quad<L> {
    Quad([x, -x, y, -y])
}

impl<L: Lane> Fence<L> {
    /// Around a spot's plane, if the map has planes and `creases` count; and around its material, where the map is `mixed`.
    /// Each side stands `beyond` its edge by this many feet.
    #[cfg_attr(native, inline(always))]
    pub fn new(
        (grid, patch): (&Grid, &Patch<L>),
        Spot { u, v }: Spot<L>,
        (creases, mixed): (bool, L::Mask),
        beyond: L,
        Envelope { acceleration, spread, .. }: &Envelope<'_, L>,
    ) -> Self {
        let has_creases = creases && !grid.is_smooth();
        let mut cells = if has_creases { Quad([u, -u + 1.0, v, -v + 1.0]) } else { Quad::all(u.constant(FAR_OFF)) };
        if mixed.any() {
            // A material reaches half a cell from its sample.
            let (u, v) = (u.at_least(0.5).pick(u - 0.5, u + 0.5), v.at_least(0.5).pick(v - 0.5, v + 0.5));
            cells = mixed.pick(cells.least(Quad([u, -u + 1.0, v, -v + 1.0])), cells);
        }
        let (width, length) = (u.splat(grid.spacing[0]), u.splat(grid.spacing[1]));
        let square = Sides {
            gaps: cells * Quad([width, width, length, length]) + Quad::all(beyond),
            pulls: Quad([spread.x, spread.x, spread.y, spread.y]) - off_square(*acceleration),
        };
        let folded = if has_creases { patch.is_folded() } else { u.mask(0) };
        if !folded.any() {
            return Self { square, fold: None };
        }
        let [per_x, per_y] = grid.per_foot;
        let is_flipped = grid.interpolation == Interpolation::TrianglesFlipped;
        let (offset, per_x) = if is_flipped { (-(u + v) + 1.0, -per_x) } else { (u - v, per_x) };
        let feet = offset.at_least(0.0).pick(u.splat(grid.diagonal_depth), u.splat(-grid.diagonal_depth));
        let [x, y] = [feet * per_x, feet * -per_y];
        let pull = (spread.x * x.abs() + spread.y * y.abs()) - (acceleration.x * x + acceleration.y * y);
        let diagonal = Sides { gaps: Quad::all(offset * feet + beyond), pulls: Quad::all(pull) };
        Self { square, fold: Some((diagonal, [x, y], folded)) }
    }

    /// For a ball that is at this `shift` from the point: its distance from the nearest side.
    #[cfg_attr(native, inline(always))]
    fn least_gap(&self, shift: Vec3<L>) -> L {
        let Quad([west, east, south, north]) = self.square.gaps + off_square(shift);
        let least = west.min(east).min(south.min(north));
        let Some((diagonal, [x, y], folded)) = &self.fold else { return least };
        folded.pick(least.min(diagonal.gaps.0[0] + (shift.x * *x + shift.y * *y)), least)
    }

    /// How long such a ball surely stays inside, if it has this velocity.
    #[cfg_attr(native, inline(always))]
    pub fn time_inside(&self, shift: Vec3<L>, velocity: Vec3<L>) -> L {
        let Quad([west, east, south, north]) = self.square.urgencies(off_square(shift), off_square(velocity));
        let mut most = west.max(east).max(south.max(north));
        if let Some((diagonal, [x, y], folded)) = &self.fold {
            let (away, rate) = (shift.x * *x + shift.y * *y, velocity.x * *x + velocity.y * *y);
            most = folded.pick(most.max(diagonal.urgencies(Quad::all(away), Quad::all(rate)).0[0]), most);
        }
        most.one() / most.floored(1e-30)
    }

    /// When a path from the point is first `within` this many feet of a side; or the envelope's end.
    #[cfg_attr(native, inline(always))]
    pub fn exit(&self, envelope: &Envelope<'_, L>, within: L, lanes: L::Mask) -> L {
        let Envelope { path, end, .. } = *envelope;
        let (mut time, mut seeking) = (lanes.pick(end.zero(), end), lanes);
        let (mut shift, mut velocity) = (path.start().zeroed(), path.first_velocity());
        for _ in 0..MOST_LOOKS {
            time = seeking.pick((time + self.time_inside(shift, velocity)).min(end), time);
            shift = path.shift(time);
            seeking = seeking & time.lt(end) & within.lt(self.least_gap(shift));
            if !seeking.any() {
                break;
            }
            velocity = path.velocity(time);
        }
        time
    }
}
