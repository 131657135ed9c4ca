//! Holes to play on, and a bag to play them with.

use golf::SurfacePreset::*;
use golf::*;

use crate::support::*;

/// What each material is. The last is under water.
pub const SURFACES: [SurfacePreset; 9] = [Fairway, FirstCut, Rough, DeepRough, Sand, Fringe, Green, Wood, Sand];
const WATER: u8 = 8;

fn material_of(surface: SurfacePreset) -> u8 {
    SURFACES.iter().position(|&it| it == surface).unwrap() as u8
}

/// From the driver to the putter.
pub fn bag() -> Vec<(Club, Swing)> {
    let mut bag: Vec<_> = ClubPreset::ALL.iter().map(|&club| (Club::preset(club), Swing::preset(club))).collect();
    bag.last_mut().unwrap().1.club_speed_mph = 20.0;
    bag
}

pub fn lie_at(world: &World, x: f32, y: f32) -> Lie {
    world.probe(Vec3::new(x, y, 200.0)).unwrap().unwrap()
}

/// Hills with a fairway, a green, a bunker and a pond, among trees and in gusts. The tee is at the origin.
pub fn hole(random: &mut Random, seed: u32) -> World {
    let mut world = world_in(&windy(random.range(5.0, 15.0), random.range(0.0, 360.0), 0.0));
    world.set_wind_profile(&WindProfile { shear: 0.14, gust_mph: 4.0, seed, ..WindProfile::default() }).unwrap();
    for (material, &preset) in (0..).zip(&SURFACES) {
        world.set_material(material, &GroundSurface::preset(preset), material == WATER).unwrap();
    }

    let (cup_x, cup_y, phase) = (random.range(-60.0, 60.0), random.range(400.0, 1500.0), random.range(0.0, 400.0));
    let material = |x: f64, y: f64| match (x as f32 - cup_x * y as f32 / cup_y, y as f32 - cup_y) {
        (across, along) if libm::hypotf(across, along) < 40.0 => material_of(Green),
        (across, along) if libm::hypotf(across, along) < 48.0 => material_of(Fringe),
        (across, along) if libm::hypotf(across + 25.0, along + 55.0) < 25.0 => material_of(Sand),
        (across, along) if libm::hypotf(across - 70.0, along + 90.0) < 35.0 => WATER,
        (across, along) if across.abs() < 30.0 && along < 0.0 => material_of(Fairway),
        (across, along) if across.abs() < 40.0 && along < 0.0 => material_of(FirstCut),
        (across, _) if across.abs() < 75.0 => material_of(Rough),
        _ => material_of(DeepRough),
    };
    let height = |x, y| 0.6 * hills(x + f64::from(phase), y + f64::from(phase))[0];
    Map { side: 257, spacing: 8.0, interpolation: Interpolation::Smooth }.lay(&mut world, height, material);

    let trunk = ObjectShape::capsule(ORIGIN, UP * 25.0, 1.0).unwrap();
    let crown = ObjectShape::capsule(UP * 28.0, UP * 40.0, 16.0).unwrap();
    let mut objects = Vec::new();
    for id in 1..=120 {
        // Most line the fairway, and a few stand in it.
        let (y, side) = (random.range(80.0, cup_y - 70.0), if id % 2 == 0 { 1.0 } else { -1.0 });
        let across = side * if id <= 4 { random.range(0.0, 30.0) } else { random.range(45.0, 200.0) };
        let (position, scale) = (Vec3::new(across + cup_x * y / cup_y, y, 0.0), random.range(0.7, 1.4));
        let position = lie_at(&world, position.x, position.y).position;
        for (shape, role) in [(&trunk, Role::Obstacle), (&crown, Role::Foliage)] {
            let mut object = Object::new(shape);
            (object.id, object.role, object.material, object.position, object.scale) =
                (id, role, material_of(Wood), position, scale);
            objects.push(object);
        }
    }
    world.set_objects(&objects).unwrap();
    let centre = lie_at(&world, cup_x, cup_y).position;
    world.cut_cup(&Cup { centre, stick_radius: 0.25 / 12.0, ..Cup::default() }).unwrap();
    world
}
