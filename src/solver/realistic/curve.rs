//! Rolling on curved terrain. It is known only where it is sampled, so a step that crosses anything abrupt is halved
//! until impulse steps can take over.

use super::ball::{Ball, NO_CAP, Regime};
use super::log::Log;
use super::scout::Scout;
use super::transitions::take_off;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{self, SHARPEST_TURN, SHORT_STEP, STEEPEST_Z};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes, set_bits};
use crate::solver::Scene;

/// The height of the ground where there is none.
const NO_GROUND: f32 = -1e30;
/// The fraction of a step at which the ground's curvature is taken: that of the first stage that samples it.
pub const EARLY: f32 = 0.3;
/// A host's surface that changes by more than this within a step has an edge there.
const ABRUPT_CHANGE: f32 = 1e-3;

/// The terrain under a point.
#[derive(Clone, Copy)]
pub struct Under<L> {
    pub height: L,
    pub normal: Vec3<L>,
}
lanes!(Under { height, normal });

/// A step that has yet to be checked against what it crosses.
#[derive(Clone, Copy)]
pub struct SurfaceStep<L> {
    pub duration: L,
    /// A bound on the distance covered.
    pub length: L,
    pub shift: Vec3<L>,
    /// At the end, in the plane of the start.
    pub velocity: Vec3<L>,
    pub spin: Vec3<L>,
    /// At each end, in that plane too.
    pub first_acceleration: Vec3<L>,
    pub last_acceleration: Vec3<L>,
    /// The slip is the line between its ends, plus this times f·(1 − f), where f is the fraction of the step.
    pub slip_bow: Vec3<L>,
    /// The square of the error over its tolerance.
    pub excess: L,
    /// 1 if a host's model says that the ball is at rest.
    pub at_rest: L,

    /// On curved ground: what is under the end, the normal at [`EARLY`], and the square of the normal's greatest change.
    pub under: Under<L>,
    pub early_normal: Vec3<L>,
    pub turned: L,
}
lanes!(SurfaceStep {
    duration,
    length,
    shift,
    velocity,
    spin,
    first_acceleration,
    last_acceleration,
    slip_bow,
    excess,
    at_rest,
    under,
    early_normal,
    turned
});

impl<L: Lane> SurfaceStep<L> {
    #[cfg_attr(native, inline(always))]
    pub fn still(normal: Vec3<L>) -> Self {
        let (zero, none) = (normal.z.zero(), normal.zeroed());
        Self {
            duration: zero,
            length: zero,
            shift: none,
            velocity: none,
            spin: none,
            first_acceleration: none,
            last_acceleration: none,
            slip_bow: none,
            excess: zero,
            at_rest: zero,
            under: Under { height: zero, normal },
            early_normal: normal,
            turned: zero,
        }
    }
}

/// The shortest rotation from one unit normal to another that is within [`SHARPEST_TURN`] of it.
#[derive(Clone, Copy)]
pub struct Turn<L> {
    from: Vec3<L>,
    to: Vec3<L>,
    mirror: Vec3<L>,
}

impl<L: Lane> Turn<L> {
    #[inline(always)]
    pub fn new(from: Vec3<L>, to: Vec3<L>) -> Self {
        // For so slight a turn this is 1 ÷ (1 + its cosine), to within rounding; and each stage of a step waits for it.
        Self { from, to, mirror: (from + to) * ((from * from.z.constant(-0.25)).dot(to) + 0.75) }
    }

    /// For a vector in the first plane.
    #[inline(always)]
    pub fn forward(&self, vector: Vec3<L>) -> Vec3<L> {
        vector - self.mirror * vector.dot(self.to)
    }

    #[inline(always)]
    pub fn back(&self, vector: Vec3<L>) -> Vec3<L> {
        vector - self.mirror * vector.dot(self.from)
    }

    #[inline(always)]
    pub fn spin(&self, spin: Vec3<L>) -> Vec3<L> {
        let twist = spin.dot(self.from);
        self.forward(spin - self.from * twist) + self.to * twist
    }
}

#[inline(always)]
pub fn is_on_curve<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>) -> L::Mask {
    if scene.land().is_curved() { ball.footing.on_terrain.above(0.0) } else { ball.time.mask(0) }
}

/// Lanes that are not `asking`, or are off the map, keep their normal and have no ground.
#[cfg_attr(native, inline(always))]
pub fn under<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    at: Vec3<L>,
    asking: L::Mask,
) -> Under<L> {
    at.z.isolate(
        #[inline(always)]
        || under_inlined(scene, ball, scout, at, asking),
    )
}

#[cfg_attr(native, inline(always))]
pub fn under_inlined<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    at: Vec3<L>,
    asking: L::Mask,
) -> Under<L> {
    let none = Under { height: at.z.splat(NO_GROUND), normal: ball.footing.normal };
    let Some(grid) = scene.land().grid() else {
        // Picking makes a copy, so that a map's answer need not be stored where the host's is.
        return asking.pick(ask_host(scene, ball, scout, at, asking.bits(), none), none);
    };
    let (stand_off, mut offset, mut touched) = (scene.land().stand_off(), at.zeroed(), at);
    if let Some(stand_off) = stand_off {
        offset = stand_off.offset(ball.footing.normal);
        touched = at + offset;
    }
    let spot = scout.patch.locate(grid, &ball.origin, touched, asking);
    let mut sample = scout.patch.sample(grid, spot, ball.origin.z);
    if let Some(stand_off) = stand_off {
        sample = stand_off.raised(sample, offset);
    }
    (asking & spot.is_on_map()).pick(Under { height: sample.height, normal: sample.normal() }, none)
}

