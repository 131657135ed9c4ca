//! Fitting a world to measured shots.

use std::sync::Arc;

use golf::*;

use crate::support::*;

fn scaled(drag: f32, lift: f32, curve: f32) -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_aero_scales(drag, lift, 1.0).unwrap();
    world.set_curve_scale(curve).unwrap();
    world
}

fn with_settings(fit: &Calibration) -> World {
    let mut world = scaled(fit.drag_scale, fit.lift_scale, fit.curve_scale);
    world.set_ground(&fit.ground).unwrap();
    world
}

/// What a monitor with the laws of `truth` would report.
fn measure(truth: &World, launch: LaunchData, atmosphere: AtmosphericData) -> MeasuredShot {
    let mut world = truth.clone();
    world.set_atmosphere(&atmosphere).unwrap();
    MeasuredShot { launch, atmosphere, outcome: world.simulate(&launch).unwrap().into() }
}

/// The whole bag, in air that changes every few shots.
fn session(truth: &World, count: u16) -> Vec<MeasuredShot> {
    let mut random = Random(31);
    let air = |index: u16| AtmosphericData { temp: 50.0 + f32::from(index / 7 % 40), ..windy(4.0, 60.0, 0.0) };
    (0..count).map(|index| measure(truth, random.shot(), air(index))).collect()
}

fn calibrate(shots: &[MeasuredShot]) -> Calibration {
    World::new(Physics::Realistic).calibrate(shots).unwrap()
}

#[test]
fn known_scales_come_back_through_noise_and_misreads() {
    let mut random = Random(32);
    for [drag, lift, curve] in [[1.08, 0.93, 0.5], [0.85, 1.2, 1.6], [1.0, 1.0, 1.0]] {
        let mut shots = session(&scaled(drag, lift, curve), 400);
        for (index, shot) in shots.iter_mut().enumerate() {
            shot.outcome.carry_yd += random.range(-1.5, 1.5);
            shot.outcome.offline_yd += random.range(-0.5, 0.5);
            shot.outcome.apex_ft += random.range(-1.0, 1.0);
            match index % 60 {
                0 => shot.launch.backspin_rpm *= 0.3,
                20 => shot.outcome.carry_yd *= 0.6,
                40 => shot.launch.ball_speed_mph *= 1.3,
                _ => {}
            }
        }
        let fit = calibrate(&shots);
        for (found, known) in [(fit.drag_scale, drag), (fit.lift_scale, lift), (fit.curve_scale, curve)] {
            assert_near(found / known, 1.0, 0.01);
        }
        assert!((380..=382).contains(&fit.shots_used), "{fit:?}");
        // The mean size of the noise is 0.75 yd.
        assert_near(fit.error_after.carry_yd, 0.75, 0.1);
    }
}

#[test]
fn a_long_record_is_sampled_for_the_fit_and_scored_whole() {
    let mut shots = session(&scaled(1.05, 0.97, 0.7), 21_000);
    shots.iter_mut().skip(1).step_by(20).for_each(|shot| shot.outcome.carry_yd *= 0.5);
    let fit = calibrate(&shots);
    assert_near(fit.drag_scale, 1.05, 1e-3);
    assert!(fit.shots_used == 19_950 && fit.error_after.carry_yd < 0.1, "{fit:?}");
}

#[test]
fn the_ground_is_fitted_to_the_totals() {
    for (resistance, give) in [(0.52, 0.8), (1.74, 1.3)] {
        let (mut truth, critical_angle) = (World::new(Physics::Realistic), fairway().critical_angle * give);
        let friction_dynamic = fairway().friction_dynamic * resistance;
        truth.set_ground(&GroundSurface { friction_dynamic, critical_angle, ..fairway() }).unwrap();
        let fit = calibrate(&session(&truth, 200));
        assert!(fit.error_before.total_yd > 2.0 && fit.error_after.total_yd < 0.3, "{fit:?}");
        assert_near(fit.drag_scale, 1.0, 1e-3);
    }
}

