//! Proposing a step along the ground, by the rolling law or by a host's model.
//!
//! Velocities are integrated in the plane that the step starts on, and turned onto the ground as its normal changes.
//! So no curvature is needed, and turning costs no energy.

use super::Solver;
use super::ball::{Ball, ROLLING};
use super::course::{Course, edge_width};
use super::runge_kutta::{FIFTH_ORDER, step_factor};
use crate::law::rolling::{self, Friction, SLIP_SHARE};
use crate::law::{cup, turf};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes, set_bits};
use crate::solver::TIME_LIMIT;

/// The error allowed in a step, in feet and in ft/s.
const TOLERANCE: f32 = 2e-3;
/// The sideways error allowed where friction's direction is held fixed, in feet.
const HELD_TOLERANCE: f32 = 1.5e-3;
/// A slowing roll or slip below this has stopped, in ft/s.
pub const STOPPED: f64 = 2e-3;
/// The height of the ground where there is none.
const NO_GROUND: f32 = -1e30;

/// The ground under a point.
#[derive(Clone, Copy)]
pub struct Under<L> {
    pub height: L,
    pub normal: Vec3<L>,
}
lanes!(Under { height, normal });

/// A step that has yet to be checked against the ground that it crosses.
#[derive(Clone, Copy)]
pub struct Stride<L> {
    pub duration: L,
    /// A bound on the distance covered.
    pub length: L,
    pub shift: Vec3<L>,
    /// At the end, in the plane of the start.
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// Four times what the slip halfway exceeds the mean of its ends by.
    pub slip_bow: Vec3<L>,
    /// At the end.
    pub under: Under<L>,
    /// The square of the greatest change of normal on the way.
    pub turned: L,
    /// The square of the error over the tolerance.
    pub excess: L,
    /// 1 if a host's model says that the ball is at rest.
    pub at_rest: L,
}
lanes!(Stride { duration, length, shift, velocity, spin, slip_bow, under, turned, excess, at_rest });

impl<L: Lane> Stride<L> {
    #[inline(always)]
    fn still(normal: Vec3<L>) -> Self {
        let (zero, none) = (normal.z.zero(), normal.zeroed());
        let under = Under { height: zero, normal };
        Self {
            duration: zero,
            length: zero,
            shift: none,
            velocity: none,
            spin: none,
            slip_bow: none,
            under,
            turned: zero,
            excess: zero,
            at_rest: zero,
        }
    }
}

/// The shortest rotation from one unit normal to another.
#[derive(Clone, Copy)]
pub struct Turn<L> {
    from: Vec3<L>,
    to: Vec3<L>,
    mirror: Vec3<L>,
}

impl<L: Lane> Turn<L> {
    #[inline(always)]
    pub fn new(from: Vec3<L>, to: Vec3<L>) -> Self {
        Self { from, to, mirror: (from + to) * (from.z.one() / (from.dot(to) + 1.0)) }
    }

    /// For a vector in the first plane.
    #[inline(always)]
    pub fn forward(&self, vector: Vec3<L>) -> Vec3<L> {
        vector - self.mirror * vector.dot(self.to)
    }

    #[inline(always)]
    fn back(&self, vector: Vec3<L>) -> Vec3<L> {
        vector - self.mirror * vector.dot(self.from)
    }

    #[inline(always)]
    pub fn spin(&self, spin: Vec3<L>) -> Vec3<L> {
        let twist = spin.dot(self.from);
        self.forward(spin - self.from * twist) + self.to * twist
    }
}

#[inline(always)]
fn pack<L: Lane>(a: Vec3<L>, b: Vec3<L>, c: Vec3<L>) -> [L; 9] {
    [a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z]
}

#[inline(always)]
fn unpack<L: Lane>(all: [L; 9]) -> (Vec3<L>, Vec3<L>, Vec3<L>) {
    (Vec3::new(all[0], all[1], all[2]), Vec3::new(all[3], all[4], all[5]), Vec3::new(all[6], all[7], all[8]))
}

impl<L: Lane> Solver<'_, '_, L> {
    #[inline(always)]
    fn roll_and_slip(&self, sliding: L::Mask, normal: Vec3<L>) -> (Vec3<L>, Vec3<L>) {
        let (ball, radius) = (&*self.ball, normal.z.splat(self.scene.air.ball_radius));
        let slip = sliding.pick(rolling::slip(ball.velocity, ball.spin, normal, radius), normal.zeroed());
        (ball.velocity - slip * radius.splat(SLIP_SHARE), slip)
    }