#[inline(never)]
fn ask_host<L: Lane>(
    scene: &Scene<'_>,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    at: Vec3<L>,
    lanes: u32,
    none: Under<L>,
) -> Under<L> {
    scout.stops.gather(lanes, none, |lane| {
        let ground = scene.course(ball.origin.lane(lane)).land.ground(at.lane(lane).widened())?;
        Ok(ground.map_or(none.lane(lane), |ground| Under { height: ground.height, normal: ground.normal }))
    })
}

/// Gives the lanes whose step crossed smooth ground. The others' next step is halved; and if that would be too
/// short, they take off from a crest or go among solids.
#[cfg_attr(native, inline(always))]
pub fn check_curve<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    log: &mut Log<'_>,
    step: &SurfaceStep<L>,
    moving: L::Mask,
) -> L::Mask {
    let (like, land) = (ball.time, scene.land());
    let (tipping, resolution) =
        (step.under.normal - ball.footing.normal, land.locale.resolution_from(ball.origin, ball.position));
    let flush = (step.under.height - (ball.position.z + step.shift.z)).abs().le(tolerance::smallest_jump(resolution));
    let gentle = step.turned.max(tipping.squared()).at_most(f64::from(SHARPEST_TURN * SHARPEST_TURN))
        & step.under.normal.z.above(STEEPEST_Z.into());
    // The ground falls away faster than gravity can turn the ball.
    let weight = ball.footing.normal.z.min(step.under.normal.z) * scene.gravity;
    let crest = (weight * step.duration).lt(tipping.dot(ball.velocity).max(tipping.dot(step.velocity)));
    let mut smooth = moving & flush & gentle & !crest;
    let accurate = step.excess.at_most(1.0) | step.length.le(tolerance::touch(resolution));
    if land.grid().is_none() {
        smooth = smooth & !like.mask(crosses_surfaces(scene, ball, scout, step, (smooth & accurate).bits()));
    }

    let (taken, troubled) = (smooth & accurate, moving & !smooth);
    ball.footing.cap = troubled
        .pick(step.duration * 0.5, taken.pick((ball.footing.cap * 1.5).min(like.splat(NO_CAP)), ball.footing.cap));
    let short = troubled & step.length.le(resolution * 32.0 + SHORT_STEP);
    if short.any() {
        // A crest is round if the normal tips evenly. A ball that has just come down on it does not leave at once.
        let uneven = (step.early_normal - ball.footing.normal) - tipping * like.splat(EARLY);
        let round = (uneven.squared() * 16.0).lt(tipping.squared());
        let takes_off = short & crest & flush & round & ball.footing.pressed_for.above(0.0);
        take_off(ball, log, takes_off);
        ball.set_regime(short & !takes_off, Regime::Solids);
        for lane in set_bits((short & !takes_off).bits()) {
            scout.memories[lane].grip.owes_step = true;
        }
    }
    taken
}

/// Which of `lanes` cross onto another surface of a host's terrain. The others get the surface at their step's end.
#[inline(never)]
fn crosses_surfaces<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    scout: &mut Scout<'_, L>,
    step: &SurfaceStep<L>,
    lanes: u32,
) -> u32 {
    let mut crossing = 0;
    scout.stops.each(lanes, |lane| {
        let end = ball.position.lane(lane) + step.shift.lane(lane);
        let cover = scene.course(ball.origin.lane(lane)).land.cover(end)?;
        let (new, old): (GroundSurface, GroundSurface) = (cover.surface, ball.footing.surface.lane(lane));
        let change = (new.friction_dynamic - old.friction_dynamic).abs()
            + 0.1 * ((new.friction_static - old.friction_static).abs() + (new.firmness - old.firmness).abs());
        if change > ABRUPT_CHANGE || f32::from(cover.material) != ball.record.material.lane(lane) {
            crossing |= 1 << lane;
        } else {
            ball.footing.surface.set_lane(lane, new);
        }
        Ok(())
    });
    crossing
}

/// Turns a step's end from the plane of its start onto the ground there. Those that are `taken` keep the load of it.
#[cfg_attr(native, inline(always))]
pub fn bend_onto_curve<L: Lane>(ball: &mut Ball<L>, step: &mut SurfaceStep<L>, taken: L::Mask) {
    let normal = ball.footing.normal;
    let turn = Turn::new(normal, step.under.normal);
    (step.velocity, step.spin) = (turn.forward(step.velocity), turn.spin(step.spin));
    // Following the curve takes a change of velocity along the normal.
    let inward = (normal - step.under.normal).dot(ball.velocity + step.velocity) * 0.5;
    let mean_speed = (ball.velocity + step.velocity).length() * 0.5 + 1e-6;
    let bend = inward / (mean_speed * mean_speed * step.duration);
    step.first_acceleration = step.first_acceleration + normal * (bend * ball.velocity.squared());
    step.last_acceleration =
        turn.forward(step.last_acceleration) + step.under.normal * (bend * step.velocity.squared());
    ball.footing.curve_load = taken.pick(bend * step.velocity.squared(), ball.footing.curve_load);
}
