//! The two solvers, and what they share.

mod host;
pub mod realistic;
pub mod record;
pub mod stepped;
pub mod stops;

use crate::data::error::{FAR, Result, in_range};
use crate::data::launch::LaunchData;
use crate::data::model::{AerodynamicModel, BounceModel, Collider, Integrator, RollModel};
pub use crate::geometry::terrain::TerrainBounds;
use crate::geometry::terrain::{TerrainKind, TerrainView};
use crate::geometry::{Course, Scenery};
use crate::law::aero::BuiltInAero;
use crate::law::air::Air;
use crate::law::bounce::BounceLaw;
use crate::law::wind::Wind;
use crate::math::Vec3;

/// A shot that is still moving after this many seconds ends.
pub const TIME_LIMIT: f32 = 120.0;

/// Whether the usual steps are compiled apart from the general ones, which have the same bits. A download has no room
/// for them, and a debug build has neither the stack nor the time.
const SPECIALISED: bool = !cfg!(any(target_arch = "wasm32", debug_assertions));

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
    pub scenery: &'a Scenery,
    /// `None` if it is steady.
    pub wind: Option<&'a Wind>,
    /// The x and y of the cup that takes a ball by a rule. The real cup is in the scenery.
    pub cup: Option<[f32; 2]>,
    /// The air's drag on a fast ball on the ground, in 1/ft.
    pub ground_air_drag: f32,
    /// Multiplies the tilt of each launch's spin axis.
    pub curve_scale: f32,
    /// The host's time when the solver's is 0.
    pub start_time: f32,
}

impl Scene<'_> {
    /// Without a terrain `startZ` is absolute, and so may be below 0.
    #[inline]
    pub fn check_launch(&self, launch: &LaunchData) -> Result<()> {
        if matches!(self.terrain.kind, TerrainKind::Absent { .. }) {
            LaunchData { start_z: 0.0, ..*launch }.check(true)?;
            return in_range("startZ", launch.start_z, -FAR, FAR);
        }
        launch.check(self.physics == Physics::Realistic)
    }

    /// The geometry, for a ball whose positions are measured from `origin`.
    #[inline(always)]
    pub fn course(&self, origin: Vec3) -> Course<'_> {
        let (terrain, collider, radius) = (&self.terrain, self.models.collider, self.air.ball_radius);
        Course { terrain, bounds: self.bounds, scenery: self.scenery, collider, radius, origin }
    }

    /// These models are called at every step, one ball at a time, so vectors would gain nothing.
    pub fn suits_vectors(&self) -> bool {
        let Models { aero, roll, integrator, collider, bounce: _ } = self.models;
        aero.is_none() && roll.is_none() && integrator.is_none() && collider.is_none()
    }
}
