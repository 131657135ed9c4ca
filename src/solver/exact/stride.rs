//! Proposing a step along the ground, by the rolling law or by a host's model.
//!
//! Velocities are integrated in the plane that the step starts on, and turned onto the ground as its normal changes.
//! So no curvature is needed, and turning costs no energy.

use super::Solver;
use super::ball::ROLLING;
use super::course::{Course, edge_width};
use super::runge_kutta::{FIFTH_ORDER, FOURTH_ORDER, step_factor};
use crate::law::rolling::{self, Friction, SLIP_SHARE};
use crate::law::{cup, turf};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::TIME_LIMIT;

/// The error allowed in a step, in feet and in ft/s.
const TOLERANCE: f32 = 1e-3;
/// The sideways error allowed where friction's direction is held fixed, in feet.
const HELD_TOLERANCE: f32 = 3e-4;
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
    /// At the end.
    pub under: Under<L>,
    /// The square of the greatest change of normal on the way.
    pub turned: L,
    /// The square of the error over the tolerance.
    pub excess: L,
    /// 1 if a host's model says that the ball is at rest.
    pub at_rest: L,
}
lanes!(Stride { duration, length, shift, velocity, spin, under, turned, excess, at_rest });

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
    /// By the rolling law. `LEVEL` promises a level plane, where friction keeps its direction.
    #[inline(always)]
    pub(super) fn stride_by_law<const LEVEL: bool>(&mut self, moving: L::Mask) -> Stride<L> {
        let (gravity, radius, like) = (self.scene.gravity, self.scene.air.ball_radius, self.ball.time);
        let (position, surface, sliding) = (self.ball.position, self.ball.surface, self.ball.mode.below(ROLLING));
        let normal = if LEVEL { Vec3::spread(like, Vec3::UP) } else { self.ball.normal };
        let (zero, weight) = (normal.zeroed(), normal.z * gravity);
        let downhill = if LEVEL { zero } else { rolling::downhill(normal, gravity) };
        let slip = sliding.pick(rolling::slip(self.ball.velocity, self.ball.spin, normal, like.splat(radius)), zero);
        let roll = self.ball.velocity - slip * like.splat(SLIP_SHARE);

        // Friction turns round where the vector that it slows passes zero, so no step may go past that.
        let (friction, braked) = (Friction::new(sliding, downhill, weight, &surface), sliding.pick(slip, roll));
        let (speed, mut heading) = (braked.length(), braked.unit());
        let dragging = sliding.pick(like.zero(), turf::drag(&surface) * speed * speed * (1.0 / 3.0));
        let slowing = friction.brake + dragging - friction.drive.dot(heading);
        let to_stop = (slowing.above(0.0) & speed.above(0.0)).pick(speed / slowing, like.splat(TIME_LIMIT));
        let push = downhill.length() + sliding.pick(friction.brake * SLIP_SHARE, like.zero());
        let mut h = self.longest_stride(push).min(self.ball.step).min(to_stop);

        // Near a stop the direction swings too fast to follow. There it is held where implicit Euler would put it.
        let mut held = like.mask(u32::MAX);
        if !LEVEL {
            let followed = (speed / (friction.brake + 1e-9)).min(to_stop) * 0.7;
            let sideways = friction.drive.tangential(heading).length() + 1e-9;
            h = h.min(followed.max((like.splat(2.0 * HELD_TOLERANCE) / sideways).sqrt()));
            held = followed.lt(h);
            heading = held.pick((braked + friction.drive * h).unit(), heading);
        }
        let length = h * (self.ball.velocity.length() + push * h * 0.5);

        let (roll_rate, slip_rate) = rolling::rates(sliding, (roll, heading), (downhill, weight), &surface);
        let start = (pack(zero, roll, slip), pack(self.ball.velocity, roll_rate, slip_rate));
        let (mut under, mut turned) = (Under { height: like.zero(), normal }, like.zero());
        let step = if LEVEL {
            FIFTH_ORDER.step(
                start,
                h,
                #[inline(always)]
                |_, at| {
                    let (_, roll, slip) = unpack(at);
                    let (roll_rate, slip_rate) = rolling::rates(sliding, (roll, heading), (downhill, weight), &surface);
                    pack(roll + slip * like.splat(SLIP_SHARE), roll_rate, slip_rate)
                },
            )
        } else {
            let planar = self.ball.on_rail.above(0.0) | self.is_creeping(length);
            let step = FOURTH_ORDER.step(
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
                    let (roll_rate, slip_rate) = rolling::rates(sliding, (roll, heading), pull, &surface);
                    pack(turn.forward(roll + slip * like.splat(SLIP_SHARE)), roll_rate, slip_rate)
                },
            );
            if (moving & planar).any() {
                under = planar.pick(self.under(position + unpack(step.end).0, moving & planar), under);
            }
            step
        };

        let ((shift, roll, slip), (shift_error, roll_error, slip_error)) = (unpack(step.end), unpack(step.error));
        let left = sliding.pick(slip, roll);
        let ahead = held.pick(left.dot(heading), left.length());
        let mut error = shift_error.squared() + roll_error.squared() + (slip_error * h).squared();
        if !LEVEL {
            error = error + held.pick((left - heading * ahead.floored(0.0)).squared() * (h * h), like.zero());
        }
        let stopped = ahead.at_most(STOPPED) & ahead.lt(speed);
        let (roll, slip) = ((stopped & !sliding).pick(zero, roll), stopped.pick(zero, slip));
        let velocity = (roll + slip * like.splat(SLIP_SHARE)).tangential(normal);
        let spin = rolling::spin(velocity, slip, normal, radius) + normal * self.ball.spin.dot(normal);
        let excess = error * (1.0 / (TOLERANCE * TOLERANCE));
        // A step that something else cut short says nothing against a longer one.
        let proposed = h * step_factor(excess);
        self.ball.step = moving.pick(excess.at_most(0.1).pick(proposed.max(self.ball.step), proposed), self.ball.step);
        Stride { duration: h, length, shift, velocity, spin, under, turned, excess, at_rest: like.zero() }
    }

    /// By a host's model. Near a feature only a part of its step is taken.
    #[inline(always)]
    pub(super) fn stride_by_model(&mut self, model: &dyn crate::RollModel, moving: L::Mask) -> Stride<L> {
        let (scene, like) = (self.scene, self.ball.time);
        let (ball, longest) = (*self.ball, self.longest_stride(like.zero()));
        let (zero, under) = (ball.normal.zeroed(), Under { height: like.zero(), normal: ball.normal });
        let still = Stride {
            duration: like.zero(),
            length: like.zero(),
            shift: zero,
            velocity: zero,
            spin: zero,
            under,
            turned: like.zero(),
            excess: like.zero(),
            at_rest: like.zero(),
        };
        let mut stride = self.log.gather(moving.bits(), still, |lane| {
            let ball = ball.lane(lane);
            let (old, normal) =
                (crate::BallState { position: ball.origin + ball.position, ..ball.state() }, ball.normal);
            let new = scene.ask_roll(model, &old, normal, &ball.surface)?;
            let on_plane = |vector: Vec3| vector.with_z(-(vector.x * normal.x + vector.y * normal.y) / normal.z);
            let whole = on_plane(new.new_position - old.position);
            let reach = if scene.is_level() { f32::MAX } else { scene.stride_limit() };
            let part = (longest.lane(lane) / scene.dt).min(reach / (whole.length() + 1e-9)).min(1.0);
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

    /// The seconds in which a ball, speeding up by at most `push`, passes no feature, the cup or the time limit.
    #[inline(always)]
    fn longest_stride(&self, push: L) -> L {
        let (scene, ball) = (self.scene, &*self.ball);
        let longest = ball.cap.min(-ball.time + TIME_LIMIT).floored(1e-9);
        if scene.is_level() && scene.cup.is_none() {
            return longest;
        }
        let mut reach = push.splat(if scene.is_level() { 1e9 } else { scene.stride_limit() });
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
        let (scene, origin) = (self.scene, &self.ball.origin);
        let mut under = Under { height: at.z.splat(NO_GROUND), normal: self.ball.normal };
        at.z.isolate(
            #[inline(always)]
            || {
                self.log.each(
                    asking.bits(),
                    #[inline(always)]
                    |lane| {
                        if let Some(support) = Course::new(scene, origin.lane(lane)).support(at.lane(lane))? {
                            under.set_lane(lane, Under { height: support.height, normal: support.normal });
                        }
                        Ok(())
                    },
                );
            },
        );
        under
    }
}
