//! How a shot starts: into the ground, along it, from something that moves, and part way through.

use std::f64::consts::TAU;

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::*;
use crate::support::*;

const TAN_15_DEGREES: f64 = 0.267_949_192;

fn in_default_air(mut world: World) -> World {
    world.set_atmosphere(&AtmosphericData::default()).unwrap();
    world
}

#[test]
fn a_ball_that_is_struck_into_the_ground_bounces_as_from_a_hair_above_it() {
    let mut misses = Misses::default();
    let shots = [
        (0.0, [100.0, -10.0, 0.0, -1500.0, 0.0], Some(77.7)),
        (TAN_15_DEGREES, [110.0, 5.0, 0.0, 2500.0, 0.0], Some(66.7)),
        (0.0, [140.0, -3.0, 5.0, 2000.0, 300.0], None),
        (0.0, [40.0, -45.0, -20.0, 0.0, 0.0], None),
        (0.1, [60.0, 0.0, 0.0, 1000.0, 0.0], None),
    ];
    for (slope, shot, total_yd) in shots {
        for floor in &FLOORS[usize::from(slope > 0.0)..6] {
            let world = in_default_air(floor.world(&slow_turf(), slope));
            let [struck, raised] =
                [0.0, 1e-4].map(|start_z| world.simulate(&LaunchData { start_z, ..launch(shot) }).unwrap());
            // An impact with a collider is an obstacle event, which no summary counts.
            let bounced = struck.bounces > 0 || matches!(floor, Floor::Block(Via::Collider(_)));
            misses.require(bounced && struck.carry_yd < 0.01, (floor, shot, struck.bounces, struck.carry_yd));
            misses.near(struck.total_yd, total_yd.unwrap_or(raised.total_yd.into()), 0.25, (floor, shot));
        }
    }
    misses.assert_none();
}

#[test]
fn a_level_launch_flies_if_its_lift_beats_its_weight() {
    let mut misses = Misses::default();
    for floor in FLOORS {
        let world = in_default_air(floor.world(&slow_turf(), 0.0));
        let fly = |speed, angle, spin| world.simulate(&launch([speed, angle, 0.0, spin, 0.0])).unwrap();
        misses.near(fly(150.0, 0.0, 3000.0).total_yd, 223.0, 1.0, floor);
        for (speed, spin) in [(150.0, 3000.0), (180.0, 2800.0), (135.0, 7000.0)] {
            for angle in [0.0, -0.01] {
                let (level, raised) = (fly(speed, angle, spin), fly(speed, 0.01, spin));
                misses.near(level.total_yd, raised.total_yd.into(), 1.0, (floor, speed, angle, spin));
            }
        }
        let heavy = fly(60.0, 0.0, 1000.0);
        misses.require(heavy.carry_yd == 0.0 && heavy.apex_ft == 0.0, (floor, heavy));
    }
    misses.assert_none();
}

fn deck() -> Part {
    Part::block([-50.0, -50.0, -1.0], [50.0, 50.0, 0.0])
}

#[test]
fn a_launch_adds_the_velocity_of_what_the_ball_lies_on() {
    let mut misses = Misses::default();
    let motions = [
        (sliding(X * 3.0, 12.0, 0.0), X * (3.0 * TAU / 12.0)),
        (sliding(Z, 4.0, 0.0), Z * (TAU / 4.0)),
        (turning(Z, 0.5), Y),
    ];
    for (motion, carried) in motions {
        let deck = Part { motion, ..deck() };
        for world in [deck.meshed(), deck].map(|deck| alone(&green(), Via::Objects, &[deck])) {
            for (angle, start_z, added) in [(0.0, 0.0, carried), (30.0, 0.0, carried), (0.0, 1.0, ZERO)] {
                let shot = LaunchData { start_x: 2.0, start_z, ..launch([4.0, angle, 0.0, 0.0, 0.0]) };
                let gained = Shot::new(&world, &shot).unwrap().state().velocity - BallState::from(shot).velocity;
                misses.near((wide(gained) - added).length(), 0.0, 1e-3, (motion, angle, start_z));
            }
            let given = ball(X * 2.0 + Z * R, point(0.0, 4.0, 3.0));
            misses.require(Shot::from_state(&world, &given).unwrap().state().velocity == given.velocity, motion);
        }
    }
    misses.assert_none();
}

#[test]
fn a_putt_on_a_deck_that_moves_steadily_is_the_putt_on_a_still_one() {
    let (putt, velocity) = (launch([4.0, 0.0, 0.0, 0.0, 0.0]), point(1.5, -0.5, 0.2));
    let expected = alone(&green(), Via::Objects, &[deck()]).simulate(&putt).unwrap();
    let route = Route::once(&[key(-200.0, velocity * -200.0), key(200.0, velocity * 200.0)]);
    let actual = alone(&green(), Via::Objects, &[Part { route, ..deck() }]).simulate(&putt).unwrap();
    assert_eq!(actual.end, Some(End::Rest));
    assert_near(actual.total_time, expected.total_time, 0.05);
    let on_deck = wide(actual.end_position) - velocity * f64::from(actual.total_time);
    assert_near((on_deck - wide(expected.end_position)).length(), 0.0, 0.02);
}

#[test]
fn a_states_time_counts_from_the_worlds_clock() {
    let mut misses = Misses::default();
    let mut gusty = world_in(&windy(10.0, 90.0, 0.0));
    gusty
        .set_wind_profile(&WindProfile { gust_mph: 8.0, gust_seconds: 1.0, seed: 3, ..WindProfile::default() })
        .unwrap();
    let paddle = Part { motion: sliding(Y, 4.3, 0.0), ..Part::block([-9.0, 3.0, -1.0], [9.0, 4.0, 1.0]).obstacle() };
    let paddled = with_objects(with_material(world_on(&green()), &path()), &[paddle]);
    for (name, mut world, start) in
        [("gusts", gusty, Random(5).shot().into()), ("paddle", paddled, putt(ZERO, Y * 8.0))]
    {
        for (clock, current_time) in [(0.0, 1.0), (7.5, 2.25), (86_400.0, -3.0)] {
            world.set_clock(clock).unwrap();
            let resumed = state_after(&world, &BallState { current_time, ..start }, 2.0);
            world.set_clock(clock + f64::from(current_time)).unwrap();
            let expected = state_after(&world, &start, 2.0);
            misses.near((resumed.position - expected.position).length(), 0.0, 0.01, (name, clock, current_time));
            misses.near(resumed.current_time - current_time, expected.current_time.into(), 1e-3, (name, clock));
        }
    }
    misses.assert_none();
}
