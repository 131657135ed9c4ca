//! The two solvers, and what they share.

mod host;
pub mod realistic;
pub mod record;
pub mod stepped;
pub mod stops;

use crate::data::model::{AerodynamicModel, BounceModel, Collider, Integrator, RollModel};
use crate::geometry::terrain::TerrainView;
use crate::law::aero::BuiltInAero;
use crate::law::air::Air;
use crate::law::bounce::BounceLaw;

/// A shot that is still moving after this many seconds ends.
pub const TIME_LIMIT: f32 = 120.0;

/// Picks the solver, and the laws and ground that a world starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Physics {
    /// What libgolf 4.6.1 computes, quirks included.
    Libgolf46,
    /// With the changes of libgolf 4.7.0.
    Libgolf47,
    /// Exact impacts, real turf and launch-monitor distances.
    Realistic,
}

/// A host's models. Each one that is present replaces the built-in.
#[derive(Clone, Copy, Default)]
pub struct Models<'a> {
    pub aero: Option<&'a dyn AerodynamicModel>,
    pub bounce: Option<&'a dyn BounceModel>,
    pub roll: Option<&'a dyn RollModel>,
    pub integrator: Option<&'a dyn Integrator>,
    pub collider: Option<&'a dyn Collider>,
}

/// What the realistic solver may assume of a host's terrain, in feet.
#[derive(Clone, Copy, Debug)]
pub struct TerrainBounds {
    pub max_height: f32,
    pub smallest_feature: f32,
}

impl Default for TerrainBounds {
    fn default() -> Self {
        Self { max_height: f32::INFINITY, smallest_feature: 1.0 }
    }
}

/// All that is constant while a ball moves, borrowed from a world or from a C++ host.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub physics: Physics,
    pub air: &'a Air,
    pub aero: &'a BuiltInAero,
    pub bounce_law: BounceLaw,
    /// ft/s².
    pub gravity: f32,
    /// Seconds.
    pub dt: f32,
    pub terrain: TerrainView<'a>,
    pub bounds: TerrainBounds,
    pub models: Models<'a>,
    /// Its x and y.
    pub cup: Option<[f32; 2]>,
    /// Multiplies the tilt of each launch's spin axis.
    pub curve_scale: f32,
    /// The host's time when the solver's is 0.
    pub start_time: f32,
}

impl Scene<'_> {
    /// These models are called at every step, one ball at a time, so vectors would gain nothing.
    pub fn suits_vectors(&self) -> bool {
        let Models { aero, roll, integrator, collider, bounce: _ } = self.models;
        aero.is_none() && roll.is_none() && integrator.is_none() && collider.is_none()
    }
}
