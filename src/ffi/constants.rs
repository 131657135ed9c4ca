//! The numbers that stand for choices. C passes them as integers, so each is looked up.

use super::boundary::Outcome;
use crate::{AeroLaw, BounceLaw, ClubPreset, Error, Frame, Interpolation, Physics, SurfacePreset, VectorKind};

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
/// The fitted law's form, with constants for a tour ball tracked by radar.
pub const GOLF_AERO_TOUR: u32 = 3;

pub const GOLF_SURFACE_FAIRWAY: u32 = 0;
pub const GOLF_SURFACE_FIRM_FAIRWAY: u32 = 1;
/// Stimp 10.
pub const GOLF_SURFACE_GREEN: u32 = 2;
pub const GOLF_SURFACE_ROUGH: u32 = 3;
pub const GOLF_SURFACE_SAND: u32 = 4;
pub const GOLF_SURFACE_PATH: u32 = 5;
/// Stimp 10.5.
pub const GOLF_SURFACE_FIRM_GREEN: u32 = 6;
/// Grass.
pub const GOLF_SURFACE_TEE: u32 = 7;
/// Artificial turf.
pub const GOLF_SURFACE_MAT: u32 = 8;
/// Between the green and the fairway.
pub const GOLF_SURFACE_FRINGE: u32 = 9;
/// Between the fairway and the rough.
pub const GOLF_SURFACE_FIRST_CUT: u32 = 10;
pub const GOLF_SURFACE_DEEP_ROUGH: u32 = 11;
pub const GOLF_SURFACE_PINE_STRAW: u32 = 12;
/// A trunk or a rail.
pub const GOLF_SURFACE_WOOD: u32 = 13;
/// For mini-golf.
pub const GOLF_SURFACE_CARPET: u32 = 14;

pub const GOLF_CLUB_DRIVER: u32 = 0;
pub const GOLF_CLUB_3_WOOD: u32 = 1;
pub const GOLF_CLUB_5_WOOD: u32 = 2;
pub const GOLF_CLUB_HYBRID: u32 = 3;
pub const GOLF_CLUB_3_IRON: u32 = 4;
pub const GOLF_CLUB_4_IRON: u32 = 5;
pub const GOLF_CLUB_5_IRON: u32 = 6;
pub const GOLF_CLUB_6_IRON: u32 = 7;
pub const GOLF_CLUB_7_IRON: u32 = 8;
pub const GOLF_CLUB_8_IRON: u32 = 9;
pub const GOLF_CLUB_9_IRON: u32 = 10;
pub const GOLF_CLUB_PITCHING_WEDGE: u32 = 11;
pub const GOLF_CLUB_GAP_WEDGE: u32 = 12;
pub const GOLF_CLUB_SAND_WEDGE: u32 = 13;
pub const GOLF_CLUB_LOB_WEDGE: u32 = 14;
pub const GOLF_CLUB_PUTTER: u32 = 15;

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
    let choices = [
        (GOLF_AERO_LIBGOLF, AeroLaw::Libgolf),
        (GOLF_AERO_FITTED, AeroLaw::Fitted),
        (GOLF_AERO_NONE, AeroLaw::None),
        (GOLF_AERO_TOUR, AeroLaw::Tour),
    ];
    choose("law", value, "a GOLF_AERO_ constant", &choices)
}

const SURFACES: [(u32, SurfacePreset); 15] = [
    (GOLF_SURFACE_FAIRWAY, SurfacePreset::Fairway),
    (GOLF_SURFACE_FIRM_FAIRWAY, SurfacePreset::FirmFairway),
    (GOLF_SURFACE_GREEN, SurfacePreset::Green),
    (GOLF_SURFACE_ROUGH, SurfacePreset::Rough),
    (GOLF_SURFACE_SAND, SurfacePreset::Sand),
    (GOLF_SURFACE_PATH, SurfacePreset::Path),
    (GOLF_SURFACE_FIRM_GREEN, SurfacePreset::FirmGreen),
    (GOLF_SURFACE_TEE, SurfacePreset::Tee),
    (GOLF_SURFACE_MAT, SurfacePreset::Mat),
    (GOLF_SURFACE_FRINGE, SurfacePreset::Fringe),
    (GOLF_SURFACE_FIRST_CUT, SurfacePreset::FirstCut),
    (GOLF_SURFACE_DEEP_ROUGH, SurfacePreset::DeepRough),
    (GOLF_SURFACE_PINE_STRAW, SurfacePreset::PineStraw),
    (GOLF_SURFACE_WOOD, SurfacePreset::Wood),
    (GOLF_SURFACE_CARPET, SurfacePreset::Carpet),
];

pub(super) fn preset(value: u32) -> Outcome<SurfacePreset> {
    surface("preset", value)
}

pub(super) fn surface(name: &'static str, value: u32) -> Outcome<SurfacePreset> {
    choose(name, value, "a GOLF_SURFACE_ constant", &SURFACES)
}

pub(super) fn surface_number(preset: SurfacePreset) -> u32 {
    SURFACES.iter().find(|choice| choice.1 == preset).map_or(GOLF_SURFACE_FAIRWAY, |choice| choice.0)
}

pub(super) fn club(value: u32) -> Outcome<ClubPreset> {
    let choices = [
        (GOLF_CLUB_DRIVER, ClubPreset::Driver),
        (GOLF_CLUB_3_WOOD, ClubPreset::Wood3),
        (GOLF_CLUB_5_WOOD, ClubPreset::Wood5),
        (GOLF_CLUB_HYBRID, ClubPreset::Hybrid),
        (GOLF_CLUB_3_IRON, ClubPreset::Iron3),
        (GOLF_CLUB_4_IRON, ClubPreset::Iron4),
        (GOLF_CLUB_5_IRON, ClubPreset::Iron5),
        (GOLF_CLUB_6_IRON, ClubPreset::Iron6),
        (GOLF_CLUB_7_IRON, ClubPreset::Iron7),
        (GOLF_CLUB_8_IRON, ClubPreset::Iron8),
        (GOLF_CLUB_9_IRON, ClubPreset::Iron9),
        (GOLF_CLUB_PITCHING_WEDGE, ClubPreset::PitchingWedge),
        (GOLF_CLUB_GAP_WEDGE, ClubPreset::GapWedge),
        (GOLF_CLUB_SAND_WEDGE, ClubPreset::SandWedge),
        (GOLF_CLUB_LOB_WEDGE, ClubPreset::LobWedge),
        (GOLF_CLUB_PUTTER, ClubPreset::Putter),
    ];
    choose("preset", value, "a GOLF_CLUB_ constant", &choices)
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
