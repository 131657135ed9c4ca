//! Meshes as artists export them. The ball feels none of their flaws.

use golf::*;

use super::closed_forms::squared_speeds_at_the_top;
use super::scenes::*;
use super::solids::*;
use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Reversed,
    MixedWinding,
    Unwelded,
    TJunctions,
    Slivers,
    Doubled,
    ZeroArea,
    Overlaps,
}

pub const FLAWS: [Flaw; 8] = {
    use Flaw::*;
    [Reversed, MixedWinding, Unwelded, TJunctions, Slivers, Doubled, ZeroArea, Overlaps]
};

impl Flaw {
    /// The same surface, with this flaw.
    pub fn mesh(self, triangles: &[Corners], smooth_angle_deg: f32) -> Part {
        let flawed = triangles.iter().enumerate().flat_map(|(index, &[a, b, c])| {
            let along = |share: f64| a + (b - a) * share;
            let middle = (a + b + c) * (1.0 / 3.0);
            match self {
                Self::Reversed => vec![[c, b, a]],
                Self::MixedWinding if index % 3 == 0 => vec![[c, b, a]],
                Self::TJunctions if index % 3 != 0 => vec![[a, along(0.37), c], [along(0.37), b, c]],
                Self::Slivers => vec![[a, along(1e-4), c], [along(1e-4), along(2e-4), c], [along(2e-4), b, c]],
                Self::Doubled => vec![[a, b, c], [a, b, c], [b, a, c]],
                Self::ZeroArea => vec![[a, a, b], [a, b, c], [middle; 3], [a, along(0.5), b], [middle, c, middle]],
                Self::Overlaps => vec![[a, b, c], [along(0.2), along(0.9), middle], [a, middle, c]],
                _ => vec![[a, b, c]],
            }
        });
        let welded = self != Self::Unwelded;
        Part::new(Form::Mesh { triangles: flawed.collect(), materials: None, smooth_angle_deg, welded })
    }
}

/// A floor that rises to the right and ahead, and a wall across it at y = 6.
fn floor_and_wall() -> Vec<Corners> {
    let wall = sheet([-20.0, -2.0], [20.0, 2.0], 16, |_, _| 0.0);
    let upright = wall.into_iter().map(|corners| corners.map(|at| point(at.x, 6.0, at.y)));
    sheet([-20.0; 2], [20.0; 2], 32, |x, y| 0.01 * x + 0.02 * y).into_iter().chain(upright).collect()
}

#[test]
fn putts_and_chips_end_as_on_one_plain_face() {
    let mut misses = Misses::default();
    let floor = Part::mesh(vec![[point(-99.0, -50.0, -1.99), point(99.0, -50.0, -0.01), point(0.0, 99.0, 1.98)]], 0.0);
    let plain = alone(&green(), Via::Objects, &[floor, Part::block([-99.0, 6.0, -9.0], [99.0, 7.0, 9.0])]);
    let triangles = floor_and_wall();
    let flawed = FLAWS.into_iter().flat_map(|flaw| [0.0, 20.0].map(|angle| (flaw, angle)));
    let mut scenes: Vec<(String, Vec<Part>)> =
        flawed.map(|(flaw, angle)| (format!("{flaw:?}, {angle}°"), vec![flaw.mesh(&triangles, angle)])).collect();
    scenes.push(("an object a triangle".into(), triangles.iter().map(|&one| Part::mesh(vec![one], 0.0)).collect()));
    // Along a line of the grid, through its vertices, askew, and into the wall.
    let shots = [[5.0, 0.0, 90.0], [5.0, 0.0, -135.0], [5.5, 0.0, 160.0], [8.0, 0.0, 20.0], [7.0, 35.0, -100.0]];
    for (scene, parts) in scenes {
        let world = alone(&green(), Via::Objects, &parts);
        for [speed, angle, direction] in shots {
            let shot = launch([speed, angle, direction, 0.0, 0.0]);
            let [expected, actual] = [&plain, &world].map(|world| play(Shot::new(world, &shot).unwrap(), 60.0));
            let scene = (&scene, speed, direction);
            misses.near((actual.summary.end_position - expected.summary.end_position).length(), 0.0, 0.02, scene);
            misses.require(kinds(&actual) == kinds(&expected), (scene, kinds(&actual), kinds(&expected)));
        }
    }
    misses.assert_none();
}

#[test]
fn a_flawed_loop_is_as_smooth_as_a_clean_one() {
    let mut misses = Misses::default();
    for flaw in FLAWS {
        let world = alone(&ideal(0.3), Via::Objects, &[flaw.mesh(&loop_track(1.0, 32), 20.0)]);
        let (actual, expected) = squared_speeds_at_the_top(&world, 1.0, 12.0);
        misses.within_percent(actual, expected, 3.0, flaw);
    }
    misses.assert_none();
}

#[test]
fn parts_that_end_flush_under_a_floor_are_not_felt() {
    let floor = Part::mesh(sheet([-20.0; 2], [20.0; 2], 1, |_, _| 0.0), 0.0);
    let joist = Part::block([-5.0, 1.0, -1.0], [5.0, 1.2, 0.0]);
    let parts = [
        floor,
        Part { position: joist.position + Y, ..joist.meshed() },
        joist,
        Part::capsule(point(-5.0, 3.0, -0.5), point(5.0, 3.0, -0.5), 0.5),
        Part::mesh(strip(&[point(0.0, 4.0, -1.0), Y * 4.0], X * 5.0), 0.0),
    ];
    let start = putt(ZERO, point(1.0, 6.0, 0.0));
    let played = play_from(&alone(&green(), Via::Objects, &parts), &start);
    assert_eq!(kinds(&played), [EventKind::Roll, EventKind::End]);
    assert_near((played.summary.end_position - finish(&vacuum_on(&green()), &start).end_position).length(), 0.0, 0.02);
}

#[test]
fn each_triangle_has_its_own_material() {
    let triangles = strip(&[Y * -1.0, Y * 5.0, Y * 50.0], X * 3.0);
    let form = Form::Mesh { triangles, materials: Some(vec![1, 1, 7, 7]), smooth_angle_deg: 0.0, welded: true };
    let mut world = alone(&rigid(0.4, 0.05), Via::Objects, &[Part::new(form)]);
    world.set_material(7, &rigid(0.4, 0.2), false).unwrap();
    let played = play_from(&world, &putt(ZERO, Y * 10.0));
    let [crossing] = played.of(EventKind::Material)[..] else { panic!("{:?}", played.events) };
    assert_eq!((crossing.material, played.summary.end_material), (7, 7));
    assert_near(crossing.position.y, 5.0, 0.02);
    assert_near(played.summary.end_position.y, 5.0 + (100.0 - 0.5 * G) / (0.4 * G), 0.02);

    world.set_material(7, &green(), true).unwrap();
    let summary = finish(&world, &putt(ZERO, Y * 10.0));
    assert_eq!(summary.end, Some(End::Hazard));
    assert_near(summary.end_position.y, 5.0, 0.02);
}
