//! All of a world's paint, in the order in which it was painted.

use std::sync::Arc;

use super::mask::{Mask, MaterialMap};
use super::polygon::Polygon;
use super::rect::{Place, Rect};
use super::sweep::Sweep;
use super::tiles::Tile;
use crate::data::error::{Error, ErrorKind, FAR, Result, in_range};
use crate::math::Vec3;

/// In all polygons together.
const MOST_POINTS: usize = 1 << 22;

enum Shape {
    Polygon(Polygon, u8),
    Mask(Mask),
}

#[derive(Clone)]
struct Layer {
    bounds: Rect,
    /// From 1. A layer covers those of a lower one.
    order: u64,
    shape: Arc<Shape>,
}

/// The paint at a place.
pub struct Coat {
    /// `None` where the ground is bare.
    pub material: Option<u8>,
    /// Of its layer, or 0.
    order: u64,
    /// Around the place, with this coat all over.
    pub clearing: Rect,
}

/// A clone shares the layers, and painting on it takes no longer for that.
#[derive(Clone)]
pub struct Paint {
    tiles: Tile<Layer>,
    bounds: Rect,
    layers: u64,
    points: usize,
}

impl Default for Paint {
    fn default() -> Self {
        Self { tiles: Tile::default(), bounds: Rect::EMPTY, layers: 0, points: 0 }
    }
}

impl Paint {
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
        let polygon = Polygon::new(points)?;
        let paint = Self { points: self.points + points.len(), ..self.clone() };
        Ok(paint.under(polygon.bounds(), Shape::Polygon(polygon, material)))
    }

    pub fn with_map(&self, map: &MaterialMap<'_>) -> Result<Self> {
        let mask = Mask::new(map)?;
        // An editor may paint the whole course again and again.
        let paint = if mask.bounds.contains(&self.bounds) { Self::default() } else { self.clone() };
        Ok(paint.under(mask.bounds, Shape::Mask(mask)))
    }

    fn under(mut self, bounds: Rect, shape: Shape) -> Self {
        (self.bounds, self.layers) = (self.bounds.union(bounds), self.layers + 1);
        self.tiles.add(&Layer { bounds, order: self.layers, shape: Arc::new(shape) }, &bounds);
        self
    }

    /// `None` where the ground is bare.
    pub fn material(&self, place: Place) -> Option<u8> {
        self.coat(place, 0.0).material
    }

    /// Its clearing will `reach` no more than this many feet from the place. A smaller one is found sooner.
    #[inline(never)]
    pub(super) fn coat(&self, place: Place, reach: f64) -> Coat {
        let (mut material, mut order, widest) = (None, 0, Rect::at(place).padded(reach));
        let clearing = self.tiles.at(place, |tile, clearing| {
            *clearing = clearing.intersection(widest);
            for layer in tile.items() {
                if layer.order < order {
                    break;
                }
                if layer.bounds.gap(place) > 0.0 {
                    clearing.avoid(&layer.bounds, place);
                    continue;
                }
                let found = match &*layer.shape {
                    Shape::Polygon(polygon, material) => polygon.contains(place, clearing).then_some(*material),
                    Shape::Mask(mask) => {
                        let (material, block) = mask.block(place);
                        *clearing = clearing.intersection(block);
                        Some(material)
                    }
                };
                if found.is_some() {
                    (material, order) = (found, layer.order);
                }
            }
        });
        Coat { material, order, clearing }
    }

    /// The least time in which a ball can have left the `coat` that it is on.
    pub(super) fn time_on(&self, coat: &Coat, sweep: &Sweep) -> f32 {
        let mut least = f32::MAX;
        self.tiles.meeting(&sweep.bounds, &mut |tile| {
            let showing = tile.items().take_while(|layer| layer.order >= coat.order);
            for layer in showing.filter(|layer| sweep.may_meet(&layer.bounds)) {
                least = least.min(match &*layer.shape {
                    Shape::Polygon(polygon, _) => polygon.time_to_cross(sweep),
                    Shape::Mask(mask) => mask.time_to_cross(sweep),
                });
            }
        });
        least
    }
}
