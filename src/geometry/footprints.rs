//! Where objects stand, as seen from above. Four looks at a table tell that a box of any size is clear of them all.

use crate::data::error::{Result, reserve};
use crate::math::{Bounds, Real};

/// The most cells along a side.
const MOST_CELLS: usize = 128;

/// A grid over the objects, with a summed-area table of the cells that any reaches into.
pub struct Footprints {
    /// Around them all.
    pub bounds: Bounds,
    cells_per_foot: [f32; 2],
    /// The cells along a side, and one more.
    stride: usize,
    /// At each corner of the grid, the occupied cells that are before it along both x and y.
    sums: Vec<i32>,
}

impl Footprints {
    pub fn new(boxes: impl ExactSizeIterator<Item = Bounds> + Clone) -> Result<Self> {
        let (bounds, side) = (boxes.clone().fold(Bounds::EMPTY, Bounds::union), (4 * boxes.len()).clamp(1, MOST_CELLS));
        let (size, stride) = (bounds.high - bounds.low, side + 1);
        let cells_per_foot = [size.x, size.y].map(|feet| side as f32 / feet.max(1.0));
        let mut table = Self { bounds, cells_per_foot, stride, sums: reserve("objects", stride * stride)? };
        table.sums.resize(stride * stride, 0);
        // The first sum turns marks at the corners of each box into the count of boxes over each cell.
        for bounds in boxes {
            table
                .corners(&bounds)
                .into_iter()
                .zip([1, -1, -1, 1])
                .for_each(|(corner, mark)| table.sums[corner] += mark);
        }
        table.sum_up();
        table.sums.iter_mut().for_each(|count| *count = (*count).min(1));
        // The last row and column are empty, and become the first.
        table.sums.copy_within(..stride * side - 1, stride + 1);
        table.sums[..=stride].fill(0);
        table.sum_up();
        Ok(table)
    }

    fn sum_up(&mut self) {
        let mut in_row = 0;
        for index in 0..self.sums.len() {
            in_row = if index % self.stride == 0 { 0 } else { in_row } + self.sums[index];
            self.sums[index] = in_row + index.checked_sub(self.stride).map_or(0, |above| self.sums[above]);
        }
    }

    /// Those of the cells under a box. What is off the grid counts as its border.
    #[inline(always)]
    fn corners(&self, Bounds { low, high }: &Bounds) -> [usize; 4] {
        let last = (self.stride - 2) as f32;
        let cell = |offset: f32, axis: usize| {
            Real::min((offset * self.cells_per_foot[axis]).floored(0.0), last) as i32 as usize
        };
        let (low, high) = (*low - self.bounds.low, *high - self.bounds.low);
        let (west, east) = (cell(low.x, 0), cell(high.x, 0) + 1);
        let (south, north) = (cell(low.y, 1) * self.stride, (cell(high.y, 1) + 1) * self.stride);
        [south + west, south + east, north + west, north + east]
    }

    /// Whether any object may be over or under a box.
    #[inline]
    pub fn may_meet(&self, bounds: &Bounds) -> bool {
        let [a, b, c, d] = self.corners(bounds).map(|corner| self.sums[corner]);
        a + d != b + c
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Random, Vec3};

    #[test]
    fn it_meets_every_box_that_an_object_does_and_none_that_is_cells_away() {
        let mut random = Random(1);
        let mut any_box = |range: f32| {
            let centre = Vec3::new(random.between(-range, range), random.between(-range, range), 0.0);
            Bounds::around(centre, Vec3::new(random.between(0.0, 9.0), random.between(0.0, 9.0), 1.0))
        };
        for count in [1, 2, 7, 300] {
            let objects: Vec<Bounds> = (0..count).map(|_| any_box(500.0)).collect();
            let table = Footprints::new(objects.iter().copied()).unwrap();
            let cell = Vec3::new(1.0 / table.cells_per_foot[0], 1.0 / table.cells_per_foot[1], 0.0);
            for query in (0..20_000).map(|_| any_box(520.0)).filter(|query| query.meets(&table.bounds)) {
                let is_met = |query: Bounds| objects.iter().any(|object| object.meets(&query));
                assert!(if table.may_meet(&query) { is_met(query.padded(cell)) } else { !is_met(query) }, "{query:?}");
            }
        }
    }
}
