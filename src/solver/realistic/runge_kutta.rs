//! Embedded Runge-Kutta steps.
//!
//! Each stage is kept as its change from the first, so a constant rate (a vacuum, a level slide) is exact.

use crate::math::Lane;

/// A method whose last stage is the step's end, and so the next step's first.
pub struct Tableau<const S: usize> {
    /// When each stage is, as a fraction of the step.
    nodes: [f64; S],
    weights: [[f64; S]; S],
    /// The end, less its estimate of one order lower.
    error: [f64; S],
}

/// Cash and Karp's, which on golf shots needs a quarter fewer steps than Dormand and Prince's for the same carry.
pub const FIFTH_ORDER: Tableau<7> = Tableau {
    nodes: [0.0, 0.2, 0.3, 0.6, 1.0, 0.875, 1.0],
    weights: [
        [0.0; 7],
        [0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [0.3, -0.9, 1.2, 0.0, 0.0, 0.0, 0.0],
        [-11.0 / 54.0, 2.5, -70.0 / 27.0, 35.0 / 27.0, 0.0, 0.0, 0.0],
        [1631.0 / 55296.0, 175.0 / 512.0, 575.0 / 13824.0, 44275.0 / 110_592.0, 253.0 / 4096.0, 0.0, 0.0],
        [37.0 / 378.0, 0.0, 250.0 / 621.0, 125.0 / 594.0, 0.0, 512.0 / 1771.0, 0.0],
    ],
    error: [-277.0 / 64512.0, 0.0, 6925.0 / 370_944.0, -6925.0 / 202_752.0, -277.0 / 14336.0, 277.0 / 7084.0, 0.0],
};

/// Bogacki and Shampine's.
pub const THIRD_ORDER: Tableau<4> = Tableau {
    nodes: [0.0, 0.5, 0.75, 1.0],
    weights: [[0.0; 4], [0.5, 0.0, 0.0, 0.0], [0.0, 0.75, 0.0, 0.0], [2.0 / 9.0, 1.0 / 3.0, 4.0 / 9.0, 0.0]],
    error: [-5.0 / 72.0, 1.0 / 12.0, 1.0 / 9.0, -0.125],
};

/// One step of `N` quantities.
pub struct Step<L, const N: usize> {
    pub end: [L; N],
    pub end_rate: [L; N],
    pub error: [L; N],
    /// The mean rate, less the first.
    pub mean_change: [L; N],
    /// What the changing rate adds to the quantity's integral over the step, ÷ the step squared.
    pub integral_change: [L; N],
}

/// Runs the body for each stage after the first, unrolled so that the weights are constants.
macro_rules! each_stage {
    ($index:ident < $count:expr, $body:block) => {
        each_stage!($index, $count, $body, 1 2 3 4 5 6)
    };
    ($index:ident, $count:expr, $body:block, $($value:literal)+) => {
        $(let $index: usize = $value; if $index < $count $body)+
    };
}

impl<const S: usize> Tableau<S> {
    /// `rate` is given the fraction of the step and the quantities there.
    #[inline(always)]
    pub fn step<L: Lane, const N: usize>(
        &self,
        (start, first_rate): ([L; N], [L; N]),
        h: L,
        mut rate: impl FnMut(f32, [L; N]) -> [L; N],
    ) -> Step<L, N> {
        // Adding to -0 changes no number, so the compiler drops it.
        let zeros = [h.constant(-0.0); N];
        let mut changes = [zeros; S];
        let (mut end, mut end_rate) = (start, first_rate);
        each_stage!(stage < S, {
            let node = self.nodes[stage] as f32;
            end = weighted(add_scaled(start, &first_rate, h * node), &changes[..stage], &self.weights[stage], h);
            end_rate = rate(node, end);
            for index in 0..N {
                changes[stage][index] = end_rate[index] - first_rate[index];
            }
        });
        Step {
            end,
            end_rate,
            error: weighted(zeros, &changes, &self.error, h),
            mean_change: weighted(zeros, &changes, &self.weights[S - 1], h.one()),
            integral_change: weighted(zeros, &changes, &self.integral_weights(), h.one()),
        }
    }

    #[inline(always)]
    fn integral_weights(&self) -> [f64; S] {
        let mut sums = [0.0; S];
        each_stage!(stage < S, {
            each_stage!(earlier < stage, {
                sums[earlier] += self.weights[S - 1][stage] * self.weights[stage][earlier]
            });
        });
        sums
    }
}

#[inline(always)]
fn add_scaled<L: Lane, const N: usize>(mut sum: [L; N], term: &[L; N], scale: L) -> [L; N] {
    for index in 0..N {
        sum[index] = sum[index] + term[index] * scale;
    }
    sum
}

/// The newest stage is added last, since it is the one being waited for.
#[inline(always)]
fn weighted<L: Lane, const N: usize>(mut sum: [L; N], changes: &[[L; N]], weights: &[f64], scale: L) -> [L; N] {
    each_stage!(stage < changes.len(), {
        if weights[stage] != 0.0 {
            sum = add_scaled(sum, &changes[stage], scale * weights[stage] as f32);
        }
    });
    sum
}

/// What to multiply a step by, given the square of its error over the tolerance. NaN shrinks it.
#[inline(always)]
pub fn step_factor<L: Lane>(excess_squared: L) -> L {
    (excess_squared.constant(0.85) / (excess_squared + 1e-6).sqrt().sqrt().sqrt()).floored(0.2)
}
