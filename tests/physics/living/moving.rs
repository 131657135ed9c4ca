//! Objects that strike, carry and crush the ball.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use golf::*;

use crate::contact::referee::Course;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::*;
use crate::support::*;

fn platform(motion: Motion) -> Part {
    Part { motion, ..Part::block([-5.0, -5.0, -0.5], [5.0, 5.0, 0.0]) }
}

/// A sheet with no thickness that sweeps the ground from the origin out to 2 ft. It starts along x.
fn blade(turn_rate: f64) -> Part {
    Part { id: 6, motion: turning(Z, turn_rate), ..Part::mesh(strip(&[ZERO, X * 2.0], Z), 0.0).obstacle() }
}

fn on_the_green(parts: &[Part]) -> Course {
    Course::new(&[green(), path()]).with_parts(Via::Objects, parts)
}

#[test]
fn a_ball_on_a_turntable_circles_at_two_sevenths_of_its_rate() {
    let mut misses = Misses::default();
    for rate in [3.5, -7.0] {
        let table = platform(turning(Z * 3.0, rate));
        for (form, table) in [("mesh", table.meshed()), ("box", table)] {
            let (place, velocity) = (X, Y * 0.8);
            let spin_vector = narrow(Z.cross(velocity - Z.cross(place) * rate) * (1.0 / R));
            let start = BallState { spin_vector, ..putt(place, velocity) };
            let frames = film(&alone(&ideal(0.0), Via::Objects, &[table]), &start, 6.0).frames;
            let turn = |pair: &[BallState]| {
                let [before, after] = [pair[0], pair[1]].map(|frame| wide(frame.velocity));
                libm::atan2(before.cross(after).z, before.dot(after))
            };
            let expected = 2.0 * rate / 7.0;
            misses.within_percent(frames.windows(2).map(turn).sum::<f64>() / 6.0, expected, 2.0, ("rate", form, rate));
            let middle = place + Z.cross(velocity) * (1.0 / expected);
            let radius = (wide(frames.last().unwrap().position) - middle).length();
            misses.within_percent(radius, 0.8 / expected.abs(), 2.0, ("radius", form, rate));
        }
    }
    misses.assert_none();
}

