//! Impacts. A flying ball that meets a face bounces, settles on it, or ends its shot.

use super::airspace::air_forces;
use super::arrival::{AIR, GROUND, OBSTACLE};
use super::ball::{Ball, Regime};
use super::log::Log;
use super::transitions::{finish, note_impact, settle};
use crate::data::bounce::BounceState;
use crate::data::error::Result;
use crate::data::outcome::{End, EventKind};
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{HELD, LEANING, SLOWEST_REBOUND, STEEPEST_Z};
use crate::geometry::Contact;
use crate::law::rolling::AIR_DRAG_ONSET;
use crate::law::turf;
use crate::math::{Lane, Lanes, Mask, Real, Vec3, with_lane};
use crate::solver::Scene;
use crate::solver::stops::Stops;

/// After this many impacts at one instant, as in a corner, all of the ball's contacts must be solved together.
const MOST_LONE_IMPACTS: f64 = 5.0;
/// A ball that meets a floor faster than this bounces. It is a little under the slowest rebound, so that every hop
/// that starts ends in a bounce.
const SLOWEST_IMPACT: f32 = 0.9 * SLOWEST_REBOUND;
/// Lift must beat weight by this much to raise a ball, in ft/s². With less, drag would drop it again within an inch.
const LEAST_LIFT: f32 = 0.005;
/// A ball that lift raises is given this many seconds of that at once, so that its path starts upward.
const HEAD_START: f32 = 1e-4;
/// A hop's first step, in times its rebound ÷ gravity: a little longer than it would last in a vacuum, so that one step
/// usually covers it.
const HOP_STEP: f32 = 2.3;
/// Turf swallows all of a rebound that is under this part of the lowest hop's.
const SWALLOWED: f32 = 0.6;
/// No effect makes a ball faster than this, in ft/s.
pub const FASTEST_BY_EFFECT: f32 = 1000.0;

/// Finishes the flight of those that are `touching` a face.
#[cfg_attr(native, inline(always))]
pub fn land<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    stops: &mut Stops<'_>,
    log: &mut Log<'_>,
    touching: L::Mask,
) {
    let like = ball.time;
    let face = std::mem::replace(&mut ball.aloft.arrived, like.splat(AIR));
    let (obstacle, ending) = (face.above(GROUND.into()), touching & face.above(OBSTACLE.into()));
    if ending.any() {
        note_impact(ball, ending, like.mask(0));
        finish(ball, log, ending, End::Hazard.code(like));
    }

    let (normal, striking) = (ball.footing.normal, touching & !ending);
    let floor = normal.z.above(STEEPEST_Z.into());
    let slowest = floor.pick(slowest_impact(ball.velocity.squared()), like.splat(LEANING));
    let bouncing = striking & ball.velocity.dot(normal).lt(-slowest);
    let rebound = strike(scene, ball, stops, log, [striking, bouncing, obstacle], None);

    ball.step = striking.pick((rebound * (HOP_STEP / scene.gravity) / normal.z.floored(0.5)).capped(1.0), ball.step);
    ball.aloft.knows_forces = striking.pick(like.zero(), ball.aloft.knows_forces);
    let (mut stays, cornered) =
        (striking & rebound.below(SLOWEST_REBOUND.into()), striking & ball.stalls.above(MOST_LONE_IMPACTS));
    if (stays | cornered).any() {
        let fast = stays & floor & has_lift(ball.velocity.squared());
        if fast.any() {
            stays = stays & !like.mask(skim_each(scene, ball, stops, &rebound, fast.bits()));
        }
        settle(scene, ball, log, stays & floor & !cornered);
        ball.set_regime((stays & !floor) | cornered, Regime::Solids);
    }
}

/// Given the square of a ball's speed.
#[inline(always)]
fn has_lift<L: Lane>(speed_squared: L) -> L::Mask {
    speed_squared.above(f64::from(AIR_DRAG_ONSET * AIR_DRAG_ONSET))
}

/// A ball that meets a floor faster than this bounces. With lift, the least rebound may carry it for yards.
#[inline(always)]
pub fn slowest_impact<L: Lane>(speed_squared: L) -> L {
    has_lift(speed_squared).pick(speed_squared.splat(HELD), speed_squared.splat(SLOWEST_IMPACT))
}

