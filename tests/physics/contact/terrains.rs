//! Height maps and hosts' terrains at their hardest: cliffs, corners, creases and small patches.

use golf::*;

use super::referee::Course;
use super::scenes::*;
use super::solids::*;
use crate::support::*;

#[test]
fn a_ball_rebounds_from_a_cliff_on_a_map() {
    for (height, interpolation) in [25.0, 10.0].into_iter().flat_map(|height| INTERPOLATIONS.map(|way| (height, way))) {
        let map = Map { side: 129, spacing: 1.0, interpolation };
        let course = Course::new(&[fairway()]).on_map(map, |x, y| if y + 0.3 * x > 20.0 { height } else { 0.0 });
        let played = course.check_launch(&launch([38.0, 2.0, 0.0, 3000.0, 0.0]));
        let played = played.unwrap_or_else(|fault| panic!("{height} ft, {interpolation:?}: {fault:?}"));
        let rebounds = played.frames.iter().any(|frame| frame.velocity.y + 0.3 * frame.velocity.x < -0.1);
        assert!(rebounds && played.summary.end == Some(End::Rest), "{height} ft, {interpolation:?}");
    }
}

#[test]
fn a_ball_leaves_the_corner_of_a_hosts_walls() {
    let walls = |x: f64, y: f64| [if y > 10.0 || x > 4.0 { 3.0 } else { 0.0 }, 0.0, 0.0];
    let course = Course::new(&[green()]).on_host_terrain(walls);
    let summary = course.check_launch(&launch([159.0, 0.0, 21.8, 0.0, 0.0])).unwrap().summary;
    assert_eq!(summary.end, Some(End::Rest));
    assert!(horizontal(summary.end_position - Vec3::new(4.0, 10.0, 0.0)) > 0.1, "{summary:?}");
}

#[test]
fn a_ball_does_not_creep_for_ever_beside_a_crease() {
    let heights: Vec<f32> =
        (0..33 * 33u16).map(|k| f32::from(k % 33 + k / 33 + (k % 33).max(k / 33)) / 30.48).collect();
    for interpolation in [Interpolation::Triangles, Interpolation::TrianglesFlipped] {
        let (origin, spacing) = ([0.0; 2], [1.0; 2]);
        let map =
            HeightMap { heights: &heights, materials: None, columns: 33, rows: 33, interpolation, origin, spacing };
        let mut world = world_on(&green());
        world.set_height_map(&map).unwrap();
        let summary = world.simulate(&LaunchData { start_x: 15.1, start_y: 15.0, ..LaunchData::default() }).unwrap();
        assert_eq!(summary.end, Some(End::Rest), "{interpolation:?}");
    }
}

#[test]
fn a_roll_through_one_hazard_sample_ends_there_from_every_side() {
    let (mut misses, mut random) = (Misses::default(), Random(22));
    for interpolation in INTERPOLATIONS {
        let mut world = world_on(&green());
        let map = Map { side: 65, spacing: 3.0, interpolation };
        map.lay(&mut world, |_, _| 0.0, |x, y| u8::from(x == 0.0 && y == 60.0));
        world.set_material(1, &green(), true).unwrap();
        for _ in 0..600 {
            // The sample's square reaches this far to each side of a line through its middle.
            let (heading, offset) = (random.heading(), random.between(-2.3, 2.3));
            let half_width = 1.5 * (heading.x.abs() + heading.y.abs());
            let start = Y * 60.0 + Z.cross(heading) * offset - heading * random.between(3.0, 9.0);
            let Summary { end, end_position, .. } = finish(&world, &putt(start, heading * random.between(8.0, 12.0)));
            let scene = (interpolation, start, heading, end, end_position);
            if offset.abs() < half_width - 0.01 {
                misses.require(end == Some(End::Hazard), scene);
                misses.near(end_position.x.abs().max((end_position.y - 60.0).abs()), 1.5, 0.01, scene);
            } else if offset.abs() > half_width + 0.01 {
                misses.require(end == Some(End::Rest), scene);
            }
        }
    }
    misses.assert_none();
}

#[test]
fn an_apex_has_the_material_last_touched() {
    let mut map = world_on(&green());
    Map { side: 65, spacing: 3.0, interpolation: Interpolation::Smooth }.lay(&mut map, |_, _| 0.0, |_, _| 3);
    let deck = Part { material: 3, ..Part::block([-99.0, -99.0, -1.0], [99.0, 99.0, 0.0]) };
    for mut world in [map, alone(&green(), Via::Objects, &[deck])] {
        world.set_material(3, &path(), false).unwrap();
        let peaks = play_from(&world, &moving(UP * 3.0, Vec3::new(0.0, 2.0, -1.0))).of(EventKind::Apex);
        assert!(peaks.len() > 3 && peaks.iter().all(|peak| peak.material == 3), "{peaks:?}");
    }
}

#[test]
fn a_tower_far_from_the_line_of_play_changes_no_shot() {
    let mut random = Random(31);
    for interpolation in INTERPOLATIONS {
        let (plain, mut towered) = (on_hills(world_on(&fairway()), interpolation), world_on(&fairway()));
        let height = |x: f64, y: f64| hills(x, y)[0] + if (x, y) == (720.0, 0.0) { 900.0 } else { 0.0 };
        Map { side: 513, spacing: 3.0, interpolation }.lay(&mut towered, height, |_, _| 0);
        for shot in (0..300).map(|_| random.shot()) {
            let [expected, actual] = [&plain, &towered].map(|world| world.simulate(&shot).unwrap());
            assert_near((actual.land_position - expected.land_position).length(), 0.0, 0.002);
            assert_eq!((actual.end, actual.bounces), (expected.end, expected.bounces));
        }
    }
}

