//! Placing objects, starting among them, probing them, and what is refused.

use std::f64::consts::TAU;

use golf::*;

use super::scenes::*;
use super::solids::*;
use crate::support::*;

#[test]
fn a_start_inside_is_moved_out_the_shortest_way_with_no_speed() {
    let mut misses = Misses::default();
    let (block, tilted) = (Part::block([-1.0; 3], [1.0; 3]), direction(point(1.0, 2.0, 2.0)));
    let corner = direction(point(1.0, 1.0, 1.0));
    let places = [
        ("top", block.clone(), Z, Z),
        ("side", block.clone(), X, X),
        ("corner", block.clone(), point(1.0, 1.0, 1.0), corner),
        ("mesh's top", block.meshed(), Z, Z),
        ("mesh's underside", block.meshed(), -Z, -Z),
        ("sphere", Part::capsule(ZERO, ZERO, 2.0), tilted * 2.0, tilted),
    ];
    for (name, part, surface, normal) in places {
        let world = alone(&path(), Via::Objects, &[part]);
        for depth in [1e-4, 0.1, 0.5, 0.95].map(|share| share * R) {
            let soon = state_after(&world, &ball(surface + normal * (R - depth), ZERO), 0.002);
            misses.near((centre(&soon) - surface - normal * R).length(), 0.0, SINK, (name, depth));
            misses.near(speed(&soon), 0.0, 0.0021 * GRAVITY, ("speed", name, depth));
        }
    }
    misses.assert_none();
}

#[test]
fn a_ball_set_down_at_the_height_of_a_slope_neither_jumps_nor_falls_through() {
    let mut misses = Misses::default();
    for via in EVERY_WAY {
        for (slope, error) in [(0.0, -1e-5), (0.0, 1e-5), (0.0, -0.002), (0.1, 0.0), (0.3, 0.0), (0.7, 0.0)] {
            let slab = [Part::mesh(sheet([-20.0; 2], [20.0; 2], 3, |_, y| slope * y), 0.0)];
            let played = film(&alone(&green(), via, &slab), &moving(narrow(Z * error), narrow(X * 2.0)), 0.5);
            let normal = direction(point(0.0, -slope, 1.0));
            let gaps = played.frames[10..].iter().map(|frame| (centre(frame).dot(normal) - R).abs());
            misses.near(gaps.fold(0.0, f64::max), 0.0, SINK, (via, slope, error));
            misses.require(played.frames.last().unwrap().position.x > 0.4, (via, slope, error, played.summary.end));
        }
    }
    misses.assert_none();
}

/// Copies of one form, 10 ft apart, each with its own rotation and scale.
fn copies(form: &Form, random: &mut Random) -> Vec<Part> {
    let copy = |k: u32| Part {
        id: u64::from(k) << 33 | 5,
        material: k as u8,
        position: point(10.0 * f64::from(k % 10), 10.0 * f64::from(k / 10), random.between(-3.0, 3.0)),
        rotation: (random.axis(), random.between(0.0, TAU)),
        scale: random.between(0.3, 2.5),
        ..Part::new(form.clone())
    };
    (0..100).map(copy).collect()
}

#[test]
fn many_objects_share_one_shape_each_turned_and_scaled() {
    let (mut misses, mut random) = (Misses::default(), Random(31));
    let block = Part::block([-1.0, -0.7, -0.5], [1.0, 0.7, 0.5]);
    for form in [block.meshed().form, block.form, Form::Capsule([point(-0.8, 0.1, 0.0), X], 0.5)] {
        let (parts, shape) = (copies(&form, &mut random), form.shape());
        let mut world = without_terrain(vacuum_on(&green()));
        world.set_objects(&parts.iter().map(|part| part.object(&shape)).collect::<Vec<_>>()).unwrap();
        // The world keeps its own hold on the shape.
        drop(shape);
        let solids = solids_of(&parts);
        for part in &parts {
            let from = part.position + random.heading() * (0.3 * part.scale) + Z * 6.0;
            let expected = solids.lower(from, R).unwrap();
            let lie = world.probe(narrow(from)).unwrap().unwrap();
            let hit = film(&world, &ball(from, Z * -30.0), 0.25).of(EventKind::Bounce)[0];
            for (how, object, material, position, normal) in [
                ("probe", lie.object, lie.material, lie.position, lie.normal),
                ("drop", hit.object, hit.material, hit.position, hit.normal),
            ] {
                let scene = (how, part.material);
                misses.require((object, material) == (part.id, part.material), (scene, object, material));
                misses.near((wide(position) + Z * R - expected.centre).dot(expected.normal), 0.0, SINK, scene);
                misses.near((wide(normal) - expected.normal).length(), 0.0, 0.02, ("normal", scene));
            }
        }
    }
    misses.assert_none();
}

