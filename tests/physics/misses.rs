//! Checks that do not stop a test at the first that fails.

/// Gathers a test's misses and fails at its end, so that one miss does not hide the rest.
#[derive(Default)]
pub struct Misses {
    lines: Vec<String>,
    checks: usize,
}

impl Misses {
    pub fn require(&mut self, holds: bool, scene: impl std::fmt::Debug) {
        self.checks += 1;
        self.lines.extend((!holds).then(|| format!("{scene:?}")));
    }

    pub fn near(&mut self, actual: impl Into<f64>, expected: f64, tolerance: f64, scene: impl std::fmt::Debug) {
        let actual = actual.into();
        let holds = (actual - expected).abs() <= tolerance;
        self.require(holds, format_args!("{actual:.5} is not within {tolerance:.5} of {expected:.5}: {scene:?}"));
    }

    pub fn within_percent(&mut self, actual: impl Into<f64>, expected: f64, percent: f64, scene: impl std::fmt::Debug) {
        self.near(actual, expected, 0.01 * percent * expected.abs(), scene);
    }

    #[track_caller]
    pub fn assert_none(self) {
        let (count, first) = (self.lines.len(), &self.lines[..self.lines.len().min(12)]);
        assert!(self.checks > 0, "nothing was checked");
        assert!(count == 0, "{count} of {} checks missed:\n{}", self.checks, first.join("\n"));
    }
}
