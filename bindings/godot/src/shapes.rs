//! Godot's convex collision shapes, at any stretch.

use godot::classes::Engine;
use godot::prelude::*;
use golf::ObjectShape;

use crate::geometry::{Part, circle, directions};
use crate::placement::{FURTHEST, axis_scales, uniform_scale};
use crate::problems::{Outcome, within};
use crate::surface::Surface;
use crate::tree::property;
use crate::units::{FOOT, to_feet};

/// The library has no cylinder or ellipsoid, so they are hulls. A cylinder's is within 0.03 % of its radius and 1.4° of
/// its normal, and an ellipsoid's within 0.5 % and 5.3°.
const CYLINDER_SIDES: u16 = 128;
const ELLIPSOID_RINGS: u16 = 24;
/// An endless plane is the top of a box that reaches this many metres each way, and is as deep.
const BOUNDARY_REACH: f32 = 2000.0;
/// The least size of a shape, in metres.
const SMALLEST: f32 = 1e-5;

fn stretched_hull(points: impl Iterator<Item = Vector3>, stretch: Basis, surface: Surface) -> Outcome<Part> {
    Part::hull(&points.map(|point| stretch * point).collect::<Vec<_>>(), surface)
}

fn cuboid(size: Vector3, stretch: Basis, surface: Surface) -> Outcome<Part> {
    for side in size.to_array() {
        within("a side of its box", side, SMALLEST, FURTHEST)?;
    }
    let Some(scales) = axis_scales(stretch) else {
        return stretched_hull(Aabb::new(-size / 2.0, size).corners().into_iter(), stretch, surface);
    };
    let half_size = size * scales.abs() / 2.0;
    let half_feet = <[f32; 3]>::from(to_feet(half_size)).map(f32::abs);
    Ok(Part::centred(ObjectShape::cuboid(half_feet.into())?, half_size, surface))
}

/// All that is within `radius` of the line from `-end` to `end`, which is upright.
fn capsule(end: Vector3, radius: f32, stretch: Basis, surface: Surface) -> Outcome<Part> {
    let Some(scale) = uniform_scale(stretch) else {
        // Both ends have the equator, whose height rounds to either side of 0.
        let half = |side: f32| {
            let directions = directions(ELLIPSOID_RINGS).filter(move |direction| direction.y * side > -1e-3);
            directions.map(move |direction| end * side + direction * radius)
        };
        return stretched_hull(half(1.0).chain(half(-1.0)), stretch, surface);
    };
    let (end, radius) = (end * scale, radius * scale);
    let shape = ObjectShape::capsule(to_feet(-end), to_feet(end), radius / FOOT)?;
    Ok(Part::centred(shape, end + Vector3::splat(radius), surface))
}

fn boundary(plane: Plane, stretch: Basis, surface: Surface) -> Outcome<Part> {
    let up = plane.normal.try_normalized().ok_or("its plane has no normal")?;
    let across = up.cross(if up.x.abs() < 0.5 { Vector3::RIGHT } else { Vector3::BACK }).normalized();
    let frame = Transform3D::new(Basis::from_cols(across, up, across.cross(up)), up * plane.d);
    let block = Aabb::new(Vector3::splat(-BOUNDARY_REACH), Vector3::new(2.0, 1.0, 2.0) * BOUNDARY_REACH);
    stretched_hull(block.corners().into_iter().map(|corner| frame * corner), stretch, surface)
}

/// Any `Shape3D` but a concave one or a height map.
pub fn convex(shape: &Gd<Resource>, stretch: Basis, surface: Surface) -> Outcome<Part> {
    let length = |name| within(name, property(shape, name), SMALLEST, FURTHEST);
    match shape.get_class().to_string().as_str() {
        "BoxShape3D" => cuboid(property(shape, "size"), stretch, surface),
        "SphereShape3D" => capsule(Vector3::ZERO, length("radius")?, stretch, surface),
        "CapsuleShape3D" => {
            let radius = length("radius")?;
            capsule(Vector3::UP * (length("height")? / 2.0 - radius).max(0.0), radius, stretch, surface)
        }
        "CylinderShape3D" => {
            let (radius, top) = (length("radius")?, Vector3::UP * length("height")? / 2.0);
            let rims = circle(CYLINDER_SIDES).flat_map(|spoke| [spoke * radius + top, spoke * radius - top]);
            stretched_hull(rims, stretch, surface)
        }
        "ConvexPolygonShape3D" => {
            let points: PackedVector3Array = property(shape, "points");
            within("the number of its points", points.len() as f32, 4.0, 4096.0)?;
            stretched_hull(points.as_slice().iter().copied(), stretch, surface)
        }
        "WorldBoundaryShape3D" => boundary(property(shape, "plane"), stretch, surface),
        class => Err(format!("its shape is a {class}, which has no surface for a ball to meet"))?,
    }
}

/// A `CollisionPolygon3D`, cut into convex prisms as Godot cuts it.
pub fn prisms(node: &Gd<Node>, stretch: Basis, surface: Surface) -> Outcome<Vec<Part>> {
    let depth = within("depth", property(node, "depth"), SMALLEST, FURTHEST)?;
    let mut geometry = Engine::singleton().get_singleton("Geometry2D").ok_or("this Godot has no Geometry2D")?;
    let outlines: Array<PackedVector2Array> = geometry.call("decompose_polygon_in_convex", &[node.get("polygon")]).to();
    let prism = |outline: PackedVector2Array| {
        let ends = |corner: &Vector2| [-depth, depth].map(|z| Vector3::new(corner.x, corner.y, z / 2.0));
        stretched_hull(outline.as_slice().iter().flat_map(ends), stretch, surface)
    };
    outlines.iter_shared().map(prism).collect()
}
