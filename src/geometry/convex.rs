//! The nearest point of a segment, a triangle, a capsule or a box.

use crate::data::tolerance::SAME_NORMAL;
use crate::math::{Point, Real};

/// In an object's own axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convex {
    Capsule { ends: [Point; 2], radius: f64 },
    Cuboid { half_size: Point },
}

/// A shape's nearest point to a place. The whole shape lies behind the plane there.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    /// Toward the place.
    pub normal: Point,
    /// Negative inside.
    pub distance: f64,
    /// Whether the point is on a flat face, rather than an edge, a corner or a curve.
    pub on_face: bool,
    /// Off a face: the direction in which the edge or curve is straight, or zero; and how far the place is from the
    /// line or point that it is round about.
    pub straight: Point,
    pub turning_radius: f64,
}

/// A shorter offset has no direction.
const NO_OFFSET: f64 = 1e-12;
const UP: Point = Point::new(0.0, 0.0, 1.0);
const AXES: [Point; 3] = [Point::new(1.0, 0.0, 0.0), Point::new(0.0, 1.0, 0.0), UP];

impl Nearest {
    #[inline(always)]
    pub fn of_face(normal: Point, distance: f64) -> Self {
        Self { normal, distance, on_face: true, straight: normal.zeroed(), turning_radius: f64::MAX }
    }

    /// For a place at `offset` from a corner, or from an edge or an axis that runs along `straight`.
    #[cfg_attr(native, inline(always))]
    fn at_offset(offset: Point, straight: Point) -> Self {
        let distance = offset.length();
        let normal = if distance > NO_OFFSET { offset * (1.0 / distance) } else { UP };
        Self { normal, distance, on_face: false, straight, turning_radius: distance }
    }

    #[cfg_attr(native, inline(always))]
    pub fn of_segment([start, end]: [Point; 2], place: Point) -> Self {
        let (along, offset) = (end - start, place - start);
        let share = offset.dot(along) / along.squared().floored(NO_OFFSET * NO_OFFSET);
        let straight = if (0.0..=1.0).contains(&share) { along } else { along.zeroed() };
        Self::at_offset(offset - along * share.floored(0.0).capped(1.0), straight)
    }

    /// For a triangle that has an area. Either side counts.
    pub fn of_triangle([a, b, c]: [Point; 3], place: Point) -> Self {
        let across = (b - a).cross(c - a).unit();
        let face = if (place - a).dot(across) < 0.0 { -across } else { across };
        let passed = [[a, b], [b, c], [c, a]]
            .into_iter()
            .filter(|&[from, to]| (to - from).cross(place - from).dot(across) < 0.0);
        let edge = passed.map(|ends| Self::of_segment(ends, place)).min_by(|a, b| a.distance.total_cmp(&b.distance));
        edge.map_or(Self::of_face(face, (place - a).dot(face)), |edge| edge.or_on_face(face))
    }

    /// Rounding must not make an edge of the line between two faces in one plane.
    #[inline(always)]
    pub fn or_on_face(self, face: Point) -> Self {
        let on_face = (self.normal - face).squared() < f64::from(SAME_NORMAL * SAME_NORMAL);
        if on_face { Self::of_face(face, self.distance) } else { self }
    }
}

impl Convex {
    #[inline]
    pub fn nearest(&self, place: Point) -> Nearest {
        match *self {
            Self::Capsule { ends, radius } => {
                let to_axis = Nearest::of_segment(ends, place);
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
                    return Nearest::of_face(normal, distance);
                }
                let offset = beyond.zip(place, |beyond, place| beyond.floored(0.0).copysign(place));
                Nearest::at_offset(offset, beyond.zip(beyond, |beyond, _| f64::from(beyond <= 0.0))).or_on_face(normal)
            }
        }
    }

    /// How far it reaches beyond `place` along a unit `direction`.
    #[inline]
    pub fn height_over(&self, place: Point, direction: Point) -> f64 {
        let height = |point: Point| (point - place).dot(direction);
        match *self {
            Self::Capsule { ends: [a, b], radius } => Real::max(height(a), height(b)) + radius,
            Self::Cuboid { half_size } => height(half_size.zip(direction, f64::copysign)),
        }
    }

    /// The corners of a box's face that has this `normal`, anticlockwise.
    pub fn face_corners(&self, normal: Point) -> Option<[Point; 4]> {
        let Self::Cuboid { half_size } = *self else { return None };
        let normal = normal.zip(normal, |along, _| if along.abs() > 0.5 { along.signum() } else { 0.0 });
        let across = Point::new(normal.z, normal.x, normal.y);
        let up = normal.cross(across);
        Some(
            [across + up, up - across, -(across + up), across - up]
                .map(|corner| (normal + corner).zip(half_size, |a, b| a * b)),
        )
    }
}
