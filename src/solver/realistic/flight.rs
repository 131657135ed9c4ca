//! A step through the air, cut at the first of: a turn, the wind height, the ground, an obstacle.

use super::Solver;
use super::ball::{Ball, FLYING, TAKING_OFF};
use super::impact::Touch;
use super::path::{Leg, Path};
use super::runge_kutta::{Step, Tableau, step_factor};
use crate::data::error::{Result, positive};
use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::law::aero::{AeroLaw, Airflow};
use crate::math::polynomial::fall_time;
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::stops::Stops;
use crate::solver::{Scene, TIME_LIMIT};

/// The first step of a shot, in seconds.
pub const FIRST_STEP: f32 = 2.0;
/// A step this short is taken whatever its error, so that a jump in a host's forces can be passed.
const SHORTEST_STEP: f64 = 1e-4;

/// The most of its airspeed by which a ball's velocity may change in a step. Beyond it the error estimate fails, as
/// at the top of a lob.
const SHARPEST_CHANGE: f32 = 0.55;

/// How closely to follow a law.
struct Accuracy {
    /// The error allowed in a step's velocity, in ft/s.
    tolerance: f32,
    /// Seconds.
    longest_step: f64,
}

const SMOOTH: Accuracy = Accuracy { tolerance: 1.5e-2, longest_step: 2.0 };
/// The flight goes on from the middle of a step that is cut at the wind height, where the path is least exact.
const LAYERED: Accuracy = Accuracy { tolerance: 5e-3, longest_step: 1.0 };
/// A hop's error has little flight left to grow in, and its method overstates it.
const HOP: Accuracy = Accuracy { tolerance: 6e-2, longest_step: 1.0 };
/// For a law that may have kinks and jumps, which an error estimate can understate.
const KINKED: Accuracy = Accuracy { tolerance: 5e-5, longest_step: 0.15 };

/// What the air does to a ball.
#[derive(Clone, Copy)]
struct Forces<L> {
    acceleration: Vec3<L>,
    spin_decay: L,
}
lanes!(Forces { acceleration, spin_decay });

/// The air over one step. The spin keeps its axis, so a step integrates only the velocity and the part of it kept.
struct Airspace<'s, L: Lane> {
    scene: &'s Scene<'s>,
    ball: &'s Ball<L>,
    wind: Vec3<L>,
    lanes: L::Mask,
}

impl<L: Lane> Airspace<'_, L> {
    #[inline(always)]
    fn flow(&self, velocity: Vec3<L>, spin_kept: L) -> Airflow<L> {
        Airflow {
            velocity: velocity - self.wind,
            spin: self.ball.spin * spin_kept,
            spin_rate: self.ball.spin_rate * spin_kept,
        }
    }

    #[inline(always)]
    fn fitted(&self, velocity: Vec3<L>, spin_kept: L) -> Forces<L> {
        let (aero, flow) = (self.scene.aero, self.flow(velocity, spin_kept));
        Forces { acceleration: aero.fitted.acceleration(&flow), spin_decay: aero.fitted.spin_decay(&flow) }
    }

    /// By whatever law or model the scene has, `elapsed` seconds into the step.
    #[inline(always)]
    fn any(&self, stops: &mut Stops<'_>, elapsed: L, velocity: Vec3<L>, spin_kept: L) -> Forces<L> {
        elapsed.isolate(
            #[inline(always)]
            || {
                let (scene, ball, flow) = (self.scene, self.ball, self.flow(velocity, spin_kept));
                let Some(model) = scene.models.aero else {
                    return Forces {
                        acceleration: scene.aero.acceleration(&flow),
                        spin_decay: scene.aero.spin_decay(&flow, velocity.length()),
                    };
                };
                let position = ball.origin + (ball.position + (ball.velocity + velocity) * (elapsed * 0.5));
                let state = BallState {
                    position,
                    velocity,
                    acceleration: velocity.zeroed(),
                    current_time: ball.time + elapsed,
                    spin_vector: flow.spin,
                };
                let none = Forces { acceleration: velocity.zeroed(), spin_decay: elapsed.zero() };
                stops.gather(self.lanes.bits(), none, |lane| {
                    Ok(ask_host(scene, model, &state.lane(lane), self.wind.lane(lane))?)
                })
            },
        )
    }
}

