//! All of a world's paint, and the checks on what is added.

use super::mask::{Mask, MaterialMap};
use super::outline::Outline;
use super::rect::{Place, Rect};
use super::square::{Address, Level, address, range_of};
use super::sweep::Sweep;
use super::tiles::Tile;
use crate::data::error::{Error, ErrorKind, FAR, Result, check_room, in_range};
use crate::math::Vec3;

/// In all polygons together.
const MOST_POINTS: usize = 1 << 22;
/// More bytes than a polygon's squares take, for itself and for each of its points.
const ROOM: [usize; 2] = [1 << 16, 256];

/// A clone shares all that is painted, and painting on it takes no longer for that.
#[derive(Clone)]
pub struct Paint {
    plane: Tile,
    bounds: Rect,
    points: usize,
    /// The smallest square that holds all the paint, where each question starts; and the addresses of the bounds.
    top: (Tile, Level),
    range: [Address; 2],
}

impl Default for Paint {
    fn default() -> Self {
        Self::new(Tile::default(), Rect::EMPTY, 0)
    }
}

impl Paint {
    fn new(plane: Tile, bounds: Rect, points: usize) -> Self {
        let range = range_of(&bounds);
        let (top, level) = plane.around(Level::PLANE, range);
        Self { top: (top.clone(), level), plane, bounds, points, range }
    }

    /// Refuses a polygon by its number of points alone.
    pub fn check_count(count: usize) -> Result<()> {
        let refusal = Error::invalid("count", count as f64, "3 to 4194304 points");
        if (3..=MOST_POINTS).contains(&count) { Ok(()) } else { Err(refusal) }
    }

    pub fn with_polygon(&self, points: &[Vec3], material: u8) -> Result<Self> {
        Self::check_count(points.len())?;
        if self.points + points.len() > MOST_POINTS {
            let complaint = "would have too many points; expected at most 4194304 in all polygons together";
            return Err(Error::new(ErrorKind::Invalid, "the paint", complaint));
        }
        for (index, point) in (0..).zip(points) {
            let check = |value| in_range("points", value, -FAR, FAR).map_err(|error| error.at_index(index));
            check(point.x).and(check(point.y))?;
        }
        check_room("the paint", ROOM[0] + ROOM[1] * points.len())?;
        let (outline, mut plane) = (Outline::new(points)?, self.plane.clone());
        let bounds = self.bounds.union(outline.bounds());
        plane.paint_polygon(outline, material);
        Ok(Self::new(plane, bounds, self.points + points.len()))
    }

    pub fn with_map(&self, map: &MaterialMap<'_>) -> Result<Self> {
        let mask = Mask::new(map)?;
        // An editor may paint the whole course again and again.
        let Self { mut plane, bounds, points, .. } =
            if mask.bounds.contains(&self.bounds) { Self::default() } else { self.clone() };
        let bounds = bounds.union(mask.bounds);
        plane.paint_mask(mask);
        Ok(Self::new(plane, bounds, points))
    }

    /// `None` where the ground is bare.
    #[inline(never)]
    pub fn material(&self, place: Place) -> Option<u8> {
        let (tile, level) = &self.top;
        if self.bounds.contains(&Rect::at(place)) { tile.material(*level, address(place), place) } else { None }
    }

    /// The part of a rectangle that may have paint.
    #[cfg_attr(native, inline(always))]
    fn range_in(&self, rect: &Rect) -> Option<[Address; 2]> {
        let ([low, high], [first, last]) = (range_of(rect), self.range);
        let range = [[low[0].max(first[0]), low[1].max(first[1])], [high[0].min(last[0]), high[1].min(last[1])]];
        (range[0][0] <= range[1][0] && range[0][1] <= range[1][1]).then_some(range)
    }

    /// Whether all of a rectangle has one `material`, or is bare. Near an edge it may wrongly say no.
    #[inline(never)]
    pub(super) fn surely_covers(&self, rect: &Rect, material: Option<u8>) -> bool {
        let (tile, level) = &self.top;
        (material.is_none() || self.bounds.contains(rect))
            && self.range_in(rect).is_none_or(|range| tile.surely_covers(*level, range, rect, material))
    }

    /// The least time in which a ball can have come to other paint.
    pub(super) fn time_to_cross(&self, sweep: &Sweep) -> f32 {
        let (tile, level) = &self.top;
        self.range_in(&sweep.bounds).map_or(f32::MAX, |range| tile.time_to_cross(*level, range, sweep))
    }
}
