//! Ending a long step where a ball runs onto other paint.

use super::ball::{Ball, Regime};
use super::scout::Scout;
use crate::geometry::Touch;
use crate::geometry::terrain::Paint;
use crate::math::{Bounds, Envelope, Lane, Lanes, Mask, Path, Vec3, set_bits};

/// Cuts the `duration` of those of `lanes` that do, and leaves them to their contacts. Gives them. A ball touches the
/// ground at an `offset` from its path.
#[cfg_attr(native, inline(always))]
pub fn stop_at_paint<L: Lane>(
    paint: &Paint,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    (envelope, offset): (&Envelope<'_, L>, Vec3<L>),
    duration: &mut L,
    lanes: L::Mask,
) -> u32 {
    let bounds = envelope.between(duration.zero(), *duration).moved(offset);
    let unsure = lanes & !scout.clearing.covers(bounds, ball.footing.paint);
    if unsure.any() {
        stop_each(paint, ball, scout, (envelope.path, &offset, &bounds), duration, unsure.bits())
    } else {
        0
    }
}

#[inline(never)]
fn stop_each<L: Lane>(
    paint: &Paint,
    ball: &Ball<L>,
    scout: &mut Scout<'_, L>,
    (path, offset, bounds): (&Path<L>, &Vec3<L>, &Bounds<L>),
    duration: &mut L,
    lanes: u32,
) -> u32 {
    let mut stopped = 0;
    for lane in set_bits(lanes) {
        let mut clearing = scout.clearing.lane(lane);
        let edge = clearing.follow(
            paint,
            (ball.origin.lane(lane), ball.footing.paint.lane(lane)),
            (&path.lane(lane), offset.lane(lane)),
            (duration.lane(lane), bounds.lane(lane)),
        );
        scout.clearing.set_lane(lane, clearing);
        if let Some(time) = edge {
            duration.set_lane(lane, time);
            scout.memories[lane].expect(&Touch::solids(time), Regime::Surface, ball.velocity.lane(lane).length());
            stopped |= 1 << lane;
        }
    }
    stopped
}
