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

/// Dormand and Prince's.
pub const FIFTH_ORDER: Tableau<7> = Tableau {
    nodes: [0.0, 0.2, 0.3, 0.8, 8.0 / 9.0, 1.0, 1.0],
    weights: [
        [0.0; 7],
        [0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [44.0 / 45.0, -56.0 / 15.0, 32.0 / 9.0, 0.0, 0.0, 0.0, 0.0],
        [19372.0 / 6561.0, -25360.0 / 2187.0, 64448.0 / 6561.0, -212.0 / 729.0, 0.0, 0.0, 0.0],
        [9017.0 / 3168.0, -355.0 / 33.0, 46732.0 / 5247.0, 49.0 / 176.0, -5103.0 / 18656.0, 0.0, 0.0],
        [35.0 / 384.0, 0.0, 500.0 / 1113.0, 125.0 / 192.0, -2187.0 / 6784.0, 11.0 / 84.0, 0.0],
    ],
    error: [71.0 / 57600.0, 0.0, -71.0 / 16695.0, 71.0 / 1920.0, -17253.0 / 339_200.0, 22.0 / 525.0, -1.0 / 40.0],
};

/// Kutta's three-eighths rule. Its stages are evenly spread, which suits sampling a terrain.
pub const FOURTH_ORDER: Tableau<5> = Tableau {
    nodes: [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0, 1.0],
    weights: [
        [0.0; 5],
        [1.0 / 3.0, 0.0, 0.0, 0.0, 0.0],
        [-1.0 / 3.0, 1.0, 0.0, 0.0, 0.0],
        [1.0, -1.0, 1.0, 0.0, 0.0],
        [0.125, 0.375, 0.375, 0.125, 0.0],
    ],
    error: [1.0 / 24.0, -0.125, 0.125, 0.125, -1.0 / 6.0],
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
        let zeros = [h.zero(); N];
        let mut changes = [zeros; S];
        let (mut end, mut end_rate) = (start, first_rate);
        each_stage!(stage < S, {
            let node = self.nodes[stage] as f32;
            end = weighted(add_scaled(start, &first_rate, h * node), &changes[..stage], &self.weights[stage], h);
            end_rate = rate(node, end);
            changes[stage] = add_scaled(end_rate, &first_rate, -h.one());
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
