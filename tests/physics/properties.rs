//! What holds for every shot. `PROPTEST_CASES` sets how many are tried.

use golf::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

/// Each is the same on both sides of x = 0, given `mirror`.
fn course(kind: u8, size: f64, mirror: f64) -> impl Shape + Copy {
    move |x: f64, y: f64| {
        let x = x * mirror;
        let [z, along_x, along_y] = match kind {
            0 => hills(x * (1.0 + size), y * (1.0 + size)).map(|part| part * 2.0 * size),
            // Ridges and ditches, askew to the range.
            1 => {
                let phase = (0.6 * x + 0.8 * y + 7.0).rem_euclid(40.0) - 20.0;
                [phase.abs(), 0.6 * phase.signum(), 0.8 * phase.signum()].map(|part| part * 0.7 * size)
            }
            2 => [0.5 * ((x - 9.0) * (x - 9.0) + (y - 120.0) * (y - 120.0)), x - 9.0, y - 120.0]
                .map(|part| part * 0.004 * size),
            // Terraces on a slope, which lean the ball on their walls.
            _ => {
                let terrace = ((0.28 * x + 0.96 * y + 11.0) / 25.0).floor().rem_euclid(3.0);
                [12.0 * size * terrace - 0.1 * size * y, 0.0, -0.1 * size]
            }
        };
        let stretch = if kind == 0 { 1.0 + size } else { 1.0 };
        [z, along_x * mirror * stretch, along_y * stretch]
    }
}

fn surfaces() -> impl Strategy<Value = GroundSurface> {
    use SurfacePreset::*;
    prop::sample::select(&[Fairway, FirmFairway, Green, Rough, Sand, Path][..]).prop_map(GroundSurface::preset)
}

fn shots() -> impl Strategy<Value = LaunchData> {
    let full = (15.0..170f32, -3.0..55f32, -30.0..30f32, -1000.0..10_000f32, -2500.0..2500f32);
    let putt = (1.0..25f32, Just(0f32), -180.0..180f32, Just(0f32), Just(0f32));
    prop_oneof![3 => full.prop_map(<[f32; 5]>::from), 1 => putt.prop_map(<[f32; 5]>::from)].prop_map(launch)
}

/// Per unit mass, in ft²/s².
fn energy(state: &BallState) -> f32 {
    0.5 * state.velocity.dot(state.velocity)
        + 0.2 * RADIUS * RADIUS * state.spin_vector.dot(state.spin_vector)
        + G * state.position.z
}

/// `ground` gives the greatest height that the ball must be above.
fn check_motion(played: &Played, ground: impl Fn(f32, f32) -> f32) -> Result<(), TestCaseError> {
    let (end, time) = (played.summary.end, played.summary.total_time);
    prop_assert!(end != Some(End::TimeLimit) || time == 120.0, "ran out of work at {time} s");
    for pair in played.frames.windows(2) {
        let (before, now) = (&pair[0], &pair[1]);
        let Vec3 { x, y, z } = now.position;
        // Some tens of units in the last place of the position.
        let rounding = 1e-4 + 2e-6 * (x.abs() + y.abs() + z.abs());
        prop_assert!(z >= ground(x, y) - rounding, "under the ground at {now:?}");
        let scale = energy(before) - G * before.position.z;
        prop_assert!(
            energy(now) <= energy(before) + G * rounding + 1e-5 * scale,
            "gained energy from {before:?} to {now:?}"
        );
        prop_assert!(
            (now.position - before.position).length() <= ((2.0 * scale).sqrt() + 1.0) / 60.0 + rounding,
            "jumped to {now:?}"
        );
    }
    Ok(())
}

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        max_global_rejects: u32::MAX,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_shot_on_a_hosts_terrain_is_physical_and_mirrors(kind in 0..4u8, size in 0.05..1.0f64, surface in surfaces(), shot in shots()) {
        let shape = course(kind, size, 1.0);
        let played = play(Shot::new(&shaped(world_on(&surface), &surface, shape), &shot).unwrap(), 60.0);
        // Within rounding of a wall, either side's height will do.
        check_motion(&played, |x, y| [-1e-4, 1e-4].map(|off| shape(x.into(), f64::from(y) + off)[0] as f32).into_iter().fold(f32::MAX, f32::min))?;

        let mirrored = LaunchData { direction_deg: -shot.direction_deg, sidespin_rpm: -shot.sidespin_rpm, ..shot };
        let image = shaped(world_on(&surface), &surface, course(kind, size, -1.0)).simulate(&mirrored).unwrap();
        let end = played.summary.end_position;
        prop_assert_eq!(image.end_position, Vec3::new(-end.x, end.y, end.z));
    }

    #[test]
    fn a_shot_on_a_height_map_is_physical(kind in 0..4u8, size in 0.05..1.0f64, surface in surfaces(), shot in shots(), cut in 0..3usize) {
        let (mut world, shape) = (world_on(&surface), course(kind, size, 1.0));
        let map = Map { side: 129, spacing: 6.0, interpolation: INTERPOLATIONS[cut] };
        map.lay(&mut world, |x, y| shape(x, y)[0], |_, _| 0);
        let played = play(Shot::new(&world, &shot).unwrap(), 60.0);
        check_motion(&played, |x, y| crate::course::interpolate(&map, |x, y| f64::from(shape(x, y)[0] as f32), x, y))?;
    }

    #[test]
    fn total_distance_is_continuous_in_speed(surface in surfaces().prop_filter("turf", |surface| surface.firmness < 1.0), shot in shots()) {
        // Where lift just matches weight, a ball that skims the grass really is on a knife's edge.
        prop_assume!(shot.launch_angle_deg <= 0.0 || shot.launch_angle_deg > 2.0);
        let world = world_on(&surface);
        let total = |step: u8| world.simulate(&LaunchData { ball_speed_mph: shot.ball_speed_mph + 0.01 * f32::from(step), ..shot }).unwrap().total_yd;
        for step in 0..20 {
            prop_assert!((total(step + 1) - total(step)).abs() < 0.25, "{} to {}", total(step), total(step + 1));
        }
    }
}