fn ask_host(
    scene: &Scene<'_>,
    model: &dyn crate::AerodynamicModel,
    state: &BallState,
    wind: Vec3,
) -> Result<Forces<f32>> {
    let (acceleration, tau) = scene.ask_forces(model, state, wind)?;
    // As in libgolf, a still ball keeps its spin without asking: τ is often a length ÷ the speed.
    let tau = tau.unwrap_or(1e6);
    positive("computeSpinDecayTau's result", tau).map_err(crate::Error::blaming_host)?;
    // A faster decay would only force tiny steps.
    Ok(Forces { acceleration, spin_decay: (1.0 / tau).min(200.0) })
}

#[inline(always)]
fn vector<L: Lane>([x, y, z, _]: [L; 4]) -> Vec3<L> {
    Vec3::new(x, y, z)
}

#[inline(always)]
fn rates<L: Lane>(forces: Forces<L>, spin_kept: L, gravity: f32) -> [L; 4] {
    let Vec3 { x, y, z } = forces.acceleration;
    [x, y, z - gravity, -forces.spin_decay * spin_kept]
}

/// The quintic that has the step's position, velocity and acceleration at both ends.
#[inline(always)]
fn path<L: Lane>(ball: &Ball<L>, first: Vec3<L>, step: &Step<L, 4>, h: L) -> Path<L> {
    let (shift, gain, jerk) = (vector(step.integral_change), vector(step.mean_change), vector(step.end_rate) - first);
    let (per_second, half_jerk) = (h.one() / h, jerk * h.constant(0.5));
    Path::new([
        ball.position,
        ball.velocity,
        first * h.constant(0.5),
        (shift * h.constant(10.0) - gain * h.constant(4.0) + half_jerk) * per_second,
        (gain * h.constant(7.0) - shift * h.constant(15.0) - jerk) * (per_second * per_second),
        (shift * h.constant(6.0) - gain * h.constant(3.0) + half_jerk) * (per_second * per_second * per_second),
    ])
}

/// An accepted step, before it is cut.
struct Arc<L> {
    path: Path<L>,
    h: L,
    end: [L; 4],
    end_rate: [L; 4],
}

impl<L: Lane> Arc<L> {
    /// The part of the spin left at `t`, given the decay at the start.
    #[inline(always)]
    fn spin_kept(&self, t: L, first_decay: L) -> L {
        let (fraction, first, last, lost) =
            (t / self.h, first_decay * self.h, self.end_rate[3] * self.h, -self.end[3] + 1.0);
        fraction * (fraction * (first * 2.0 - last - lost * 3.0 + fraction * (lost * 2.0 + last - first)) - first) + 1.0
    }
}

