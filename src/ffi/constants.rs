//! The numbers that stand for choices. C passes them as integers, so each is looked up.

use super::boundary::Outcome;
use crate::{AeroLaw, BounceLaw, Error, Frame, Interpolation, Physics, SurfacePreset, VectorKind};

/// What libgolf 4.6.1 computes, quirks included.
pub const GOLF_PHYSICS_LIBGOLF_4_6: u32 = 0;
/// With the changes of libgolf 4.7.0.
pub const GOLF_PHYSICS_LIBGOLF_4_7: u32 = 1;
/// Exact impacts, real turf and launch-monitor distances.
pub const GOLF_PHYSICS_REALISTIC: u32 = 2;

/// The law that libgolf runs.
pub const GOLF_BOUNCE_LIBGOLF: u32 = 0;
/// The law that libgolf's manual describes.
pub const GOLF_BOUNCE_SIMPLE: u32 = 1;
/// An impulse with friction, on turf that gives way.
pub const GOLF_BOUNCE_TURF: u32 = 2;

pub const GOLF_AERO_LIBGOLF: u32 = 0;
/// Smooth, and fitted to launch monitors.
pub const GOLF_AERO_FITTED: u32 = 1;
/// A vacuum.
pub const GOLF_AERO_NONE: u32 = 2;

pub const GOLF_SURFACE_FAIRWAY: u32 = 0;
pub const GOLF_SURFACE_FIRM_FAIRWAY: u32 = 1;
/// Stimp 10.
pub const GOLF_SURFACE_GREEN: u32 = 2;
/// An estimate, like the next two.
pub const GOLF_SURFACE_ROUGH: u32 = 3;
pub const GOLF_SURFACE_SAND: u32 = 4;
pub const GOLF_SURFACE_PATH: u32 = 5;

/// Bicubic, through the samples.
pub const GOLF_MAP_SMOOTH: u32 = 0;
/// Each cell is cut from (i, j) to (i + 1, j + 1).
pub const GOLF_MAP_TRIANGLES: u32 = 1;
/// Each cell is cut from (i + 1, j) to (i, j + 1).
pub const GOLF_MAP_TRIANGLES_FLIPPED: u32 = 2;

/// A flag: the material ends a shot that touches it.
pub const GOLF_MATERIAL_HAZARD: u32 = 1;

pub const GOLF_AIM_LAND: u32 = 0;
pub const GOLF_AIM_REST: u32 = 1;
pub const GOLF_AIM_HOLE: u32 = 2;

/// Metres, y up, -z downrange; also raylib's.
pub const GOLF_FRAME_GODOT: u32 = 0;
/// Metres, y up, z downrange.
pub const GOLF_FRAME_UNITY: u32 = 1;
/// Centimetres, z up, x downrange.
pub const GOLF_FRAME_UNREAL: u32 = 2;

/// Positions and velocities.
pub const GOLF_VECTOR_LENGTH: u32 = 0;
/// Normals.
pub const GOLF_VECTOR_DIRECTION: u32 = 1;
/// Changes sign with handedness.
pub const GOLF_VECTOR_SPIN: u32 = 2;

pub(super) fn choose<T: Copy>(
    name: &'static str,
    value: u32,
    expected: &'static str,
    choices: &[(u32, T)],
) -> Outcome<T> {
    let chosen = choices.iter().find(|choice| choice.0 == value).map(|choice| choice.1);
    chosen.ok_or_else(|| Error::invalid(name, value, expected).into())
}

pub(super) fn physics(value: u32) -> Outcome<Physics> {
    let choices = [
        (GOLF_PHYSICS_LIBGOLF_4_6, Physics::Libgolf46),
        (GOLF_PHYSICS_LIBGOLF_4_7, Physics::Libgolf47),
        (GOLF_PHYSICS_REALISTIC, Physics::Realistic),
    ];
    choose("physics", value, "a GOLF_PHYSICS_ constant", &choices)
}

pub(super) fn bounce_law(value: u32) -> Outcome<BounceLaw> {
    let choices = [
        (GOLF_BOUNCE_LIBGOLF, BounceLaw::Libgolf),
        (GOLF_BOUNCE_SIMPLE, BounceLaw::Simple),
        (GOLF_BOUNCE_TURF, BounceLaw::Turf),
    ];
    choose("law", value, "a GOLF_BOUNCE_ constant", &choices)
}

pub(super) fn aero_law(value: u32) -> Outcome<AeroLaw> {
    let choices =
        [(GOLF_AERO_LIBGOLF, AeroLaw::Libgolf), (GOLF_AERO_FITTED, AeroLaw::Fitted), (GOLF_AERO_NONE, AeroLaw::None)];
    choose("law", value, "a GOLF_AERO_ constant", &choices)
}

pub(super) fn preset(value: u32) -> Outcome<SurfacePreset> {
    let choices = [
        (GOLF_SURFACE_FAIRWAY, SurfacePreset::Fairway),
        (GOLF_SURFACE_FIRM_FAIRWAY, SurfacePreset::FirmFairway),
        (GOLF_SURFACE_GREEN, SurfacePreset::Green),
        (GOLF_SURFACE_ROUGH, SurfacePreset::Rough),
        (GOLF_SURFACE_SAND, SurfacePreset::Sand),
        (GOLF_SURFACE_PATH, SurfacePreset::Path),
    ];
    choose("preset", value, "a GOLF_SURFACE_ constant", &choices)
}

pub(super) fn interpolation(value: u32) -> Outcome<Interpolation> {
    let choices = [
        (GOLF_MAP_SMOOTH, Interpolation::Smooth),
        (GOLF_MAP_TRIANGLES, Interpolation::Triangles),
        (GOLF_MAP_TRIANGLES_FLIPPED, Interpolation::TrianglesFlipped),
    ];
    choose("interpolation", value, "a GOLF_MAP_ constant", &choices)
}

pub(super) fn frame(value: u32) -> Outcome<Frame> {
    let choices =
        [(GOLF_FRAME_GODOT, Frame::Godot), (GOLF_FRAME_UNITY, Frame::Unity), (GOLF_FRAME_UNREAL, Frame::Unreal)];
    choose("frame", value, "a GOLF_FRAME_ constant", &choices)
}

pub(super) fn vector_kind(value: u32) -> Outcome<VectorKind> {
    let choices = [
        (GOLF_VECTOR_LENGTH, VectorKind::Length),
        (GOLF_VECTOR_DIRECTION, VectorKind::Direction),
        (GOLF_VECTOR_SPIN, VectorKind::Spin),
    ];
    choose("kind", value, "a GOLF_VECTOR_ constant", &choices)
}
