//! Triggers that send a ball to another.

use super::*;

/// A cube 2 ft across.
fn portal(id: u64, position: Point, exit: u64) -> Part {
    Part { position, effect: Effect { exit, ..Effect::default() }, ..Part::block([-1.0; 3], [1.0; 3]).trigger(id) }
}

fn crossings(events: &[Event]) -> Vec<(EventKind, u64)> {
    events.iter().filter(|event| event.object != 0).map(|event| (event.kind, event.object)).collect()
}

#[test]
fn a_teleporter_keeps_the_balls_place_velocity_and_spin_relative_to_the_trigger() {
    let (entry, exit, axis) = (point(0.0, 5.0, 9.0), point(40.0, -7.0, 30.0), direction(point(1.0, 2.0, 3.0)));
    let world = rink(&[portal(2, entry, 3), Part { rotation: (axis, 2.0), ..portal(3, exit, 0) }]);
    let played = film(
        &world,
        &BallState { spin_vector: Vec3::new(50.0, 9.0, -20.0), ..ball(point(0.3, 0.0, 9.5), Y * 40.0) },
        0.3,
    );
    let expected = [(EventKind::Enter, 2), (EventKind::Teleport, 3), (EventKind::Leave, 2), (EventKind::Leave, 3)];
    assert_eq!(crossings(&played.events), expected);
    let (entering, arriving) = (played.of(EventKind::Enter)[0], played.of(EventKind::Teleport)[0]);
    assert_eq!(entering.time, arriving.time);
    for (before, after) in [
        (wide(entering.position) + Z * R - entry, wide(arriving.position) + Z * R - exit),
        (wide(entering.velocity_before), wide(arriving.velocity_after)),
        (wide(entering.spin_before), wide(arriving.spin_after)),
    ] {
        assert_near((turned(before, axis, 2.0) - after).length(), 0.0, 1e-3);
    }
}

#[test]
fn a_ball_that_arrives_in_a_trigger_or_starts_in_one_is_not_sent_on_or_boosted() {
    let back =
        Part { effect: Effect { exit: 2, boost: 3.0, ..Effect::default() }, ..portal(3, point(20.0, 5.0, 0.0), 0) };
    let world = rink(&[portal(2, Y * 5.0, 3), back]);
    for (start, x) in [(ZERO, 20.0), (Y * 4.5, 0.0)] {
        let later = state_after(&world, &ball(start + Z * R, Y * 4.0), 3.0);
        assert_near((wide(later.position) - point(x, start.y + 12.0, 0.0)).length(), 0.0, 0.01);
    }
}

#[test]
fn a_hazard_at_the_exit_counts_and_an_exit_that_has_gone_does_nothing() {
    let mut world = rink(&[portal(2, Y * 5.0, 3), Part { material: 9, ..portal(3, X * 20.0, 0) }]);
    world.set_material(9, &green(), true).unwrap();
    let summary = finish(&world, &ball(Z * R, Y * 4.0));
    assert_eq!(summary.end, Some(End::Hazard));
    assert_near(summary.end_position.x, 20.0, 1e-3);
    world.remove_objects(3).unwrap();
    assert_eq!(
        crossings(&film(&world, &ball(Z * R, Y * 4.0), 3.0).events),
        [(EventKind::Enter, 2), (EventKind::Leave, 2)]
    );
}

#[test]
fn a_loop_of_teleporters_ends_at_the_time_limit() {
    // The ball rolls or falls from each exit into an entry. In the last, they all but touch.
    let scenes = [
        (vec![portal(2, Y * 5.0, 3), portal(3, ZERO, 0)], ball(Z * R, Y * 10.0)),
        (vec![portal(2, Z * 5.0, 3), portal(3, Z * 15.0, 0)], still(Z * 10.0)),
        (
            vec![portal(2, Y * 5.0, 3), portal(3, X * 9.0, 4), portal(4, point(9.0, 5.0, 0.0), 5), portal(5, ZERO, 2)],
            ball(Z * R, Y * 10.0),
        ),
        (vec![portal(2, Y * 5.0, 3), portal(3, Y * 4.999, 0)], ball(Z * R, Y * 500.0)),
    ];
    for (index, (parts, start)) in scenes.into_iter().enumerate() {
        let mut play = play_of(&rink(&parts), &[start]);
        assert!(!of_kind(&run(&mut play, 1.0), EventKind::Teleport).is_empty(), "scene {index}");
        play.advance(120.0).unwrap();
        assert_eq!([end(&play, 0), finish(play.world(), &start).end], [Some(End::TimeLimit); 2], "scene {index}");
    }
}

#[test]
fn a_ball_that_arrives_where_another_lies_does_not_overlap_it() {
    let world = rink(&[portal(2, Y * 5.0, 3), portal(3, point(20.0, 5.0, 0.0), 0)]);
    let mut play = play_of(&world, &[ball(Z * R, Y * 4.0), still(point(20.0, 4.03, 0.0))]);
    for _ in 0..200 {
        play.advance(0.01).unwrap();
        assert!((position(&play, 0) - position(&play, 1)).length() > 2.0 * R - SINK);
    }
    assert!(position(&play, 0).x > 15.0 && velocity(&play, 0).length().max(velocity(&play, 1).length()) < 4.01);
}
