//! Fans, magnets, mud and boosters; and every effect in single shots, batches, traces and the caddie.

use golf::unstable::{VectorLevel, simulate_batch_at};

use super::*;

fn fan(acceleration: Point) -> Effect {
    Effect { acceleration: narrow(acceleration), ..Effect::default() }
}

#[test]
fn fans_blow_along_their_own_axes_at_any_scale_and_add() {
    let room = Part::block([-50.0; 3], [50.0; 3]);
    let turned_fan = Part {
        effect: fan(X * 6.0),
        rotation: (Z, std::f64::consts::FRAC_PI_2),
        scale: 3.0,
        ..room.clone().trigger(2)
    };
    let world = rink(&[turned_fan, Part { effect: fan(X * 2.0 + Z * 40.0), ..room.hulled().trigger(3) }]);
    // It lifts a ball off the ground.
    let later = state_after(&world, &still(ZERO), 1.0);
    assert_near((wide(later.position) - point(2.0, 6.0, 40.0 - GRAVITY) * 0.5).length(), 0.0, 0.01);
    assert_eq!(later.spin_vector, ORIGIN);
}

#[test]
fn a_magnet_pulls_with_a_steady_force_that_fades_at_its_middle() {
    let magnet = |drag| {
        let effect = Effect { pull: 8.0, drag, ..Effect::default() };
        rink(&[Part { effect, position: point(0.0, 5.0, R), ..Part::capsule(ZERO, ZERO, 3.0).trigger(2) }])
    };
    let frames = film(&magnet(0.0), &ball(Z * R, Y * 2.0), 4.0).frames;
    let fastest = frames.iter().map(speed).fold(0.0, f64::max);
    assert_near(fastest * fastest, 4.0 + 16.0 * (3.0 - 0.5 * R), 0.3);
    assert_near(frames.last().unwrap().velocity.y, 2.0, 0.03);

    let caught = state_after(&magnet(3.0), &ball(point(0.5, 0.0, R), Y * 2.0), 20.0);
    assert_near((wide(caught.position) - Y * 5.0).length(), 0.0, 0.01);
}

#[test]
fn drag_takes_the_same_speed_in_each_foot() {
    for (drag, start, length) in [(0.5, 10.0, 4.0), (20.0, 100.0, 3.0), (1000.0, 300.0, 0.2)] {
        let world = rink(&[zone(2, 1.0, 1.0 + length, Effect { drag, ..Effect::default() })]);
        for z in [R, 6.0] {
            let leaving = film(&world, &ball(Z * z, Y * start), 1.0).of(EventKind::Leave)[0];
            assert_near(leaving.velocity_after.y, start - f64::from(drag) * length, 0.005 * start);
        }
    }
}

#[test]
fn a_booster_acts_once_on_a_ball_that_enters_it() {
    let booster = |boost| flat(&ideal(0.0), &[zone(2, 1.0, 9.0, Effect { boost, ..Effect::default() })]);
    for (boost, start, expected) in [(2.0, ZERO, 8.0), (0.5, ZERO, 2.0), (0.0, ZERO, 4.0), (2.0, Y * 2.0, 4.0)] {
        let mut play = play_of(&booster(boost), &[putt(start, Y * 4.0)]);
        for _ in 0..60 {
            edit(&mut play, |_| ());
            play.advance(1.0 / 60.0).unwrap();
        }
        assert_near(velocity(&play, 0).y, expected, 1e-3);
        assert_near(play.state(0).unwrap().spin_vector.x, -expected / R, 0.05);
    }
    assert_near(state_after(&booster(100.0), &ball(Z * 5.0, Y * 50.0), 0.03).velocity.length(), 1000.0, 1.0);
}

#[test]
fn a_ball_that_a_conveyor_carries_is_not_at_rest() {
    let belt = Part { effect: Effect { surface_velocity: narrow(Y), ..Effect::default() }, ..deck(1, 0.0) };
    let world = alone(&fairway(), Via::Objects, &[belt]);
    assert_near(state_after(&world, &still(ZERO), 3.0).velocity.y, 1.0, 0.01);
    assert_eq!(finish(&world, &still(ZERO)).end, Some(End::OffMap));
}

#[test]
fn single_shots_batches_traces_and_the_caddie_allow_for_each_effect() {
    let (mut misses, none) = (Misses::default(), Effect::default());
    let belt = Part { id: 2, ..Part::block([-9.0, 2.0, -1.0], [9.0, 4.0, 0.001]) };
    let machines = [
        ("conveyor", Part { effect: Effect { surface_velocity: narrow(X * 9.0), ..none }, ..belt }),
        ("bumper", Part { effect: Effect { kick: 3.0, ..none }, ..wall(2, 4.0) }),
        ("fan", zone(2, 2.0, 4.0, fan(X * 4.0))),
        (
            "magnet",
            Part {
                effect: Effect { pull: 3.0, ..none },
                position: point(1.0, 3.0, R),
                ..Part::capsule(ZERO, ZERO, 2.0).trigger(2)
            },
        ),
        ("mud", zone(2, 2.0, 4.0, Effect { drag: 0.7, ..none })),
        ("booster", zone(2, 2.0, 4.0, Effect { boost: 1.4, ..none })),
        ("teleporter", zone(2, 2.0, 4.0, Effect { exit: 3, ..none })),
    ];
    let launches: Vec<LaunchData> =
        (0..19u8).map(|k| launch([7.0 + 0.1 * f32::from(k), f32::from(k % 3) * 5.0, 2.0, 0.0, 0.0])).collect();
    for (name, machine) in machines {
        let green_with =
            |machine| with_objects(with_material(world_on(&green()), &green()), &[machine, zone(3, 30.0, 32.0, none)]);
        let (plain, world) = (green_with(Part { effect: none, ..machine.clone() }), green_with(machine));
        let singles: Vec<_> = launches.iter().map(|launch| world.simulate(launch)).collect();
        let target = singles[0].unwrap().end_position;
        misses.require(
            (target - plain.simulate(&launches[0]).unwrap().end_position).length() > 0.2,
            (name, "does nothing"),
        );
        for level in VectorLevel::available() {
            misses.require(bits(&simulate_batch_at(level, &world, &launches, 2)) == bits(&singles), (name, level));
        }
        misses.require(
            world.trace(&launches[0], 0.1).unwrap().states.last().unwrap().position == target,
            (name, "trace"),
        );
        let options = AimOptions { tolerance_ft: 0.1, ..AimOptions::default() };
        let aim =
            world.aim_with(&launch([6.0, 0.0, 0.0, 0.0, 0.0]), Goal::Rest([target.x, target.y]), &options).unwrap();
        misses.near(horizontal(world.simulate(&aim.launch).unwrap().end_position - target), 0.0, 0.1, (name, aim));
    }
    misses.assert_none();
}
