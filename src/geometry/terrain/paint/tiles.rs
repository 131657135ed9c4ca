//! Paint as a tree of squares. Most are of one material; one with an edge in it keeps what shows beside that edge.
//!
//! A clone shares the whole tree, and painting on it copies only the squares that the new outline passes through.

use std::sync::Arc;

use super::mask::Mask;
use super::outline::Outline;
use super::rect::{Place, Rect};
use super::square::{Address, Level, PARTS, range_of};
use super::stencil::Stencil;
use super::sweep::Sweep;

/// However few points an outline has, it may be cut into about this many squares. More would take memory; with fewer,
/// outlines that are near each other would pile up in one.
const SQUARES_ALONG: f64 = 32.0;
/// Squares of this many feet are about a step long, so a smaller polygon gains nothing by being in more than a few.
const FINE_ENOUGH: f64 = 4.0;
/// A square with more edges of one polygon is cut further, unless they are so long that its parts would each get them.
const MOST_EDGES: usize = 16;

/// The paint on a square.
#[derive(Clone)]
pub enum Tile {
    /// `None` is bare ground.
    Plain(Option<u8>),
    Cut(Arc<[Tile; PARTS]>),
    /// The parts of a square that is cut later all share its layer, so it may be for a larger square than this one.
    Layered(Arc<Layer>),
}

const BARE: Tile = Tile::Plain(None);

pub struct Layer {
    level: Level,
    top: Shape,
    under: Tile,
}

enum Shape {
    Polygon(Stencil),
    Mask(Arc<Mask>),
}

/// In a loop, since a deep pile of layers would overflow the stack.
impl Drop for Layer {
    fn drop(&mut self) {
        let (mut next, mut waiting) = (Some(std::mem::replace(&mut self.under, BARE)), Vec::new());
        while let Some(tile) = next.take().or_else(|| waiting.pop()) {
            match tile {
                Tile::Plain(_) => {}
                Tile::Cut(parts) => waiting.extend(Arc::into_inner(parts).into_iter().flatten()),
                Tile::Layered(layer) => {
                    next = Arc::into_inner(layer).map(|mut layer| std::mem::replace(&mut layer.under, BARE));
                }
            }
        }
    }
}

impl Default for Tile {
    fn default() -> Self {
        BARE
    }
}

impl Tile {
    /// On the tile of the whole plane.
    pub fn paint_polygon(&mut self, outline: Outline, material: u8) {
        let bounds = outline.bounds();
        let size = bounds.longer_side();
        let finest = (outline.length(f64::MAX) / SQUARES_ALONG).min(0.25 * size).max(FINE_ENOUGH.min(0.5 * size));
        if outline.edge_count() > 0 {
            self.fill(Level::PLANE, range_of(&bounds), outline, (material, finest));
        }
    }

    /// The polygon is within a `range` of this square. Its squares need be no smaller than `finest` feet.
    fn fill(&mut self, level: Level, range: [Address; 2], outline: Outline, (material, finest): (u8, f64)) {
        if outline.edge_count() == 0 {
            if outline.contains(level.square(range[0]).middle()) {
                *self = Self::Plain(Some(material));
            }
            return;
        }
        let is_worth_cutting = |side: f64| {
            let count = outline.edge_count();
            side >= finest || (count > MOST_EDGES && outline.length(level.side()) <= side * count as f64)
        };
        if level.is_smallest() || !is_worth_cutting(level.finer().side()) {
            return self.cover(level, Shape::Polygon(Stencil::new(level, range[0], outline, material)));
        }
        let (parts, level) = (self.parts(), level.finer());
        level.cut(range, |range| {
            parts[level.part(range[0])].fill(level, range, outline.within(&level.square(range[0])), (material, finest));
        });
    }

    /// On the tile of the whole plane.
    pub fn paint_mask(&mut self, mask: Mask) {
        self.lay(Level::PLANE, range_of(&mask.bounds), &Arc::new(mask));
    }

    fn lay(&mut self, level: Level, range: [Address; 2], mask: &Arc<Mask>) {
        let is_hidden = mask.bounds.contains(&level.square(range[0]));
        if is_hidden {
            *self = BARE;
        }
        if is_hidden || level.is_smallest() || level.finer().side() < 4.0 * mask.bounds.longer_side() / SQUARES_ALONG {
            return self.cover(level, Shape::Mask(mask.clone()));
        }
        let (parts, level) = (self.parts(), level.finer());
        level.cut(range, |range| parts[level.part(range[0])].lay(level, range, mask));
    }