impl<L: Lane> Solver<'_, '_, L> {
    #[inline(always)]
    pub(super) fn fly<const S: usize>(&mut self, method: &Tableau<S>, flying: L::Mask) {
        let (arc, accepted) = self.integrate(method, flying);
        if !accepted.any() {
            return;
        }
        let (z, like) = (arc.path.z, arc.h);
        let layered = self.has_wind_layer();

        // A peak is located only if something needs it. A dip always is: the ball may touch the ground in one.
        let peak = accepted & z.c1.above(0.0) & arc.end[2].at_most(0.0);
        let dip = accepted & z.c1.below(0.0) & arc.end[2].above(0.0);
        let carrying = accepted & self.ball.record.landing.happened.at_most(0.0);
        let turning = dip | if layered || self.stops.events.is_some() { peak } else { peak & carrying };
        let mut turn = arc.h;
        if turning.any() {
            let climb = z.derivative().measured_from(like.zero(), dip.pick(-like.one(), like.one()));
            turn = climb.falling_root(arc.h * z.c1 / (z.c1 - arc.end[2]), arc.h, turning);
        }
        let mut at_turn = if layered { turning } else { dip };
        let mut until = at_turn.pick(turn, arc.h);

        let mut at_layer = like.mask(0);
        if layered {
            let level = like.splat(self.scene.air.wind_height);
            let beyond = z.measured_from(level, self.is_in_wind().pick(like.one(), -like.one()));
            let last = beyond.value(until);
            at_layer = accepted & last.below(0.0);
            until = at_layer.pick(beyond.falling_root(until * beyond.c0 / (beyond.c0 - last), until, at_layer), until);
            at_turn = at_turn & !at_layer;
        }

        let touch = self.first_touch(&arc.path, until, accepted);
        let early = touch.time.lt(until);
        let cut = accepted & (at_turn | at_layer | early);
        (at_turn, at_layer, until) = (at_turn & !early, at_layer & !early, touch.time);

        let topped = peak & turning & turn.le(until);
        if topped.any() {
            let apex = &mut self.ball.record.apex;
            *apex = (topped & carrying).pick(z.value(turn).max(*apex), *apex);
            self.note_apex(&arc, turn);
        }

        let (mut position, mut velocity, mut kept) = (arc.path.position(until), vector(arc.end), arc.end[3]);
        if cut.any() {
            velocity = cut.pick(arc.path.velocity(until), velocity);
            kept = cut.pick(arc.spin_kept(until, self.ball.spin_decay), kept);
            velocity.z = at_turn.pick(like.zero(), velocity.z);
            position.z = at_layer.pick(like.splat(self.scene.air.wind_height), position.z);
        }
        let ball = &mut *self.ball;
        if let Some(leg) = &mut self.leg {
            let spins = [ball.spin.lane(0), (ball.spin * kept).lane(0)];
            **leg = Leg { path: arc.path.lane(0), duration: until.lane(0), spins, ..Leg::default() };
        }
        ball.time = accepted.pick(ball.time + until, ball.time);
        ball.position = accepted.pick(position, ball.position);
        ball.velocity = accepted.pick(velocity, ball.velocity);
        ball.spin = accepted.pick(ball.spin * kept, ball.spin);
        ball.spin_rate = accepted.pick(ball.spin_rate * kept, ball.spin_rate);
        ball.acceleration = accepted.pick(vector(arc.end_rate), ball.acceleration);
        ball.spin_decay = accepted.pick(-arc.end_rate[3] / arc.end[3], ball.spin_decay);
        ball.record.apex = carrying.pick(position.z.max(ball.record.apex), ball.record.apex);
        ball.mode = cut.pick(like.constant(TAKING_OFF), ball.mode);
        self.land(&touch);
    }

