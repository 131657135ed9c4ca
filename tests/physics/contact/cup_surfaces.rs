//! A cup finds its surface, follows its shape, and moves with it.

use golf::*;

use super::referee::Course;
use super::scenes::*;
use super::solids::*;
use super::timeline::*;
use crate::support::*;

fn cup_at(centre: Point) -> Cup {
    Cup { centre: narrow(centre), ..Cup::default() }
}

/// Whether a gentle putt drops into a cup whose rim is centred here.
fn takes_a_putt(world: &World, rim: Point) -> bool {
    let Summary { end, end_position, .. } = finish(world, &putt(rim - Y, Y * 3.0));
    end == Some(End::Holed) && (f64::from(end_position.z) - (rim.z - CUP_DEPTH)).abs() < SINK
}

fn deck(top: f64) -> Part {
    Part::block([-6.0, -6.0, top - 0.02], [6.0, 6.0, top])
}

#[test]
fn a_cup_is_cut_in_the_ground_however_far_above_or_below_it_is() {
    let mut misses = Misses::default();
    for (floor, z) in FLOORS.into_iter().flat_map(|floor| [10.0, -10.0, 0.6, -300.0].map(|z| (floor, z))) {
        let mut world = floor.world(&green(), 0.0);
        world.cut_cup(&cup_at(point(1.0, 5.0, z))).unwrap();
        misses.require(takes_a_putt(&world, point(1.0, 5.0, 0.0)), (floor, z));
    }
    misses.assert_none();
}

#[test]
fn a_cup_may_be_cut_before_its_ground_is_laid() {
    let mut world = with_material(world_on(&green()), &green());
    world.cut_cup(&cup_at(Y * 5.0)).unwrap();
    assert!(takes_a_putt(&world, Y * 5.0));
    Map { side: 65, spacing: 1.0, interpolation: Interpolation::Smooth }.lay(&mut world, |_, _| 10.0, |_, _| 0);
    assert!(takes_a_putt(&world, point(0.0, 5.0, 10.0)));
    assert!(takes_a_putt(&with_objects(without_terrain(world), &[deck(-4.0)]), point(0.0, 5.0, -4.0)));
}

#[test]
fn of_several_surfaces_a_cup_takes_the_nearest() {
    let storeys = with_objects(with_material(world_on(&green()), &green()), &[deck(3.0), Part { id: 2, ..deck(6.0) }]);
    let holed_storeys = |world: &World| [0.0, 3.0, 6.0].map(|z| takes_a_putt(world, Z * z));
    for (z, storey) in [(-5.0, 0), (1.2, 0), (1.8, 1), (4.2, 1), (4.8, 2), (50.0, 2)] {
        let mut world = storeys.clone();
        world.cut_cup(&cup_at(Z * z)).unwrap();
        assert_eq!(holed_storeys(&world), [0, 1, 2].map(|k| k == storey), "from z = {z}");
    }

    // With no height to go by, it takes the terrain, or else the highest ground.
    let mut world = storeys;
    world.set_cup(0.0, 0.0).unwrap();
    assert_eq!(holed_storeys(&world), [true, false, false]);
    assert_eq!(holed_storeys(&without_terrain(world)), [false, false, true]);
}

#[test]
fn a_cup_can_be_cut_again_from_a_probe_that_meets_its_stick() {
    for floor in FLOORS {
        let mut world = floor.world(&green(), 0.0);
        for _ in 0..3 {
            let centre = world.probe(Vec3::new(1.0, 5.0, 100.0)).unwrap().unwrap().position;
            world.cut_cup(&Cup { centre, stick_radius: 0.02, ..Cup::default() }).unwrap();
            assert!(takes_a_putt(&world, point(1.0, 5.0, 0.0)), "{floor:?}, from {centre:?}");
        }
    }
}

#[test]
fn a_cup_with_no_surface_fails_every_shot_and_says_so() {
    let mut off_the_map = world_on(&green());
    Map { side: 17, spacing: 1.0, interpolation: Interpolation::Smooth }.lay(&mut off_the_map, |_, _| 0.0, |_, _| 0);
    let putt = launch([3.0, 0.0, 0.0, 0.0, 0.0]);
    for mut world in EXACTLY.map(|via| alone(&green(), via, &[deck(0.0)])).into_iter().chain([off_the_map]) {
        world.cut_cup(&cup_at(X * 50.0)).unwrap();
        assert_refused(world.simulate(&putt), "the cup has no surface");
        assert_refused(world.simulate_all(&[putt; 9], 1)[8], "the cup has no surface");
        assert_refused(Shot::from_state(&world, &still(ZERO)), "the cup has no surface");
        world.clear_cup();
        assert_eq!(world.simulate(&putt).unwrap().end, Some(End::Rest));
    }
}

