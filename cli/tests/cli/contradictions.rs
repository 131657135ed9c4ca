//! Files whose data are at odds with a sign or a unit.

use crate::support::*;

type Spoil = fn(Truth) -> Truth;

const BOTH_SPINS: &str =
    "ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,spin_axis_deg,carry_yd,offline_yd";

fn own_export(spoil: Spoil) -> String {
    export(&monitor(), OWN_HEADER, |shot| own_line(spoil(shot)))
}

fn with_both_spins(spoil: Spoil) -> String {
    export(&monitor(), BOTH_SPINS, |shot| {
        let t = spoil(shot);
        cells([t.speed, t.angle, t.direction, t.back, -t.side, t.axis, t.carry, t.offline])
    })
}

#[track_caller]
fn assert_not_fitted(options: &[&str], text: &str, complaint: &str) {
    let refused = run_on(&[&["fit"], options].concat(), text);
    assert!(!refused.succeeded && refused.out.is_empty(), "{complaint}: {}", refused.err);
    assert_says(refused.err.split("was not fitted").nth(1).unwrap(), complaint);
    assert_says(&run_on(&[&["read"], options].concat(), text).err, "warning: ");
}

#[test]
fn one_mirrored_column_is_turned() {
    let faults: [(Spoil, &str); 4] = [
        (|t| Truth { side: -t.side, ..t }, "sidespin_rpm"),
        (|t| Truth { direction: -t.direction, ..t }, "direction_deg"),
        (|t| Truth { offline: -t.offline, ..t }, "offline_yd"),
        (|t| Truth { axis: -t.axis, ..t }, "spin_axis_deg"),
    ];
    for (form, faults) in [(own_export as fn(Spoil) -> String, &faults[..3]), (with_both_spins, &faults)] {
        let clean = run_on(&["read"], form(|t| t)).out;
        for &(spoil, name) in faults {
            let output = run_on(&["read"], form(spoil));
            assert_says(&output.err, &format!("warning: {name} is mirrored against the other columns"));
            assert_eq!(output.out, clean, "{name}");
            assert!(run_on(&["fit"], form(spoil)).succeeded, "{name}");
        }
    }
}

#[test]
fn one_column_of_the_wrong_size_is_left_out() {
    let faults: [(Spoil, &str, &str); 3] = [
        (|t| Truth { apex: t.apex / 3.0, ..t }, "apex_ft", "yd"),
        (|t| Truth { offline: t.offline * 3.0, ..t }, "offline_yd", "ft"),
        (|t| Truth { carry: t.carry * 3.0, ..t }, "carry_yd", "ft"),
    ];
    for (spoil, name, unit) in faults {
        let (text, is_empty) = (own_export(spoil), |output: &Output| column(&output.out, name).concat().is_empty());
        let output = run_on(&["read"], &text);
        assert_says(&output.err, &format!("left out, and the rest used. {name} is"));
        assert!(is_empty(&output) && run_on(&["fit"], &text).succeeded, "{name}");
        let told = run_on(&["read", "--unit", &format!("{name}={unit}")], &text);
        assert!(!is_empty(&told) && !told.err.contains("warning"), "{}", told.err);
    }
    assert_says(&run_on(&["read"], own_export(|t| Truth { offline: 0.0, ..t })).err, "offline_yd is always 0");
}

#[test]
fn a_wrong_unit_that_may_reach_further_is_not_fitted() {
    let faults: [(Spoil, &str, &[&str]); 3] = [
        (|t| Truth { carry: t.carry * 0.9144, ..t }, "may be in metres", &["--unit", "carry=m"]),
        (|t| Truth { speed: t.speed * 1.609_344, ..t }, "or the ball speed is", &["--unit", "ball_speed=km/h"]),
        (|t| Truth { carry: t.carry * 0.75, ..t }, "carry_yd is 0.75 times", &["--force"]),
    ];
    for (spoil, complaint, remedy) in faults {
        assert_not_fitted(&[], &own_export(spoil), complaint);
        assert!(run_on(&[&["fit"], remedy].concat(), own_export(spoil)).succeeded, "{remedy:?}");
    }
}

#[test]
fn a_sign_that_nothing_settles_is_not_fitted() {
    let two_against_two = with_both_spins(|t| Truth { side: -t.side, axis: -t.axis, ..t });
    assert_not_fitted(&[], &two_against_two, "curves against the spin");

    let mirrored = own_export(|t| Truth { side: -t.side, ..t });
    assert_not_fitted(&["--sidespin", "left"], &mirrored, "curves against the spin");
    let too_few: Vec<&str> = mirrored.lines().step_by(10).collect();
    assert_not_fitted(&[], &too_few.join("\n"), "mirrored");

    // With no direction to speak of, the offline is as likely to be mirrored as the sidespin.
    let straight =
        |t: Truth| Truth { direction: 0.0, offline: t.carry * libm::sinf(t.direction.to_radians()) - t.offline, ..t };
    assert_not_fitted(&[], &own_export(straight), "mirrored");

    let no_offline = with_both_spins(|t| Truth { side: -t.side, offline: f32::NAN, ..t });
    assert_not_fitted(&[], &no_offline, "the sidespin is mirrored against the spin axis");
    assert!(run_on(&["fit", "--sidespin", "left"], no_offline).succeeded);
}

#[test]
fn a_zero_is_not_a_measurement_unless_the_ball_never_rose() {
    let text = format!("{OWN_HEADER},land_angle_deg\n150,12,0,2800,0,243,0,0,0,0\n80,1,0,900,0,0,0,0,60,0\n");
    let printed = run_on(&["read"], text).out;
    for (name, cells) in [("apex_ft", ["", "0"]), ("land_angle_deg", ["", "0"]), ("total_yd", ["", "60"])] {
        assert_eq!(column(&printed, name), cells);
    }
    assert_eq!(column(&printed, "offline_yd"), ["0", "0"]);
}
