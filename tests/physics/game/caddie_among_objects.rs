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
