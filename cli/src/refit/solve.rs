//! Least absolute deviations, by Levenberg-Marquardt on reweighted squares.

/// A difference from a measurement, and how much it counts.
pub struct Miss {
    pub size: f64,
    pub weight: f64,
}

/// Misses below this count as squares, which keeps the reweighting finite.
const SOFTENING: f64 = 0.3;
/// The pull of each number's logarithm back to its start, so that one which the data cannot see stays put.
const ANCHOR: f64 = 0.003;

/// Varies positive numbers by factors to minimise the weighted sum of `misses`, which is `None` where they are not allowed.
pub fn minimise<const N: usize>(start: [f32; N], misses: impl Fn([f32; N]) -> Option<Vec<Miss>>) -> [f32; N] {
    let numbers = |logs: [f64; N]| -> [f32; N] { std::array::from_fn(|i| start[i] * libm::exp(logs[i]) as f32) };
    let cost = |logs: [f64; N], misses: &[Miss]| -> f64 {
        let pull: f64 = logs.iter().map(|log| 0.5 * ANCHOR * log * log).sum();
        pull + misses.iter().map(|miss| miss.weight * libm::hypot(miss.size, SOFTENING)).sum::<f64>()
    };
    let (mut logs, mut damping) = ([0.0; N], 0.01);
    let Some(mut now) = misses(start) else { return start };
    for _ in 0..60 {
        let slopes: [Vec<f64>; N] = std::array::from_fn(|i| {
            let mut nudged = logs;
            nudged[i] -= 0.01;
            let moved = misses(numbers(nudged)).unwrap_or_default();
            now.iter().zip(moved).map(|(now, moved)| (now.size - moved.size) / 0.01).collect()
        });
        let weights: Vec<f64> = now.iter().map(|miss| miss.weight / libm::hypot(miss.size, SOFTENING)).collect();
        let product = |a: &[f64], b: &[f64]| -> f64 {
            a.iter().zip(b).zip(&weights).map(|((a, b), weight)| a * b * weight).sum()
        };
        let sizes: Vec<f64> = now.iter().map(|miss| miss.size).collect();
        let matrix: [[f64; N]; N] = std::array::from_fn(|i| {
            std::array::from_fn(|j| product(&slopes[i], &slopes[j]) + if i == j { damping + ANCHOR } else { 0.0 })
        });
        let step = solve(matrix, std::array::from_fn(|i| -product(&slopes[i], &sizes) - ANCHOR * logs[i]));
        let next: [f64; N] = std::array::from_fn(|i| logs[i] + step[i]);
        match misses(numbers(next)).filter(|misses| cost(next, misses) < cost(logs, &now)) {
            Some(better) => (logs, now, damping) = (next, better, damping / 3.0),
            None if damping > 100.0 => break,
            None => damping = damping * 5.0 + 1e-3,
        }
    }
    numbers(logs)
}

/// Gauss-Jordan elimination, for a matrix that is positive definite.
fn solve<const N: usize>(mut matrix: [[f64; N]; N], mut right: [f64; N]) -> [f64; N] {
    for pivot in 0..N {
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|column| matrix[row][column] - factor * matrix[pivot][column]);
            right[row] -= factor * right[pivot];
        }
    }
    std::array::from_fn(|i| right[i] / matrix[i][i])
}
