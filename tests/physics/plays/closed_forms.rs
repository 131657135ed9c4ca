//! In a vacuum, on rigid ground with no rolling resistance.

use super::*;
use crate::contact::timeline::*;

#[test]
fn a_ball_that_meets_a_still_one_head_on_keeps_a_tenth_of_its_speed() {
    let mut misses = Misses::default();
    for speed in [0.5, 5.0, 50.0, 900.0] {
        let mut play = play_of(&rink(&[]), &[ball(Z * R, Y * speed), still(Y * 3.0)]);
        let meetings = of_kind(&run(&mut play, 4.0 / speed), EventKind::Ball);
        misses.within_percent(velocity(&play, 0).y, 0.1 * speed, 1.0, ("striker", speed));
        misses.within_percent(velocity(&play, 1).y, 0.9 * speed, 1.0, ("struck", speed));
        let named: Vec<(u32, u64)> = meetings.iter().map(|(ball, event)| (*ball, event.object)).collect();
        misses.require(named == [(0, 1), (1, 0)], (speed, named));
        let time = meetings.first().map_or(0.0, |(_, event)| event.time);
        misses.near(time, (3.0 - 2.0 * R) / speed, 0.001 / speed, ("time", speed));
    }
    misses.assert_none();
}

#[test]
fn any_two_balls_keep_their_momentum_and_gain_no_energy() {
    let (mut misses, mut random) = (Misses::default(), Random(71));
    let energy =
        |velocity: Vec3, spin: Vec3| f64::from(velocity.dot(velocity)) + 0.4 * R * R * f64::from(spin.dot(spin));
    for case in 0..300 {
        // In the air, they would be at these offsets after 0.1 s.
        let starts = [ZERO, random.axis() * random.between(0.0, 1.9 * R)].map(|offset| {
            let velocity = random.axis() * random.between(5.0, 80.0);
            let spin_vector = narrow(random.axis() * random.between(0.0, 800.0));
            BallState { spin_vector, ..ball(Z * 30.0 + offset - velocity * 0.1, velocity) }
        });
        let mut play = play_of(&rink(&[]), &starts);
        let [(_, a), (_, b)] = of_kind(&run(&mut play, 0.2), EventKind::Ball)[..] else { panic!("{starts:?}") };
        let momentum = wide(starts[0].velocity + starts[1].velocity) - Z * (2.0 * GRAVITY * 0.2);
        let scale = speed(&starts[0]) + speed(&starts[1]);
        misses.near(
            (velocity(&play, 0) + velocity(&play, 1) - momentum).length(),
            0.0,
            1e-4 * scale,
            ("momentum", case),
        );
        let before = energy(a.velocity_before, a.spin_before) + energy(b.velocity_before, b.spin_before);
        let after = energy(a.velocity_after, a.spin_after) + energy(b.velocity_after, b.spin_after);
        misses.require(after <= before * (1.0 + 1e-4), ("energy", case, before, after));

        let (apart, impulse) = (wide(a.position - b.position), wide(a.velocity_after - a.velocity_before));
        let (normal, closing) = (direction(apart), wide(b.velocity_before - a.velocity_before));
        misses.near(apart.length(), 2.0 * R, 0.002, ("touching", case));
        misses.near(impulse.dot(normal), 0.9 * closing.dot(normal), 1e-3 * scale, ("restitution", case));
        // Friction stops the slip, which takes a seventh of it, or else gives all that it can.
        let slip = closing + wide(a.spin_before + b.spin_before).cross(normal) * R;
        let friction = (slip.cross(normal).length() / 7.0).min(0.1 * impulse.dot(normal));
        misses.near(impulse.cross(normal).length(), friction, 1e-3 * scale, ("friction", case));
    }
    misses.assert_none();
}

