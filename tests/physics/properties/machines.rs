//! Presses, decks that carry a cup, hulls on paths, and effects.

use std::f64::consts::TAU;

use golf::*;

use super::cases::{Case, for_each_case};
use super::holes::{SIZE, WALL, mini_golf_hole, moving_parts, roll_or_chip};
use super::landforms::Landform;
use super::{hole_surfaces, on_gentle_terrain, perhaps_with_cup};
use crate::contact::referee::Course;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::*;
use crate::support::*;

/// A box that comes down to about the ground, or one that runs into the wall.
fn any_press(id: u64, random: &mut Random) -> Part {
    let (period, phase, heading) = (random.between(1.0, 10.0), random.between(0.0, TAU), random.heading());
    let (lowest, tilt) =
        (random.between(-0.05, 0.16), random.pick(&[0.0, 0.004, 0.05, 0.3, 0.9]) * random.between(0.0, 1.0));
    let block = Part::block([-1.5, -1.5, -0.5], [1.5, 1.5, 0.5]);
    let (position, travel) = match random.pick(&["down", "down", "sideways"]) {
        "down" => (heading * random.between(0.0, 3.0) + Z * (lowest + 1.0), Z * 0.5),
        _ => (heading * (SIZE - 2.5) + Z * 0.3, heading),
    };
    let press =
        Part { id, position, rotation: (random.heading(), tilt), motion: sliding(travel, period, phase), ..block };
    let press = if random.pick(&[true, false]) { press.meshed() } else { press };
    Part { material: WALL, ..press.obstacle() }
}

#[test]
fn putts_and_chips_under_presses_are_physical() {
    let build = |case: &mut Case| {
        let (course, presses) = (on_gentle_terrain(case), [20, 21].map(|id| any_press(id, &mut case.random)));
        let has_cup = case.random.pick(&[true, false]);
        case.note((presses.each_ref().map(|press| (press.position, press.rotation, press.motion)), has_cup));
        let wall = Part { id: 2, material: WALL, ..Part::mesh(ring(SIZE, 7, 1.5), 0.0).obstacle() };
        let course = course.with_parts(Via::Objects, &[&presses[..], &[wall]].concat());
        (if has_cup { course.with_cup(ZERO, 0.0) } else { course }, ())
    };
    for_each_case((60, &[39_559]), 5, build, roll_or_chip);
}

/// From `clock` on, to a few poses within `range` feet of `home`, and perhaps round again.
pub fn any_route(home: Point, range: f64, clock: f64, random: &mut Random) -> Route {
    let (mut time, is_smooth, axis) =
        (clock - random.between(0.0, 1.0), random.pick(&[true, false]), random.pick(&[Z, Z, X]));
    let mut keys = Vec::new();
    for _ in 0..random.pick(&[2, 3, 5]) {
        let (position, angle) = (home + random.heading() * random.between(0.0, range), random.between(-1.5, 1.5));
        keys.push(Key { smooth: is_smooth, ..turned_key(time, position, axis, angle) });
        time += random.between(0.5, 3.0);
    }
    let loops = random.pick(&[true, false]);
    keys.extend(loops.then_some(Key { time, ..keys[0] }));
    Route { keys, loops }
}

/// A lift, a ferry, a turntable, a cradle or a float: flat, or with a mound or a hollow and a wall.
fn any_deck(random: &mut Random) -> Part {
    let slab = Part::block([-4.0, -4.0, -0.5], [4.0, 4.0, 0.0]);
    let shaped = Landform { height: random.between(-0.5, 0.5), is_pointed: random.pick(&[true, false]) };
    let deck = match random.pick(&["box", "hull", "mesh", "shaped"]) {
        "box" => slab,
        "hull" => slab.hulled(),
        "mesh" => slab.meshed(),
        _ => Part::mesh([shaped.triangles(16, 4.1), ring(4.0, 16, 0.4)].concat(), 20.0),
    };
    let cycle = sliding(ZERO, random.between(3.0, 12.0), random.between(0.0, TAU));
    let motion = match random.between(0.0, 5.0) as u8 {
        0 => Motion { travel: UP * random.range(0.02, 2.0), ..cycle },
        1 => Motion { travel: narrow(random.heading() * random.between(0.05, 0.5)), ..cycle },
        2 => turning(Z, random.between(-0.8, 0.8)),
        3 => Motion { axis: narrow(random.heading()), swing: random.range(0.0, 0.06), ..cycle },
        _ => {
            let far = turned_key(6.0, random.axis(), Z, random.between(-1.0, 1.0));
            return Part { route: Route::looping(&[key(0.0, ZERO), far, key(12.0, ZERO)].map(smooth)), ..deck };
        }
    };
    Part { motion, ..deck }
}

