//! A robust, bounded ridge regression of three settings on the shots' errors, which it takes to be linear in them.

/// The least scatter assumed of each figure of an outcome, in its own unit. With less, a few shots that agree
/// closely would outweigh the pull toward the world's own settings, and a small miss would be an outlier.
const LEAST_SCATTER: [f32; 6] = [0.8, 0.8, 1.0, 0.8, 0.08, 5.0];
/// The standard deviation of normal errors, over the median of their sizes.
const SCATTER_PER_MEDIAN: f32 = 1.4826;
/// An error of this many scatters has half the weight of a small one (Cauchy's weights).
const HALF_WEIGHT: f32 = 2.0;
/// A shot with an error of this many scatters is an outlier, and has no weight.
const OUTLIER: f32 = 6.0;
const REWEIGHTINGS: usize = 6;
/// Enough for Gauss-Seidel iteration to settle even when two settings have nearly the same effect.
const MOST_SWEEPS: usize = 5000;

/// A number to fit.
#[derive(Clone, Copy)]
pub struct Setting {
    /// The world's own value, toward which the fit is pulled.
    pub own: f32,
    /// How far a monitor's value typically is from it. With 0, the setting stays as it is.
    pub spread: f32,
    pub low: f32,
    pub high: f32,
}

/// One shot's errors, and how they change with the settings.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// Simulated less measured, for each figure of an outcome. NaN for one that is not being fitted.
    pub errors: [f32; 6],
    /// Of the errors, against each setting.
    pub slopes: [[f32; 6]; 3],
    pub outlier: bool,
}

impl Row {
    fn error_after(&self, change: [f32; 3], figure: usize) -> f32 {
        (0..3).fold(self.errors[figure], |error, setting| error + self.slopes[setting][figure] * change[setting])
    }
}

/// Whether any of a shot's errors is too large to be the laws' fault.
pub fn is_misread(errors: [f32; 6], scatter: &[f32; 6]) -> bool {
    errors.iter().zip(scatter).any(|(error, scatter)| error.abs() > OUTLIER * scatter)
}

pub struct Regression {
    pub settings: [Setting; 3],
    /// The values at which the rows were worked out.
    pub values: [f32; 3],
    /// Room for a number from each row.
    pub scratch: Vec<f32>,
}

impl Regression {
    /// The typical size of each figure's errors, which outliers do not move.
    pub fn scatter<'a>(&mut self, rows: impl Iterator<Item = &'a Row> + Clone, change: [f32; 3]) -> [f32; 6] {
        std::array::from_fn(|figure| {
            let sizes = &mut self.scratch;
            sizes.clear();
            sizes.extend(rows.clone().map(|row| row.error_after(change, figure).abs()).filter(|size| !size.is_nan()));
            let middle = sizes.len() / 2;
            let median = if sizes.is_empty() { 0.0 } else { *sizes.select_nth_unstable_by(middle, f32::total_cmp).1 };
            (median * SCATTER_PER_MEDIAN).max(LEAST_SCATTER[figure])
        })
    }

    /// The values that suit these rows best, by iteratively reweighted least squares.
    pub fn solve<'a>(&mut self, rows: impl Iterator<Item = &'a Row> + Clone) -> [f32; 3] {
        let mut best = self.values;
        for _ in 0..REWEIGHTINGS {
            let change = std::array::from_fn(|setting| best[setting] - self.values[setting]);
            let scatter = self.scatter(rows.clone(), change);
            let (mut curvature, mut gradient) = ([[0.0; 3]; 3], [0.0; 3]);
            let is_sound =
                |row: &&Row| !is_misread(std::array::from_fn(|figure| row.error_after(change, figure)), &scatter);
            for row in rows.clone().filter(is_sound) {
                for figure in (0..6).filter(|&figure| !row.errors[figure].is_nan()) {
                    let excess = row.error_after(change, figure) / HALF_WEIGHT;
                    let weight = f64::from(1.0 / (scatter[figure] * scatter[figure] + excess * excess));
                    let slopes = row.slopes.map(|slopes| f64::from(slopes[figure]));
                    for (setting, weighted) in slopes.map(|slope| slope * weight).into_iter().enumerate() {
                        gradient[setting] += weighted * f64::from(row.errors[figure]);
                        (0..3).for_each(|other| curvature[setting][other] += weighted * slopes[other]);
                    }
                }
            }
            best = self.minimum(curvature, gradient);
        }
        best
    }

    /// The lowest point, within the bounds, of this quadratic in the change of the values, plus the settings' pulls.
    fn minimum(&self, curvature: [[f64; 3]; 3], gradient: [f64; 3]) -> [f32; 3] {
        let start = self.values.map(f64::from);
        let mut best = start;
        for _ in 0..MOST_SWEEPS {
            let before = best;
            for (index, setting) in self.settings.iter().enumerate().filter(|(_, setting)| setting.spread > 0.0) {
                let pull = 1.0 / (f64::from(setting.spread) * f64::from(setting.spread));
                let rise: f64 = (0..3).map(|other| curvature[index][other] * (best[other] - start[other])).sum();
                let slope = gradient[index] + rise + pull * (best[index] - f64::from(setting.own));
                let free = best[index] - slope / (curvature[index][index] + pull);
                best[index] = free.clamp(setting.low.into(), setting.high.into());
            }
            if (0..3).all(|index| (best[index] - before[index]).abs() < 1e-8) {
                break;
            }
        }
        best.map(|value| value as f32)
    }
}
