//! Criterion benchmarks, with the `dimple` crate beside them. `benches/ratios` gives the figures in the docs.
#![allow(missing_docs, reason = "criterion's macros make a public function")]

#[allow(dead_code, reason = "only the bag and the hills are used")]
#[path = "../../tests/physics/support.rs"]
mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use golf::{Goal, Interpolation, LaunchData, Physics, Shot, Summary, World};
use support::{Random, on_hills};

fn bag(count: usize) -> Vec<LaunchData> {
    let mut random = Random(1);
    (0..count).map(|_| random.shot()).collect()
}

fn shots(criterion: &mut Criterion) {
    let (launches, realistic) = (bag(1024), World::new(Physics::Realistic));
    let hills = on_hills(realistic.clone(), Interpolation::Smooth);
    for (name, world) in [("libgolf", World::new(Physics::Libgolf46)), ("realistic", realistic), ("hills", hills)] {
        let mut group = criterion.benchmark_group(name);
        let mut results = vec![Ok(Summary::default()); launches.len()];
        group.throughput(Throughput::Elements(launches.len() as u64)).sample_size(20);
        group.bench_function("single", |bencher| {
            bencher.iter(|| {
                results.iter_mut().zip(&launches).for_each(|(result, launch)| *result = world.simulate(launch))
            });
        });
        group.bench_function("batch", |bencher| bencher.iter(|| world.simulate_batch(&launches, &mut results, 1)));
    }
}

fn play(criterion: &mut Criterion) {
    let (world, launch) = (World::new(Physics::Realistic), bag(1)[0]);
    criterion
        .bench_function("aim", |bencher| bencher.iter(|| world.aim(&launch, Goal::Rest(black_box([20.0, 450.0])))));
    criterion.bench_function("a shot in 600 frames", |bencher| {
        bencher.iter(|| {
            Shot::new(&world, &launch).and_then(|mut shot| (0..600).try_for_each(|_| shot.advance(1.0 / 60.0)))
        });
    });
}

/// It has other physics, and also records its path.
fn rival(criterion: &mut Criterion) {
    use dimple::trajectory::{ShotInput, simulate_shot};
    let input = |launch: &LaunchData| ShotInput {
        ball_speed_mph: launch.ball_speed_mph.into(),
        launch_angle_deg: launch.launch_angle_deg.into(),
        launch_azimuth_deg: launch.direction_deg.into(),
        backspin_rpm: launch.backspin_rpm.into(),
        sidespin_rpm: (-launch.sidespin_rpm).into(),
    };
    let inputs: Vec<ShotInput> = bag(64).iter().map(input).collect();
    let (ball, air, ground) =
        (dimple::aero::BallModel::TOUR, dimple::environment::Environment::SEA_LEVEL, dimple::ground::Surface::FAIRWAY);
    let mut group = criterion.benchmark_group("dimple");
    group.throughput(Throughput::Elements(inputs.len() as u64)).sample_size(10);
    group.bench_function("single", |bencher| {
        bencher.iter(|| inputs.iter().for_each(|input| drop(black_box(simulate_shot(input, &ball, &air, &ground)))));
    });
}

criterion_group!(benches, shots, play, rival);
criterion_main!(benches);
