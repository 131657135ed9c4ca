//! The one place where a ball's motion changes, and the events that go with a change.

use super::Solver;
use super::ball::{Gait, Motion, NO_CAP, SolidsMemory, flag, has_code};
use crate::data::outcome::{End, Event, EventKind};
use crate::data::tolerance::{SKIDDING, STOPPED, TOUCH};
use crate::law::rolling::{self, Brakes, Drag, Friction};
use crate::math::{Lane, Lanes, Mask, Vec3, set_bits};
use crate::solver::record::Landing;

/// The first step after a take-off, and the least on a surface, in seconds.
const FIRST_STEP_ALOFT: f64 = 0.25;
const LEAST_FIRST_STEP: f64 = 0.05;

impl<L: Lane> Solver<'_, '_, L> {
    /// Changes the motion of `lanes`, and readies what the new one needs.
    ///
    /// For `OnSurface`, a ball must have its normal and surface, and be moving in their plane. To end, use `finish`.
    #[inline(always)]
    pub(super) fn change_motion(&mut self, lanes: L::Mask, to: Motion) {
        if !lanes.any() {
            return;
        }
        let (ball, like) = (&mut *self.ball, self.like);
        ball.set_motion(lanes, to);
        match to {
            Motion::Flight => {
                let taking_off = lanes & !ball.has_gait(Gait::Airborne);
                ball.set_gait(lanes, Gait::Airborne);
                ball.knows_forces = lanes.pick(like.zero(), ball.knows_forces);
                ball.step = lanes.pick(like.constant(FIRST_STEP_ALOFT), ball.step);
                ball.pressed_for = lanes.pick(like.zero(), ball.pressed_for);
                ball.cap = lanes.pick(like.splat(NO_CAP), ball.cap);
                self.note(EventKind::Takeoff, taking_off);
            }
            Motion::OnSurface => {
                let landing = lanes & ball.has_gait(Gait::Airborne);
                if landing.any() {
                    self.start_skid(landing);
                    self.guess_step_on_surface(landing);
                }
                let ball = &mut *self.ball;
                ball.sliding = lanes.pick(like.one(), ball.sliding);
                ball.curve_load = lanes.pick(like.zero(), ball.curve_load);
                // Across a crease the last step's length is a good guess.
                ball.step = lanes.pick(ball.step.floored(LEAST_FIRST_STEP), ball.step);
                self.record_landing(lanes);
                self.update_grip(lanes);
                self.rest_if_stopped(lanes, like.mask(0));
            }
            Motion::AmongSolids => {
                for lane in set_bits(lanes.bits()) {
                    self.memories[lane].solids = SolidsMemory::default();
                }
            }
            Motion::Ended => {}
        }
    }

    /// Ends the `ending` lanes. `end` holds the code of each one's [`End`].
    #[inline(always)]
    pub(super) fn finish(&mut self, ending: L::Mask, end: L) {
        let ball = &mut *self.ball;
        let before = (ball.velocity, ball.spin);
        let still = ending & (has_code(end, End::Rest as u8) | has_code(end, End::Holed as u8));
        ball.velocity = still.pick(ball.velocity.zeroed(), ball.velocity);
        ball.spin = still.pick(ball.spin.zeroed(), ball.spin);
        ball.record.end = ending.pick(end, ball.record.end);
        ball.set_motion(ending, Motion::Ended);
        self.note_change(EventKind::End, ending, before);
    }

    /// The faster drag slows a ball, the shorter a step must be. The guess changes only the speed.
    #[inline(always)]
    pub(super) fn guess_step_on_surface(&mut self, lanes: L::Mask) {
        let ball = &mut *self.ball;
        let fading = Drag::new(&ball.surface, self.scene.ground_air_drag).rate(ball.velocity.length());
        ball.step = lanes.pick(fading.constant(0.66) / (fading + 0.33), ball.step);
    }

