//! Dense output: the ball's state at any time within a step. A host's frames read it, and so does a step that is cut.

use crate::data::launch::BallState;
use crate::math::{Lane, Lanes, Path, Real, Vec3, lanes};

/// No force but a wedge's makes an impulse step this much faster than its ends are on average, in ft/s.
const SHOT_OUT: f32 = 1.0;

/// One step's motion, measured from the ball's origin.
#[derive(Clone, Copy, Debug, Default)]
pub struct DenseOutput<L = f32> {
    pub(super) path: Path<L>,
    /// Seconds. The step may have been cut sooner.
    pub(super) duration: L,
    pub(super) first_spin: Vec3<L>,
    pub(super) last_spin: Vec3<L>,
    /// On a surface, its normal ÷ the ball's radius: the spin then follows the velocity. Else zero.
    pub(super) grip: Vec3<L>,
    /// The spin also has this times f·(1 − f), where f is the fraction of the step.
    pub(super) spin_bow: Vec3<L>,
    /// 1 for an impulse step, which goes straight while the velocity goes from the first of these to the last.
    pub(super) is_impulse: L,
    pub(super) first_velocity: Vec3<L>,
    pub(super) last_velocity: Vec3<L>,
    pub(super) budget: EnergyBudget<L>,
}
lanes!(DenseOutput {
    path,
    duration,
    first_spin,
    last_spin,
    grip,
    spin_bow,
    is_impulse,
    first_velocity,
    last_velocity,
    budget
});

/// How the ball's energy falls through a step, per unit mass. On curved ground the polynomials' errors can outweigh a
/// small loss, so that a frame would show a gain. This curve never rises.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EnergyBudget<L = f32> {
    first: L,
    loss: L,
    /// −1 to 1: the part lost by a fraction f of the step is f + this·f·(1 − f).
    bow: L,
    /// 0 if the step has no budget.
    seconds: L,
}
lanes!(EnergyBudget { first, loss, bow, seconds });

impl EnergyBudget {
    /// From the energy at the start, the middle and the end.
    pub fn new([first, middle, last]: [f32; 3], seconds: f32) -> Self {
        let loss = (first - last).floored(0.0);
        Self { first, loss, bow: (4.0 * (first - middle) / (loss + 1e-9) - 2.0).clamp(-1.0, 1.0), seconds }
    }

    pub fn at(&self, elapsed: f32) -> Option<f32> {
        let fraction = (self.seconds > 0.0).then(|| (elapsed / self.seconds).clamp(0.0, 1.0))?;
        Some(self.first - self.loss * fraction * (1.0 + self.bow * (1.0 - fraction)))
    }
}

impl<L: Lane> DenseOutput<L> {
    /// A long step along `path`, with the spin at each end.
    #[cfg_attr(native, inline(always))]
    pub(super) fn along(path: Path<L>, duration: L, [first_spin, last_spin]: [Vec3<L>; 2]) -> Self {
        let (first_velocity, last_velocity, none) =
            (path.first_velocity(), path.velocity(duration), first_spin.zeroed());
        let is_impulse = duration.zero();
        Self {
            path,
            duration,
            first_spin,
            last_spin,
            grip: none,
            spin_bow: none,
            is_impulse,
            first_velocity,
            last_velocity,
            budget: EnergyBudget::spread(duration, EnergyBudget::default()),
        }
    }

    /// The velocity and the spin, `elapsed` seconds into a long step.
    #[cfg_attr(native, inline(always))]
    pub(super) fn motion_at(&self, elapsed: L) -> (Vec3<L>, Vec3<L>) {
        let (fraction, velocity) = (elapsed / self.duration.floored(1e-9), self.path.velocity(elapsed));
        let off_the_line = velocity - (self.first_velocity + (self.last_velocity - self.first_velocity) * fraction);
        let bow = self.grip.cross(off_the_line) + self.spin_bow * (fraction * (-fraction + 1.0));
        (velocity, self.first_spin + (self.last_spin - self.first_spin) * fraction + bow)
    }
}

/// Between two vectors, with a square that changes evenly. So the ball's energy does, even as it turns.
fn between(first: Vec3, last: Vec3, fraction: f32) -> Vec3 {
    first.lerp(last, fraction).unit()
        * (first.squared() + (last.squared() - first.squared()) * fraction).floored(0.0).sqrt()
}

impl DenseOutput {
    /// An impulse step from `first` to `last`, at a `mean` velocity.
    pub(super) fn impulse(first: &BallState, last: &BallState, mean: Vec3, seconds: f32) -> Self {
        let line = Path::line(first.position, mean);
        // A wedge that closes shoots the ball out at once, and not by degrees.
        let is_shot_out = mean.length() > 0.5 * (first.velocity.length() + last.velocity.length()) + SHOT_OUT;
        Self {
            is_impulse: 1.0,
            first_velocity: if is_shot_out { mean } else { first.velocity },
            last_velocity: last.velocity,
            ..Self::along(line, seconds, [first.spin_vector, last.spin_vector])
        }
    }

    /// Of the ball's lowest point.
    pub fn path(&self) -> &Path<f32> {
        &self.path
    }

    /// In rad/s, `elapsed` seconds in.
    pub fn spin_at(&self, elapsed: f32) -> Vec3 {
        self.state(elapsed).spin_vector
    }

    /// `elapsed` seconds in, with no time.
    #[cfg_attr(native, inline(always))]
    pub fn state(&self, elapsed: f32) -> BallState {
        let t = elapsed.clamp(0.0, self.duration);
        let ((velocity, spin_vector), acceleration) = if self.is_impulse > 0.0 {
            let per_second = 1.0 / self.duration.max(1e-9);
            let velocity = between(self.first_velocity, self.last_velocity, t * per_second);
            let spin = between(self.first_spin, self.last_spin, t * per_second);
            ((velocity, spin), (self.last_velocity - self.first_velocity) * per_second)
        } else {
            (self.motion_at(t), self.path.acceleration(t))
        };
        BallState { position: self.path.position(t), velocity, acceleration, current_time: 0.0, spin_vector }
    }
}
