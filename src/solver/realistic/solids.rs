//! A ball among solids. At the start of each step its contacts decide what happens: it is moved out of any overlap,
//! follows a curve, strikes something, flies, goes back to long steps, or takes an impulse step.

use super::ball::{Ball, Gait};
use super::clearance::push_out;
use super::crease::press_onto;
use super::impact::strike;
use super::log::Log;
use super::manifold::Manifold;
use super::memory::Memory;
use super::transitions::{end, leave_ground, settle_one, start_skid, take_off};
use crate::data::error::Result;
use crate::data::outcome::{End, Event, EventKind};
use crate::data::tolerance::SHORT_STEP;
use crate::geometry::{Source, Travel};
use crate::math::Vec3;
use crate::solver::Scene;
use crate::solver::stops::for_one_ball;

/// After this many impacts at one instant the ball is wedged, and its contacts take the rest without a rebound.
const MOST_IMPACTS: f32 = 32.0;
/// A ball that would have to be pushed out further than a short step and this many touches is crushed.
const ROUNDING_IN_A_PUSH: f32 = 8.0;

/// Gathers the ball's contacts, and does whatever they call for that takes no time. Tells whether an impulse step is to
/// follow. A ball that `leans` on others takes no long steps.
pub fn prepare(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    manifold: &mut Manifold,
    leans: bool,
) -> Result<bool> {
    if let Some(ending) = gather(scene, ball, memory, log, manifold)? {
        end(ball, log, ending);
        return Ok(false);
    }
    let Some(is_in_cup) = watch_cup(scene, ball, memory, log, manifold)? else { return Ok(false) };
    manifold.follow_curves(ball, &mut memory.grip, scene.air.ball_radius);
    let struck = manifold.hardest_impact(scene, ball.velocity, &memory.grip).filter(|_| ball.stalls < MOST_IMPACTS);
    if let Some(index) = struck {
        bounce(scene, ball, memory, log, manifold, index)?;
    }

    let (is_free, owes_step) = (!(is_in_cup || leans || memory.presence.has_field), memory.grip.owes_step);
    if !is_in_cup && (struck.is_some() || !owes_step) && manifold.is_leaving_all(scene, ball.velocity, &memory.grip) {
        if is_free {
            memory.let_go();
            take_off(ball, log, true);
            return Ok(false);
        }
        if !ball.has_gait(Gait::Airborne) {
            leave_ground(ball, log, true);
            return Ok(false);
        }
    }
    if struck.is_some() {
        return Ok(false);
    }
    let floor = if is_free && !owes_step { manifold.lone_floor(scene, ball)? } else { None };
    let Some(index) = floor else { return Ok(true) };
    let floor = &manifold.contacts.list[index];
    press_onto(scene, ball, true, manifold.constraints[index]);
    ball.position = (manifold.at - (floor.normal * floor.gap).widened()).narrowed();
    memory.let_go();
    memory.step_onto(ball, log, (&floor.feature, floor.normal), &manifold.covers[index]);
    settle_one(scene, ball, log);
    Ok(false)
}

/// Finds the contacts, and moves the ball out of any overlap. Gives an ending if that is what they come to.
fn gather(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    manifold: &mut Manifold,
) -> Result<Option<End>> {
    let (course, at) = (scene.course(ball.origin), memory.grip.position(ball));
    let pull = memory.presence.pull(
        &course,
        &memory.near.mark,
        scene.gravity,
        course.locale().centre(at),
        course.clock_at(ball.time),
    );
    let travel = Travel { velocity: ball.velocity, pull: pull.acceleration.length().max(scene.gravity) };
    if !manifold.gather(&course, at, ball.time, travel, &mut memory.near)? {
        return Ok(Some(End::OffMap));
    }
    let is_crushed = manifold.give_way_to_pinch();
    let push =
        push_out(&manifold.contacts.list, SHORT_STEP + ROUNDING_IN_A_PUSH * manifold.touch).filter(|_| !is_crushed);
    let Some(push) = push else { return Ok(Some(End::Stuck)) };
    if push != Vec3::ZERO {
        if !manifold.contacts.list.iter().any(|contact| contact.feature.moves && contact.gap < 0.0) {
            ball.shift_to(true, ball.position + push, scene.gravity, scene.air.ball_radius);
        }
        manifold.move_by(push);
        memory.grip.move_to(ball, manifold.at);
    }
    let Some((index, hazard)) = manifold.touching().find(|&(index, _)| manifold.covers[index].hazard) else {
        return Ok(None);
    };
    memory.step_onto(ball, log, (&hazard.feature, hazard.normal), &manifold.covers[index]);
    Ok(Some(End::Hazard))
}

/// Tells whether the ball must stay among solids because of a cup; or `None` if it has just lipped out.
fn watch_cup(
    scene: &Scene<'_>,
    ball: &Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    manifold: &Manifold,
) -> Result<Option<bool>> {
    let Some(cup) = scene.course(ball.origin).in_cup(manifold.at, ball.time, &mut memory.near)? else {
        let Some((velocity_before, spin_before, id)) = memory.grip.at_rim.take() else { return Ok(Some(false)) };
        log.push(Event { velocity_before, spin_before, ..ball.event(EventKind::LipOut, id) });
        return Ok(None);
    };
    if manifold.touching().any(|(_, contact)| contact.feature.source == Source::Rim) {
        memory.grip.at_rim.get_or_insert((ball.velocity, ball.spin, cup.id));
    }
    Ok(Some(memory.grip.at_rim.is_some() || cup.is_in_mouth))
}

/// Off one of the contacts.
fn bounce(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    manifold: &Manifold,
    index: usize,
) -> Result<()> {
    let (contact, was) = (&manifold.contacts.list[index], (ball.footing, ball.record.material, memory.touched));
    memory.touch(ball, log, (&contact.feature, contact.normal), &manifold.covers[index]);
    for_one_ball(|stops| strike(scene, ball, stops, log, [true, true, contact.feature.is_obstacle], Some(contact)))?;
    if !ball.has_gait(Gait::Airborne) {
        // It is still on the ground that it was on.
        (ball.footing, ball.record.material, memory.touched) = was;
        log.object = memory.touched.id;
        start_skid(scene, ball, true);
    }
    ball.footing.pressed_for = 0.0;
    memory.grip.loosen();
    memory.stillness.interrupt();
    Ok(())
}