    /// For balls that a landing, a strike or an impact has left slipping on their surface.
    #[inline(always)]
    pub(super) fn start_skid(&mut self, lanes: L::Mask) {
        let (ball, like) = (&mut *self.ball, self.like);
        let along = ball.velocity.tangential(ball.normal);
        let slip = rolling::slip(along, ball.spin, ball.normal, like.splat(self.scene.air.ball_radius));
        let (roll, slip) = ((along - slip * like.splat(rolling::SLIP_SHARE)).length(), slip.length());
        ball.set_gait(lanes & (ball.has_gait(Gait::Airborne) | slip.above(SKIDDING.into())), Gait::Skidding);
        ball.resisted = lanes.pick(rolling::resistance_in_slide(slip, roll), ball.resisted);
    }

    /// Decides whether each ball on a surface slides or grips.
    #[inline(always)]
    pub(super) fn update_grip(&mut self, lanes: L::Mask) {
        if !lanes.any() {
            return;
        }
        let (scene, ball, like) = (self.scene, &mut *self.ball, self.like);
        let (normal, radius, before) = (ball.normal, scene.air.ball_radius, (ball.velocity, ball.spin));
        // A host's roll model has no sliding.
        let mut grips = lanes;
        if scene.models.roll.is_none() {
            let (downhill, load) =
                (rolling::downhill(normal, scene.gravity), (normal.z * scene.gravity + ball.curve_load).floored(0.0));
            let friction = Friction::new(like.mask(u32::MAX), downhill, load, &Brakes::of(&ball.surface));
            let slip = rolling::slip(ball.velocity, ball.spin, normal, like.splat(radius));
            // A contact point that would slip less far than it can be seen to grips at once.
            let least_slip = (friction.brake * TOUCH).floored(f64::from(STOPPED * STOPPED));
            let (was_sliding, too_steep) = (ball.sliding.above(0.0), lanes & !friction.holds());
            grips = lanes & !too_steep & !(was_sliding & least_slip.lt(slip.squared()));
            ball.sliding = lanes.pick(flag(like, !grips), ball.sliding);
            ball.resisted = too_steep.pick(like.one(), ball.resisted);
            let gripping = grips & was_sliding;
            if gripping.any() {
                let velocity = ball.velocity - slip * like.splat(rolling::SLIP_SHARE);
                let spin = rolling::spin(velocity, normal.zeroed(), normal, radius) + normal * ball.spin.dot(normal);
                (ball.velocity, ball.spin) = (gripping.pick(velocity, ball.velocity), gripping.pick(spin, ball.spin));
            }
        }
        self.start_rolling(grips, before);
    }

    /// Announces a roll, for those of `lanes` that were not already rolling.
    #[inline(always)]
    pub(super) fn start_rolling(&mut self, lanes: L::Mask, before: (Vec3<L>, Vec3<L>)) {
        let starting = lanes & !self.ball.has_gait(Gait::Rolling);
        self.ball.set_gait(lanes, Gait::Rolling);
        self.ball.resisted = lanes.pick(self.like.one(), self.ball.resisted);
        self.note_change(EventKind::Roll, starting, before);
    }

    /// Notes the ball's state as its landing, unless it has had one.
    #[inline(always)]
    pub(super) fn record_landing(&mut self, landed: L::Mask) {
        let ball = &mut *self.ball;
        let first = landed & ball.record.landing.happened.at_most(0.0);
        if first.any() {
            let (time, position, velocity, spin, material) =
                (ball.time, ball.position, ball.velocity, ball.spin, ball.record.material);
            let landing = Landing { happened: time.one(), time, position, velocity, spin, material };
            ball.record.landing = first.pick(landing, ball.record.landing);
        }
    }

    /// Logs an event at the ball's present state, which had this velocity and spin just before.
    #[inline(always)]
    pub(super) fn note_change(&mut self, kind: EventKind, happened: L::Mask, (velocity, spin): (Vec3<L>, Vec3<L>)) {
        if L::WIDTH == 1 && self.stops.events.is_some() && happened.any() {
            let event = self.ball.lane(0).event(kind, self.memories[0].touched.id);
            self.push_event(Event { velocity_before: velocity.lane(0), spin_before: spin.lane(0), ..event });
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, kind: EventKind, happened: L::Mask) {
        self.note_change(kind, happened, (self.ball.velocity, self.ball.spin));
    }

    pub(super) fn push_event(&mut self, event: Event) {
        if let Some(events) = &mut self.stops.events {
            events.push(event);
        }
    }
}