    /// Friction turns round where the vector that it slows passes zero, so no step may go past that.
    /// This is a little less than the seconds until then, given that vector's length and its `slowing` without drag.
    #[inline(always)]
    fn time_to_stop(&self, sliding: L::Mask, speed: L, slowing: L) -> L {
        let slowing =
            slowing + sliding.pick(speed.zero(), turf::drag(&self.ball.surface) * speed * speed * (1.0 / 3.0));
        (slowing.above(0.0) & speed.above(0.0)).pick(speed / slowing, speed.splat(TIME_LIMIT))
    }

    /// Completes a stride with the roll and slip that it ends with, and sets the next step from its error.
    #[inline(always)]
    fn conclude(
        &mut self,
        moving: L::Mask,
        stride: Stride<L>,
        normal: Vec3<L>,
        (roll, slip): (Vec3<L>, Vec3<L>),
    ) -> Stride<L> {
        let velocity = (roll + slip * normal.z.splat(SLIP_SHARE)).tangential(normal);
        let spin =
            rolling::spin(velocity, slip, normal, self.scene.air.ball_radius) + normal * self.ball.spin.dot(normal);
        // A step that something else cut short says nothing against a longer one.
        let (proposed, step) = (stride.duration * step_factor(stride.excess), &mut self.ball.step);
        *step = moving.pick(stride.excess.at_most(0.1).pick(proposed.max(*step), proposed), *step);
        Stride { velocity, spin, ..stride }
    }

    /// By the rolling law on a level plane. There the roll and the slip each keep their direction, so only their
    /// lengths are integrated, as if along x.
    #[inline(always)]
    pub(super) fn stride_on_level(&mut self, moving: L::Mask) -> Stride<L> {
        let (like, surface, sliding) = (self.ball.time, self.ball.surface, self.ball.mode.below(ROLLING));
        let air = rolling::air_drag(self.scene.aero);
        let (up, zero, weight) = (Vec3::spread(like, Vec3::UP), like.zero(), like.splat(self.scene.gravity));
        let (roll, slip) = self.roll_and_slip(sliding, up);
        let (roll_speed, slip_speed) = (roll.horizontal_length(), slip.horizontal_length());
        let brake = Friction::new(sliding, up.zeroed(), weight, &surface).brake;
        let longest = self.longest_stride(like.constant(1e9), sliding.pick(brake * SLIP_SHARE, zero));
        let h =
            longest.min(self.ball.step).min(self.time_to_stop(sliding, sliding.pick(slip_speed, roll_speed), brake));

        let (first, slip_rate) = rolling::level_rates(sliding, roll_speed, weight, &surface, air);
        let step = FIFTH_ORDER.step(
            ([roll_speed], [first]),
            h,
            #[inline(always)]
            |_, [speed]| [rolling::level_rates(sliding, speed, weight, &surface, air).0],
        );
        let rolled = (roll_speed + (first * 0.5 + step.integral_change[0]) * h) * h;
        let (rolling_on, slipping_on) = (step.end[0], slip_speed + slip_rate * h);
        let slipped = (slip_speed + slipping_on) * h * (0.5 * SLIP_SHARE);

        let (along_roll, along_slip) =
            (roll * (like.one() / roll_speed.floored(1e-15)), slip * (like.one() / slip_speed.floored(1e-15)));
        let rolling_on = (rolling_on.at_most(STOPPED) & !sliding & rolling_on.lt(roll_speed)).pick(zero, rolling_on);
        let slipping_on = slipping_on.at_most(STOPPED).pick(zero, slipping_on);
        let excess = step.error[0] * step.error[0] * (1.0 / (TOLERANCE * TOLERANCE));
        let stride =
            Stride { duration: h, shift: along_roll * rolled + along_slip * slipped, excess, ..Stride::still(up) };
        self.conclude(moving, stride, up, (along_roll * rolling_on, along_slip * slipping_on))
    }

