//! The tables of function pointers by which a host plugs in its own models.

use std::ffi::c_void;

use super::boundary::GolfStatus;
use crate::{AerodynamicState, BallState, BounceResult, BounceState, GroundSurface, Hit, IntegratorState, Vec3};

/// A host's bounce law. This is how every table works:
///
/// The library copies it. It calls `release`, which may be null, once for each successful set, on the thread where
/// the last world, shot or play lets go; after a failed set, never. A callback that returns anything but `GOLF_OK`, or
/// a number that is not finite, stops the call with `GOLF_ERROR_CALLBACK`. Callbacks must not throw or `longjmp`. They
/// may call the library. A batch on several threads calls them from each.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfBounceModel {
    pub user: *mut c_void,
    pub resolve_bounce: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            state: *const BounceState,
            surface: *const GroundSurface,
            out: *mut BounceResult,
        ) -> GolfStatus,
    >,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

/// A host's drag, lift and spin decay.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfAerodynamicModel {
    pub user: *mut c_void,
    /// ft/s², without gravity.
    pub compute_acceleration:
        Option<unsafe extern "C" fn(user: *mut c_void, state: *const AerodynamicState, out: *mut Vec3) -> GolfStatus>,
    /// The seconds in which the spin would fall to 1/e.
    pub compute_spin_decay_tau:
        Option<unsafe extern "C" fn(user: *mut c_void, state: *const AerodynamicState, out: *mut f32) -> GolfStatus>,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

/// A host's ground.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfTerrain {
    pub user: *mut c_void,
    /// Feet. `GOLF_NO_GROUND` ends the shot off the map.
    pub get_height: Option<unsafe extern "C" fn(user: *mut c_void, x: f32, y: f32, out: *mut f32) -> GolfStatus>,
    /// Of length 1, pointing up.
    pub get_normal: Option<unsafe extern "C" fn(user: *mut c_void, x: f32, y: f32, out: *mut Vec3) -> GolfStatus>,
    /// `out` is the surface used. `material` (0 to 255, preset to 0) labels events and picks that material's flags.
    pub get_surface: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            x: f32,
            y: f32,
            out: *mut GroundSurface,
            material: *mut u32,
        ) -> GolfStatus,
    >,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

/// A ball on the ground.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfRollState {
    /// Feet.
    pub position: Vec3,
    /// ft/s.
    pub velocity: Vec3,
    /// rad/s.
    pub spin_vector: Vec3,
    pub surface_normal: Vec3,
    /// Feet.
    pub ball_radius: f32,
    /// Seconds to move by.
    pub dt: f32,
    /// The world's, of whatever kind. Valid during the call.
    pub terrain: *const GolfTerrain,
}

/// A ball one step further along the ground. The solver sets its z to the ground's.
#[repr(C)]
pub struct GolfRollResult {
    pub new_position: Vec3,
    pub new_velocity: Vec3,
    pub new_spin_vector: Vec3,
    /// Not 0 ends the shot.
    pub at_rest: u32,
}

/// A host's law of motion on the ground. In the realistic physics it replaces sliding too.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfRollModel {
    pub user: *mut c_void,
    pub step: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            state: *const GolfRollState,
            surface: *const GroundSurface,
            out: *mut GolfRollResult,
        ) -> GolfStatus,
    >,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

/// The acceleration of a flying ball, gravity included, in ft/s². Valid during the call that it is given to.
#[repr(C)]
pub struct GolfField {
    pub context: *mut c_void,
    pub sample:
        Option<unsafe extern "C" fn(context: *mut c_void, state: *const IntegratorState, out: *mut Vec3) -> GolfStatus>,
}

/// A host's way to move a flying ball by `dt` seconds, for the libgolf physics. The solver keeps the time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfIntegrator {
    pub user: *mut c_void,
    pub step: Option<
        unsafe extern "C" fn(user: *mut c_void, state: *mut BallState, dt: f32, field: *const GolfField) -> GolfStatus,
    >,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

/// The engine's own collision, which must be static: sweeps run ahead of the shot's time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfCollider {
    pub user: *mut c_void,
    /// Moves a sphere's centre, which is the ball's position + (0, 0, radius), in a straight line. `out` arrives with
    /// fraction 1, which means no hit. A hit counts only when the ball is moving into it.
    pub sweep: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            from: *const Vec3,
            to: *const Vec3,
            radius: f32,
            out: *mut Hit,
        ) -> GolfStatus,
    >,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}
