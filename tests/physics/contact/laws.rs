//! One model of contact: the same laws on each kind of ground.

use std::f64::consts::PI;

use golf::*;

use super::scenes::*;
use super::solids::*;
use crate::support::*;

fn in_vacuum(mut world: World) -> World {
    world.set_aero_law(AeroLaw::None);
    world
}

/// Full shots must end within 0.1 yd of each other, and putts within 0.1 ft.
const SHOTS: [([f32; 5], f64); 6] = [
    ([175.0, 10.0, 0.0, 1750.0, 0.0], 0.3),
    ([120.0, 16.3, 4.0, 7097.0, -600.0], 0.3),
    ([86.0, 30.0, -3.0, 10_500.0, 300.0], 0.3),
    ([25.0, 20.0, 10.0, 2000.0, 0.0], 0.3),
    ([9.0, 0.0, 45.0, 0.0, 0.0], 0.1),
    ([4.0, 2.0, -120.0, 100.0, 200.0], 0.1),
];

#[test]
fn the_same_surface_gives_the_same_shot_on_any_ground() {
    use SurfacePreset::*;
    let mut misses = Misses::default();
    for preset in [Fairway, FirmFairway, Green, Rough, Sand] {
        for (slope, floors) in [(0.0, &FLOORS[..]), (0.03, &FLOORS[1..])] {
            let worlds: Vec<World> =
                floors.iter().map(|floor| floor.world(&GroundSurface::preset(preset), slope)).collect();
            for (shot, tolerance) in SHOTS {
                let expected = worlds[0].simulate(&launch(shot)).unwrap();
                for (floor, world) in floors.iter().zip(&worlds).skip(1) {
                    let actual = world.simulate(&launch(shot)).unwrap();
                    let scene = (floor, preset, slope, shot, actual.end);
                    misses.require(actual.end == Some(End::Rest), scene);
                    misses.near((actual.end_position - expected.end_position).length(), 0.0, tolerance, scene);
                }
            }
        }
    }
    misses.assert_none();
}

#[test]
fn bounces_on_an_object_have_exact_times_and_heights() {
    let mut misses = Misses::default();
    for floor in [Floor::Mesh(Via::Objects), Floor::Block(Via::Objects)] {
        // Over a face of the mesh, an edge and a vertex.
        for place in [point(7.0, 3.0, 10.0), point(5.0, 5.0, 10.0), Z * 10.0] {
            let played = play_from(&in_vacuum(floor.world(&rigid(0.8, 0.2), 0.0)), &moving(narrow(place), ORIGIN));
            let (peaks, bounces) = (played.of(EventKind::Apex), played.of(EventKind::Bounce));
            let (mut height, mut time) = (10.0, (20.0 / GRAVITY).sqrt());
            for n in 0..10 {
                misses.near(bounces.get(n).map_or(0.0, |bounce| bounce.time), time, 1e-4, ("time", floor, place, n));
                height *= 0.64;
                misses.near(peaks.get(n).map_or(0.0, |peak| peak.position.z), height, 1e-4, ("peak", floor, place, n));
                time += 2.0 * (2.0 * height / GRAVITY).sqrt();
            }
            misses.require(played.summary.end == Some(End::Rest), (floor, place, played.summary.end));
        }
    }
    misses.assert_none();
}

#[test]
fn a_slide_ends_at_five_sevenths_and_a_stimpmeter_reads_true_on_any_ground() {
    let mut misses = Misses::default();
    for floor in FLOORS {
        let slid = state_after(&in_vacuum(floor.world(&rigid(0.4, 0.0), 0.0)), &ball(Z * R, Y * 14.0), 1.0);
        misses.near(slid.velocity.y, 10.0, 1e-3, ("slide", floor));
        for mut surface in [green(), path()] {
            surface.set_stimp(10.0).unwrap();
            let reading = finish(&floor.world(&surface, 0.0), &putt(ZERO, Y * 6.0)).end_position.y;
            misses.near(reading, 10.0, 0.005, ("Stimp", floor, surface.firmness));
        }
    }
    misses.assert_none();
}

