//! How a shot starts: the ball is set clear of everything, and is in the air or on the ground.

use super::ball::{Ball, Regime};
use super::clearance::move_out;
use super::encounter::settle_in_volumes;
use super::impact::{net_weight, skim, slowest_impact};
use super::log::Log;
use super::memory::Memory;
use super::scout::Scout;
use super::transitions::{end, note_impact, settle_one, start_skid};
use crate::data::bounce::BounceState;
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::launch::BallState;
use crate::data::outcome::End;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{FLUSH, SLOWEST_REBOUND, STEEPEST_Z};
use crate::geometry::terrain::TerrainKind;
use crate::geometry::{Contact, Contacts, Source};
use crate::law::bounce::BounceLaw;
use crate::law::rolling::AIR_DRAG_ONSET;
use crate::math::{Bounds, Lane, Mask, Vec3, with_lane};
use crate::solver::Scene;

/// A state this little under the terrain was meant to be on it, in feet.
const DEEPEST_START: f32 = 0.1;
/// A level launch down a slope starts on it, unless it would fly further than this, in feet.
const LONGEST_SKIP: f32 = 1.0;

/// How a ball's state was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// By a launch, whose z counts from the terrain.
    Launched,
    /// By a launch from where a ball lies, whose z is absolute.
    StruckAgain,
    /// Whole, with an absolute z and velocity.
    Placed,
}

/// With its origin at the start, and at the height of flat ground.
#[cfg_attr(native, inline(always))]
pub fn new_ball<L: Lane>(scene: &Scene<'_>, state: &BallState<L>) -> Ball<L> {
    let surface = if let TerrainKind::Flat(surface) = scene.terrain.kind { surface } else { GroundSurface::default() };
    let (at, zero) = (state.position, state.position.z.zero());
    let state = BallState { position: Vec3::new(zero, zero, at.z), ..*state };
    Ball::new(at.with_z(zero.splat(surface.height)), &state, surface)
}

/// Readies the new balls in `lanes`.
#[cfg_attr(native, inline(always))]
pub fn tee_up<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    log: &mut Log<'_>,
    lanes: u32,
    start: Start,
) {
    let flying = ball.position.z.above(0.0) | ball.velocity.z.above(SLOWEST_REBOUND.into());
    let ready = if start == Start::Launched && scene.is_open_range() { flying.bits() } else { 0 };
    scout.stops.each(lanes & !ready, |lane| {
        Ok(with_lane(ball, lane, |ball| place(scene, ball, &mut scout.memories[lane], log, start))?)
    });
    ball.record.apex = ball.position.z;
}

#[inline(never)]
fn place(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>, start: Start) -> Result<()> {
    let Some((normal, rounding)) = set_on_terrain(scene, ball, memory, start)? else {
        end(ball, log, End::OffMap);
        return Ok(());
    };
    let (course, given) = (scene.course(ball.origin), ball.position);
    course.check_cups()?;
    // Most shots simply fly off open ground.
    let flies = start != Start::Placed && ball.velocity.z > 0.0 && ball.velocity.dot(normal) > SLOWEST_REBOUND;
    if flies && !course.may_meet_more(Bounds::around(ball.origin + given, Vec3::ZERO), None) {
        return Ok(());
    }
    let mut contacts = Contacts::default();
    match move_out(scene, ball, memory, &mut contacts, 0.0)? {
        None => settle_in_volumes(scene, ball, memory, log),
        Some(End::Stuck) if !contacts.list.iter().any(|contact| contact.feature.moves) => {
            let complaint = "is too deep inside an object; expected a ball that is in it by its radius at most";
            return Err(Error::new(ErrorKind::Invalid, "the start", complaint));
        }
        Some(ending) => end(ball, log, ending),
    }
    let touch = course.locale().touch(ball.position);
    let is_under = |contact: &&Contact| {
        let within = match contact.feature.source {
            Source::Terrain if ball.position == given && start != Start::StruckAgain => rounding,
            _ if contact.feature.moves => FLUSH * touch,
            _ => touch,
        };
        contact.normal.z > 0.0 && contact.gap <= within
    };
    let floor = contacts.list.iter().filter(is_under).reduce(|a, b| if b.normal.z > a.normal.z { b } else { a });
    if let Some(floor) = floor.filter(|_| !ball.is(Regime::Ended)) {
        leave_or_stay(scene, ball, memory, log, floor, start != Start::Placed)?;
    }
    ball.set_regime(memory.presence.has_field && !ball.is(Regime::Ended), Regime::Solids);
    Ok(())
}