#[test]
fn a_roll_that_curls_over_the_border_of_a_map_has_left_it() {
    let (surface, slope) = (rigid(0.4, 0.01), -0.2);
    let normal = unit(Vec3::new(0.0, 0.2, 1.0));
    for interpolation in INTERPOLATIONS {
        let (mut world, map) = (world_on(&surface), Map { side: 17, spacing: 12.0, interpolation });
        map.lay(&mut world, |_, y| slope * y, |_, _| 0);
        let border = map.origin()[1];
        // It would turn round 0.02 to 0.2 ft beyond the border.
        for step in 1..=10u8 {
            let slowing = (5.0 / 7.0 * 0.2 + 0.01) * G / 1.04;
            let speed = (2.0 * slowing * (1.0 + 0.02 * f32::from(step))).sqrt();
            let start = Vec3::new(1.0, border + 1.0, -0.2 * (border + 1.0));
            let summary = play_from(&world, &rolling(start, Vec3::new(3.0, -speed, 0.2 * speed), normal)).summary;
            assert_eq!(summary.end, Some(End::OffMap));
            assert_near(summary.end_position.y, border, 0.005);
        }
    }
}

/// A green in triangles, as a map and as a mesh.
fn as_map_and_mesh(spacing: f32, height: impl Fn(f64, f64) -> f64 + Copy) -> [World; 2] {
    let map = Map { side: 129, spacing, interpolation: Interpolation::Triangles };
    let mut on_map = world_on(&green());
    map.lay(&mut on_map, height, |_, _| 0);
    let low = map.origin().map(f64::from);
    let triangles = sheet(low, low.map(|low| low + 128.0 * f64::from(spacing)), 128, height);
    [on_map, alone(&green(), Via::Objects, &[Part::mesh(triangles, 0.0)])]
}

#[track_caller]
fn assert_ends_alike(worlds: &[World; 2], putt: LaunchData) {
    let [on_map, on_mesh] = worlds.each_ref().map(|world| {
        let start_z = world.probe(Vec3::new(putt.start_x, putt.start_y, 9.0)).unwrap().unwrap().start_z;
        world.simulate(&LaunchData { start_z, ..putt }).unwrap().end_position
    });
    assert!((on_map - on_mesh).length() < 0.02, "{on_map:?} on the map, and {on_mesh:?} on the mesh: {putt:?}");
}

#[test]
fn putts_across_a_maps_creases_end_as_on_a_mesh_of_its_triangles() {
    let fine = as_map_and_mesh(1.0, |x, y| 0.3 * libm::sin(x / 6.0) * libm::cos(y / 7.0));
    assert_ends_alike(&fine, LaunchData { start_x: 0.3, start_y: 0.4, ..launch([7.5, 0.0, 83.0, 0.0, 0.0]) });

    let coarse = as_map_and_mesh(2.0, |x, y| 0.1 * libm::sin(0.3 * x + 1.0) + 0.15 * libm::sin(0.2 * y));
    let mut random = Random(32);
    for _ in 0..200 {
        let putt = launch([random.range(2.0, 9.0), 0.0, random.range(-80.0, 80.0), 0.0, 0.0]);
        for worlds in [&coarse, &fine] {
            assert_ends_alike(worlds, LaunchData { start_x: 0.7, start_y: 0.3, ..putt });
        }
    }
}

#[test]
fn a_plane_of_slivers_plays_as_one_face() {
    let mut misses = Misses::default();
    let (along, across) = (direction(point(1.0, 1.0, 0.02)), direction(point(-1.0, 1.0, 0.0)));
    let plane = |strips: u32| {
        let line: Vec<Point> =
            (0..=strips).map(|k| across * (50.0 * f64::from(k) / f64::from(strips) - 25.0)).collect();
        alone(&green(), Via::Objects, &[Part::mesh(strip(&line, along * 40.0), 0.0)])
    };
    let (whole, slivers) = (plane(1), plane(10_000));
    for shot in [
        [6.0, 0.0, 0.0, 0.0, 0.0],
        [5.0, 0.0, 45.0, 0.0, 0.0],
        [5.0, 0.0, -130.0, 0.0, 0.0],
        [9.0, 30.0, -45.0, 900.0, 0.0],
    ] {
        let [expected, actual] = [&whole, &slivers].map(|world| play(Shot::new(world, &launch(shot)).unwrap(), 10.0));
        misses.require(
            actual.summary.end == Some(End::Rest) && kinds(&actual) == kinds(&expected),
            (shot, kinds(&actual)),
        );
        misses.near((actual.summary.end_position - expected.summary.end_position).length(), 0.0, 0.005, shot);
    }
    misses.assert_none();
}

#[test]
fn the_whole_sphere_stays_outside_a_maps_cliff() {
    let (mut misses, mut random) = (Misses::default(), Random(33));
    for (interpolation, rise) in INTERPOLATIONS.into_iter().flat_map(|way| [0.6, 3.0, 40.0].map(|rise| (way, rise))) {
        let map = Map { side: 129, spacing: 0.5, interpolation };
        let course = Course::new(&[green()]).on_map(map, |_, y| if y > 4.0 { rise } else { 0.0 });
        for angle in [0.0, 0.0, 0.0, 10.0, 25.0] {
            let shot = launch([random.range(5.0, 30.0), angle, random.range(-50.0, 50.0), 0.0, 0.0]);
            let fault = course.check_launch(&shot).err();
            misses.require(fault.is_none(), (interpolation, rise, shot, fault));
        }
    }
    misses.assert_none();
}
