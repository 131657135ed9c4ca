//! Which of the features near a ball are its contacts.
//!
//! They are taken nearest first, leaving out any whose point lies on or behind the plane of one already taken. That
//! hides seams with no need of neighbours, so it works between objects and at T-junctions.

use super::contact::{Contact, Source};
use crate::data::tolerance::{GRAZING, SAME_NORMAL, SEAM, TOUCH};
use crate::math::List;

/// Three contacts hold a sphere. Where there are more than this, as at the tip of a cone, those that face the most
/// different ways are taken. The search along the step still finds any other that comes in the ball's way.
pub const MOST_CONTACTS: usize = 8;

/// An edge hides another only if that is behind it to within rounding, as when two faces share it.
const SAME_EDGE: f32 = 0.05 * TOUCH;

/// A face at right angles to all that are taken goes before a like one that is this much nearer, in feet. So at the
/// tip of a cone the ball is held from every side, even when it is a seam deep in one.
const VARIETY: f32 = 4.0 * SEAM;

/// All that the ball can touch in one impulse step.
#[derive(Clone, Copy, Default)]
pub struct Contacts {
    pub list: List<Contact, MOST_CONTACTS>,
    /// The seconds for which it can meet nothing else that the search along the step would miss.
    pub valid_time: f32,
}

/// Whether a ball that keeps to the plane of `taken` has nothing to feel of `other`.
fn hides(taken: &Contact, other: &Contact, radius: f32) -> bool {
    if (other.velocity - taken.velocity).dot(taken.normal) > GRAZING {
        return false;
    }
    let tilt = (other.normal - taken.normal).squared();
    let height_over_plane = (taken.gap - other.gap) + (radius + other.gap) * (0.5 * tilt);
    let allowed = match (taken.on_face, other.on_face) {
        (_, true) => -SEAM,
        (true, false) => SEAM,
        (false, false) => SAME_EDGE,
    };
    tilt < SAME_NORMAL * SAME_NORMAL || height_over_plane <= allowed
}

/// The least is taken next, and `None` is hidden. A face comes before any edge that it could hide, an object before
/// terrain that is flush with it, and of about equally near ones, that which is least like those `taken`.
fn rank(candidate: &Contact, taken: &[Contact], radius: f32) -> Option<f32> {
    let mut likeness = if taken.is_empty() { 1.0 } else { -1.0f32 };
    for taken in taken {
        if hides(taken, candidate, radius) {
            return None;
        }
        likeness = likeness.max(taken.normal.dot(candidate.normal));
    }
    let head_start = if candidate.on_face { SEAM + TOUCH + (1.0 - likeness) * VARIETY } else { 0.0 };
    let handicap = if candidate.feature.source == Source::Terrain { TOUCH } else { 0.0 };
    Some(candidate.gap - head_start + handicap + likeness * TOUCH)
}

/// Takes one candidate.
pub type Offer<'a> = &'a mut dyn FnMut(&Contact);

/// Fills `taken` from the candidates that `offer_all` gives, in any order. It is called again if they are many.
pub fn sift(taken: &mut List<Contact, MOST_CONTACTS>, radius: f32, offer_all: &mut dyn FnMut(Offer<'_>)) {
    let mut are_many = false;
    taken.clear();
    offer_all(&mut |candidate| if taken.is_full() { are_many = true } else { taken.push(*candidate) });
    if are_many {
        taken.clear();
        while !taken.is_full() {
            let mut best = None::<(f32, Contact)>;
            offer_all(&mut |candidate| {
                if let Some(rank) = rank(candidate, taken, radius)
                    && best.as_ref().is_none_or(|(least, best)| (rank, &candidate.feature) < (*least, &best.feature))
                {
                    best = Some((rank, *candidate));
                }
            });
            let Some((_, best)) = best else { break };
            taken.push(best);
        }
        return;
    }
    // The same in place, with those that have been taken at the front.
    let mut count = 0;
    while taken.len() > count.max(1) {
        let (mut best, mut index) = ((f32::MAX, count), count);
        while index < taken.len() {
            let Some(rank) = rank(&taken[index], &taken[..count], radius) else {
                taken.swap_remove(index);
                continue;
            };
            if (rank, &taken[index].feature) < (best.0, &taken[best.1].feature) {
                best = (rank, index);
            }
            index += 1;
        }
        if best.1 != count {
            taken.swap(count, best.1);
        }
        count += 1;
    }
}