/// Gives those of `lanes` that the air keeps off their floor, after a `rebound` that was too slow to count.
#[inline(never)]
fn skim_each<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, stops: &mut Stops<'_>, rebound: &L, lanes: u32) -> u32 {
    let mut skimming = 0;
    stops.each(lanes, |lane| {
        with_lane(ball, lane, |ball: &mut Ball<f32>| {
            let normal = ball.footing.normal;
            if let Some(rising) = skim(scene, normal, net_weight(scene, ball, normal)?, rebound.lane(lane)) {
                (ball.velocity, ball.step) = (ball.velocity + normal * rising, 1.0);
                skimming |= 1 << lane;
            }
            Ok(())
        })
    });
    skimming
}

/// The speed at which a ball that is `rising` leaves a floor, if its hop would last as long as the slowest rebound's
/// does with no lift. So no hop that is left out is long, however nearly lift cancels weight and leaves little `net`.
pub fn skim(scene: &Scene<'_>, normal: Vec3, net: f32, rising: f32) -> Option<f32> {
    let lasts = rising.floored(0.0) * scene.gravity * normal.z > SLOWEST_REBOUND * (net + LEAST_LIFT);
    lasts.then(|| rising.floored(0.0) + HEAD_START * (-net).floored(0.0))
}

/// What presses a ball to a floor that it runs along, in ft/s²: its weight, less the air's lift if it is fast.
pub fn net_weight(scene: &Scene<'_>, ball: &Ball<f32>, normal: Vec3) -> Result<f32> {
    let lift = if has_lift(ball.velocity.squared()) { air_forces(scene, ball)?.0.dot(normal) } else { 0.0 };
    Ok(scene.gravity * normal.z - lift)
}

/// Takes the `striking` balls' speed into their footing: by the bounce law if they are `bouncing`, and else quietly.
/// A single ball may give the `contact`, which may move or kick. Gives their rebound, which is left out of
/// their velocity if it is under [`SLOWEST_REBOUND`].
#[cfg_attr(native, inline(always))]
pub fn strike<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    stops: &mut Stops<'_>,
    log: &mut Log<'_>,
    [striking, bouncing, obstacle]: [L::Mask; 3],
    contact: Option<&Contact>,
) -> L {
    note_impact(ball, striking, obstacle);
    let (like, normal, before) = (ball.time, ball.footing.normal, (ball.velocity, ball.spin));
    let mut state = BounceState {
        velocity: ball.velocity,
        surface_normal: normal,
        spin_vector: ball.spin,
        ball_radius: like.splat(scene.air.ball_radius),
    };
    if let Some(contact) = contact {
        state.velocity = state.velocity - Vec3::spread(like, contact.velocity);
        state.spin_vector = state.spin_vector - Vec3::spread(like, contact.spin);
    }
    let result = scene.bounce(&state, &ball.footing.surface, bouncing, stops);
    let velocity = bouncing.pick(result.new_velocity, state.velocity);
    let given = velocity.dot(normal);
    let rebound = swallow_last_hop(given, &ball.footing.surface, normal, scene.hop_speed());
    let kept = rebound.at_least(SLOWEST_REBOUND.into()).pick(rebound, like.zero());
    let (mut velocity, mut spin) = (velocity + normal * (kept - given), result.new_spin_vector);
    if let Some(contact) = contact {
        let kick = Real::min(contact.kick, FASTEST_BY_EFFECT - velocity.lane(0).length()).floored(0.0);
        velocity = velocity + Vec3::spread(like, contact.velocity + contact.normal * kick);
        spin = spin + Vec3::spread(like, contact.spin);
    }

    (ball.velocity, ball.spin) = (striking.pick(velocity, ball.velocity), bouncing.pick(spin, ball.spin));
    ball.record.bounces = (bouncing & !obstacle).pick(ball.record.bounces + 1.0, ball.record.bounces);
    log.note_change(ball, EventKind::Bounce, bouncing & !obstacle, before);
    log.note_change(ball, EventKind::Obstacle, bouncing & obstacle, before);
    rebound
}

/// What is left of a rebound. Turf swallows the last hop by degrees, since a sharp limit would make distances jump.
#[inline(always)]
fn swallow_last_hop<L: Lane>(rebound: L, surface: &GroundSurface<L>, normal: Vec3<L>, hop_speed: f32) -> L {
    let give = normal.z.above(STEEPEST_Z.into()).pick(turf::give(surface), rebound.zero());
    rebound.min((rebound - give * (SWALLOWED * hop_speed)) * (1.0 / (1.0 - SWALLOWED))).floored(0.0)
}
