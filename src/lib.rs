//! A golf ball's flight, bounce and roll.
//!
//! Feet, seconds and radians unless a name says otherwise; x right, y downrange, z up.
//!
//! ```
//! use golf::{LaunchData, Physics, World};
//!
//! let world = World::new(Physics::Realistic);
//! let drive = LaunchData { ball_speed_mph: 167.0, launch_angle_deg: 11.0, backspin_rpm: 2700.0, ..LaunchData::default() };
//! let summary = world.simulate(&drive)?;
//! assert!((250.0..290.0).contains(&summary.carry_yd));
//! # Ok::<(), golf::Error>(())
//! ```
#![warn(missing_debug_implementations)]

mod aim;
mod batch;
mod calibrate;
mod conveniences;
mod data;
#[allow(unsafe_code, reason = "the boundary with C")]
mod ffi;
mod frame;
mod geometry;
mod law;
pub mod libgolf;
mod math;
mod play;
mod shot;
mod solver;
mod trace;
mod world;

pub use aim::*;
pub use calibrate::*;
pub use data::bounce::{BounceResult, BounceState};
pub use data::conditions::{AtmosphericData, BallProperties};
pub use data::course::{Cup, Lie, Mesh, Motion, Role, WindProfile};
pub use data::error::{Error, ErrorKind, ModelError};
pub use data::launch::{BallState, LaunchData};
pub use data::live::{Effect, Key, Pose, Triangle};
pub use data::model::{
    AerodynamicModel, AerodynamicState, BounceModel, Collider, Field, Hit, Integrator, IntegratorState, RollModel,
    RollResult, RollState, Terrain,
};
pub use data::outcome::{End, Event, EventKind, Summary};
pub use data::surface::{GroundSurface, SurfacePreset};
pub use data::swing::{Club, ClubPreset, Conditions, Swing};
pub use frame::{Frame, VectorKind};
pub use geometry::terrain::{HeightMap, Interpolation, MaterialMap};
pub use geometry::{Object, ObjectShape};
pub use law::aero::AeroLaw;
pub use law::air::Air;
pub use law::bounce::BounceLaw;
pub use math::{Quat, Vec3};
pub use play::Play;
pub use shot::Shot;
pub use solver::Physics;
pub use trace::Trace;
pub use world::World;

/// For this project's own tests and fitting tool. Not part of the interface: it may change in any release.
#[doc(hidden)]
pub mod unstable {
    pub use crate::law::fitted_aero::FittedAero;
    pub use crate::math::VectorLevel;
    use crate::{Error, LaunchData, Summary, World};

    pub fn set_fitted_aero(world: &mut World, fitted: FittedAero) {
        world.set_fitted_aero(fitted);
    }

    pub fn simulate_batch_at(
        level: VectorLevel,
        world: &World,
        launches: &[LaunchData],
        threads: u32,
    ) -> Vec<Result<Summary, Error>> {
        let mut results = vec![Ok(Summary::default()); launches.len()];
        world
            .simulate_batch_at(level, launches, &mut results, threads)
            .map_or_else(|error| vec![Err(error)], |()| results)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustPage;
