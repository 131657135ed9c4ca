//! What a host can plug in: its own laws, integrator, terrain and collision.
//!
//! A batch on several threads calls these from each of them.

use crate::data::bounce::{BounceResult, BounceState};
use crate::data::error::ModelError;
use crate::data::launch::BallState;
use crate::data::surface::GroundSurface;
use crate::math::Vec3;

/// A host's bounce law.
pub trait BounceModel: Send + Sync {
    /// One bounce.
    fn resolve_bounce(&self, state: &BounceState, surface: &GroundSurface) -> Result<BounceResult, ModelError>;
}

/// A flying ball, and the air around it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AerodynamicState {
    /// Over the ground, in ft/s.
    pub velocity: Vec3,
    /// At the ball, in ft/s.
    pub wind_velocity: Vec3,
    /// rad/s.
    pub spin_vector: Vec3,
    /// Feet.
    pub position: Vec3,
    /// Seconds.
    pub current_time: f32,
    /// Feet.
    pub ball_radius: f32,
    /// kg/m³.
    pub air_density_kg_per_m3: f32,
    /// Pa·s.
    pub air_viscosity: f32,
    /// K.
    pub temp_kelvin: f32,
    /// At sea level.
    pub pressure_mm_hg: f32,
    /// Percent.
    pub rel_humidity: f32,
    /// Density × the ball's area ÷ twice its mass, in 1/ft.
    pub c0: f32,
    /// The Reynolds number at 100 mph.
    pub re100: f32,
}

/// A host's drag, lift and spin decay.
pub trait AerodynamicModel: Send + Sync {
    /// In ft/s², without gravity.
    fn acceleration(&self, state: &AerodynamicState) -> Result<Vec3, ModelError>;
    /// The seconds in which the spin would fall to 1/e.
    fn spin_decay_tau(&self, state: &AerodynamicState) -> Result<f32, ModelError>;
}

/// A host's ground.
pub trait Terrain: Send + Sync {
    /// In feet; `None` is off the map, which ends the shot.
    fn height(&self, x: f32, y: f32) -> Result<Option<f32>, ModelError>;
    /// Of length 1, pointing up.
    fn normal(&self, x: f32, y: f32) -> Result<Vec3, ModelError>;
    /// The surface to use, and a material from 0 to 255 that labels events and picks that material's flags.
    fn surface(&self, x: f32, y: f32) -> Result<(GroundSurface, u32), ModelError>;
}

/// A ball on the ground.
#[derive(Clone, Copy)]
pub struct RollState<'a> {
    /// Feet.
    pub position: Vec3,
    /// ft/s.
    pub velocity: Vec3,
    /// rad/s.
    pub spin_vector: Vec3,
    /// Of length 1.
    pub surface_normal: Vec3,
    /// Feet.
    pub ball_radius: f32,
    /// Seconds to move by.
    pub dt: f32,
    /// The world's, of whatever kind.
    pub terrain: &'a dyn Terrain,
}

/// A ball one step further along the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RollResult {
    /// Feet. The solver sets z to the ground's.
    pub new_position: Vec3,
    /// ft/s.
    pub new_velocity: Vec3,
    /// rad/s.
    pub new_spin_vector: Vec3,
    /// Ends the shot.
    pub at_rest: bool,
}

/// A host's law of motion on the ground.
pub trait RollModel: Send + Sync {
    /// One step.
    fn step(&self, state: &RollState<'_>, surface: &GroundSurface) -> Result<RollResult, ModelError>;
}

/// Where an integrator samples the acceleration.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct IntegratorState {
    /// Feet.
    pub position: Vec3,
    /// ft/s.
    pub velocity: Vec3,
    /// Seconds.
    pub time: f32,
}

/// The acceleration of a flying ball, gravity included, in ft/s².
pub type Field<'a> = dyn Fn(&IntegratorState) -> Result<Vec3, ModelError> + 'a;

/// A host's way to move a flying ball, for the libgolf physics.
pub trait Integrator: Send + Sync {
    /// Moves the position and velocity by `dt` seconds. The solver keeps the time.
    fn step(&self, state: &mut BallState, dt: f32, field: &Field<'_>) -> Result<(), ModelError>;
}

/// Where a swept sphere first touches something.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    /// The host's name for what was hit; events repeat it.
    pub object: u64,
    /// How far along the sweep, from 0. At 1 there is no hit.
    pub fraction: f32,
    /// Out of the object, toward the ball.
    pub normal: Vec3,
    /// 0 to 255; the ball bounces and rolls by this material's surface.
    pub material: u32,
}

/// A host's static collision geometry, for the realistic physics.
pub trait Collider: Send + Sync {
    /// Moves a sphere's centre in a straight line, and reports the first thing that it touches.
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError>;
}
