//! How the turf presets take a landing ball.

use golf::SurfacePreset::{Fairway, FirmFairway, FirmGreen, Green, Mat, Path, Rough, Sand, Tee};
use golf::*;

use crate::support::*;

const DRIVE: [f32; 5] = [167.0, 10.9, 0.0, 2686.0, 0.0];

fn on(preset: SurfacePreset) -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_ground(&GroundSurface::preset(preset)).unwrap();
    world
}

/// In feet: how far the ball ends from its mark, and how much further from the tee.
fn run(world: &World, launch: &LaunchData) -> [f32; 2] {
    let summary = world.simulate(launch).unwrap();
    assert_eq!(summary.end, Some(End::Rest), "{launch:?}");
    [horizontal(summary.end_position - summary.land_position), 3.0 * (summary.total_yd - summary.carry_yd)]
}

#[test]
fn soft_ground_absorbs_a_thin_shot() {
    let thin = launch([50.0, 5.0, 0.0, 1000.0, 0.0]);
    let [fairway, rough, sand] = [Fairway, Rough, Sand].map(|preset| run(&on(preset), &thin)[0]);
    assert!(rough < 0.7 * fairway && sand < 0.7 * rough, "{fairway}, {rough}, {sand}");
}

#[test]
fn an_iron_runs_further_on_the_firm_fairway() {
    let iron = launch([120.0, 16.3, 0.0, 7097.0, 0.0]);
    assert!(run(&on(FirmFairway), &iron)[0] > run(&on(Fairway), &iron)[0]);
}

/// From a topped chip to a skied drive and a flop shot, with hooks and slices.
#[test]
fn softer_ground_never_gives_more_run() {
    let (mut random, worlds) = (Random(11), [FirmFairway, Fairway, Rough, Sand].map(on));
    for _ in 0..20_000 {
        let speed = random.range(10.0, 190.0);
        // The faster the ball, the less loft struck it.
        let highest = (70.0 - 0.25 * speed).min(50.0);
        let mut shot = launch([speed, random.range(0.5, highest), random.range(-10.0, 10.0), 0.0, 0.0]);
        shot.set_spin(random.range(0.0, (130.0 * speed).min(11_000.0)), random.range(-25.0, 25.0)).unwrap();
        let [firm, fairway, rough, sand] = worlds.each_ref().map(|world| run(world, &shot));
        for measure in 0..2 {
            let [firm, fairway, rough, sand] = [firm, fairway, rough, sand].map(|run| run[measure]);
            assert!(firm >= fairway && fairway >= rough.max(sand), "{firm}, {fairway}, {rough}, {sand}: {shot:?}");
        }
    }
}

#[test]
fn a_tailwind_does_not_keep_a_ball_hopping() {
    for preset in [Fairway, FirmFairway, Green, FirmGreen, Tee, Mat, Rough, Sand] {
        for mph in [20.0, 30.0, 45.0] {
            let mut world = on(preset);
            world.set_atmosphere(&AtmosphericData { v_wind: mph, ..AtmosphericData::default() }).unwrap();
            let summary = world.simulate(&launch(DRIVE)).unwrap();
            assert_eq!(summary.end, Some(End::Rest));
            assert!(summary.bounces < 45, "{preset:?} in {mph} mph: {summary:?}");
        }
    }
}

#[test]
fn no_bounce_leaves_the_ground_faster_than_it_came() {
    let mut random = Random(12);
    for preset in [Fairway, FirmFairway, Green, FirmGreen, Tee, Mat, Rough, Sand, Path] {
        for _ in 0..1000 {
            let velocity = Vec3::new(0.0, random.range(0.0, 270.0), -random.range(0.1, 60.0));
            let spin_vector = Vec3::new(random.range(-1000.0, 1000.0), 0.0, 0.0);
            let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
            let result = BounceLaw::Turf.resolve(&state, &GroundSurface::preset(preset));
            assert!(result.new_velocity.z < -0.98 * velocity.z, "{preset:?}: {state:?}");
        }
    }
}

