//! The wind on a putt, and the ground that its shear counts from.

use golf::*;

use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

const OVER_GRASS: WindProfile =
    WindProfile { shear: 0.14, reference_height: 0.0, gust_mph: 0.0, gust_seconds: 0.0, seed: 0 };

fn blown(mut world: World, air: AtmosphericData, profile: WindProfile) -> World {
    world.set_atmosphere(&air).unwrap();
    world.set_wind_profile(&profile).unwrap();
    world
}

/// Where a putt ends that would run 9 ft in calm air.
fn putt_in(floor: Floor, air: AtmosphericData, profile: WindProfile) -> Vec3 {
    let summary = finish(&blown(floor.world(&green(), 0.0), air, profile), &putt(ZERO, Y * 5.68));
    assert_eq!(summary.end, Some(End::Rest), "{floor:?}");
    summary.end_position
}

#[test]
fn the_wind_moves_a_putt_on_any_ground() {
    let (mut misses, steady) = (Misses::default(), WindProfile::default());
    let expected = putt_in(Floor::Flat, windy(20.0, 90.0, 0.0), steady).x;
    // Half a foot is an estimate, so it may be out by a factor of two.
    misses.require((0.25..1.0).contains(&expected), expected);
    for floor in FLOORS {
        let toward = |degrees| putt_in(floor, windy(20.0, degrees, 0.0), steady);
        let calm = putt_in(floor, mild_air(), steady);
        misses.near(calm.y, 9.0, 0.05, ("calm", floor));
        misses.near(toward(90.0).x, expected.into(), 0.02, ("right", floor));
        misses.near(toward(-90.0).x, (-expected).into(), 0.02, ("left", floor));
        misses.require(toward(0.0).y > calm.y + 0.25 && toward(180.0).y < calm.y - 0.25, ("along", floor));
    }
    misses.assert_none();
}

#[test]
fn a_putt_feels_the_wind_at_its_own_height() {
    let mut misses = Misses::default();
    let across = windy(20.0, 90.0, 0.0);
    for floor in [Floor::Flat, Floor::Map, Floor::Mesh(Via::Objects)] {
        let steady = f64::from(putt_in(floor, across, WindProfile::default()).x);
        misses.require(steady > 0.1, (floor, steady));
        misses.within_percent(putt_in(floor, across, OVER_GRASS).x, steady, 4.0, ("a shear of 0.14", floor));
        // This profile blows at 0.44 of 20 mph where the ball is.
        let measured_low = WindProfile { shear: 0.5, reference_height: 0.1, ..OVER_GRASS };
        misses.within_percent(putt_in(floor, windy(8.8, 90.0, 0.0), measured_low).x, steady, 4.0, ("at 0.1 ft", floor));
        misses.near(putt_in(floor, windy(20.0, 90.0, 2.0), WindProfile::default()).x, 0.0, 1e-4, ("overhead", floor));
    }
    misses.assert_none();
}

#[test]
fn shear_counts_from_the_ground_under_the_ball() {
    let mut misses = Misses::default();
    let (air, iron) = (
        AtmosphericData { v_wind: 15.0, phi_wind: 90.0, ..Default::default() },
        launch([120.0, 16.0, 0.0, 7000.0, 0.0]),
    );
    let drift = |world: World, start_z: f64| {
        blown(world, air, OVER_GRASS)
            .simulate(&LaunchData { start_z: start_z as f32, ..iron })
            .unwrap()
            .carry_offline_yd
    };
    misses.near(drift(world_on(&fairway()), 100.0), 37.0, 1.0, "from a tower");
    for (hill, valley) in [(100.0, 0.0), (100.0, -400.0), (30.0, 250.0)] {
        let height = move |_: f64, y: f64| if y < 3.0 { valley + hill } else { valley };
        let mut map = world_on(&fairway());
        Map { side: 257, spacing: 4.0, interpolation: Interpolation::Triangles }.lay(&mut map, height, |_, _| 0);
        let host = shaped(world_on(&fairway()), &fairway(), move |x, y| [height(x, y), 0.0, 0.0]);
        let parts = [
            Part::block([-2.0, -2.0, valley], [2.0, 2.0, valley + hill]),
            Part::mesh(sheet([-900.0; 2], [900.0; 2], 4, |_, _| valley), 0.0),
        ];
        let mesh = with_objects(without_terrain(with_material(world_on(&fairway()), &fairway())), &parts);
        let expected = drift(world_on(&fairway()), hill).into();
        for (ground, world, start_z) in [("map", map, 0.0), ("host", host, 0.0), ("mesh", mesh, valley + hill)] {
            misses.near(drift(world, start_z), expected, 0.5, (ground, hill, valley));
        }
    }
    misses.assert_none();
}
