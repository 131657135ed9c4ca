//! `fly`, and the help.

use golf::{
    AeroLaw, AtmosphericData, Club, ClubPreset, Conditions, GroundSurface, LaunchData, Physics, SurfacePreset, Swing,
    World,
};
use serde_json::Value;

use crate::support::*;

fn fly(arguments: &str) -> Output {
    run(&["fly"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

fn assert_flies_like(arguments: &str, world: &World, launch: &LaunchData) {
    let figures: Value = serde_json::from_str(&fly(&format!("--json {arguments}")).out).unwrap();
    let summary = world.simulate(launch).unwrap();
    assert_near(figures["total_yd"].as_f64().unwrap(), summary.total_yd, 1e-4);
    assert_near(figures["offline_yd"].as_f64().unwrap(), summary.carry_offline_yd, 1e-4);
}

#[test]
fn a_launch_flies_in_the_given_weather() {
    let mut world = World::new(Physics::Realistic);
    let air = AtmosphericData { temp: 80.0, elevation: 3000.0, v_wind: 10.0, phi_wind: -90.0, ..Default::default() };
    world.set_atmosphere(&air).unwrap();
    world.set_aero_law(AeroLaw::Tour);
    let mut launch = LaunchData { ball_speed_mph: 150.0, launch_angle_deg: 12.0, ..LaunchData::default() };
    launch.set_spin(2800.0, -5.0).unwrap();
    let arguments =
        "--speed 150 --angle 12 --spin 2800 --axis -5 --temp 80 --elevation 3000 --wind 10 --wind-to -90 --law tour";
    assert_flies_like(arguments, &world, &launch);
}

#[test]
fn a_swing_flies() {
    let swing = Swing { club_speed_mph: 80.0, face_deg: -2.0, toe_in: 0.3, ..Swing::preset(ClubPreset::Iron7) };
    let launch = Club::preset(ClubPreset::Iron7).strike(&swing).unwrap();
    assert_flies_like("--club 7-iron --club-speed 80 --face -2 --toe 0.3", &World::new(Physics::Realistic), &launch);
    assert_says(&fly("--club driver").out, "ball_speed_mph       171.0\n");
}

#[test]
fn a_swing_or_a_launch_takes_its_lie() {
    let (world, conditions) =
        (World::new(Physics::Realistic), Conditions { sitting: -0.5, wetness: 0.4, behind_in: 0.3 });
    let lie = "--lie deep-rough --sitting -0.5 --wetness 0.4 --behind 0.3";
    let swing = Swing { lie: SurfacePreset::DeepRough, ..Swing::preset(ClubPreset::Iron9) };
    let struck = Club::preset(ClubPreset::Iron9).strike_with(&swing, &conditions).unwrap();
    assert_flies_like(&format!("--club 9-iron {lie}"), &world, &struck);

    let mut launch =
        LaunchData { ball_speed_mph: 100.0, launch_angle_deg: 22.0, backspin_rpm: 8000.0, ..LaunchData::default() };
    launch.apply_lie(SurfacePreset::DeepRough, &conditions).unwrap();
    assert_flies_like(&format!("--speed 100 --angle 22 --backspin 8000 {lie}"), &world, &launch);
}

#[test]
fn every_surface_is_a_ground_that_takes_moisture() {
    let names = "fairway firm-fairway green firm-green rough sand path tee mat fringe first-cut deep-rough pine-straw wood carpet";
    let launch = LaunchData { ball_speed_mph: 60.0, launch_angle_deg: 10.0, ..LaunchData::default() };
    for &preset in SurfacePreset::ALL {
        let name = names.split(' ').find(|name| name.replace('-', "") == format!("{preset:?}").to_lowercase()).unwrap();
        let (mut world, mut ground) = (World::new(Physics::Realistic), GroundSurface::preset(preset));
        ground.set_moisture(-0.5).unwrap();
        world.set_ground(&ground).unwrap();
        assert_flies_like(&format!("--speed 60 --angle 10 --ground {name} --moisture -0.5"), &world, &launch);
    }
}

#[test]
fn a_shot_that_makes_no_sense_is_refused() {
    let refusals = [
        ("--speed 900 --angle 10", "ballSpeedMph is 900; expected 0 to 500"),
        ("--speed 100", "--angle"),
        ("--toe 1", "required"),
        ("--club driver --spin 3000", "cannot be used with"),
        ("--speed 100 --angle 10 --face 3", "cannot be used with"),
        ("--club driver --wetness 2", "wetness is 2"),
        ("--speed 100 --angle 10 --sitting -3", "sitting is -3"),
        ("--club driver --moisture -2", "moisture is -2"),
        ("--club spoon", "3-wood"),
    ];
    for (arguments, words) in refusals {
        let output = fly(arguments);
        assert!(!output.succeeded, "{arguments}");
        assert_says(&output.err, words);
    }
}

#[test]
fn each_command_has_help() {
    for command in ["fly", "read", "fit"] {
        assert_says(&run(&["--help"]).out, command);
        assert_says(&run(&[command, "--help"]).out, &format!("Usage: golf-cli {command}"));
    }
}
