//! What a ball does where a step has ended at something: the map's end, solids, a boundary or a twig.

use super::ball::{Ball, Gait, Regime};
use super::clearance;
use super::curve::is_on_curve;
use super::impact::FASTEST_BY_EFFECT;
use super::log::Log;
use super::memory::Memory;
use super::presence::{self, Passage};
use super::transitions::{end, settle_one, start_skid};
use crate::data::course::Role;
use crate::data::error::Result;
use crate::data::outcome::{End, Event, EventKind};
use crate::geometry::volumes::{Crossing, next_crossing};
use crate::geometry::{Bodies, Body, Found, Surroundings};
use crate::law::foliage;
use crate::math::Vec3;
use crate::solver::Scene;

/// So many boundaries are crossed in one step, which has room for few events.
const CROSSINGS_A_STEP: u32 = 3;
/// No boost makes a ball spin faster than this, in rad/s.
const FASTEST_SPIN: f32 = 20_000.0;

/// It takes no time. `before` are the bodies among which the ball was last marked.
pub fn encounter(
    scene: &Scene<'_>,
    before: &Bodies,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
) -> Result<()> {
    let (found, came_from) = (std::mem::take(&mut memory.found), memory.came_from);
    ball.aloft.knows_forces = 0.0;
    ball.set_regime(true, Regime::Solids);
    if came_from == Regime::Surface && is_on_curve(scene, ball) {
        return_to_curve(scene, ball)?;
    }
    match found {
        Found::Void => end(ball, log, End::OffMap),
        Found::Boundary => pass_boundaries(scene, before, ball, memory, log)?,
        Found::Twig => {
            strike_twig(scene, ball, memory, log);
            ball.set_regime(came_from == Regime::Flight, Regime::Flight);
        }
        Found::Nothing | Found::Face { .. } | Found::Solids => {}
    }
    Ok(())
}

/// Between its ends, a path only comes close to curved terrain.
pub fn return_to_curve(scene: &Scene<'_>, ball: &mut Ball<f32>) -> Result<()> {
    if let Some(ground) = scene.course(ball.origin).land.bearing(ball.position.widened(), ball.footing.normal)? {
        ball.shift_to(true, ball.position.with_z(ground.height), scene.gravity, scene.air.ball_radius);
        (ball.footing.normal, ball.velocity) = (ground.normal, ball.velocity.tangential(ground.normal));
    }
    Ok(())
}

fn strike_twig(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) {
    let (mut random, before) = (presence::chance(ball), (ball.velocity, ball.spin));
    // Each foliage that the ball is in is struck in proportion to its density.
    let (mut left, mut struck) = (random.between(0.0, 1.0) * memory.presence.twig_density, (0, 0));
    memory.near.mark.for_each(&scene.scenery.bodies, |volume| {
        if volume.twig_density > 0.0 && left >= 0.0 {
            (left, struck) = (left - volume.twig_density, (volume.key.id, volume.material(0)));
        }
    });
    (ball.velocity, ball.spin) = foliage::strike_twig(before.0, before.1, &mut random);
    memory.presence.spacings_to_twig = foliage::spacings_to_next_twig(&mut random);
    let push = (ball.velocity - before.0).unit();
    let normal = if push.squared() > 0.5 { push } else { Vec3::UP };
    log.push(Event {
        material: struck.1,
        normal,
        velocity_before: before.0,
        spin_before: before.1,
        ..ball.event(EventKind::Twig, struck.0)
    });
}

/// Makes the ball's next step a look at which volumes it is in. One that `has_arrived` was put here, and enters none.
pub fn begin_passage(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, has_arrived: bool) {
    let to = presence::mark(&scene.course(ball.origin), ball);
    memory.presence.passage = Some(Passage { to, after: None, has_arrived, teleporter: None, is_disturbed: false });
    memory.found = Found::Boundary;
    ball.set_regime(true, Regime::Encounter);
}

/// Gives a ball a new mark, and ends it if that is in a hazard.
pub fn settle_in_volumes(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) {
    let course = scene.course(ball.origin);
    memory.near.mark = memory.presence.passage.map_or_else(|| presence::mark(&course, ball), |passage| passage.to);
    if let Some(hazard) = memory.presence.update(&course, ball, &memory.near.mark) {
        (ball.record.material, log.object) = (hazard.material(0).into(), hazard.key.id);
        end(ball, log, End::Hazard);
    }
    memory.presence.twig_density *= f32::from(scene.has_twigs);
}

