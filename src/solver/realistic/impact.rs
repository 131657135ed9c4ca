//! A flying ball meets something: it bounces, settles, or ends its shot.

use super::Solver;
use super::ball::{NO_CAP, SLIDING, STEEPEST, TAKING_OFF};
use super::course::Course;
use super::path::Path;
use super::search::Found;
use crate::data::bounce::BounceState;
use crate::data::error::Result;
use crate::data::outcome::{End, EventKind};
use crate::data::units::METRE;
use crate::law::{cup, turf};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::record::Landing;

/// A slower rebound ends the bouncing on rigid ground, in ft/s.
pub const SLOWEST_REBOUND: f32 = 0.01 * METRE;
/// A ball that meets a wall more slowly than this only leans on it, in ft/s.
pub const LEANING_SPEED: f32 = 0.25;
/// A ball that comes down more slowly than this only settles, in ft/s.
const GRAZING_SPEED: f32 = 0.9 * SLOWEST_REBOUND;
/// An obstacle whose normal has a greater z is a floor, on which a ball can land.
const FLOOR: f64 = 0.7;
/// The first step on the ground, in seconds.
pub const FIRST_GROUND_STEP: f64 = 0.7;

/// Where a step through the air stops. The normal and surface of a contact are already in the ball.
#[derive(Clone, Copy)]
pub struct Touch<L> {
    /// Into the step.
    pub time: L,
    /// 0 for no contact, 1 for the ground, 2 for an obstacle.
    kind: L,
    /// Of a contact.
    position: Vec3<L>,
    /// 0, or the [`End`] that the shot meets here.
    end: L,
}
lanes!(Touch { time, kind, position, end });

impl<L: Lane> Touch<L> {
    #[inline(always)]
    pub fn none(time: L) -> Self {
        let zero = time.zero();
        Self { time, kind: zero, position: Vec3::new(zero, zero, zero), end: zero }
    }

    #[inline(always)]
    pub fn ground(time: L, position: Vec3<L>) -> Self {
        Self { time, kind: time.one(), position, end: time.zero() }
    }

    #[inline(always)]
    pub fn is_contact(&self) -> L::Mask {
        self.kind.above(0.0)
    }
}

impl<L: Lane> Solver<'_, '_, L> {
    /// Looks along each of `lanes`' paths, up to its `touch`, for the terrain, the collider and the cup.
    #[inline(never)]
    pub(super) fn meet_course(&mut self, path: &Path<L>, touch: &mut Touch<L>, lanes: u32) {
        let (scene, ball, footings) = (self.scene, &mut *self.ball, &mut *self.footings);
        self.stops.each(lanes, |lane| {
            let (course, path, footing) =
                (Course::new(scene, ball.origin.lane(lane)), path.lane(lane), &mut footings[lane]);
            let mut work = 0;
            let (time, found) = first_thing(&course, &path, &touch.lane(lane), &mut work)?;
            ball.work.set_lane(lane, ball.work.lane(lane) + work as f32);
            let Found::Contact { position, normal, hit } = found else {
                let end = if matches!(found, Found::Void) { End::OffMap.code(0.0) } else { 0.0 };
                touch.set_lane(lane, Touch { end, ..Touch::none(time) });
                return Ok(());
            };
            let lie = course.lie(position, hit)?;
            let blocked = f64::from(normal.z) <= STEEPEST || normal.dot(ball.normal.lane(lane)) < 0.99;
            let in_cup = |offset: Vec3| {
                let velocity = path.velocity(time);
                cup::catches(offset, velocity.with_z(0.0), -velocity.dot(normal), scene.gravity, scene.air.ball_radius)
            };
            let end = if hit.is_none() && course.over_cup(position).is_some_and(in_cup) {
                Some(End::Holed)
            } else if lie.hazard {
                Some(End::Hazard)
            } else {
                (blocked && footing.is_wedged(position)).then_some(End::Rest)
            };
            ball.set_lie(lane, normal, &lie);
            (footing.object, footing.crossing_cup) = (hit.map(|hit| hit.object), false);
            let (kind, end) = (if hit.is_some() { 2.0 } else { 1.0 }, end.map_or(0.0, |end| end.code(0.0)));
            touch.set_lane(lane, Touch { time, kind, position, end });
            Ok(())
        });
    }

