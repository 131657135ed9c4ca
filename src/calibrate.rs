//! Fitting a world to a launch monitor's shots: three settings of the flight, and then three of the ground.

mod measured;
mod regression;

pub use measured::{Calibration, MeasuredShot, Outcome};

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use regression::{Regression, Row, Setting, is_misread};

use crate::data::error::{Array, Error, ErrorKind, Result, reserve};
use crate::data::surface::GroundSurface;
use crate::world::World;

const MOST_SHOTS: usize = 10_000_000;
/// More shots would not move the fit, so it takes an even sample of about this many at most. All are scored.
const MOST_FITTED: usize = 20_000;
/// Cross-validation leaves out every fifth shot, in each of five fits.
const FOLDS: usize = 5;
/// Gauss-Newton steps. Real data settle in three or four.
const MOST_STEPS: usize = 8;
/// Slopes are taken over this part of a setting's spread: enough to stand clear of the solver's own error.
const NUDGE: f32 = 0.2;
/// The fit has settled when no step is longer than this part of a setting's spread.
const SETTLED: f32 = 0.01;

/// Three settings, and the figures of an outcome that they are fitted to.
struct Stage {
    index: usize,
    figures: Range<usize>,
}

/// The scales on drag, lift and curve.
const FLIGHT: Stage = Stage { index: 0, figures: 0..5 };
/// The ground's restitution, rolling resistance and critical angle. They change only the total.
const GROUND: Stage = Stage { index: 1, figures: 5..6 };

/// A value for each setting of each stage.
type Values = [[f32; 3]; 2];

impl World {
    /// Fits the built-in laws on flat ground to 1 to 10,000,000 shots, in the realistic physics.
    ///
    /// Each setting is bounded and pulled toward the world's own, and misread shots are left out. If the world's ground
    /// is not flat, material 0 stands in. Its weather, course and host's models play no part.
    pub fn calibrate(&self, shots: &[MeasuredShot]) -> Result<Calibration, Error> {
        self.needs_realistic("a calibration")?;
        check(shots)?;
        let mut range = DrivingRange::new(self, shots);
        let settings = range.settings();
        let own = settings.map(|stage| stage.map(|setting| setting.own));
        let (stride, sampled) = (range.stride, shots.len().div_ceil(range.stride));
        let mut rows = reserve("the calibration", sampled)?;
        rows.resize(sampled, Row::default());

        let (mut values, mut folds, mut scatters) = (own, [own; FOLDS], [0.0; 6]);
        for stage in [FLIGHT, GROUND] {
            let (settings, scratch) = (settings[stage.index], reserve("the calibration", sampled)?);
            let mut regression = Regression { settings, values: values[stage.index], scratch };
            range.converge(&stage, values, &mut regression, &mut rows)?;
            values[stage.index] = regression.values;
            for (fold, values) in folds.iter_mut().enumerate() {
                let kept =
                    rows.iter().enumerate().filter(|(index, row)| index * stride % FOLDS != fold && !row.outlier);
                values[stage.index] = regression.solve(kept.map(|(_, row)| row));
            }
            let scatter = regression.scatter(rows.iter().filter(|row| !row.outlier), [0.0; 3]);
            rows.iter_mut().for_each(|row| row.outlier |= is_misread(row.errors, &scatter));
            scatters[stage.figures.clone()].copy_from_slice(&scatter[stage.figures]);
        }

        let mut used = reserve("the calibration", shots.len())?;
        range.play(values, (0, 1), &mut |index, errors| {
            used.push(is_measured(&shots[index]) && !is_misread(errors, &scatters))
        })?;
        let [drag_scale, lift_scale, curve_scale] = values[FLIGHT.index];
        Ok(Calibration {
            drag_scale,
            lift_scale,
            curve_scale,
            ground: range.ground_with(values),
            shots_used: used.iter().filter(|&&used| used).count() as u32,
            error_before: range.mean_errors(&[own], &used)?,
            error_after: range.mean_errors(&folds, &used)?,
        })
    }
}

fn is_measured(shot: &MeasuredShot) -> bool {
    shot.outcome.figures().iter().any(|figure| !figure.is_nan())
}

fn check(shots: &[MeasuredShot]) -> Result<()> {
    if !(1..=MOST_SHOTS).contains(&shots.len()) {
        return Err(Error::invalid("count", shots.len() as f64, "1 to 10000000 shots"));
    }
    for (index, shot) in shots.iter().enumerate() {
        shot.check().map_err(|error| error.in_item(Array::Shots, index))?;
    }
    let refusal = Error::new(ErrorKind::Invalid, "every outcome", "is nan; expected at least one measured figure");
    if shots.iter().any(is_measured) { Ok(()) } else { Err(refusal) }
}

/// Plays the measured shots on flat ground, with trial values of the settings. It plays one at a time: each may have its
/// own air, and a batch would take most of the stack that a call is allowed.
struct DrivingRange<'a> {
    world: World,
    shots: &'a [MeasuredShot],
    /// The world's own.
    ground: GroundSurface,
    /// The fit takes one shot in this many.
    stride: usize,
}

impl<'a> DrivingRange<'a> {
    fn new(world: &World, shots: &'a [MeasuredShot]) -> Self {
        let world = world.driving_range();
        let ground = world.ground().unwrap_or_default();
        // A stride with no small factor reaches every fold, and does not fall in step with a player's order of clubs.
        let mut stride = shots.len().div_ceil(MOST_FITTED);
        while [2, 3, FOLDS].iter().any(|&factor| stride.is_multiple_of(factor)) {
            stride += 1;
        }
        Self { world, shots, ground, stride }
    }

