//! One ball, a batch at each vector level, threads, frames and clones all agree.

use std::sync::Arc;

use golf::unstable::{VectorLevel, simulate_batch_at};
use golf::*;

use crate::contact::casts::Cast;
use crate::contact::scenes::*;
use crate::contact::solids::{X, Y, Z, point};
use crate::support::*;

struct Damped;

impl BounceModel for Damped {
    fn resolve_bounce(&self, state: &BounceState, _: &GroundSurface) -> Result<BounceResult, ModelError> {
        if state.velocity.x > 14.0 {
            return Err(ModelError(7));
        }
        let into = state.surface_normal * state.velocity.dot(state.surface_normal);
        Ok(BounceResult {
            new_velocity: (state.velocity - into) * 0.6 - into * 0.35,
            new_spin_vector: state.spin_vector,
        })
    }
}

fn worlds() -> impl Iterator<Item = World> {
    [Physics::Libgolf46, Physics::Libgolf47, Physics::Realistic].into_iter().flat_map(|physics| {
        let mut windy_world = World::new(physics);
        windy_world.set_atmosphere(&windy(14.0, 200.0, 25.0)).unwrap();
        let [mut hosted, mut other_laws, mut course] = [(); 3].map(|()| windy_world.clone());
        hosted.set_bounce_model(Arc::new(Damped));
        other_laws.set_aero_law(if physics == Physics::Realistic { AeroLaw::Libgolf } else { AeroLaw::Fitted });
        other_laws.set_bounce_law(if physics == Physics::Realistic { BounceLaw::Simple } else { BounceLaw::Turf });
        let stripes = |x: f64, y: f64| ((x + y) / 30.0).rem_euclid(9.0) as u8;
        Map { side: 129, spacing: 6.0, interpolation: Interpolation::Triangles }.lay(
            &mut course,
            |x, y| 4.0 * hills(3.0 * x, 3.0 * y)[0],
            stripes,
        );
        course.set_material(2, &green(), false).unwrap();
        course.set_material(5, &green(), true).unwrap();
        let terraces =
            shaped(World::new(physics), &fairway(), |_, y| [(y / 40.0).floor().rem_euclid(2.0) * 3.0, 0.0, 0.0]);
        [
            on_hills(World::new(physics), Interpolation::Smooth),
            World::new(physics),
            windy_world,
            hosted,
            other_laws,
            course,
            terraces,
        ]
    })
}

#[test]
fn a_batch_has_the_bits_of_single_shots() {
    let mut random = Random(12);
    let mut launches: Vec<LaunchData> = (0..300).map(|_| random.shot()).collect();
    launches[17].backspin_rpm = f32::NAN;
    launches[40..50]
        .iter_mut()
        .for_each(|putt| *putt = launch([random.range(0.0, 12.0), 0.0, random.range(-90.0, 90.0), 0.0, 0.0]));
    for (index, world) in worlds().enumerate() {
        let singles: Vec<String> = launches.iter().map(|launch| bits(&world.simulate(launch))).collect();
        for (level, threads) in VectorLevel::available().zip([1, 3, 0, 1]) {
            for (row, result) in simulate_batch_at(level, &world, &launches, threads).iter().enumerate() {
                assert_eq!(bits(result), singles[row], "world {index}, row {row}, {level:?}");
            }
        }
    }
}

/// The sizes leave vectors part full, and the largest is sorted in two pieces. Shots run out of time in the air and on ice.
#[test]
fn so_has_a_batch_of_any_size_from_any_tee() {
    let mut random = Random(15);
    let launch = |row| LaunchData {
        start_x: random.range(-50.0, 50.0),
        start_z: if row == 5 { 30_000.0 } else { (row % 3) as f32 * random.range(0.0, 4.0) },
        // Only libgolf's physics accepts the first.
        backspin_rpm: if row % 11 == 2 { 60_000.0 } else { 3000.0 },
        ..random.shot()
    };
    let launches: Vec<LaunchData> = (0..1100).map(launch).collect();
    let sunken = GroundSurface { height: -4.5, ..fairway() };
    let ice = GroundSurface { friction_dynamic: 1e-4, firmness: 1.0, ..sunken };
    for physics in [Physics::Libgolf46, Physics::Libgolf47, Physics::Realistic] {
        for (ground, sizes, least_overdue) in [(sunken, [3, 1100], 1), (ice, [9, 70], 10)] {
            let mut world = World::new(physics);
            world.set_ground(&ground).unwrap();
            let singles: Vec<String> =
                launches[..sizes[1]].iter().map(|launch| bits(&world.simulate(launch))).collect();
            assert!(singles.iter().filter(|shot| shot.contains("TimeLimit")).count() >= least_overdue, "{physics:?}");
            for (level, size) in VectorLevel::available().flat_map(|level| sizes.map(|size| (level, size))) {
                let rows: Vec<String> =
                    simulate_batch_at(level, &world, &launches[..size], 1).iter().map(bits).collect();
                assert_eq!(rows, singles[..size], "{physics:?}, {level:?}");
            }
        }
    }
}

