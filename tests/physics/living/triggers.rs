//! Volumes that only report the ball, or end its shot.

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

fn trigger(id: u64, part: Part) -> Part {
    Part { id, role: Role::Trigger, ..part }
}

fn crossings(played: &Played) -> Vec<Event> {
    played.events.iter().copied().filter(|event| matches!(event.kind, EventKind::Enter | EventKind::Leave)).collect()
}

#[test]
fn a_trigger_reports_the_balls_centre_and_leaves_the_shot_alone() {
    use EventKind::{Enter, Leave};
    // A thin one, and one inside another.
    let slab = |id, near, far| trigger(id, Part::block([-99.0, near, -9.0], [99.0, far, 99.0]));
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

    let sphere = trigger(6, Part::capsule(Z * 5.0, Z * 5.0, 1.0));
    let dropped = play_from(&with_objects(world_on(&green()), &[sphere]), &ball(point(0.6, 0.0, 9.0), ZERO));
    let [entering, leaving] = crossings(&dropped)[..] else { panic!("{:?}", dropped.events) };
    assert_near(entering.position.z + RADIUS, 5.8, SINK);
    assert_near(leaving.position.z + RADIUS, 4.2, SINK);
}

#[test]
fn a_trigger_of_a_hazards_material_ends_the_shot_where_the_ball_enters() {
    let pond = Part { material: 9, ..trigger(3, Part::block([-99.0, 6.0, -9.0], [99.0, 6.1, 99.0])) };
    let mut world = with_objects(world_on(&green()), &[pond]);
    world.set_material(9, &green(), true).unwrap();
    for shot in [[170.0, 11.0, 3.0, 2700.0, 0.0], [8.0, 0.0, -5.0, 0.0, 0.0]].map(launch) {
        let summary = world.simulate(&shot).unwrap();
        assert_eq!((summary.end, summary.end_material), (Some(End::Hazard), 9));
        assert_near(summary.end_position.y, 6.0, SINK);
    }
}

#[test]
fn a_trigger_can_move() {
    // Its near face is at y = 5 + 3·sin(t), and the ball at y = 4·t, so they meet at t = 1.95 or so.
    let motion = Motion { travel: narrow(Y * 3.0), period: std::f32::consts::TAU, ..Motion::default() };
    let gate = Part { motion, ..trigger(3, Part::block([-9.0, 5.0, -1.0], [9.0, 6.0, 1.0])) };
    let played = film(&with_objects(vacuum_on(&ideal(0.0)), &[gate]), &putt(ZERO, Y * 4.0), 4.0);
    let [entering, leaving] = crossings(&played)[..] else { panic!("{:?}", played.events) };
    assert_near(entering.position.y, 5.0 + 3.0 * libm::sinf(entering.time), 0.02);
    assert_near(leaving.position.y, 6.0 + 3.0 * libm::sinf(leaving.time), 0.02);
}
