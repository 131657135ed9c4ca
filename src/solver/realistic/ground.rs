//! A step along the ground. One that crosses anything abrupt is halved until it is only an edge wide.

use super::Solver;
use super::ball::{NO_CAP, ROLLING, SLIDING, STEEPEST};
use super::course::{Course, edge_width, least_jump};
use super::path::{Leg, Path};
use super::stride::{STOPPED, Stride, Turn};
use crate::data::outcome::{End, EventKind};
use crate::data::surface::GroundSurface;
use crate::law::rolling::{self, Friction};
use crate::math::{Lane, Lanes, Mask};

/// The most that the normal may turn within a step, in radians.
const SHARPEST_TURN: f64 = 0.05;
/// A contact point that would slip less far than this grips at once, in feet.
const SHORTEST_SLIP: f32 = 1e-4;
/// The distance to within which a ball's leaving a smooth crest is located, in feet.
const CREST_WIDTH: f64 = 0.05;

impl<L: Lane> Solver<'_, '_, L> {
    #[inline(always)]
    pub(super) fn travel(&mut self, moving: L::Mask) {
        let like = self.ball.time;
        match self.scene.models.roll {
            Some(model) => like.isolate(
                #[inline(always)]
                || {
                    let stride = self.stride_by_model(model, moving);
                    let taken = if self.scene.is_level() {
                        self.take::<true>(&stride, moving)
                    } else {
                        self.check_and_take(&stride, moving)
                    };
                    self.arrive(taken, stride.at_rest.above(0.0));
                },
            ),
            None if self.scene.is_level() => like.isolate(
                #[inline(always)]
                || {
                    let stride = self.stride_on_level(moving);
                    let taken = self.take::<true>(&stride, moving & stride.excess.at_most(1.0));
                    self.arrive(taken, like.mask(0));
                },
            ),
            None => like.isolate(
                #[inline(always)]
                || {
                    let stride = self.stride_on_slope(moving);
                    let taken = self.check_and_take(&stride, moving);
                    self.arrive(taken, like.mask(0));
                },
            ),
        }
    }

    /// Takes the strides that crossed smooth ground, shortens the others, and handles edges. Tells which were taken.
    #[inline(always)]
    fn check_and_take(&mut self, stride: &Stride<L>, moving: L::Mask) -> L::Mask {
        let (ball, like) = (&*self.ball, stride.duration);
        let (free, creeping) = (ball.on_rail.at_most(0.0), self.is_creeping(stride.length));
        let tipping = stride.under.normal - ball.normal;
        let resolution = self.scene.resolution(ball.origin, ball.position);
        let mismatch = (stride.under.height - (ball.position.z + stride.shift.z)).abs();
        let flush = mismatch.le(least_jump(resolution));
        let gentle = stride.turned.max(tipping.squared()).at_most(SHARPEST_TURN * SHARPEST_TURN)
            & stride.under.normal.z.above(STEEPEST);
        // The ground falls away faster than gravity can turn the ball.
        let weight = ball.normal.z.min(stride.under.normal.z) * self.scene.gravity;
        let lift = tipping.dot(ball.velocity).max(tipping.dot(stride.velocity)) - weight * stride.duration;
        let crest = free & (ball.cling * stride.duration).lt(lift);
        let off_rail = stride.under.normal.dot(stride.shift.unit()).abs();
        let along_rail = !free & off_rail.at_most(SHARPEST_TURN) & mismatch.le(edge_width(resolution) * 0.25);
        let smooth = flush & ((free & gentle) | along_rail) & !crest;
        let accurate = stride.excess.at_most(1.0) | creeping;

        let mut surface = ball.surface;
        let plain =
            smooth & !like.mask(self.crosses_features(stride, &mut surface, (moving & smooth & accurate).bits()));
        let taken = moving & plain & accurate & !like.mask(self.stops.stopped);
        let troubled = moving & !plain;

        let ball = &mut *self.ball;
        ball.cap = troubled.pick(stride.duration * 0.5, taken.pick((ball.cap * 1.5).min(like.splat(NO_CAP)), ball.cap));
        ball.surface = taken.pick(surface, ball.surface);
        ball.cling = (taken & lift.below(0.0)).pick(like.zero(), ball.cling);
        self.take::<false>(stride, taken);
        if (taken & !free).any() {
            self.alone((taken & !free).bits(), |solver, lane| solver.check_rail(stride.under.normal.lane(lane)));
        }
        if troubled.any() {
            let lifting = troubled & !creeping & crest & flush & stride.length.at_most(CREST_WIDTH);
            self.alone(lifting.bits(), |solver, lane| solver.leave_crest(&stride.lane(lane)));
            self.describe(stride, troubled & creeping);
            self.alone((troubled & creeping).bits(), |solver, lane| solver.cross_edge(&stride.lane(lane)));
        }
        taken
    }

