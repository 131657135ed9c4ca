//! What is known of a surface that can only be sampled: the planes that were found near the ball.

use crate::data::tolerance::PROBE_DEPTH;
use crate::math::{List, Point, Vec3};

/// Three planes hold a sphere. Where more than this are found, the one that says least gives way, and is found again
/// if the ball comes to it.
pub const MOST_PLANES: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Plane {
    /// Toward the ball.
    pub normal: Vec3,
    /// From a ball at the place that the plane is kept for, in feet.
    pub gap: f32,
    /// A collider's name for it, and its material.
    pub id: u64,
    pub material: u8,
    /// Whether its normal has turned since the last look.
    pub is_curved: bool,
    /// Whether it was met at the very start of a sweep, where its gap may be a millimetre out.
    pub is_rough: bool,
}

impl Plane {
    /// For a ball that is further on by `shift`.
    pub fn after(self, shift: Point) -> Self {
        Self { gap: self.gap + shift.narrowed().dot(self.normal), ..self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Planes {
    /// Where the ball was when they were looked for.
    pub at: Point,
    /// Nearest first.
    list: List<Plane, MOST_PLANES>,
}

impl Planes {
    pub fn none_at(at: Point) -> Self {
        Self { at, list: List::default() }
    }

    /// Whether a ball here is too near the last search to need another.
    pub fn are_fresh(&self, at: Point, touch: f32) -> bool {
        (at - self.at).narrowed().squared() <= touch * touch
    }

    /// Each one, with its gap from a ball here.
    pub fn seen_from(&self, at: Point) -> impl Iterator<Item = Plane> {
        self.list.iter().map(move |plane| plane.after(at - self.at))
    }

    pub fn has(&self, normal: Vec3, within: f32) -> bool {
        self.list.iter().any(|plane| (plane.normal - normal).squared() < within * within)
    }

    /// Adds a plane that was seen from `at`. It replaces any whose normal is the same to `within` radians.
    pub fn add(&mut self, at: Point, plane: Plane, within: f32) {
        let plane = plane.after(self.at - at);
        self.list.retain(|other| (other.normal - plane.normal).squared() >= within * within);
        if self.list.is_full() {
            // One that is out of the ball's reach, or else the one that is most like the new.
            let idleness = |other: &Plane| {
                if other.after(at - self.at).gap > PROBE_DEPTH { 2.0 } else { other.normal.dot(plane.normal) }
            };
            let idlest =
                self.list.iter().max_by(|a, b| idleness(a).total_cmp(&idleness(b))).map(|idlest| idlest.normal);
            self.list.retain(|other| Some(other.normal) != idlest);
        }
        let place = self.list.iter().take_while(|nearer| nearer.gap < plane.gap).count();
        self.list.push(plane);
        self.list[place..].rotate_right(1);
    }

    pub fn retain(&mut self, at: Point, keep: impl Fn(Plane) -> bool) {
        let shift = at - self.at;
        self.list.retain(|plane| keep(plane.after(shift)));
    }
}