#[test]
fn a_dozen_shots_with_one_club_improve_it_and_spare_the_bag() {
    let (mut random, plain) = (Random(33), World::new(Physics::Realistic));
    let shots = [(); 12].map(|()| {
        let iron = [random.range(105.0, 115.0), random.range(16.0, 20.0), 0.0, random.range(5500.0, 7000.0), 0.0];
        let shot = measure(&plain, launch(iron), AtmosphericData::default());
        let carry_yd = shot.outcome.carry_yd * 0.975 + random.range(-1.0, 1.0);
        MeasuredShot { outcome: Outcome { carry_yd, ..Outcome::default() }, ..shot }
    });
    let fit = calibrate(&shots);
    assert!(fit.error_after.carry_yd < 0.3 * fit.error_before.carry_yd, "{fit:?}");
    assert!(fit.error_after.apex_ft.is_nan() && fit.error_before.total_yd.is_nan());
    assert_eq!((fit.curve_scale, fit.ground, fit.shots_used), (1.0, fairway(), 12));
    for other in [[167.0, 10.9, 0.0, 2686.0, 0.0], [86.0, 30.0, 0.0, 10_000.0, 0.0]].map(launch) {
        let [before, after] = [&plain, &with_settings(&fit)].map(|world| world.simulate(&other).unwrap());
        assert_near(after.carry_yd / before.carry_yd, 1.0, 0.04);
        assert_near(after.apex_ft / before.apex_ft, 1.0, 0.04);
    }
}

#[test]
fn the_error_after_is_of_shots_that_the_fit_did_not_see() {
    let mut shot = session(&World::new(Physics::Realistic), 1)[0];
    shot.outcome = Outcome { carry_yd: shot.outcome.carry_yd - 5.0, ..Outcome::default() };
    let fit = calibrate(&[shot]);
    assert!(fit.drag_scale > 1.01);
    assert_near(fit.error_before.carry_yd, 5.0, 1e-3);
    assert_near(fit.error_after.carry_yd, 5.0, 1e-3);
}

#[test]
fn absurd_outcomes_leave_the_settings_within_bounds() {
    let mut shots = session(&scaled(5.0, 0.1, 3.0), 300);
    shots.iter_mut().for_each(|shot| shot.outcome.total_yd = 0.0);
    let fit = calibrate(&shots);
    assert!(fit.drag_scale <= 1.5 && fit.lift_scale >= 1.0 / 1.5, "{fit:?}");
    assert_eq!(with_settings(&fit).simulate(&shots[0].launch).unwrap().end, Some(End::Rest));
}

struct Unreachable;

impl BounceModel for Unreachable {
    fn resolve_bounce(&self, _: &BounceState, _: &GroundSurface) -> Result<BounceResult, ModelError> {
        Err(ModelError(1))
    }
}

#[test]
fn the_fit_starts_from_the_worlds_own_laws_and_ignores_its_course() {
    let mut world = scaled(1.6, 0.6, 2.0);
    world.set_aero_law(AeroLaw::Tour);
    world.set_ball(&BallProperties { mass_oz: 1.5, ..BallProperties::default() }).unwrap();
    world.set_ground(&green()).unwrap();
    let shots = session(&world, 30);

    world.set_material(0, &green(), false).unwrap();
    world.set_bounce_model(Arc::new(Unreachable));
    let fit = shaped(world, &fairway(), plane(0.1, 0.1)).calibrate(&shots).unwrap();
    assert_eq!((fit.drag_scale, fit.lift_scale, fit.curve_scale, fit.ground), (1.6, 0.6, 2.0, green()));
    assert_eq!((fit.error_before.total_yd, fit.shots_used), (0.0, 30));
}

#[test]
fn nonsense_is_refused_by_name_and_place() {
    let world = World::new(Physics::Realistic);
    let message = |spoil: fn(&mut MeasuredShot)| {
        let mut shots = session(&world, 5);
        spoil(&mut shots[3]);
        world.calibrate(&shots).unwrap_err().to_string()
    };
    assert_eq!(message(|shot| shot.launch.ball_speed_mph = 900.0), "shots[3].ballSpeedMph is 900; expected 0 to 500");
    assert_eq!(message(|shot| shot.atmosphere.pressure = 0.0), "shots[3].pressure is 0; expected 15 to 40");
    assert_eq!(message(|shot| shot.outcome.carry_yd = f32::INFINITY), "shots[3].carryYd is inf; expected 0 to 1000000");
    assert_eq!(world.calibrate(&[]).unwrap_err().to_string(), "count is 0; expected 1 to 10000000 shots");
    assert!(world.calibrate(&[MeasuredShot::default()]).unwrap_err().to_string().starts_with("every outcome is nan"));
    let refusal = World::new(Physics::Libgolf46).calibrate(&session(&world, 5)).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
}
