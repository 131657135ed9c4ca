//! A polygon in one square, with a bitmap of 8 × 8 cells that answers most questions without a look at its edges.

use super::outline::Outline;
use super::rect::{Place, Rect};
use super::square::{Address, Level, range_of};

pub struct Stencil {
    /// A bit for each cell: whether an edge may reach into it; and if not, whether it is inside.
    has_edge: u64,
    is_inside: u64,
    pub material: u8,
    pub outline: Outline,
}

impl Stencil {
    /// For the square of a `level` that holds an address.
    pub fn new(level: Level, address: Address, outline: Outline, material: u8) -> Self {
        let (square, mut has_edge, mut is_inside) = (level.square(address), 0, 0);
        let cell = |number: u32| {
            let (side, [i, j]) = (level.side() / 8.0, [number % 8, number / 8].map(f64::from));
            let low = [square.low[0] + i * side, square.low[1] + j * side];
            Rect { low, high: [low[0] + side, low[1] + side] }
        };
        let within = level.range(address);
        outline.for_each_edge(|bounds, reaches| {
            let clamped =
                range_of(&bounds).map(|end| [0, 1].map(|axis| end[axis].clamp(within[0][axis], within[1][axis])));
            let mut untried = level.cells(clamped) & !has_edge;
            while untried != 0 {
                let number = untried.trailing_zeros();
                has_edge |= u64::from(reaches(&cell(number))) << number;
                untried &= untried - 1;
            }
        });
        // A cell is like its neighbour to the west or the south, if neither has an edge.
        let is_clear = |number: u32| has_edge >> number & 1 == 0;
        for number in (0..64).filter(|&number| is_clear(number)) {
            let inside = match number {
                _ if number % 8 > 0 && is_clear(number - 1) => is_inside >> (number - 1) & 1,
                _ if number >= 8 && is_clear(number - 8) => is_inside >> (number - 8) & 1,
                _ => u64::from(outline.contains(cell(number).middle())),
            };
            is_inside |= inside << number;
        }
        Self { has_edge, is_inside, material, outline }
    }

    /// Whether a rectangle of `cells` is inside; `None` if there may be an edge in it.
    #[cfg_attr(native, inline(always))]
    pub fn covers(&self, cells: u64) -> Option<bool> {
        (self.has_edge & cells == 0).then_some(self.is_inside & cells != 0)
    }

    /// For a place in one `cell`.
    #[cfg_attr(native, inline(always))]
    pub fn contains(&self, cell: u64, place: Place) -> bool {
        self.covers(cell).unwrap_or_else(|| self.outline.contains(place))
    }
}
