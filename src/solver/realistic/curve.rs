//! Rolling on curved terrain. It is known only where it is sampled, so a step that crosses anything abrupt is halved
//! until impulse steps can take over.

use super::Solver;
use super::ball::{Motion, NO_CAP};
use super::surface_step::SurfaceStep;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{self, SHARPEST_TURN, SHORT_STEP, STEEPEST_Z};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes, set_bits};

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
    pub fn back(&self, vector: Vec3<L>) -> Vec3<L> {
        vector - self.mirror * vector.dot(self.from)
    }

    #[inline(always)]
    pub fn spin(&self, spin: Vec3<L>) -> Vec3<L> {
        let twist = spin.dot(self.from);
        self.forward(spin - self.from * twist) + self.to * twist
    }
}

impl<L: Lane> Solver<'_, '_, L> {
    #[inline(always)]
    pub(super) fn is_on_curve(&self) -> L::Mask {
        let is_curved = self.scene.course(Vec3::ZERO).has_curved_terrain();
        if is_curved { self.ball.on_terrain.above(0.0) } else { self.like.mask(0) }
    }

    /// Lanes that are not `asking`, or are off the map, keep their normal and have no ground.
    #[inline(always)]
    pub(super) fn under(&mut self, at: Vec3<L>, asking: L::Mask) -> Under<L> {
        at.z.isolate(
            #[inline(always)]
            || self.under_inlined(at, asking),
        )
    }

    #[inline(always)]
    pub(super) fn under_inlined(&mut self, at: Vec3<L>, asking: L::Mask) -> Under<L> {
        let none = Under { height: at.z.splat(NO_GROUND), normal: self.ball.normal };
        let Some(grid) = self.scene.course(Vec3::ZERO).grid() else { return self.ask_host(at, asking.bits(), none) };
        let spot = self.patch.locate(grid, &self.ball.origin, at, asking);
        let sample = self.patch.sample(grid, spot, self.ball.origin.z);
        (asking & spot.is_on_map()).pick(Under { height: sample.height, normal: sample.normal() }, none)
    }

    #[inline(never)]
    fn ask_host(&mut self, at: Vec3<L>, lanes: u32, none: Under<L>) -> Under<L> {
        let (scene, ball) = (self.scene, &*self.ball);
        self.stops.gather(lanes, none, |lane| {
            let ground = scene.course(ball.origin.lane(lane)).ground(at.lane(lane).widened())?;
            Ok(ground.map_or(none.lane(lane), |ground| Under { height: ground.height, normal: ground.normal }))
        })
    }

    /// Gives the lanes whose step crossed smooth ground. The others' next step is halved; and if that would be too
    /// short, they take off from a crest or go among solids.
    #[inline(always)]
    pub(super) fn check_curve(&mut self, step: &SurfaceStep<L>, moving: L::Mask) -> L::Mask {
        let (ball, like, course) = (&*self.ball, self.like, self.scene.course(Vec3::ZERO));
        let (tipping, resolution) = (step.under.normal - ball.normal, course.resolution(ball.origin, ball.position));
        let flush =
            (step.under.height - (ball.position.z + step.shift.z)).abs().le(tolerance::smallest_jump(resolution));
        let gentle = step.turned.max(tipping.squared()).at_most(f64::from(SHARPEST_TURN * SHARPEST_TURN))
            & step.under.normal.z.above(STEEPEST_Z.into());
        // The ground falls away faster than gravity can turn the ball.
        let weight = ball.normal.z.min(step.under.normal.z) * self.scene.gravity;
        let crest = (weight * step.duration).lt(tipping.dot(ball.velocity).max(tipping.dot(step.velocity)));
        let mut smooth = moving & flush & gentle & !crest;
        let accurate = step.excess.at_most(1.0) | step.length.le(tolerance::touch(resolution));
        if course.grid().is_none() {
            smooth = smooth & !like.mask(self.crosses_surfaces(step, (smooth & accurate).bits()));
        }

        let (ball, taken, troubled) = (&mut *self.ball, smooth & accurate, moving & !smooth);
        ball.cap = troubled.pick(step.duration * 0.5, taken.pick((ball.cap * 1.5).min(like.splat(NO_CAP)), ball.cap));
        let short = troubled & step.length.le(resolution * 32.0 + SHORT_STEP);
        if short.any() {
            // A crest is round if the normal tips evenly. A ball that has just come down on it does not leave at once.
            let uneven = (step.early_normal - ball.normal) - tipping * like.splat(EARLY);
            let round = (uneven.squared() * 16.0).lt(tipping.squared());
            let takes_off = short & crest & flush & round & ball.pressed_for.above(0.0);
            self.change_motion(takes_off, Motion::Flight);
            self.change_motion(short & !takes_off, Motion::AmongSolids);
            for lane in set_bits((short & !takes_off).bits()) {
                self.memories[lane].must_step = true;
            }
        }
        taken
    }

    /// Which of `lanes` cross onto another surface of a host's terrain. The others get the surface at their step's end.
    #[inline(never)]
    fn crosses_surfaces(&mut self, step: &SurfaceStep<L>, lanes: u32) -> u32 {
        let (scene, ball, mut crossing) = (self.scene, &mut *self.ball, 0);
        self.stops.each(lanes, |lane| {
            let end = ball.position.lane(lane) + step.shift.lane(lane);
            let cover = scene.course(ball.origin.lane(lane)).terrain_cover(end)?;
            let (new, old): (GroundSurface, GroundSurface) = (cover.surface, ball.surface.lane(lane));
            let change = (new.friction_dynamic - old.friction_dynamic).abs()
                + 0.1 * ((new.friction_static - old.friction_static).abs() + (new.firmness - old.firmness).abs());
            if change > ABRUPT_CHANGE || f32::from(cover.material) != ball.record.material.lane(lane) {
                crossing |= 1 << lane;
            } else {
                ball.surface.set_lane(lane, new);
            }
            Ok(())
        });
        crossing
    }

    /// Turns a step's end from the plane of its start onto the ground there. Those that are `taken` keep the load of it.
    #[inline(always)]
    pub(super) fn bend_onto_curve(&mut self, step: &mut SurfaceStep<L>, taken: L::Mask) {
        let normal = self.ball.normal;
        let turn = Turn::new(normal, step.under.normal);
        (step.velocity, step.spin) = (turn.forward(step.velocity), turn.spin(step.spin));
        // Following the curve takes an acceleration along the normal.
        let inward = (normal - step.under.normal).dot(self.ball.velocity + step.velocity) * 0.5 / step.duration;
        let mean_speed = (self.ball.velocity + step.velocity).length() * 0.5 + 1e-6;
        let bend = inward / (mean_speed * mean_speed);
        step.first_acceleration = step.first_acceleration + normal * (bend * self.ball.velocity.squared());
        step.last_acceleration =
            turn.forward(step.last_acceleration) + step.under.normal * (bend * step.velocity.squared());
        self.ball.curve_load = taken.pick(bend * step.velocity.squared(), self.ball.curve_load);
    }
}
