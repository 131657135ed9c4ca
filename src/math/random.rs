//! Repeatable chance: SplitMix64, by Steele, Lea and Flood.

/// The same seed gives the same numbers on every platform.
pub struct Random(pub u64);

impl Random {
    /// Seeded by the bits of some numbers.
    pub fn from_numbers(numbers: impl IntoIterator<Item = f32>) -> Self {
        // Adding zero turns -0 into 0.
        Self(numbers.into_iter().fold(0, |seed, number| Self(seed ^ u64::from((number + 0.0).to_bits())).bits()))
    }

    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform, from `low` up to but not including `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.bits() >> 40) as f32 / 16_777_216.0)
    }
}