#[test]
fn putts_at_a_cup_in_something_that_moves_are_physical() {
    let build = |case: &mut Case| {
        let (surfaces, random) = (hole_surfaces(case), &mut case.random);
        let (deck, on_deck) = (any_deck(random), random.heading() * random.pick(&[0.0, 1.0]));
        let [cut_at, played_at] = [(); 2].map(|()| random.pick(&[0.0, 7.3, 86_400.5]));
        let stick_radius = random.pick(&[0.0, 0.25 / 12.0]);
        case.note((deck.motion, &deck.route, on_deck, cut_at, played_at, stick_radius));
        let [then, now] = [cut_at, played_at].map(|clock| deck.moved(clock).apply(on_deck));
        let course = Course::new(&surfaces).without_terrain(-9.0).with_parts(Via::Objects, &[deck]);
        (course.at_clock(cut_at).with_cup(then, stick_radius).at_clock(played_at), now)
    };
    for_each_case((60, &[5863, 8791, 10_130]), 5, build, |course, cup, case| {
        let (random, away) = (&mut case.random, |random: &mut Random| random.heading() * random.between(0.4, 2.2));
        let start = course.set_on_top(*cup + away(random)).unwrap();
        let line = *cup + random.heading() * 0.15 - start;
        let direction_deg = libm::atan2(line.x, line.y).to_degrees() as f32;
        let putt = launch([random.range(0.5, 6.0), random.pick(&[0.0, 0.0, 0.0, 30.0]), direction_deg, 0.0, 0.0]);
        let Vec3 { x: start_x, y: start_y, z: start_z } = narrow(start - Z * R);
        case.launch(course, &LaunchData { start_x, start_y, start_z, ..putt })
    });
}

/// Five to ten points, within 0.6 ft of the origin.
pub fn any_hull(random: &mut Random) -> Part {
    let spikes = [X, Y, Z, -direction(X + Y + Z)].map(|way| way * 0.3);
    let others: Vec<Point> = (0..random.pick(&[1, 3, 6])).map(|_| random.axis() * random.between(0.1, 0.6)).collect();
    Part { material: WALL, ..Part::new(Form::Hull([&spikes[..], &others].concat())).obstacle() }
}

/// A fan, a magnet, mud or a booster.
pub fn any_field(random: &mut Random) -> Effect {
    let none = Effect::default();
    let fields = [
        Effect { acceleration: narrow(random.axis() * random.between(1.0, 50.0)), ..none },
        Effect { pull: random.range(-10.0, 20.0), ..none },
        Effect { drag: random.range(0.2, 8.0), ..none },
        Effect { boost: random.range(0.3, 1.8), ..none },
    ];
    random.pick(&fields)
}

/// Something that is far enough from the middle to leave the cups alone. A teleporter also takes the next id.
fn any_machine(id: u64, clock: f64, random: &mut Random) -> Vec<Part> {
    let (home, none) = (random.heading() * random.between(3.4, 5.0), Effect::default());
    let placed =
        |part: Part, random: &mut Random| Part { id, position: home, rotation: (Z, random.between(0.0, TAU)), ..part };
    let zone = Part::block([-1.0, -0.7, -0.6], [1.0, 0.7, 0.6]).trigger(id);
    match random.between(0.0, 8.0) as u8 {
        0 | 1 => vec![Part { id, route: any_route(home, 1.2, clock, random), ..any_hull(random) }],
        2 => {
            let effect = Effect { surface_velocity: narrow(random.heading() * random.between(0.5, 8.0)), ..none };
            vec![Part { effect, ..placed(Part::block([-1.2, -0.8, -0.01], [1.2, 0.8, 0.01]), random) }]
        }
        3 => {
            let post = Part { material: WALL, ..Part::capsule(-Z, Z, 0.3).obstacle() };
            vec![Part { effect: Effect { kick: random.range(0.5, 6.0), ..none }, ..placed(post, random) }]
        }
        4 => {
            // The exit is above all else, so that no ball arrives inside a solid.
            let (position, rotation) = (random.heading() * 3.0 + Z * 4.0, (random.axis(), random.between(0.0, 1.0)));
            let exit = Part { id: id + 1, position, rotation, ..zone.clone() };
            vec![exit, Part { effect: Effect { exit: id + 1, ..none }, ..placed(zone, random) }]
        }
        _ => vec![Part { effect: any_field(random), ..placed(zone, random) }],
    }
}

/// A mini-golf hole with machines on it, and perhaps one cup or two. Their ids are under 100.
pub fn party_hole(case: &mut Case) -> (Course, ()) {
    let (surfaces, mut parts) = (hole_surfaces(case), mini_golf_hole(case));
    let clock = case.random.pick(&[0.0, 7.3, 86_400.5]);
    parts.extend(moving_parts(case).into_iter().take(1).filter(|part| part.position.length() > 3.0));
    for id in [30, 32, 34] {
        let machine = any_machine(id, clock, &mut case.random);
        machine.iter().for_each(|part| case.note((part.id, part.position, part.effect, &part.route)));
        parts.extend(machine);
    }
    case.note(format_args!("clock {clock}"));
    let course = Course::new(&surfaces).without_terrain(-3.0).with_parts(Via::Objects, &parts).at_clock(clock);
    let course = perhaps_with_cup(course, ZERO, case);
    (if case.random.pick(&[true, false]) { course.and_cup(X * 0.6, 77) } else { course }, ())
}

#[test]
fn putts_and_chips_among_hulls_paths_and_effects_are_physical() {
    for_each_case((60, &[]), 5, party_hole, roll_or_chip);
}
