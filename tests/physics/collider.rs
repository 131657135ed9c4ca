//! The host's collision: walls, bridges and meshes.

use std::sync::{Arc, Mutex};

use golf::*;

use crate::support::*;

/// Convex solids, each the inside of its planes (normal, distance). A sphere is swept by pushing the planes out.
struct Solids(Vec<Vec<(Vec3, f32)>>);

impl Collider for Solids {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        let hit = |(object, planes): (u64, &Vec<(Vec3, f32)>)| {
            let (mut entry, mut exit) = (None::<Hit>, 1.0f32);
            for &(normal, distance) in planes {
                let [start, end] = [from, to].map(|at| at.dot(normal) - distance - radius);
                let fraction = start / (start - end);
                match (start >= 0.0, end >= 0.0) {
                    (true, true) => return None,
                    (true, false) if entry.is_none_or(|hit| hit.fraction < fraction) => {
                        entry = Some(Hit { object, fraction, normal, material: 1 })
                    }
                    (false, true) => exit = exit.min(fraction),
                    _ => {}
                }
            }
            // A sweep that starts inside meets nothing, as in many engines.
            entry.filter(|hit| hit.fraction <= exit)
        };
        Ok((1..).zip(&self.0).filter_map(hit).min_by(|a, b| a.fraction.total_cmp(&b.fraction)))
    }
}

fn block(low: [f32; 3], high: [f32; 3]) -> Vec<(Vec3, f32)> {
    let axes = [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0), UP];
    (0..3).flat_map(|i| [(axes[i], high[i]), (-axes[i], -low[i])]).collect()
}

fn with(mut world: World, solids: Vec<Vec<(Vec3, f32)>>) -> World {
    world.set_material(1, &rigid(0.6, 0.1), false).unwrap();
    world.set_collider(Arc::new(Solids(solids))).unwrap();
    world
}

#[test]
fn none_of_10_000_shots_passes_a_thin_wall() {
    let world = with(world_on(&fairway()), vec![block([-1e4, 30.0, -1.0], [1e4, 30.01, 1e3])]);
    let mut random = Random(9);
    for _ in 0..10_000 {
        let shot = launch([
            random.range(20.0, 200.0),
            random.range(-2.0, 40.0),
            random.range(-80.0, 80.0),
            random.range(0.0, 9000.0),
            random.range(-3000.0, 3000.0),
        ]);
        let summary = world.simulate(&shot).unwrap();
        assert!(summary.end == Some(End::Rest) && summary.end_position.y < 30.0, "{shot:?} {summary:?}");
    }
}

#[test]
fn an_obstacle_bounces_by_its_material_and_is_no_landing() {
    let world = with(vacuum_on(&fairway()), vec![block([-9.0, 30.0, 0.0], [9.0, 31.0, 90.0])]);
    let played = play(Shot::new(&world, &launch([60.0, 30.0, 0.0, 0.0, 0.0])).unwrap(), 60.0);
    let hit = played.of(EventKind::Obstacle)[0];
    assert_eq!((hit.object, hit.material, hit.normal), (1, 1, Vec3::new(0.0, -1.0, 0.0)));
    assert_near(hit.position.y, 30.0 - RADIUS, 2e-3);
    assert_near(hit.velocity_after.y, -0.6 * hit.velocity_before.y, 1e-4);
    assert!(played.summary.hang_time > hit.time + 1.0);
}

#[test]
fn a_ball_comes_to_rest_against_a_wall_or_in_a_corner() {
    let surface = rigid(0.5, 0.06);
    let walls =
        || vec![block([-99.0, 10.0, -99.0], [99.0, 11.0, 99.0]), block([20.0, -99.0, -99.0], [21.0, 99.0, 99.0])];
    for sideways in [0.0, -0.2] {
        let world = with(shaped(world_on(&surface), &surface, plane(sideways, -0.2)), walls());
        let played = play_from(&world, &moving(ORIGIN, Vec3::new(1.0, 0.0, sideways as f32)));
        assert_eq!(played.summary.end, Some(End::Rest));
        assert_near(played.summary.end_position.y, 10.0 - RADIUS, 0.01);
        assert!(sideways == 0.0 || (played.summary.end_position.x - (20.0 - RADIUS)).abs() < 0.01);
        assert!(played.events.len() < 100, "{} events", played.events.len());
    }
}

