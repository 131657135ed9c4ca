//! Height maps, materials and the cup.

use golf::*;

use crate::support::*;

const CUP_RADIUS: f32 = 2.125 / 12.0;

#[test]
fn none_of_10_000_shots_passes_a_one_cell_ridge() {
    let mut random = Random(7);
    let worlds = INTERPOLATIONS.map(|interpolation| {
        let mut world = world_on(&fairway());
        Map { side: 257, spacing: 0.5, interpolation }.lay(
            &mut world,
            |_, y| if y == 30.0 { 40.0 } else { 0.0 },
            |_, _| 0,
        );
        world
    });
    for case in 0..10_000 {
        let shot = launch([
            random.range(20.0, 200.0),
            random.range(0.0, 20.0),
            random.range(-40.0, 40.0),
            random.range(0.0, 5000.0),
            0.0,
        ]);
        let summary = worlds[case % 3].simulate(&shot).unwrap();
        // A ball that is driven up the face may go over the top, which is not through.
        assert!(
            summary.land_position.y < 30.0 && (summary.end_position.y < 30.0 || summary.apex_ft > 39.9),
            "{shot:?} {summary:?}"
        );
    }
}

#[test]
fn a_ball_rolls_across_triangles_without_chattering_or_stalling() {
    let mut random = Random(8);
    for surface in [green(), rigid(0.6, 0.056)] {
        let [smooth, triangles, flipped] =
            INTERPOLATIONS.map(|interpolation| on_hills(world_on(&surface), interpolation));
        for _ in 0..40 {
            let putt = launch([random.range(3.0, 10.0), 0.0, random.range(-180.0, 180.0), 0.0, 0.0]);
            let expected = smooth.simulate(&putt).unwrap();
            for world in [&triangles, &flipped] {
                let played = play(Shot::new(world, &putt).unwrap(), 60.0);
                assert_eq!(
                    played.events.iter().map(|event| event.kind).collect::<Vec<_>>(),
                    [EventKind::Roll, EventKind::End]
                );
                assert!(
                    horizontal(played.summary.end_position - expected.end_position) < 0.1 + 0.06 * expected.total_yd
                );
            }
        }
    }
}

#[test]
fn materials_change_the_roll_and_hazards_end_it() {
    let (slow, mut world) = (rigid(0.4, 0.2), world_on(&rigid(0.4, 0.05)));
    let map = Map { side: 65, spacing: 1.0, interpolation: Interpolation::Smooth };
    map.lay(&mut world, |_, _| 0.0, |_, y| if y >= 10.0 { 7 } else { 0 });
    let putt = rolling(ORIGIN, Vec3::new(0.0, 10.0, 0.0), UP);

    world.set_material(7, &slow, false).unwrap();
    let played = play_from(&world, &putt);
    let crossing = played.of(EventKind::Material)[0];
    assert_eq!((crossing.material, played.summary.end_material), (7, 7));
    assert_near(crossing.position.y, 9.5, 1e-3);
    assert_near(played.summary.end_position.y, 9.5 + (100.0 - 2.0 * 0.05 * G * 9.5) / (2.0 * 0.2 * G), 2e-3);

    world.set_material(7, &slow, true).unwrap();
    let summary = play_from(&world, &putt).summary;
    assert_eq!(summary.end, Some(End::Hazard));
    assert_near(summary.end_position.y, 9.5, 1e-3);

    for over_the_edge in [launch([100.0, 30.0, 0.0, 0.0, 0.0]), launch([20.0, 0.0, 180.0, 0.0, 0.0])] {
        let summary = world.simulate(&over_the_edge).unwrap();
        assert_eq!(summary.end, Some(End::OffMap));
        assert_near(summary.end_position.y, if summary.apex_ft > 0.0 { 56.0 } else { -8.0 }, 1e-3);
    }
}

/// Rolls past a cup 3 ft away, at this offset and this many m/s above Penner's capture speed there.
fn putt_past(offset: f32, excess: f32) -> Played {
    let mut world = world_on(&rigid(0.4, 0.056));
    world.set_cup(-offset * CUP_RADIUS, 3.0).unwrap();
    let at_cup = 3.28084 * (1.63 * (1.0 - offset * offset) + excess);
    play_from(&world, &rolling(ORIGIN, Vec3::new(0.0, (at_cup * at_cup + 2.0 * 0.056 * G * 3.0).sqrt(), 0.0), UP))
}

#[test]
fn a_putt_drops_below_the_capture_speed_and_lips_out_above_it() {
    for offset in [0.0, 0.25, -0.5, 0.75] {
        let holed = putt_past(offset, -0.25).summary;
        assert_eq!(holed.end, Some(End::Holed));
        assert!(horizontal(holed.end_position - Vec3::new(-offset * CUP_RADIUS, 3.0, 0.0)) < CUP_RADIUS);
        assert_near(holed.end_position.z, -1.0 / 3.0, 0.004);

        let missed = putt_past(offset, 0.8);
        assert_eq!((missed.summary.end, missed.of(EventKind::LipOut).len()), (Some(End::Rest), 1));
        assert!(offset == 0.0 || missed.summary.end_position.x * offset < 0.0, "it turns around the cup");
    }
    assert_eq!(putt_past(1.05, 1.0).of(EventKind::LipOut), []);
}

#[test]
fn a_ball_can_fly_straight_in() {
    let (mut world, lob) = (world_on(&green()), launch([25.0, 70.0, 1.0, 2000.0, 0.0]));
    let pitch_mark = world.simulate(&lob).unwrap().land_position;
    world.set_cup(pitch_mark.x, pitch_mark.y + 0.05).unwrap();
    let played = play(Shot::new(&world, &lob).unwrap(), 60.0);
    assert_eq!(played.summary.end, Some(End::Holed));
    assert!(played.of(EventKind::Bounce).iter().all(|bounce| bounce.position.z < -0.01), "{:?}", played.events);
}
