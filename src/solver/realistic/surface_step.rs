//! Proposing a long step along a surface, by the rolling law or by a host's model.
//!
//! Velocities are integrated in the plane that the step starts on, and turned onto curved ground as its normal changes.
//! So turning costs no energy.

use super::ball::{Ball, flag};
use super::curve::{EARLY, Turn, Under};
use super::runge_kutta::{FIFTH_ORDER, step_factor};
use super::stopping::{Approach, time_to_stop};
use super::{SPECIALISED, Solver};
use crate::data::launch::BallState;
use crate::data::model::RollModel;
use crate::data::tolerance::{ROLL_ERROR, STOPPED};
use crate::law::rolling::{self, Brakes, Drag, Friction, Rolling, SLIP_SHARE};
use crate::math::quad::Triple;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::TIME_LIMIT;

/// A distance that limits nothing, in feet.
const ANY_DISTANCE: f32 = 1e9;

/// A step that has yet to be checked against what it crosses.
#[derive(Clone, Copy)]
pub struct SurfaceStep<L> {
    pub duration: L,
    /// A bound on the distance covered.
    pub length: L,
    pub shift: Vec3<L>,
    /// At the end, in the plane of the start.
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// At each end, in that plane too.
    pub first_acceleration: Vec3<L>,
    pub last_acceleration: Vec3<L>,
    /// The slip is the line between its ends, plus this times f·(1 − f), where f is the fraction of the step.
    pub slip_bow: Vec3<L>,
    /// The square of the error over its tolerance.
    pub excess: L,
    /// 1 if a host's model says that the ball is at rest.
    pub at_rest: L,

    /// On curved ground: what is under the end, the normal at [`EARLY`], and the square of the normal's greatest change.
    pub under: Under<L>,
    pub early_normal: Vec3<L>,
    pub turned: L,
}
lanes!(SurfaceStep {
    duration,
    length,
    shift,
    velocity,
    spin,
    first_acceleration,
    last_acceleration,
    slip_bow,
    excess,
    at_rest,
    under,
    early_normal,
    turned
});

impl<L: Lane> SurfaceStep<L> {
    #[inline(always)]
    fn still(normal: Vec3<L>) -> Self {
        let (zero, none) = (normal.z.zero(), normal.zeroed());
        Self {
            duration: zero,
            length: zero,
            shift: none,
            velocity: none,
            spin: none,
            first_acceleration: none,
            last_acceleration: none,
            slip_bow: none,
            excess: zero,
            at_rest: zero,
            under: Under { height: zero, normal },
            early_normal: normal,
            turned: zero,
        }
    }
}

#[inline(always)]
fn pack<L: Lane>(shift: Vec3<L>, roll: Vec3<L>, slip: Vec3<L>) -> [Triple<L>; 3] {
    [Triple::of(shift), Triple::of(roll), Triple::of(slip)]
}

/// Unless the ball is `SLIDING` the last is zero, and so is never worked out.
#[inline(always)]
fn unpack<L: Lane, const SLIDING: bool>([shift, roll, slip]: [Triple<L>; 3]) -> (Vec3<L>, Vec3<L>, Vec3<L>) {
    (shift.vector(), roll.vector(), if SLIDING { slip.vector() } else { slip.vector().zeroed() })
}

impl<L: Lane> Solver<'_, '_, L> {
    #[inline(always)]
    fn roll_and_slip(&self, sliding: L::Mask, normal: Vec3<L>) -> (Vec3<L>, Vec3<L>) {
        let (ball, radius) = (&*self.ball, self.like.splat(self.scene.air.ball_radius));
        let slip = sliding.pick(rolling::slip(ball.velocity, ball.spin, normal, radius), normal.zeroed());
        (ball.velocity - slip * radius.splat(SLIP_SHARE), slip)
    }

    #[inline(always)]
    fn law(&self, sliding: L::Mask, brakes: Brakes<L>, roll_speed: L) -> Rolling<L> {
        let (ball, drag) = (&*self.ball, Drag::new(&self.ball.surface, self.scene.ground_air_drag));
        Rolling::new(sliding, brakes, drag, roll_speed, ball.resisted)
    }

