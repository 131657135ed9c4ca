//! What holds for every shot, at every frame: nothing sinks in, passes through, jumps, gains energy, rests where it
//! could not, or gets stuck. `cases` says how to try more, and how to replay one.

mod cases;
mod continuity;
mod holes;
mod landforms;
mod machines;
mod plays;

use golf::*;

use self::cases::{Case, for_each_case};
use self::holes::{ObjHole, clutter, mini_golf_hole, moving_parts, roll_or_chip};
use crate::contact::casts::CASTS;
use crate::contact::referee::{Course, Fault, require};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::turning;
use crate::support::*;

/// Each is the same on both sides of x = 0, given `mirror`.
fn landscape(kind: u8, size: f64, mirror: f64) -> impl Shape + Copy {
    move |x: f64, y: f64| {
        let x = x * mirror;
        let [z, along_x, along_y] = match kind {
            0 => hills(x * (1.0 + size), y * (1.0 + size)).map(|part| part * 2.0 * size),
            // Ridges and ditches, askew to the range.
            1 => {
                let phase = (0.6 * x + 0.8 * y + 7.0).rem_euclid(40.0) - 20.0;
                [phase.abs(), 0.6 * phase.signum(), 0.8 * phase.signum()].map(|part| part * 0.7 * size)
            }
            2 => [0.5 * ((x - 9.0) * (x - 9.0) + (y - 120.0) * (y - 120.0)), x - 9.0, y - 120.0]
                .map(|part| part * 0.004 * size),
            // Terraces on a slope, which lean the ball on their walls.
            _ => {
                let terrace = ((0.28 * x + 0.96 * y + 11.0) / 25.0).floor().rem_euclid(3.0);
                [12.0 * size * terrace - 0.1 * size * y, 0.0, -0.1 * size]
            }
        };
        let stretch = if kind == 0 { 1.0 + size } else { 1.0 };
        [z, along_x * mirror * stretch, along_y * stretch]
    }
}

fn any_turf(random: &mut Random) -> GroundSurface {
    use SurfacePreset::*;
    GroundSurface::preset(random.pick(&[Fairway, FirmFairway, Green, Rough, Sand]))
}

fn any_surface(random: &mut Random) -> GroundSurface {
    if random.range(0.0, 6.0) < 1.0 { path() } else { any_turf(random) }
}

/// The arguments of [`landscape`].
fn any_landscape(random: &mut Random) -> (u8, f64) {
    (random.pick(&[0, 1, 2, 3]), random.between(0.05, 1.0))
}

/// One in four is a putt.
fn any_shot(random: &mut Random) -> LaunchData {
    let full = [(15.0, 170.0), (-3.0, 55.0), (-30.0, 30.0), (-1000.0, 10_000.0), (-2500.0, 2500.0)];
    let putt = [(1.0, 25.0), (0.0, 0.0), (-180.0, 180.0), (0.0, 0.0), (0.0, 0.0)];
    launch(random.pick(&[full, full, full, putt]).map(|(low, high)| random.range(low, high)))
}

#[test]
fn shots_on_a_hosts_terrain_are_physical_and_mirror() {
    let build = |case: &mut Case| {
        let ((kind, size), surface) = (any_landscape(&mut case.random), any_surface(&mut case.random));
        case.note((kind, size, surface));
        let image = shaped(world_on(&surface), &surface, landscape(kind, size, -1.0));
        (Course::new(&[surface]).on_host_terrain(landscape(kind, size, 1.0)), image)
    };
    for_each_case((300, &[16_901, 28_747, 75_543]), 3, build, |course, image, case| {
        let shot = any_shot(&mut case.random);
        let summary = case.launch(course, &shot)?;
        let mirrored = LaunchData { direction_deg: -shot.direction_deg, sidespin_rpm: -shot.sidespin_rpm, ..shot };
        let (end, image) = (summary.end_position, image.simulate(&mirrored)?.end_position);
        require(image == Vec3::new(-end.x, end.y, end.z), "did not mirror", || format!("{end:?}, {image:?}"))?;
        Ok(summary)
    });
}

