//! Contacts, and the rule that leaves out the seams between faces.

use crate::data::tolerance::{GRAZING, LONGEST_IMPULSE_STEP, SAME_NORMAL, SEAM, STEEPEST_Z, TOUCH};
use crate::math::{List, Vec3};

/// What a contact belongs to. The order breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// First, so that an empty list of contacts is all zeros.
    #[default]
    Terrain,
    /// A convex piece of one of the world's objects.
    Piece {
        object: u32,
        piece: u32,
    },
    Collider,
    /// Its rim or its wall.
    Cup,
    CupFloor,
    Flagstick,
}

/// Something that the ball touches or may soon touch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feature {
    pub source: Source,
    /// The host's name for it.
    pub id: u64,
    /// A terrain's is looked up where the ball is.
    pub material: u8,
    /// Whether an impact with it is an obstacle event, rather than a bounce.
    pub is_obstacle: bool,
    /// Whether it moves.
    pub moves: bool,
}

/// A feature near the ball, as the plane that the ball may not pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contact {
    pub feature: Feature,
    /// Toward the ball.
    pub normal: Vec3,
    /// From the ball to the plane, in feet; negative if they overlap.
    pub gap: f32,
    /// Whether it is on a face, rather than an edge, a corner or a tight curve.
    pub on_face: bool,
    /// Normals whose dot product is greater belong to one curved surface.
    pub smooth_cos: f32,
    /// The velocity that a point fixed to the feature would have at the ball's centre, and the feature's spin.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// How far the ball may move along the plane, in feet, and for how many seconds, before it is out of date.
    pub valid_distance: f32,
    pub valid_time: f32,
}

impl Contact {
    /// Whether a ball that touches nothing else can take long steps on it.
    pub fn carries_long_steps(&self) -> bool {
        self.on_face && self.valid_time >= LONGEST_IMPULSE_STEP && !self.feature.moves && self.normal.z > STEEPEST_Z
    }

    /// Nearest first; but a face comes before any edge that it could hide, and an object before terrain flush with it.
    fn rank(&self) -> (f32, Source) {
        let head_start = if self.on_face { SEAM + TOUCH } else { 0.0 };
        let handicap = if self.feature.source == Source::Terrain { TOUCH } else { 0.0 };
        (self.gap - head_start + handicap, self.feature.source)
    }

    /// Whether a ball that keeps to this plane has nothing to feel of `other`.
    fn hides(&self, other: &Self, radius: f32) -> bool {
        if (other.velocity - self.velocity).dot(self.normal) > GRAZING {
            return false;
        }
        let tilt = (other.normal - self.normal).squared();
        let height_over_plane = (self.gap - other.gap) + (radius + other.gap) * (0.5 * tilt);
        let allowed = match (self.on_face, other.on_face) {
            (_, true) => -SEAM,
            (true, false) => SEAM,
            (false, false) => 0.05 * TOUCH,
        };
        tilt < SAME_NORMAL * SAME_NORMAL || height_over_plane <= allowed
    }
}

pub const MOST_CONTACTS: usize = 8;

/// All that the ball can touch in one impulse step.
#[derive(Clone, Copy, Default)]
pub struct Contacts {
    pub list: List<Contact, MOST_CONTACTS>,
    /// The furthest that the ball may move before they are gathered again, in feet.
    pub reach: f32,
}

/// Picks contacts from candidates that come in any order: nearest first, leaving out any whose point lies on or
/// behind the plane of one already taken. That needs no welding, and works across objects.
pub(super) struct Sieve<'a> {
    taken: &'a mut Contacts,
    candidates: List<Contact, 10>,
    overflowed: bool,
    radius: f32,
}

impl<'a> Sieve<'a> {
    /// `taken` starts empty.
    #[inline(always)]
    pub fn new(taken: &'a mut Contacts, radius: f32) -> Self {
        Self { taken, candidates: List::default(), overflowed: false, radius }
    }

    fn is_hidden(&self, candidate: &Contact) -> bool {
        self.taken.list.iter().any(|taken| taken.hides(candidate, self.radius))
    }

    pub fn offer(&mut self, candidate: Contact) {
        if !self.is_hidden(&candidate) {
            self.overflowed |= self.candidates.is_full();
            let rank = candidate.rank();
            let place = self.candidates.iter().take_while(|earlier| earlier.rank() <= rank).count();
            self.candidates.insert(place, candidate);
        }
    }

    /// Takes the best of what was offered. Tells whether some had to be dropped, so that all must be offered again.
    pub fn take(&mut self) -> bool {
        for index in 0..self.candidates.len() {
            let candidate = &self.candidates[index];
            if self.is_hidden(candidate) {
                continue;
            }
            if self.taken.list.is_full() {
                self.taken.reach = self.taken.reach.min(candidate.gap.max(SEAM));
                return false;
            }
            self.taken.list.push(*candidate);
        }
        self.candidates.clear();
        std::mem::take(&mut self.overflowed)
    }
}