    /// Finishes a step through the air, for balls that have been moved to their `touch`.
    #[inline(always)]
    pub(super) fn land(&mut self, touch: &Touch<L>) {
        let (touching, ending) = (touch.is_contact(), touch.end.above(0.0));
        if !(touching | ending).any() {
            return;
        }
        let (ball, obstacle) = (&mut *self.ball, touch.kind.above(1.0));
        ball.position = touching.pick(touch.position, ball.position);
        self.record_landing(touching & (!obstacle | ending | self.ball.normal.z.above(FLOOR)));
        if ending.any() {
            self.finish(ending, touch.end);
        }

        let striking = touching & !ending;
        let grazing = striking & self.ball.velocity.dot(self.ball.normal).above(-f64::from(LEANING_SPEED));
        let rebound = self.strike(striking, obstacle);
        let ball = &mut *self.ball;
        let settling = striking & rebound.at_most(0.0) & ball.normal.z.above(STEEPEST);
        // A little longer than the hop would be in a vacuum, so that one step usually covers it.
        let hop = rebound * (2.3 / self.scene.gravity) / ball.normal.z.floored(0.5);
        ball.step = striking.pick(rebound.above(0.0).pick(hop.capped(1.0), hop.constant(0.25)), ball.step);
        ball.mode = striking.pick(hop.constant(TAKING_OFF), ball.mode);
        if settling.any() {
            ball.cling =
                (settling & grazing).pick(ball.cling * 2.0 + 0.05 * self.scene.gravity, ball.cling).capped(1e6);
            self.record_landing(settling);
            self.settle(settling);
        }
    }

    /// Notes the ball's state as its landing, unless it has had one.
    #[inline(always)]
    pub(super) fn record_landing(&mut self, landed: L::Mask) {
        let ball = &mut *self.ball;
        let first = landed & ball.record.landing.happened.at_most(0.0);
        if first.any() {
            let (time, position, velocity, spin, material) =
                (ball.time, ball.position, ball.velocity, ball.spin, ball.record.material);
            ball.record.landing = first
                .pick(Landing { happened: time.one(), time, position, velocity, spin, material }, ball.record.landing);
        }
    }

    /// Bounces the `striking` lanes off their normal and surface, and gives their speed away from it.
    #[inline(always)]
    pub(super) fn strike(&mut self, striking: L::Mask, obstacle: L::Mask) -> L {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let (like, normal, before) = (ball.time, ball.normal, (ball.velocity, ball.spin));
        let floor = normal.z.above(STEEPEST);
        let bouncing =
            striking & ball.velocity.dot(normal).lt(floor.pick(like.splat(-GRAZING_SPEED), like.splat(-LEANING_SPEED)));
        let state = BounceState {
            velocity: ball.velocity,
            surface_normal: normal,
            spin_vector: ball.spin,
            ball_radius: like.splat(scene.air.ball_radius),
        };
        let result = scene.bounce(&state, &ball.surface, bouncing, &mut self.stops);
        let velocity = bouncing.pick(result.new_velocity, ball.velocity);

        // Turf swallows the last hop by degrees: a sharp limit would make the distance jump. So does a collider,
        // which the ball hovers just above.
        let give = floor.pick(obstacle.pick(like.one(), turf::give(&ball.surface)), like.zero());
        let whole = give * (scene.hop_speed() - SLOWEST_REBOUND) + SLOWEST_REBOUND;
        let swallowed = give * (0.6 * scene.hop_speed() - SLOWEST_REBOUND) + SLOWEST_REBOUND;
        let given = velocity.dot(normal);
        let rebound = whole.le(given).pick(given, (given - swallowed) * (whole / (whole - swallowed + 1e-9)));
        let rebound = rebound.at_least(SLOWEST_REBOUND.into()).pick(rebound, like.zero());

        ball.velocity = striking.pick(velocity + normal * (rebound - given), ball.velocity);
        ball.spin = bouncing.pick(result.new_spin_vector, ball.spin);
        ball.record.bounces = (bouncing & !obstacle).pick(ball.record.bounces + 1.0, ball.record.bounces);
        self.note_change(EventKind::Bounce, bouncing & !obstacle, before);
        self.note_change(EventKind::Obstacle, bouncing & obstacle, before);
        rebound
    }

    /// Puts balls that move in the plane of their normal on the ground.
    #[inline(always)]
    pub(super) fn settle(&mut self, settling: L::Mask) {
        let ball = &mut *self.ball;
        ball.mode = settling.pick(ball.time.constant(SLIDING), ball.mode);
        ball.step = settling.pick(ball.time.constant(FIRST_GROUND_STEP), ball.step);
        ball.cap = settling.pick(ball.time.splat(NO_CAP), ball.cap);
        self.regrip(settling);
    }
}

/// The first thing on a path. On flat ground `known` already has the landing.
#[inline(always)]
fn first_thing(course: &Course<'_>, path: &Path<f32>, known: &Touch<f32>, work: &mut u32) -> Result<(f32, Found)> {
    let on_terrain = match (course.scene.is_flat(), known.is_contact()) {
        (false, _) => course.search(path, known.time, work)?,
        (true, true) => (known.time, Found::Contact { position: known.position, normal: Vec3::UP, hit: None }),
        (true, false) => (known.time, Found::Nothing),
    };
    if course.scene.models.collider.is_none() {
        return Ok(on_terrain);
    }
    Ok(course.sweep_path(path, on_terrain.0, work)?.unwrap_or(on_terrain))
}
