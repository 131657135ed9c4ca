//! Bounces on turf, slides, rolls and putts.

use std::sync::Arc;

use golf::*;

use crate::reference;
use crate::support::*;

fn run_yd(preset: SurfacePreset, speed: f32, degrees: f32, rpm: f32) -> f32 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    let spin_vector = Vec3::new(rpm * std::f32::consts::PI / 30.0, 0.0, 0.0);
    let landing = BallState { spin_vector, ..moving(ORIGIN, Vec3::new(0.0, cos, -sin) * speed) };
    play_from(&world_on(&GroundSurface::preset(preset)), &landing).summary.end_position.y / 3.0
}

#[test]
fn the_firm_fairway_follows_the_usga_line() {
    for degrees in [20.0, 24.0, 28.0, 32.0, 36.0] {
        for speed in [75.0, 82.5, 90.0] {
            assert_near(run_yd(SurfacePreset::FirmFairway, speed, degrees, 1800.0), 88.3 - 1.79 * degrees, 6.0);
        }
    }
}

#[test]
fn a_tour_drive_runs_15_to_28_yards() {
    for drive in [[171.0, 10.4, 0.0, 2545.0, 0.0], [167.0, 10.9, 0.0, 2686.0, 0.0]] {
        let summary = world_on(&fairway()).simulate(&launch(drive)).unwrap();
        assert!((15.0..28.0).contains(&(summary.total_yd - summary.carry_yd)), "{summary:?}");
    }
}

#[test]
fn softer_ground_gives_less_run() {
    use SurfacePreset::*;
    for degrees in [15.0, 38.0] {
        let runs = [Path, FirmFairway, Fairway, Rough, Sand].map(|preset| run_yd(preset, 85.0, degrees, 2200.0));
        assert!(runs.is_sorted_by(|a, b| a > b), "{runs:?}");
    }
}

#[test]
fn a_turf_bounce_never_gains_energy_or_points_into_the_ground() {
    let mut random = Random(3);
    for _ in 0..20_000 {
        let mut vector =
            |size: f32| Vec3::new(random.range(-size, size), random.range(-size, size), random.range(-size, size));
        let state = BounceState {
            velocity: vector(150.0),
            surface_normal: unit(vector(1.0)),
            spin_vector: vector(900.0),
            ball_radius: RADIUS,
        };
        let [restitution, friction_static, firmness, spin_retention, critical_angle] =
            [1.0, 2.0, 1.2, 1.0, 1.5].map(|most| random.range(0.0, most));
        let surface =
            GroundSurface { restitution, friction_static, firmness, spin_retention, critical_angle, ..fairway() };
        let result = BounceLaw::Turf.resolve(&state, &surface);
        let energy = |velocity: Vec3, spin: Vec3| velocity.dot(velocity) + 0.4 * RADIUS * RADIUS * spin.dot(spin);
        assert!(
            energy(result.new_velocity, result.new_spin_vector) <= energy(state.velocity, state.spin_vector) * 1.00001
        );
        let (before, after) = (state.velocity.dot(state.surface_normal), result.new_velocity.dot(state.surface_normal));
        assert!(after > -1e-4);
        if firmness >= 1.0 && before < 0.0 {
            assert_near(after, -restitution * before, 2e-4);
        }
    }
}

#[test]
fn a_slide_turns_into_a_roll_at_five_sevenths() {
    let played = play_from(&world_on(&rigid(0.4, 0.06)), &moving(ORIGIN, Vec3::new(0.0, 14.0, 0.0)));
    let (roll, slide) = (played.of(EventKind::Roll)[0], (14.0 * 14.0 - 100.0) / (2.0 * 0.5 * G));
    assert_near(roll.velocity_after.y, 10.0, 1e-4);
    assert_near(roll.position.y, slide, 1e-3);
    assert_near(roll.spin_after.x, -10.0 / RADIUS, 0.01);
    assert_near(played.summary.end_position.y, slide + 100.0 / (2.0 * 0.06 * G), 1e-3);
    assert_eq!((played.summary.bounces, played.frames.last().unwrap().spin_vector), (0, ORIGIN));
}

