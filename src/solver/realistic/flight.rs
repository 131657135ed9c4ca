//! A step through the air, cut at the first of: a turn, the wind height, and whatever the ball meets.

use super::airspace::{Airspace, Forces};
use super::ball::flag;
use super::dense_output::DenseOutput;
use super::impact::Arrival;
use super::runge_kutta::{Tableau, step_factor};
use super::{SPECIALISED, Solver};
use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::law::aero::AeroLaw;
use crate::math::polynomial::fall_time;
use crate::math::{Lane, Lanes, Mask, Path, Vec3};
use crate::solver::TIME_LIMIT;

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
/// Shear and gusts need as much care.
const LAYERED: Accuracy = Accuracy { tolerance: 5e-3, longest_step: 1.0 };
/// A hop's error has little flight left to grow in, and its method overstates it.
const HOP: Accuracy = Accuracy { tolerance: 6e-2, longest_step: 1.0 };
/// For a law that may have kinks and jumps, which an error estimate can understate.
const KINKED: Accuracy = Accuracy { tolerance: 5e-5, longest_step: 0.3 };

#[inline(always)]
fn vector<L: Lane>([x, y, z, _]: [L; 4]) -> Vec3<L> {
    Vec3::new(x, y, z)
}

#[inline(always)]
fn rates<L: Lane>(forces: Forces<L>, spin_kept: L, gravity: f32) -> [L; 4] {
    let Vec3 { x, y, z } = forces.acceleration;
    [x, y, z - gravity, -forces.spin_decay * spin_kept]
}

/// An accepted step, before it is cut.
struct FlightStep<L> {
    path: Path<L>,
    h: L,
    end: [L; 4],
    end_rate: [L; 4],
}

impl<L: Lane> FlightStep<L> {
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
        let (step, accepted) = self.integrate(method, flying);
        if !accepted.any() {
            return;
        }
        let (z, like) = (step.path.z(), step.h);
        let layered = self.has_wind_layer();

        // A peak is located only if something needs it. A dip always is: the ball may touch the ground in one.
        let peak = accepted & z.c1.above(0.0) & step.end[2].at_most(0.0);
        let dip = accepted & z.c1.below(0.0) & step.end[2].above(0.0);
        let carrying = accepted & self.ball.record.landing.happened.at_most(0.0);
        let turning = dip | if layered || self.stops.events.is_some() { peak } else { peak & carrying };
        let mut turn = step.h;
        if turning.any() {
            let climb = z.derivative().measured_from(like.zero(), dip.pick(-like.one(), like.one()));
            turn = climb.falling_root(step.h * z.c1 / (z.c1 - step.end[2]), step.h, turning);
        }
        let mut at_turn = if layered { turning } else { dip };
        let mut until = at_turn.pick(turn, step.h);

        let mut at_layer = like.mask(0);
        if layered {
            let level = like.splat(self.scene.air.wind_height);
            let beyond = z.measured_from(level, self.is_in_wind().pick(like.one(), -like.one()));
            let last = beyond.value(until);
            at_layer = accepted & last.below(0.0);
            until = at_layer.pick(beyond.falling_root(until * beyond.c0 / (beyond.c0 - last), until, at_layer), until);
            at_turn = at_turn & !at_layer;
        }

        let (arrival, encounters) = self.find_arrival(&step.path, until, accepted);
        let early = arrival.time.lt(until);
        let cut = accepted & (at_turn | at_layer | early);
        (at_turn, at_layer, until) = (at_turn & !early, at_layer & !early, arrival.time);

        let topped = peak & turning & turn.le(until);
        if topped.any() {
            let apex = &mut self.ball.record.apex;
            *apex = (topped & carrying).pick(z.value(turn).max(*apex), *apex);
            self.note_apex(&step, turn);
        }