#[test]
fn a_rotation_is_normalised_and_zeros_are_defaults() {
    let part = Part { rotation: (X, 0.3), ..Part::block([-2.0, -2.0, 0.0], [2.0, 2.0, 2.0]) };
    let shape = part.form.shape();
    let top = |rotation: Quat, scale: f32| {
        let (mut world, mut object) = (world_on(&green()), part.object(&shape));
        (object.rotation, object.scale) = (rotation, scale);
        world.set_objects(&[object]).unwrap();
        world.probe(Vec3::new(0.3, 0.4, 9.0)).unwrap().unwrap().position.z
    };
    let Quat { x, y, z, w } = part.object(&shape).rotation;
    assert_near(top(Quat { x: 5.0 * x, y, z, w: 5.0 * w }, 1.0), top(Quat { x, y, z, w }, 1.0), 1e-4);
    assert_near(top(Quat { x: 0.0, y: 0.0, z: 0.0, w: 0.0 }, 0.0), 2.0, 1e-4);
}

#[test]
fn ground_is_a_landing_and_an_obstacle_is_as_a_collider() {
    let lob = |via, part| {
        let world = with_parts(with_material(vacuum_on(&green()), &path()), via, &[Part { id: 8, ..part }]);
        let played = play_from(&world, &ball(Z * 6.0, Y * 10.0));
        (played.events.iter().find(|event| event.object == 8).unwrap().kind, played.summary.land_material)
    };
    let (roof, wall) = (Part::block([-5.0, 2.0, 3.0], [5.0, 6.0, 4.0]), Part::block([-5.0, 2.0, 0.0], [5.0, 3.0, 9.0]));
    assert_eq!(lob(Via::Objects, wall.clone().obstacle()), (EventKind::Obstacle, 0));
    for part in [roof, wall] {
        assert_eq!(lob(Via::Objects, part.clone()), (EventKind::Bounce, 1));
        assert_eq!(lob(Via::Objects, part.clone().obstacle()), lob(EXACTLY[1], part));
    }
}

#[test]
fn objects_add_to_the_terrain_and_the_collider_until_they_are_cleared() {
    let wall = |id, y: f64| [Part { id, ..Part::block([-9.0, y, -1.0], [9.0, y + 1.0, 3.0]).obstacle() }];
    let world = with_parts(with_material(world_on(&green()), &frictionless(0.9)), EXACTLY[1], &wall(2, -2.0));
    let mut world = with_objects(world, &wall(3, 1.0));
    let struck = |world: &World| -> Vec<u64> {
        play_from(world, &ball(Z * R, Y * 25.0)).of(EventKind::Obstacle).iter().map(|hit| hit.object).take(2).collect()
    };
    assert_eq!(struck(&world), [3, 2]);
    world.set_objects(&[]).unwrap();
    assert_eq!(struck(&world), [0; 0]);
}

#[test]
fn with_no_terrain_heights_are_absolute_and_a_fallen_ball_is_off_the_map() {
    let mut world = with_objects(vacuum_on(&green()), &[Part::block([-1.0, -1.0, -9.0], [1.0, 1.0, -8.0])]);
    world.set_no_terrain(-20.0).unwrap();
    let shot = LaunchData { start_z: -8.0, ..launch([10.0, 0.0, 0.0, 0.0, 0.0]) };
    let played = play(Shot::new(&world, &shot).unwrap(), 60.0);
    assert_near(played.frames[1].position.z, -8.0, SINK);
    assert_eq!(played.summary.end, Some(End::OffMap));
    assert_near(played.summary.end_position.z, -20.0, 0.01);
    assert!(world.set_no_terrain(f32::NAN).unwrap_err().to_string().starts_with("lowestZ"));

    // The wind's height is absolute too, so this ball stays under it.
    world.set_aero_law(AeroLaw::Fitted);
    world.set_atmosphere(&windy(30.0, 90.0, 1.0)).unwrap();
    let lob = |start_z| world.simulate(&LaunchData { start_z, ..launch([15.0, 45.0, 0.0, 0.0, 0.0]) }).unwrap();
    assert!(lob(-8.0).end_position.x == 0.0 && lob(5.0).end_position.x > 0.5);

    world.set_ground(&green()).unwrap();
    assert_eq!(world.simulate(&launch([10.0, 0.0, 0.0, 0.0, 0.0])).unwrap().end, Some(End::Rest));
}

