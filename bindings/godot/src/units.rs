//! Between Godot's axes and units and the library's.

use godot::prelude::*;
use golf::{Frame, Pose, Vec3, VectorKind};

/// In metres.
pub const FOOT: f32 = 0.3048;
pub const INCH: f32 = FOOT / 12.0;
pub const YARD: f32 = 3.0 * FOOT;
/// In m/s.
pub const MPH: f32 = 0.44704;

fn vector(from: Vec3, kind: VectorKind) -> Vector3 {
    Vector3::from_array(Frame::Godot.to_host(kind, from).into())
}

/// For a position, a velocity or an acceleration.
pub fn to_feet(metres: Vector3) -> Vec3 {
    Frame::Godot.from_host(VectorKind::Length, metres.to_array().into())
}

pub fn to_metres(feet: Vec3) -> Vector3 {
    vector(feet, VectorKind::Length)
}

/// For a normal or a spin, which have no unit of length.
pub fn to_direction(direction: Vec3) -> Vector3 {
    vector(direction, VectorKind::Direction)
}

/// The library's position of a ball is its lowest point. `radius` is in feet.
pub fn to_lowest_point(centre: Vector3, radius: f32) -> Vec3 {
    let Vec3 { x, y, z } = to_feet(centre);
    Vec3::new(x, y, z - radius)
}

pub fn to_centre(Vec3 { x, y, z }: Vec3, radius: f32) -> Vector3 {
    to_metres(Vec3::new(x, y, z + radius))
}

/// `rigid` only turns and moves.
pub fn to_pose(rigid: Transform3D) -> Pose {
    let Quaternion { x, y, z, w } = rigid.basis.get_quaternion();
    Pose { position: to_feet(rigid.origin), rotation: Frame::Godot.rotation_from_host([x, y, z, w].into()) }
}

pub fn to_basis(rotation: golf::Quat) -> Basis {
    let [x, y, z, w] = Frame::Godot.rotation_to_host(rotation).into();
    Basis::from_quaternion(Quaternion::new(x, y, z, w))
}

pub fn to_transform(pose: Pose) -> Transform3D {
    Transform3D::new(to_basis(pose.rotation), to_metres(pose.position))
}

/// One of the library's variants as scripts spell it: `LipOut` is "lip_out", and `Iron7` is "iron_7".
pub fn name_of(variant: impl std::fmt::Debug) -> GString {
    GString::from(&format!("{variant:?}")).to_snake_case()
}