#[test]
fn a_cup_on_a_mound_takes_a_putt_and_traps_none() {
    let mut misses = Misses::default();
    let mound = |x: f64, y: f64| 0.15 * (3.0 - libm::hypot(x, y)).max(0.0);
    let on_map = |interpolation| Course::new(&[green()]).on_map(Map { side: 193, spacing: 0.25, interpolation }, mound);
    let fan = Course::new(&[green(); 2]).with_parts(Via::Objects, &[Part::mesh(cone(Z * 0.45, 3.0, -0.45, 32), 20.0)]);
    for (ground, course) in INTERPOLATIONS.map(on_map).into_iter().chain([fan]).enumerate() {
        let (course, mut holed) = (course.with_cup(Z * 0.45, 0.0), 0);
        for step in -8..=16i8 {
            let putt = LaunchData { start_y: -4.0, ..launch([5.46 + 0.05 * f32::from(step), 0.0, 0.0, 0.0, 0.0]) };
            let end = course.check_launch(&putt).map(|played| played.summary.end);
            holed += u32::from(matches!(end, Ok(Some(End::Holed))));
            misses.require(end.is_ok(), (ground, putt.ball_speed_mph, &end));
            misses.require((ground, step) != (0, 0) || matches!(end, Ok(Some(End::Holed))), ("at 5.46 mph", &end));
        }
        misses.require(holed >= 5, (ground, holed));
    }
    misses.assert_none();
}

#[test]
fn a_cup_overhead_is_a_can_that_a_putt_passes_or_rebounds_from() {
    let mut misses = Misses::default();
    for top in [0.3, 0.2, 0.4, 0.46, 0.6] {
        let thin = Part::mesh(sheet([-1.0, 2.0], [1.0, 4.0], 1, |_, _| top), 0.0);
        let course = Course::new(&[green(); 2]).with_parts(Via::Objects, &[thin]).with_cup(point(0.0, 3.0, top), 0.0);
        for direction in [0.0, 1.5, -3.0, 4.5] {
            let ended = course.check_launch(&launch([5.0, 0.0, direction, 0.0, 0.0])).map(|played| played.summary);
            let (end, y) = ended.as_ref().map_or((None, 0.0), |summary| (summary.end, summary.end_position.y));
            let passes = top - CUP_DEPTH > 2.0 * R;
            let is_right = end == Some(End::Rest) && (direction != 0.0 || (y > 3.0) == passes);
            misses.require(is_right, (top, direction, end, y, ended.err()));
        }
    }
    misses.assert_none();
}

#[test]
fn a_cup_rides_its_lift() {
    let mut misses = Misses::default();
    let lift = Part { motion: sliding(Z * 0.05, 4.0, 0.0), ..Part::block([-6.0, -6.0, -1.0], [6.0, 6.0, 0.0]) };
    for (form, lift) in [("mesh", lift.meshed()), ("box", lift)] {
        let course =
            Course::new(&[green(); 2]).without_terrain(-9.0).with_parts(Via::Objects, &[lift]).with_cup(ZERO, 0.0);
        for clock in (0..40).map(|step| 0.1 * f64::from(step)) {
            let course = course.clone().at_clock(clock);
            let start_z = (course.set_on_top(Y * -1.2).unwrap().z - R) as f32;
            let putt = LaunchData { start_y: -1.2, start_z, ..launch([2.2, 0.0, 0.0, 0.0, 0.0]) };
            let end = course.check_launch(&putt).map(|played| played.summary.end);
            misses.require(matches!(end, Ok(Some(End::Holed))), (form, clock, end));
        }
    }
    misses.assert_none();
}

#[test]
fn a_cup_stays_where_it_was_cut_in_a_ferry_or_a_turntable() {
    let mut misses = Misses::default();
    for motion in [sliding(X * 2.0, 40.0, 0.0), turning(Z, 0.15)] {
        let carrier = Part { motion, ..deck(0.0) };
        for (cut_at, played_at) in [(0.0, 0.0), (0.0, 9.0), (9.0, 0.0), (9.0, 86_425.0)] {
            let course = Course::new(&[green(); 2])
                .without_terrain(-9.0)
                .with_parts(Via::Objects, std::slice::from_ref(&carrier));
            let course = course.at_clock(cut_at).with_cup(Y * 2.0, 0.0).at_clock(played_at);
            let now = carrier.moved(played_at).apply(carrier.moved(cut_at).inverse().apply(Y * 2.0));
            let drop_at = |at: Point| course.check_from(&still(at + Z * 0.05)).map(|played| played.summary.end);
            misses.require(matches!(drop_at(now), Ok(Some(End::Holed))), (motion, cut_at, played_at, drop_at(now)));
            let is_closed = cut_at == played_at || matches!(drop_at(Y * 2.0), Ok(Some(End::Rest)));
            misses.require(is_closed, ("where it was", motion, cut_at, played_at));
        }
    }
    misses.assert_none();
}
