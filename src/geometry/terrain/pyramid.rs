//! Bounds on a height map at every scale, which let a search skip empty air without missing a feature.

use crate::data::error::{Result, reserve};
use crate::math::Real;

/// Cells along a side of the finest block.
pub const BLOCK: usize = 4;

#[derive(Default)]
struct Level {
    columns: usize,
    /// Nothing in a block is higher.
    tops: Vec<f32>,
}

pub struct Pyramid {
    /// Each has blocks twice the size of the one before, and the last has a single block.
    levels: Vec<Level>,
    /// For each finest block, a bound on the second derivatives and differences in it and in the blocks around it,
    /// in feet per cell².
    bends: Vec<f32>,
}

impl Pyramid {
    /// `heights` has a border of one sample, and `stride` to a row.
    pub fn new(heights: &[f32], stride: usize, smooth: bool) -> Result<Self> {
        let (cells_across, cells_down) = (stride - 3, heights.len() / stride - 3);
        let (columns, rows) = (cells_across.div_ceil(BLOCK), cells_down.div_ceil(BLOCK));
        let (mut tops, mut bends) = (reserve("heights", columns * rows)?, reserve("heights", columns * rows)?);
        for j in (0..cells_down).step_by(BLOCK) {
            for i in (0..cells_across).step_by(BLOCK) {
                let size = [BLOCK.min(cells_across - i) + 3, BLOCK.min(cells_down - j) + 3];
                let block = Block { heights: &heights[j * stride + i..], stride, size };
                let bend = block.bend();
                // A curve leaves its chord by at most an eighth of its second derivative, along each axis.
                tops.push(block.highest_sample() + if smooth { bend / 4.0 } else { 0.0 });
                bends.push(bend);
            }
        }
        spread(&mut bends, 1);
        spread(&mut bends, columns);
        let mut levels = reserve("heights", 16)?;
        let mut level = Level { columns, tops };
        while level.tops.len() > 1 {
            let coarser = level.halved()?;
            levels.push(std::mem::replace(&mut level, coarser));
        }
        levels.push(level);
        Ok(Self { levels, bends })
    }

    #[inline(always)]
    pub fn bend(&self, i: usize, j: usize) -> f32 {
        self.bends[j / BLOCK * self.levels[0].columns + i / BLOCK]
    }

    /// A height that nothing in the cells from `low` to `high` exceeds.
    #[inline(always)]
    pub fn top(&self, low: [usize; 2], high: [usize; 2]) -> f32 {
        // At this level the rectangle touches at most two blocks each way.
        let span = (high[0] - low[0]).max(high[1] - low[1]).saturating_sub(1) / BLOCK;
        let depth = ((usize::BITS - span.leading_zeros()) as usize).min(self.levels.len() - 1);
        let Level { columns, tops } = &self.levels[depth];
        let top = |i: usize, j: usize| tops[((j / BLOCK) >> depth) * columns + ((i / BLOCK) >> depth)];
        Real::max(
            Real::max(top(low[0], low[1]), top(high[0], low[1])),
            Real::max(top(low[0], high[1]), top(high[0], high[1])),
        )
    }
}

/// Raises each value to the greatest of those `step` before and after it. Wrapping round a row only loosens a bound.
fn spread(values: &mut [f32], step: usize) {
    for index in step..values.len() {
        values[index - step] = values[index - step].max(values[index]);
    }
    for index in (step..values.len()).rev() {
        values[index] = values[index].max(values[index - step]);
    }
}

impl Level {
    fn halved(&self) -> Result<Self> {
        let (columns, rows) = (self.columns.div_ceil(2), (self.tops.len() / self.columns).div_ceil(2));
        let mut tops = reserve("heights", columns * rows)?;
        tops.resize(columns * rows, f32::MIN);
        for (j, row) in self.tops.chunks_exact(self.columns).enumerate() {
            for (i, &top) in row.iter().enumerate() {
                let parent: &mut f32 = &mut tops[j / 2 * columns + i / 2];
                *parent = parent.max(top);
            }
        }
        Ok(Self { columns, tops })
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
