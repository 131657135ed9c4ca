//! What one square needs to know of a polygon: the edges that reach into it, and which side of them is painted.

use super::rect::{Place, Rect, between, dot, place_of};
use super::sweep::Sweep;
use crate::data::error::{Result, reserve};
use crate::math::Vec3;

/// A square keeps the edges that come within this many feet of it, which is more than the rounding of any place.
const MARGIN: f64 = 1e-6;

/// Its lower end comes first, so that two polygons which share it round alike, and leave no gap.
#[derive(Clone, Copy)]
struct Edge([[f32; 2]; 2]);

impl Edge {
    #[cfg_attr(native, inline(always))]
    fn ends(self) -> [Place; 2] {
        self.0.map(|end| end.map(f64::from))
    }

    #[cfg_attr(native, inline(always))]
    fn bounds(self) -> Rect {
        let [low, high] = self.ends();
        Rect::at(low).union(Rect::at(high))
    }

    /// The direction to its left, with its own length; and how far a place is that way, times that length.
    #[cfg_attr(native, inline(always))]
    fn left_of(self, place: Place) -> ([f64; 2], f64) {
        let [low, high] = self.ends();
        let left = [low[1] - high[1], high[0] - low[0]];
        (left, dot(between(low, place), left))
    }

    fn reaches(self, square: &Rect) -> bool {
        self.bounds().meets(square) && {
            let (left, leftward) = self.left_of(square.middle());
            leftward.abs() <= 0.5 * dot(between(square.low, square.high), left.map(f64::abs))
        }
    }
}

pub struct Outline {
    edges: Box<[Edge]>,
    /// An x within the square.
    divide: f64,
    /// Whether the edges that are left out give an odd count, which is the same all over the square.
    rest_is_odd: bool,
}

impl Outline {
    /// Of a whole polygon.
    pub fn new(points: &[Vec3]) -> Result<Self> {
        let mut edges = reserve("points", points.len())?;
        let ends = points.iter().zip(points.iter().cycle().skip(1)).filter(|(a, b)| place_of(**a) != place_of(**b));
        edges.extend(ends.map(|(a, b)| Edge(if a.y < b.y { [a, b] } else { [b, a] }.map(|end| [end.x, end.y]))));
        Ok(Self { edges: edges.into(), divide: 0.0, rest_is_odd: false })
    }

    /// For a smaller square within its own.
    pub fn within(&self, square: &Rect) -> Self {
        let (padded, middle) = (square.padded(MARGIN), square.middle());
        let edges = self.edges.iter().copied().filter(|edge| edge.reaches(&padded)).collect();
        let part = Self { edges, divide: middle[0], rest_is_odd: false };
        Self { rest_is_odd: self.contains(middle) != part.contains(middle), ..part }
    }

    /// By the even-odd rule, for a place in the square: it counts the edges that cross the ray toward +x.
    ///
    /// An edge that is left out changes its count only where the ray passes one of its ends. So each edge also counts its
    /// ends that are above the ray and beyond `divide`. That cancels those changes; and it cancels itself, since every
    /// end belongs to two edges.
    #[inline]
    pub fn contains(&self, place: Place) -> bool {
        self.edges.iter().fold(self.rest_is_odd, |is_odd, edge| {
            let [low, high] = edge.ends();
            let (is_low_above, is_high_above) = (low[1] > place[1], high[1] > place[1]);
            let crosses = (is_low_above != is_high_above) & (edge.left_of(place).1 > 0.0);
            is_odd ^ crosses ^ (is_low_above & (low[0] > self.divide)) ^ (is_high_above & (high[0] > self.divide))
        })
    }

    /// Gives each edge's bounds, and a test of whether it reaches into a square.
    pub fn for_each_edge(&self, mut visit: impl FnMut(Rect, &dyn Fn(&Rect) -> bool)) {
        for edge in &self.edges {
            visit(edge.bounds().padded(MARGIN), &|square| edge.reaches(&square.padded(MARGIN)));
        }
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn bounds(&self) -> Rect {
        self.edges.iter().fold(Rect::EMPTY, |all, edge| all.union(edge.bounds()))
    }

    /// The sum of its edges' lengths, each along its longer axis and up to `longest`.
    pub fn length(&self, longest: f64) -> f64 {
        self.edges.iter().map(|edge| edge.bounds().longer_side().min(longest)).sum()
    }

    /// The least time in which a ball can have crossed it.
    pub fn time_to_cross(&self, sweep: &Sweep) -> f32 {
        let mut least = f32::MAX;
        for edge in &self.edges {
            if sweep.may_meet(&edge.bounds()) {
                least = least.min(sweep.time_to_cross(edge.ends()));
            }
        }
        least
    }
}
