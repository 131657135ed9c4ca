//! What is known of a surface that can only be sampled: the planes that were found near the ball.

use crate::math::{List, Point, Vec3};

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
pub struct Planes<const N: usize> {
    /// Where the ball was when they were looked for.
    pub at: Point,
    /// Nearest first.
    list: List<Plane, N>,
}

impl<const N: usize> Planes<N> {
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
        let place = self.list.iter().take_while(|nearer| nearer.gap < plane.gap).count();
        self.list.insert(place.min(N - 1), plane);
    }

    pub fn retain(&mut self, at: Point, keep: impl Fn(Plane) -> bool) {
        let shift = at - self.at;
        self.list.retain(|plane| keep(plane.after(shift)));
    }
}
