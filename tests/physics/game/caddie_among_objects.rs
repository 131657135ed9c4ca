//! Aiming where objects and a cup are in play.

use golf::*;

use crate::support::*;

const WALL: u8 = 1;

fn real_cup(x: f32, y: f32) -> Cup {
    Cup { centre: Vec3::new(x, y, 0.0), stick_radius: 0.25 / 12.0, ..Cup::default() }
}

fn placed(shape: &ObjectShape, role: Role, position: [f32; 3]) -> Object<'_> {
    let mut object = Object::new(shape);
    (object.role, object.material, object.position) = (role, WALL, position.into());
    object
}

fn walled_green() -> World {
    let mut world = world_on(&green());
    world.set_material(WALL, &rigid(0.7, 0.05), false).unwrap();
    world
}

#[track_caller]
fn holing(world: &World, guess: &LaunchData, past_cup_ft: f32) -> Played {
    let aim = world.aim_with(guess, Goal::Hole, &AimOptions { past_cup_ft, ..AimOptions::default() }).unwrap();
    let played = play(Shot::new(world, &aim.launch).unwrap(), 60.0);
    assert_eq!((aim.reached, played.summary.end), (true, Some(End::Holed)), "{aim:?}");
    played
}

#[test]
fn it_holes_a_real_cup_on_any_slope_at_any_pace() {
    let mut random = Random(60);
    for _ in 0..60 {
        let slope = plane(random.range(-0.02, 0.02).into(), random.range(0.0, 0.09).into());
        let mut world = shaped(world_on(&green()), &green(), slope);
        world.cut_cup(&real_cup(0.0, 0.0)).unwrap();
        let (start_x, start_y) = (random.range(2.0, 12.0), random.range(-10.0, 10.0));
        holing(
            &world,
            &LaunchData { start_x, start_y, ..launch([5.0, 0.0, 0.0, 0.0, 0.0]) },
            random.range(-2.0, 3.0).max(0.0),
        );
    }
}

#[test]
fn it_banks_a_putt_round_a_wall() {
    let [side, across] = [[0.1, 10.0, 0.4], [2.0, 0.1, 0.4]].map(|half| ObjectShape::cuboid(half.into()).unwrap());
    let mut world = walled_green();
    let walls = [placed(&side, Role::Obstacle, [4.0, 6.0, 0.0]), placed(&across, Role::Obstacle, [0.0, 6.0, 0.0])];
    world.set_objects(&walls).unwrap();
    world.cut_cup(&real_cup(0.0, 12.0)).unwrap();
    for past_cup_ft in [0.0, 1.0] {
        let played = holing(&world, &launch([5.0, 0.0, 0.0, 0.0, 0.0]), past_cup_ft);
        assert_near(played.of(EventKind::Obstacle)[0].position.x, 3.9 - RADIUS, 0.01);
    }
}

#[test]
fn it_times_a_putt_through_a_windmill() {
    let blade = ObjectShape::cuboid([2.0, 0.05, 0.3].into()).unwrap();
    let (mut world, mut windmill) = (walled_green(), placed(&blade, Role::Obstacle, [0.0, 6.0, 2.03]));
    windmill.motion = Motion { axis: [0.0, 1.0, 0.0].into(), turn_rate: 2.0, ..Motion::default() };
    world.set_objects(&[windmill]).unwrap();
    world.cut_cup(&real_cup(0.0, 12.0)).unwrap();
    for tenths in 0..16 {
        world.set_clock(0.1 * f64::from(tenths)).unwrap();
        holing(&world, &launch([5.0, 0.0, 0.0, 0.0, 0.0]), 0.0);
    }
}

#[test]
fn it_finds_a_way_through_foliage() {
    let (mut random, crown) = (Random(61), ObjectShape::capsule(ORIGIN, UP * 100.0, 10.0).unwrap());
    let mut world = world_on(&fairway());
    world.set_objects(&[placed(&crown, Role::Foliage, [0.0, 100.0, 0.0])]).unwrap();
    for _ in 0..100 {
        let target = [random.range(-10.0, 10.0), random.range(250.0, 400.0)];
        let aim = world.aim(&launch([100.0, 20.0, 0.0, 6000.0, 0.0]), Goal::Rest(target)).unwrap();
        assert!(aim.reached, "{aim:?} for {target:?}");
    }
}

fn putt() -> LaunchData {
    launch([5.0, 0.0, 0.0, 0.0, 0.0])
}

