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
fn data_that_contradict_the_guess_are_not_fitted() {
    type Spoil = fn(Truth) -> Truth;
    let faults: [(Spoil, &str, &[&str]); 6] = [
        (|t| Truth { apex: t.apex / 3.0, ..t }, "apex_ft is 0.33 times", &["--unit", "apex_ft=yd"]),
        (|t| Truth { side: -t.side, ..t }, "spin axis is mirrored", &["--sidespin", "right"]),
        (|t| Truth { carry: t.carry * 0.9144, ..t }, "may be in metres", &["--unit", "carry=m"]),
        (|t| Truth { speed: t.speed * 1.609_344, ..t }, "or the ball speed is", &["--unit", "ball_speed=km/h"]),
        (|t| Truth { offline: t.offline * 3.0, ..t }, "may be in feet", &["--unit", "offline=ft"]),
        (|t| Truth { direction: -t.direction, ..t }, "direction, which is mirrored", &["--force"]),
    ];
    for (spoil, complaint, remedy) in faults {
        let text = export(&monitor(), OWN_HEADER, |shot| own_line(spoil(shot)));
        let refused = run_on(&["fit"], &text);
        assert!(!refused.succeeded && refused.out.is_empty(), "{complaint}");
        assert_says(&refused.err, complaint);
        assert_says(&run_on(&["read"], &text).err, "warning: ");
        assert!(run_on(&[&["fit"], remedy].concat(), &text).succeeded, "{remedy:?}");
    }
}

#[test]
fn a_sidespin_that_opposes_the_axis_is_not_fitted() {
    let header = "ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,spin_axis_deg,carry_yd";
    let text = export(&monitor(), header, |t| cells([t.speed, t.angle, t.direction, t.back, t.side, t.axis, t.carry]));
    assert_says(&run_on(&["fit"], text).err, "was not fitted: the sidespin is mirrored against the spin axis");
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