fn play_any_shot(course: &Course, (): &(), case: &mut Case) -> Result<Summary, Fault> {
    let shot = any_shot(&mut case.random);
    case.launch(course, &shot)
}

#[test]
fn shots_on_a_height_map_are_physical() {
    let build = |case: &mut Case| {
        let ((kind, size), surface) = (any_landscape(&mut case.random), any_surface(&mut case.random));
        let map = Map { side: 129, spacing: 6.0, interpolation: case.random.pick(&INTERPOLATIONS) };
        case.note((kind, size, map.interpolation, surface));
        (Course::new(&[surface]).on_map(map, |x, y| landscape(kind, size, 1.0)(x, y)[0]), ())
    };
    for_each_case(
        (
            600,
            &[3061, 4478, 5504, 10_566, 12_891, 18_788, 34_606, 41_030, 43_288, 56_358, 67_811, 71_975, 77_828, 90_085],
        ),
        10,
        build,
        play_any_shot,
    );
}

#[test]
fn shots_onto_terraces_in_fine_triangles_are_physical() {
    let build = |case: &mut Case| {
        let (surface, interpolation) = (any_turf(&mut case.random), case.random.pick(&INTERPOLATIONS[1..]));
        let (askew, tread) = (case.random.pick(&[0.0, 0.3, 1.0]), case.random.between(3.0, 12.0));
        case.note((askew, tread, interpolation, surface));
        let height = move |x: f64, y: f64| 2.0 * ((y + askew * x + 1.5) / tread).floor().rem_euclid(4.0);
        let (columns, rows, origin, spacing) = (257, 4097, [-32.0, -8.0], [0.25; 2]);
        let sample = |k: u32| height(0.25 * f64::from(k % columns) - 32.0, 0.25 * f64::from(k / columns) - 8.0) as f32;
        let heights: Vec<f32> = (0..columns * rows).map(sample).collect();
        let map = HeightMap { heights: &heights, materials: None, columns, rows, interpolation, origin, spacing };
        (Course::new(&[surface]).on_height_map(&map), ())
    };
    for_each_case((600, &[51_339]), 200, build, |course, (), case| {
        let shot = case.random.shot();
        let (direction_deg, sidespin_rpm) = (0.2 * shot.direction_deg, 0.2 * shot.sidespin_rpm);
        case.launch(course, &LaunchData { direction_deg, sidespin_rpm, ..shot })
    });
}

#[test]
fn shots_on_a_landscape_of_triangles_are_physical() {
    let build = |case: &mut Case| {
        let ((kind, size), surface) = (any_landscape(&mut case.random), any_turf(&mut case.random));
        let smooth_angle_deg = case.random.pick(&[0.0, 20.0, 45.0]);
        case.note((kind, size, smooth_angle_deg, surface));
        let triangles = sheet([-240.0, -60.0], [240.0, 420.0], 48, |x, y| landscape(kind, size, 1.0)(x, y)[0]);
        let parts = [Part::mesh(triangles, smooth_angle_deg)];
        (Course::new(&[surface; 2]).without_terrain(-100.0).with_parts(Via::Objects, &parts), ())
    };
    for_each_case((200, &[1481, 4004, 4009]), 25, build, |course, (), case| {
        let start_z = (course.set_down(Z * 500.0).unwrap().z - R) as f32;
        let shot = LaunchData { start_z, ..any_shot(&mut case.random) };
        case.launch(course, &shot)
    });
}

/// Turf, the turf of the parts, and the stuff of walls.
fn hole_surfaces(case: &mut Case) -> [GroundSurface; 3] {
    let [other, wall] = [any_turf(&mut case.random), any_surface(&mut case.random)];
    let (turf, wall) = (case.random.pick(&[green(), green(), other]), case.random.pick(&[path(), wall]));
    case.note(format_args!("turf {turf:?}, walls {wall:?}"));
    [turf, turf, wall]
}

