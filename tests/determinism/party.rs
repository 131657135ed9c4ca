//! A hole with hulls, paths, effects and two cups, and a game that is played on it. They are made by basic arithmetic.

use golf::*;

use crate::living::{WALL, gusty_green};
use crate::scenario::{CUP, Random};

pub const BALLS: u32 = 8;
const DOOR: u64 = 1;
const ROCK: u64 = 2;
const EXIT: u64 = 3;

fn key(time: f64, [x, y]: [f32; 2], turn: f32, smooth: bool) -> Key {
    let rotation = Quat { x: 0.0, y: 0.0, z: turn, w: 1.0 };
    Key { time, pose: Pose { position: Vec3::new(x, y, 0.0), rotation }, smooth }
}

fn add(world: &mut World, shape: &ObjectShape, id: u64, role: Role, [x, y]: [f32; 2]) {
    let mut object = Object::new(shape);
    (object.id, object.role, object.position) = (id, role, Vec3::new(x, y, 0.0));
    object.material = if role == Role::Obstacle { WALL } else { 0 };
    world.add_objects(&[object]).unwrap();
}

/// Putts cross each kind of effect in turn, on their way to a rock that patrols, two cups, a door and a bumper.
pub fn hole(random: &mut Random) -> World {
    let (mut world, none) = (gusty_green(), Effect::default());
    let block = |x, y, z| ObjectShape::cuboid(Vec3::new(x, y, z)).unwrap();
    let (strip, portal) = (block(3.0, 0.4, 0.5), block(0.3, 0.3, 0.5));
    let points = [(); 24].map(|()| Vec3::from([(); 3].map(|()| random.between(-0.4, 0.4))));
    add(&mut world, &block(3.0, 0.1, 0.5), DOOR, Role::Obstacle, [0.0, 14.0]);
    add(&mut world, &ObjectShape::hull(&points).unwrap(), ROCK, Role::Obstacle, [0.0, 0.0]);
    add(&mut world, &portal, EXIT, Role::Trigger, [-1.0, 9.0]);
    let patrol =
        [key(0.0, [-2.0, 8.0], 0.0, true), key(1.5, [2.0, 7.5], 0.8, false), key(4.0, [-2.0, 8.0], 0.0, false)];
    world.set_path(ROCK, &patrol, true).unwrap();
    let machines = [
        (&strip, Role::Trigger, [0.0, 1.5], Effect { boost: 1.3, ..none }),
        (&strip, Role::Trigger, [0.0, 2.5], Effect { acceleration: Vec3::new(1.0, 3.0, 0.0), drag: 0.3, ..none }),
        (&strip, Role::Trigger, [0.5, 3.5], Effect { pull: 2.0, ..none }),
        (
            &block(3.0, 0.4, 0.001),
            Role::Ground,
            [0.0, 4.5],
            Effect { surface_velocity: Vec3::new(-1.0, 2.0, 0.0), ..none },
        ),
        (&portal, Role::Trigger, [0.4, 6.0], Effect { exit: EXIT, ..none }),
        (&strip, Role::Obstacle, [0.0, 16.0], Effect { kick: 2.0, ..none }),
    ];
    for (id, (shape, role, place, effect)) in (10..).zip(machines) {
        add(&mut world, shape, id, role, place);
        world.set_effect(id, &effect).unwrap();
    }
    for (id, x) in [(20, CUP[0]), (21, -1.0)] {
        world.add_cup(&Cup { centre: Vec3::new(x, CUP[1], 0.0), ..Cup::default() }, id).unwrap();
    }
    world
}

/// The game's calls before one frame, of 30 a second. It strikes each ball twice, into the others and up the hole,
/// drops one on another, slides the door open frame by frame, and takes the rock away.
pub fn make_calls(play: &mut Play, frame: u32, random: &mut Random) {
    let mut world = play.world().clone();
    match frame {
        0..160 if frame.is_multiple_of(10) => {
            let (ball_speed_mph, direction_deg) = (random.between(1.0, 9.0), random.between(-4.0, 4.0));
            play.strike(frame / 10 % BALLS, &LaunchData { ball_speed_mph, direction_deg, ..LaunchData::default() })
                .unwrap();
        }
        165 => {
            let position = play.state(1).unwrap().position + Vec3::new(0.03, 0.0, 0.5);
            play.place(0, &BallState { position, ..play.state(1).unwrap() }).unwrap();
        }
        170..200 => {
            let slid = |ahead: u32| {
                key(play.clock() + f64::from(ahead) / 30.0, [0.2 * (frame + ahead - 170) as f32, 0.0], 0.0, false)
            };
            world.set_path(DOOR, &[slid(0), slid(1)], false).unwrap();
            play.set_world(&world).unwrap();
        }
        220 => {
            world.remove_objects(ROCK).unwrap();
            play.set_world(&world).unwrap();
        }
        _ => {}
    }
}