#[test]
fn a_stimpmeter_reads_what_was_set() {
    for mut surface in [green(), fairway(), rigid(0.4, 0.2)] {
        for feet in [4.0, 10.0, 14.0] {
            surface.set_stimp(feet).unwrap();
            let played = play_from(&world_on(&surface), &rolling(ORIGIN, Vec3::new(0.0, 6.0, 0.0), UP));
            assert_near(played.summary.end_position.y, feet, 0.005);
        }
    }
}

fn assert_rolls_like_the_reference(world: &World, surface: &GroundSurface, shape: impl Shape, velocity: [f32; 2]) {
    let [_, sx, sy] = shape(0.0, 0.0).map(|part| part as f32);
    let [x, y] = velocity;
    let state = rolling(ORIGIN, Vec3::new(x, y, sx * x + sy * y), unit(Vec3::new(-sx, -sy, 1.0)));
    let drag = f64::from(1.0 - surface.firmness) * 0.232 / 3.28084;
    let [x, y] = reference::roll(shape, velocity.map(f64::from), surface.friction_dynamic.into(), drag);
    let end = play_from(world, &state).summary.end_position;
    let miss = libm::hypot(f64::from(end.x) - x, f64::from(end.y) - y);
    assert!(miss < 0.02, "{miss} ft: {velocity:?} on {surface:?}");
}

#[test]
fn rolls_match_a_fine_integration_on_planes_and_hills() {
    let mut random = Random(4);
    let swell = |x: f64, y: f64| {
        [0.1 * libm::sin(0.3 * x) + 0.15 * libm::sin(0.2 * y), 0.03 * libm::cos(0.3 * x), 0.03 * libm::cos(0.2 * y)]
    };
    for surface in [green(), fairway(), rigid(0.4, 0.056)] {
        let hilly = on_hills(world_on(&surface), Interpolation::Smooth);
        for _ in 0..25 {
            let size = if surface == fairway() { 25.0 } else { 10.0 };
            let velocity = [random.range(-size, size), random.range(-0.5 * size, size)];
            let tilted = plane(random.range(-0.04, 0.04).into(), random.range(-0.04, 0.04).into());
            assert_rolls_like_the_reference(&world_on(&surface), &surface, plane(0.0, 0.0), velocity);
            assert_rolls_like_the_reference(&shaped(world_on(&surface), &surface, tilted), &surface, tilted, velocity);
            assert_rolls_like_the_reference(&shaped(world_on(&surface), &surface, swell), &surface, swell, velocity);
            assert_rolls_like_the_reference(&hilly, &surface, hills, velocity);
            for interpolation in INTERPOLATIONS {
                let mut world = world_on(&surface);
                Map { side: 17, spacing: 40.0, interpolation }.lay(&mut world, |x, y| tilted(x, y)[0], |_, _| 0);
                assert_rolls_like_the_reference(&world, &surface, tilted, velocity);
            }
        }
    }
}

#[test]
fn a_ball_rests_only_where_resistance_can_hold_it() {
    let surface = rigid(0.4, 0.1);
    for (slope, end) in [(0.139, End::Rest), (0.141, End::TimeLimit)] {
        let world = shaped(world_on(&surface), &surface, plane(slope, 0.0));
        assert_eq!(play_from(&world, &moving(ORIGIN, ORIGIN)).summary.end, Some(end));
    }
}

#[test]
fn a_ball_leaves_a_dome_where_gravity_can_no_longer_turn_it() {
    let (surface, radius) = (GroundSurface { friction_static: 0.0, ..rigid(0.0, 0.0) }, 20.0f64);
    let dome = move |_, y: f64| match (radius * radius - y * y).sqrt() {
        z if y.abs() < 19.0 => [z - radius, 0.0, -y / z],
        _ => [-50.0, 0.0, 0.0],
    };
    let played = play_from(&shaped(vacuum_on(&surface), &surface, dome), &moving(ORIGIN, Vec3::new(0.0, 5.0, 0.0)));
    let height = (2.0 * radius + 25.0 / f64::from(G)) / 3.0;
    assert_near(played.of(EventKind::Takeoff)[0].position.z, height - radius, 0.05);
}

