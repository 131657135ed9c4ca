//! How a step along a surface comes up to the stop of a roll or a slip, where friction has no direction.

use crate::data::tolerance::{ROLL_ERROR, TIME_LIMIT};
use crate::law::rolling::{Friction, Rolling};
use crate::math::{Lane, Mask, Vec3};

/// After this fraction of a step that ends in a stop, the direction of friction is held.
const LATE: f32 = 0.8;
/// A pull to the side turns the direction as ln(1 ÷ the fraction of the step that is left). Held at this value of that, it
/// brings the ball to the right place, with little speed left.
const LATE_TURN: f32 = 1.8;
/// A roll is stopped in one step only if the drive is under this part of the brake. Above, its time is too uncertain.
const MOST_DRIVE: f32 = 0.6;
/// It shortens the steps of a long, curling roll, whose dense output would be a hundredth of a foot out where they are cut.
const WIDEST_SWING: f32 = 13.0;

/// Friction turns round where the vector that it slows passes zero, so no step may go past that.
/// This is a little less than the seconds until then, given that vector's length and its `slowing` without drag.
#[cfg_attr(native, inline(always))]
pub fn time_to_stop<L: Lane>(law: &Rolling<L>, speed: L, slowing: L) -> L {
    // Drag shortens it by atan(√x)/√x. This is a Padé approximant of that, from below.
    let x = law.sliding.pick(speed.zero(), law.drag.rate(speed) * speed);
    let time = speed * (slowing * 105.0 + x * 55.0) / ((slowing * 105.0 + x * 90.0) * slowing + x * x * 9.0);
    (slowing.above(0.0) & speed.above(0.0)).pick(time, speed.splat(TIME_LIMIT))
}

/// A step on a slope, where the slowed vector swings ever faster toward the downhill as it shrinks.
#[derive(Clone, Copy)]
pub struct Approach<L: Lane> {
    /// The step, and the time to the stop, in seconds.
    pub h: L,
    pub to_stop: L,
    /// The lanes in which friction acts along `last_heading` all through the step; and those in which it does so only
    /// after [`LATE`], and the step ends at the stop.
    pub held: L::Mask,
    pub stopping: L::Mask,
    pub last_heading: Vec3<L>,
}

impl<L: Lane> Approach<L> {
    /// For a vector of this `speed` and `heading`, and a step of at most `longest`.
    #[cfg_attr(native, inline(always))]
    pub fn new(law: &Rolling<L>, friction: &Friction<L>, (speed, heading): (L, Vec3<L>), longest: L) -> Self {
        let Friction { drive, brake } = *friction;
        let (ahead, aside) = (drive.dot(heading), drive.tangential(heading));
        let sideways = aside.length() + 1e-9;
        // The dense output of a slip is too coarse for so long a step.
        let is_firm = !law.sliding & drive.squared().lt(brake * brake * (MOST_DRIVE * MOST_DRIVE));
        // However the vector swings, brake·speed + drive·vector falls at the steady rate of brake² − drive².
        let slowing = is_firm.pick((brake * brake - drive.squared()) / (brake + ahead), brake - ahead);
        let to_stop = time_to_stop(law, speed, slowing);
        let is_near = (sideways * to_stop * to_stop).at_most(f64::from(30.0 * ROLL_ERROR));
        let stopping = is_firm & is_near & to_stop.le(longest);

        // Short of a stop, the last of the swing is too fast to follow. There it is held where implicit Euler would put it.
        let (swing_time, fine) =
            ((speed / (brake + 1e-9)).min(to_stop), (speed.splat(1.5 * ROLL_ERROR) / sideways).sqrt());
        let followed = (swing_time * 0.7).min((swing_time * fine * WIDEST_SWING).sqrt());
        let short = longest.min(to_stop).min(followed.max(fine));
        let (h, held) = (stopping.pick(to_stop, short), !stopping & followed.lt(short));
        let turn = stopping.pick(aside * speed.splat(LATE_TURN), drive);
        let last_heading = if (held | stopping).any() { (heading * speed + turn * h).unit() } else { heading };
        Self { h, to_stop, held, stopping, last_heading }
    }

    /// The direction that friction acts against, at a `fraction` of the step where the slowed vector is `braked`.
    #[inline(always)]
    pub fn heading(&self, fraction: f32, braked: Vec3<L>) -> Vec3<L> {
        (if fraction > LATE { self.held | self.stopping } else { self.held }).pick(self.last_heading, braked.unit())
    }
}
