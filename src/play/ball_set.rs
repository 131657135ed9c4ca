//! Some of a play's 256 balls, as a bit for each.

#[derive(Clone, Default)]
pub struct BallSet([u64; 4]);

impl BallSet {
    /// Those below `count`.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32)))
    }

    #[inline]
    pub fn set(&mut self, ball: usize, is_in: bool) {
        self.0[ball / 64] = self.0[ball / 64] & !(1 << (ball % 64)) | u64::from(is_in) << (ball % 64);
    }

    #[inline]
    pub fn contains(&self, ball: usize) -> bool {
        self.0[ball / 64] >> (ball % 64) & 1 != 0
    }
}

/// It takes them out, lowest first.
impl Iterator for BallSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}
