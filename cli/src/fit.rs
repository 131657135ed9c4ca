//! `fit`: the settings that make the physics play like a launch monitor.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use golf::{AtmosphericData, Calibration, GroundSurface, MeasuredShot, Outcome, World};
use serde_json::{Map, Value, json};

use crate::choices::Laws;
use crate::files::Files;
use crate::reader::Export;
use crate::{Failure, plot, report};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
    /// Print one JSON object, with the rows read, the errors before and after, and the settings.
    #[arg(long)]
    json: bool,
    /// Write a plot of measured against simulated shots.
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Fit even if the data contradict the units or signs that were taken, as range balls' may.
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    laws: Laws,
}

pub fn figures(outcome: &Outcome) -> [(&'static str, f32); 6] {
    [
        ("carry_yd", outcome.carry_yd),
        ("offline_yd", outcome.offline_yd),
        ("apex_ft", outcome.apex_ft),
        ("total_yd", outcome.total_yd),
        ("land_angle_deg", outcome.land_angle_deg),
        ("hang_time_s", outcome.hang_time),
    ]
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(path) = &arguments.plot {
        check_plot_path(path)?;
    }
    let exports = arguments.files.read()?;
    check_exports(&exports, arguments.force)?;
    let names: Vec<&str> = exports.iter().map(|export| &*export.name).collect();
    let shots: Vec<MeasuredShot> = exports.iter().flat_map(|export| &export.shots).map(|shot| shot.measured).collect();
    let world = arguments.laws.world()?;
    let fit = world.calibrate(&shots)?;

    if let Some(path) = &arguments.plot {
        let picture = plot::draw(&names.join(", "), &shots, [&world, &calibrated(&world, &fit)?])?;
        std::fs::write(path, picture).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if arguments.json {
        return Ok(writeln!(out, "{}", as_json(shots.len(), &fit))?);
    }
    print_errors(shots.len(), &fit, out)?;
    let air = Some(shots[0].atmosphere).filter(|air| shots.iter().all(|shot| shot.atmosphere == *air));
    Ok(print_calls(&arguments.laws, &fit, air, out)?)
}

/// `fit --plot *.csv` would otherwise write over the first export.
fn check_plot_path(path: &Path) -> Result<(), Failure> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Ok(());
    }
    Err(format!("--plot is {path:?}; expected a name that ends in .svg").into())
}

fn check_exports(exports: &[Export], force: bool) -> Result<(), Failure> {
    for Export { name, shots, doubts, .. } in exports {
        if let Some(doubt) = doubts.first().filter(|_| !force) {
            return Err(format!("{name} was not fitted: {doubt}. If it was read rightly, add --force").into());
        }
        if shots.iter().flat_map(|shot| figures(&shot.measured.outcome)).all(|(_, figure)| figure.is_nan()) {
            return Err(format!("{name} has nothing to fit to; expected a carry, offline, apex or total").into());
        }
    }
    if exports.iter().any(|export| export.vendor != exports[0].vendor) {
        report("warning: the files are from several vendors, whose models disagree; the fit is a compromise\n");
    }
    Ok(())
}

fn calibrated(world: &World, fit: &Calibration) -> Result<World, golf::Error> {
    let mut world = world.clone();
    world.set_aero_scales(fit.drag_scale, fit.lift_scale, 1.0)?;
    world.set_curve_scale(fit.curve_scale)?;
    world.set_ground(&fit.ground)?;
    Ok(world)
}

/// What was not measured is null.
fn as_json(rows: usize, fit: &Calibration) -> Value {
    let errors = |outcome| -> Map<String, Value> {
        figures(outcome).into_iter().map(|(name, figure)| (name.into(), figure.into())).collect()
    };
    let ground = fit.ground;
    json!({
        "rows": rows,
        "shots_used": fit.shots_used,
        "before": errors(&fit.error_before),
        "after": errors(&fit.error_after),
        "drag_scale": fit.drag_scale,
        "lift_scale": fit.lift_scale,
        "curve_scale": fit.curve_scale,
        "ground": {
            "height": ground.height,
            "restitution": ground.restitution,
            "friction_static": ground.friction_static,
            "friction_dynamic": ground.friction_dynamic,
            "firmness": ground.firmness,
            "spin_retention": ground.spin_retention,
            "critical_angle": ground.critical_angle,
        },
    })
}

fn print_errors(rows: usize, fit: &Calibration, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Fitted to {} of {rows} shots; any others were outliers or had no outcome.\n", fit.shots_used)?;
    writeln!(out, "mean absolute error  before   after (cross-validated)")?;
    for ((name, before), (_, after)) in figures(&fit.error_before).into_iter().zip(figures(&fit.error_after)) {
        if !before.is_nan() {
            writeln!(out, "{name:19}{before:8.2}{after:8.2}")?;
        }
    }
    Ok(())
}

/// As C's float literals, with the digits that give the same bits.
fn literals(numbers: &[f32]) -> String {
    numbers.iter().map(|number| format!("{number:?}f")).collect::<Vec<_>>().join(", ")
}

/// `air` is the one that all the shots share, if they do.
fn print_calls(laws: &Laws, fit: &Calibration, air: Option<AtmosphericData>, out: &mut impl Write) -> io::Result<()> {
    let GroundSurface {
        height,
        restitution,
        friction_static,
        friction_dynamic,
        firmness,
        spin_retention,
        critical_angle,
    } = fit.ground;
    let ground = [height, restitution, friction_static, friction_dynamic, firmness, spin_retention, critical_angle];
    writeln!(out, "\n// For a world of GOLF_PHYSICS_REALISTIC:")?;
    writeln!(out, "golf_world_set_aero_law(world, {});", laws.law_constant())?;
    writeln!(out, "golf_world_set_aero_scales(world, {});", literals(&[fit.drag_scale, fit.lift_scale, 1.0]))?;
    writeln!(out, "golf_world_set_curve_scale(world, {});", literals(&[fit.curve_scale]))?;
    writeln!(out, "GolfGroundSurface ground = {{{}}};", literals(&ground))?;
    writeln!(out, "golf_world_set_ground(world, &ground);")?;
    if let Some(AtmosphericData { temp, elevation, v_wind, phi_wind, h_wind, rel_humidity, pressure }) = air {
        let air = [temp, elevation, v_wind, phi_wind, h_wind, rel_humidity, pressure];
        writeln!(
            out,
            "// The monitor's air. A new world is at 59 F and dry, where a drive carries about 5 yd less than at 77 F."
        )?;
        writeln!(out, "GolfAtmosphericData air = {{{}}};", literals(&air))?;
        writeln!(out, "golf_world_set_atmosphere(world, &air);")?;
    }
    Ok(())
}
