//! Finding what is near a place, among items that are only ever added.
//!
//! The plane is cut into tiles, and those into smaller ones. An item is listed in the few tiles of about its own size that
//! it overlaps. A clone shares everything, and adding to it copies only the tiles on the way down to those.

use std::sync::Arc;

use super::rect::{Place, Rect};

/// A tile's side is 2 to this power of times that of the tiles in it.
const FAN_BITS: u32 = 2;
const FAN: u32 = 1 << FAN_BITS;
/// The side of the smallest tile, in feet; and that of the whole plane, as a power of 2 of those: two million feet.
const SMALLEST: f64 = 0.125;
const PLANE_BITS: u32 = 24;

/// The numbers along x and y of the smallest tile at a place. Those at the border reach out for ever.
fn address(place: Place) -> [u32; 2] {
    let middle = f64::from(1 << (PLANE_BITS - 1));
    place.map(|feet| ((feet * (1.0 / SMALLEST) + middle) as u32).min((1 << PLANE_BITS) - 1))
}

/// Where the tile whose side is `1 << bits` smallest ones, at an address, is kept in the next larger tile.
fn slot([i, j]: [u32; 2], bits: u32) -> usize {
    ((j >> bits) % FAN * FAN + (i >> bits) % FAN) as usize
}

struct Link<T> {
    item: T,
    older: Option<Arc<Link<T>>>,
}

/// In a loop, since a long list would overflow the stack.
impl<T> Drop for Link<T> {
    fn drop(&mut self) {
        while let Some(mut older) = self.older.take().and_then(Arc::into_inner) {
            self.older = older.older.take();
        }
    }
}

/// A tile, or the whole plane.
#[derive(Clone)]
pub struct Tile<T> {
    newest: Option<Arc<Link<T>>>,
    parts: Option<Arc<[Tile<T>; (FAN * FAN) as usize]>>,
}

impl<T> Default for Tile<T> {
    fn default() -> Self {
        Self { newest: None, parts: None }
    }
}

impl<T: Clone> Tile<T> {
    pub fn add(&mut self, item: &T, bounds: &Rect) {
        let (low, high) = (address(bounds.low), address(bounds.high));
        // The smallest tiles of which it overlaps at most three along each axis.
        let fits = |bits: &u32| (0..2).all(|axis| (high[axis] >> bits) - (low[axis] >> bits) < 3);
        let bits = (0..PLANE_BITS).step_by(FAN_BITS as usize).find(fits).unwrap_or(PLANE_BITS);
        for j in low[1] >> bits..=high[1] >> bits {
            for i in low[0] >> bits..=high[0] >> bits {
                let tile = (bits..PLANE_BITS).step_by(FAN_BITS as usize).rev().fold(&mut *self, |tile, level| {
                    &mut Arc::make_mut(tile.parts.get_or_insert_default())[slot([i << bits, j << bits], level)]
                });
                tile.newest = Some(Arc::new(Link { item: item.clone(), older: tile.newest.take() }));
            }
        }
    }

    /// The items that are listed in this tile itself, newest first.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.newest.as_deref(), |link| link.older.as_deref()).map(|link| &link.item)
    }

    /// Visits the tiles at a place that list anything, smallest first. No other tile lists an item that is in the
    /// rectangle which `visit` is given; it may shrink that for the next.
    #[inline]
    pub fn at(&self, place: Place, mut visit: impl FnMut(&Self, &mut Rect)) -> Rect {
        let (address, mut bits, mut tile) = (address(place), PLANE_BITS, self);
        let (mut listing, mut count) = ([self; (PLANE_BITS / FAN_BITS) as usize + 1], 1);
        while let Some(parts) = &tile.parts {
            bits -= FAN_BITS;
            tile = &parts[slot(address, bits)];
            listing[count] = tile;
            count += usize::from(tile.newest.is_some());
        }
        let corner = |further: u32| {
            address.map(|index| {
                (f64::from(((index >> bits) + further) << bits) - f64::from(1 << (PLANE_BITS - 1))) * SMALLEST
            })
        };
        let mut rect = Rect { low: corner(0), high: corner(1) };
        listing[..count].iter().rev().for_each(|tile| visit(tile, &mut rect));
        rect
    }

    /// Visits the tiles that meet a rectangle and list anything.
    pub fn meeting(&self, rect: &Rect, visit: &mut dyn FnMut(&Self)) {
        self.descend(PLANE_BITS, [address(rect.low), address(rect.high)], visit);
    }

    /// Both addresses are in this tile, whose side is `1 << bits` smallest ones.
    fn descend(&self, mut bits: u32, [low, high]: [[u32; 2]; 2], visit: &mut dyn FnMut(&Self)) {
        let (mut tile, differing) = (self, (low[0] ^ high[0]) | (low[1] ^ high[1]));
        let parts = loop {
            if tile.newest.is_some() {
                visit(tile);
            }
            let Some(parts) = &tile.parts else { return };
            bits -= FAN_BITS;
            if differing >> bits != 0 {
                break parts;
            }
            tile = &parts[slot(low, bits)];
        };
        for j in low[1] >> bits..=high[1] >> bits {
            for i in low[0] >> bits..=high[0] >> bits {
                let first = [i << bits, j << bits];
                let within = |address: [u32; 2]| {
                    [0, 1].map(|axis| address[axis].clamp(first[axis], first[axis] + (1 << bits) - 1))
                };
                parts[slot(first, bits)].descend(bits, [within(low), within(high)], visit);
            }
        }
    }
}