#[test]
fn a_still_ball_on_a_conveyor_ends_rolling_at_two_sevenths_of_its_speed() {
    let mut misses = Misses::default();
    for (speed, angle, scale) in [(3.0, 0.0, 1.0), (10.0, 1.0, 3.0), (0.5, -2.5, 0.8)] {
        // Its own z is the normal, along which it has no effect.
        let effect = Effect { surface_velocity: narrow(Y * speed + Z * 2.0), ..Effect::default() };
        let belt = Part { effect, scale, position: Z * (-0.25 * scale), rotation: (Z, angle), ..deck(1, 0.0) };
        for (form, belt) in [("mesh", belt.meshed()), ("hull", belt.hulled()), ("box", belt)] {
            let mut play = play_of(&alone(&rigid(0.4, 0.0), Via::Objects, &[belt]), &[still(ZERO)]);
            play.advance(1.0).unwrap();
            let (along, scene) = (turned(Y * speed, Z, angle), (form, speed));
            misses.near((velocity(&play, 0) - along * (2.0 / 7.0)).length(), 0.0, 0.02 * speed * 2.0 / 7.0, scene);
            let foot = velocity(&play, 0) - wide(play.state(0).unwrap().spin_vector).cross(Z) * R;
            misses.near((foot - along).length(), 0.0, 0.02 * speed, ("slip", scene));
            misses.require(end(&play, 0).is_none(), scene);
        }
    }
    misses.assert_none();
}

#[test]
fn a_fan_adds_ten_sevenths_of_its_work_to_a_rolling_balls_speed_squared() {
    let mut misses = Misses::default();
    for (start, push, length) in [(2.0, 5.0, 3.0), (10.0, 30.0, 0.5), (8.0, -4.0, 6.0)] {
        let fan = zone(2, 1.0, 1.0 + length, Effect { acceleration: narrow(Y * push), ..Effect::default() });
        let mut play = play_of(&flat(&ideal(0.0), &[fan]), &[putt(ZERO, Y * start)]);
        play.advance(4.0).unwrap();
        let gained = velocity(&play, 0).dot(velocity(&play, 0)) - start * start;
        misses.within_percent(gained, 10.0 / 7.0 * push * length, 2.0, (start, push, length));
    }
    misses.assert_none();
}

#[test]
fn a_bumper_adds_its_kick_to_the_rebound() {
    let mut misses = Misses::default();
    for (speed, kick) in [(1.0, 6.0), (5.0, 2.0), (60.0, 20.0)] {
        let bumper = Part { effect: Effect { kick, ..Effect::default() }, ..wall(2, 1.0) };
        let post = Part { form: Form::Capsule([-Z * 2.0, Z], 0.5), ..bumper.clone() };
        for (form, bumper) in [("post", post), ("mesh", bumper.meshed()), ("hull", bumper.hulled()), ("box", bumper)] {
            let mut play = play_of(&rink(&[bumper]), &[ball(Z * R, Y * speed)]);
            play.advance(2.0 / speed).unwrap();
            misses.within_percent(-velocity(&play, 0).y, 0.5 * speed + f64::from(kick), 1.0, (form, speed));
        }
    }
    misses.assert_none();
}

#[test]
fn a_paddle_on_a_path_sends_a_ball_off_at_one_plus_e_times_its_speed() {
    let mut misses = Misses::default();
    for speed in [1.0, 8.0, 60.0] {
        let (world, seconds) = (rink(&[wall(2, -2.0)]), 2.0 / speed);
        // The first path is set once, and the others in each frame.
        for frame in [seconds, 1.0 / 30.0, 1.0 / 144.0] {
            let mut play = play_of(&world, &[still(ZERO)]);
            while play.clock() < seconds {
                let keys = [play.clock(), play.clock() + frame].map(|time| key(time, Y * (speed * time)));
                edit(&mut play, |world| world.set_path(2, &keys, false).unwrap());
                play.advance(frame).unwrap();
            }
            misses.within_percent(velocity(&play, 0).y, 1.5 * speed, 1.0, (speed, frame));
            misses.near(position(&play, 0).y, 1.5 * (speed * play.clock() - (1.0 - R)), 0.02, ("place", speed, frame));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_falls_from_the_moment_that_its_deck_is_removed() {
    for seconds in [0.013, 1.0, 500.0] {
        let mut play = play_of(&flat(&rigid(0.4, 0.0), &[deck(2, 10.0)]), &[still(Z * 10.0)]);
        play.advance(seconds).unwrap();
        edit(&mut play, |world| world.remove_objects(2).unwrap());
        play.advance(0.5).unwrap();
        assert_eq!(end(&play, 0), None);
        assert_near(10.0 - position(&play, 0).z, 0.125 * GRAVITY, 0.01 * 0.125 * GRAVITY);
    }
}
