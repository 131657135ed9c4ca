//! Where balls come to other paint.

use super::ball::{Ball, Regime};
use super::scout::Scout;
use crate::geometry::Touch;
use crate::geometry::terrain::{Paint, PaintView};
use crate::math::{Bounds, Envelope, Lane, Lanes, Mask, Path, Vec3, set_bits};

/// Those of `lanes` that find the paint that they last touched `at` a place.
#[inline(never)]
pub fn on_same_paint<L: Lane>(paint: &Paint, ball: &Ball<L>, at: &Vec3<L>, lanes: u32) -> u32 {
    let mut same = 0;
    for lane in set_bits(lanes) {
        let code = PaintView { paint, origin: ball.origin.lane(lane) }.code_at(at.lane(lane));
        same |= u32::from(code == ball.footing.paint.lane(lane)) << lane;
    }
    same
}

/// Cuts the `duration` of those of `lanes` that run onto other paint, and leaves them to their contacts. Gives them. A
/// ball touches the ground at an `offset` from its path.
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
    stop_each(paint, ball, scout, (envelope.path, &offset, &bounds), duration, lanes.bits())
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
        let (view, code) = (PaintView { paint, origin: ball.origin.lane(lane) }, ball.footing.paint.lane(lane));
        if !view.surely_covers(bounds.lane(lane), code)
            && let Some(time) = view.leaves(code, &path.lane(lane), offset.lane(lane), duration.lane(lane))
        {
            duration.set_lane(lane, time);
            scout.memories[lane].expect(&Touch::solids(time), Regime::Surface, ball.velocity.lane(lane).length());
            stopped |= 1 << lane;
        }
    }
    stopped
}