#[test]
fn a_ball_rolls_and_rests_on_a_bridge_or_falls_off_its_end() {
    let world = with(vacuum_on(&fairway()), vec![block([-3.0, -5.0, 4.0], [3.0, 20.0, 5.0])]);
    let dropped = play_from(&world, &moving(UP * 8.0, Vec3::new(0.0, 2.0, 0.0)));
    assert_eq!(
        (dropped.summary.end, dropped.summary.end_material, dropped.events.last().unwrap().object),
        (Some(End::Rest), 1, 1)
    );
    assert_near(dropped.summary.end_position.z, 5.0, 1e-3);

    let rolled = play_from(&world, &rolling(UP * 5.0, Vec3::new(0.0, 8.0, 0.0), UP));
    assert_near(rolled.summary.end_position.y, 64.0 / (0.2 * G), 0.01);
    assert_eq!(rolled.of(EventKind::Obstacle), []);

    let fell = play_from(&world, &rolling(UP * 5.0, Vec3::new(0.0, 15.0, 0.0), UP));
    assert_near(fell.of(EventKind::Takeoff)[0].position.y, 20.0 + RADIUS, 0.01);
    assert_eq!((fell.summary.end_position.z, fell.summary.end_material), (0.0, 0));
}

#[test]
fn a_ball_rolls_over_a_faceted_collider_without_chattering() {
    // A trough of 40 facets, each a foot wide and 1° steeper than the last.
    let facet = |index: i8| {
        let (y, slope) = (f32::from(index), f32::from(index) * 0.017);
        let normal = unit(Vec3::new(0.0, -slope, 1.0));
        vec![(normal, normal.dot(Vec3::new(0.0, y, 5.0 + 0.5 * slope * y)))]
    };
    let world = with(vacuum_on(&fairway()), (-20..20).map(facet).collect());
    let played = play_from(&world, &rolling(UP * 5.0, Vec3::new(0.0, 10.0, 0.0), UP));
    assert_eq!(played.events.iter().map(|event| event.kind).collect::<Vec<_>>(), [EventKind::Roll, EventKind::End]);
    // Half the speed squared is spent on 5/7 of the climb, and on resistance to the weight and to the curve's load.
    let (mut distance, mut energy) = (0.0f32, 50.0f32);
    while energy > 0.0 {
        let slope = 0.017 * distance;
        energy -= 1e-3 * (5.0 / 7.0 * G * slope + 0.1 * (G + 2.0 * energy * 0.017 / (1.0 + slope * slope)));
        distance += 1e-3;
    }
    assert_near(played.frames.iter().map(|frame| frame.position.y).fold(0.0, f32::max), distance, 0.05);
}

#[derive(Default)]
struct Chords(Mutex<Vec<[Vec3; 2]>>);

impl Collider for Chords {
    fn sweep(&self, from: Vec3, to: Vec3, _: f32) -> Result<Option<Hit>, ModelError> {
        self.0.lock().unwrap().push([from, to]);
        Ok(None)
    }
}

#[test]
fn chords_stay_within_a_quarter_radius_of_the_path() {
    let (mut world, chords) = (vacuum_on(&fairway()), Arc::new(Chords::default()));
    world.set_collider(chords.clone()).unwrap();
    let carry = play_from(&world, &moving(ORIGIN, Vec3::new(0.0, 50.0, 50.0))).summary.land_position.y;
    let middles: Vec<Vec3> = chords
        .0
        .lock()
        .unwrap()
        .iter()
        .map(|&[from, to]| (from + to) * 0.5)
        .take_while(|middle| middle.y < carry - 1.0)
        .collect();
    assert!(middles.len() > 40);
    middles.iter().for_each(|middle| {
        assert_near(middle.z - RADIUS, middle.y - 0.5 * G * middle.y * middle.y / 2500.0, f64::from(RADIUS) / 4.0)
    });
}
