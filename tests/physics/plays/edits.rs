//! Adding and removing objects, hulls, several cups, and what a world says that it holds.

use super::*;
use crate::contact::timeline::*;

/// The objects that a ball along y meets in its first 2 s, in order.
fn met(world: &World) -> Vec<u64> {
    let mut objects: Vec<u64> =
        film(world, &ball(Z * R, Y * 5.0), 2.0).events.iter().map(|event| event.object).collect();
    objects.retain(|&object| object != 0);
    objects.dedup();
    objects
}

#[test]
fn an_id_names_all_its_objects_and_an_edit_leaves_clones_and_shots_alone() {
    let mut world = rink(&[zone(2, 1.0, 2.0, Effect::default()), wall(3, 9.0)]);
    wall(2, 6.0).add_to(&mut world);
    let (before, mut shot) = (world.clone(), Shot::from_state(&world, &ball(Z * R, Y * 5.0)).unwrap());
    world.remove_objects(2).unwrap();
    assert_eq!((met(&before), met(&world)), (vec![2], vec![3]));
    shot.advance(2.0).unwrap();
    assert!(shot.state().position.y < 6.0);
}

#[test]
fn a_path_and_an_effect_belong_to_an_id_until_its_objects_go() {
    let (route, effect) = (Route::once(&[key(0.0, Y * 2.0)]), Effect { kick: 3.0, ..Effect::default() });
    let rebound = |world: &World| film(world, &ball(Z * R, Y * 5.0), 2.0).of(EventKind::Obstacle)[0];
    let mut world = rink(&[Part { route, effect, ..wall(2, 50.0) }]);
    wall(2, 1.0).add_to(&mut world);
    assert_near(rebound(&world).position.y, 3.0 - R, SINK);
    assert_near(rebound(&world).velocity_after.y, -5.5, 0.01);

    let replaced = with_objects(world.clone(), &[wall(2, 1.0)]);
    world.remove_objects(2).unwrap();
    wall(2, 1.0).add_to(&mut world);
    for world in [replaced, world] {
        assert_near(rebound(&world).position.y, 1.0 - R, SINK);
        assert_near(rebound(&world).velocity_after.y, -2.5, 0.01);
    }
}

#[test]
fn a_ball_in_play_meets_a_new_wall_and_passes_one_that_has_gone() {
    let mut play = play_of(&rink(&[wall(2, 3.0)]), &[ball(Z * R, Y * 5.0)]);
    play.advance(0.5).unwrap();
    edit(&mut play, |world| {
        world.remove_objects(2).unwrap();
        wall(3, 6.0).add_to(world);
    });
    let [(_, hit)] = of_kind(&run(&mut play, 2.0), EventKind::Obstacle)[..] else { panic!("expected one impact") };
    assert_eq!(hit.object, 3);
    assert_near(hit.time, (6.0 - R) / 5.0, 1e-3);
}

#[test]
fn a_ball_that_something_new_overlaps_is_moved_out_with_no_speed_or_is_stuck() {
    for depth in [0.1 * R, 0.9 * R] {
        let mut play = play_of(&rink(&[]), &[still(ZERO)]);
        play.advance(1.0).unwrap();
        edit(&mut play, |world| wall(2, R - depth).add_to(world));
        play.advance(1.0).unwrap();
        assert_near((position(&play, 0) + Y * depth).length(), 0.0, SINK);
        assert_eq!((velocity(&play, 0), end(&play, 0)), (ZERO, Some(End::Rest)));

        edit(&mut play, |world| Part { id: 3, ..Part::block([-9.0, -9.0, 1.2 * R], [9.0; 3]) }.add_to(world));
        play.advance(0.1).unwrap();
        assert_eq!(end(&play, 0), Some(End::Stuck));
    }
}

