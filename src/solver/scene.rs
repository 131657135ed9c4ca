//! What a solver is given: the world, borrowed.

use crate::data::error::{FAR, Result, in_range};
use crate::data::launch::LaunchData;
use crate::data::model::{AerodynamicModel, BounceModel, Collider, Integrator, RollModel};
use crate::data::tolerance::LOWEST_HOP;
use crate::geometry::terrain::{Land, TerrainBounds, TerrainKind, TerrainView};
use crate::geometry::{Course, Locale, Scenery};
use crate::law::aero::{AeroLaw, BuiltInAero};
use crate::law::air::Air;
use crate::law::bounce::BounceLaw;
use crate::law::rolling::GroundAir;
use crate::law::wind::Wind;
use crate::math::Vec3;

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
    /// Without them, the caddie can find the shot that foliage would spoil.
    pub has_twigs: bool,
    /// `None` if it is steady.
    pub wind: Option<&'a Wind>,
    pub ground_air: GroundAir,
    /// Multiplies the tilt of each launch's spin axis.
    pub curve_scale: f32,
    /// The host's time when the solver's is 0.
    pub start_time: f32,
    /// The course's time then.
    pub clock: f64,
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
    #[cfg_attr(native, inline(always))]
    pub fn course(&self, origin: Vec3) -> Course<'_> {
        let asks_host = matches!(self.terrain.kind, TerrainKind::Host(_)) || self.models.collider.is_some();
        let land = Land {
            terrain: &self.terrain,
            bounds: self.bounds,
            locale: Locale { origin, radius: self.air.ball_radius, asks_host },
        };
        Course { land, scenery: self.scenery, collider: self.models.collider, clock: self.clock }
    }

    /// The terrain, for what does not depend on a ball's origin.
    #[inline(always)]
    pub fn land(&self) -> Land<'_> {
        self.course(Vec3::ZERO).land
    }

    /// Whether a ball can meet nothing but a level plane of one surface, so that the geometry need never be asked.
    #[cfg_attr(native, inline(always))]
    pub fn is_open_range(&self) -> bool {
        self.land().is_flat()
            && self.terrain.paint.is_none()
            && self.scenery.is_empty()
            && self.models.collider.is_none()
    }

    #[inline(always)]
    pub fn is_vacuum(&self) -> bool {
        self.models.aero.is_none() && self.aero.law == AeroLaw::None
    }

    /// Whether the air's force has no kinks or jumps.
    #[inline(always)]
    pub fn has_smooth_air(&self) -> bool {
        self.models.aero.is_none() && self.aero.law != AeroLaw::Libgolf
    }

    #[inline(always)]
    pub fn is_windy(&self) -> bool {
        self.air.wind != Vec3::ZERO || self.wind.is_some()
    }

    /// Whether the wind stops below some height.
    #[inline(always)]
    pub fn has_wind_layer(&self) -> bool {
        self.air.wind_height.abs() > 1e-4 && self.is_windy()
    }

    /// The speed of the lowest hop, in ft/s.
    #[inline(always)]
    pub fn hop_speed(&self) -> f32 {
        (2.0 * self.gravity * LOWEST_HOP).sqrt()
    }

    /// These models are called at every step, one ball at a time, so vectors would gain nothing.
    pub fn suits_vectors(&self) -> bool {
        let Models { aero, roll, integrator, collider, bounce: _ } = self.models;
        aero.is_none() && roll.is_none() && integrator.is_none() && collider.is_none()
    }
}