    /// Completes a step with the roll and slip that it ends with, and sets the next step from its error.
    #[inline(always)]
    fn conclude(
        &mut self,
        moving: L::Mask,
        step: SurfaceStep<L>,
        (normal, brakes): (Vec3<L>, &Brakes<L>),
        (roll, slip): (Vec3<L>, Vec3<L>),
    ) -> SurfaceStep<L> {
        let (radius, impulse) = (self.scene.air.ball_radius, normal.z * self.scene.gravity * step.duration);
        let velocity = (roll + slip * self.like.splat(SLIP_SHARE)).tangential(normal);
        let twist = rolling::pivoted(self.ball.spin.dot(normal), brakes, impulse, radius);
        let spin = rolling::spin(velocity, slip, normal, radius) + normal * twist;
        // A step that something else cut short says nothing against a longer one.
        let (proposed, next) = (step.duration * step_factor(step.excess), &mut self.ball.step);
        *next = moving.pick(step.excess.at_most(0.1).pick(proposed.max(*next), proposed), *next);
        SurfaceStep { velocity, spin, ..step }
    }

    /// By the rolling law on a level plane. There the roll and the slip each keep their direction, so only their
    /// lengths are integrated.
    #[inline(always)]
    pub(super) fn step_on_level(&mut self, moving: L::Mask) -> SurfaceStep<L> {
        let (like, sliding) = (self.like, self.ball.sliding.above(0.0));
        let (up, zero, load) = (Vec3::spread(like, Vec3::UP), like.zero(), like.splat(self.scene.gravity));
        let (roll, slip) = self.roll_and_slip(sliding, up);
        let (roll_speed, slip_speed) = (roll.horizontal_length(), slip.horizontal_length());
        let law = self.law(sliding, Brakes::of(&self.ball.surface), roll_speed);
        let brake = Friction::new(sliding, up.zeroed(), load, &law.brakes).brake;
        let longest = self.longest_step(like.splat(ANY_DISTANCE), sliding.pick(brake * SLIP_SHARE, zero));
        let to_stop = time_to_stop(&law, sliding.pick(slip_speed, roll_speed), brake);
        // The error falls with the speed, so one try is made at a stop that is a little beyond the step.
        let tries_stop = self.ball.stalls.at_most(0.0) & to_stop.le(self.ball.step * 1.35);
        let h = longest.min(tries_stop.pick(to_stop, self.ball.step.min(to_stop)));

        let (first, slip_rate) = law.level_rates(roll_speed, load);
        let step = FIFTH_ORDER.step(
            ([roll_speed], [first]),
            h,
            #[inline(always)]
            |_, [speed]| [law.level_rates(speed, load).0 - first],
        );
        let rolled = (roll_speed + (first * 0.5 + step.integral_change[0]) * h) * h;
        let (rolling_on, slipping_on) = (step.end[0], slip_speed + slip_rate * h);
        let slipped = (slip_speed + slipping_on) * h * (0.5 * SLIP_SHARE);

        let along_roll = roll * (like.one() / roll_speed.floored(1e-15));
        let along_slip = slip * (like.one() / slip_speed.floored(1e-15));
        let rolling_on =
            (rolling_on.at_most(STOPPED.into()) & !sliding & rolling_on.lt(roll_speed)).pick(zero, rolling_on);
        let slipping_on = slipping_on.at_most(STOPPED.into()).pick(zero, slipping_on);
        // Through a long step, an error in the speed adds up to a greater one in the distance.
        let error = step.error[0] * h.floored(1.0);
        let proposed = SurfaceStep {
            duration: h,
            shift: along_roll * rolled + along_slip * slipped,
            first_acceleration: along_roll * first + along_slip * (slip_rate * SLIP_SHARE),
            last_acceleration: along_roll * (first + step.last_change[0]) + along_slip * (slip_rate * SLIP_SHARE),
            excess: error * error * (1.0 / (ROLL_ERROR * ROLL_ERROR)),
            ..SurfaceStep::still(up)
        };
        self.conclude(moving, proposed, (up, &law.brakes), (along_roll * rolling_on, along_slip * slipping_on))
    }

