//! One step, in whichever regime a ball is in, and the limits that end every shot.

use super::arrival::AIR;
use super::ball::{Ball, Regime};
use super::encounter::encounter;
use super::flight::fly;
use super::impact::land;
use super::impulse_step::ImpulseStep;
use super::log::Log;
use super::memory::Memory;
use super::scout::Scout;
use super::surface::step_on_surface;
use super::transitions::{end, finish};
use super::{rest, solids};
use crate::data::error::{Error, Result};
use crate::data::outcome::End;
use crate::data::tolerance::{INSTANT, STEP_WORK, TIME_LIMIT, WORK_LIMIT};
use crate::law::impulse;
use crate::math::{Lane, Mask, Vec3, with_lane};
use crate::solver::Scene;
use crate::solver::stops::{Stops, for_one_ball};

/// A host's roll model takes many small steps, which count for less than [`STEP_WORK`].
const MODEL_STEP_WORK: f32 = 0.5;
/// A ball that can take no step forward in this many tries is stuck.
const MOST_STALLS: f64 = 400.0;
/// A ball that bounces faster than this, in ft/s, may be carried a long way by its lift.
const FASTEST_HOP: f64 = 110.0;
/// A ball this fast has overflowed, in ft/s; and one that spins this many times as fast, in rad/s.
const ABSURD_SPEED: f64 = 1e6;
const ABSURD_SPIN: f32 = 1e3;

/// One step for the lanes in the earliest regime. Tells whether any lane still moves.
#[cfg_attr(native, inline(always))]
pub fn step<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, scout: &mut Scout<'_, L>, log: &mut Log<'_>) -> bool {
    let (like, started, alone) = (ball.time, ball.time, ball.is_alone());
    let (flying, carrying) = flying(scene, ball);
    let (mut stepping, mut work) = (carrying, STEP_WORK);
    if alone.any() {
        step_each(scene, ball, scout, log, alone.bits());
        stepping = like.mask(0);
    } else if carrying.any() {
        like.isolate(
            #[inline(always)]
            || fly::<L, false>(scene, ball, scout, log, stepping),
        );
    } else if flying.any() {
        stepping = flying;
        like.isolate(
            #[inline(always)]
            || fly::<L, true>(scene, ball, scout, log, stepping),
        );
    } else {
        stepping = step_on_surface(scene, ball, scout, log, ball.is(Regime::Surface));
        work = if scene.models.roll.is_some() { MODEL_STEP_WORK } else { work };
    }
    if L::WIDTH == 1 && log.events.is_some() && !alone.any() && !ball.is(Regime::Ended).any() {
        log.object = scout.memories[0].touched.id;
    }
    check_limits(ball, &mut scout.stops, log, stepping, started, work);
    // Lanes land together, once none is still on its way.
    let touching = ball.aloft.arrived.above(AIR.into()) & ball.is(Regime::Flight);
    if touching.any() && (L::WIDTH == 1 || !self::flying(scene, ball).1.any()) {
        like.isolate(
            #[inline(always)]
            || land(scene, ball, &mut scout.stops, log, touching),
        );
        ball.set_regime(like.mask(scout.stops.stopped), Regime::Ended);
    }
    (!ball.is(Regime::Ended)).any()
}

/// The lanes that are in the air, and those of them that do not merely hop. Hops are short, and so take a cheaper
/// method; but it cannot follow a law with kinks in few steps.
#[cfg_attr(native, inline(always))]
fn flying<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> (L::Mask, L::Mask) {
    let flying = ball.is(Regime::Flight) & ball.aloft.arrived.at_most(AIR.into());
    let may_fly_far =
        ball.record.landing.happened.at_most(0.0) | ball.velocity.squared().above(FASTEST_HOP * FASTEST_HOP);
    (flying, if scene.has_smooth_air() { flying & may_fly_far } else { flying })
}

/// After a step that `started` then: ends a ball that has failed, or is out of time, work or room to move.
#[cfg_attr(native, inline(always))]
fn check_limits<L: Lane>(
    ball: &mut Ball<L>,
    stops: &mut Stops<'_>,
    log: &mut Log<'_>,
    stepped: L::Mask,
    started: L,
    work: f32,
) {
    let like = ball.time;
    ball.work = stepped.pick(ball.work + work, ball.work);
    let progressed = (ball.time - started).above(INSTANT.into());
    ball.stalls = stepped.pick(progressed.pick(like.zero(), ball.stalls + 1.0), ball.stalls);
    let sane = (ball.velocity.squared() + ball.spin.squared() * (1.0 / (ABSURD_SPIN * ABSURD_SPIN)))
        .below(ABSURD_SPEED * ABSURD_SPEED);
    let expired = ball.time.at_least(TIME_LIMIT.into()) | ball.work.above(WORK_LIMIT.into());
    let stuck = ball.stalls.above(MOST_STALLS);
    if (stepped & (expired | stuck | !sane)).any() || stops.stopped != 0 {
        stops.each((stepped & !sane).bits(), |_| Err(Error::OVERFLOW.into()));
        ball.set_regime(like.mask(stops.stopped), Regime::Ended);
        let end = stuck.pick(End::Stuck.code(like), End::TimeLimit.code(like));
        finish(ball, log, stepped & (expired | stuck) & !ball.is(Regime::Ended), end);
    }
}

/// The same for a step that one ball has taken by itself.
pub fn close_step(ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>, started: f32) -> Result<()> {
    ball.count_work(0, &mut memory.near);
    for_one_ball(|stops| check_limits(ball, stops, log, true, started, STEP_WORK))
}

#[inline(never)]
fn step_each<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, scout: &mut Scout<'_, L>, log: &mut Log<'_>, lanes: u32) {
    scout
        .stops
        .each(lanes, |lane| Ok(with_lane(ball, lane, |ball| step_alone(scene, ball, &mut scout.memories[lane], log))?));
}

/// One step; or if nothing watches, all until the ball takes long steps again.
#[inline(never)]
pub fn step_alone(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) -> Result<()> {
    let mut among_solids = None;
    loop {
        let started = ball.time;
        if ball.is(Regime::Encounter) {
            encounter(scene, &scene.scenery.bodies, ball, memory, log)?;
        } else if ball.is(Regime::Solids) {
            step_among_solids(scene, ball, memory, log, among_solids.get_or_insert_default())?;
        } else if ball.is(Regime::Stopped) {
            rest::judge(scene, ball, memory, log)?;
        } else {
            rest::wait(scene, ball, memory, log)?;
        }
        close_step(ball, memory, log, started)?;
        if log.events.is_some() || !ball.is_alone() {
            return Ok(());
        }
    }
}

fn step_among_solids(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    step: &mut ImpulseStep,
) -> Result<()> {
    if !solids::prepare(scene, ball, memory, log, &mut step.manifold, false)? {
        return Ok(());
    }
    step.apply_forces(scene, ball, memory, step.longest(scene, ball, memory))?;
    step.last = impulse::solve(step.last.0, step.last.1, scene.air.ball_radius, &mut step.manifold.constraints);
    let Some(seconds) = step.find_way(scene, ball, memory, false)? else {
        end(ball, log, End::Stuck);
        return Ok(());
    };
    let first = ball.state();
    let floor = step.take(scene, ball, memory, log, seconds);
    let carrier = rest::carrier(step, floor);
    if rest::has_stopped(scene, ball, memory, (step, &first), floor, carrier, 0) && ball.is(Regime::Solids) {
        rest::stop(scene, ball, memory, &step.manifold, carrier, Vec3::ZERO)?;
    }
    Ok(())
}
