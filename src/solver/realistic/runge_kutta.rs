//! Embedded Runge-Kutta steps.
//!
//! Each stage is kept as its rate's change from the first, so a constant rate (a vacuum, a level slide) is exact.

use crate::math::Lane;
use crate::math::quad::Arithmetic;

/// A method of `S` stages. Each row holds the weights of the stages' changes; that of the first stage is never used.
pub struct Tableau<const S: usize> {
    /// When each stage is, as a fraction of the step.
    nodes: [f64; S],
    stages: [[f64; S]; S],
    /// The mean rate.
    mean: [f64; S],
    /// The same, less its estimate of one order lower.
    error: [f64; S],
    /// The quantity's integral.
    integral: [f64; S],
    /// An estimate of the rate at the end.
    last: [f64; S],
    /// Whether the true one is worked out too, which can start the next step.
    ends_exactly: bool,
}

/// Cash and Karp's, which on golf shots needs a quarter fewer steps than Dormand and Prince's for the same carry.
pub const FIFTH_ORDER: Tableau<6> = Tableau {
    nodes: [0.0, 0.2, 0.3, 0.6, 1.0, 0.875],
    stages: [
        [0.0; 6],
        [0.2, 0.0, 0.0, 0.0, 0.0, 0.0],
        [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
        [0.3, -0.9, 1.2, 0.0, 0.0, 0.0],
        [-11.0 / 54.0, 2.5, -70.0 / 27.0, 35.0 / 27.0, 0.0, 0.0],
        [1631.0 / 55296.0, 175.0 / 512.0, 575.0 / 13824.0, 44275.0 / 110_592.0, 253.0 / 4096.0, 0.0],
    ],
    mean: [37.0 / 378.0, 0.0, 250.0 / 621.0, 125.0 / 594.0, 0.0, 512.0 / 1771.0],
    error: [-277.0 / 64512.0, 0.0, 6925.0 / 370_944.0, -6925.0 / 202_752.0, -277.0 / 14336.0, 277.0 / 7084.0],
    integral: [11.0 / 108.0, 0.0, 50.0 / 189.0, 25.0 / 216.0, 1.0 / 56.0, 0.0],
    last: [0.0, 0.0, 0.0, 0.0, 1.0, 0.0],
    ends_exactly: true,
};

/// Kutta's, with the parabola through its three rates for the rest. It suits a step that no other is likely to follow.
/// A method with no stage at the end would not do: carried past its stages, the parabola can turn drag into thrust.
pub const THIRD_ORDER: Tableau<3> = Tableau {
    nodes: [0.0, 0.5, 1.0],
    stages: [[0.0; 3], [0.5, 0.0, 0.0], [-1.0, 2.0, 0.0]],
    mean: [1.0 / 6.0, 2.0 / 3.0, 1.0 / 6.0],
    error: [1.0 / 12.0, -1.0 / 6.0, 1.0 / 12.0],
    integral: [1.0 / 6.0, 1.0 / 3.0, 0.0],
    last: [0.0, 0.0, 1.0],
    ends_exactly: false,
};

/// One step of `N` quantities.
pub struct Step<T, const N: usize> {
    pub end: [T; N],
    pub error: [T; N],
    /// The mean rate and the last, less the first.
    pub mean_change: [T; N],
    pub last_change: [T; N],
    /// An estimate of that, which is ready sooner.
    pub rough_last_change: [T; N],
    /// What the changing rate adds to the quantity's integral over the step, ÷ the step squared.
    pub integral_change: [T; N],
}

/// Runs the body for each stage after the first, unrolled so that the weights are constants.
macro_rules! each_stage {
    ($index:ident < $count:expr, $body:block) => {
        each_stage!($index, $count, $body, 1 2 3 4 5)
    };
    ($index:ident, $count:expr, $body:block, $($value:literal)+) => {
        $(let $index: usize = $value; if $index < $count $body)+
    };
}

impl<const S: usize> Tableau<S> {
    /// `change` is given the fraction of the step and the quantities there, and gives their rates less the first.
    #[inline(always)]
    pub fn step<T: Arithmetic, const N: usize>(
        &self,
        (start, first_rate): ([T; N], [T; N]),
        h: T,
        mut change: impl FnMut(f32, [T; N]) -> [T; N],
    ) -> Step<T, N> {
        // Adding to -0 changes no number, so the compiler drops it.
        let (zeros, one) = ([h.filled(-0.0); N], h.filled(1.0));
        let mut changes = [zeros; S];
        each_stage!(stage < S, {
            let node = self.nodes[stage] as f32;
            let at = weighted(add_scaled(start, &first_rate, h * node), &changes[..stage], &self.stages[stage], h);
            changes[stage] = change(node, at);
        });
        let mean_change = weighted(zeros, &changes, &self.mean, one);
        let end = add_scaled(add_scaled(start, &first_rate, h), &mean_change, h);
        let rough_last_change = weighted(zeros, &changes, &self.last, one);
        Step {
            end,
            error: add_scaled(zeros, &weighted(zeros, &changes, &self.error, one), h),
            mean_change,
            last_change: if self.ends_exactly { change(1.0, end) } else { rough_last_change },
            rough_last_change,
            integral_change: weighted(zeros, &changes, &self.integral, one),
        }
    }
}

#[inline(always)]
fn add_scaled<T: Arithmetic, const N: usize>(mut sum: [T; N], term: &[T; N], scale: T) -> [T; N] {
    for index in 0..N {
        sum[index] = sum[index] + term[index] * scale;
    }
    sum
}

/// The newest stage is added last, since it is the one being waited for.
#[inline(always)]
fn weighted<T: Arithmetic, const N: usize>(mut sum: [T; N], changes: &[[T; N]], weights: &[f64], scale: T) -> [T; N] {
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
