//! Running from one face onto the next without leaving long steps: on a height map, on a mesh, or from among solids.

use super::ball::{Ball, NO_CAP};
use crate::data::tolerance::{GRAZING, LEANING, SAME_NORMAL, SLIGHT_CREASE_COS, STEEPEST_Z};
use crate::law::impulse::Constraint;
use crate::law::rolling::{self, Brakes};
use crate::math::{Lane, Lanes, Mask, Vec3, lanes};
use crate::solver::Scene;

/// A ball that has got no further in this many steps is left to its contacts, as at a vertex.
const MOST_STALLS: f64 = 3.0;

/// The face that a ball has come to.
#[derive(Clone, Copy)]
pub struct NextFace<L> {
    pub normal: Vec3<L>,
    /// Of the ball on it.
    pub position: Vec3<L>,
    /// Normals whose dot product is greater belong to one curved surface.
    pub smooth_cos: L,
}
lanes!(NextFace { normal, position, smooth_cos });

/// Whether a ball that moves away from a floor this fast can be kept on it. Over a slight crease it would hop. It need
/// not if it has been pressed down for as long as that would last; so it follows a faceted dome only as far as gravity
/// could hold it there.
#[inline(always)]
pub fn stays_down<L: Lane>(scene: &Scene<'_>, ball: &Ball<L>, normal: Vec3<L>, separation: L) -> L::Mask {
    separation.le(normal.z * (0.5 * scene.gravity) * ball.footing.pressed_for + GRAZING)
}

/// Whether a ball will have done with a second contact that it moves away from this fast, given the pull `downhill` on
/// its floor.
#[inline(always)]
pub fn lets_go<L: Lane>(scene: &Scene<'_>, normal: Vec3<L>, separation: L, downhill: Vec3<L>) -> L::Mask {
    let is_pulled_clear = downhill.dot(normal).at_least(f64::from(-SAME_NORMAL * scene.gravity));
    separation.above(LEANING.into()) | (separation.at_least(f64::from(-GRAZING)) & is_pulled_clear)
}

/// Turns each of `lanes` into the plane of the `floor` that it is to take long steps on.
#[cfg_attr(native, inline(always))]
pub fn press_onto<L: Lane>(scene: &Scene<'_>, ball: &mut Ball<L>, lanes: L::Mask, mut floor: Constraint<L>) {
    let (mut velocity, mut spin) = (ball.velocity, ball.spin);
    floor.satisfy(&mut velocity, &mut spin, scene.air.ball_radius);
    ball.velocity = lanes.pick(velocity.tangential(floor.normal), ball.velocity);
    ball.spin = lanes.pick(spin, ball.spin);
    ball.footing.normal = lanes.pick(floor.normal, ball.footing.normal);
    ball.footing.cap = lanes.pick((ball.footing.cap * 4.0).capped(NO_CAP.into()), ball.footing.cap);
}

/// Moves onto the `next` face those of `lanes` that neither strike it, hop nor lie in a groove there. Gives them.
/// The `seamless` ones are on one smooth surface, where only the material could have changed.
#[cfg_attr(native, inline(always))]
pub fn cross<L: Lane>(
    scene: &Scene<'_>,
    ball: &mut Ball<L>,
    lanes: L::Mask,
    next: &NextFace<L>,
    seamless: L::Mask,
) -> L::Mask {
    let (like, normal, last) = (ball.time, next.normal, ball.footing.normal);
    let (speed, separation, along) =
        (ball.velocity.length(), ball.velocity.dot(normal), ball.velocity.tangential(normal));
    let (is_smooth, is_slight) =
        (next.smooth_cos.le(normal.dot(last)), normal.dot(last).at_least(SLIGHT_CREASE_COS.into()));

    let is_quiet = (is_smooth | (-separation).le(normal.z * scene.hop_speed())) & normal.z.above(STEEPEST_Z.into());
    let is_alone = separation.at_least(0.0)
        | seamless
        | lets_go(scene, last, along.dot(last), rolling::downhill(normal, scene.gravity));
    let goes_on = speed.above(LEANING.into()) & ball.stalls.below(MOST_STALLS);
    let crossing = lanes & is_quiet & is_alone & goes_on & stays_down(scene, ball, normal, separation);
    if crossing.any() {
        let turning = crossing & (is_smooth | is_slight);
        ball.velocity = turning.pick(along * (speed / along.length()), ball.velocity);
        ball.shift_to(crossing, next.position, scene.gravity, scene.air.ball_radius);
        let (brakes, turned) =
            (Brakes::holding(&ball.footing.surface, speed), turning.pick((-separation).floored(0.0), like.zero()));
        press_onto(
            scene,
            ball,
            crossing,
            Constraint { normal, brakes, turned, ..Constraint::spread(like, Constraint::default()) },
        );
        let hop = crossing.pick(separation.floored(0.0) * (2.0 / scene.gravity) / normal.z, like.zero());
        ball.footing.pressed_for = (ball.footing.pressed_for - hop).floored(0.0);
    }
    crossing
}
