//! Conversions between our axes and an engine's.

use crate::math::{Quat, Rotation, Vec3};

/// An engine's axes and units. In each, a player looking downrange sees our +x to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frame {
    /// Metres, y up, -z downrange; also raylib's.
    Godot,
    /// Metres, y up, z downrange.
    Unity,
    /// Centimetres, z up, x downrange.
    Unreal,
}

/// What a vector stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VectorKind {
    /// A position or a velocity, which changes units.
    Length,
    /// A normal.
    Direction,
    /// An angular velocity, which changes sign with handedness.
    Spin,
}

impl Frame {
    /// From our frame to the engine's.
    pub fn to_host(self, kind: VectorKind, Vec3 { x, y, z }: Vec3) -> Vec3 {
        let turned = match self {
            Self::Godot => Vec3::new(x, z, -y),
            Self::Unity => Vec3::new(x, z, y),
            Self::Unreal => Vec3::new(y, x, z),
        };
        turned * self.scale(kind)
    }

    /// From the engine's frame to ours.
    pub fn from_host(self, kind: VectorKind, Vec3 { x, y, z }: Vec3) -> Vec3 {
        let turned = match self {
            Self::Godot => Vec3::new(x, -z, y),
            Self::Unity => Vec3::new(x, z, y),
            Self::Unreal => Vec3::new(y, x, z),
        };
        turned * (1.0 / self.scale(kind))
    }

    /// A rotation in our frame, as the engine's quaternion for the same turn. It is normalised, and all zero is none.
    pub fn rotation_to_host(self, rotation: Quat) -> Quat {
        with_axis(rotation, |axis| self.to_host(VectorKind::Spin, axis))
    }

    /// An engine's quaternion, as the same turn in our frame. It is normalised, and all zero is none.
    pub fn rotation_from_host(self, rotation: Quat) -> Quat {
        with_axis(rotation, |axis| self.from_host(VectorKind::Spin, axis))
    }

    fn scale(self, kind: VectorKind) -> f32 {
        match (kind, self) {
            (VectorKind::Length, Self::Unreal) => 30.48,
            (VectorKind::Length, _) => 0.3048,
            (VectorKind::Spin, Self::Unity | Self::Unreal) => -1.0,
            (VectorKind::Spin, Self::Godot) | (VectorKind::Direction, _) => 1.0,
        }
    }
}

/// A rotation's axis changes frames as a spin does, and its angle stays.
fn with_axis(rotation: Quat, convert: impl Fn(Vec3) -> Vec3) -> Quat {
    let Quat { x, y, z, w } = Rotation::normalised(rotation).into();
    let Vec3 { x, y, z } = convert(Vec3::new(x, y, z));
    Quat { x, y, z, w }
}
