//! The cup: Penner's capture speeds, lip-outs, the flagstick, and each kind of ground.

use golf::*;

use super::scenes::*;
use super::solids::*;
use crate::support::*;

const METRE: f64 = 3.28084;
/// That of a stick half an inch thick.
const STICK_RADIUS: f32 = 0.25 / 12.0;

fn cut(mut world: World, cup: Cup) -> World {
    world.cut_cup(&cup).unwrap();
    world
}

/// A putt on the green that would pass the origin at this many m/s, and this many cup radii to its right.
fn passing(offset: f64, metres_a_second: f64) -> BallState {
    let (run_up, speed) = (0.3, metres_a_second * METRE);
    let start = (speed * speed + 2.0 * f64::from(green().friction_dynamic) * GRAVITY * run_up).sqrt();
    putt(point(offset * CUP_RADIUS, -run_up, 0.0), Y * start)
}

fn drops(world: &World, start: &BallState) -> bool {
    finish(world, start).end == Some(End::Holed)
}

/// In m/s.
fn capture_speed(offset: f64) -> f64 {
    1.63 * (1.0 - offset * offset)
}

#[test]
fn the_cup_takes_putts_up_to_penners_speeds() {
    let mut misses = Misses::default();
    for floor in [Floor::Flat, Floor::Mesh(Via::Objects)] {
        let world = cut(floor.world(&green(), 0.0), Cup::default());
        for offset in [0.0, 0.25, -0.5, 0.6, 0.75, 0.9] {
            let speeds = (1..=120).map(|step| 0.025 * f64::from(step));
            let (holed, missed): (Vec<f64>, Vec<f64>) = speeds.partition(|&at| drops(&world, &passing(offset, at)));
            for (what, speed) in [("fastest holed", holed.last()), ("slowest missed", missed.first())] {
                misses.near(*speed.unwrap_or(&f64::NAN), capture_speed(offset), 0.2, (what, floor, offset));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn some_lip_outs_turn_more_than_a_right_angle() {
    let world = cut(world_on(&green()), Cup::default());
    let turns_back = |offset: f64, speed: f64| {
        let played = play_from(&world, &passing(offset, speed));
        let is_outside = |frame: &&BallState| f64::from(horizontal(frame.position)) > CUP_RADIUS;
        let leaving = played.frames.iter().skip_while(is_outside).find(is_outside);
        played.summary.end == Some(End::Rest) && leaving.is_some_and(|frame| frame.velocity.y < 0.0)
    };
    let mut offsets = (6..19).map(|step| 0.05 * f64::from(step));
    assert!(offsets.any(|at| (-20..=20).any(|step| turns_back(at, capture_speed(at) + 0.01 * f64::from(step)))));
}

#[test]
fn a_putt_that_crosses_the_cup_and_stays_out_reports_one_lip_out() {
    let world = cut(world_on(&green()), Cup::default());
    let lip_outs = |offset, speed| play_from(&world, &passing(offset, speed)).of(EventKind::LipOut).len();
    assert_eq!([lip_outs(0.5, 2.0), lip_outs(0.0, 2.5), lip_outs(0.0, 1.0), lip_outs(1.5, 1.0)], [1, 1, 0, 0]);
}

#[test]
fn a_half_inch_stick_keeps_in_every_centred_putt_that_would_drop() {
    let open = cut(world_on(&green()), Cup::default());
    let flagged = cut(world_on(&green()), Cup { stick_radius: STICK_RADIUS, ..Cup::default() });
    let mut misses = Misses::default();
    for speed in (1..=200).map(|step| 0.01 * f64::from(step)).filter(|&speed| drops(&open, &passing(0.0, speed))) {
        let summary = finish(&flagged, &passing(0.0, speed));
        misses.require(summary.end == Some(End::Holed), (speed, summary.end, summary.end_position));
    }
    misses.assert_none();
}

#[test]
fn the_stick_is_an_obstacle_as_high_as_it_was_made() {
    for (stick_height, top) in [(0.0, 7.0), (3.0, 3.0)] {
        let world = cut(vacuum_on(&green()), Cup { stick_radius: STICK_RADIUS, stick_height, ..Cup::default() });
        let strikes = |z: f64| film(&world, &ball(point(0.0, -1.0, z), Y * 100.0), 0.1).of(EventKind::Obstacle);
        let hit = strikes(top - 0.2)[0];
        assert_eq!(hit.object, u64::MAX);
        assert_near(hit.position.y, -(RADIUS + STICK_RADIUS), SINK);
        assert_eq!(strikes(top + 0.2), []);
    }
}

#[test]
fn a_ball_ends_at_rest_in_a_cup_cut_in_any_ground() {
    let mut misses = Misses::default();
    for (slope, floors) in [(0.0, &FLOORS[..]), (0.04, &FLOORS[1..])] {
        for (&floor, error) in floors.iter().flat_map(|floor| [0.0, 0.4, -0.4].map(|error| (floor, error))) {
            let place = point(1.0, 5.0, 5.0 * slope);
            let world = cut(floor.world(&green(), slope), Cup { centre: narrow(place + Z * error), ..Cup::default() });
            let uphill = point(0.0, 1.0, slope);
            let starts = [
                rolling(narrow(place - uphill + X * 0.03), narrow(uphill * 4.0), narrow(direction(X.cross(uphill)))),
                moving(narrow(place + point(0.0, -0.1, 1.0)), narrow(Y * 0.5)),
            ];
            for start in starts {
                let played = play_from(&world, &start);
                let end = played.frames.last().unwrap();
                let scene = (floor, slope, error, played.summary.end, end.position);
                let inside = f64::from(horizontal(end.position - narrow(place))) < CUP_RADIUS - R + SINK;
                misses.require(played.summary.end == Some(End::Holed) && inside && speed(end) == 0.0, scene);
                misses.near(end.position.z, place.z - CUP_DEPTH, SINK + slope * CUP_RADIUS, scene);
            }
        }
    }
    misses.assert_none();
}

#[test]
fn the_rim_follows_the_slope() {
    let mut misses = Misses::default();
    let (slope, surface) = (0.15, rigid(0.3, 0.2));
    for &floor in &FLOORS[1..6] {
        let (whole, holed) = (floor.world(&surface, slope), cut(floor.world(&surface, slope), Cup::default()));
        // Across the slope, with the ball's centre just outside the rim above the cup and below it.
        for y in [CUP_RADIUS + 0.03, -CUP_RADIUS - 0.03] {
            let normal = narrow(direction(point(0.0, -slope, 1.0)));
            let start = rolling(narrow(point(-0.4, y, slope * y)), narrow(X * 10.0), normal);
            let [expected, actual] = [&whole, &holed].map(|world| finish(world, &start).end_position);
            misses.near((actual - expected).length(), 0.0, 0.1, (floor, y));
        }
    }
    misses.assert_none();
}

#[test]
fn a_cup_has_the_size_that_it_was_given_even_through_a_thin_deck() {
    let deck = Part::block([-9.0, -9.0, -0.05], [9.0, 9.0, 0.0]);
    for deck in [deck.meshed(), deck] {
        let world = cut(alone(&green(), Via::Objects, &[deck]), Cup { radius: 1.0, depth: 2.0, ..Cup::default() });
        let summary = finish(&world, &putt(point(0.6, -2.0, 0.0), Y * 5.0));
        assert_eq!(summary.end, Some(End::Holed));
        assert_near(summary.end_position.z, -2.0, SINK);
    }
}

#[test]
fn a_cup_cuts_no_bridge_above_it() {
    let bridge = Part::block([-2.0, -2.0, 1.0], [2.0, 9.0, 1.1]);
    let world = cut(with_objects(with_material(world_on(&green()), &green()), &[bridge]), Cup::default());
    let over = finish(&world, &putt(point(0.0, -1.0, 1.1), Y * 3.0));
    assert_eq!(over.end, Some(End::Rest));
    assert_near(over.end_position.z, 1.1, SINK);
    assert!(drops(&world, &passing(0.0, 1.0)));
}

#[test]
fn no_putt_rests_against_a_hosts_own_pin() {
    let mut misses = Misses::default();
    let pin = [Part::capsule(-Z, Z * 7.0, STICK_RADIUS.into()).obstacle()];
    for via in EXACTLY {
        let mut world = with_parts(with_material(world_on(&green()), &rigid(0.1, 0.04)), via, &pin);
        world.set_cup(0.0, 0.0).unwrap();
        for speed in (0..=300).map(|step| 0.5 + 0.01 * f64::from(step)) {
            let Summary { end, end_position, .. } = finish(&world, &passing(0.0, speed));
            let is_outside = end == Some(End::Rest) && f64::from(horizontal(end_position)) > CUP_RADIUS - 0.01;
            misses.require(end == Some(End::Holed) || is_outside, (via, speed, end, end_position));
        }
    }
    misses.assert_none();
}

#[test]
fn a_cup_that_is_set_by_its_place_is_a_standard_one_and_replaces_any_other() {
    for floor in FLOORS {
        let standard = cut(floor.world(&green(), 0.0), Cup { centre: narrow(Y), ..Cup::default() });
        let mut world = cut(floor.world(&green(), 0.0), Cup { stick_radius: STICK_RADIUS, ..Cup::default() });
        world.set_cup(0.0, 1.0).unwrap();
        for start in [passing(0.0, 1.0), passing(0.5, 1.2), passing(-0.6, 2.0)] {
            let [actual, expected] = [&world, &standard].map(|world| finish(world, &start));
            assert_eq!(actual.end, expected.end, "{floor:?}");
            assert_near((actual.end_position - expected.end_position).length(), 0.0, 0.02);
        }
        assert!(drops(&world, &passing(0.0, 1.0)));
        assert!(!drops(&cut(world, Cup { centre: narrow(X * 9.0), ..Cup::default() }), &passing(0.0, 1.0)));
    }
}