#[test]
fn air_slows_a_ball_on_the_ground() {
    let mut misses = Misses::default();
    let skimmer = launch([120.0, 0.0, 0.0, 0.0, 0.0]);
    let flat = world_on(&path()).simulate(&skimmer).unwrap();
    // It would go 2,178 yd in a vacuum, and about 650 yd with as little drag as a golf ball ever has.
    misses.require(flat.end == Some(End::Rest) && flat.total_yd < 700.0, flat);
    let start = putt(ZERO, Y * 100.0);
    let expected = state_after(&world_on(&path()), &start, 3.0);
    misses.require(speed(&expected) < 90.0, expected);
    for floor in FLOORS {
        misses.near(
            state_after(&floor.world(&path(), 0.0), &start, 3.0).position.y,
            expected.position.y.into(),
            0.3,
            floor,
        );
    }
    misses.assert_none();
}

#[test]
fn twist_survives_gripping_and_then_fades() {
    let mut misses = Misses::default();
    for floor in FLOORS {
        // It slips at 0.5 ft/s, and so grips after 0.011 s.
        let spin_vector = putt(ZERO, Y * 7.5).spin_vector + UP * 100.0;
        let frames = play_from(&floor.world(&green(), 0.0), &BallState { spin_vector, ..putt(ZERO, Y * 8.0) }).frames;
        let twists: Vec<f32> = frames.iter().map(|frame| frame.spin_vector.z).collect();
        misses.near(frames[1].velocity.y + frames[1].spin_vector.x * RADIUS, 0.0, 0.01, ("slip", floor));
        misses.require(twists[1] > 90.0, ("once it grips", floor, twists[1]));
        misses.require(twists.is_sorted_by(|a, b| b <= &(a + 1e-3) && *b > -1e-3), ("it only fades", floor));
        misses.require(twists[120] < 0.9 * twists[1], ("after 2 s", floor, twists[120]));
        misses.require(twists.last() == Some(&0.0), ("at rest", floor, twists.last()));
    }
    misses.assert_none();
}

#[test]
fn nothing_resists_a_gripping_ball_without_rolling_resistance() {
    let mut misses = Misses::default();
    for floor in FLOORS {
        let mut start = putt(ZERO, point(3.0, 4.0, 0.0));
        start.spin_vector.z = 40.0;
        let later = state_after(&in_vacuum(floor.world(&rigid(0.4, 0.0), 0.0)), &start, 10.0);
        misses.within_percent(speed(&later), 5.0, 0.01, ("speed", floor));
        misses.within_percent(later.spin_vector.z, 40.0, 0.01, ("twist", floor));
    }
    misses.assert_none();
}