fn add_box(world: &mut World, id: u64, role: Role, half: [f32; 3], position: [f32; 3]) {
    let shape = ObjectShape::cuboid(half.into()).unwrap();
    let mut object = placed(&shape, role, position);
    (object.id, object.material) = (id, if role == Role::Ground { 0 } else { WALL });
    world.add_objects(&[object]).unwrap();
}

fn key(time: f64, position: [f32; 3]) -> Key {
    Key { time, pose: Pose { position: position.into(), rotation: Quat::IDENTITY }, smooth: false }
}

#[test]
fn it_holes_the_cup_that_was_asked_for_though_another_with_its_id_is_in_the_way() {
    let mut world = walled_green();
    for (x, y) in [(0.0, 6.0), (0.2, 12.0), (-7.0, 3.0)] {
        world.add_cup(&Cup { centre: Vec3::new(x, y, 0.0), ..Cup::default() }, 7).unwrap();
    }
    for [x, y] in [[0.0, 6.0], [0.2, 12.0], [-7.0, 3.0]] {
        let aim = world.aim(&putt(), Goal::HoleNear([x + 1.0, y - 1.0])).unwrap();
        let summary = world.simulate(&aim.launch).unwrap();
        assert_eq!((aim.reached, summary.end), (true, Some(End::Holed)));
        assert!(horizontal(summary.end_position - Vec3::new(x, y, 0.0)) < 0.2);
    }
}

#[test]
fn it_leads_a_cup_that_a_path_carries() {
    let mut world = walled_green();
    world.set_no_terrain(-5.0).unwrap();
    add_box(&mut world, 1, Role::Ground, [40.0, 8.0, 0.5], [0.0, 10.0, -0.5]);
    add_box(&mut world, 2, Role::Ground, [40.0, 2.0, 0.5], [0.0, 0.0, -0.5]);
    world.set_path(1, &[key(0.0, [0.0; 3]), key(20.0, [20.0, 0.0, 0.0])], false).unwrap();
    world.cut_cup(&Cup { centre: Vec3::new(0.0, 12.0, 0.0), ..Cup::default() }).unwrap();
    for clock in 0..8 {
        world.set_clock(clock.into()).unwrap();
        holing(&world, &putt(), 0.0);
        assert!(world.aim(&putt(), Goal::Hole).unwrap().trials < 40);
    }
}

#[test]
fn it_allows_for_a_fan_and_a_gate_on_a_path() {
    let mut world = walled_green();
    add_box(&mut world, 1, Role::Trigger, [9.0, 1.0, 1.0], [0.0, 3.0, 0.0]);
    world.set_effect(1, &Effect { acceleration: [4.0, 0.0, 0.0].into(), ..Effect::default() }).unwrap();
    add_box(&mut world, 2, Role::Obstacle, [1.0, 0.1, 0.5], [0.0, 8.0, 0.0]);
    world
        .set_path(2, &[key(0.0, [-3.0, 0.0, 0.0]), key(2.0, [3.0, 0.0, 0.0]), key(4.0, [-3.0, 0.0, 0.0])], true)
        .unwrap();
    world.cut_cup(&real_cup(0.0, 12.0)).unwrap();
    for clock in 0..16 {
        world.set_clock(0.25 * f64::from(clock)).unwrap();
        holing(&world, &putt(), 0.0);
    }
}

#[test]
fn it_finds_the_teleporter_that_is_the_only_way_to_the_cup() {
    let mut random = Random(62);
    for _ in 0..30 {
        let mut world = walled_green();
        // The cup is in a pen with a roof, and lies ahead of the exit as the entrance does of the tee.
        let ((sin, cos), feet) = (libm::sincosf(random.range(-3.1, 3.1)), random.range(5.0, 15.0));
        for side in [-1.0, 1.0] {
            add_box(&mut world, 1, Role::Obstacle, [0.1, 5.0, 1.0], [5.0 * side, 30.0, 0.0]);
            add_box(&mut world, 1, Role::Obstacle, [5.0, 0.1, 1.0], [0.0, 30.0 + 5.0 * side, 0.0]);
        }
        add_box(&mut world, 1, Role::Obstacle, [5.0, 5.0, 0.1], [0.0, 30.0, 1.0]);
        add_box(&mut world, 2, Role::Trigger, [0.25; 3], [feet * sin, feet * cos, 0.0]);
        add_box(&mut world, 3, Role::Trigger, [0.25; 3], [0.0, 30.0, 0.0]);
        world.set_effect(2, &Effect { exit: 3, ..Effect::default() }).unwrap();
        world.cut_cup(&real_cup(3.0 * sin, 30.0 + 3.0 * cos)).unwrap();
        assert_eq!(holing(&world, &putt(), 0.0).of(EventKind::Teleport).len(), 1);
    }
}