    fn cover(&mut self, level: Level, top: Shape) {
        *self = Self::Layered(Arc::new(Layer { level, top, under: std::mem::take(self) }));
    }

    /// Cuts it if it is whole, and copies its parts if they are shared.
    fn parts(&mut self) -> &mut [Self; PARTS] {
        if let Self::Cut(parts) = self {
            return Arc::make_mut(parts);
        }
        *self = Self::Cut(Arc::new(std::array::from_fn(|_| self.clone())));
        self.parts()
    }

    /// Goes down to the smallest square that holds a range, or to one that is not cut.
    #[cfg_attr(native, inline(always))]
    pub fn around(&self, mut level: Level, range: [Address; 2]) -> (&Self, Level) {
        let mut tile = self;
        while let Self::Cut(parts) = tile
            && level.finer().is_one_square(range)
        {
            level = level.finer();
            tile = &parts[level.part(range[0])];
        }
        (tile, level)
    }

    /// At a place in this square; `None` where the ground is bare.
    pub fn material(&self, level: Level, address: Address, place: Place) -> Option<u8> {
        let mut next = (self, level);
        loop {
            match next.0.around(next.1, [address; 2]) {
                (Self::Plain(material), _) => return *material,
                (Self::Layered(layer), _) => match &layer.top {
                    Shape::Polygon(stencil) if stencil.contains(layer.level.cells([address; 2]), place) => {
                        return Some(stencil.material);
                    }
                    Shape::Mask(mask) if mask.bounds.contains(&Rect::at(place)) => return Some(mask.material(place)),
                    _ => next = (&layer.under, layer.level),
                },
                cut => next = cut,
            }
        }
    }

    /// Whether a rectangle, as far as it is in a `range` of this square, has one `material`. It may wrongly say no.
    pub fn surely_covers(&self, level: Level, range: [Address; 2], rect: &Rect, material: Option<u8>) -> bool {
        let mut next = (self, level);
        loop {
            match next.0.around(next.1, range) {
                (Self::Plain(own), _) => return *own == material,
                (Self::Cut(parts), level) => {
                    let (level, mut covers) = (level.finer(), true);
                    level.cut(range, |range| {
                        covers = covers && parts[level.part(range[0])].surely_covers(level, range, rect, material);
                    });
                    return covers;
                }
                (Self::Layered(layer), _) => {
                    match &layer.top {
                        Shape::Polygon(stencil) => match stencil.covers(layer.level.cells(range)) {
                            Some(false) => {}
                            covers => return covers.is_some() && material == Some(stencil.material),
                        },
                        Shape::Mask(mask) if mask.bounds.meets(rect) => return mask.surely_covers(rect, material),
                        Shape::Mask(_) => {}
                    }
                    next = (&layer.under, layer.level);
                }
            }
        }
    }

    /// The least time in which a ball can have come to other paint, within a `range` of this square.
    pub fn time_to_cross(&self, level: Level, range: [Address; 2], sweep: &Sweep) -> f32 {
        let (mut next, mut least) = ((self, level), f32::MAX);
        loop {
            match next.0.around(next.1, range) {
                (Self::Plain(_), _) => return least,
                (Self::Cut(parts), level) => {
                    let level = level.finer();
                    level.cut(range, |range| {
                        let part = &parts[level.part(range[0])];
                        if !matches!(part, Self::Plain(_)) && sweep.may_meet(&level.square(range[0])) {
                            least = least.min(part.time_to_cross(level, range, sweep));
                        }
                    });
                    return least;
                }
                (Self::Layered(layer), _) => {
                    match &layer.top {
                        Shape::Polygon(stencil) => match stencil.covers(layer.level.cells(range)) {
                            Some(true) => return least,
                            Some(false) => {}
                            None => least = least.min(stencil.outline.time_to_cross(sweep)),
                        },
                        Shape::Mask(mask) => least = least.min(mask.time_to_cross(sweep)),
                    }
                    next = (&layer.under, layer.level);
                }
            }
        }
    }
}
