//! The plane, cut into squares, and those into smaller ones.

use super::rect::{Place, Rect};

/// A square's side is 2 to this power of times that of its parts.
const FAN_BITS: u32 = 2;
const FAN: u32 = 1 << FAN_BITS;
pub const PARTS: usize = (FAN * FAN) as usize;
/// Places are counted in steps of this many feet, and the whole plane is 2 to this power of them wide.
const STEP: f64 = 1.0 / 128.0;
const PLANE_BITS: u32 = 30;
/// The steps to the world's origin. It is a third of the way across every square that holds it, so that a course around
/// it fits in a small one.
const ORIGIN: f64 = ((1 << PLANE_BITS) / 3) as f64;
/// A square has 2 to this power of cells along a side.
const CELL_BITS: u32 = 3;

/// The steps along x and y from the plane's corner.
pub type Address = [u32; 2];

/// For a place off the plane, that of the nearest on it.
#[cfg_attr(native, inline(always))]
pub fn address([x, y]: Place) -> Address {
    let steps = |feet: f64| ((feet * (1.0 / STEP) + ORIGIN) as u32).min((1 << PLANE_BITS) - 1);
    [steps(x), steps(y)]
}

/// Both ends are in the range.
#[cfg_attr(native, inline(always))]
pub fn range_of(rect: &Rect) -> [Address; 2] {
    [address(rect.low), address(rect.high)]
}

/// A size of square.
#[derive(Clone, Copy)]
pub struct Level(u32);

impl Level {
    pub const PLANE: Self = Self(PLANE_BITS);

    pub fn is_smallest(self) -> bool {
        self.0 < CELL_BITS + FAN_BITS
    }

    /// That of a square's parts.
    pub fn finer(self) -> Self {
        Self(self.0 - FAN_BITS)
    }

    /// In feet.
    pub fn side(self) -> f64 {
        f64::from(1 << self.0) * STEP
    }

    /// Which part of the next larger square holds an address.
    pub fn part(self, [i, j]: Address) -> usize {
        ((j >> self.0) % FAN * FAN + (i >> self.0) % FAN) as usize
    }

    pub fn is_one_square(self, [low, high]: [Address; 2]) -> bool {
        ((low[0] ^ high[0]) | (low[1] ^ high[1])) >> self.0 == 0
    }

    /// Cuts a range of addresses, ends included, into its share of each square.
    #[cfg_attr(native, inline(always))]
    pub fn cut(self, [low, high]: [Address; 2], mut visit: impl FnMut([Address; 2])) {
        let share =
            |axis: usize, index: u32| [low[axis].max(index << self.0), high[axis].min(((index + 1) << self.0) - 1)];
        for j in low[1] >> self.0..(high[1] >> self.0) + 1 {
            for i in low[0] >> self.0..(high[0] >> self.0) + 1 {
                let ([west, east], [south, north]) = (share(0, i), share(1, j));
                visit([[west, south], [east, north]]);
            }
        }
    }

    /// The cells that a range within one square meets, as bits: row by row, from the south-west.
    #[cfg_attr(native, inline(always))]
    pub fn cells(self, [low, high]: [Address; 2]) -> u64 {
        let cell = |steps: u32| (steps >> (self.0 - CELL_BITS)) % 8;
        let columns = ((2 << cell(high[0])) - (1 << cell(low[0]))) * 0x0101_0101_0101_0101;
        columns & (u64::MAX << (8 * cell(low[1]))) & (u64::MAX >> (56 - 8 * cell(high[1])))
    }

    /// All of the square that holds an address.
    pub fn range(self, address: Address) -> [Address; 2] {
        let last = (1 << self.0) - 1;
        [address.map(|steps| steps & !last), address.map(|steps| steps | last)]
    }

    /// The same, in feet.
    #[cfg_attr(native, inline(always))]
    pub fn square(self, address: Address) -> Rect {
        let low = address.map(|index| (f64::from(index >> self.0 << self.0) - ORIGIN) * STEP);
        Rect { low, high: low.map(|feet| feet + self.side()) }
    }
}