    /// Tries a step, and tells which lanes it was accurate enough for.
    #[inline(always)]
    fn integrate<const S: usize>(&mut self, method: &Tableau<S>, flying: L::Mask) -> (Arc<L>, L::Mask) {
        let (scene, like) = (self.scene, self.ball.time);
        let built_in = scene.models.aero.is_none().then_some(if scene.aero.is_fitted() {
            AeroLaw::Fitted
        } else {
            scene.aero.law
        });
        let fitted = built_in == Some(AeroLaw::Fitted);
        let accuracy = match built_in {
            Some(AeroLaw::Fitted | AeroLaw::None) if S < 7 => &HOP,
            Some(AeroLaw::Fitted) if self.has_wind_layer() => &LAYERED,
            Some(AeroLaw::Fitted | AeroLaw::None) => &SMOOTH,
            _ => &KINKED,
        };
        let mut wind = Vec3::spread(like, scene.air.wind);
        if self.has_wind_layer() {
            wind = self.is_in_wind().pick(wind, wind.zeroed());
        }

        let (ball, stops) = (&mut *self.ball, &mut self.stops);
        let fresh = flying & ball.mode.below(FLYING);
        if fresh.any() {
            ball.spin_rate = fresh.pick(ball.spin.length(), ball.spin_rate);
            let air = Airspace { scene, ball, wind, lanes: fresh };
            let forces = if fitted {
                air.fitted(ball.velocity, like.one())
            } else {
                air.any(stops, like.zero(), ball.velocity, like.one())
            };
            ball.acceleration = fresh.pick(vector(rates(forces, like.one(), scene.gravity)), ball.acceleration);
            ball.spin_decay = fresh.pick(forces.spin_decay, ball.spin_decay);
            ball.mode = fresh.pick(like.constant(FLYING), ball.mode);
        }

        let mut h = ball.step.capped(accuracy.longest_step).min(-ball.time + TIME_LIMIT).floored(1e-6);
        if S == 7 && built_in != Some(AeroLaw::None) {
            let turning_time = ((ball.velocity - wind).squared() / (ball.acceleration.squared() + 1e-6)).sqrt();
            h = h.min((turning_time * SHARPEST_CHANGE).floored(0.1));
        }
        let (Vec3 { x, y, z }, first) = (ball.velocity, ball.acceleration);
        let start = ([x, y, z, like.one()], [first.x, first.y, first.z, -ball.spin_decay]);
        let air = Airspace { scene, ball, wind, lanes: flying };
        let step = if fitted {
            method.step(
                start,
                h,
                #[inline(always)]
                |_, at| rates(air.fitted(vector(at), at[3]), at[3], scene.gravity),
            )
        } else {
            method.step(
                start,
                h,
                #[inline(always)]
                |node, at| rates(air.any(stops, h * node, vector(at), at[3]), at[3], scene.gravity),
            )
        };

        // Losing a part of the spin weighs as much as that part of 100 ft/s.
        let spin_error = step.error[3] * 100.0;
        let excess = (vector(step.error).squared() + spin_error * spin_error)
            * (1.0 / (accuracy.tolerance * accuracy.tolerance));
        let accepted = flying & (excess.at_most(1.0) | h.at_most(SHORTEST_STEP)) & !like.mask(stops.stopped);
        ball.step = flying.pick((h * step_factor(excess)).floored(SHORTEST_STEP), ball.step);
        (Arc { path: path(ball, first, &step, h), h, end: step.end, end_rate: step.end_rate }, accepted)
    }

    fn has_wind_layer(&self) -> bool {
        self.scene.air.wind_height.abs() > 1e-4 && self.scene.air.wind != Vec3::ZERO
    }

    /// Exactly at the wind height, a ball is on the side that it is heading for.
    #[inline(always)]
    fn is_in_wind(&self) -> L::Mask {
        let above = self.ball.position.z - self.scene.air.wind_height;
        above.above(0.0) | (above.at_least(0.0) & self.ball.velocity.z.above(0.0))
    }

    /// What each lane meets first before `until`.
    #[inline(always)]
    fn first_touch(&mut self, path: &Path<L>, until: L, flying: L::Mask) -> Touch<L> {
        let mut touch = Touch::none(until);
        if self.scene.is_flat() {
            let (z, last) = (path.z, path.z.value(until));
            let landing = flying & last.at_most(0.0);
            if landing.any() {
                let pull = (z.c0 + z.c1 * until - last) * 2.0 / (until * until);
                let time = z.falling_root(fall_time(z.c0, z.c1, pull), until, landing);
                touch = landing.pick(Touch::ground(time, path.position(time).with_z(time.zero())), touch);
            }
        }
        if !self.scene.is_level() || self.scene.cup.is_some() {
            let looking = if self.scene.is_level() { touch.is_contact() } else { flying };
            self.meet_course(path, &mut touch, looking.bits());
        }
        touch
    }

    #[inline(always)]
    fn note_apex(&mut self, arc: &Arc<L>, turn: L) {
        if L::WIDTH == 1 && self.stops.events.is_some() {
            let ball = &*self.ball;
            let state = BallState {
                position: ball.origin + arc.path.position(turn),
                velocity: arc.path.velocity(turn).with_z(turn.zero()),
                acceleration: ball.acceleration,
                current_time: ball.time + turn,
                spin_vector: ball.spin * arc.spin_kept(turn, ball.spin_decay),
            };
            self.push_event(Event::at(EventKind::Apex, &state.lane(0)));
        }
    }
}
