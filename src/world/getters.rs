//! Reading a world's settings back.

use std::fmt;
use std::sync::Arc;

use super::{TerrainSlot, World};
use crate::data::conditions::{AtmosphericData, BallProperties};
use crate::data::course::WindProfile;
use crate::data::surface::GroundSurface;
use crate::geometry::Scenery;
use crate::law::aero::AeroLaw;
use crate::law::bounce::BounceLaw;
use crate::solver::Physics;

impl World {
    /// The physics that the world was made with.
    pub fn physics(&self) -> Physics {
        self.physics
    }

    /// The weather.
    pub fn atmosphere(&self) -> AtmosphericData {
        self.atmosphere
    }

    /// The ball's mass and size.
    pub fn ball(&self) -> BallProperties {
        self.ball
    }

    /// In feet. A ball's centre is this far above its position.
    pub fn ball_radius(&self) -> f32 {
        self.air.ball_radius
    }

    /// In ft/s².
    pub fn gravity(&self) -> f32 {
        self.gravity
    }

    /// The step of the libgolf solver and of a host's roll model, in seconds.
    pub fn time_step(&self) -> f32 {
        self.dt
    }

    /// The surface of flat ground; `None` for any other terrain.
    pub fn ground(&self) -> Option<GroundSurface> {
        if let TerrainSlot::Flat(surface) = self.ground { Some(surface) } else { None }
    }

    /// A material's surface.
    pub fn material(&self, material: u8) -> GroundSurface {
        self.materials[usize::from(material)].surface
    }

    /// Whether a material ends a shot that touches it.
    pub fn is_hazard(&self, material: u8) -> bool {
        self.materials[usize::from(material)].hazard
    }

    /// `None` if a host's model has replaced the built-in law.
    pub fn aero_law(&self) -> Option<AeroLaw> {
        self.aero_model.is_none().then_some(self.aero.law)
    }

    /// `None` if a host's model has replaced the built-in law.
    pub fn bounce_law(&self) -> Option<BounceLaw> {
        self.bounce_model.is_none().then_some(self.bounce_law)
    }

    /// The scales on the drag coefficient, the lift coefficient and the spin decay time.
    pub fn aero_scales(&self) -> [f32; 3] {
        [self.scales.drag, self.scales.lift, self.scales.spin_decay]
    }

    /// The factor on the tilt of each launch's spin axis.
    pub fn curve_scale(&self) -> f32 {
        self.curve_scale
    }

    /// The course's time at the next strike, in seconds.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// The wind's shear and gusts.
    pub fn wind_profile(&self) -> WindProfile {
        self.wind_profile
    }

    pub(crate) fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    /// Whether all but the objects and the clock is as it is in another.
    pub(crate) fn differs_only_in_objects(&self, other: &Self) -> bool {
        fn address<T: ?Sized>(model: &Option<Arc<T>>) -> Option<*const ()> {
            model.as_ref().map(|model| Arc::as_ptr(model).cast())
        }
        let settings = |world: &Self| {
            let Self { atmosphere, ball, scales, bounce_law, gravity, dt, bounds, wind_profile, .. } = *world;
            let models = [
                address(&world.aero_model),
                address(&world.bounce_model),
                address(&world.roll_model),
                address(&world.collider),
            ];
            (atmosphere, ball, scales, world.aero.law, bounce_law, gravity, dt, bounds, wind_profile, models)
        };
        let has_same_terrain = match (&self.ground, &other.ground) {
            (TerrainSlot::Flat(own), TerrainSlot::Flat(other)) => own == other,
            (TerrainSlot::Map(own), TerrainSlot::Map(other)) => Arc::ptr_eq(own, other),
            (TerrainSlot::Host(own), TerrainSlot::Host(other)) => Arc::ptr_eq(own, other),
            (TerrainSlot::Absent { lowest_z: own }, TerrainSlot::Absent { lowest_z: other }) => own == other,
            _ => false,
        };
        let has_same_materials = Arc::ptr_eq(&self.materials, &other.materials) || self.materials == other.materials;
        has_same_terrain
            && has_same_materials
            && address(&self.paint) == address(&other.paint)
            && settings(self) == settings(other)
            && self.scenery.has_same_cups(&other.scenery)
    }

    /// The same ball, gravity and built-in laws, with nothing else but flat ground: the world's own, or material 0.
    pub(crate) fn driving_range(&self) -> Self {
        let ground = TerrainSlot::Flat(self.ground().unwrap_or(self.material(0)));
        let Self { ball, scales, curve_scale, air, aero, bounce_law, gravity, .. } = *self;
        Self { ball, scales, curve_scale, air, aero, bounce_law, gravity, ground, ..Self::new(self.physics) }
    }
}

/// Shows the settings, but not the map, the objects or a host's models.
impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("World")
            .field("physics", &self.physics())
            .field("atmosphere", &self.atmosphere())
            .field("wind_profile", &self.wind_profile())
            .field("clock", &self.clock())
            .field("ball", &self.ball())
            .field("gravity", &self.gravity())
            .field("time_step", &self.time_step())
            .field("ground", &self.ground())
            .field("aero_law", &self.aero_law())
            .field("aero_scales", &self.aero_scales())
            .field("curve_scale", &self.curve_scale())
            .field("bounce_law", &self.bounce_law())
            .field("cup_position", &self.cup_position())
            .finish_non_exhaustive()
    }
}