    /// Which of `lanes` run into an obstacle or onto other ground. The others get the `surface` at their end.
    #[inline(never)]
    fn crosses_features(&mut self, stride: &Stride<L>, surface: &mut GroundSurface<L>, lanes: u32) -> u32 {
        let (scene, ball, footings) = (self.scene, &*self.ball, &mut *self.footings);
        if scene.bare_map().is_some_and(|grid| !grid.has_materials()) {
            return 0;
        }
        let mut crossing = 0;
        self.stops.each(lanes, |lane| {
            let (course, from) = (Course::new(scene, ball.origin.lane(lane)), ball.position.lane(lane));
            let to = (from + stride.shift.lane(lane)).with_z(stride.under.height.lane(lane));
            let (mut hit, mut blocked) = (None, false);
            if scene.models.collider.is_some() {
                hit = course.support(to)?.and_then(|support| support.hit);
                // How far the path bows from its chord.
                let bow = stride.duration.lane(lane)
                    * (stride.velocity.lane(lane) - ball.velocity.lane(lane)).tangential((to - from).unit()).length()
                    / 8.0;
                blocked = bow > 0.2 * scene.air.ball_radius || course.obstacle(from, to)?.is_some();
            }
            let (lie, old) = (course.lie(to, hit)?, surface.lane(lane));
            let new = lie.surface;
            let change = (new.friction_dynamic - old.friction_dynamic).abs()
                + 0.1 * ((new.friction_static - old.friction_static).abs() + (new.firmness - old.firmness).abs());
            if blocked || change > 1e-3 || f32::from(lie.material) != ball.record.material.lane(lane) {
                crossing |= 1 << lane;
            } else {
                surface.set_lane(lane, new);
                footings[lane].object = hit.map(|hit| hit.object);
            }
            Ok(())
        });
        crossing
    }

    #[inline(always)]
    fn take<const LEVEL: bool>(&mut self, stride: &Stride<L>, taken: L::Mask) -> L::Mask {
        let (mut stride, ball) = (*stride, &*self.ball);
        let position = (ball.position + stride.shift).with_z(stride.under.height);
        if !LEVEL {
            let turn = Turn::new(ball.normal, ball.on_rail.above(0.0).pick(ball.normal, stride.under.normal));
            let kept = if self.scene.models.roll.is_some() { stride.duration.one() } else { self.affordable(&stride) };
            (stride.velocity, stride.spin) = (turn.forward(stride.velocity) * kept, turn.spin(stride.spin) * kept);
        }
        self.describe(&stride, taken);

        let ball = &mut *self.ball;
        ball.time = taken.pick(ball.time + stride.duration, ball.time);
        ball.position = taken.pick(position, ball.position);
        ball.velocity = taken.pick(stride.velocity, ball.velocity);
        ball.spin = taken.pick(stride.spin, ball.spin);
        if !LEVEL {
            ball.normal = (taken & ball.on_rail.at_most(0.0)).pick(stride.under.normal, ball.normal);
        }
        taken
    }

    /// The part of a stride's speed that its real change of height pays for. It is 1 unless an error, or a step in the
    /// ground too small to notice, would give the ball energy.
    #[inline(always)]
    fn affordable(&self, stride: &Stride<L>) -> L {
        let (ball, radius) = (&*self.ball, self.scene.air.ball_radius);
        let fall = ball.position.z - stride.under.height + self.scene.resolution(ball.origin, ball.position);
        let budget = rolling::kinetic_energy(ball.velocity, ball.spin, radius) + fall * self.scene.gravity;
        let wanted = rolling::kinetic_energy(stride.velocity, stride.spin, radius);
        let over = budget.lt(wanted) & wanted.above(1e-3);
        if over.any() { over.pick((budget / wanted).floored(0.0).sqrt(), fall.one()) } else { fall.one() }
    }