    /// Of each stage. Call it before any shots are played.
    fn settings(&self) -> [[Setting; 3]; 2] {
        let near = |own: f32, spread: f32, factor: f32, most: f32| Setting {
            own,
            spread: own * spread,
            low: own / factor,
            high: (own * factor).min(most),
        };
        let ([drag, lift, _], ground) = (self.world.aero_scales(), self.ground);
        // Only an offline shows the curve. Without one, the curve scale would make up for errors of carry.
        let shows_curve = self.shots.iter().any(|shot| !shot.outcome.offline_yd.is_nan());
        let curve =
            Setting { own: self.world.curve_scale(), spread: if shows_curve { 0.3 } else { 0.0 }, low: 0.0, high: 3.0 };
        [
            [near(drag, 0.05, 1.5, 100.0), near(lift, 0.03, 1.5, 100.0), curve],
            [
                near(ground.restitution, 0.15, 2.0, 1.0),
                near(ground.friction_dynamic, 0.2, 3.0, 10.0),
                near(ground.critical_angle, 0.2, 2.0, FRAC_PI_2),
            ],
        ]
    }

    fn ground_with(&self, values: Values) -> GroundSurface {
        let [restitution, friction_dynamic, critical_angle] = values[GROUND.index];
        GroundSurface { restitution, friction_dynamic, critical_angle, ..self.ground }
    }

    /// Plays every `stride`th shot from the `first`, and reports each one's index and errors.
    fn play(
        &mut self,
        values: Values,
        (first, stride): (usize, usize),
        report: &mut dyn FnMut(usize, [f32; 6]),
    ) -> Result<()> {
        let [drag, lift, curve] = values[FLIGHT.index];
        self.world.set_aero_scales(drag, lift, self.world.aero_scales()[2])?;
        self.world.set_curve_scale(curve)?;
        self.world.set_ground(&self.ground_with(values))?;
        for (index, shot) in self.shots.iter().enumerate().skip(first).step_by(stride) {
            self.world.set_atmosphere(&shot.atmosphere)?;
            let summary = self.world.simulate(&shot.launch).map_err(|error| error.in_item(Array::Shots, index))?;
            let (simulated, measured) = (Outcome::from(summary).figures(), shot.outcome.figures());
            report(index, std::array::from_fn(|figure| simulated[figure] - measured[figure]));
        }
        Ok(())
    }

    /// Works out the rows at the regression's values. The other stage's come from `values`.
    fn linearise(
        &mut self,
        stage: &Stage,
        mut values: Values,
        regression: &Regression,
        rows: &mut [Row],
    ) -> Result<()> {
        values[stage.index] = regression.values;
        let stride = self.stride;
        self.play(values, (0, stride), &mut |index, errors| {
            let row = &mut rows[index / stride];
            (row.errors, row.slopes) = ([f32::NAN; 6], [[0.0; 6]; 3]);
            row.errors[stage.figures.clone()].copy_from_slice(&errors[stage.figures.clone()]);
        })?;
        for (which, setting) in regression.settings.iter().enumerate() {
            let (value, size) = (regression.values[which], setting.spread * NUDGE);
            let nudge = if value + size <= setting.high { size } else { -size };
            if nudge.is_normal() {
                let mut nudged = values;
                nudged[stage.index][which] += nudge;
                self.play(nudged, (0, stride), &mut |index, errors| {
                    let row = &mut rows[index / stride];
                    row.slopes[which] = std::array::from_fn(|figure| (errors[figure] - row.errors[figure]) / nudge);
                })?;
            }
        }
        Ok(())
    }

    /// Moves the regression's values to the best fit, and leaves the rows as they are there.
    fn converge(&mut self, stage: &Stage, values: Values, regression: &mut Regression, rows: &mut [Row]) -> Result<()> {
        self.linearise(stage, values, regression, rows)?;
        for _ in 0..MOST_STEPS {
            let next = regression.solve(rows.iter().filter(|row| !row.outlier));
            let is_settled =
                |i: usize| (next[i] - regression.values[i]).abs() <= SETTLED * regression.settings[i].spread;
            if (0..3).all(is_settled) {
                break;
            }
            regression.values = next;
            self.linearise(stage, values, regression, rows)?;
        }
        Ok(())
    }

    /// Of the shots that are `used`, which take the `folds`' values in turn.
    fn mean_errors(&mut self, folds: &[Values], used: &[bool]) -> Result<Outcome> {
        let mut sums = [(0.0, 0u32); 6];
        for (fold, &values) in folds.iter().enumerate() {
            self.play(values, (fold, folds.len()), &mut |index, errors| {
                for ((sum, count), error) in sums.iter_mut().zip(errors) {
                    if used[index] && !error.is_nan() {
                        (*sum, *count) = (*sum + f64::from(error.abs()), *count + 1);
                    }
                }
            })?;
        }
        // The NaN that 0/0 gives has different bits on different processors.
        let mean = |(sum, count): (f64, u32)| if count == 0 { f32::NAN } else { (sum / f64::from(count)) as f32 };
        Ok(Outcome::from_figures(sums.map(mean)))
    }
}
