//! One ball, a batch at each vector level, threads, frames and clones all agree.

use std::sync::Arc;

use golf::unstable::{VectorLevel, simulate_batch_at};
use golf::*;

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

/// Unlike `==`, it tells 0 from -0, and NaN equals itself.
fn bits(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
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
