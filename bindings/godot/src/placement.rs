//! A node's transform, split into what the library can move and what must be baked into a shape.

use godot::prelude::*;

use crate::problems::{Outcome, each_within};

/// In metres: just inside the library's million feet.
pub const FURTHEST: f32 = 300_000.0;
/// Stretches that differ by less than this part of their size are the same: a few rotations round a basis by so much.
const SAME_STRETCH: f32 = 1e-5;

#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    /// Only turns and moves.
    pub pose: Transform3D,
    /// The scale, shear and mirroring, which come before the pose.
    pub stretch: Basis,
}

impl Placement {
    pub fn of(transform: Transform3D) -> Outcome<Self> {
        let origin = each_within("global_position", transform.origin, FURTHEST)?;
        let [a, b, _] = transform.basis.to_cols();
        let x = a.normalized_or_zero();
        let y = (b - x * x.dot(b)).normalized_or_zero();
        let rotation = Basis::from_cols(x, y, x.cross(y));
        let stretch = rotation.transposed() * transform.basis;
        if !stretch.determinant().is_normal() {
            Err("its scale is zero or not finite; expected a size along each axis")?;
        }
        let stretch = if is_alike(stretch, Basis::IDENTITY) { Basis::IDENTITY } else { stretch };
        Ok(Self { pose: Transform3D::new(rotation, origin), stretch })
    }
}

pub fn is_alike(a: Basis, b: Basis) -> bool {
    a.to_cols().into_iter().zip(b.to_cols()).all(|(a, b)| (a - b).length() <= SAME_STRETCH * a.length())
}

/// The scale along each axis, unless there is shear. A mirrored one is negative.
pub fn axis_scales(stretch: Basis) -> Option<Vector3> {
    let scales = Vector3::new(stretch.rows[0].x, stretch.rows[1].y, stretch.rows[2].z);
    is_alike(stretch, Basis::from_scale(scales)).then_some(scales)
}

/// The scale, if it is the same in all directions.
pub fn uniform_scale(stretch: Basis) -> Option<f32> {
    let scale = stretch.rows[0].x;
    is_alike(stretch, Basis::from_diagonal(scale, scale, scale)).then_some(scale)
}
