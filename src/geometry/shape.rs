//! Shapes: what objects share.

use std::fmt;
use std::sync::Arc;

use super::primitive::Primitive;
use super::tree::{SweptBox, Tree};
use crate::data::course::{Mesh, within_reach};
use crate::data::error::{Error, FAR, each_axis, in_range, reserve};
use crate::data::tolerance::SAMPLED_SMOOTH_COS;
use crate::data::units::DEGREE;
use crate::math::{Bounds, Vec3};

/// The least radius or half size of a shape, in feet.
const SMALLEST: f32 = 1e-6;

/// A mesh, a capsule or a box. It never changes, and its clones and the worlds that use it all share one copy.
#[derive(Clone)]
pub struct ObjectShape(pub(super) Arc<Pieces>);

/// A shape as convex pieces.
pub struct Pieces {
    kind: Kind,
    pub bounds: Bounds,
    /// Normals whose dot product is greater belong to one curved surface.
    pub smooth_cos: f32,
}

enum Kind {
    Convex(Primitive),
    Mesh {
        triangles: Vec<[Vec3; 3]>,
        /// Empty, or one a triangle.
        materials: Vec<u8>,
        tree: Tree,
    },
}

impl ObjectShape {
    /// Copies a mesh and builds its tree, which together take about 75 bytes a triangle.
    pub fn mesh(mesh: &Mesh<'_>) -> Result<Self, Error> {
        mesh.check()?;
        let (indices, _) = mesh.indices.as_chunks::<3>();
        let corners = |indices: &[u32; 3]| indices.map(|index| mesh.vertices[index as usize]);
        // The tree comes first, so that its scratch space is free again before the copy is made.
        let bounds = |triangle: u32| Bounds::of_points(corners(&indices[triangle as usize]));
        let tree = Tree::new("the mesh", indices.len(), 0..indices.len() as u32, bounds)?;
        let given = mesh.materials.unwrap_or_default();
        let (mut triangles, mut materials) = (reserve("the mesh", indices.len())?, reserve("the mesh", given.len())?);
        triangles.extend(indices.iter().map(corners));
        materials.extend_from_slice(given);
        Ok(Self(Arc::new(Pieces {
            bounds: Bounds::of_points(triangles.as_flattened().iter().copied()),
            smooth_cos: libm::cosf(mesh.smooth_angle_deg * DEGREE),
            kind: Kind::Mesh { triangles, materials, tree },
        })))
    }

    /// All that is within `radius` of the line from `a` to `b`, in feet. It is a sphere if they are equal.
    pub fn capsule(a: Vec3, b: Vec3, radius: f32) -> Result<Self, Error> {
        within_reach("a", a)?;
        within_reach("b", b)?;
        in_range("radius", radius, SMALLEST, FAR)?;
        let bounds = Bounds::of_points([a, b]).padded(Vec3::new(radius, radius, radius));
        let kind = Kind::Convex(Primitive::Capsule { ends: [a.widened(), b.widened()], radius: radius.into() });
        Ok(Self(Arc::new(Pieces { kind, bounds, smooth_cos: SAMPLED_SMOOTH_COS })))
    }

    /// A box that reaches `half_size` from its centre along each axis, in feet.
    pub fn cuboid(half_size: Vec3) -> Result<Self, Error> {
        each_axis(half_size, |half| in_range("halfSize", half, SMALLEST, FAR))?;
        let kind = Kind::Convex(Primitive::Cuboid { half_size: half_size.widened() });
        Ok(Self(Arc::new(Pieces { kind, bounds: Bounds::around(Vec3::ZERO, half_size), smooth_cos: 1.0 })))
    }
}

impl fmt::Debug for ObjectShape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.kind {
            Kind::Convex(primitive) => primitive.fmt(out),
            Kind::Mesh { triangles, .. } => out.debug_struct("Mesh").field("triangles", &triangles.len()).finish(),
        }
    }
}

impl Pieces {
    pub fn is_convex(&self) -> bool {
        matches!(self.kind, Kind::Convex(_))
    }

    #[inline]
    pub fn piece(&self, index: u32) -> Primitive {
        match &self.kind {
            Kind::Convex(primitive) => *primitive,
            Kind::Mesh { triangles, .. } => {
                let [a, b, c] = triangles[index as usize];
                Primitive::Triangle([a.widened(), b.widened(), c.widened()])
            }
        }
    }

    /// `None` if the piece has the material of its object.
    pub fn material(&self, index: u32) -> Option<u8> {
        if let Kind::Mesh { materials, .. } = &self.kind { materials.get(index as usize).copied() } else { None }
    }

    /// Whether `test` holds for any piece that `query` may meet.
    #[inline]
    pub fn any(&self, query: &SweptBox, mut test: impl FnMut(u32) -> bool) -> bool {
        if let Kind::Mesh { tree, .. } = &self.kind { tree.any(query, test) } else { test(0) }
    }

    /// Visits each piece that `query` may meet, in no set order.
    #[inline]
    pub fn for_each(&self, query: &SweptBox, mut visit: impl FnMut(u32)) {
        if let Kind::Mesh { tree, .. } = &self.kind { tree.for_each(query, visit) } else { visit(0) }
    }
}
