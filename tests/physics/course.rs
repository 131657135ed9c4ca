//! Height maps, materials and the cup.

use golf::*;

use crate::support::*;

const CUP_RADIUS: f32 = 2.125 / 12.0;

/// The map's surface, worked out apart from the library.
pub fn interpolate(map: &Map, sample: impl Fn(f64, f64) -> f64, x: f32, y: f32) -> f32 {
    let ([x0, y0], spacing, last) = (map.origin().map(f64::from), f64::from(map.spacing), f64::from(map.side - 1));
    let (u, v) = ((f64::from(x) - x0) / spacing, (f64::from(y) - y0) / spacing);
    let (i, j) = (u.floor().clamp(0.0, last - 1.0), v.floor().clamp(0.0, last - 1.0));
    let (u, v) = (u - i, v - j);
    let at = |di: f64, dj: f64| sample(x0 + (i + di) * spacing, y0 + (j + dj) * spacing);
    let spline = |first: f64, t: f64, at: &dyn Fn(f64) -> f64| {
        let (b, c) = (at(0.0), at(1.0));
        let (leaving, arriving) = (
            if first > 0.0 { 0.5 * (c - at(-1.0)) } else { c - b },
            if first + 1.0 < last { 0.5 * (at(2.0) - b) } else { c - b },
        );
        b + t * (leaving + t * (3.0 * (c - b) - 2.0 * leaving - arriving + t * (2.0 * (b - c) + leaving + arriving)))
    };
    (match map.interpolation {
        Interpolation::Smooth => spline(j, v, &|dj| spline(i, u, &|di| at(di, dj))),
        Interpolation::Triangles if u >= v => (1.0 - u) * at(0.0, 0.0) + (u - v) * at(1.0, 0.0) + v * at(1.0, 1.0),
        Interpolation::Triangles => (1.0 - v) * at(0.0, 0.0) + (v - u) * at(0.0, 1.0) + u * at(1.0, 1.0),
        _ if u + v <= 1.0 => (1.0 - u - v) * at(0.0, 0.0) + u * at(1.0, 0.0) + v * at(0.0, 1.0),
        _ => (u + v - 1.0) * at(1.0, 1.0) + (1.0 - v) * at(1.0, 0.0) + (1.0 - u) * at(0.0, 1.0),
    }) as f32
}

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

/// Rolls past a cup 3 ft away, at this offset and this multiple of the capture speed there.
fn putt_past(offset: f32, multiple: f32) -> Played {
    let mut world = world_on(&rigid(0.4, 0.056));
    world.set_cup(-offset * CUP_RADIUS, 3.0).unwrap();
    let at_cup = multiple * 1.63 * 3.28084 * (1.0 - offset * offset);
    play_from(&world, &rolling(ORIGIN, Vec3::new(0.0, (at_cup * at_cup + 2.0 * 0.056 * G * 3.0).sqrt(), 0.0), UP))
}

#[test]
fn a_putt_drops_below_the_capture_speed_and_lips_out_above_it() {
    for offset in [0.0, 0.25, -0.5, 0.75, 0.9] {
        let holed = putt_past(offset, 0.9);
        assert_eq!(holed.summary.end, Some(End::Holed));
        assert!(horizontal(holed.summary.end_position - Vec3::new(-offset * CUP_RADIUS, 3.0, 0.0)) < CUP_RADIUS);

        let [(kept, turn), (fast_kept, fast_turn)] = [1.1, 2.0].map(|multiple| {
            let played = putt_past(offset, multiple);
            assert_eq!(played.summary.end, Some(End::Rest));
            let [lip] = played.of(EventKind::LipOut)[..] else { panic!("expected one lip-out") };
            (lip.velocity_after.length() / lip.velocity_before.length(), -unit(lip.velocity_after).x * offset.signum())
        });
        assert!(kept < fast_kept && fast_kept < 1.0);
        assert!(offset == 0.0 || (turn > fast_turn && fast_turn > 0.0), "it turns around the cup");
    }
    assert_eq!(putt_past(1.05, -5.0).of(EventKind::LipOut), []);
}

#[test]
fn a_ball_can_fly_straight_in() {
    let (mut world, wedge) = (world_on(&green()), launch([80.0, 32.0, 1.0, 8000.0, 300.0]));
    let pitch_mark = world.simulate(&wedge).unwrap().land_position;
    world.set_cup(pitch_mark.x, pitch_mark.y + 0.05).unwrap();
    let summary = world.simulate(&wedge).unwrap();
    assert_eq!((summary.end, summary.bounces, summary.end_position), (Some(End::Holed), 0, pitch_mark));
}