fn pass_boundaries(
    scene: &Scene<'_>,
    before: &Bodies,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
) -> Result<()> {
    if memory.presence.passage.is_none() {
        begin_passage(scene, ball, memory, false);
    }
    (memory.found, ball.stalls) = (Found::Boundary, 0.0);
    ball.set_regime(true, Regime::Encounter);
    for _ in 0..CROSSINGS_A_STEP {
        let Some(passage) = &mut memory.presence.passage else { break };
        match next_crossing((before, &memory.near.mark), (&scene.scenery.bodies, &passage.to), passage.after) {
            Some(crossing) => cross_boundary(scene, ball, passage, log, crossing),
            None => return end_passage(scene, ball, memory, log),
        }
    }
    Ok(())
}

fn cross_boundary(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    passage: &mut Passage,
    log: &mut Log<'_>,
    Crossing { volume, entered }: Crossing<'_>,
) {
    let (effect, before) = (&volume.effect, (ball.velocity, ball.spin));
    passage.after = Some(volume.key);
    passage.is_disturbed |= presence::acts(&scene.course(ball.origin), volume);
    if entered && passage.has_arrived {
        return;
    }
    if entered && volume.role == Role::Trigger {
        passage.teleporter = passage.teleporter.or(scene.scenery.exit(effect).map(|_| volume.key));
        if effect.boost != 0.0 {
            let boost = |vector: Vec3, most: f32| vector * effect.boost.min((most / vector.length()).max(1.0));
            (ball.velocity, ball.spin) = (boost(ball.velocity, FASTEST_BY_EFFECT), boost(ball.spin, FASTEST_SPIN));
            passage.is_disturbed |= ball.velocity != before.0;
        }
    }
    let event = ball.event(if entered { EventKind::Enter } else { EventKind::Leave }, volume.key.id);
    log.push(Event { material: volume.material(0), velocity_before: before.0, spin_before: before.1, ..event });
}

fn end_passage(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) -> Result<()> {
    let Some(Passage { teleporter, is_disturbed, .. }) = memory.presence.passage else { return Ok(()) };
    memory.found = Found::Nothing;
    settle_in_volumes(scene, ball, memory, log);
    if ball.is(Regime::Ended) {
        return Ok(());
    }
    let entry = teleporter.and_then(|key| scene.scenery.bodies.get(key));
    if let Some((entry, exit)) = entry.and_then(|entry| Some((entry, scene.scenery.exit(&entry.effect)?))) {
        return teleport(scene, ball, memory, log, [entry, exit]);
    }
    match memory.came_from {
        _ if is_disturbed => ball.set_regime(true, Regime::Solids),
        Regime::Surface => settle_one(scene, ball, log),
        regime => ball.set_regime(true, regime),
    }
    Ok(())
}

fn teleport(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    [entry, exit]: [&Body; 2],
) -> Result<()> {
    let (course, before) = (scene.course(ball.origin), (ball.velocity, ball.spin));
    let [from, to] = [entry, exit].map(|trigger| trigger.placement(course.clock_at(ball.time)));
    let (centre, turned) =
        (course.locale().centre(ball.position.widened()), |vector| to.vector_to_world(from.vector_to_local(vector)));
    let arrival = to.position + to.direction_to_world(from.direction_to_local(centre - from.position));
    ball.position = course.locale().position(arrival).narrowed();
    ball.velocity = turned(ball.velocity - from.velocity_at(centre)) + to.velocity_at(arrival);
    ball.spin = turned(ball.spin - from.spin) + to.spin;
    ball.footing.pressed_for = 0.0;
    if !ball.has_gait(Gait::Airborne) {
        start_skid(scene, ball, true);
    }
    memory.let_go();
    (memory.near, memory.came_from) = (Surroundings::from(memory.near.mark), Regime::Solids);
    let ending = clearance::surface(scene, ball, memory)?;
    let event = ball.event(EventKind::Teleport, exit.key.id);
    log.push(Event { material: exit.material(0), velocity_before: before.0, spin_before: before.1, ..event });
    match ending {
        Some(ending) => end(ball, log, ending),
        None => begin_passage(scene, ball, memory, true),
    }
    Ok(())
}