/// Half of them have a cup, and half of those a stick.
fn perhaps_with_cup(course: Course, place: Point, case: &mut Case) -> Course {
    let stick_radius = case.random.pick(&[None, None, Some(0.0), Some(0.25 / 12.0)]);
    case.note(format_args!("cup's stick {stick_radius:?}"));
    match stick_radius {
        Some(radius) => course.with_cup(place, radius),
        None => course,
    }
}

fn on_a_mini_golf_hole(via: Via, case: &mut Case) -> (Course, ()) {
    let (surfaces, parts) = (hole_surfaces(case), mini_golf_hole(case));
    (perhaps_with_cup(Course::new(&surfaces).without_terrain(-3.0).with_parts(via, &parts), ZERO, case), ())
}

#[test]
fn putts_and_chips_among_meshes_are_physical() {
    for_each_case((300, &[]), 10, |case| on_a_mini_golf_hole(Via::Objects, case), roll_or_chip);
}

#[test]
fn putts_and_chips_among_a_colliders_solids_are_physical() {
    let build = |case: &mut Case| {
        let cast = case.random.pick(&CASTS);
        case.note(cast);
        on_a_mini_golf_hole(Via::Collider(cast), case)
    };
    let hard = [7710, 13_102, 16_807, 33_895, 47_507, 56_134, 68_443, 75_272, 78_145, 86_643, 98_319];
    for_each_case((150, &hard), 10, build, roll_or_chip);
}

/// Flat ground, a host's plane, or a gentle map that is level around the origin.
fn on_gentle_terrain(case: &mut Case) -> Course {
    let (course, kind) = (Course::new(&hole_surfaces(case)), case.random.pick(&["flat", "host", "map"]));
    let (slope, interpolation) = (case.random.between(0.0, 0.06), case.random.pick(&INTERPOLATIONS));
    case.note((kind, slope, interpolation));
    let swell = |x: f64, y: f64| 3.0 * slope * libm::sin(0.5 * (libm::hypot(x, y) - 3.0).max(0.0));
    match kind {
        "flat" => course,
        "host" => course.on_host_terrain(plane(0.6 * slope, 0.8 * slope)),
        _ => course.on_map(Map { side: 65, spacing: 1.0, interpolation }, swell),
    }
}

#[test]
fn putts_and_chips_among_solids_on_a_terrain_are_physical() {
    let build = |case: &mut Case| {
        let (course, via) = (on_gentle_terrain(case), case.random.pick(&EXACTLY));
        case.note(via);
        (perhaps_with_cup(course.with_parts(via, &clutter(case)), ZERO, case), ())
    };
    for_each_case((200, &[91_122]), 10, build, roll_or_chip);
}

#[test]
fn putts_and_chips_among_moving_objects_are_physical() {
    let build = |case: &mut Case| {
        let (surfaces, parts) = (hole_surfaces(case), [mini_golf_hole(case), moving_parts(case)].concat());
        let clock = case.random.pick(&[0.0, 7.3, 86_400.5]);
        case.note(format_args!("clock {clock}"));
        (Course::new(&surfaces).without_terrain(-3.0).with_parts(Via::Objects, &parts).at_clock(clock), ())
    };
    for_each_case((60, &[23_372, 23_632, 24_451, 30_262, 37_832, 89_142, 95_765]), 5, build, roll_or_chip);
}

#[test]
fn something_that_moves_far_away_changes_no_bit() {
    let build = |case: &mut Case| {
        let (surfaces, parts) = (hole_surfaces(case), mini_golf_hole(case));
        let far = Part { id: 99, position: X * 300.0, motion: turning(Z, 1.0), ..Part::block([-1.0; 3], [1.0; 3]) };
        let course = |parts: &[Part]| Course::new(&surfaces).without_terrain(-3.0).with_parts(Via::Objects, parts);
        (course(&parts), course(&[parts, vec![far]].concat()))
    };
    for_each_case((60, &[]), 10, build, |still, living, case| {
        let seed = case.random.between(0.0, 1e9) as u64;
        let [without, with] = [still, living].map(|course| roll_or_chip(course, &(), &mut Case::seeded(seed)));
        let (without, with) = (without?, with?);
        require(without == with, "differed", || format!("{without:?}, {with:?}")).map(|()| with)
    });
}