    /// By the rolling law on any ground.
    #[inline(always)]
    pub(super) fn stride_on_slope(&mut self, moving: L::Mask) -> Stride<L> {
        let (gravity, like, sliding) = (self.scene.gravity, self.ball.time, self.ball.mode.below(ROLLING));
        let air = rolling::air_drag(self.scene.aero);
        let Ball { position, surface, normal, .. } = *self.ball;
        let (zero, weight, downhill) = (normal.zeroed(), normal.z * gravity, rolling::downhill(normal, gravity));
        let (roll, slip) = self.roll_and_slip(sliding, normal);

        let (friction, braked) = (Friction::new(sliding, downhill, weight, &surface), sliding.pick(slip, roll));
        // What rounding leaves of a stopped vector points anywhere.
        let braked = (braked.squared().below(0.25 * STOPPED * STOPPED) & !friction.holds()).pick(zero, braked);
        let (speed, heading) = (braked.length(), braked.unit());
        let to_stop = self.time_to_stop(sliding, speed, friction.brake - friction.drive.dot(heading));
        let push = downhill.length() + sliding.pick(friction.brake * SLIP_SHARE, like.zero());
        let reach = self.reach(moving);
        let h = self.longest_stride(reach, push).min(self.ball.step).min(to_stop);

        // Near a stop the direction swings too fast to follow. There it is held where implicit Euler would put it.
        let followed = (speed / (friction.brake + 1e-9)).min(to_stop) * 0.75;
        let sideways = friction.drive.tangential(heading).length() + 1e-9;
        let h = h.min(followed.max((like.splat(2.0 * HELD_TOLERANCE) / sideways).sqrt()));
        let held = followed.lt(h);
        let heading = held.pick((braked + friction.drive * h).unit(), heading);
        let length = h * (self.ball.velocity.length() + push * h * 0.5);

        let (roll_rate, slip_rate) = rolling::rates(sliding, (roll, heading), (downhill, weight), &surface, air);
        let start = (pack(zero, roll, slip), pack(self.ball.velocity, roll_rate, slip_rate));
        let (mut under, mut turned) = (Under { height: like.zero(), normal }, like.zero());
        let planar = self.ball.on_rail.above(0.0) | self.is_creeping(length);
        let step = FIFTH_ORDER.step(
            start,
            h,
            #[inline(always)]
            |_, at| {
                let (shift, roll, slip) = unpack(at);
                under = self.under(position + shift, moving & !planar);
                turned = (under.normal - normal).squared().max(turned);
                let turn = Turn::new(normal, under.normal);
                let pull = (turn.back(rolling::downhill(under.normal, gravity)), under.normal.z * gravity);
                let heading = held.pick(heading, sliding.pick(slip, roll).unit());
                let (roll_rate, slip_rate) = rolling::rates(sliding, (roll, heading), pull, &surface, air);
                pack(turn.forward(roll + slip * like.splat(SLIP_SHARE)), roll_rate, slip_rate)
            },
        );
        let ((shift, roll, slip), (shift_error, roll_error, slip_error)) = (unpack(step.end), unpack(step.error));
        if (moving & planar).any() {
            under = planar.pick(self.under(position + shift, moving & planar), under);
        }

        let left = sliding.pick(slip, roll);
        let ahead = held.pick(left.dot(heading), left.length());
        let astray = held.pick((left - heading * ahead.floored(0.0)).squared(), like.zero());
        // An error in a velocity matters for as long as the ball has yet to move.
        let lasting = sliding.pick(like.one(), to_stop.capped(1.0));
        let error = shift_error.squared()
            + roll_error.squared() * (lasting * lasting)
            + (slip_error.squared() + astray) * (h * h);
        let stopped = ahead.at_most(STOPPED) & ahead.lt(speed);
        let excess = error * (1.0 / (TOLERANCE * TOLERANCE));
        let slip_bow = (slip_rate - unpack(step.end_rate).2) * (h * 0.5);
        let stride = Stride { duration: h, length, shift, slip_bow, under, turned, excess, ..Stride::still(normal) };
        self.conclude(moving, stride, normal, ((stopped & !sliding).pick(zero, roll), stopped.pick(zero, slip)))
    }