#[test]
fn frames_and_clones_have_the_bits_of_a_whole_shot() {
    let mut random = Random(13);
    for world in worlds() {
        for _ in 0..8 {
            let launch = random.shot();
            let Ok(whole) = world.simulate(&launch) else { continue };
            let mut shot = Shot::new(&world, &launch).unwrap();
            let slow = play(shot.clone(), 30.0);
            shot.advance(random.range(0.0, whole.total_time).into()).unwrap();
            let fast = play(shot.clone(), 144.0);
            assert_eq!((bits(&slow.summary), bits(&slow.events)), (bits(&whole), bits(&fast.events)));
            assert_eq!(bits(&fast.summary), bits(&whole));
        }
    }
}

/// Gusts alone, which keep a batch on vectors; then with solids, a cup, a windmill and a tree; then with a collider.
fn living_worlds() -> [World; 4] {
    let mut gusty = with_material(world_on(&green()), &path());
    gusty.set_atmosphere(&windy(12.0, 70.0, 0.0)).unwrap();
    gusty.set_wind_profile(&WindProfile { shear: 0.2, gust_mph: 5.0, seed: 3, ..WindProfile::default() }).unwrap();
    gusty.set_clock(4000.25).unwrap();
    let motion = Motion { axis: Vec3::new(0.0, 1.0, 0.0), turn_rate: 4.0, ..Motion::default() };
    let parts = [
        Part::mesh(ring(9.0, 48, 0.4), 20.0).obstacle(),
        Part { material: 0, ..Part::mesh(strip(&[X * 2.0, point(6.0, 0.0, 0.5)], Y * 3.0), 0.0) },
        Part { position: point(-1.0, 2.0, 1.02), motion, ..Part::mesh(strip(&[-Z, Z], X * 0.4), 0.0).obstacle() },
        Part { role: Role::Foliage, ..Part::capsule(Y * 60.0, point(0.0, 60.0, 30.0), 8.0) },
        Part { role: Role::Trigger, ..Part::block([-99.0, 5.0, -1.0], [99.0, 200.0, 20.0]) },
    ];
    let mut living = with_objects(gusty.clone(), &parts);
    living.cut_cup(&Cup { centre: Vec3::new(0.0, 1.0, 0.0), stick_radius: 0.02, ..Cup::default() }).unwrap();
    let hosted = with_parts(gusty.clone(), Via::Collider(Cast::Bullet), &parts[..2]);
    [on_hills(gusty.clone(), Interpolation::Smooth), gusty, living, hosted]
}

#[test]
fn on_a_living_course_one_ball_a_batch_and_any_frame_rate_agree() {
    let mut random = Random(14);
    let launch = |index| match index % 2 {
        0 => random.shot(),
        _ => launch([random.range(2.0, 12.0), 0.0, random.range(-60.0, 60.0), 0.0, 0.0]),
    };
    let launches: Vec<LaunchData> = (0..50).map(launch).collect();
    for (index, world) in living_worlds().iter().enumerate() {
        let singles: Vec<Summary> = launches.iter().map(|launch| world.simulate(launch).unwrap()).collect();
        for (level, threads) in VectorLevel::available().zip([1, 3, 0, 1]) {
            for (row, result) in simulate_batch_at(level, world, &launches, threads).into_iter().enumerate() {
                assert_eq!(bits(&result.unwrap()), bits(&singles[row]), "world {index}, row {row}, {level:?}");
            }
        }
        for (row, (launch, whole)) in launches.iter().zip(&singles).enumerate().take(20) {
            let mut shot = Shot::new(world, launch).unwrap();
            let slow = play(shot.clone(), 7.0);
            shot.advance(0.1).unwrap();
            let fast = play(shot.clone(), 144.0);
            assert_eq!([bits(&slow.summary), bits(&fast.summary)], [(); 2].map(|()| bits(whole)), "{index}, {row}");
            assert_eq!(bits(&slow.events), bits(&fast.events), "world {index}, row {row}");
        }
    }
}