/// For a ball that starts on a `floor`. Left in flight, it flies off, or bounces at once if it is moving into it.
fn leave_or_stay(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    floor: &Contact,
    struck: bool,
) -> Result<()> {
    let (normal, is_lofted, hop) = (floor.normal, ball.velocity.z > 0.0, scene.hop_speed());
    ball.position.z -= floor.gap / normal.z.max(STEEPEST_Z);
    if struck {
        ball.velocity = ball.velocity + floor.velocity;
    }
    let (speed, rising) = ((ball.velocity - floor.velocity).length(), floor.separation(ball.velocity));
    // A putt up or down a slope, and a state that only skims the ground, start on it.
    let bounces = rising < -if struck && speed > AIR_DRAG_ONSET { slowest_impact(speed * speed) } else { hop };
    if bounces || rising > if struck && is_lofted { SLOWEST_REBOUND } else { hop } {
        return Ok(());
    }
    let net = net_weight(scene, ball, normal)?;
    let may_skim = net < 0.0 || (struck && (is_lofted || 2.0 * rising * speed > LONGEST_SKIP * net));
    if let Some(leaving) = skim(scene, normal, net, rising).filter(|_| may_skim) {
        ball.velocity = ball.velocity + normal * (leaving - rising);
        return Ok(());
    }

    let cover = scene.course(ball.origin).cover(&floor.feature, ball.position, normal)?;
    memory.touch(ball, log, (&floor.feature, normal), &cover);
    note_impact(ball, true, false);
    if cover.hazard {
        end(ball, log, End::Hazard);
        return Ok(());
    }
    if normal.z > STEEPEST_Z {
        press_into(scene, ball, floor, struck);
    }
    if floor.carries_long_steps() && !memory.presence.has_field {
        settle_one(scene, ball, log);
    } else {
        start_skid(scene, ball, true);
        ball.set_regime(true, Regime::Solids);
    }
    Ok(())
}

/// Takes away the ball's speed into the floor. Turf absorbs a ball that is struck into it, as it would one that landed.
fn press_into(scene: &Scene<'_>, ball: &mut Ball<f32>, floor: &Contact, struck: bool) {
    let mut velocity = ball.velocity - floor.velocity;
    if struck && scene.bounce_law == BounceLaw::Turf && scene.models.bounce.is_none() {
        let state = BounceState {
            velocity,
            surface_normal: floor.normal,
            spin_vector: ball.spin,
            ball_radius: scene.air.ball_radius,
        };
        let result = scene.bounce_law.resolve(&state, &ball.footing.surface);
        (velocity, ball.spin) = (result.new_velocity, result.new_spin_vector);
    }
    ball.velocity = floor.velocity + velocity.tangential(floor.normal);
}

/// Puts the origin on the terrain, and the ball on or above it. Gives its normal and the gap that rounding can leave
/// between them, or `None` off the map.
fn set_on_terrain(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    start: Start,
) -> Result<Option<(Vec3, f32)>> {
    let given = ball.position.z;
    ball.origin.z = scene.terrain.height_at(ball.origin.x, ball.origin.y)?.unwrap_or(0.0);
    if matches!(scene.terrain.kind, TerrainKind::Absent { .. }) {
        return Ok(Some((Vec3::UP, 0.0)));
    }
    let (course, is_relative) = (scene.course(ball.origin), start == Start::Launched);
    let ground = course.land.ground(Vec3::ZERO.widened())?;
    // The terrain's height was rounded to make the origin; a launch counts from the exact one.
    ball.position.z += if is_relative { ground.map_or(0.0, |ground| ground.height) } else { -ball.origin.z };
    let Some(ground) = ground else { return Ok(None) };
    if ball.position.z < ground.height && course.in_cup(ball.position.widened(), 0.0, &mut memory.near)?.is_none() {
        if ball.position.z < -DEEPEST_START {
            return Err(Error::invalid("position.z", given, "the ground's height or more"));
        }
        ball.position.z = ground.height;
    }
    let size = ball.origin.z.abs() + ball.origin.horizontal_length() * ground.normal.horizontal_length();
    Ok(Some((ground.normal, if is_relative { 0.0 } else { 4.0 * f32::EPSILON * size })))
}