    #[inline(always)]
    fn describe(&mut self, stride: &Stride<L>, taken: L::Mask) {
        if let Some(leg) = self.leg.as_mut().filter(|_| taken.any()) {
            let (ball, stride) = (self.ball.lane(0), stride.lane(0));
            let path = Path::cubic(&ball.state(), stride.shift, stride.velocity, stride.duration);
            let grip = ball.normal * (1.0 / self.scene.air.ball_radius);
            **leg = Leg {
                path,
                duration: stride.duration,
                spins: [ball.spin, stride.spin],
                grip,
                slip_bow: stride.slip_bow,
            };
        }
    }

    /// What follows a stride that was taken. `told_to_rest` is a host's roll model's word.
    #[inline(always)]
    fn arrive(&mut self, taken: L::Mask, told_to_rest: L::Mask) {
        if let Some(offset) = self.scene.offset_from_cup(self.ball.origin, self.ball.position) {
            let near = taken & offset.horizontal_length().below(1.0);
            self.alone(near.bits(), |solver, _| {
                solver.pass_cup();
                Ok(())
            });
        }
        let moving = taken & self.ball.record.end.at_most(0.0);
        if (moving & told_to_rest).any() {
            self.rest(moving & told_to_rest);
        }
        self.regrip(moving & !told_to_rest);
    }

    /// Moves balls on the ground between sliding, rolling and rest.
    #[inline(always)]
    pub(super) fn regrip(&mut self, lanes: L::Mask) {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let (like, normal, radius) = (ball.time, ball.normal, scene.air.ball_radius);
        let was_sliding = ball.mode.below(ROLLING);
        if scene.models.roll.is_some() {
            ball.mode = lanes.pick(like.constant(ROLLING), ball.mode);
            return self.note(EventKind::Roll, lanes & was_sliding);
        }
        let (downhill, weight) = (rolling::downhill(normal, scene.gravity), normal.z * scene.gravity);
        let slip = rolling::slip(ball.velocity, ball.spin, normal, like.splat(radius));
        let friction = Friction::new(like.mask(u32::MAX), downhill, weight, &ball.surface);
        let slipping =
            was_sliding & (friction.brake * (2.0 * SHORTEST_SLIP)).floored(STOPPED * STOPPED).lt(slip.squared());
        let sliding = slipping | !friction.holds();
        let gripping = lanes & was_sliding & !sliding;
        ball.mode = lanes.pick(sliding.pick(like.constant(SLIDING), like.constant(ROLLING)), ball.mode);
        if gripping.any() {
            let before = (ball.velocity, ball.spin);
            ball.velocity = gripping.pick(ball.velocity - slip * like.splat(rolling::SLIP_SHARE), ball.velocity);
            ball.spin = gripping.pick(rolling::spin(ball.velocity, normal.zeroed(), normal, radius), ball.spin);
            self.note_change(EventKind::Roll, gripping, before);
        }
        let ball = &*self.ball;
        let stopped = lanes & !sliding & ball.velocity.squared().at_most(1e-8);
        if stopped.any() {
            self.rest(stopped & Friction::new(like.mask(0), downhill, weight, &ball.surface).holds());
        }
    }

    /// A ball that stops over the cup drops in.
    #[inline(always)]
    fn rest(&mut self, resting: L::Mask) {
        let (scene, ball, footings) = (self.scene, &*self.ball, &*self.footings);
        let mut end = End::Rest.code(ball.time);
        if scene.cup.is_some() {
            end = self.stops.gather(resting.bits(), end, |lane| {
                let over_cup = Course::new(scene, ball.origin.lane(lane)).over_cup(ball.position.lane(lane)).is_some();
                Ok(if over_cup && footings[lane].object.is_none() { End::Holed } else { End::Rest }.code(0.0))
            });
        }
        self.finish(resting, end);
    }
}
