//! Flight and impacts against closed forms and a converged integration.

use std::sync::Arc;

use golf::*;

use crate::reference;
use crate::support::*;

fn any_shot(random: &mut Random) -> LaunchData {
    let mut range = |low, high| random.range(low, high);
    launch([range(20.0, 200.0), range(2.0, 65.0), range(-20.0, 20.0), range(-500.0, 11_000.0), range(-2500.0, 2500.0)])
}

#[test]
fn carry_is_within_a_twentieth_of_a_yard_for_every_law_and_wind() {
    let mut random = Random(1);
    for law in [AeroLaw::Fitted, AeroLaw::Libgolf, AeroLaw::Tour] {
        let mut worst = 0.0f64;
        for case in 0..600 {
            let wind = if case % 3 == 0 { 0.0 } else { random.range(0.0, 35.0) };
            let air = windy(wind, random.range(0.0, 360.0), if case % 3 == 2 { random.range(1.0, 90.0) } else { 0.0 });
            let shot = if case % 2 == 0 { random.shot() } else { any_shot(&mut random) };
            let mut world = world_in(&air);
            world.set_aero_law(law);
            let (ours, [x, y, apex]) = (world.simulate(&shot).unwrap(), reference::flight(law, &air, &shot));
            let miss = libm::hypot(f64::from(ours.land_position.x) - x, f64::from(ours.land_position.y) - y) / 3.0;
            assert!(miss < 0.05, "{miss} yd: {law:?} {air:?} {shot:?}");
            assert_near(ours.apex_ft, apex, 0.1);
            worst = worst.max(miss);
        }
        println!("{law:?}: worst landing error {worst:.4} yd");
    }
}

#[test]
fn a_vacuum_flight_is_the_parabola() {
    let summary = vacuum_on(&fairway()).simulate(&launch([100.0, 30.0, 0.0, 3000.0, 0.0])).unwrap();
    let (speed, gravity) = (100.0 * 5280.0 / 3600.0, f64::from(G));
    assert_near(summary.hang_time, speed / gravity, 2e-6);
    assert_near(summary.carry_yd, speed * speed * 0.75f64.sqrt() / gravity / 3.0, 1e-4);
    assert_near(summary.apex_ft, speed * speed / 8.0 / gravity, 1e-4);
    assert_near(summary.land_angle_deg, 30.0, 1e-4);
}

#[test]
fn peaks_follow_the_closed_form_at_any_frame_rate_on_any_terrain() {
    for (restitution, height, frame_rate) in
        [(1.0, 6.5617, 30.0), (1.0, 0.3, 1000.0), (0.9, 10.0, 144.0), (0.6, 6.5617, 7.0), (0.97, 3.0, 60.0)]
    {
        let surface = rigid(restitution, 0.2);
        let mut mapped = vacuum_on(&surface);
        Map { side: 9, spacing: 1.0, interpolation: Interpolation::Smooth }.lay(&mut mapped, |_, _| 0.0, |_, _| 0);
        for world in [vacuum_on(&surface), shaped(vacuum_on(&surface), &surface, plane(0.0, 0.0)), mapped] {
            let played = play(Shot::from_state(&world, &moving(UP * height, ORIGIN)).unwrap(), frame_rate);
            let (e, first_fall) = (f64::from(restitution), f64::from(2.0 * height / G).sqrt());
            let peaks = played.of(EventKind::Apex);
            assert!(peaks.len() > 10);
            for (n, peak) in (1..).zip(&peaks) {
                let ratio = f64::from(peak.position.z / height) / libm::pow(e, f64::from(2 * n));
                assert!(
                    (ratio - 1.0).abs() < 1e-4,
                    "peak {n} from {height} ft with e = {e} is {ratio} of the closed form"
                );
            }
            if restitution < 1.0 {
                // Bouncing ends at 0.01 m/s, which leaves out the last of the series.
                let left_out = 2.0 * 0.0328 / f64::from(G) / (1.0 - e);
                assert_eq!(played.summary.end, Some(End::Rest));
                assert_near(played.summary.total_time, first_fall * (1.0 + e) / (1.0 - e), left_out.max(0.05));
            } else {
                assert_eq!((played.summary.end, played.summary.total_time), (Some(End::TimeLimit), 120.0));
            }
        }
    }
}

#[test]
fn without_spin_there_is_no_lift_and_a_real_drag() {
    let world = World::new(Physics::Realistic);
    for speed in [190.0, 220.0, 260.0] {
        let mut shot = Shot::from_state(&world, &moving(UP * 100.0, Vec3::new(0.0, speed, 0.0))).unwrap();
        shot.advance(1e-6).unwrap();
        let acceleration = shot.state().acceleration;
        assert_near(acceleration.z, -G, 1e-3);
        assert!((0.17..0.3).contains(&(-acceleration.y / (0.005_830_5 * speed * speed))), "{acceleration:?}");
    }
}

/// A drag proportional to velocity, which has a closed form.
struct Syrup;

impl AerodynamicModel for Syrup {
    fn acceleration(&self, state: &AerodynamicState) -> Result<Vec3, ModelError> {
        Ok(state.velocity * -0.5)
    }

    fn spin_decay_tau(&self, _: &AerodynamicState) -> Result<f32, ModelError> {
        Ok(2.0)
    }
}

#[test]
fn a_hosts_aerodynamics_are_integrated_as_closely() {
    let mut world = World::new(Physics::Realistic);
    world.set_aero_model(Arc::new(Syrup));
    let summary = world.simulate(&launch([100.0, 30.0, 0.0, 3000.0, 0.0])).unwrap();
    let (speed, terminal, left) =
        (100.0 * 5280.0 / 3600.0, 2.0 * f64::from(G), libm::exp(-0.5 * f64::from(summary.hang_time)));
    assert_near(2.0 * (0.5 * speed + terminal) * (1.0 - left), terminal * f64::from(summary.hang_time), 0.002);
    assert_near(summary.land_position.y, 2.0 * speed * 0.75f64.sqrt() * (1.0 - left), 0.002);
    assert_near(summary.land_spin.x, 100.0 * std::f64::consts::PI * left, 0.01);
}

#[test]
fn moving_or_turning_the_course_moves_nothing() {
    let mut random = Random(2);
    let slope = |[x0, y0, z0]: [f64; 3]| {
        move |x: f64, y: f64| {
            let [z, sx, sy] = hills(x - x0, y - y0);
            [z + z0, sx, sy]
        }
    };
    let air = windy(12.0, 140.0, 20.0);
    let home = shaped(world_in(&air), &fairway(), hills);
    for _ in 0..60 {
        let shot = random.shot();
        let expected = home.simulate(&shot).unwrap();
        for offset in [[5000.0, 0.0, 0.0], [0.0, -5000.0, 0.0], [0.0, 0.0, -5000.0]] {
            let moved = LaunchData { start_x: offset[0] as f32, start_y: offset[1] as f32, ..shot };
            let summary = shaped(world_in(&air), &fairway(), slope(offset)).simulate(&moved).unwrap();
            assert_near(summary.total_yd, expected.total_yd, 0.02);
            assert_near(summary.total_offline_yd, expected.total_offline_yd, 0.02);
        }
        let turn = random.range(-180.0, 180.0);
        let turned = world_in(&windy(12.0, 140.0 + turn, 20.0))
            .simulate(&LaunchData { direction_deg: shot.direction_deg + turn, ..shot });
        assert_near(turned.unwrap().total_yd, world_in(&air).simulate(&shot).unwrap().total_yd, 0.02);
    }
}
