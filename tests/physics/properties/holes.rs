//! Mini-golf holes, made at random or read from OBJ files. Material 1 is turf and 2 is a wall, but 0 and 1 in a file.

use std::f64::consts::TAU;
use std::ffi::OsStr;
use std::fmt::Write;

use golf::*;

use super::cases::Case;
use crate::contact::exported::FLAWS;
use crate::contact::referee::{Course, Fault};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

/// The radius of a hole, in feet. Its middle is kept clear and level for a cup.
pub const SIZE: f64 = 7.0;
pub const WALL: u8 = 2;

pub fn artists_mesh(triangles: &[Corners], case: &mut Case) -> Part {
    let (flaw, smooth_angle_deg) = (case.random.pick(&FLAWS), case.random.pick(&[0.0, 20.0, 20.0, 45.0]));
    flaw.mesh(triangles, smooth_angle_deg)
}

/// About a foot across, for the origin to be at the height of the ground.
fn any_form(case: &mut Case) -> Part {
    let (size, other) = (case.random.between(0.1, 1.0), case.random.between(0.1, 1.0));
    let lines = |xs: [f64; 4], zs: [f64; 4]| [0, 1, 2, 3].map(|k| point(0.0, xs[k], zs[k]));
    let block = Part { position: ZERO, ..Part::block([0.0; 3], [1.5 * size, 1.5 * other, 0.6]) };
    let tumbled = (case.random.axis(), case.random.between(0.0, TAU));
    match case.random.between(0.0, 11.0) as u8 {
        0 => block,
        1 => Part { rotation: tumbled, ..block },
        2 => Part { rotation: tumbled, ..block.meshed() },
        // A kerb, a post, a fallen log and a boulder.
        3 => Part::block([-size, -other, -1.0], [size, other, 0.1 * size * other]),
        4 => Part::capsule(-Z, Z, 0.2 * size),
        5 => Part::capsule(-Y + Z * (0.3 * other - 0.1), Y, 0.2 * size),
        6 => Part::capsule(Z * (other - 0.5), Z * (other - 0.5), 0.7 * size),
        // A ramp, which is a wedge from beneath.
        7 => artists_mesh(&strip(&[-Y, Y + Z * size], X * other), case),
        // Two ridges with a groove between them.
        8 => artists_mesh(&strip(&lines([-0.4, 0.0, 0.4, 0.8], [size, 0.02, other, 0.0]), X), case),
        9 => artists_mesh(&loop_track(0.25 + 0.15 * size, case.random.pick(&[16, 32, 64])), case),
        _ => artists_mesh(&ring(0.3 + 0.6 * size, case.random.pick(&[3, 8, 40]), 0.3)[2..], case),
    }
}

/// A wall all round, and a dozen things inside it that may overlap.
pub fn clutter(case: &mut Case) -> Vec<Part> {
    let facets = case.random.pick(&[4, 7, 24, 96]);
    let wall = Part { id: 2, material: WALL, ..artists_mesh(&ring(SIZE, facets, 1.5), case).obstacle() };
    let thing = |id| {
        let (form, random) = (any_form(case), &mut case.random);
        let position = form.position + random.heading() * random.between(2.5, SIZE - 1.5);
        let rotation = if form.rotation.1 == 0.0 { (Z, random.between(0.0, TAU)) } else { form.rotation };
        let (role, material) = random.pick(&[(Role::Ground, 1), (Role::Obstacle, WALL)]);
        Part { id, position, rotation, role, material, scale: random.between(0.7, 1.3), ..form }
    };
    (3..15).map(thing).chain([wall]).collect()
}

/// A floor that may be bumpy, with clutter on it.
pub fn mini_golf_hole(case: &mut Case) -> Vec<Part> {
    let (bumps, pitch) = (case.random.pick(&[0.0, 0.0, 0.05, 0.3]), case.random.between(0.5, 2.0));
    let height = |x: f64, y: f64| {
        bumps * libm::sin(pitch * x) * libm::sin(pitch * y) * (libm::hypot(x, y) - 1.5).clamp(0.0, 1.0)
    };
    let floor = sheet([-SIZE; 2], [SIZE; 2], if bumps == 0.0 { 3 } else { 20 }, height);
    case.note(format_args!("bumps of {bumps} ft"));
    [vec![artists_mesh(&floor, case)], clutter(case)].concat()
}