    /// By a host's model. Near a feature only a part of its step is taken.
    #[inline(always)]
    pub(super) fn stride_by_model(&mut self, model: &dyn crate::RollModel, moving: L::Mask) -> Stride<L> {
        let (scene, like) = (self.scene, self.ball.time);
        let reach = like.splat(if scene.is_level() { 1e9 } else { scene.stride_limit() });
        let (ball, longest) = (*self.ball, self.longest_stride(reach, like.zero()));
        let still = Stride::still(ball.normal);
        let mut stride = self.stops.gather(moving.bits(), still, |lane| {
            let ball = ball.lane(lane);
            let (old, normal) =
                (crate::BallState { position: ball.origin + ball.position, ..ball.state() }, ball.normal);
            let new = scene.ask_roll(model, &old, normal, &ball.surface)?;
            let on_plane = |vector: Vec3| vector.with_z(-(vector.x * normal.x + vector.y * normal.y) / normal.z);
            let whole = on_plane(new.new_position - old.position);

            let part = (longest.lane(lane) / scene.dt).min(reach.lane(lane) / (whole.length() + 1e-9)).min(1.0);
            Ok(Stride {
                duration: scene.dt * part,
                length: whole.length() * part,
                shift: whole * part,
                velocity: on_plane(if part < 1.0 {
                    old.velocity.lerp(new.new_velocity, part)
                } else {
                    new.new_velocity
                }),
                spin: old.spin_vector.lerp(new.new_spin_vector, part),
                at_rest: f32::from(new.at_rest && (part >= 1.0 || whole.length() < 0.01)),
                ..still.lane(lane)
            })
        });
        if !scene.is_level() {
            stride.under = self.under(ball.position + stride.shift, moving);
            stride.shift.z =
                stride.shift.z - stride.shift.dot(stride.under.normal) * 0.5 / stride.under.normal.z.floored(0.5);
        }
        stride
    }

    /// How far each ball can go without passing a feature of the ground unseen, in feet.
    #[inline(always)]
    fn reach(&self, moving: L::Mask) -> L {
        let (scene, ball) = (self.scene, &*self.ball);
        let mut reach = ball.time.splat(scene.stride_limit());
        if let Some(grid) = scene.bare_map() {
            for lane in set_bits(moving.bits()) {
                let cell = Course::new(scene, ball.origin.lane(lane)).cell(grid, ball.position.lane(lane));
                reach.set_lane(
                    lane,
                    cell.map_or(grid.cell_size, |cell| grid.rolling_reach(cell, ball.velocity.lane(lane))),
                );
            }
        }
        reach
    }

    /// The seconds in which a ball, speeding up by at most `push`, passes neither `reach`, the cup nor the time limit.
    #[inline(always)]
    fn longest_stride(&self, mut reach: L, push: L) -> L {
        let (scene, ball) = (self.scene, &*self.ball);
        let longest = ball.cap.min(-ball.time + TIME_LIMIT).floored(1e-9);
        if scene.is_level() && scene.cup.is_none() {
            return longest;
        }

        if let Some(offset) = scene.offset_from_cup(ball.origin, ball.position) {
            reach = reach.min((offset.horizontal_length() - cup::RADIUS).max(push.splat(cup::RADIUS / 16.0)));
        }
        let speed = ball.velocity.length() + 1e-6;
        longest.min(reach * 2.0 / (speed + (speed * speed + push * reach * 2.0).sqrt()))
    }

    /// Whether a stride is so short that whatever it crosses is an edge.
    #[inline(always)]
    pub(super) fn is_creeping(&self, length: L) -> L::Mask {
        length.le(edge_width(self.scene.resolution(self.ball.origin, self.ball.position)))
    }

    /// Lanes that are not `asking` get the normal that they have.
    #[inline(always)]
    fn under(&mut self, at: Vec3<L>, asking: L::Mask) -> Under<L> {
        let (scene, ball, stops) = (self.scene, &*self.ball, &mut self.stops);
        let mut under = Under { height: at.z.splat(NO_GROUND), normal: ball.normal };
        let Some(grid) = scene.bare_map() else {
            return stops.gather(asking.bits(), under, |lane| {
                let support = Course::new(scene, ball.origin.lane(lane)).support(at.lane(lane))?;
                Ok(support.map_or(under.lane(lane), |support| Under { height: support.height, normal: support.normal }))
            });
        };
        at.z.isolate(
            #[inline(always)]
            || {
                let (sample, on_map) = grid.sample_lanes(ball.origin, at, asking.bits());
                under = at.z.mask(on_map).pick(Under { height: sample.height, normal: sample.normal() }, under);
            },
        );
        under
    }
}