/// Half are in still air, where no twig may give the ball energy.
#[test]
fn shots_through_trees_and_gusts_are_physical() {
    let build = |case: &mut Case| {
        let (surface, random) = (any_turf(&mut case.random), &mut case.random);
        let tree = |_| {
            let foot = point(random.between(-60.0, 60.0), random.between(25.0, 500.0), 0.0);
            let (crown, spread) = (foot + Z * random.between(3.0, 45.0), random.between(5.0, 18.0));
            let leaves =
                Part { twig_spacing: random.range(1.0, 20.0), ..Part::capsule(crown, crown + Z * 8.0, spread) };
            let bough = Part::capsule(crown, crown + random.axis() * spread, 0.3).obstacle();
            [Part::capsule(foot - Z, crown, 0.8).obstacle(), bough, Part { role: Role::Foliage, ..leaves }]
        };
        let trees: Vec<Part> = (0..60).flat_map(tree).collect();
        let course = Course::new(&[surface, path()]).with_parts(Via::Objects, &trees);
        let air = windy(random.range(0.0, 25.0), random.range(-180.0, 180.0), 0.0);
        let (shear, gust_mph, seed) = (random.range(0.0, 0.4), random.range(0.0, 10.0), random.range(0.0, 1e6) as u32);
        let wind = random.pick(&[None, Some((air, WindProfile { shear, gust_mph, seed, ..WindProfile::default() }))]);
        case.note((surface, wind));
        match wind {
            Some((air, profile)) => (course.in_wind(&air, &profile), ()),
            None => (course, ()),
        }
    };
    for_each_case((300, &[]), 25, build, play_any_shot);
}

/// Once it is down, the ball may gain no energy.
#[test]
fn shots_under_a_wind_that_starts_overhead_are_physical() {
    let build = |case: &mut Case| {
        let (surface, random) = (any_turf(&mut case.random), &mut case.random);
        let air = windy(random.range(5.0, 40.0), random.range(-180.0, 180.0), random.range(3.0, 60.0));
        case.note((surface, air));
        (Course::new(&[surface]).in_wind(&air, &WindProfile::default()), ())
    };
    for_each_case((100, &[]), 10, build, play_any_shot);
}

/// `GOLF_HOLES` names a folder of OBJ files to play in place of the holes that are made here. Each gets all the cases.
#[test]
fn putts_from_the_tee_of_an_obj_hole_are_physical() {
    let holes = std::env::var_os("GOLF_HOLES").map_or_else(ObjHole::generated, |folder| ObjHole::all_in(&folder));
    let mut failed = Vec::new();
    for (hole, has_cup) in holes.iter().flat_map(|hole| [(hole, false), (hole, true)]) {
        let build = |case: &mut Case| {
            case.note((&hole.name, has_cup));
            let course = Course::new(&[green(), path()]).without_terrain(-3.0).with_parts(Via::Objects, &hole.parts);
            (if has_cup { course.with_cup(hole.cup, 0.0) } else { course }, ())
        };
        let report = cases::run((40, &[]), 1000, build, |course, (), case| {
            let Vec3 { x: start_x, y: start_y, z: start_z } = narrow(hole.tee);
            let putt = launch([case.random.range(3.0, 16.0), 0.0, case.random.range(-180.0, 180.0), 0.0, 0.0]);
            case.launch(course, &LaunchData { start_x, start_y, start_z, ..putt })
        });
        failed.extend(report.err());
    }
    assert!(!holes.is_empty() && failed.is_empty(), "{}", failed.join("\n"));
}
