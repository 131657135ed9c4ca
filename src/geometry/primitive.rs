//! The convex pieces that objects are made of, in an object's own axes.

use crate::data::tolerance::SAME_NORMAL;
use crate::math::{List, Point, Real};

#[derive(Clone, Copy, Debug)]
pub enum Primitive {
    /// Two-sided. It may have no area.
    Triangle([Point; 3]),
    Capsule {
        ends: [Point; 2],
        radius: f64,
    },
    Cuboid {
        half_size: Point,
    },
}

/// A primitive's nearest point to a place. The whole primitive lies behind the plane there.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    /// Toward the place.
    pub normal: Point,
    /// Negative inside.
    pub distance: f64,
    /// Whether the point is on a flat face, rather than an edge, a corner or a curve.
    pub on_face: bool,
}

/// An edge of a face: the direction into the face, and how far inside that edge a place is.
pub type FaceEdge = (Point, f64);

const UP: Point = Point::new(0.0, 0.0, 1.0);
const AXES: [Point; 3] = [Point::new(1.0, 0.0, 0.0), Point::new(0.0, 1.0, 0.0), UP];

/// From the nearest point of a segment to `place`.
#[inline(always)]
fn offset_from_segment(place: Point, [start, end]: [Point; 2]) -> Point {
    let (along, offset) = (end - start, place - start);
    offset - along * (offset.dot(along) / along.squared().floored(1e-30)).floored(0.0).capped(1.0)
}

impl Nearest {
    /// For a place at `offset` from a corner, an edge or an axis.
    #[inline(always)]
    fn at_offset(offset: Point) -> Self {
        let distance = offset.length();
        Self { normal: if distance > 1e-12 { offset * (1.0 / distance) } else { UP }, distance, on_face: false }
    }

    /// Rounding must not make an edge of the line between two faces in one plane.
    #[inline(always)]
    fn or_on_face(self, face: Point) -> Self {
        let on_face = (self.normal - face).squared() < f64::from(SAME_NORMAL * SAME_NORMAL);
        if on_face { Self { normal: face, on_face, ..self } } else { self }
    }
}

impl Primitive {
    #[inline]
    pub fn nearest(&self, place: Point) -> Nearest {
        match *self {
            Self::Triangle(corners) => nearest_on_triangle(corners, place),
            Self::Capsule { ends, radius } => {
                let to_axis = Nearest::at_offset(offset_from_segment(place, ends));
                Nearest { distance: to_axis.distance - radius, ..to_axis }
            }
            Self::Cuboid { half_size } => {
                let beyond = place.zip(half_size, |place, half| place.abs() - half);
                // Of equally near faces, the top or bottom is taken.
                let (axis, distance) = AXES
                    .into_iter()
                    .map(|axis| (axis, beyond.dot(axis)))
                    .fold((UP, f64::MIN), |nearest, face| if face.1 >= nearest.1 { face } else { nearest });
                let normal = if place.dot(axis) < 0.0 { -axis } else { axis };
                if distance <= 0.0 {
                    return Nearest { normal, distance, on_face: true };
                }
                Nearest::at_offset(beyond.zip(place, |beyond, place| beyond.floored(0.0).copysign(place)))
                    .or_on_face(normal)
            }
        }
    }

    /// A quick test: if it holds, the segment between `ends` stays more than `distance` from the primitive.
    #[inline]
    pub fn is_surely_clear(&self, [from, to]: [Point; 2], distance: f64) -> bool {
        let &Self::Triangle([a, b, c]) = self else { return false };
        let across = (b - a).cross(c - a);
        let (first, last) = ((from - a).dot(across), (to - a).dot(across));
        first * last > 0.0 && Real::min(first * first, last * last) > distance * distance * across.squared()
    }

    /// How far it reaches beyond `place` along a unit `direction`.
    #[inline]
    pub fn height_over(&self, place: Point, direction: Point) -> f64 {
        let height = |point: Point| (point - place).dot(direction);
        match *self {
            Self::Triangle([a, b, c]) => Real::max(Real::max(height(a), height(b)), height(c)),
            Self::Capsule { ends: [a, b], radius } => Real::max(height(a), height(b)) + radius,
            Self::Cuboid { half_size } => height(half_size.zip(direction, f64::copysign)),
        }
    }

    /// The edges of the face that has this `normal`, as seen from `place`.
    pub fn face_edges(&self, place: Point, normal: Point) -> List<FaceEdge, 4> {
        match *self {
            Self::Triangle([a, b, c]) => {
                let across = (b - a).cross(c - a);
                let edge = |(from, to): (Point, Point)| {
                    let inward = across.cross(to - from).unit();
                    (inward, (place - from).dot(inward))
                };
                [(a, b), (b, c), (c, a)].into_iter().map(edge).collect()
            }
            Self::Capsule { .. } => List::default(),
            Self::Cuboid { half_size } => AXES
                .into_iter()
                .filter(|axis| axis.dot(normal).abs() < 0.5)
                .flat_map(|axis| [axis, -axis].map(|inward| (inward, half_size.dot(axis) + place.dot(inward))))
                .collect(),
        }
    }
}

#[inline(always)]
fn nearest_on_triangle([a, b, c]: [Point; 3], place: Point) -> Nearest {
    let (ab, ac, from_a) = (b - a, c - a, place - a);
    let (across, along) = (ab.cross(ac), [from_a.dot(ab), from_a.dot(ac)]);
    // The shares of b and c in the point of the plane that is nearest, times `whole`.
    let (ab_squared, ac_squared, overlap) = (ab.squared(), ac.squared(), ab.dot(ac));
    let (share_b, share_c) = (ac_squared * along[0] - overlap * along[1], ab_squared * along[1] - overlap * along[0]);
    let whole = across.squared();
    let is_sliver = whole <= 1e-13 * ab_squared * ac_squared;
    let mut outside: Option<Point> = None;
    let mut consider = |offset: Point| {
        outside = outside.filter(|nearer| nearer.squared() <= offset.squared()).or(Some(offset));
    };
    if is_sliver || share_c < 0.0 {
        consider(offset_from_segment(place, [a, b]));
    }
    if is_sliver || share_b < 0.0 {
        consider(offset_from_segment(place, [a, c]));
    }
    if is_sliver || share_b + share_c > whole {
        consider(offset_from_segment(place, [b, c]));
    }
    let height = from_a.dot(across);
    let face = || across.unit() * if height < 0.0 || (height == 0.0 && across.z < 0.0) { -1.0 } else { 1.0 };
    match outside {
        None => Nearest { normal: face(), distance: (place - a).dot(face()), on_face: true },
        // Plainly on an edge, which saves a root.
        Some(offset) if height * height < 0.999 * offset.squared() * whole => Nearest::at_offset(offset),
        Some(offset) => Nearest::at_offset(offset).or_on_face(face()),
    }
}
