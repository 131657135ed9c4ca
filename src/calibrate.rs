//! Fitting a world to a launch monitor's shots: three settings of the flight, and then three of the ground.

mod measured;
mod regression;

pub use measured::{Calibration, MeasuredShot, Outcome};

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use regression::{Regression, Row, Setting, with_room};

use crate::data::error::{Error, ErrorKind, Result};
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::data::surface::GroundSurface;
use crate::world::World;

const MOST_SHOTS: usize = 10_000_000;
/// Cross-validation leaves out every fifth shot, in each of five fits.
const FOLDS: usize = 5;
/// Gauss-Newton steps. Real data settle in three or four.
const MOST_STEPS: usize = 8;
/// Slopes are taken over this part of a setting's spread: enough to stand clear of the solver's own error.
const NUDGE: f32 = 0.2;
/// The fit has settled when no step is longer than this part of a setting's spread.
const SETTLED: f32 = 0.01;
/// Shots played in one batch.
const BATCH: usize = 256;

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
        let mut range = DrivingRange::new(self, shots)?;
        let settings = range.settings();
        let own = settings.map(|stage| stage.map(|setting| setting.own));
        let mut rows = with_room(shots.len())?;
        rows.resize(shots.len(), Row::default());

        let (mut values, mut folds) = (own, [own; FOLDS]);
        for stage in [FLIGHT, GROUND] {
            let (settings, scratch) = (settings[stage.index], with_room(shots.len())?);
            let mut regression = Regression { settings, values: values[stage.index], scratch };
            range.converge(&stage, values, &mut regression, &mut rows)?;
            values[stage.index] = regression.values;
            for (fold, values) in folds.iter_mut().enumerate() {
                let kept = rows.iter().enumerate().filter(|(index, row)| index % FOLDS != fold && !row.outlier);
                values[stage.index] = regression.solve(kept.map(|(_, row)| row));
            }
            let scatter = regression.scatter(rows.iter().filter(|row| !row.outlier), [0.0; 3]);
            rows.iter_mut().for_each(|row| row.outlier |= row.is_misread([0.0; 3], &scatter));
        }

        let [drag_scale, lift_scale, curve_scale] = values[FLIGHT.index];
        let used = shots.iter().zip(&rows).filter(|(shot, row)| is_measured(shot) && !row.outlier);
        Ok(Calibration {
            drag_scale,
            lift_scale,
            curve_scale,
            ground: range.ground_with(values),
            shots_used: used.count() as u32,
            error_before: range.mean_errors(&[own], &rows)?,
            error_after: range.mean_errors(&folds, &rows)?,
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
        shot.check().map_err(|error| error.in_shot(index))?;
    }
    let refusal = Error::new(ErrorKind::Invalid, "every outcome", "is nan; expected at least one measured figure");
    if shots.iter().any(is_measured) { Ok(()) } else { Err(refusal) }
}

/// Plays the measured shots on flat ground, with trial values of the settings.
struct DrivingRange<'a> {
    world: World,
    shots: &'a [MeasuredShot],
    /// The world's own.
    ground: GroundSurface,
    launches: Vec<LaunchData>,
    results: Vec<Result<Summary>>,
}

impl<'a> DrivingRange<'a> {
    fn new(world: &World, shots: &'a [MeasuredShot]) -> Result<Self> {
        let world = world.driving_range();
        let ground = world.ground().unwrap_or_default();
        Ok(Self { world, shots, ground, launches: with_room(BATCH)?, results: with_room(BATCH)? })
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
        let ([drag, lift, curve], shots) = (values[FLIGHT.index], self.shots);
        self.world.set_aero_scales(drag, lift, self.world.aero_scales()[2])?;
        self.world.set_curve_scale(curve)?;
        self.world.set_ground(&self.ground_with(values))?;
        let mut next = first;
        while let Some(MeasuredShot { atmosphere, .. }) = shots.get(next) {
            let in_same_air = shots[next..].iter().step_by(stride).take_while(|shot| shot.atmosphere == *atmosphere);
            self.launches.clear();
            self.launches.extend(in_same_air.take(BATCH).map(|shot| shot.launch));
            self.results.resize(self.launches.len(), Ok(Summary::default()));
            self.world.set_atmosphere(atmosphere)?;
            self.world.simulate_batch(&self.launches, &mut self.results, 1)?;
            for result in &self.results {
                let simulated = Outcome::from(result.map_err(|error| error.in_shot(next))?).figures();
                let measured = shots[next].outcome.figures();
                report(next, std::array::from_fn(|figure| simulated[figure] - measured[figure]));
                next += stride;
            }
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
        self.play(values, (0, 1), &mut |index, errors| {
            rows[index].errors = [f32::NAN; 6];
            rows[index].errors[stage.figures.clone()].copy_from_slice(&errors[stage.figures.clone()]);
            rows[index].slopes = [[0.0; 6]; 3];
        })?;
        for (which, setting) in regression.settings.iter().enumerate() {
            let (value, size) = (regression.values[which], setting.spread * NUDGE);
            let nudge = if value + size <= setting.high { size } else { -size };
            if nudge.is_normal() {
                let mut nudged = values;
                nudged[stage.index][which] += nudge;
                self.play(nudged, (0, 1), &mut |index, errors| {
                    let row = &mut rows[index];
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

    /// Of the shots that are not outliers, which take the `folds`' values in turn.
    fn mean_errors(&mut self, folds: &[Values], rows: &[Row]) -> Result<Outcome> {
        let mut sums = [(0.0, 0u32); 6];
        for (fold, &values) in folds.iter().enumerate() {
            self.play(values, (fold, folds.len()), &mut |index, errors| {
                for ((sum, count), error) in sums.iter_mut().zip(errors) {
                    if !rows[index].outlier && !error.is_nan() {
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
