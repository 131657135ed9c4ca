//! Refits the realistic physics' own constants to measured shots, and prints its errors. Every fifth row is held out.

mod solve;
mod source;

use std::io::{self, Write};

use golf::unstable::{FittedAero, set_fitted_aero};
use golf::{BallState, GroundSurface, Physics, Shot, SurfacePreset, Vec3, World};
use solve::{Miss, minimise};
use source::{Row, Source};

use crate::Failure;
use crate::files::Files;

#[derive(Clone, Copy)]
struct Constants {
    aero: FittedAero,
    fairway: GroundSurface,
    /// How much a monitor's file counts, and a radar's.
    trust: [f64; 2],
}

impl Constants {
    /// The spin decay is measured, and the cap on the Reynolds number is where the data end, so neither is fitted.
    fn flight(&mut self) -> [&mut f32; 9] {
        let FittedAero {
            base,
            spin_drag,
            spin_drag_knee,
            crisis,
            crisis_reynolds,
            speed_drag,
            lift,
            lift_knee,
            early_lift,
            ..
        } = &mut self.aero;
        [base, spin_drag, spin_drag_knee, crisis, crisis_reynolds, speed_drag, lift, lift_knee, early_lift]
    }

    /// Firmness and both frictions are left alone: totals cannot tell them from these, and would drive them to absurd values.
    fn ground(&mut self) -> [&mut f32; 2] {
        let GroundSurface { restitution, critical_angle, .. } = &mut self.fairway;
        [restitution, critical_angle]
    }

    /// Ours less the monitor's, for carry, apex and total. `None` if the constants are out of range.
    fn errors(&self, row: &Row) -> Option<[Option<f64>; 3]> {
        let mut world = row.world.clone();
        set_fitted_aero(&mut world, self.aero);
        world.set_ground(&self.fairway).and_then(|()| row.errors(&world)).ok()
    }

    /// Fits one `group` of numbers to the outcomes, by these `weights`.
    fn refit<const N: usize>(
        mut self,
        sources: &[Source],
        group: fn(&mut Self) -> [&mut f32; N],
        weights: [f64; 3],
    ) -> Self {
        let start = group(&mut self).map(|number| *number);
        let with = |numbers: [f32; N]| {
            let mut constants = self;
            group(&mut constants).into_iter().zip(numbers).for_each(|(field, number)| *field = number);
            constants
        };
        with(minimise(start, |numbers| {
            let mut misses = Vec::new();
            for source in sources.iter().filter(|source| self.trust[usize::from(source.is_radar)] > 0.0) {
                // A file counts for more with more rows, but only slowly, so that no one vendor decides.
                let share = self.trust[usize::from(source.is_radar)] * libm::pow(source.rows.len() as f64, -0.8) / 3.0;
                for row in source.rows.iter().filter(|row| !row.held_out) {
                    let errors = with(numbers).errors(row)?.into_iter().zip(weights);
                    misses
                        .extend(errors.filter_map(|(size, weight)| Some(Miss { size: size?, weight: weight * share })));
                }
            }
            Some(misses)
        }))
    }

    fn mean_errors<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> String {
        let errors: Vec<[Option<f64>; 3]> = rows.filter_map(|row| self.errors(row)).collect();
        let mean = |outcome: usize| {
            let sizes: Vec<f64> = errors.iter().filter_map(|errors| errors[outcome]).map(f64::abs).collect();
            if sizes.is_empty() { "-".into() } else { format!("{:.2}", sizes.iter().sum::<f64>() / sizes.len() as f64) }
        };
        [0, 1, 2].map(mean).join(" / ")
    }

    fn print_errors(&self, title: &str, sources: &[Source], out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{title}: mean absolute error of carry yd / apex ft / total yd")?;
        writeln!(out, "{:24}{:>6}  {:22}{:22}held out", "source", "rows", "all", "fitted on")?;
        for Source { name, rows, .. } in sources {
            let [fitted, held_out] =
                [false, true].map(|held| self.mean_errors(rows.iter().filter(|row| row.held_out == held)));
            writeln!(out, "{name:24}{:6}  {:22}{fitted:22}{held_out}", rows.len(), self.mean_errors(rows.iter()))?;
        }
        writeln!(out)?;
        // A fit follows, which takes a while.
        out.flush()
    }
}

/// Fits the firm fairway's restitution and give to the run of a USGA range test (2019): 88.3 − 1.79·α yards,
/// for landings at α degrees and 75 to 90 ft/s with 1,800 rpm.
fn refit_firm_fairway() -> GroundSurface {
    let preset = GroundSurface::preset(SurfacePreset::FirmFairway);
    let with = |[restitution, critical_angle]: [f32; 2]| GroundSurface { restitution, critical_angle, ..preset };
    let miss = |world: &World, degrees: f32, speed: f32| -> Option<Miss> {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let spin_vector = Vec3::new(1800.0 * std::f32::consts::PI / 30.0, 0.0, 0.0);
        let mut shot = Shot::from_state(
            world,
            &BallState { velocity: Vec3::new(0.0, cos, -sin) * speed, spin_vector, ..BallState::default() },
        )
        .ok()?;
        shot.advance(120.0).ok()?;
        let size = f64::from(shot.summary().ok()?.total_yd - (88.3 - 1.79 * degrees));
        // The worst miss is what matters.
        Some(Miss { size: size * size.abs(), weight: 0.01 })
    };
    with(minimise([preset.restitution, preset.critical_angle], |numbers| {
        let mut world = World::new(Physics::Realistic);
        world.set_ground(&with(numbers)).ok()?;
        [20.0, 28.0, 36.0]
            .into_iter()
            .flat_map(|degrees| [75.0, 90.0].map(|speed| miss(&world, degrees, speed)))
            .collect()
    }))
}

pub fn run(files: &Files, out: &mut impl Write) -> Result<(), Failure> {
    let sources = files.read()?.iter().map(Source::new).collect::<Result<Vec<_>, _>>()?;
    let fairway = GroundSurface::preset(SurfacePreset::Fairway);
    let shipped = Constants { aero: FittedAero::FIT, fairway, trust: [1.0, 0.0] };
    shipped.print_errors("Shipped constants", &sources, out)?;
    let refitted =
        shipped.refit(&sources, Constants::flight, [1.0, 0.5, 0.0]).refit(&sources, Constants::ground, [0.0, 0.0, 1.0]);
    refitted.print_errors("Refitted constants", &sources, out)?;
    writeln!(out, "{:#?}\nFairway: {:#?}\nFirm fairway: {:#?}", refitted.aero, refitted.fairway, refit_firm_fairway())?;

    if sources.iter().any(|source| source.is_radar) {
        // Radar sees only tee shots, so the monitors hold the law for the rest of the bag.
        let shipped = Constants { aero: FittedAero::TOUR, fairway, trust: [0.1, 1.0] };
        writeln!(out)?;
        shipped.print_errors("Shipped tour law", &sources, out)?;
        let refitted = shipped.refit(&sources, Constants::flight, [1.0, 1.0, 0.0]);
        refitted.print_errors("Refitted tour law", &sources, out)?;
        writeln!(out, "Tour law: {:#?}", refitted.aero)?;
    }
    Ok(())
}