    /// By the rolling law on a sloping plane, or on `curved` terrain, for balls that are all `SLIDING` or all not.
    #[inline(always)]
    pub(super) fn step_on_slope<const SLIDING: bool>(&mut self, moving: L::Mask, curved: bool) -> SurfaceStep<L> {
        let (gravity, like, sliding) =
            (self.scene.gravity, self.like, self.like.mask(if SLIDING { u32::MAX } else { 0 }));
        let Ball { position, velocity, normal, .. } = *self.ball;
        let (zero, weight, downhill) = (normal.zeroed(), normal.z * gravity, rolling::downhill(normal, gravity));
        let ((roll, slip), ground_speed) = (self.roll_and_slip(sliding, normal), velocity.length());
        let law = self.law(sliding, Brakes::on_slope(&self.ball.surface, ground_speed, normal), roll.length());

        let load = (weight + self.ball.curve_load).floored(0.0);
        let (friction, braked) = (Friction::new(sliding, downhill, load, &law.brakes), sliding.pick(slip, roll));
        // What rounding leaves of a stopped vector points anywhere.
        let braked =
            (braked.squared().below(f64::from(0.25 * STOPPED * STOPPED)) & !friction.holds()).pick(zero, braked);
        let (speed, heading) = (braked.length(), braked.unit());
        let push = downhill.length() + sliding.pick(friction.brake * SLIP_SHARE, like.zero());
        let reach = self.reach(moving, curved);
        let h = self.longest_step(reach, push).min(self.ball.step);
        let approach = Approach::new(&law, &friction, (speed, heading), h);
        let Approach { h, to_stop, held, stopping, last_heading } = approach;
        let heading = held.pick(last_heading, heading);

        let (first_roll_rate, first_slip_rate) = law.rates(roll, heading, downhill, load);
        let first = pack(velocity, first_roll_rate, first_slip_rate);
        let (mut under, mut turned) = (Under { height: like.zero(), normal }, like.zero());
        // The load of a curved path is its curvature times the speed squared.
        let (mut curvature, mut early_normal) = (like.zero(), normal);
        let step = FIFTH_ORDER.step(
            (pack(zero, roll, slip), first),
            Triple::all(h),
            #[inline(always)]
            |fraction, at| {
                let (shift, roll, slip) = unpack::<L, SLIDING>(at);
                let mut velocity = if SLIDING { roll + slip * like.splat(SLIP_SHARE) } else { roll };
                let (mut downhill, mut load) = (downhill, load);
                // The method cancels any error in its earliest stage, so that one can keep to the plane of the start.
                if curved && fraction >= EARLY {
                    // Only the usual step is worth the size of five inlined samples.
                    under = if SLIDING || !SPECIALISED {
                        self.under(position + shift, moving)
                    } else {
                        self.under_inlined(position + shift, moving)
                    };
                    turned = (under.normal - normal).squared().max(turned);
                    if fraction == EARLY {
                        (curvature, early_normal) =
                            ((normal - under.normal).dot(shift) / (shift.squared() + 1e-8), under.normal);
                    }
                    let turn = Turn::new(normal, under.normal);
                    load = (under.normal.z * gravity + curvature * velocity.squared()).floored(0.0);
                    (velocity, downhill) =
                        (turn.forward(velocity), turn.back(rolling::downhill(under.normal, gravity)));
                }
                let heading = approach.heading(fraction, sliding.pick(slip, roll));
                let (roll_rate, slip_rate) = law.rates(roll, heading, downhill, load);
                let rates = pack(velocity, roll_rate, slip_rate);
                [rates[0] - first[0], rates[1] - first[1], rates[2] - first[2]]
            },
        );
        let ((shift, roll, slip), (shift_error, roll_error, slip_error)) =
            (unpack::<L, SLIDING>(step.end), unpack::<L, SLIDING>(step.error));
        let (_, roll_change, slip_change) = unpack::<L, SLIDING>(step.last_change);
        let (last_roll_rate, last_slip_rate) = (first_roll_rate + roll_change, first_slip_rate + slip_change);

        let left = sliding.pick(slip, roll);
        let ahead = held.pick(left.dot(heading), left.length());
        let astray = held.pick((left - heading * ahead.floored(0.0)).squared(), like.zero());
        // What is left at a stop grew through the step, and friction would have taken it away as it did.
        let astray = stopping.pick(left.squared() * (1.0 / 16.0), astray);
        // An error in a velocity matters for as long as the ball has yet to move.
        let lasting = sliding.pick(like.one(), to_stop.capped(1.0));
        let overshot = (held & sliding).pick(ahead.capped(0.0) * 0.1, like.zero());
        let error = shift_error.squared()
            + overshot * overshot
            + roll_error.squared() * (lasting * lasting)
            + (slip_error.squared() + astray) * (h * h);
        let stopped = stopping | (ahead.at_most(STOPPED.into()) & ahead.lt(speed));
        let proposed = SurfaceStep {
            duration: h,
            length: h * (ground_speed + push * h * 0.5),
            shift,
            first_acceleration: first_roll_rate + first_slip_rate * like.splat(SLIP_SHARE),
            last_acceleration: last_roll_rate + last_slip_rate * like.splat(SLIP_SHARE),
            slip_bow: (first_slip_rate - last_slip_rate) * (h * 0.5),
            excess: error * (1.0 / (ROLL_ERROR * ROLL_ERROR)),
            under,
            early_normal,
            turned,
            ..SurfaceStep::still(normal)
        };
        let ends = ((stopped & !sliding).pick(zero, roll), stopped.pick(zero, slip));
        self.conclude(moving, proposed, (normal, &law.brakes), ends)
    }

