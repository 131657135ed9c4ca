//! A painted polygon: its outline, under a tree of boxes around runs of consecutive edges.
//!
//! The tree needs no sorting, so it is built in time proportional to the points.

use super::rect::{Place, Rect, between, dot, place_of};
use super::sweep::Sweep;
use crate::data::error::{Result, reserve};
use crate::math::{Real, Vec3};

/// Each box is around 2 to this power of edges, or of smaller boxes.
const FAN_BITS: u32 = 2;
/// A run that is nearer to a place than this part of its own size is opened, so that the place gets a wider clearing.
const NEAR: f64 = 0.25;

pub struct Polygon {
    /// The last is the first again.
    points: Vec<[f32; 2]>,
    /// Level by level, from the shortest runs to the whole outline.
    boxes: Vec<Rect>,
    whole: Run,
}

/// The edges from number `index << bits`, up to `1 << bits` of them. Its level of boxes begins at `level`.
#[derive(Clone, Copy)]
struct Run {
    bits: u32,
    level: usize,
    index: usize,
}

impl Polygon {
    /// Copies at least one point.
    pub fn new(given: &[Vec3]) -> Result<Self> {
        let mut points = reserve("points", given.len() + 1)?;
        points.extend(given.iter().chain(&given[..1]).map(|point| [point.x, point.y]));
        let (fan, mut whole) = (1 << FAN_BITS, Run { bits: FAN_BITS, level: 0, index: 0 });
        // A geometric series, with each level rounded up.
        let mut boxes = reserve("points", given.len() / (fan - 1) + given.len().ilog2() as usize + 1)?;
        for (number, run) in given.chunks(fan).enumerate() {
            let end = Rect::at(points[number * fan + run.len()].map(f64::from));
            boxes.push(run.iter().fold(end, |all, &point| all.union(Rect::at(place_of(point)))));
        }
        while boxes.len() - whole.level > 1 {
            let end = boxes.len();
            for first in (whole.level..end).step_by(fan) {
                boxes.push(boxes[first..end.min(first + fan)].iter().copied().fold(Rect::EMPTY, Rect::union));
            }
            whole = Run { bits: whole.bits + FAN_BITS, level: end, index: 0 };
        }
        Ok(Self { points, boxes, whole })
    }

    pub fn bounds(&self) -> Rect {
        self.boxes[self.whole.level]
    }

    #[inline(always)]
    fn ends(&self, run: Run) -> [Place; 2] {
        let last = ((run.index + 1) << run.bits).min(self.points.len() - 1);
        [run.index << run.bits, last].map(|index| self.points[index].map(f64::from))
    }

    #[cfg_attr(native, inline(always))]
    fn bounds_of(&self, run: Run) -> Rect {
        if run.bits > 0 {
            return self.boxes[run.level + run.index];
        }
        let [first, last] = self.ends(run);
        Rect::at(first).union(Rect::at(last))
    }

    /// The runs that make up one of several edges.
    #[cfg_attr(native, inline(always))]
    fn parts(&self, run: Run) -> impl Iterator<Item = Run> {
        let (bits, first) = (run.bits - FAN_BITS, run.index << FAN_BITS);
        let count = ((self.points.len() - 2) >> bits) + 1;
        let level = run.level.saturating_sub(count);
        (first..count.min(first + (1 << FAN_BITS))).map(move |index| Run { bits, level, index })
    }

    /// By the even-odd rule. It also shrinks a `clearing` around the place until no edge is in it.
    pub fn contains(&self, place: Place, clearing: &mut Rect) -> bool {
        self.crosses_ray(self.whole, place, clearing)
    }

    /// Whether a run crosses the ray that goes from a place toward +x an odd number of times.
    fn crosses_ray(&self, run: Run, place: Place, clearing: &mut Rect) -> bool {
        let mut is_odd = false;
        for part in self.parts(run) {
            let bounds = self.bounds_of(part);
            let gap = bounds.gap(place);
            let is_near = gap <= 0.0 || (gap < NEAR * bounds.longer_side() && clearing.meets(&bounds));
            is_odd ^= if !is_near {
                // From outside its box, a run does as its chord would.
                clearing.avoid(&bounds, place);
                (place[0] < bounds.low[0]) & spans(self.ends(part), place)
            } else if part.bits > 0 {
                self.crosses_ray(part, place, clearing)
            } else {
                edge_crosses_ray(self.ends(part), &bounds, place, clearing)
            };
        }
        is_odd
    }

    /// The least time in which a ball can have crossed the outline.
    pub fn time_to_cross(&self, sweep: &Sweep) -> f32 {
        self.time_to_cross_run(self.whole, sweep)
    }

    fn time_to_cross_run(&self, run: Run, sweep: &Sweep) -> f32 {
        self.parts(run).filter(|&part| sweep.may_meet(&self.bounds_of(part))).fold(f32::MAX, |least, part| {
            least.min(if part.bits > 0 {
                self.time_to_cross_run(part, sweep)
            } else {
                sweep.time_to_cross(self.ends(part))
            })
        })
    }
}

/// Whether the ends are on both sides of the line along x through a place.
#[inline(always)]
fn spans([first, last]: [Place; 2], place: Place) -> bool {
    (first[1] > place[1]) != (last[1] > place[1])
}

/// The same as for a run, for one edge with these `bounds`.
fn edge_crosses_ray(ends: [Place; 2], bounds: &Rect, place: Place, clearing: &mut Rect) -> bool {
    // Always upward, so that two polygons which share an edge round alike, and leave no gap.
    let [low, high] = if ends[0][1] < ends[1][1] { ends } else { [ends[1], ends[0]] };
    let left = [low[1] - high[1], high[0] - low[0]];
    let leftward = dot(between(low, place), left);
    // Half the side of the square around the place whose corner touches the edge's line.
    let room = leftward.abs() / (left[0].abs() + left[1].abs() + f64::MIN_POSITIVE);
    if bounds.gap(place) >= room {
        clearing.avoid(bounds, place);
    } else {
        for axis in 0..2 {
            if left[axis] * leftward >= 0.0 {
                clearing.low[axis] = Real::max(clearing.low[axis], place[axis] - room);
            }
            if left[axis] * leftward <= 0.0 {
                clearing.high[axis] = Real::min(clearing.high[axis], place[axis] + room);
            }
        }
    }
    spans(ends, place) & (leftward > 0.0)
}