#[test]
fn an_edit_wakes_only_the_balls_that_it_disturbs() {
    let mut play = play_of(&flat(&green(), &[]), &[still(ZERO), still(X * 3.0), still(Y * 5.0), still(Y * 20.0)]);
    run(&mut play, 1.0);
    edit(&mut play, |world| {
        world.set_cup(0.0, 0.0).unwrap();
        zone(2, 4.0, 6.0, Effect { acceleration: narrow(Y * 9.0), ..Effect::default() }).add_to(world);
        zone(3, 19.0, 21.0, Effect::default()).add_to(world);
    });
    let mut events = run(&mut play, 20.0);
    assert_eq!([0, 1, 2, 3].map(|ball| end(&play, ball).unwrap()), [End::Holed, End::Rest, End::Rest, End::Rest]);
    assert!(position(&play, 2).y > 6.0 && events.iter().all(|(ball, _)| *ball != 1));

    edit(&mut play, |world| world.remove_objects(3).unwrap());
    events.extend(run(&mut play, 1.0));
    let crossings = events.iter().filter(|(_, event)| event.object == 3).map(|(ball, event)| (*ball, event.kind));
    assert_eq!(crossings.collect::<Vec<_>>(), [(3, EventKind::Enter), (3, EventKind::Leave)]);
}

#[test]
fn a_ball_in_play_takes_a_new_surface_and_a_new_wind_from_that_moment() {
    let mut play = play_of(&vacuum_on(&rigid(0.4, 0.0)), &[putt(ZERO, Y * 4.0)]);
    play.advance(1.0).unwrap();
    edit(&mut play, |world| world.set_ground(&rigid(0.4, 0.1)).unwrap());
    play.advance(9.0).unwrap();
    assert_near(position(&play, 0).y, 4.0 + 16.0 / (0.2 * GRAVITY), 0.005);

    let mut play = play_of(&world_on(&fairway()), &[launch([120.0, 16.0, 0.0, 7000.0, 0.0]).into()]);
    play.advance(2.0).unwrap();
    let expected = state_after(&world_in(&windy(20.0, 90.0, 0.0)), &play.state(0).unwrap(), 2.0);
    edit(&mut play, |world| world.set_atmosphere(&windy(20.0, 90.0, 0.0)).unwrap());
    play.advance(2.0).unwrap();
    assert_near((position(&play, 0) - wide(expected.position)).length(), 0.0, 0.15);
}

