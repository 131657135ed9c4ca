//! Bounds on a height map at every scale, which let a search skip empty air without missing a feature.

use crate::data::error::{Result, reserve};
use crate::math::{Real, Vec3, lanes};

/// Cells along a side of the finest block.
pub const BLOCK: usize = 4;

/// Bounds on a part of the map.
#[derive(Clone, Copy)]
pub struct Relief<L = f32> {
    /// Nothing is higher, in feet.
    pub top: L,
    /// No second derivative or second difference is greater, in feet per cell².
    pub bend: L,
    /// Nothing is steeper, in feet per foot.
    pub slope: L,
}
lanes!(Relief { top, bend, slope });

impl Relief {
    #[cfg_attr(native, inline(always))]
    fn union(self, other: Self) -> Self {
        Self {
            top: Real::max(self.top, other.top),
            bend: Real::max(self.bend, other.bend),
            slope: Real::max(self.slope, other.slope),
        }
    }
}

struct Level {
    columns: usize,
    blocks: Vec<Relief>,
}

pub struct Pyramid {
    /// Each has blocks twice the size of the one before, and the last has a single block. The bend of a finest block
    /// covers the blocks around it too.
    levels: Vec<Level>,
    pub whole: Relief,
}

impl Pyramid {
    /// `heights` has a border of one sample, and `stride` to a row.
    pub fn new(heights: &[f32], stride: usize, per_foot: [f32; 2], smooth: bool) -> Result<Self> {
        let (cells_across, cells_down) = (stride - 3, heights.len() / stride - 3);
        let (columns, rows) = (cells_across.div_ceil(BLOCK), cells_down.div_ceil(BLOCK));
        let mut blocks = reserve("heights", columns * rows)?;
        for j in (0..cells_down).step_by(BLOCK) {
            for i in (0..cells_across).step_by(BLOCK) {
                let size = [BLOCK.min(cells_across - i) + 3, BLOCK.min(cells_down - j) + 3];
                let block = Block { heights: &heights[j * stride + i..], stride, size };
                let bend = block.bend();
                // A curve leaves its chord by at most an eighth of its second derivative, along each axis.
                let top = block.highest_sample() + if smooth { bend / 4.0 } else { 0.0 };
                // And its slope leaves the chord's by at most a half.
                let [x, y] = block.steepest_rises().map(|rise| rise + if smooth { bend / 2.0 } else { 0.0 });
                blocks.push(Relief { top, bend, slope: Vec3::new(x * per_foot[0], y * per_foot[1], 0.0).length() });
            }
        }
        spread_bends(&mut blocks, 1);
        spread_bends(&mut blocks, columns);
        let mut levels = reserve("heights", 16)?;
        let mut level = Level { columns, blocks };
        while level.blocks.len() > 1 {
            let coarser = level.halved()?;
            levels.push(std::mem::replace(&mut level, coarser));
        }
        let whole = level.blocks[0];
        levels.push(level);
        Ok(Self { levels, whole })
    }

    /// Within a block's length of a cell.
    #[inline(always)]
    pub fn bend_near(&self, i: usize, j: usize) -> f32 {
        let Level { columns, blocks } = &self.levels[0];
        blocks[j / BLOCK * columns + i / BLOCK].bend
    }

    /// Over the cells from `low` to `high`.
    #[cfg_attr(native, inline(always))]
    pub fn relief(&self, low: [usize; 2], high: [usize; 2]) -> Relief {
        // At this level the rectangle touches at most two blocks each way.
        let span = (high[0] - low[0]).max(high[1] - low[1]).saturating_sub(1) / BLOCK;
        let depth = ((usize::BITS - span.leading_zeros()) as usize).min(self.levels.len() - 1);
        let Level { columns, blocks } = &self.levels[depth];
        let block = |i: usize, j: usize| blocks[((j / BLOCK) >> depth) * columns + ((i / BLOCK) >> depth)];
        let row = |j: usize| block(low[0], j).union(block(high[0], j));
        row(low[1]).union(row(high[1]))
    }
}

/// Raises each bend to the greatest of those `step` before and after it. Wrapping round a row only loosens a bound.
fn spread_bends(blocks: &mut [Relief], step: usize) {
    for index in step..blocks.len() {
        blocks[index - step].bend = blocks[index - step].bend.max(blocks[index].bend);
    }
    for index in (step..blocks.len()).rev() {
        blocks[index].bend = blocks[index].bend.max(blocks[index - step].bend);
    }
}

impl Level {
    fn halved(&self) -> Result<Self> {
        let (columns, rows) = (self.columns.div_ceil(2), (self.blocks.len() / self.columns).div_ceil(2));
        let mut blocks = reserve("heights", columns * rows)?;
        blocks.resize(columns * rows, Relief { top: f32::MIN, bend: 0.0, slope: 0.0 });
        for (j, row) in self.blocks.chunks_exact(self.columns).enumerate() {
            for (i, &block) in row.iter().enumerate() {
                let parent = &mut blocks[j / 2 * columns + i / 2];
                *parent = parent.union(block);
            }
        }
        Ok(Self { columns, blocks })
    }
}

/// The samples that a block's cells depend on: its own, and one more all round.
struct Block<'a> {
    heights: &'a [f32],
    stride: usize,
    size: [usize; 2],
}

impl Block<'_> {
    /// The greatest `measure` of the samples from each (i, j), stopping `short` of the far sides.
    fn greatest(&self, first: usize, short: [usize; 2], measure: impl Fn(&[f32]) -> f32) -> f32 {
        let mut greatest = f32::MIN;
        for j in first..self.size[1] - short[1] {
            for i in first..self.size[0] - short[0] {
                greatest = Real::max(measure(&self.heights[j * self.stride + i..]), greatest);
            }
        }
        greatest
    }

    fn highest_sample(&self) -> f32 {
        self.greatest(1, [1, 1], |from| from[0])
    }

    /// From one sample to the next, along x and along y.
    fn steepest_rises(&self) -> [f32; 2] {
        [([2, 1], 1), ([1, 2], self.stride)]
            .map(|(short, step)| self.greatest(1, short, |from| (from[step] - from[0]).abs()))
    }

    fn bend(&self) -> f32 {
        // A Catmull-Rom span's second derivative is linear, so it is greatest at an end.
        let along = |from: &[f32], step: usize| {
            let [a, b, c] = [0, step, 2 * step].map(|at| from[at + step] - from[at]);
            (3.0 * b - 2.0 * a - c).abs().max((a - 3.0 * b + 2.0 * c).abs())
        };
        let stride = self.stride;
        let straight =
            self.greatest(0, [3, 0], |from| along(from, 1)).max(self.greatest(0, [0, 3], |from| along(from, stride)));
        let twist = self.greatest(0, [1, 1], |from| ((from[stride + 1] - from[stride]) - (from[1] - from[0])).abs());
        // The weights' magnitudes sum to at most 1.25, and those of a derivative, on differences, to 1.5.
        (1.25 * straight).max(1.5 * 1.5 * twist)
    }
}
