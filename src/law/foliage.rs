//! Twigs. Their effect is an estimate, chosen so that most balls that strike a few drop out of the tree.

use crate::math::{Random, Vec3};

/// The least and the most of its speed that a ball keeps.
const SPEED_KEPT: (f32, f32) = (0.35, 0.9);
/// The most that it is knocked aside along each axis, as a part of its speed.
const SCATTER: f32 = 0.45;
/// A ball this slow, in ft/s, feels half of a strike. Slower ones brush twigs aside, so foliage holds no ball up.
const BRUSHING_SPEED: f32 = 4.0;

/// How many mean spacings the ball goes before its next strike. The chance of going d untouched is exp(−d).
pub fn spacings_to_next_twig(random: &mut Random) -> f32 {
    -libm::logf(1.0 - random.between(0.0, 1.0))
}

/// The velocity and the spin after a strike. Neither is ever greater than before.
pub fn strike_twig(velocity: Vec3, spin: Vec3, random: &mut Random) -> (Vec3, Vec3) {
    let felt = velocity.squared() / (velocity.squared() + BRUSHING_SPEED * BRUSHING_SPEED);
    let kept = 1.0 - felt * (1.0 - random.between(SPEED_KEPT.0, SPEED_KEPT.1));
    let [x, y, z] = [(); 3].map(|()| random.between(-SCATTER, SCATTER));
    let heading = (velocity.unit() + Vec3::new(x, y, z) * felt).unit();
    (heading * (velocity.length() * kept), spin * (kept * kept))
}
