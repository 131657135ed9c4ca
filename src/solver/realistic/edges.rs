//! Running from one face onto the next. A slight crease of a height map is crossed on lanes, by the same rules that take
//! a ball among solids back to long steps.

use super::Solver;
use super::ball::{Motion, NO_CAP};
use super::encounter::got_nowhere;
use crate::data::tolerance::{GRAZING, LEANING, SAME_NORMAL, STEEPEST_Z};
use crate::geometry::terrain::Grid;
use crate::law::impulse::Constraint;
use crate::law::rolling::{self, Brakes};
use crate::math::{Lane, Lanes, Mask, Vec3};

impl<L: Lane> Solver<'_, '_, L> {
    /// Whether a ball that moves away from a floor this fast can be kept on it. Over a slight crease it would hop. It need
    /// not if it has been pressed down for as long as that would last; so it follows a faceted dome only as far as
    /// gravity could hold it there.
    #[inline(always)]
    pub(super) fn stays_down(&self, normal: Vec3<L>, separation: L) -> L::Mask {
        let hop = normal.z * (0.5 * self.scene.gravity) * self.ball.pressed_for;
        separation.le(hop.min(self.like.splat(self.scene.hop_speed())) + GRAZING)
    }

    /// Whether a ball will have done with a second contact that it moves away from this fast, given the pull `downhill`
    /// on its floor.
    #[inline(always)]
    pub(super) fn lets_go(&self, normal: Vec3<L>, separation: L, downhill: Vec3<L>) -> L::Mask {
        let is_pulled_clear = downhill.dot(normal).at_least(f64::from(-SAME_NORMAL * self.scene.gravity));
        separation.above(LEANING.into()) | (separation.at_least(f64::from(-GRAZING)) & is_pulled_clear)
    }

    /// Turns each of `lanes` into the plane of the `floor` that it is to take long steps on.
    #[inline(always)]
    pub(super) fn press_onto(&mut self, lanes: L::Mask, mut floor: Constraint<L>) {
        let ball = &mut *self.ball;
        let (mut velocity, mut spin) = (ball.velocity, ball.spin);
        floor.satisfy(&mut velocity, &mut spin, self.scene.air.ball_radius);
        ball.velocity = lanes.pick(velocity.tangential(floor.normal), ball.velocity);
        ball.spin = lanes.pick(spin, ball.spin);
        ball.normal = lanes.pick(floor.normal, ball.normal);
        ball.cap = lanes.pick((ball.cap * 4.0).capped(NO_CAP.into()), ball.cap);
    }

    /// For `lanes` that have just passed an edge of the map. Those that meet the same material there, and neither strike
    /// it, hop nor lie in a groove, run on. Gives the others.
    #[inline(always)]
    pub(super) fn cross_edge(&mut self, grid: &Grid, lanes: L::Mask) -> L::Mask {
        self.like.isolate(
            #[inline(always)]
            || self.run_on(grid, lanes),
        )
    }

    #[inline(always)]
    fn run_on(&mut self, grid: &Grid, lanes: L::Mask) -> L::Mask {
        let (scene, ball) = (self.scene, &*self.ball);
        let spot = self.patch.locate(grid, &ball.origin, ball.position, lanes);
        let ground = self.patch.sample(grid, spot, ball.origin.z);
        let (normal, speed) = (ground.normal(), ball.velocity.length());
        let (separation, downhill) = (ball.velocity.dot(normal), rolling::downhill(normal, scene.gravity));

        let is_alike = spot.is_on_map() & self.patch.material(spot).equals(ball.record.material);
        let is_quiet = separation.abs().le(normal.z * scene.hop_speed()) & normal.z.above(STEEPEST_Z.into());
        let is_alone = separation.at_least(0.0)
            | self.like.mask(if grid.is_smooth() { u32::MAX } else { 0 })
            | self.lets_go(ball.normal, ball.velocity.tangential(normal).dot(ball.normal), downhill);
        let goes_on = speed.above(LEANING.into()) & !got_nowhere(ball.pressed_for, speed);
        let crossing = lanes & is_alike & is_quiet & is_alone & goes_on & self.stays_down(normal, separation);
        if crossing.any() {
            let brakes = Brakes::holding(&ball.surface, speed);
            self.set_height(crossing, ground.height);
            self.press_onto(
                crossing,
                Constraint { normal, brakes, ..Constraint::spread(speed, Constraint::default()) },
            );
            self.change_motion(crossing, Motion::OnSurface);
        }
        lanes & !crossing
    }
}