        let (mut position, mut velocity, mut kept) = (step.path.position(until), vector(step.end), step.end[3]);
        if cut.any() {
            velocity = cut.pick(step.path.velocity(until), velocity);
            kept = cut.pick(step.spin_kept(until, self.ball.spin_decay), kept);
            velocity.z = at_turn.pick(like.zero(), velocity.z);
            position.z = at_layer.pick(like.splat(self.scene.air.wind_height), position.z);
        }
        let ball = &mut *self.ball;
        if let Some(out) = &mut self.dense_output {
            let spins = [ball.spin.lane(0), (ball.spin * kept).lane(0)];
            let spin_bow = (ball.spin * (-kept + 1.0 - ball.spin_decay * until)).lane(0);
            **out = DenseOutput { spin_bow, ..DenseOutput::along(step.path.lane(0), until.lane(0), spins) };
        }
        ball.time = accepted.pick(ball.time + until, ball.time);
        ball.position = accepted.pick(position, ball.position);
        ball.velocity = accepted.pick(velocity, ball.velocity);
        ball.spin = accepted.pick(ball.spin * kept, ball.spin);
        ball.spin_rate = accepted.pick(ball.spin_rate * kept, ball.spin_rate);
        ball.acceleration = accepted.pick(vector(step.end_rate), ball.acceleration);
        ball.spin_decay = accepted.pick(-step.end_rate[3] / step.end[3], ball.spin_decay);
        ball.record.apex = carrying.pick(position.z.max(ball.record.apex), ball.record.apex);
        ball.knows_forces = accepted.pick(flag(like, !cut), ball.knows_forces);
        self.land(&arrival);
        if encounters != 0 {
            self.alone(encounters, &|solver| solver.encounter());
        }
    }

    /// Tries a step, and tells which lanes it was accurate enough for.
    #[inline(always)]
    fn integrate<const S: usize>(&mut self, method: &Tableau<S>, flying: L::Mask) -> (FlightStep<L>, L::Mask) {
        let (scene, like) = (self.scene, self.ball.time);
        let built_in = scene.models.aero.is_none().then_some(if scene.aero.is_fitted() {
            AeroLaw::Fitted
        } else {
            scene.aero.law
        });
        let fitted = SPECIALISED && built_in == Some(AeroLaw::Fitted) && scene.wind.is_none();
        let accuracy = match built_in {
            Some(AeroLaw::Fitted | AeroLaw::None) if S < 7 => &HOP,
            Some(AeroLaw::Fitted) if self.has_wind_layer() || scene.wind.is_some() => &LAYERED,
            Some(AeroLaw::Fitted | AeroLaw::None) => &SMOOTH,
            _ => &KINKED,
        };
        let (mut wind, mut in_wind) = (Vec3::spread(like, scene.air.wind), like.mask(u32::MAX));
        if self.has_wind_layer() {
            in_wind = self.is_in_wind();
            wind = in_wind.pick(wind, wind.zeroed());
        }

        let (ball, stops) = (&mut *self.ball, &mut self.stops);
        let fresh = flying & ball.knows_forces.at_most(0.0);
        if fresh.any() {
            ball.spin_rate = fresh.pick(ball.spin.length(), ball.spin_rate);
            let air = Airspace { scene, ball, in_wind, wind, lanes: fresh };
            let forces = if fitted {
                air.fitted(ball.velocity, like.one())
            } else {
                air.any(stops, like.zero(), ball.velocity, like.one())
            };
            ball.acceleration = fresh.pick(vector(rates(forces, like.one(), scene.gravity)), ball.acceleration);
            ball.spin_decay = fresh.pick(forces.spin_decay, ball.spin_decay);
            ball.knows_forces = fresh.pick(like.one(), ball.knows_forces);
        }

        let longest =
            scene.wind.map_or(accuracy.longest_step, |wind| accuracy.longest_step.min(wind.longest_step.into()));
        let mut h = ball.step.capped(longest).min(-ball.time + TIME_LIMIT).floored(1e-6);
        if S == 7 && built_in != Some(AeroLaw::None) {
            let turning_time = ((ball.velocity - wind).squared() / (ball.acceleration.squared() + 1e-6)).sqrt();
            h = h.min((turning_time * SHARPEST_CHANGE).floored(0.1));
        }
        if S < 7 && built_in != Some(AeroLaw::None) {
            // The speed of a steep hop all but has a kink at the top.
            h = h.min(((ball.velocity.x.abs() + ball.velocity.y.abs()) * 0.1).floored(0.4));
        }
        if scene.wind.is_some() {
            // Shear is steepest at the ground, where the error estimate does not see it.
            h = h.min((ball.position.z.floored(0.0) + 1.0) * 2.0 / (ball.velocity.z + 1e-3).floored(1e-3));
        }
        let (Vec3 { x, y, z }, first) = (ball.velocity, ball.acceleration);
        let start = ([x, y, z, like.one()], [first.x, first.y, first.z, -ball.spin_decay]);
        let air = Airspace { scene, ball, in_wind, wind, lanes: flying };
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
        let changes = [vector(step.integral_change), vector(step.mean_change), vector(step.end_rate) - first];
        let path = Path::hermite([ball.position, ball.velocity, first], changes, h);
        (FlightStep { path, h, end: step.end, end_rate: step.end_rate }, accepted)
    }

    fn has_wind_layer(&self) -> bool {
        self.scene.air.wind_height.abs() > 1e-4 && (self.scene.air.wind != Vec3::ZERO || self.scene.wind.is_some())
    }

    /// Exactly at the wind height, a ball is on the side that it is heading for.
    #[inline(always)]
    fn is_in_wind(&self) -> L::Mask {
        let above = self.ball.position.z - self.scene.air.wind_height;
        above.above(0.0) | (above.at_least(0.0) & self.ball.velocity.z.above(0.0))
    }

    /// What each lane meets first before `until`, and the lanes for which that is an encounter.
    #[inline(always)]
    fn find_arrival(&mut self, path: &Path<L>, until: L, flying: L::Mask) -> (Arrival<L>, u32) {
        let (scene, like, mut arrival) = (self.scene, self.like, Arrival::in_the_air(until));
        if scene.is_flat() {
            let (z, last) = (path.z(), path.z().value(until));
            let landing = flying & last.at_most(0.0);
            if landing.any() {
                let pull = (z.c0 + z.c1 * until - last) * 2.0 / (until * until);
                let time = z.falling_root(fall_time(z.c0, z.c1, pull), until, landing);
                arrival = landing.pick(Arrival::on_the_ground(time, path.position(time).with_z(time.zero())), arrival);
            }
            if scene.is_open_range() && scene.cup.is_none() {
                return (arrival, 0);
            }
        }
        // With copies, so that on an open range these need never be stored.
        let (path, mut found) = (*path, arrival);
        let encounters = like.isolate(
            #[inline(always)]
            || self.search_course(&path, &mut found, flying),
        );
        (found, encounters)
    }

    #[inline(always)]
    fn note_apex(&mut self, step: &FlightStep<L>, turn: L) {
        if L::WIDTH == 1 && self.stops.events.is_some() {
            let ball = &*self.ball;
            let state = BallState {
                position: ball.origin + step.path.position(turn),
                velocity: step.path.velocity(turn).with_z(turn.zero()),
                acceleration: ball.acceleration,
                current_time: ball.time + turn,
                spin_vector: ball.spin * step.spin_kept(turn, ball.spin_decay),
            };
            let material = ball.record.material.lane(0) as u8;
            self.push_event(Event { material, ..Event::at(EventKind::Apex, &state.lane(0)) });
        }
    }
}