#[test]
fn a_probe_finds_the_first_solid_below_and_where_to_launch_from() {
    let bridge = Part { id: 4, material: 2, ..Part::block([-2.0, 8.0, 5.0], [2.0, 12.0, 6.0]) };
    let canopy = Part { role: Role::Foliage, ..Part::capsule(point(0.0, 10.0, 9.0), point(0.0, 10.0, 9.0), 2.0) };
    for via in EXACTLY {
        let slope = shaped(world_on(&green()), &green(), plane(0.0, 0.1));
        let world = with_parts(slope, via, &[bridge.clone(), canopy.clone()]);
        let probe = |world: &World, x, z| world.probe(Vec3::new(x, 10.0, z)).unwrap();
        for (from, object, material, z) in [(20.0, 4, 2, 6.0), (4.0, 0, 0, 1.0)] {
            let lie = probe(&world, 0.0, from).unwrap();
            assert_eq!((lie.object, lie.material, lie.position.x, lie.position.y), (object, material, 0.0, 10.0));
            assert_near(lie.position.z, z, SINK);
            assert_near(lie.start_z, z - 1.0, SINK);
            assert_near(lie.normal.y, if object == 0 { -0.1 / 1.01f32.sqrt() } else { 0.0 }, 1e-4);
        }
        let floating = without_terrain(world);
        assert_near(probe(&floating, 0.0, 20.0).unwrap().start_z, 6.0, SINK);
        // The ball has a width, so it catches an edge that its centre would miss.
        assert_near(probe(&floating, 2.0 + 0.6 * RADIUS, 20.0).unwrap().position.z, 6.0 - 0.2 * RADIUS, SINK);
        assert_eq!((probe(&floating, 2.1, 20.0), probe(&floating, 0.0, 4.0)), (None, None));
        assert!(floating.probe(Vec3::new(f32::NAN, 0.0, 0.0)).unwrap_err().to_string().starts_with("from"));
    }
}

#[test]
fn a_probe_works_in_any_physics() {
    for physics in [Physics::Libgolf46, Physics::Libgolf47, Physics::Realistic] {
        let mut world = World::new(physics);
        world.set_ground(&GroundSurface { height: 3.0, ..green() }).unwrap();
        let lie = world.probe(Vec3::new(1.0, 2.0, 50.0)).unwrap().unwrap();
        assert_eq!((lie.position, lie.normal), (Vec3::new(1.0, 2.0, 3.0), UP));
        let start = Shot::new(&world, &LaunchData { start_z: lie.start_z, ..launch([50.0, 20.0, 0.0, 0.0, 0.0]) });
        assert_eq!(start.unwrap().state().position.z, 3.0, "{physics:?}");
    }
}

#[test]
fn a_bad_shape_is_refused_by_name() {
    let (vertices, nan) = ([ORIGIN, UP, Vec3::new(1.0, 0.0, 0.0)], Vec3::new(0.0, f32::NAN, 0.0));
    let mesh = Mesh { vertices: &vertices, indices: &[0, 1, 2], materials: None, smooth_angle_deg: 0.0 };
    assert_refused(ObjectShape::mesh(&Mesh { indices: &[0, 1, 2, 0, 3, 1], ..mesh }), "indices[4]");
    assert_refused(ObjectShape::mesh(&Mesh { indices: &[0, 1], ..mesh }), "indices");
    assert_refused(ObjectShape::mesh(&Mesh { indices: &[], ..mesh }), "triangleCount");
    assert_refused(ObjectShape::mesh(&Mesh { vertices: &[ORIGIN, UP, nan], ..mesh }), "vertices[2].y");
    assert_refused(ObjectShape::mesh(&Mesh { materials: Some(&[1, 2]), ..mesh }), "materials");
    assert_refused(ObjectShape::mesh(&Mesh { smooth_angle_deg: 46.0, ..mesh }), "smoothAngleDeg");
    assert_refused(ObjectShape::capsule(ORIGIN, nan, 1.0), "b.y");
    assert_refused(ObjectShape::capsule(ORIGIN, UP, -1.0), "radius");
    assert_refused(ObjectShape::cuboid(Vec3::new(1.0, 1.0, -1.0)), "halfSize.z");
}