#[test]
fn the_hull_of_a_boxs_corners_is_that_box_in_every_role() {
    let mut misses = Misses::default();
    for role in [Role::Ground, Role::Obstacle, Role::Trigger, Role::Foliage] {
        let block = Part {
            role,
            id: 2,
            rotation: (direction(X + Z), 0.4),
            scale: 1.5,
            twig_spacing: 1e6,
            ..Part::block([-1.0, 3.0, 4.0], [1.0, 4.0, 6.0])
        };
        let mut hull = block.hulled();
        if let Form::Hull(points) = &mut hull.form {
            points.extend([ZERO, X, points[3], Z * 0.5]);
        }
        for start in [-1.2, 0.0, 0.7].map(|x| ball(point(x, 0.0, 5.0), Y * 60.0)) {
            let [expected, actual] =
                [&block, &hull].map(|part| film(&flat(&path(), std::slice::from_ref(part)), &start, 0.15));
            misses.require(
                kinds(&actual) == kinds(&expected) && actual.events.iter().any(|event| event.object == 2),
                (role, kinds(&actual)),
            );
            for (a, b) in actual.events.iter().zip(&expected.events) {
                misses.near((a.position - b.position).length(), 0.0, SINK, (role, a.kind));
                misses.near((a.velocity_after - b.velocity_after).length(), 0.0, 0.2, (role, a.kind));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_hull_of_the_most_points_is_as_round_as_they_are() {
    let mut random = Random(72);
    let world = flat(&path(), &[Part::new(Form::Hull((0..4096).map(|_| random.axis() * 2.0).collect()))]);
    for _ in 0..50 {
        let lie = world.probe(narrow(random.heading() * random.between(0.0, 1.7) + Z * 9.0)).unwrap().unwrap();
        assert_near((wide(lie.position) + Z * R).length(), 2.0 + R - 0.01, 0.011);
    }
}

#[test]
fn each_cup_gives_its_id_and_the_caddie_takes_the_nearest() {
    let mut world = world_on(&green());
    let place = |id: u64| point((id % 32) as f64 * 3.0, (id / 32) as f64 * 3.0, 0.0);
    (0..1024).for_each(|id| world.add_cup(&Cup { centre: narrow(place(id)), ..Cup::default() }, id << 32 | 7).unwrap());
    assert_refused(world.add_cup(&Cup::default(), 1), "cups is 1025");
    let holed_in = |world: &World, id: u64| {
        let played = play_from(world, &putt(place(id) - Y, Y * 2.5));
        (played.summary.end == Some(End::Holed)).then(|| played.of(EventKind::End)[0].object)
    };
    for id in [0, 1, 500, 1023] {
        assert_eq!(holed_in(&world, id), Some(id << 32 | 7));
    }
    let aim =
        world.aim(&LaunchData { start_x: 7.0, start_y: 9.5, ..launch([3.0, 0.0, 0.0, 0.0, 0.0]) }, Goal::Hole).unwrap();
    assert!(aim.reached && world.simulate(&aim.launch).unwrap().end == Some(End::Holed));

    let mut cleared = world.clone();
    cleared.clear_cup();
    world.cut_cup(&Cup::default()).unwrap();
    assert_eq!(
        [holed_in(&world, 0).is_some(), holed_in(&world, 1).is_some(), holed_in(&cleared, 0).is_some()],
        [true, false, false]
    );
}

#[test]
fn a_worlds_triangles_are_its_objects_where_they_are_at_that_time() {
    let block =
        Part { id: 2, material: 4, rotation: (X, 0.5), scale: 2.0, ..Part::block([4.0, 0.0, 3.0], [5.0, 2.0, 6.0]) };
    let route = Route::once(&[key(0.0, ZERO), turned_key(4.0, Y * 8.0, Z, 2.0)]);
    let parts = [
        (Part { id: 3, motion: turning(Y, 0.7), ..block.meshed().obstacle() }, 88.0),
        (Part { route, ..block.hulled().trigger(4) }, 88.0),
        (Part { id: 5, role: Role::Foliage, ..Part::capsule(Z * 9.0, Z * 11.0, 1.0) }, 8.0 * std::f64::consts::PI),
        (block, 88.0),
    ];
    let triangles = flat(&green(), &parts.clone().map(|(part, _)| part)).triangles(1.5).unwrap();
    for (part, expected_area) in parts {
        let (mut area, solids, undo) = (0.0, part.solids(), part.moved(1.5).inverse());
        for triangle in triangles.iter().filter(|triangle| triangle.object == part.id) {
            assert_eq!(
                (triangle.role, triangle.material, triangle.moves),
                (part.role, part.material, [3, 4].contains(&part.id))
            );
            let [a, b, c] = triangle.corners.map(|corner| undo.apply(wide(corner)));
            area += 0.5 * (b - a).cross(c - a).length();
            for corner in [a, b, c] {
                assert_near(
                    solids.iter().map(|solid| solid.convex.distance(corner).0).fold(f64::MAX, f64::min),
                    0.0,
                    1e-3,
                );
            }
        }
        // Facets fall a little short of a curve.
        assert_near(area, expected_area, if part.id == 5 { 0.1 * expected_area } else { 0.01 });
    }
}

#[test]
fn a_worlds_triangles_show_a_cup_in_its_surface() {
    let mut world = flat(&green(), &[Part { motion: sliding(Z, 4.0, 0.0), ..deck(2, 3.0) }]);
    world.add_cup(&Cup { centre: Vec3::new(1.0, 2.0, 9.0), ..Cup::default() }, 8).unwrap();
    let cup: Vec<Triangle> =
        world.triangles(1.0).unwrap().into_iter().filter(|triangle| triangle.object == 8).collect();
    let corners = || cup.iter().flat_map(|triangle| triangle.corners).map(|corner| corner - Vec3::new(1.0, 2.0, 4.0));
    assert!(cup.iter().all(|triangle| triangle.moves));
    assert_near(corners().map(horizontal).fold(0.0, f32::max), CUP_RADIUS, 1e-3);
    assert_near(corners().map(|corner| corner.z).fold(f32::MIN, f32::max), 0.0, 1e-3);
    assert_near(corners().map(|corner| corner.z).fold(f32::MAX, f32::min), -CUP_DEPTH, 1e-3);
}