/// With next to no weight, a curve presses with v²/ρ, so a coefficient μ leaves e^(−μ·angle) of the speed.
#[test]
fn friction_and_resistance_go_with_the_force_of_a_curved_path() {
    let mut misses = Misses::default();
    let rolls = GroundSurface { friction_dynamic: 0.2, ..ideal(0.0) };
    let slides = GroundSurface { friction_static: 0.2, ..ideal(0.0) };
    let trough = |_, y: f64| {
        let y = y.clamp(0.0, 9.0);
        [10.0 - (100.0 - y * y).sqrt(), 0.0, y / (100.0 - y * y).sqrt()]
    };
    for (how, surface, spin) in [("rolling", rolls, -20.0 / RADIUS), ("sliding", slides, 2000.0)] {
        let mut map = vacuum_on(&surface);
        Map { side: 129, spacing: 0.25, interpolation: Interpolation::Smooth }.lay(
            &mut map,
            |x, y| trough(x, y)[0],
            |_, _| 0,
        );
        let curves = [
            ("mesh", alone(&surface, Via::Objects, &[Part::mesh(loop_track(1.0, 128), 20.0)]), PI),
            ("host", shaped(vacuum_on(&surface), &surface, trough), PI / 4.0),
            ("map", map, PI / 4.0),
        ];
        for (ground, mut world, angle) in curves {
            world.set_gravity(0.1).unwrap();
            let start = BallState { spin_vector: Vec3::new(spin, 0.0, 0.0), ..putt(Y * -0.1, Y * 20.0) };
            let frames = film(&world, &start, 1.0).frames;
            let has_turned = |frame: &&BallState| wide(frame.velocity).dot(turned(Z, X, angle)) >= 0.0;
            let turned = frames.iter().skip_while(|frame| frame.position.z < 0.5).find(has_turned);
            misses.within_percent(turned.map_or(0.0, speed), 20.0 * libm::exp(-0.2 * angle), 3.0, (how, ground));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_rests_only_on_a_slope_that_can_hold_it() {
    let mut misses = Misses::default();
    for surface in [green(), slow_turf(), rigid(0.4, 0.1)] {
        for &floor in &FLOORS[1..] {
            for share in [0.95, 1.02, 1.08, 1.15] {
                let world = floor.world(&surface, share * 1.4 * f64::from(surface.friction_dynamic));
                let mut shot = Shot::from_state(&world, &moving(ORIGIN, ORIGIN)).unwrap();
                shot.advance(10.0).unwrap();
                let (end, gone) = (shot.summary().unwrap().end, -shot.state().position.y);
                let (rests, rolls) = (end == Some(End::Rest) && gone.abs() < 0.01, end.is_none() && gone > 1.0);
                let grass_may_hold = surface.firmness < 1.0 && share < 1.1;
                let right = if share < 1.0 { rests } else { rolls || (rests && grass_may_hold) };
                misses.require(right, (floor, surface.firmness, share, end, gone));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_ceiling_returns_a_ball_by_its_restitution() {
    let mut misses = Misses::default();
    for via in EVERY_WAY {
        let ceiling = Part { id: 9, ..Part::mesh(sheet([-5.0; 2], [5.0; 2], 2, |_, _| 3.0), 0.0).obstacle() };
        let played = film(&alone(&frictionless(0.5), via, &[ceiling]), &ball(Z * R, point(1.0, 2.0, 30.0)), 0.3);
        let [hit] = played.of(EventKind::Obstacle)[..] else { panic!("{via:?}: {:?}", played.events) };
        misses.require(hit.object == 9 && (hit.normal + UP).length() < 1e-4, (via, hit));
        misses.within_percent(hit.velocity_after.z, -0.5 * (900.0 - 2.0 * GRAVITY * (3.0 - 2.0 * R)).sqrt(), 0.1, via);
    }
    misses.assert_none();
}

#[test]
fn a_ball_settles_in_the_corner_of_three_faces() {
    let mut misses = Misses::default();
    let rim = [0.0, 1.0, 2.0].map(|third| turned(point(2.0, 0.0, 2.0f64.sqrt()), Z, third * 2.0 * PI / 3.0));
    let funnel = [Part::mesh((0..3).map(|k| [ZERO, rim[k], rim[(k + 1) % 3]]).collect(), 0.0)];
    for via in EVERY_WAY {
        for surface in [green(), path()] {
            let summary = finish(&alone(&surface, via, &funnel), &ball(point(0.3, 0.2, 1.2), ZERO));
            let scene = (via, surface.firmness, summary.end, summary.end_position);
            misses.require(summary.end == Some(End::Rest), scene);
            // The faces are at right angles, so the centre is a radius from the corner along each normal.
            misses.near((wide(summary.end_position) - Z * (R * (3.0f64.sqrt() - 1.0))).length(), 0.0, 0.01, scene);
        }
    }
    misses.assert_none();
}