#[test]
fn a_bad_object_or_cup_is_refused_by_name_and_changes_nothing() {
    let wall = Part::block([-9.0, 3.0, -1.0], [9.0, 4.0, 3.0]);
    let (shape, mesh) = (wall.form.shape(), wall.meshed().form.shape());
    let mut world = with_objects(world_on(&green()), &[wall]);
    let shot = launch([10.0, 0.0, 5.0, 0.0, 0.0]);
    let before = world.simulate(&shot).unwrap();
    type Spoil = fn(&mut Object);
    let spoilers: [(&str, Spoil); 7] = [
        ("position.x", |object| object.position.x = f32::INFINITY),
        ("rotation", |object| object.rotation.w = f32::NAN),
        ("scale", |object| object.scale = -1.0),
        ("twigSpacing", |object| (object.role, object.twig_spacing) = (Role::Foliage, -1.0)),
        ("motion.period", |object| object.motion.period = -2.0),
        ("motion.travel.z", |object| object.motion.travel.z = f32::NAN),
        ("motion.axis", |object| object.motion.turn_rate = 1.0),
    ];
    for (name, spoil) in spoilers {
        let mut objects = [Object::new(&shape); 3];
        spoil(&mut objects[2]);
        assert_refused(world.set_objects(&objects), &format!("objects[2].{name}"));
    }
    for role in [Role::Foliage, Role::Trigger] {
        let mut hollow = Object::new(&mesh);
        hollow.role = role;
        assert_refused(world.set_objects(&[hollow]), "objects[0].");
    }
    assert_refused(world.cut_cup(&Cup { centre: Vec3::new(0.0, f32::NAN, 0.0), ..Cup::default() }), "centre.y");
    assert_refused(world.cut_cup(&Cup { depth: -1.0, ..Cup::default() }), "depth");
    assert_refused(world.cut_cup(&Cup { stick_radius: 1.0, ..Cup::default() }), "stickRadius");
    assert_refused(world.set_clock(f64::NAN), "seconds");
    assert_eq!(world.simulate(&shot).unwrap(), before);

    let mut libgolf = World::new(Physics::Libgolf47);
    for refusal in [libgolf.set_objects(&[Object::new(&shape)]), libgolf.cut_cup(&Cup::default())] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn the_order_of_triangles_and_objects_changes_no_bit() {
    let mut random = Random(32);
    // Nothing here shares an edge or a face, so no two features are ever equally near.
    let place = |random: &mut Random| random.heading() * random.between(1.5, 9.0) + Z * random.between(0.0, 1.0);
    let scrap = |random: &mut Random| [place(random); 3].map(|middle| middle + random.axis() * 0.8);
    let mut triangles: Vec<Corners> = (0..150).map(|_| scrap(&mut random)).collect();
    let forms = [Form::Block(point(0.3, 0.2, 0.4)), Form::Capsule([ZERO, X * 0.5], 0.2)];
    let mut others: Vec<Part> = (2..40)
        .map(|id| {
            let (position, rotation) = (place(&mut random), (random.axis(), 1.0));
            Part { id, position, rotation, ..Part::new(forms[id as usize % 2].clone()) }
        })
        .collect();
    let worlds = [(); 2].map(|()| {
        triangles.reverse();
        triangles.rotate_left(41);
        others.reverse();
        let parts = [&others[..], &[Part::mesh(triangles.clone(), 0.0)]].concat();
        with_objects(with_material(world_on(&green()), &path()), &parts)
    });
    let mut struck = 0;
    for _ in 0..100 {
        let shot = launch([random.range(4.0, 25.0), random.range(0.0, 15.0), random.range(-180.0, 180.0), 0.0, 0.0]);
        let [first, second] = worlds.each_ref().map(|world| play(Shot::new(world, &shot).unwrap(), 10.0));
        struck += usize::from(first.events.iter().any(|event| event.object != 0));
        assert_eq!((first.summary, first.events), (second.summary, second.events), "{shot:?}");
    }
    assert!(struck > 70, "only {struck} shots struck anything");
}
