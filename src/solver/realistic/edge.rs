//! What a ball on the ground does where the ground is not smooth: crests, ledges, creases, walls and the cup.

use super::Solver;
use super::ball::{NO_CAP, ROLLING, STEEPEST, TAKING_OFF};
use super::course::{Course, Support, edge_width, least_jump};
use super::impact::LEANING_SPEED;
use super::stride::{Stride, Turn};
use crate::data::error::Result;
use crate::data::outcome::{End, EventKind};
use crate::geometry::terrain::Cover;
use crate::law::{cup, rolling};
use crate::math::Vec3;

/// A ball follows a hollow crease without a bounce only if the normals' dot product is greater: 30°.
const SHALLOW_CREASE: f32 = 0.87;

/// Something in the ball's way.
struct Barrier {
    normal: Vec3,
    lie: Cover,
    object: Option<u64>,
    /// Where the ball is if it does not get past.
    short_of_it: Vec3,
    /// Where it is if it goes up onto it, as it can onto a slope.
    onto_it: Option<Vec3>,
}

impl<'s> Solver<'s, '_, f32> {
    fn course(&self) -> Course<'s> {
        Course::new(self.scene, self.ball.origin)
    }

    pub(super) fn take_off(&mut self) {
        (self.ball.mode, self.ball.step, self.ball.on_rail) = (TAKING_OFF as f32, 0.25, 0.0);
        self.note(EventKind::Takeoff, true);
    }

    /// The ground falls away over a short stride. If it does so evenly the ball flies; if not, there is an edge in it.
    pub(super) fn leave_crest(&mut self, stride: &Stride<f32>) -> Result<()> {
        let (first, last) = (self.ball.normal, stride.under.normal);
        let middle = self.course().support(self.ball.position + stride.shift * 0.5)?;
        if middle
            .is_some_and(|middle| (middle.normal - first.lerp(last, 0.5)).length() < 0.25 * (last - first).length())
        {
            self.take_off();
        }
        Ok(())
    }

    /// Handles whatever a stride of an edge's width crosses.
    pub(super) fn cross_edge(&mut self, stride: &Stride<f32>) -> Result<()> {
        let (course, from) = (self.course(), self.ball.position);
        let ahead = from + stride.shift;
        self.ball.cap = NO_CAP;
        if let Some((hit, clear)) = course.obstacle(from, ahead)? {
            let short_of_it = from + (clear - from).tangential(self.ball.normal);
            let onto_it = (f64::from(hit.normal.z) > STEEPEST).then_some(clear);
            let lie = course.lie(ahead, Some(hit))?;
            self.meet(&Barrier { normal: hit.normal, lie, object: Some(hit.object), short_of_it, onto_it });
            return Ok(());
        }
        let Some(Support { height, normal, hit }) = course.support(ahead)? else {
            self.finish(true, End::OffMap.code(0.0));
            return Ok(());
        };

        let (resolution, object) = (course.resolution(from), hit.map(|hit| hit.object));
        let explained = least_jump(resolution) + (stride.length + resolution) * normal.horizontal_length() / normal.z;
        let (leaving, floor) = (stride.velocity.dot(normal), f64::from(normal.z) > STEEPEST);
        if height - ahead.z < -explained
            || (height - ahead.z < explained && leaving > if floor { self.scene.hop_speed() } else { 0.0 })
        {
            self.advance(stride, ahead.with_z(ahead.z.max(height)));
            self.take_off();
            return Ok(());
        }
        let lie = course.lie(ahead, hit)?;
        let onto_it = ahead.with_z(height);
        if height - ahead.z > explained || !floor {
            let is_jump = hit.is_none() && height - ahead.z > explained;
            let normal =
                if is_jump { course.wall_normal(from, stride.shift, 0.5 * (from.z + height))? } else { normal };
            let short_of_it = course.clear_of_wall(from, normal.tangential(self.ball.normal).unit())?;
            self.meet(&Barrier { normal, lie, object, short_of_it, onto_it: None });
        } else if leaving < 0.0 && (leaving < -self.scene.hop_speed() || normal.dot(self.ball.normal) < SHALLOW_CREASE)
        {
            self.meet(&Barrier { normal, lie, object, short_of_it: from, onto_it: Some(onto_it) });
        } else {
            self.advance(stride, onto_it);
            self.follow(normal, &lie, object);
        }
        Ok(())
    }

    fn advance(&mut self, stride: &Stride<f32>, position: Vec3) {
        let ball = &mut *self.ball;
        (ball.time, ball.position, ball.velocity, ball.spin) =
            (ball.time + stride.duration, position, stride.velocity, stride.spin);
    }

    /// Carries on over a mild crease, or onto another material.
    fn follow(&mut self, normal: Vec3, lie: &Cover, object: Option<u64>) {
        let ball = &mut *self.ball;
        let (old_normal, hollow) = (ball.normal, ball.velocity.dot(normal) < 0.0);
        let turn = Turn::new(old_normal, normal);
        ball.velocity = if hollow { ball.velocity.tangential(normal) } else { turn.forward(ball.velocity) };
        ball.spin = turn.spin(ball.spin);
        if self.step_onto(normal, lie, object) && !(hollow && self.is_held(old_normal, true)) {
            self.regrip(true);
        }
    }

    /// Makes this the ground under the ball. Tells whether the shot goes on.
    fn step_onto(&mut self, normal: Vec3, lie: &Cover, object: Option<u64>) -> bool {
        let changed = self.ball.record.material != f32::from(lie.material);
        self.ball.set_lie(0, normal, lie);
        (self.ball.on_rail, self.footings[0].object) = (0.0, object);
        self.note(EventKind::Material, changed);
        self.finish(lie.hazard, End::Hazard.code(0.0));
        !lie.hazard
    }

    /// Bounces off a barrier, and then flies, goes up onto it, or stays on the ground that it was on.
    fn meet(&mut self, barrier: &Barrier) {
        let (old, old_object) = (*self.ball, self.footings[0].object);
        self.ball.set_lie(0, barrier.normal, &barrier.lie);
        self.footings[0].object = barrier.object;
        if barrier.lie.hazard {
            return self.finish(true, End::Hazard.code(0.0));
        }
        let rebound = self.strike(true, barrier.object.is_some());
        let ball = &mut *self.ball;
        (ball.normal, ball.surface, ball.record.material) = (old.normal, old.surface, old.record.material);
        self.footings[0].object = old_object;

        let (rising, along) = (ball.velocity.dot(old.normal), ball.velocity.tangential(old.normal));
        let (flies, pressing) = (rising > self.scene.hop_speed(), along.dot(barrier.normal) < 0.0);
        if let Some(onto_it) = barrier.onto_it.filter(|_| rising > 0.0 && (rebound <= 0.0 || (pressing && !flies))) {
            (ball.position, ball.velocity) = (onto_it, ball.velocity.tangential(barrier.normal));
            self.step_onto(barrier.normal, &barrier.lie, barrier.object);
            return self.resettle(old.normal, true);
        }
        ball.position = barrier.short_of_it;
        if flies {
            return self.take_off();
        }
        let crease = old.normal.cross(barrier.normal).unit();
        ball.velocity = if pressing { crease * along.dot(crease) } else { along };
        self.resettle(barrier.normal, barrier.onto_it.is_some());
    }

    fn resettle(&mut self, other: Vec3, other_is_floor: bool) {
        // A host's model has no sliding, and so no second start to its roll.
        if self.scene.models.roll.is_none() {
            self.ball.mode = super::ball::SLIDING as f32;
        }
        if !self.is_held(other, other_is_floor) {
            self.regrip(true);
        }
    }

    /// Between its ground and an `other` surface, a ball that gravity presses into both and that has no speed left to
    /// climb out goes on a rail along their crease. Tells whether it is wedged instead, which ends the shot.
    fn is_held(&mut self, other: Vec3, other_is_floor: bool) -> bool {
        if self.footings[0].is_wedged(self.ball.position) {
            self.finish(true, End::Rest.code(0.0));
            return true;
        }
        let (ball, gravity) = (&mut *self.ball, self.scene.gravity);
        let presses = |on: Vec3, into: Vec3| rolling::downhill(on, gravity).dot(into) < -1e-4;
        let crease = ball.normal.cross(other).unit();
        let pressed = presses(ball.normal, other) && (!other_is_floor || presses(other, ball.normal));
        if pressed && ball.velocity.tangential(crease).length() < LEANING_SPEED {
            let normal = Vec3::UP.tangential(crease).unit();
            ball.spin = Turn::new(ball.normal, normal).spin(ball.spin).tangential(crease);
            (ball.normal, ball.on_rail, ball.velocity) = (normal, 1.0, crease * ball.velocity.dot(crease));
        }
        false
    }

    /// After a step on a rail, which ended on ground with this `normal`. The ball stays on the rail while that runs
    /// straight and both sides rise. One that has stopped stays too, to be tested for rest.
    pub(super) fn check_rail(&mut self, normal: Vec3) -> Result<()> {
        let (course, ball) = (self.course(), &mut *self.ball);
        let (at, heading) = (ball.position, ball.velocity.unit());
        let aside = heading.cross(ball.normal) * (4.0 * edge_width(course.resolution(at)));
        let rises = |to: Vec3| -> Result<bool> {
            Ok(course.support(to)?.is_some_and(|support| support.height > at.z) || course.obstacle(at, to)?.is_some())
        };
        if heading == Vec3::ZERO || (normal.dot(heading).abs() < 1e-3 && rises(at + aside)? && rises(at - aside)?) {
            return Ok(());
        }
        ball.spin = Turn::new(ball.normal, normal).spin(ball.spin);
        (ball.normal, ball.on_rail, ball.velocity) = (normal, 0.0, ball.velocity.tangential(normal));
        Ok(())
    }

    /// For a ball on the ground near the cup: it drops as it passes the centre, or lips out at the far rim.
    pub(super) fn pass_cup(&mut self) {
        let (course, ball, footing) = (self.course(), &mut *self.ball, &mut self.footings[0]);
        let level_velocity = ball.velocity.with_z(0.0);
        match course.over_cup(ball.position).filter(|_| footing.object.is_none()) {
            Some(offset) if !footing.crossing_cup && offset.dot(level_velocity) >= 0.0 => {
                footing.crossing_cup = true;
                let drops = cup::captures(offset, level_velocity, ball.velocity.length());
                self.finish(drops, End::Holed.code(0.0));
            }
            None if footing.crossing_cup => {
                footing.crossing_cup = false;
                let before = (ball.velocity, ball.spin);
                let change = cup::lip_out(
                    self.scene.offset_from_cup(ball.origin, ball.position).unwrap_or(Vec3::ZERO),
                    level_velocity,
                )
                .tangential(ball.normal);
                ball.velocity = ball.velocity + change;
                if f64::from(ball.mode) == ROLLING {
                    ball.spin = ball.spin + rolling::spin(change, Vec3::ZERO, ball.normal, self.scene.air.ball_radius);
                }
                self.note_change(EventKind::LipOut, true, before);
            }
            _ => {}
        }
    }
}
