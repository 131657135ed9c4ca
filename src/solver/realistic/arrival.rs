//! What a step through the air comes to first.

use super::ball::{Ball, Regime};
use super::paint_edge::on_same_paint;
use super::scout::Scout;
use crate::geometry::{Found, Touch};
use crate::math::{Envelope, Lane, Lanes, Mask, Path, Vec3, lanes};
use crate::solver::Scene;

/// What a flying ball has come to, as it is held in a lane.
pub const AIR: f32 = 0.0;
pub const GROUND: f32 = 1.0;
pub const OBSTACLE: f32 = 2.0;
pub const HAZARD: f32 = 3.0;

/// Where a step through the air stops, in each lane. The normal and the surface of a face are already in the ball.
#[derive(Clone, Copy)]
pub struct Arrival<L> {
    /// Into the step.
    pub time: L,
    /// What it has come to.
    pub face: L,
    pub position: Vec3<L>,
}
lanes!(Arrival { time, face, position });

impl<L: Lane> Arrival<L> {
    #[inline(always)]
    pub fn in_the_air(time: L) -> Self {
        let zero = time.zero();
        Self { time, face: time.splat(AIR), position: Vec3::new(zero, zero, zero) }
    }

    /// For `lanes`; the others are in the air.
    #[inline(always)]
    pub fn on_the_ground(time: L, lanes: L::Mask) -> Self {
        Self { face: lanes.pick(time.splat(GROUND), time.splat(AIR)), ..Self::in_the_air(time) }
    }

    #[inline(always)]
    pub fn is_on_face(&self) -> L::Mask {
        self.face.above(AIR.into())
    }
}

/// Looks along each `flying` lane's path, up to its `arrival`, which has any landing on flat ground. Gives the lanes
/// that need an encounter.
#[cfg_attr(native, inline(always))]
pub fn search_course<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    path: &Path<L>,
    arrival: &mut Arrival<L>,
    flying: L::Mask,
) -> u32 {
    let (land, like) = (scene.land(), ball.time);
    let (mut normal, mut asking, mut leaving) = (Vec3::spread(like, Vec3::UP), flying, like.mask(0));
    if land.is_flat() || land.grid().is_some() {
        let envelope = Envelope::new(path, arrival.time);
        if let Some(grid) = land.grid() {
            let descent = scout.map(grid, &ball.origin).descend(&envelope, flying);
            *arrival = Arrival { position: descent.position, ..Arrival::on_the_ground(descent.time, descent.lands) };
            (normal, leaving, ball.work) = (descent.normal, descent.leaves, ball.work + descent.looks);
        }
        asking = scout.may_meet_more(scene, ball, envelope.bounds, flying, false);
    }
    // A ball that comes down again on the same ground needs only its normal.
    let mut again = arrival.is_on_face() & !asking & ball.footing.on_terrain.above(0.0);
    if let Some(paint) = land.paint() {
        again = like.mask(on_same_paint(paint, ball, &arrival.position, again.bits()));
    }
    if let Some(grid) = land.grid().filter(|grid| grid.has_materials() && again.any()) {
        let spot = scout.patch.locate(grid, &ball.origin, arrival.position, again);
        again = again & scout.has_same_material(ball, spot);
    }
    ball.footing.normal = again.pick(normal, ball.footing.normal);
    let lanes = (asking | (arrival.is_on_face() & !again) | leaving).bits();
    if lanes == 0 {
        0
    } else {
        search_each(scene, ball, scout, path, (arrival, &normal), [lanes, asking.bits(), leaving.bits()])
    }
}

/// Notes what each of `lanes` arrives at. The `normal` is that of the terrain there. Those that are `asking` may meet
/// something else first, and those that are `leaving` reach the border of the map.
#[inline(never)]
fn search_each<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    path: &Path<L>,
    (arrival, normal): (&mut Arrival<L>, &Vec3<L>),
    [lanes, asking, leaving]: [u32; 3],
) -> u32 {
    let mut encounters = 0;
    scout.stops.each(lanes, |lane| {
        let (course, memory, known) =
            (scene.course(ball.origin.lane(lane)), &mut scout.memories[lane], arrival.lane(lane));
        let mut touch =
            Touch { time: known.time, found: if leaving & (1 << lane) != 0 { Found::Void } else { Found::Nothing } };
        if known.is_on_face() {
            touch = Touch::on_terrain(known.time, known.position, normal.lane(lane));
        }
        if asking & (1 << lane) != 0 {
            let (path, time, so_far) = (path.lane(lane), ball.time.lane(lane), touch);
            touch = memory.presence.travel(&path, known.time, |end| {
                course.first_touch(
                    &path,
                    time,
                    if end == known.time { so_far } else { Touch::clear_until(end) },
                    &mut memory.near,
                )
            })?;
            memory.presence.go(&path, touch.time);
            ball.count_work(lane, &mut memory.near);
        }
        let Found::Face { feature, normal, position, .. } = touch.found else {
            if !touch.is_clear() {
                memory.expect(&touch, Regime::Flight, ball.velocity.lane(lane).length());
                encounters |= 1 << lane;
            }
            arrival.set_lane(lane, Arrival::in_the_air(touch.time));
            return Ok(());
        };
        let cover = course.cover(&feature, position, normal)?;
        let face = match (cover.hazard, feature.is_obstacle) {
            (true, _) => HAZARD,
            (_, true) => OBSTACLE,
            _ => GROUND,
        };
        ball.set_footing(lane, normal, &cover, feature.source);
        memory.touched = feature;
        arrival.set_lane(lane, Arrival { time: touch.time, face, position });
        Ok(())
    });
    encounters
}