/// Two of: a windmill, a sweeping arm, a turntable, a gate, a sliding block and a lift.
pub fn moving_parts(case: &mut Case) -> Vec<Part> {
    let random = &mut case.random;
    let part = |id| {
        let (turn_rate, period, phase) = (random.range(1.0, 6.0), random.range(1.5, 5.0), random.range(0.0, 6.0));
        let turning = |axis| Motion { axis: narrow(axis), turn_rate, ..Motion::default() };
        let sliding = |travel| Motion { travel: narrow(travel), period, phase, ..Motion::default() };
        let (motion, part) = match random.between(0.0, 6.0) as u8 {
            0 => (turning(Y), Part { position: Z * 1.02, ..Part::mesh(strip(&[-Z, Z], X * 0.15), 0.0) }),
            1 => (turning(Z), Part::capsule(Z * 0.08, X * 1.2 + Z * 0.08, 0.05)),
            2 => (turning(Z), Part::block([-0.9, -0.9, -0.2], [0.9, 0.9, 0.005])),
            3 => (Motion { axis: UP, swing: 1.2, ..sliding(ZERO) }, Part::mesh(strip(&[ZERO, X], Z * 0.5), 0.0)),
            4 => (sliding(random.heading()), Part::block([-0.4, -0.4, -0.2], [0.4, 0.4, 0.4])),
            _ => (sliding(Z * 0.5), Part::block([-0.8, -0.8, -0.3], [0.8, 0.8, 0.0]).meshed()),
        };
        let position = part.position + random.heading() * random.between(1.0, 4.0);
        Part { id, position, motion, material: WALL, ..part.obstacle() }
    };
    (20..22).map(part).collect()
}

/// A putt or a chip from anywhere on a hole, even from the top of something. One in four is aimed at the middle.
pub fn roll_or_chip(course: &Course, (): &(), case: &mut Case) -> Result<Summary, Fault> {
    let random = &mut case.random;
    let mut places = std::iter::repeat_with(|| random.heading() * random.between(0.5, 0.65 * SIZE) + Z * 9.0);
    let start = places.find_map(|above| course.set_down(above)).unwrap();
    let (aimed, astray) = (direction(point(-start.x, -start.y, 0.0) + random.heading() * 0.2), random.heading());
    let heading = random.pick(&[aimed, astray, astray, astray]);
    let state = if random.range(0.0, 1.0) < 0.7 {
        ball(start, heading * random.between(0.5, 24.0))
    } else {
        let velocity = direction(heading + Z * random.between(-0.1, 0.6)) * random.between(5.0, 70.0);
        BallState { spin_vector: narrow(random.axis() * random.between(0.0, 600.0)), ..ball(start, velocity) }
    };
    case.note(state);
    Ok(course.check_from(&state)?.summary)
}

/// Triangles under `usemtl carpet` or `usemtl wall`, with the comments `# tee x y z` and `# cup x y z`.
pub struct ObjHole {
    pub name: String,
    pub parts: [Part; 1],
    pub tee: Point,
    pub cup: Point,
}

impl ObjHole {
    fn read(name: String, text: &str) -> Self {
        let (mut vertices, mut triangles, mut materials) = (Vec::new(), Vec::new(), Vec::new());
        let (mut tee, mut cup, mut material) = (None, None, 0);
        for line in text.lines() {
            let place = |words: [&str; 3]| words.map(|word| word.parse().unwrap_or_else(|_| panic!("{name}: {line}")));
            let place = |words| Some(place(words)).map(|[x, y, z]| point(x, y, z));
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["#", "tee", x, y, z] => tee = place([x, y, z]),
                ["#", "cup", x, y, z] => cup = place([x, y, z]),
                ["v", x, y, z] => vertices.extend(place([x, y, z])),
                ["usemtl", kind] => material = u8::from(kind != "carpet"),
                ["f", a, b, c] => {
                    triangles.push([a, b, c].map(|word| vertices[word.parse::<usize>().unwrap() - 1]));
                    materials.push(material);
                }
                _ => {}
            }
        }
        let form = Form::Mesh { triangles, materials: Some(materials), smooth_angle_deg: 20.0, welded: true };
        Self { name, parts: [Part::new(form)], tee: tee.expect("a tee"), cup: cup.expect("a cup") }
    }

    pub fn all_in(folder: &OsStr) -> Vec<Self> {
        let mut files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "obj"));
        files.sort();
        files
            .iter()
            .map(|file| Self::read(file.display().to_string(), &std::fs::read_to_string(file).unwrap()))
            .collect()
    }

    /// A ring with a mound in it, and a square with a loop. They go through the text of a file, rounded as it is there.
    pub fn generated() -> Vec<Self> {
        let mound = |x: f64, y: f64| 0.3 * (1.0 - 0.5 * ((x - 2.0) * (x - 2.0) + y * y)).max(0.0);
        let level = [sheet([-4.0; 2], [4.0; 2], 2, |_, _| 0.0), loop_track(0.5, 32)].concat();
        let holes = [("ring", sheet([-4.0; 2], [4.0; 2], 24, mound), 48), ("loop", level, 4)];
        let read = |(name, carpet, facets): (&str, Vec<Corners>, u32)| {
            let (mut text, mut count) = ("# tee 0 -2 0.07\n# cup -1 1 0.07\n".to_owned(), 0);
            for (kind, triangles) in [("carpet", carpet), ("wall", ring(4.0, facets, 0.3))] {
                writeln!(text, "usemtl {kind}").unwrap();
                for corners in triangles {
                    corners.iter().for_each(|at| writeln!(text, "v {:.4} {:.4} {:.4}", at.x, at.y, at.z).unwrap());
                    count += 3;
                    writeln!(text, "f {} {} {count}", count - 2, count - 1).unwrap();
                }
            }
            Self::read(name.to_owned(), &text)
        };
        holes.into_iter().map(read).collect()
    }
}
