//! Shapes: what objects share.

use std::fmt;
use std::sync::Arc;

use super::convex::{Convex, Nearest};
use super::cook::cook;
use super::faces::Faces;
use super::hull;
use crate::data::course::{Mesh, within_reach};
use crate::data::error::{Error, FAR, each_axis, in_range};
use crate::data::live::check_hull_count;
use crate::data::tolerance::SAMPLED_SMOOTH_COS;
use crate::data::units::DEGREE;
use crate::math::{Bounds, Point, Vec3};

/// The least radius or half size of a shape, in feet.
const SMALLEST: f32 = 1e-6;

/// A mesh, a capsule, a box or a hull. It never changes, and its clones and the worlds that use it all share one copy.
#[derive(Clone)]
pub struct ObjectShape(pub(super) Arc<Shape>);

#[derive(PartialEq)]
pub struct Shape {
    pub form: Form,
    pub bounds: Bounds,
    /// Normals whose dot product is greater belong to one curved surface.
    pub smooth_cos: f32,
}

/// No number in it is NaN. So an `Arc` need not compare one with itself.
impl Eq for Shape {}

#[derive(PartialEq)]
pub enum Form {
    Convex(Convex),
    /// A hull's faces have outward normals, and it is solid inside them. A mesh's are sheets.
    Faces {
        faces: Faces,
        is_hull: bool,
    },
}

impl ObjectShape {
    fn new(form: Form, bounds: Bounds, smooth_cos: f32) -> Self {
        Self(Arc::new(Shape { form, bounds, smooth_cos }))
    }

    fn cooked(mesh: &Mesh<'_>, is_hull: bool) -> Result<Self, Error> {
        let faces = cook(mesh)?;
        let bounds = faces.bounds;
        Ok(Self::new(Form::Faces { faces, is_hull }, bounds, libm::cosf(mesh.smooth_angle_deg * DEGREE)))
    }

    /// Copies a mesh, joins its triangles into faces, and builds a tree of those: under 100 bytes a triangle, if they
    /// share their corners.
    pub fn mesh(mesh: &Mesh<'_>) -> Result<Self, Error> {
        mesh.check()?;
        Self::cooked(mesh, false)
    }

    /// The convex hull of 4 to 4,096 points, in feet, which may not all be in one plane.
    pub fn hull(points: &[Vec3]) -> Result<Self, Error> {
        check_hull_count(points.len())?;
        (0..)
            .zip(points)
            .try_for_each(|(index, &point)| within_reach("points", point).map_err(|error| error.at_index(index)))?;
        Self::cooked(
            &Mesh { vertices: points, indices: &hull::triangles(points)?, materials: None, smooth_angle_deg: 0.0 },
            true,
        )
    }

    /// All that is within `radius` of the line from `a` to `b`, in feet. It is a sphere if they are equal.
    pub fn capsule(a: Vec3, b: Vec3, radius: f32) -> Result<Self, Error> {
        within_reach("a", a)?;
        within_reach("b", b)?;
        in_range("radius", radius, SMALLEST, FAR)?;
        let capsule = Convex::Capsule { ends: [a.widened(), b.widened()], radius: radius.into() };
        Ok(Self::new(Form::Convex(capsule), Bounds::of_points([a, b]).padded(Vec3::all(radius)), SAMPLED_SMOOTH_COS))
    }

    /// A box that reaches `half_size` from its centre along each axis, in feet.
    pub fn cuboid(half_size: Vec3) -> Result<Self, Error> {
        each_axis(half_size, |half| in_range("halfSize", half, SMALLEST, FAR))?;
        let cuboid = Convex::Cuboid { half_size: half_size.widened() };
        Ok(Self::new(Form::Convex(cuboid), Bounds::around(Vec3::ZERO, half_size), 1.0))
    }
}

impl fmt::Debug for ObjectShape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.form {
            Form::Convex(convex) => convex.fmt(out),
            Form::Faces { faces, is_hull } => {
                out.debug_struct(if *is_hull { "Hull" } else { "Mesh" }).field("triangles", &faces.tiles.len()).finish()
            }
        }
    }
}

impl Shape {
    /// Whether it has an inside.
    pub fn is_convex(&self) -> bool {
        !matches!(self.form, Form::Faces { is_hull: false, .. })
    }

    /// `None` if the face has the material of its object.
    pub fn material(&self, face: u32) -> Option<u8> {
        let Form::Faces { faces, .. } = &self.form else { return None };
        faces.has_materials.then(|| faces.faces[face as usize].material)
    }

    /// For a convex shape: a plane that it lies behind, which is as far from `place` as its surface is, or for a place
    /// off a hull's edge a little nearer.
    pub fn bounding_plane(&self, place: Point) -> Nearest {
        match &self.form {
            Form::Convex(convex) => convex.nearest(place),
            Form::Faces { faces, .. } => {
                let none = Nearest::of_face(place.zeroed(), f64::MIN);
                hull_planes(faces, place)
                    .fold(none, |most, next| if next.distance > most.distance { next } else { most })
            }
        }
    }

    /// As [`Faces::for_each_nearest`], for any shape. From inside a solid, the way out is the only one.
    #[inline]
    pub fn for_each_nearest(&self, place: Point, range: f32, all: bool, visit: &mut dyn FnMut(u32, &Nearest, bool)) {
        match &self.form {
            Form::Faces { faces, is_hull }
                if !(*is_hull && hull_planes(faces, place).all(|plane| plane.distance <= 0.0)) =>
            {
                faces.for_each_nearest(place, range, all, visit);
            }
            _ => visit(0, &self.bounding_plane(place), true),
        }
    }
}

fn hull_planes(faces: &Faces, place: Point) -> impl Iterator<Item = Nearest> {
    let planes = (0..faces.count()).map(|face| faces.plane(face)).filter(|plane| plane.has_area());
    planes.map(move |plane| Nearest::of_face(plane.normal, plane.height(place)))
}
