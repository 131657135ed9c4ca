//! Whether a ball among solids has stayed in one place. In a pit with no flat bottom, on a collider or in a heap, it may
//! tremble for ever, so its speed cannot tell.

use crate::data::tolerance::{LEANING, LINGERING_TIME, SETTLING_TIME, SHORT_STEP};
use crate::math::Point;

/// A ball that has lingered has stopped only when it is slower than this, in ft/s.
const LINGERING_SPEED: f32 = 0.25 * LEANING;
/// A faster ball is not lingering. One that trembles on a collider may fall through that one's slack, and gain nearly this.
const TREMBLING_SPEED: f32 = 2.5 * LEANING;

/// Where it was, and at what time.
type Anchor = Option<(Point, f32)>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Stillness {
    /// It has been within a touch of the first, and within a short step of the second, ever since.
    settling: Anchor,
    lingering: Anchor,
    /// The other balls that it leans on.
    neighbours: u8,
}

impl Stillness {
    /// For a ball that will be out of sight for a while.
    pub fn interrupt(&mut self) {
        self.settling = None;
    }

    /// One that has left may have been what kept it still.
    pub fn count_neighbours(&mut self, neighbours: u8) {
        *self = Self { neighbours, ..if neighbours < self.neighbours { Self::default() } else { *self } };
    }

    /// Tells whether a ball that is seen at this `place`, with this `speed`, has stopped. A ball that swings across a
    /// crease is seen only there, but is seen to be fast.
    pub fn watch(&mut self, place: Point, time: f32, speed: f32, touch: f32) -> bool {
        let stayed_for = |anchor: &mut Anchor, within: f32, slower_than: f32| {
            let stays = |&(first, _): &(Point, f32)| {
                (place - first).squared() <= f64::from(within * within) && speed <= slower_than
            };
            time - anchor.insert(anchor.filter(stays).unwrap_or((place, time))).1
        };
        let settled_for = stayed_for(&mut self.settling, touch, LEANING);
        let lingered_for = stayed_for(&mut self.lingering, SHORT_STEP, TREMBLING_SPEED);
        settled_for >= SETTLING_TIME || (lingered_for >= LINGERING_TIME && speed < LINGERING_SPEED)
    }
}