#[test]
fn a_ball_in_a_ditch_rolls_along_it_and_one_in_a_pit_stops() {
    let ditch =
        |x: f64, y: f64| [0.5 * x.abs() - 0.2 * y.min(60.0), 0.5 * x.signum(), if y < 60.0 { -0.2 } else { 0.0 }];
    let surface = rigid(0.5, 0.06);
    let played = play_from(&shaped(world_on(&surface), &surface, ditch), &moving(Vec3::new(2.0, 0.0, 2.0), ORIGIN));
    assert_eq!(played.summary.end, Some(End::Rest));
    assert!(played.summary.end_position.x.abs() < 0.01 && played.summary.end_position.y > 60.0, "{:?}", played.summary);

    let cone = |x: f64, y: f64| [x, x, y].map(|part| part / libm::hypot(x, y).max(1e-12)).map(|slope| 0.6 * slope);
    let pit = move |x: f64, y: f64| [0.6 * libm::hypot(x, y), cone(x, y)[1], cone(x, y)[2]];
    let played = play_from(
        &shaped(world_on(&surface), &surface, pit),
        &moving(Vec3::new(3.0, 0.0, 4.0), Vec3::new(0.0, 2.0, 0.0)),
    );
    assert_eq!(played.summary.end, Some(End::Rest));
    assert!(horizontal(played.summary.end_position) < 0.02, "{:?}", played.summary);
}

/// Slows at 2 ft/s².
pub struct Felt;

impl RollModel for Felt {
    fn step(&self, state: &RollState<'_>, _: &GroundSurface) -> Result<RollResult, ModelError> {
        let kept = (1.0 - 2.0 * state.dt / horizontal(state.velocity)).max(0.0);
        let (new_velocity, shift) = (state.velocity * kept, state.velocity * (0.5 * (1.0 + kept) * state.dt));
        Ok(RollResult {
            new_position: state.position + shift,
            new_velocity,
            new_spin_vector: ORIGIN,
            at_rest: kept == 0.0,
        })
    }
}

/// Sends the ball into the ground.
struct Spike;

impl BounceModel for Spike {
    fn resolve_bounce(&self, state: &BounceState, _: &GroundSurface) -> Result<BounceResult, ModelError> {
        Ok(BounceResult { new_velocity: Vec3::new(0.0, 8.0, -5.0), new_spin_vector: state.spin_vector })
    }
}

#[test]
fn a_hosts_bounce_and_roll_work_on_any_terrain() {
    for mut world in [world_on(&fairway()), shaped(world_on(&fairway()), &fairway(), plane(0.05, 0.0))] {
        world.set_bounce_model(Arc::new(Spike));
        world.set_roll_model(Arc::new(Felt));
        let summary = world.simulate(&launch([60.0, 30.0, 0.0, 3000.0, 0.0])).unwrap();
        assert_eq!((summary.end, summary.bounces), (Some(End::Rest), 1));
        assert_near(horizontal(summary.end_position - summary.land_position), 16.0, 0.03);
    }
}

#[test]
fn every_built_in_law_ends_a_shot() {
    for bounce in [BounceLaw::Libgolf, BounceLaw::Simple, BounceLaw::Turf] {
        for aero in [AeroLaw::Libgolf, AeroLaw::Fitted, AeroLaw::None] {
            let mut world = on_hills(world_on(&fairway()), Interpolation::Smooth);
            world.set_bounce_law(bounce);
            world.set_aero_law(aero);
            assert_eq!(world.simulate(&launch([90.0, 20.0, 2.0, 5000.0, 300.0])).unwrap().end, Some(End::Rest));
        }
    }
}
