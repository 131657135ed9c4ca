//! A painted map of materials, which knows its blocks of one material so that a ball can cross them in one look.

use super::rect::{Place, Rect};
use super::sweep::Sweep;
use crate::data::error::{Error, FAR, Result, in_range, reserve};
use crate::geometry::terrain::height_map::count_samples;

/// The side of a block is 2 to this power of samples, or of smaller blocks.
const BLOCK_BITS: usize = 2;

/// Materials to paint, laid out as in a [`HeightMap`](crate::HeightMap): sample (i, j) is `materials[j * columns + i]`,
/// at `origin + (i, j) * spacing`. It reaches from its first sample to its last.
#[derive(Clone, Copy, Debug)]
pub struct MaterialMap<'a> {
    /// A point has the material of its nearest sample.
    pub materials: &'a [u8],
    /// Samples along x, 2 to 16,385.
    pub columns: u32,
    /// Samples along y, 2 to 16,385.
    pub rows: u32,
    /// The x and y of sample (0, 0), in feet.
    pub origin: [f32; 2],
    /// Feet between samples along x and y: 0.001 or more.
    pub spacing: [f32; 2],
}

impl MaterialMap<'_> {
    /// The number of samples. It checks all that can be checked without reading them.
    pub(crate) fn sample_count(&self) -> Result<usize> {
        in_range("originX", self.origin[0], -FAR, FAR)?;
        in_range("originY", self.origin[1], -FAR, FAR)?;
        in_range("spacingX", self.spacing[0], 0.001, FAR)?;
        in_range("spacingY", self.spacing[1], 0.001, FAR)?;
        count_samples(self.columns, self.rows)
    }
}

pub struct Mask {
    materials: Vec<u8>,
    /// From the smallest blocks up: whether each has more than one material.
    is_mixed: Vec<Vec<bool>>,
    /// The indices of the last sample.
    last: [usize; 2],
    origin: Place,
    spacing: [f64; 2],
    pub bounds: Rect,
}

impl Mask {
    /// Checks a map, and copies it.
    pub fn new(map: &MaterialMap<'_>) -> Result<Self> {
        if map.materials.len() != map.sample_count()? {
            return Err(Error::invalid("materials' length", map.materials.len() as f64, "columns times rows"));
        }
        let mut materials = reserve("materials", map.materials.len())?;
        materials.extend_from_slice(map.materials);
        let (origin, spacing) = (map.origin.map(f64::from), map.spacing.map(f64::from));
        let last = [map.columns, map.rows].map(|samples| samples as usize - 1);
        let high = [0, 1].map(|axis| origin[axis] + spacing[axis] * last[axis] as f64);
        // So that the last samples are on it, however a host's own sum for their place rounds.
        let high = [0, 1].map(|axis| high[axis] + (high[axis].abs() + origin[axis].abs()) * f64::from(f32::EPSILON));
        let mut mask =
            Self { materials, is_mixed: Vec::new(), last, origin, spacing, bounds: Rect { low: origin, high } };
        while last[0].max(last[1]) >> (mask.is_mixed.len() * BLOCK_BITS) > 0 {
            mask.is_mixed.push(mask.next_level()?);
        }
        Ok(mask)
    }

    /// Of the block that holds a sample, among those of a `level`. The samples themselves are level 0.
    fn index(&self, [i, j]: [usize; 2], level: usize) -> usize {
        let bits = level * BLOCK_BITS;
        (j >> bits) * ((self.last[0] >> bits) + 1) + (i >> bits)
    }

    fn next_level(&self) -> Result<Vec<bool>> {
        let level = self.is_mixed.len();
        let (count, step) = (self.index(self.last, level + 1) + 1, 1 << (level * BLOCK_BITS));
        let mut is_mixed = reserve("materials", count)?;
        is_mixed.resize(count, false);
        for j in (0..=self.last[1]).step_by(step) {
            for i in (0..=self.last[0]).step_by(step) {
                let corner = [i, j].map(|index| index & !((step << BLOCK_BITS) - 1));
                is_mixed[self.index([i, j], level + 1)] |= self.materials[self.index([i, j], 0)]
                    != self.materials[self.index(corner, 0)]
                    || self.is_mixed.last().is_some_and(|smaller| smaller[self.index([i, j], level)]);
            }
        }
        Ok(is_mixed)
    }

    /// The nearest to a place within its bounds.
    fn sample(&self, place: Place) -> [usize; 2] {
        let nearest = |axis: usize| ((place[axis] - self.origin[axis]) / self.spacing[axis] + 0.5) as usize;
        [0, 1].map(|axis| nearest(axis).min(self.last[axis]))
    }

    pub fn material(&self, place: Place) -> u8 {
        self.materials[self.index(self.sample(place), 0)]
    }

    /// Whether all of a rectangle is on it and has one `material`. It looks at no more than a few samples.
    pub fn surely_covers(&self, rect: &Rect, material: Option<u8>) -> bool {
        self.bounds.contains(rect) && {
            let (low, high) = (self.sample(rect.low), self.sample(rect.high));
            // The smallest blocks of which it meets at most four along each axis.
            let level = ((high[0] - low[0]).max(high[1] - low[1]) / 3)
                .checked_ilog2()
                .map_or(0, |bits| bits as usize / BLOCK_BITS + 1);
            let bits = level * BLOCK_BITS;
            let blocks = |axis: usize| (low[axis] >> bits..(high[axis] >> bits) + 1).map(move |index| index << bits);
            blocks(1).all(|j| {
                blocks(0).all(|i| {
                    material == Some(self.materials[self.index([i, j], 0)])
                        && (level == 0 || !self.is_mixed[level - 1][self.index([i, j], level)])
                })
            })
        }
    }

    /// The largest block around a place that has only one material.
    fn block(&self, place: Place) -> Rect {
        let sample = self.sample(place);
        let levels = (1..).zip(&self.is_mixed).take_while(|&(level, is_mixed)| !is_mixed[self.index(sample, level)]);
        let side = 1 << (levels.count() * BLOCK_BITS);
        let corner = |further: usize| {
            [0, 1].map(|axis| {
                self.origin[axis] + (((sample[axis] & !(side - 1)) + further) as f64 - 0.5) * self.spacing[axis]
            })
        };
        self.bounds.intersection(Rect { low: corner(0), high: corner(side) })
    }

    /// The least time in which a ball can have come onto it, left it, or reached another of its materials.
    pub fn time_to_cross(&self, sweep: &Sweep) -> f32 {
        if self.bounds.contains(&Rect::at(sweep.start())) {
            sweep.time_to_leave(&self.block(sweep.start()))
        } else {
            sweep.time_to_enter(&self.bounds)
        }
    }
}