#[test]
fn a_paddle_sends_a_still_ball_off_at_one_plus_e_times_its_speed() {
    let mut misses = Misses::default();
    for restitution in [0.0, 0.5, 0.9] {
        for speed in [2.0, 10.0, 40.0] {
            // Its stroke is so long that it has not slowed when it reaches the ball.
            let motion = sliding(Y * 20.0, TAU * 20.0 / speed, 0.0);
            let paddle = Part { motion, ..Part::block([-1.0, -0.5, -1.0], [1.0, -0.2, 1.0]).obstacle() };
            let swung = Part { position: point(-1.5, -0.2, 0.0), ..blade(speed / 1.5) };
            for (form, paddle) in [("mesh", paddle.meshed()), ("box", paddle), ("blade", swung)] {
                // The blade meets the ball this far from its pivot.
                let lever = if form == "blade" { (1.5 * 1.5 + 0.2 * 0.2 - R * R).sqrt() / 1.5 } else { 1.0 };
                if form == "blade" && restitution == 0.0 {
                    // It would stay on the ball, and sling it.
                    continue;
                }
                let world =
                    with_objects(with_material(vacuum_on(&frictionless(0.0)), &frictionless(restitution)), &[paddle]);
                let later = state_after(&world, &still(ZERO), 0.4 / speed);
                let expected = (1.0 + f64::from(restitution)) * speed * lever;
                misses.within_percent(later.velocity.length(), expected, 1.0, (form, restitution, speed));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_on_a_lift_or_a_ferry_is_at_rest_at_once_and_rides_it() {
    let mut misses = Misses::default();
    for travel in [Z * 3.0, X, point(0.5, 0.5, -2.0)] {
        let lift = platform(sliding(travel, 8.0, -FRAC_PI_2));
        for (form, lift) in [("mesh", lift.meshed()), ("box", lift)] {
            let world = alone(&green(), Via::Objects, &[lift]);
            let summary = finish(&world, &still(-travel));
            misses.require(summary.end == Some(End::Rest) && summary.total_time < 0.5, (form, travel, summary));

            let mut play = Play::new(&world).unwrap();
            play.place(0, &still(-travel)).unwrap();
            for _ in 0..40 {
                play.advance(0.5).unwrap();
                let (state, angle) = (play.state(0).unwrap(), TAU * play.clock() / 8.0);
                let scene = (form, travel, play.clock());
                misses.near((wide(state.position) + travel * libm::cos(angle)).length(), 0.0, SINK, scene);
                misses.near(
                    (wide(state.velocity) - travel * (TAU / 8.0 * libm::sin(angle))).length(),
                    0.0,
                    0.02,
                    scene,
                );
                misses.require(play.summary(0).unwrap().end == Some(End::Rest), scene);
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_lift_that_slows_faster_than_gravity_throws_the_ball() {
    // At z = sin(ωt) it leaves where ω²·z = g, with a speed of ω·√(1 − z²).
    let (rate, lift) = (10.0, platform(sliding(Z, TAU / 10.0, -FRAC_PI_2)));
    let leaves = GRAVITY / (rate * rate);
    let peak = leaves + rate * rate * (1.0 - leaves * leaves) / (2.0 * GRAVITY);
    let frames = film(&alone(&ideal(0.0), Via::Objects, &[lift]), &still(-Z), 0.6).frames;
    assert_near(frames.iter().map(|frame| frame.position.z).fold(0.0, f32::max), peak, 0.01 * peak);
}

#[test]
fn no_blade_passes_through_a_still_ball_at_any_speed() {
    let mut misses = Misses::default();
    for rate in [0.5, 5.0, 50.0, 300.0] {
        let world = on_the_green(&[blade(rate)]).world;
        for (angle, reach) in [(1.0, 0.5), (3.0, 1.9), (5.5, 1.0)] {
            let due = (angle - libm::asin(R / reach)) / rate;
            let hits = film(&world, &still(turned(X * reach, Z, angle)), due + 0.01).of(EventKind::Obstacle);
            misses.require(hits.first().is_some_and(|hit| hit.object == 6), (rate, angle, hits.first()));
            misses.near(hits.first().map_or(-1.0, |hit| hit.time), due, 0.02 / (rate * reach), (rate, angle));
        }
    }
    misses.assert_none();
}

#[test]
fn no_blade_passes_through_a_moving_ball() {
    let (mut misses, mut random) = (Misses::default(), Random(41));
    for rate in [2.0, -9.0, 30.0] {
        let course = on_the_green(&[blade(rate)]);
        for _ in 0..12 {
            let velocity = point(random.between(-0.4, 0.4), 1.0, random.between(0.0, 0.1)) * random.between(4.0, 60.0);
            let start = ball(point(0.3, -3.0, R), velocity);
            let fault = course.check_from(&start).err();
            misses.require(fault.is_none(), (rate, start.velocity, fault));
        }
    }
    misses.assert_none();
}

#[test]
fn a_crushed_ball_is_stuck() {
    let mut misses = Misses::default();
    // Each closes from a foot away, as 1 − sin(πt/2), on a ball that is against the ground or a wall.
    let press = Part { motion: sliding(-Z, 4.0, 0.0), ..Part::block([-2.0, -2.0, 1.0], [2.0, 2.0, 2.0]) };
    let ram = Part { motion: sliding(Y, 4.0, 0.0), ..Part::block([-2.0, R - 2.0, -1.0], [2.0, R - 1.0, 1.0]) };
    let wall = Part::block([-2.0, R, -1.0], [2.0, 1.0, 1.0]);
    let scenes = [("press", vec![press.clone()]), ("mesh", vec![press.meshed()]), ("ram", vec![ram, wall.meshed()])];
    for (scene, parts) in scenes {
        match on_the_green(&parts).check_from(&still(ZERO)) {
            Ok(Played { summary, .. }) => {
                misses.require(summary.end == Some(End::Stuck), (scene, summary.end));
                misses.near(summary.total_time, libm::asin(1.0 - 2.0 * R) * 2.0 / PI, 0.02, scene);
            }
            Err(fault) => misses.require(false, (scene, fault)),
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_waits_only_for_what_could_reach_it() {
    let world = on_the_green(&[blade(TAU / 20.0)]).world;
    let out_of_reach = finish(&world, &still(X * -30.0));
    assert!(out_of_reach.end == Some(End::Rest) && out_of_reach.total_time < 1.0, "{out_of_reach:?}");

    // The blade has just passed, and takes nearly its whole cycle to come round.
    let behind = play_from(&world, &still(turned(X, Z, -0.2)));
    assert_near(behind.of(EventKind::Obstacle)[0].time, 20.0 * (1.0 - (0.2 + libm::asin(R)) / TAU), 0.02);

    let carried = finish(&alone(&fairway(), Via::Objects, &[platform(turning(Z, 0.5))]), &ball(X + Z * R, Y * 0.5));
    assert!(carried.end == Some(End::Rest) && carried.total_time < 1.0, "{carried:?}");
}

#[test]
fn the_clock_sets_the_pose_and_is_as_exact_after_a_day() {
    let mut misses = Misses::default();
    let swinging = Motion { axis: UP, swing: 1.0, ..sliding(Y * 0.3, 0.75, 0.4) };
    for (motion, cycle) in [(turning(Z, -9.0), TAU / 9.0), (swinging, 0.75)] {
        // The putt is within the blade's reach for longer than a cycle.
        let first_hit = |clock: f64| {
            let course = on_the_green(&[Part { motion, ..blade(0.0) }]).at_clock(clock);
            course.check_from(&putt(point(1.2, -2.5, 0.0), Y * 5.0)).unwrap().of(EventKind::Obstacle)[0]
        };
        let (early, shifted) = (first_hit(0.1), first_hit(0.2));
        let late = first_hit(0.1 + (86_400.0 / cycle).round() * cycle);
        misses.near(late.time, early.time.into(), 1e-5, motion);
        misses.near((late.velocity_after - early.velocity_after).length(), 0.0, 1e-3, motion);
        misses.require((shifted.time - early.time).abs() > 0.005, (motion, early.time, shifted.time));
    }
    misses.assert_none();
}
