//! Each bad call names its cause, and changes nothing.

use std::sync::atomic::Ordering::Relaxed;

use super::*;
use crate::contact::timeline::*;
use crate::host_models::Flaky;

#[test]
fn a_bad_edit_is_refused_by_name_and_changes_nothing() {
    let (none, shape) = (Effect::default(), wall(1, 0.0).form.shape());
    let (route, effect) = (Route::once(&[key(0.0, ZERO), key(2.0, Y)]), Effect { kick: 2.0, ..none });
    let mut world = flat(&green(), &[Part { route, effect, ..wall(2, 3.0) }, zone(3, 1.0, 2.0, none)]);
    let seen = |world: &World| bits(&(world.simulate(&launch([8.0, 0.0, 3.0, 0.0, 0.0])), world.triangles(1.0)));
    let before = seen(&world);

    for unknown in [
        world.remove_objects(7),
        world.set_path(7, &[], false),
        world.set_effect(7, &none),
        world.pose_at(7, 0.0).map(drop),
    ] {
        assert_refused(unknown, "id is 7; expected the id of an object");
    }
    let mut objects = [Object::new(&shape); 3];
    objects[2].scale = -1.0;
    assert_refused(world.add_objects(&objects), "objects[2].scale");
    for (name, times) in [
        ("keys[2].time", [0.0, 2.0, 1.0]),
        ("keys[1].time", [0.0, 0.0, 1.0]),
        ("keys[0].time", [f64::NAN, 1.0, 2.0]),
        ("keys[2].time", [0.0, 1.0, 2e10]),
    ] {
        assert_refused(world.set_path(2, &times.map(|time| key(time, ZERO)), false), name);
    }
    assert_refused(
        world.set_path(2, &[key(0.0, ZERO), key(1.0, X * f64::NAN)], false),
        "keys[1].pose.position.x is nan",
    );
    for last in [key(2.0, Y), turned_key(2.0, ZERO, Z, 1.0)] {
        assert_refused(world.set_path(2, &[key(0.0, ZERO), key(1.0, X), last], true), "keys[2].pose");
    }
    for (name, effect) in [
        ("exit is 9; expected the id of a trigger, or 0", Effect { exit: 9, ..none }),
        ("exit is 2; expected the id of a trigger, or 0", Effect { exit: 2, ..none }),
        ("surfaceVelocity.z", Effect { surface_velocity: UP * 1001.0, ..none }),
        ("kick", Effect { kick: -1.0, ..none }),
        ("acceleration.z", Effect { acceleration: UP * 10_001.0, ..none }),
        ("pull", Effect { pull: f32::NAN, ..none }),
        ("drag", Effect { drag: -1.0, ..none }),
        ("boost", Effect { boost: 101.0, ..none }),
    ] {
        assert_refused(world.set_effect(3, &effect), name);
    }
    assert_refused(world.add_cup(&Cup { depth: -1.0, ..Cup::default() }, 1), "depth");
    assert_refused(world.pose_at(2, f64::NAN), "clock is nan");
    assert_refused(world.triangles(f64::NAN), "clock is nan");
    assert_eq!(seen(&world), before);
}

#[test]
fn a_bad_hull_is_refused_by_name() {
    let hull = |points: &[Point]| ObjectShape::hull(&points.iter().copied().map(narrow).collect::<Vec<_>>());
    assert_refused(hull(&[X, Y, Z]), "count is 3; expected 4 to 4096");
    assert_refused(hull(&vec![X; 4097]), "count is 4097");
    assert_refused(hull(&[X, Y, point(0.0, f64::NAN, 0.0), Z]), "points[2].y is nan");
    for flat in [[X, Y, Z, X + Y - Z], [ZERO, X, X * 2.0, X * 3.0], [X; 4]] {
        assert_refused(hull(&flat), "points are flat");
    }
}

#[test]
fn a_bad_call_on_a_play_is_refused_by_name_and_changes_nothing() {
    let (shot, world) = (launch([5.0, 0.0, 0.0, 0.0, 0.0]), alone(&green(), Via::Objects, &[deck(1, 0.0)]));
    let mut play = play_of(&world, &[putt(ZERO, Y * 3.0), still(Y), still(X)]);
    play.remove(2).unwrap();
    play.advance(0.1).unwrap();
    let mut untouched = play.clone();

    for refusal in [play.strike(256, &shot), play.place(256, &still(ZERO)), play.remove(256), play.state(256).map(drop)]
    {
        assert_refused(refusal, "ball is 256; expected 0 to 255");
    }
    for ball in [2, 3] {
        for refusal in [play.state(ball).map(drop), play.orientation(ball).map(drop), play.summary(ball).map(drop)] {
            assert_refused(refusal, &format!("ball is {ball}; expected one that has been struck or placed"));
        }
    }
    assert_refused(play.strike(0, &LaunchData { ball_speed_mph: -1.0, ..shot }), "ballSpeedMph");
    assert_refused(play.place(0, &still(X * f64::NAN)), "position");
    [-1.0, f64::NAN].into_iter().for_each(|seconds| assert_refused(play.advance(seconds), "seconds"));
    assert_eq!(play.set_world(&World::new(Physics::Libgolf47)).unwrap_err().kind(), ErrorKind::Unsupported);

    let mut with_a_lost_cup = world;
    with_a_lost_cup.add_cup(&Cup { centre: narrow(X * 50.0), ..Cup::default() }, 4).unwrap();
    let mut empty = Play::new(&with_a_lost_cup).unwrap();
    let calls = [play.set_world(&with_a_lost_cup), empty.strike(0, &shot), empty.place(0, &still(ZERO))];
    for refusal in calls.into_iter().chain([with_a_lost_cup.triangles(0.0).map(drop)]) {
        assert_refused(refusal, "the cup has no surface");
    }
    assert_eq!(bits(&run(&mut play, 9.0)), bits(&run(&mut untouched, 9.0)));
}

#[test]
fn none_of_it_is_in_libgolfs_physics() {
    let (mut world, shape) = (World::new(Physics::Libgolf47), wall(1, 0.0).form.shape());
    for refusal in [
        world.add_objects(&[Object::new(&shape)]),
        world.remove_objects(1),
        world.add_cup(&Cup::default(), 1),
        world.set_path(1, &[], false),
        world.set_effect(1, &Effect::default()),
        world.pose_at(1, 0.0).map(drop),
        world.triangles(0.0).map(drop),
        Play::new(&world).map(drop),
    ] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn a_play_that_a_host_has_failed_can_be_advanced_again() {
    let (host, mut world) = (Flaky::new(), world_on(&green()));
    world.set_collider(host.clone()).unwrap();
    let start = play_of(&world, &[putt(ZERO, Y * 6.0), still(point(0.05, 1.0, 0.0))]);
    host.calls.store(0, Relaxed);
    let expected = bits(&run(&mut start.clone(), 16.0));
    let calls = host.calls.load(Relaxed);
    for call in (0..calls).step_by(1 + calls as usize / 100) {
        let mut play = start.clone();
        host.calls.store(0, Relaxed);
        host.failing.store(call, Relaxed);
        assert_eq!(play.advance(16.0).unwrap_err().kind(), ErrorKind::Callback, "call {call}");
        let left = 16.0 - play.clock();
        assert_eq!(bits(&run(&mut play, left)), expected, "call {call}");
    }
}
