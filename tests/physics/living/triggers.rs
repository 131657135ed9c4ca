//! Volumes that only report the ball, or end its shot.

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

fn crossings(played: &Played) -> Vec<Event> {
    played.events.iter().copied().filter(|event| matches!(event.kind, EventKind::Enter | EventKind::Leave)).collect()
}

#[test]
fn a_trigger_reports_the_balls_centre_and_leaves_the_shot_alone() {
    use EventKind::{Enter, Leave};
    // A thin one, and one inside another.
    let slab = |id, near, far| Part::block([-99.0, near, -9.0], [99.0, far, 99.0]).trigger(id);
    let world = with_objects(world_on(&green()), &[slab(3, 2.0, 2.01), slab(4, 4.0, 9.0), slab(5, 5.0, 6.0)]);
    let expected =
        [(Enter, 3, 2.0), (Leave, 3, 2.01), (Enter, 4, 4.0), (Enter, 5, 5.0), (Leave, 5, 6.0), (Leave, 4, 9.0)];
    for shot in [[170.0, 11.0, 3.0, 2700.0, 0.0], [8.0, 0.0, -5.0, 0.0, 0.0]].map(launch) {
        let played = play(Shot::new(&world, &shot).unwrap(), 60.0);
        assert_eq!(crossings(&played).len(), expected.len(), "{:?}", played.events);
        for (event, (kind, object, y)) in crossings(&played).into_iter().zip(expected) {
            assert_eq!((event.kind, event.object, event.velocity_after), (kind, object, event.velocity_before));
            assert_near(event.position.y, y, SINK);
        }
        assert_near(played.summary.total_yd, world_on(&green()).simulate(&shot).unwrap().total_yd, 0.1);
    }

    let sphere = Part::capsule(Z * 5.0, Z * 5.0, 1.0).trigger(6);
    let dropped = play_from(&with_objects(world_on(&green()), &[sphere]), &ball(point(0.6, 0.0, 9.0), ZERO));
    let [entering, leaving] = crossings(&dropped)[..] else { panic!("{:?}", dropped.events) };
    assert_near(entering.position.z + RADIUS, 5.8, SINK);
    assert_near(leaving.position.z + RADIUS, 4.2, SINK);
}

#[test]
fn a_trigger_of_a_hazards_material_ends_the_shot_where_the_ball_enters() {
    let pond = Part { material: 9, ..Part::block([-99.0, 6.0, -9.0], [99.0, 6.1, 99.0]).trigger(3) };
    let mut world = with_objects(world_on(&green()), &[pond]);
    world.set_material(9, &green(), true).unwrap();
    for shot in [[170.0, 11.0, 3.0, 2700.0, 0.0], [8.0, 0.0, -5.0, 0.0, 0.0]].map(launch) {
        let summary = world.simulate(&shot).unwrap();
        assert_eq!((summary.end, summary.end_material), (Some(End::Hazard), 9));
        assert_near(summary.end_position.y, 6.0, SINK);
    }
}

#[test]
fn a_ball_that_starts_in_a_trigger_has_not_entered_it() {
    let slab = |id, near, far| Part::block([-9.0, near, -1.0], [9.0, far, 9.0]).trigger(id);
    let world = with_objects(world_on(&green()), &[slab(3, -1.0, 2.0), slab(4, 3.0, 4.0)]);
    let struck = Shot::new(&world, &launch([8.0, 0.0, 0.0, 0.0, 0.0]));
    let resumed = [putt(ZERO, Y * 8.0), ball(Z, Y * 20.0)].map(|state| Shot::from_state(&world, &state));
    for shot in resumed.into_iter().chain([struck]) {
        let seen: Vec<_> =
            crossings(&play(shot.unwrap(), 60.0)).iter().map(|event| (event.kind, event.object)).collect();
        assert_eq!(seen, [(EventKind::Leave, 3), (EventKind::Enter, 4), (EventKind::Leave, 4)]);
    }
}

#[test]
fn a_ball_that_starts_in_a_hazard_ends_there() {
    let pond = Part { material: 9, ..Part::block([-1.0; 3], [1.0; 3]).trigger(3) };
    let mut world = with_objects(world_on(&green()), &[pond]);
    world.set_material(9, &green(), true).unwrap();
    let summary = finish(&world, &putt(ZERO, Y * 8.0));
    assert_eq!((summary.end, summary.end_position), (Some(End::Hazard), ORIGIN));
}

#[test]
fn a_hazard_counts_inside_any_number_of_triggers_and_each_of_them_reports() {
    for (count, place) in [(12, 12), (12, 0), (30, 17), (300, 300), (300, 0)] {
        let around = |id| Part::block([-9.0, 1.0 + 0.01 * id as f64, -1.0], [9.0, 19.0, 9.0]).trigger(id);
        let mut parts: Vec<Part> = (1..=count).map(around).collect();
        parts.insert(place, Part { material: 9, ..Part::block([-9.0, 6.0, -1.0], [9.0, 7.0, 9.0]).trigger(999) });
        let mut world = with_objects(world_on(&green()), &parts);
        world.set_material(9, &green(), true).unwrap();
        for start in [putt(ZERO, Y * 8.0), ball(Z * 2.0, Y * 30.0)] {
            let played = film(&world, &start, 3.0);
            assert_eq!(played.summary.end, Some(End::Hazard), "inside {count}");
            assert_near(played.summary.end_position.y, 6.0, SINK);
            let entered = played.of(EventKind::Enter).into_iter().map(|event| event.object).filter(|&id| id != 999);
            assert!(entered.eq(1..=count), "inside {count}");
        }
    }
}

#[test]
fn a_trigger_can_move() {
    // Its near face is at y = 5 + 3·sin(t), and the ball at y = 4·t, so they meet at t = 1.95 or so.
    let motion = Motion { travel: narrow(Y * 3.0), period: std::f32::consts::TAU, ..Motion::default() };
    let gate = Part { motion, ..Part::block([-9.0, 5.0, -1.0], [9.0, 6.0, 1.0]).trigger(3) };
    let played = film(&with_objects(vacuum_on(&ideal(0.0)), &[gate]), &putt(ZERO, Y * 4.0), 4.0);
    let [entering, leaving] = crossings(&played)[..] else { panic!("{:?}", played.events) };
    assert_near(entering.position.y, 5.0 + 3.0 * libm::sinf(entering.time), 0.02);
    assert_near(leaving.position.y, 6.0 + 3.0 * libm::sinf(leaving.time), 0.02);
}
