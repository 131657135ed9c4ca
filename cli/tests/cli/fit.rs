//! `fit`.

use serde_json::Value;

use crate::support::*;

/// From a monitor with less drag, more lift and half the curve.
fn other_monitors_export() -> String {
    let mut world = monitor();
    world.set_aero_scales(0.95, 1.04, 1.0).unwrap();
    world.set_curve_scale(0.5).unwrap();
    export(&world, OWN_HEADER, own_line)
}

#[test]
fn the_json_has_the_errors_and_the_settings() {
    let fit: Value = serde_json::from_str(&run_on(&["fit", "--json"], other_monitors_export()).out).unwrap();
    assert_eq!(fit["rows"], COUNT);
    for (name, known) in [("drag_scale", 0.95), ("lift_scale", 1.04), ("curve_scale", 0.5)] {
        assert_near(fit[name].as_f64().unwrap(), known, 0.005);
    }
    for name in ["carry_yd", "offline_yd", "apex_ft", "total_yd"] {
        assert!(fit["before"][name].as_f64().unwrap() > 2.0 && fit["after"][name].as_f64().unwrap() < 0.2, "{fit}");
    }
    assert!(fit["after"]["hang_time_s"].is_null());
}

#[test]
fn the_c_calls_apply_the_fit() {
    let printed = run_on(&["fit"], other_monitors_export()).out;
    let call = printed.lines().find_map(|line| line.strip_prefix("golf_world_set_aero_scales(world, ")).unwrap();
    assert_near(call.split('f').next().unwrap().parse().unwrap(), 0.95, 0.005);
    assert_says(&printed, "golf_world_set_curve_scale(world, 0.");
    assert_says(&printed, "GolfAtmosphericData air = {77.0f, 0.0f, 0.0f, 0.0f, 0.0f, 50.0f, 29.92f};");
}

#[test]
fn launches_alone_are_not_fitted() {
    assert_says(&run_on(&["fit"], format!("{OWN_HEADER}\n150,12,0,2800,0,,,,\n")).err, "has nothing to fit to");
}

#[test]
fn the_plot_shows_each_shot_and_never_replaces_an_export() {
    let (shots, picture) = (Scratch::new("&co.csv", other_monitors_export()), Scratch::new(".svg", ""));
    assert!(run(&["fit", "--plot", &picture.0, &shots.0]).succeeded);
    let svg = std::fs::read_to_string(&picture.0).unwrap();
    assert_eq!(svg.matches("<circle").count(), COUNT * 4 * 2);
    assert_says(&svg, "&amp;co.csv");

    assert!(!run(&["fit", "--plot", &shots.0, &shots.0]).succeeded);
    assert_eq!(std::fs::read_to_string(&shots.0).unwrap(), other_monitors_export());
}
