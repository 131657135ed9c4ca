//! Shapes, and the objects that place them on the course.

use super::boundary::{GOLF_ERROR_NULL, GolfStatus, Outcome, guard, refuse};
use super::handles::{Handle, Mut, Owned, Ref};
use super::pointers::{In, Out};
use super::world::GolfWorld;
use crate::data::live::{check_hull_count, check_object_count};
use crate::geometry::terrain::material_number;
use crate::{Error, Mesh, Motion, Object, ObjectShape, Quat, Role, Vec3, World};

/// Solid. An impact is a landing and a `GOLF_EVENT_BOUNCE`.
pub const GOLF_ROLE_GROUND: u32 = 0;
/// Solid. An impact is a `GOLF_EVENT_OBSTACLE`, as with a collider.
pub const GOLF_ROLE_OBSTACLE: u32 = 1;
/// A capsule, box or hull that the ball passes through, striking twigs. The same shot always strikes the same ones.
pub const GOLF_ROLE_FOLIAGE: u32 = 2;
/// A capsule, box or hull that reports the ball, applies its effect, and ends the shot if its material is a hazard.
pub const GOLF_ROLE_TRIGGER: u32 = 3;

pub(super) fn role_number(role: Role) -> u32 {
    match role {
        Role::Ground => GOLF_ROLE_GROUND,
        Role::Obstacle => GOLF_ROLE_OBSTACLE,
        Role::Foliage => GOLF_ROLE_FOLIAGE,
        Role::Trigger => GOLF_ROLE_TRIGGER,
    }
}

/// A mesh, capsule, box or hull. It never changes, so any number of objects, worlds and threads may share it.
pub struct GolfShape(ObjectShape);

impl Handle for GolfShape {
    type Value = ObjectShape;
    const NAME: &str = "shape";

    fn value(&self) -> &ObjectShape {
        &self.0
    }

    fn value_mut(&mut self) -> &mut ObjectShape {
        &mut self.0
    }
}

/// Triangles as an artist exports them. They are two-sided, in either winding, and may be open, unwelded, doubled,
/// overlapping or of no area.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfMesh<'call> {
    /// Feet, each part within a million of 0.
    pub vertices: In<'call, Vec3>,
    /// Three a triangle, each less than `vertexCount`.
    pub indices: In<'call, u32>,
    /// One a triangle, or null for the object's.
    pub materials: In<'call, u8>,
    /// 1 to 3 * 2^24.
    pub vertex_count: u32,
    /// 1 to 2^24.
    pub triangle_count: u32,
    /// 0 to 45: faces that meet at less than this stand for a curved surface.
    pub smooth_angle_deg: f32,
}

/// A shape on the course: scaled, then rotated, then moved to its position. All but `shape` may be zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfObject<'call> {
    /// Foliage and triggers need a capsule, a box or a hull.
    pub shape: Ref<'call, GolfShape>,
    /// The host's name for it; events and lies repeat it. The terrain's is 0, and a flagstick's `UINT64_MAX`.
    /// Objects may share one, such as a trunk and its crown; a path, an effect or a removal then applies to them all.
    pub id: u64,
    /// A `GOLF_ROLE_` constant.
    pub role: u32,
    /// 0 to 255; see `golf_world_set_material`. A mesh's own materials come first.
    pub material: u32,
    /// Feet, each part within a million of 0.
    pub position: Vec3,
    pub rotation: Quat,
    /// 0.000001 to a million; 0 means 1.
    pub scale: f32,
    /// Foliage: the mean distance between strikes, in feet, from 0.01 to a million; 0 means 10.
    pub twig_spacing: f32,
    pub motion: Motion,
}

fn new_shape(out: Out<Owned<GolfShape>>, make: impl FnOnce() -> Outcome<ObjectShape>) -> GolfStatus {
    guard(|| {
        out.place("out")?.write(Owned::new(GolfShape(make()?)));
        Ok(())
    })
}

/// Copies the arrays and builds a tree of the triangles. Free this and every other shape with `golf_shape_free`.
/// `GOLF_ERROR_INTERNAL` if there is no memory for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shape_new_mesh(mesh: In<GolfMesh>, out: Out<Owned<GolfShape>>) -> GolfStatus {
    new_shape(out, || {
        let mesh = mesh.read("mesh")?;
        let triangles = mesh.triangle_count as usize;
        Mesh::check_triangle_count(triangles)?;
        // The most that the triangles could use. More is likelier a count gone wrong than an array that we may read.
        if !(1..=3 << 24).contains(&mesh.vertex_count) {
            return Err(Error::invalid("vertexCount", mesh.vertex_count, "1 to 50331648").into());
        }
        // SAFETY: the host promises that each array is as long as the counts say.
        let mesh = unsafe {
            Mesh {
                vertices: mesh.vertices.array(mesh.vertex_count as usize, "vertices")?,
                indices: mesh.indices.array(3 * triangles, "indices")?,
                materials: mesh.materials.optional_array(triangles, "materials")?,
                smooth_angle_deg: mesh.smooth_angle_deg,
            }
        };
        Ok(ObjectShape::mesh(&mesh)?)
    })
}