    /// By a host's model. Near a feature of `curved` terrain, or the simple cup, only a part of its step is taken.
    #[inline(always)]
    pub(super) fn step_by_model(&mut self, model: &dyn RollModel, moving: L::Mask, curved: bool) -> SurfaceStep<L> {
        let (scene, like) = (self.scene, self.like);
        let reach = if curved { scene.course(Vec3::ZERO).terrain_stride() } else { ANY_DISTANCE };
        let (ball, longest) = (*self.ball, self.longest_step(like.splat(reach), like.zero()));
        let still = SurfaceStep::still(ball.normal);
        let mut step = self.stops.gather(moving.bits(), still, |lane| {
            let ball = ball.lane(lane);
            let (old, normal) = (BallState { position: ball.origin + ball.position, ..ball.state() }, ball.normal);
            let new = scene.ask_roll(model, &old, normal, &ball.surface)?;
            let on_plane = |vector: Vec3| vector.with_z(-(vector.x * normal.x + vector.y * normal.y) / normal.z);
            let whole = on_plane(new.new_position - old.position);

            let part = (longest.lane(lane) / scene.dt).min(reach / (whole.length() + 1e-9)).min(1.0);
            let velocity =
                on_plane(if part < 1.0 { old.velocity.lerp(new.new_velocity, part) } else { new.new_velocity });
            // Those of the cubic through both ends.
            let (duration, mean) = (scene.dt * part, whole * (1.0 / scene.dt));
            let (early, late) = ((mean - old.velocity) * (1.0 / duration), (velocity - mean) * (1.0 / duration));
            Ok(SurfaceStep {
                duration,
                length: whole.length() * part,
                shift: whole * part,
                velocity,
                spin: old.spin_vector.lerp(new.new_spin_vector, part),
                first_acceleration: early * 4.0 - late * 2.0,
                last_acceleration: late * 4.0 - early * 2.0,
                at_rest: flag(0.0, new.at_rest && (part >= 1.0 || whole.length() < 0.01)),
                ..still.lane(lane)
            })
        });
        if curved {
            step.under = self.under(ball.position + step.shift, moving);
            step.early_normal = self.under(ball.position + step.shift * like.splat(EARLY), moving).normal;
            step.shift.z = step.shift.z - step.shift.dot(step.under.normal) * 0.5 / step.under.normal.z.floored(0.5);
        }
        step
    }

    /// How far each ball can go without passing a feature of `curved` terrain unseen, in feet.
    #[inline(always)]
    fn reach(&mut self, moving: L::Mask, curved: bool) -> L {
        let course = self.scene.course(Vec3::ZERO);
        match course.grid() {
            Some(grid) if curved => {
                self.patch.locate(grid, &self.ball.origin, self.ball.position, moving);
                self.patch.reach
            }
            // A step on a triangle will be cut at its edge, and a shorter one is less often rejected.
            Some(grid) => self.like.splat(1.6 * grid.cell_size),
            None => self.like.splat(if curved { course.terrain_stride() } else { ANY_DISTANCE }),
        }
    }

    /// The seconds in which a ball, speeding up by at most `push`, passes neither `reach`, the cup nor the time limit.
    #[inline(always)]
    fn longest_step(&self, reach: L, push: L) -> L {
        let (scene, ball) = (self.scene, &*self.ball);
        let longest =
            self.is_on_curve().pick(ball.cap, reach.splat(TIME_LIMIT)).min(-ball.time + TIME_LIMIT).floored(1e-9);
        if scene.is_flat() && scene.cup.is_none() {
            return longest;
        }
        let (reach, speed) = (scene.reach_near_cup(ball.origin, ball.position, reach), ball.velocity.length() + 1e-6);
        longest.min(reach * 2.0 / (speed + (speed * speed + push * reach * 2.0).sqrt()))
    }
}
