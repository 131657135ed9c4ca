//! A putt along a wall.

use std::f64::consts::PI;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use golf::*;

use super::casts::Bore;
use super::scenes::*;
use super::solids::*;
use crate::support::*;

fn distance_rolled(played: &Played) -> f64 {
    played.frames.windows(2).map(|pair| f64::from(horizontal(pair[1].position - pair[0].position))).sum()
}

/// Along a frictionless rail the spin lags the turning path, so the ball always slips a little on the grass.
#[test]
fn a_curved_rail_never_lengthens_a_putt() {
    let mut misses = Misses::default();
    let start = putt(X * (3.0 - R - 0.001), Y * 10.5);
    let free = distance_rolled(&play_from(&world_on(&green()), &start));
    for rail in [path(), green(), frictionless(0.5), ideal(0.0)] {
        let open = with_material(world_on(&green()), &rail);
        let mut bored = open.clone();
        bored.set_collider(Arc::new(Bore { centre: ZERO, axis: Z, radius: 3.0, exists: |_| true })).unwrap();
        let meshed = with_objects(open, &[Part::mesh(ring(3.0, 256, 1.0), 20.0).obstacle()]);
        for (how, world) in [("collider", bored), ("mesh", meshed)] {
            let played = play_from(&world, &start);
            let (rolled, rolls) = (distance_rolled(&played), played.of(EventKind::Roll).len());
            let scene = (how, rail.friction_static, played.summary.end, rolled, rolls);
            misses.require(played.summary.end == Some(End::Rest) && rolled < free.min(27.0) && rolls < 10, scene);
        }
    }
    misses.assert_none();
}

#[test]
fn facets_do_not_kill_a_putt() {
    let mut misses = Misses::default();
    for via in EVERY_WAY {
        let wall = Part::mesh(ring(2.0, 64, 1.0), 20.0).obstacle();
        let world = with_parts(with_material(world_on(&green()), &path()), via, &[wall]);
        let played = play_from(&world, &putt(X * (2.0 * libm::cos(PI / 64.0) - R), Y * 8.0));
        misses.require(played.summary.end == Some(End::Rest), (via, played.summary.end));
        misses.near(distance_rolled(&played), 12.0, 3.0, via);
    }
    misses.assert_none();
}

/// The endless wall of the manual, at y = 8.
#[derive(Default)]
struct Wall {
    sweeps: AtomicU32,
}

impl Collider for Wall {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        self.sweeps.fetch_add(1, Ordering::Relaxed);
        let face = 8.0 - radius;
        let fraction = ((face - from.y) / (to.y - from.y)).max(0.0);
        let hit = Hit { object: 1, fraction, normal: Vec3::new(0.0, -1.0, 0.0), material: 1 };
        Ok((to.y > from.y && to.y > face && from.y <= 8.0).then_some(hit))
    }
}

#[test]
fn a_shot_along_a_wall_takes_under_50_000_sweeps() {
    let (mut world, wall) = (with_material(world_on(&green()), &path()), Arc::new(Wall::default()));
    world.set_atmosphere(&AtmosphericData::default()).unwrap();
    world.set_collider(wall.clone()).unwrap();
    let mut misses = Misses::default();
    for (speed, direction) in (35..45u8).flat_map(|speed| (80..89u8).map(move |direction| (speed, direction))) {
        let summary = world.simulate(&launch([speed.into(), 8.0, -f32::from(direction), 2300.0, 0.0])).unwrap();
        let sweeps = wall.sweeps.swap(0, Ordering::Relaxed);
        let rests = summary.end == Some(End::Rest) && summary.end_position.y < 8.0;
        misses.require(rests && sweeps < 50_000, (speed, direction, summary.end, sweeps));
    }
    misses.assert_none();
}