/// All that is within `radius` (0.000001 to a million feet) of the line from `a` to `b`. If they are equal it is a sphere.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shape_new_capsule(
    a: In<Vec3>,
    b: In<Vec3>,
    radius: f32,
    out: Out<Owned<GolfShape>>,
) -> GolfStatus {
    new_shape(out, || Ok(ObjectShape::capsule(a.read("a")?, b.read("b")?, radius)?))
}

/// A box that reaches `halfSize` (0.000001 to a million feet) each way from its centre, which is the shape's origin.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shape_new_box(half_size: In<Vec3>, out: Out<Owned<GolfShape>>) -> GolfStatus {
    new_shape(out, || Ok(ObjectShape::cuboid(half_size.read("halfSize")?)?))
}

/// The convex hull of 4 to 4,096 points, for any role. They are in feet, each part within a million of 0, and must not
/// all lie in one plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shape_new_hull(points: In<Vec3>, count: usize, out: Out<Owned<GolfShape>>) -> GolfStatus {
    new_shape(out, || {
        check_hull_count(count)?;
        // SAFETY: the host promises `count` of them.
        Ok(ObjectShape::hull(unsafe { points.array(count, "points") }?)?)
    })
}

/// Worlds, shots and plays that use the shape keep it, so it may be freed as soon as it is set. Null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shape_free(shape: Owned<GolfShape>) -> GolfStatus {
    shape.free()
}

impl<'call> GolfObject<'call> {
    fn with_shape(&self, shape: &'call ObjectShape) -> Result<Object<'call>, Error> {
        let role = match self.role {
            GOLF_ROLE_GROUND => Role::Ground,
            GOLF_ROLE_OBSTACLE => Role::Obstacle,
            GOLF_ROLE_FOLIAGE => Role::Foliage,
            GOLF_ROLE_TRIGGER => Role::Trigger,
            unknown => return Err(Error::invalid("role", unknown, "a GOLF_ROLE_ constant")),
        };
        let material = material_number("material", self.material)?;
        let Self { id, position, rotation, scale, twig_spacing, motion, .. } = *self;
        Ok(Object { shape, id, role, material, position, rotation, scale, twig_spacing, motion })
    }
}

/// The host's array, as a function from an index to its object.
///
/// # Safety
/// It has `count` items.
unsafe fn read_objects<'call>(
    world: &World,
    objects: In<'call, GolfObject<'call>>,
    count: usize,
) -> Outcome<impl Fn(usize) -> Result<Object<'call>, Error> + use<'call>> {
    world.needs_realistic("an object")?;
    check_object_count(count)?;
    // SAFETY: the caller's promise.
    let objects = unsafe { objects.array(count, "objects") }?;
    if let Some(index) = objects.iter().position(|object| object.shape.peek().is_none()) {
        return Err(refuse(GOLF_ERROR_NULL, format_args!("objects[{index}].shape is null")));
    }
    Ok(move |index: usize| objects[index].with_shape(objects[index].shape.peek().expect("checked above")))
}

/// Replaces all of the world's objects, which add to the terrain and the collider, and clears all paths and effects.
/// `count` is up to 2^20; at 0 it clears them, and `objects` may be null. `GOLF_ERROR_INTERNAL` if there is no memory
/// for them, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_objects(
    world: Mut<GolfWorld>,
    objects: In<GolfObject>,
    count: usize,
) -> GolfStatus {
    world.set(|world| {
        // SAFETY: the host promises `count` of them.
        let object = unsafe { read_objects(world, objects, count) }?;
        Ok(world.set_objects_from(count, object)?)
    })
}

/// Adds objects, up to 2^20 in all. Those with an id that is in use take its path and effect. Like every edit by id,
/// it takes time in proportion to what it changes, even while clones, shots and plays share the world; they do not see
/// it. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_add_objects(
    world: Mut<GolfWorld>,
    objects: In<GolfObject>,
    count: usize,
) -> GolfStatus {
    world.with(|world| {
        // SAFETY: the host promises `count` of them.
        let object = unsafe { read_objects(world, objects, count) }?;
        Ok(world.add_objects_from(count, object)?)
    })
}

/// Removes every object with this id, with their path and effect. `GOLF_ERROR_INVALID` if there is none, and
/// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_remove_objects(world: Mut<GolfWorld>, id: u64) -> GolfStatus {
    world.with(|world| Ok(world.remove_objects(id)?))
}
