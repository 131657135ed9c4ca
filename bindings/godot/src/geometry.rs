//! Shapes in the library's form, made from points in Godot's.

use std::f32::consts::{PI, TAU};

use godot::prelude::*;
use golf::{Mesh, ObjectShape, Role};

use crate::placement::FURTHEST;
use crate::problems::{Outcome, each_within};
use crate::surface::Surface;
use crate::units::to_feet;

#[derive(Clone)]
pub struct Part {
    pub shape: ObjectShape,
    /// For all of it, unless it is a mesh of several surfaces.
    pub surface: Surface,
    pub role: Role,
    /// In its node's pose.
    pub bounds: Aabb,
}

pub fn bounds_of(points: &[Vector3]) -> Outcome<Aabb> {
    let first = points.first().copied().unwrap_or_default();
    let (low, high) = points.iter().try_fold((first, first), |(low, high), &point| {
        each_within("a corner", point, FURTHEST).map(|point| (low.coord_min(point), high.coord_max(point)))
    })?;
    Ok(Aabb::new(low, high - low))
}

impl Part {
    /// Of a shape that is centred on the origin.
    pub fn centred(shape: ObjectShape, half_size: Vector3, surface: Surface) -> Self {
        Self { shape, surface, role: surface.role(), bounds: Aabb::new(-half_size, 2.0 * half_size) }
    }

    pub fn hull(points: &[Vector3], surface: Surface) -> Outcome<Self> {
        let bounds = bounds_of(points)?;
        let shape = ObjectShape::hull(&points.iter().copied().map(to_feet).collect::<Vec<_>>())?;
        Ok(Self { shape, surface, role: surface.role(), bounds })
    }
}

/// Directions all round, on `rings` + 1 circles from the top to the bottom.
pub fn directions(rings: u16) -> impl Iterator<Item = Vector3> {
    (0..=rings).flat_map(move |ring| {
        let (width, height) = libm::sincosf(PI * f32::from(ring) / f32::from(rings));
        circle(2 * rings).map(move |spoke| spoke * width + Vector3::UP * height)
    })
}

/// Level directions, evenly spaced.
pub fn circle(spokes: u16) -> impl Iterator<Item = Vector3> {
    (0..spokes).map(move |spoke| {
        let (sin, cos) = libm::sincosf(TAU * f32::from(spoke) / f32::from(spokes));
        Vector3::new(cos, 0.0, sin)
    })
}

/// Triangles, each with its surface.
#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vector3>,
    pub corners: Vec<[u32; 3]>,
    pub surfaces: Vec<Surface>,
}

/// A crown's outline is found in about a hundred directions.
const CROWN_RINGS: u16 = 8;
/// In metres. It gives a flat card of leaves a hull too.
const LEAF_THICKNESS: f32 = 0.01;

impl Triangles {
    /// Adds a list of triangles, whose `corners` count from the first of `vertices`.
    pub fn add(
        &mut self,
        vertices: impl Iterator<Item = Vector3>,
        corners: impl Iterator<Item = ([u32; 3], Surface)>,
    ) -> Outcome {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        let count = self.vertices.len() as u32 - first;
        for (corners, surface) in corners.filter(|(_, surface)| !surface.is_absent()) {
            if corners.iter().any(|&corner| corner >= count) {
                Err(format!("a triangle has the vertices {corners:?}; expected each under {count}"))?;
            }
            self.corners.push(corners.map(|corner| first + corner));
            self.surfaces.push(surface);
        }
        Ok(())
    }

    /// One mesh of all that is solid, and the hull round the leaves. Either may be missing.
    pub fn into_parts(self, smooth_angle_deg: f32) -> Outcome<Vec<Part>> {
        let (mut leaves, mut indices, mut materials) = (Vec::new(), Vec::new(), Vec::new());
        for (corners, surface) in self.corners.into_iter().zip(self.surfaces) {
            if surface.role() == Role::Foliage {
                leaves.extend(corners.map(|corner| (self.vertices[corner as usize], surface)));
            } else {
                indices.extend(corners);
                materials.push(surface.0);
            }
        }
        let mut parts = Vec::new();
        if let Some(&first) = materials.first() {
            let (bounds, surface) = (bounds_of(&self.vertices)?, Surface(first));
            let is_mixed = materials.iter().any(|&material| material != first);
            let vertices: Vec<_> = self.vertices.into_iter().map(to_feet).collect();
            let materials = is_mixed.then_some(&materials[..]);
            let shape =
                ObjectShape::mesh(&Mesh { vertices: &vertices, indices: &indices, materials, smooth_angle_deg })?;
            parts.push(Part { shape, surface, role: if is_mixed { Role::Ground } else { surface.role() }, bounds });
        }
        if let Some(&(_, surface)) = leaves.first() {
            let furthest = |direction: Vector3| {
                leaves.iter().map(|leaf| leaf.0).max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)))
            };
            let outline = directions(CROWN_RINGS).filter_map(|way| Some(furthest(way)? + way * LEAF_THICKNESS));
            parts.push(Part::hull(&outline.collect::<Vec<_>>(), surface)?);
        }
        Ok(parts)
    }
}