#[test]
fn a_ball_that_is_leaving_is_left_alone() {
    let (velocity, spin_vector) = (Vec3::new(3.0, 80.0, 5.0), Vec3::new(300.0, 20.0, -40.0));
    let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
    let result = BounceLaw::Turf.resolve(&state, &GroundSurface::preset(Sand));
    assert_eq!((result.new_velocity, result.new_spin_vector), (velocity, spin_vector));
}

#[test]
fn a_drive_dies_in_the_face_of_a_bunker() {
    let sand = GroundSurface::preset(Sand);
    // Struck from the face itself, and from just above it.
    for (degrees, start_z) in [(35.0f64, 0.1), (45.0, 0.1), (35.0, 0.0), (25.0, 0.0)] {
        let world = shaped(on(Sand), &sand, plane(0.0, libm::tan(degrees.to_radians())));
        let drive = LaunchData { start_z, ..launch([158.0, 9.2, 0.0, 3655.0, 0.0]) };
        let played = play(Shot::new(&world, &drive).unwrap(), 60.0);
        let furthest = played.frames.iter().map(|frame| frame.position.length()).fold(0.0, f32::max);
        assert!(played.summary.end == Some(End::Rest) && furthest < 12.0, "{furthest} ft on {degrees}°");
    }
}

#[test]
fn a_wedge_stays_by_its_mark_in_sand() {
    for wedge in [[102.0, 24.2, 0.0, 9304.0, 0.0], [86.0, 30.0, 0.0, 10_500.0, 0.0], [77.0, 33.0, 0.0, 10_300.0, 0.0]] {
        let [from_mark, _] = run(&on(Sand), &launch(wedge));
        assert!(from_mark < 1.0, "{from_mark} ft: {wedge:?}");
    }
}

/// A switch between regimes would show as one step far larger than its neighbours.
#[test]
fn the_bounce_is_continuous_in_angle_and_firmness() {
    let rebound = |degrees: f32, firmness: f32| {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let (velocity, spin_vector) = (Vec3::new(0.0, cos, -sin) * 100.0, Vec3::new(400.0, 0.0, 0.0));
        let state = BounceState { velocity, surface_normal: UP, spin_vector, ball_radius: RADIUS };
        BounceLaw::Turf.resolve(&state, &GroundSurface { firmness, ..fairway() }).new_velocity
    };
    for step in 0..9000u16 {
        let (degrees, firmness) = (f32::from(step) * 0.01 - 1.0, f32::from(step) * 1.2e-4);
        for soft in [0.0, 0.5, 0.9] {
            assert!((rebound(degrees + 0.01, soft) - rebound(degrees, soft)).length() < 0.2, "{degrees}° on {soft}");
        }
        assert!((rebound(30.0, firmness + 1.2e-4) - rebound(30.0, firmness)).length() < 0.1, "firmness {firmness}");
    }
}

#[test]
fn the_presets_read_their_stimp() {
    for (preset, feet) in [(FirmFairway, 5.7), (Green, 10.0), (FirmGreen, 10.5)] {
        let played = play_from(&on(preset), &rolling(ORIGIN, Vec3::new(0.0, 6.0, 0.0), UP));
        assert_near(played.summary.end_position.y, feet, 0.005);
    }
}

#[test]
fn a_drive_hops_about_a_metre_on_the_firm_fairway() {
    let peaks = play(Shot::new(&on(FirmFairway), &launch(DRIVE)).unwrap(), 60.0).of(EventKind::Apex);
    assert_near(peaks[1].position.z, 3.28, 0.8);
}

#[test]
fn a_firm_green_releases_a_ball_that_the_green_holds() {
    let iron = launch([123.0, 16.1, 0.0, 7124.0, 0.0]);
    assert!(run(&on(FirmGreen), &iron)[1] > run(&on(Green), &iron)[1] + 10.0);
}
