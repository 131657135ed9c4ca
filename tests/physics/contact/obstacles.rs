//! What an obstacle is made of, and what it does to the carry.

use golf::*;

use super::scenes::*;
use super::solids::*;
use crate::support::*;

/// The share of its speed with which a ball at 100 mph comes back from something 3 ft ahead.
fn rebound(world: &World) -> f32 {
    let played = film(world, &ball(Z * 5.0, Y * 146.7), 0.05);
    let hit = played.events.iter().find(|event| event.object == 1).unwrap();
    -hit.velocity_after.y / hit.velocity_before.y
}

#[test]
fn an_obstacle_whose_material_was_never_set_is_wood() {
    let mut misses = Misses::default();
    let wall = Part::block([-1.0, 3.0, 0.0], [1.0, 4.0, 25.0]).obstacle();
    let trunk = Part::capsule(Y * 4.0, Y * 4.0 + Z * 25.0, 1.0).obstacle();
    for (form, part) in [("trunk", trunk), ("mesh", wall.meshed()), ("box", wall)] {
        for (via, material) in EXACTLY.into_iter().flat_map(|via| [(via, 0), (via, 8)]) {
            let mut world = with_parts(World::new(Physics::Realistic), via, &[Part { material, ..part.clone() }]);
            misses.near(rebound(&world), 0.55, 0.01, (form, via, material));
            world.set_material(material, &rigid(0.2, 0.1), false).unwrap();
            misses.near(rebound(&world), 0.2, 0.01, ("once it is set", form, via, material));
        }
    }
    misses.assert_none();
}

#[test]
fn ground_whose_material_was_never_set_is_turf() {
    let bank = Part { material: 8, ..Part::block([-1.0, 3.0, 0.0], [1.0, 4.0, 25.0]) };
    let unset = with_objects(World::new(Physics::Realistic), &[bank]);
    let mut turfed = unset.clone();
    turfed.set_material(8, &fairway(), false).unwrap();
    assert_eq!(rebound(&unset), rebound(&turfed));
}

#[test]
fn the_carry_goes_on_past_a_branch_to_the_first_bounce() {
    let mut misses = Misses::default();
    let iron = launch([120.0, 16.0, 0.0, 7000.0, 0.0]);
    let branch = |z: f64| Part::capsule(point(-5.0, 324.0, z), point(5.0, 324.0, z), 0.25).obstacle();
    let flight = play(Shot::new(&World::new(Physics::Realistic), &iron).unwrap(), 600.0).frames;
    let position = wide(flight.iter().rfind(|frame| frame.position.z > 60.0).unwrap().position);
    let roof = Part { position, ..Part::block([-1.0, -1.0, -0.1], [1.0, 1.0, 0.1]).obstacle() };
    for (via, surface) in EXACTLY.into_iter().flat_map(|via| [(via, None), (via, Some(path()))]) {
        for part in [branch(92.3), branch(92.4), branch(92.5), roof.clone()] {
            let mut world = with_parts(World::new(Physics::Realistic), via, std::slice::from_ref(&part));
            surface.inspect(|surface| world.set_material(1, surface, false).unwrap());
            let played = play(Shot::new(&world, &iron).unwrap(), 60.0);
            let (landing, Summary { carry_yd, hang_time, land_position, .. }) =
                (played.of(EventKind::Bounce)[0], played.summary);
            let scene = (via, surface.is_some(), &part.form);
            misses.require(played.of(EventKind::Obstacle).first().is_some_and(|hit| hit.time < landing.time), scene);
            misses.require(land_position == landing.position && hang_time == landing.time, (scene, land_position));
            misses.near(carry_yd, f64::from(horizontal(landing.position)) / 3.0, 0.01, scene);
        }
    }
    let mossy = with_objects(with_material(World::new(Physics::Realistic), &slow_turf()), &[branch(92.3)]);
    misses.near(mossy.simulate(&iron).unwrap().carry_yd, 145.4, 0.5, "a branch as soft as turf");
    misses.assert_none();
}

#[test]
fn an_obstacle_that_the_ball_stays_on_ends_the_carry() {
    let roof = Part::block([-50.0, 2.0, 3.0], [50.0, 90.0, 4.0]).obstacle();
    for via in EXACTLY {
        let world = with_parts(with_material(world_on(&green()), &fairway()), via, std::slice::from_ref(&roof));
        let summary = finish(&world, &ball(Z * 6.0, Y * 10.0));
        assert_eq!((summary.end, summary.land_material), (Some(End::Rest), 1), "{via:?}");
        assert_near(summary.land_position.z, 4.0, SINK);
        assert!(summary.carry_yd > 1.0 && summary.carry_yd <= summary.total_yd, "{summary:?}");
    }
}
