//! A bot plays 18 holes, with no physics and no map of its own.

use golf::*;

use crate::support::*;

const ROUGH: u8 = 0;
const FAIRWAY: u8 = 1;
const GREEN: u8 = 2;
const WATER: u8 = 3;
const WOOD: u8 = 4;
const MOST_STROKES: u32 = 12;

struct Club {
    /// The furthest that it is used from, in feet.
    range: f32,
    most_mph: f32,
    angle_deg: f32,
    backspin_rpm: f32,
}

const PUTTER: Club = Club { range: 0.0, most_mph: 25.0, angle_deg: 0.0, backspin_rpm: 0.0 };
const BAG: [Club; 4] = [
    Club { range: 120.0, most_mph: 70.0, angle_deg: 35.0, backspin_rpm: 4000.0 },
    Club { range: 360.0, most_mph: 105.0, angle_deg: 25.0, backspin_rpm: 8500.0 },
    Club { range: 540.0, most_mph: 135.0, angle_deg: 16.0, backspin_rpm: 6000.0 },
    Club { range: 750.0, most_mph: 165.0, angle_deg: 11.0, backspin_rpm: 2700.0 },
];

fn lie_at(world: &World, x: f32, y: f32) -> Lie {
    world.probe(Vec3::new(x, y, 200.0)).unwrap().unwrap()
}

/// Hills with a fairway, a pond beside it and a green, among trees and in gusts. The tee is at the origin.
fn hole(random: &mut Random, seed: u32) -> World {
    let mut world = world_in(&windy(random.range(5.0, 15.0), random.range(0.0, 360.0), 0.0));
    world.set_wind_profile(&WindProfile { shear: 0.14, gust_mph: 4.0, seed, ..WindProfile::default() }).unwrap();
    let presets = [SurfacePreset::Rough, SurfacePreset::Fairway, SurfacePreset::Green, SurfacePreset::Sand];
    for (material, preset) in [ROUGH, FAIRWAY, GREEN, WATER].into_iter().zip(presets) {
        world.set_material(material, &GroundSurface::preset(preset), material == WATER).unwrap();
    }
    world.set_material(WOOD, &rigid(0.6, 0.1), false).unwrap();

    let (cup_x, cup_y, phase) = (random.range(-60.0, 60.0), random.range(400.0, 1500.0), random.range(0.0, 400.0));
    let material = |x: f64, y: f64| match (x as f32 - cup_x * y as f32 / cup_y, y as f32 - cup_y) {
        (across, along) if libm::hypotf(across, along) < 45.0 => GREEN,
        (across, along) if libm::hypotf(across - 70.0, along + 90.0) < 35.0 => WATER,
        (across, along) if across.abs() < 50.0 && along < 0.0 => FAIRWAY,
        _ => ROUGH,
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
                (id, role, WOOD, position, scale);
            objects.push(object);
        }
    }
    world.set_objects(&objects).unwrap();
    let centre = lie_at(&world, cup_x, cup_y).position;
    world.cut_cup(&Cup { centre, stick_radius: 0.25 / 12.0, ..Cup::default() }).unwrap();
    world
}

/// The caddie's advice, struck with a good player's errors.
fn stroke(world: &World, lie: &Lie, random: &mut Random) -> LaunchData {
    let [cup_x, cup_y] = world.cup_position().unwrap();
    let to_cup = Vec3::new(cup_x - lie.position.x, cup_y - lie.position.y, 0.0);
    let club = BAG.iter().find(|club| to_cup.length() <= club.range).unwrap_or(&BAG[3]);
    let target = lie.position + to_cup * (club.range / to_cup.length()).min(1.0);
    let (club, goal) =
        if lie.material == GREEN { (&PUTTER, Goal::Hole) } else { (club, Goal::Rest([target.x, target.y])) };
    let guess = LaunchData {
        start_x: lie.position.x,
        start_y: lie.position.y,
        start_z: lie.start_z,
        ..launch([0.5 * club.most_mph, club.angle_deg, 0.0, club.backspin_rpm, 0.0])
    };
    let options = AimOptions { max_speed_mph: club.most_mph, past_cup_ft: 1.0, tolerance_ft: 3.0, max_trials: 200 };
    let aimed = world.aim_with(&guess, goal, &options).unwrap().launch;
    LaunchData {
        ball_speed_mph: aimed.ball_speed_mph * random.range(0.96, 1.04),
        direction_deg: aimed.direction_deg + random.range(-2.5, 2.5),
        ..aimed
    }
}

#[test]
fn a_bot_holes_out_on_eighteen_holes() {
    let (mut random, mut clock) = (Random(40), 0.0);
    let (mut card, mut events) = (Vec::new(), Vec::new());
    for number in 1..=18 {
        let mut world = hole(&mut random, number);
        let mut lie = lie_at(&world, 0.0, 0.0);
        let cup_height = world.cup_position().map(|[x, y]| lie_at(&world, x + 0.3, y).position.z).unwrap();
        let strokes = (1..=MOST_STROKES).find(|_| {
            world.set_clock(clock).unwrap();
            let launch = stroke(&world, &lie, &mut random);
            // The wind has changed by the time the bot swings.
            world.set_clock(clock + 1.0).unwrap();
            let played = play(Shot::new(&world, &launch).unwrap(), 60.0);
            let Summary { end, end_position, total_time, .. } = played.summary;
            clock += 30.0 + f64::from(total_time);
            events.extend(played.events);
            match end.unwrap() {
                End::Rest => lie = world.probe(end_position + UP * 0.01).unwrap().unwrap(),
                End::Holed => assert_near(end_position.z, cup_height - 4.0 / 12.0, 0.03),
                // Played again from the same place.
                End::Hazard => {}
                other => panic!("{other:?} on hole {number}, from {launch:?}"),
            }
            end == Some(End::Holed)
        });
        card.push(strokes.unwrap_or_else(|| panic!("hole {number} is not holed in {MOST_STROKES}")));
    }
    println!("{card:?}");
    assert!(events.iter().any(|event| event.kind == EventKind::Twig));
    assert!(events.iter().any(|event| event.kind == EventKind::Obstacle && event.object == u64::MAX));
}
