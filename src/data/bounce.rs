//! A ball just before a bounce, and just after.

use crate::math::{Vec3, lanes};

/// A ball as it meets a surface.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BounceState<L = f32> {
    /// ft/s.
    pub velocity: Vec3<L>,
    /// Of length 1, out of the surface.
    pub surface_normal: Vec3<L>,
    /// rad/s.
    pub spin_vector: Vec3<L>,
    /// Feet.
    pub ball_radius: L,
}
lanes!(BounceState { velocity, surface_normal, spin_vector, ball_radius });

/// A ball as it leaves a surface.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BounceResult<L = f32> {
    /// ft/s.
    pub new_velocity: Vec3<L>,
    /// rad/s.
    pub new_spin_vector: Vec3<L>,
}
lanes!(BounceResult { new_velocity, new_spin_vector });
