//! Which of the features near a ball are its contacts.
//!
//! They are taken nearest first, leaving out any whose point lies on or behind the plane of one already taken. That
//! hides seams with no need of neighbours, so it works between objects and at T-junctions.

use super::contact::{Contact, Source};
use crate::data::tolerance::{GRAZING, SAME_NORMAL, SEAM, TOUCH};
use crate::math::{List, Real};

/// Three contacts hold a sphere. Where there are more than this, as at the tip of a cone, those that face the most
/// different ways are taken. The search along the step still finds any other that comes in the ball's way.
pub const MOST_CONTACTS: usize = 8;

/// Candidates are sifted whenever this many have been offered, so there is no limit to their number.
const ROOM: usize = 2 * MOST_CONTACTS;

/// An edge hides another only if that is behind it to within rounding, as when two faces share it.
const SAME_EDGE: f32 = 0.05 * TOUCH;

/// A face at right angles to all that are taken goes before a like one that is this much nearer, in feet. So at the
/// tip of a cone the ball is held from every side, even when it is a seam deep in one.
const VARIETY: f32 = 4.0 * SEAM;

/// All that the ball can touch in one impulse step.
#[derive(Clone, Copy, Default)]
pub struct Contacts {
    /// Once they are sifted, no more than [`MOST_CONTACTS`].
    pub list: List<Contact, ROOM>,
    /// The seconds for which it can meet nothing else that the search along the step would miss.
    pub valid_time: f32,
}

/// Whether a ball that keeps to the plane of `taken` has nothing to feel of `other`.
fn hides(taken: &Contact, other: &Contact, radius: f32) -> bool {
    let tilt = (other.normal - taken.normal).squared();
    let height_over_plane = (taken.gap - other.gap) + (radius + other.gap) * (0.5 * tilt);
    let allowed = match (taken.on_face, other.on_face) {
        (_, true) => -SEAM,
        (true, false) => SEAM,
        (false, false) => SAME_EDGE,
    };
    (tilt < SAME_NORMAL * SAME_NORMAL || height_over_plane <= allowed)
        && (other.velocity - taken.velocity).dot(taken.normal) <= GRAZING
}

/// The least is taken next. A face comes before any edge that it could hide, an object before terrain that is flush with
/// it, and of about equally near ones, that which has the least `likeness` to any that is taken.
fn rank(candidate: &Contact, likeness: f32) -> f32 {
    let head_start = if candidate.on_face { SEAM + TOUCH + (1.0 - likeness) * VARIETY } else { 0.0 };
    let handicap = if candidate.feature.source == Source::Terrain { TOUCH } else { 0.0 };
    candidate.gap - head_start + handicap + likeness * TOUCH
}

impl Contacts {
    #[inline]
    pub(super) fn offer(&mut self, candidate: &Contact, radius: f32) {
        if self.list.is_full() {
            self.sift(radius);
        }
        self.list.push(*candidate);
    }

    /// Keeps only those that are contacts, in the order in which they are taken.
    pub(super) fn sift(&mut self, radius: f32) {
        let (list, mut likeness, mut taken) = (&mut self.list, [-1.0f32; ROOM], 0);
        while list.len() > taken.max(1) && taken < MOST_CONTACTS {
            let mut best = (f32::MAX, taken);
            for (index, (candidate, &likeness)) in list.iter().zip(&likeness).enumerate().skip(taken) {
                let rank = rank(candidate, if taken == 0 { 1.0 } else { likeness });
                if rank <= best.0 && (rank < best.0 || candidate.feature < list[best.1].feature) {
                    best = (rank, index);
                }
            }
            if best.1 != taken {
                list.swap(taken, best.1);
                likeness.swap(taken, best.1);
            }
            let newest = list[taken];
            for index in (taken + 1..list.len()).rev() {
                likeness[index] = Real::max(likeness[index], newest.normal.dot(list[index].normal));
                if hides(&newest, &list[index], radius) {
                    likeness[index] = likeness[list.len() - 1];
                    list.swap_remove(index);
                }
            }
            taken += 1;
        }
        list.truncate(MOST_CONTACTS);
    }
}
