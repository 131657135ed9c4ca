//! Standard traits and shorter calls, for Rust alone.

use std::fmt;

use crate::data::error::{Error, ModelError};
use crate::data::launch::{BallState, LaunchData};
use crate::data::model::{AerodynamicState, RollState};
use crate::data::outcome::Summary;
use crate::law::aero::{AeroLaw, BuiltInAero};
use crate::law::medium::AeroScales;
use crate::math::Vec3;
use crate::world::World;

impl World {
    /// [`World::simulate_batch`], into a new vector.
    pub fn simulate_all(&self, launches: &[LaunchData], threads: u32) -> Vec<Result<Summary, Error>> {
        let mut results = vec![Ok(Summary::default()); launches.len()];
        if let Err(error) = self.simulate_batch(launches, &mut results, threads) {
            results.fill(Err(error));
        }
        results
    }
}

/// Direct calls, for a host's model to wrap. They compute with whatever they are given.
impl AeroLaw {
    /// In ft/s², without gravity. The scales are on the law's coefficients; 1 is none.
    #[cfg_attr(native, inline(always))]
    pub fn acceleration(self, state: &AerodynamicState, drag_scale: f32, lift_scale: f32) -> Vec3 {
        let scales = AeroScales { drag: drag_scale, lift: lift_scale, ..AeroScales::NONE };
        let (aero, flow) = BuiltInAero::for_state(self, state, scales);
        aero.acceleration(&flow)
    }

    /// The seconds in which the spin falls to 1/e, times `scale`. `f32::MAX` if it does not decay.
    #[inline(always)]
    pub fn spin_decay_tau(self, state: &AerodynamicState, scale: f32) -> f32 {
        let (aero, flow) = BuiltInAero::for_state(self, state, AeroScales { spin_decay: scale, ..AeroScales::NONE });
        aero.tau(&flow, state.velocity)
    }
}

/// The state at time 0, with no acceleration, and `start_z` as its z.
impl From<LaunchData> for BallState {
    fn from(launch: LaunchData) -> Self {
        launch.state()
    }
}

impl fmt::Display for ModelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "a host's model failed with code {}", self.0)
    }
}

impl std::error::Error for ModelError {}

impl fmt::Debug for RollState<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RollState")
            .field("position", &self.position)
            .field("velocity", &self.velocity)
            .field("spin_vector", &self.spin_vector)
            .field("surface_normal", &self.surface_normal)
            .field("ball_radius", &self.ball_radius)
            .field("dt", &self.dt)
            .finish_non_exhaustive()
    }
}
