//! A step through the air, cut at the first of: a turn, the wind height, and whatever the ball meets.

use super::airspace::is_in_wind;
use super::arrival::{Arrival, search_course};
use super::ball::{Ball, Regime, flag};
use super::dense_output::DenseOutput;
use super::flight_step::{FlightStep, step_through_air};
use super::log::Log;
use super::scout::Scout;
use crate::data::launch::BallState;
use crate::data::outcome::{Event, EventKind};
use crate::math::polynomial::fall_time;
use crate::math::quad::Quad;
use crate::math::{Lane, Lanes, Mask};
use crate::solver::Scene;

/// Balls that are `HOPPING` take a cheaper method.
#[cfg_attr(native, inline(always))]
pub fn fly<L: Lane, const HOPPING: bool>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    log: &mut Log<'_>,
    flying: L::Mask,
) {
    let step = step_through_air::<L, HOPPING>(scene, ball, &mut scout.stops, flying);
    let (accepted, h, last_climb) = (step.accepted, step.duration, step.end.0[2]);
    if !accepted.any() {
        return;
    }
    let (z, like) = (step.path.z(), ball.time);
    let layered = scene.has_wind_layer();

    // A peak is located only if something needs it. A dip always is: the ball may touch the ground in one.
    let peak = accepted & z.c1.above(0.0) & last_climb.at_most(0.0);
    let (mut turned_by, mut turned_climb) = (h, last_climb);
    let sagging = accepted & z.c1.below(0.0) & z.c2.above(0.0) & last_climb.at_most(0.0);
    if sagging.any() {
        // Lift may raise a sinking ball and let it sink again in one step. It climbs fastest about here.
        turned_by = sagging.pick((z.c2 / (z.c3 * -3.0).floored(1e-9)).min(h), h);
        turned_climb = sagging.pick(z.slope(turned_by), last_climb);
    }
    let dip = accepted & z.c1.below(0.0) & turned_climb.above(0.0);
    let carrying = accepted & ball.record.landing.happened.at_most(0.0);
    let turning = dip | if layered || log.events.is_some() { peak } else { peak & carrying };
    let mut turn = h;
    if turning.any() {
        let climb = z.derivative().measured_from(like.zero(), dip.pick(-like.one(), like.one()));
        turn = climb.falling_root(turned_by * z.c1 / (z.c1 - turned_climb), turned_by, turning);
    }
    let mut at_turn = if layered { turning } else { dip };
    let mut until = at_turn.pick(turn, h);

    let mut at_layer = like.mask(0);
    if layered {
        let level = like.splat(scene.air.wind_height);
        let beyond = z.measured_from(level, is_in_wind(scene, ball).pick(like.one(), -like.one()));
        let last = beyond.value(until);
        at_layer = accepted & last.below(0.0);
        until = at_layer.pick(beyond.falling_root(until * beyond.c0 / (beyond.c0 - last), until, at_layer), until);
        at_turn = at_turn & !at_layer;
    }

    let (arrival, encounters) = find_arrival(scene, ball, scout, &step, until, accepted);
    let early = arrival.time.lt(until);
    let cut = accepted & (at_turn | at_layer | early);
    (at_turn, at_layer, until) = (at_turn & !early, at_layer & !early, arrival.time);

    let topped = peak & turning & turn.le(until);
    if topped.any() {
        let apex = &mut ball.record.apex;
        *apex = (topped & carrying).pick(z.value(turn).max(*apex), *apex);
        note_apex(ball, log, &step, turn);
    }

    let (mut position, mut velocity, mut kept) = (arrival.position, step.end.vector(), step.end.0[3]);
    if cut.any() {
        velocity = cut.pick(step.path.velocity(until), velocity);
        kept = cut.pick(step.spin_kept(until), kept);
        velocity.z = at_turn.pick(like.zero(), velocity.z);
        position.z = at_layer.pick(like.splat(scene.air.wind_height), position.z);
    }
    if let Some(out) = log.dense_output.as_mut().filter(|_| L::WIDTH == 1) {
        let spins = [ball.spin.lane(0), (ball.spin * kept).lane(0)];
        let spin_bow = (ball.spin * (-kept + 1.0 + step.first_spin_change * until)).lane(0);
        **out = DenseOutput { spin_bow, ..DenseOutput::along(step.path.lane(0), until.lane(0), spins) };
    }
    ball.time = accepted.pick(ball.time + until, ball.time);
    ball.position = accepted.pick(position, ball.position);
    ball.velocity = accepted.pick(velocity, ball.velocity);
    ball.spin = accepted.pick(ball.spin * kept, ball.spin);
    ball.record.apex = carrying.pick(position.z.max(ball.record.apex), ball.record.apex);
    if !HOPPING {
        ball.aloft.spin_rate = accepted.pick(ball.aloft.spin_rate * kept, ball.aloft.spin_rate);
        let forces = Quad::joining(step.end_forces.vector(), step.end_forces.0[3] / step.end.0[3]);
        ball.aloft.forces = accepted.pick(forces, ball.aloft.forces);
    }
    ball.aloft.knows_forces =
        accepted.pick(if HOPPING { like.zero() } else { flag(like, !cut) }, ball.aloft.knows_forces);
    ball.aloft.arrived = accepted.pick(arrival.face, ball.aloft.arrived);
    if encounters != 0 {
        ball.set_regime(like.mask(encounters), Regime::Encounter);
    }
}

/// What each lane meets first before `until`, and the lanes for which that is an encounter.
#[cfg_attr(native, inline(always))]
fn find_arrival<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    step: &FlightStep<L>,
    until: L,
    flying: L::Mask,
) -> (Arrival<L>, u32) {
    let (like, path, mut arrival) = (ball.time, &step.path, Arrival::in_the_air(until));
    if scene.land().is_flat() {
        let mut position = path.position(until);
        let (z, landing) = (path.z(), flying & position.z.at_most(0.0));
        if landing.any() {
            let time = landing.pick(z.falling_root(fall_time(z.c0, z.c1, step.mean_pull), until, landing), until);
            position = path.position(time).with_z(landing.pick(like.zero(), position.z));
            arrival = Arrival::on_the_ground(time, landing);
        }
        arrival.position = position;
        if scene.is_open_range() {
            return (arrival, 0);
        }
    }
    // With copies, so that on an open range these need never be stored.
    let (path, mut found) = (*path, arrival);
    let encounters = like.isolate(
        #[cfg_attr(native, inline(always))]
        || {
            let encounters = search_course(scene, ball, scout, &path, &mut found, flying);
            found.position = found.is_on_face().pick(found.position, path.position(found.time));
            encounters
        },
    );
    (found, encounters)
}

#[cfg_attr(native, inline(always))]
fn note_apex<L: Lane>(ball: &Ball<L>, log: &mut Log<'_>, step: &FlightStep<L>, turn: L) {
    if L::WIDTH == 1 && log.events.is_some() {
        let state = BallState {
            position: ball.origin + step.path.position(turn),
            velocity: step.path.velocity(turn).with_z(turn.zero()),
            acceleration: step.path.acceleration(turn),
            current_time: ball.time + turn,
            spin_vector: ball.spin * step.spin_kept(turn),
        };
        let material = ball.record.material.lane(0) as u8;
        log.push(Event { material, ..Event::at(EventKind::Apex, &state.lane(0)) });
    }
}
