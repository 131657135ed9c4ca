//! Funnels, bowls, cones and mounds, given in every way, and often with a cup in them.

use golf::*;

use super::cases::{Case, for_each_case};
use super::holes::{SIZE, WALL, artists_mesh, roll_or_chip};
use super::{hole_surfaces, perhaps_with_cup};
use crate::contact::referee::Course;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

/// Beyond this many feet from the middle, the ground is level and at z = 0.
const RADIUS: f64 = 3.0;

/// Round, and at its highest or lowest in the middle.
#[derive(Clone, Copy, Debug)]
pub struct Landform {
    /// The z of the middle.
    pub height: f64,
    /// A cone, and not a wave.
    pub is_pointed: bool,
}

impl Landform {
    /// The height, and its slopes along x and y.
    pub fn at(self, x: f64, y: f64) -> [f64; 3] {
        let out = libm::hypot(x, y);
        let left = (1.0 - out / RADIUS).max(0.0);
        let (share, rate) = match self.is_pointed {
            true => (left, if left > 0.0 { 1.0 } else { 0.0 }),
            false => (left * left * (3.0 - 2.0 * left), 6.0 * left * (1.0 - left)),
        };
        let slope = -self.height * rate / RADIUS / out.max(1e-12);
        [self.height * share, slope * x, slope * y]
    }

    /// In rings and sectors, which meet in a fan at the middle.
    pub fn triangles(self, sectors: u32, outer_radius: f64) -> Vec<Corners> {
        let rings = if self.is_pointed { 1 } else { 6 };
        let radius = |ring: u32| if ring > rings { outer_radius } else { RADIUS * f64::from(ring) / f64::from(rings) };
        let circle = |ring: u32| {
            let rise = self.at(radius(ring), 0.0)[0] - self.height;
            cone(Z * self.height, radius(ring), rise, sectors)
        };
        let band =
            |ring| circle(ring).into_iter().zip(circle(ring + 1)).flat_map(|([_, a, d], [_, b, c])| quad([a, b, c, d]));
        circle(1).into_iter().chain((1..=rings).flat_map(band)).collect()
    }
}

fn on_a_landform(sign: f64, case: &mut Case) -> (Course, ()) {
    let (course, random) = (Course::new(&hole_surfaces(case)), &mut case.random);
    let steepest = random.pick(&[0.6, 1.5, 4.0]);
    let form = Landform { height: sign * random.between(0.1, steepest), is_pointed: random.pick(&[true, true, false]) };
    let (kind, sectors) = (random.pick(&["mesh", "mesh", "map", "map", "host"]), random.pick(&[3, 7, 16, 32, 100]));
    let (interpolation, aside) = (random.pick(&INTERPOLATIONS), random.heading() * random.pick(&[0.0, 0.0, 0.1, 1.5]));
    case.note((form, kind, sectors, interpolation, aside));
    let wall = Part { id: 2, material: WALL, ..Part::mesh(ring(SIZE, 24, 1.5), 20.0).obstacle() };
    let course = match kind {
        "mesh" => {
            let ground = artists_mesh(&form.triangles(sectors, 2.1 * SIZE), case);
            course.without_terrain(-9.0).with_parts(Via::Objects, &[ground, wall])
        }
        "map" => {
            let along = |index: u32| 0.25 * f64::from(index) - 8.0;
            let heights: Vec<f32> = (0..65 * 65).map(|k| form.at(along(k % 65), along(k / 65))[0] as f32).collect();
            let (heights, origin, spacing) = (&heights[..], [-8.0; 2], [0.25; 2]);
            let map = HeightMap { heights, materials: None, columns: 65, rows: 65, interpolation, origin, spacing };
            course.on_height_map(&map).with_parts(Via::Objects, &[wall])
        }
        _ => course.on_host_terrain(move |x, y| form.at(x, y)).with_parts(Via::Objects, &[wall]),
    };
    // On a steeper slope, the low side of a cup's rim would be near its floor.
    let takes_a_cup = steepest < 2.0;
    (if takes_a_cup { perhaps_with_cup(course, aside + Z * form.at(aside.x, aside.y)[0], case) } else { course }, ())
}

#[test]
fn putts_and_chips_in_funnels_and_bowls_are_physical() {
    for_each_case((150, &[13_107, 14_368, 33_257, 89_794]), 10, |case| on_a_landform(-1.0, case), roll_or_chip);
}

#[test]
fn putts_and_chips_on_cones_and_mounds_are_physical() {
    for_each_case((150, &[6863, 29_642, 47_092, 47_726]), 10, |case| on_a_landform(1.0, case), roll_or_chip);
}
