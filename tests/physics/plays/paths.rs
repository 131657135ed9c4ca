//! Where a path puts an object, and what that does to a ball.

use std::f64::consts::{FRAC_PI_2, PI};

use super::*;
use crate::contact::timeline::*;

fn at_the_origin(route: Route) -> World {
    rink(&[Part { route, ..Part::block([-0.5; 3], [0.5; 3]) }])
}

#[track_caller]
fn assert_pose(world: &World, clock: f64, position: Point, heading: f64) {
    let pose = world.pose_at(1, clock).unwrap();
    assert_near((wide(pose.position) - position).length(), 0.0, 1e-4);
    assert_near((Turn::of(pose.rotation).apply(X) - turned(X, Z, heading)).length(), 0.0, 1e-4);
}

#[test]
fn a_path_runs_steadily_or_smoothly_between_keys_and_holds_still_beyond_them() {
    let world =
        at_the_origin(Route::once(&[key(1.0, X), smooth(turned_key(3.0, X * 5.0, Z, 1.0)), key(7.0, X * 13.0)]));
    // A quarter of the way through, 3u² − 2u³ is 5/32.
    for (clock, x, heading) in
        [(-1e9, 1.0, 0.0), (1.5, 2.0, 0.25), (3.0, 5.0, 1.0), (4.0, 6.25, 27.0 / 32.0), (1e9, 13.0, 0.0)]
    {
        assert_pose(&world, clock, X * x, heading);
    }
}

#[test]
fn a_path_turns_the_short_way_and_a_loop_repeats_in_both_directions() {
    let world = at_the_origin(Route::looping(&[key(1.0, ZERO), turned_key(2.0, Y, Z, 1.5 * PI), key(4.0, ZERO)]));
    for laps in [0.0, 1.0, -5.0, 1e7] {
        assert_pose(&world, 1.5 + 3.0 * laps, Y * 0.5, -0.25 * PI);
        assert_pose(&world, 3.5 + 3.0 * laps, Y * 0.25, -0.125 * PI);
    }
}

#[test]
fn one_key_places_the_frame_and_none_clears_it() {
    let mut world = rink(&[Part {
        route: Route::once(&[turned_key(9.0, Z, Z, FRAC_PI_2)]),
        ..Part::block([1.0, -0.5, -0.5], [3.0, 0.5, 0.5])
    }]);
    assert_pose(&world, 0.0, point(0.0, 2.0, 1.0), FRAC_PI_2);
    assert_near(world.probe(Vec3::new(0.0, 2.0, 9.0)).unwrap().unwrap().position.z, 1.5, 1e-3);
    world.set_path(1, &[], false).unwrap();
    assert_pose(&world, 0.0, X * 2.0, 0.0);
}

#[test]
fn an_objects_own_place_and_motion_are_inside_its_paths_frame() {
    let (mut misses, mut random) = (Misses::default(), Random(73));
    for case in 0..50 {
        let mut any_key = |time| Key {
            smooth: random.pick(&[true, false]),
            ..turned_key(time, random.axis() * 4.0, random.axis(), random.between(0.0, 6.0))
        };
        let route = Route::once(&[0.0, 1.0, 2.5].map(&mut any_key));
        let motion =
            Motion { axis: narrow(random.axis()), turn_rate: 1.5, swing: 0.4, ..sliding(random.axis(), 3.0, 1.0) };
        let (position, rotation) = (random.axis() * 2.0, (random.axis(), 1.0));
        let part = Part { route, motion, position, rotation, ..Part::block([-1.0; 3], [1.0; 3]) };
        let (mut world, clock) =
            (alone(&path(), Via::Objects, &[part.clone(), deck(1, -99.0)]), random.between(-0.5, 3.0));
        let (pose, moved) = (world.pose_at(1, clock).unwrap(), part.moved(clock));
        for corner in [X, Y, Z] {
            let expected = moved.apply(position + turned(corner, rotation.0, rotation.1));
            misses.near(
                (wide(pose.position + pose.rotation.rotate(narrow(corner))) - expected).length(),
                0.0,
                1e-4,
                case,
            );
        }
        // The ball meets it where it is drawn.
        world.set_clock(clock).unwrap();
        let lie = world.probe(pose.position + UP * 9.0).unwrap().unwrap();
        misses.near(
            part.solids()[0].convex.distance(moved.inverse().apply(wide(lie.position) + Z * R)).0,
            R,
            1e-3,
            case,
        );
    }
    misses.assert_none();
}

#[test]
fn a_ball_rides_a_deck_whose_path_is_set_once_or_in_each_frame() {
    let route = Route::once(&[smooth(key(0.5, ZERO)), turned_key(6.5, point(2.0, 0.0, 3.0), Z, 1.0)]);
    for frame in [None, Some(1.0 / 60.0)] {
        let mut play =
            play_of(&alone(&fairway(), Via::Objects, &[Part { route: route.clone(), ..deck(1, 0.0) }]), &[still(X)]);
        for _ in 0..420 {
            if let Some(frame) = frame {
                let keys = [play.clock(), play.clock() + frame].map(|time| Key {
                    time,
                    pose: route.at(time).pose(),
                    smooth: false,
                });
                edit(&mut play, |world| world.set_path(1, &keys, false).unwrap());
            }
            play.advance(1.0 / 60.0).unwrap();
            assert_near((position(&play, 0) - route.at(play.clock()).apply(X)).length(), 0.0, 0.02);
        }
    }
}

#[test]
fn a_lift_that_stops_dead_throws_the_ball() {
    let route = Route::once(&[key(-1.0, Z * -6.0), key(1.0, Z * 6.0)]);
    let world = alone(&rigid(0.0, 0.1), Via::Objects, &[Part { route, ..deck(1, 0.0) }]);
    let frames = film(&world, &ball(Z * R, Z * 6.0), 2.0).frames;
    assert_near(frames.iter().map(|frame| frame.position.z).fold(0.0, f32::max), 6.0 + 18.0 / GRAVITY, 0.01);
}

#[test]
fn a_path_may_have_65_536_keys() {
    let keys: Vec<Key> = (0..=65_536).map(|k| key(f64::from(k), X * f64::from(k % 2))).collect();
    let mut world = at_the_origin(Route::once(&keys[..65_536]));
    assert_refused(world.set_path(1, &keys, false), "count is 65537");
    assert_pose(&world, 65_000.25, X * 0.25, 0.0);
}
