//! The set-up that shots are played in.

mod course;
mod getters;
mod objects;

use std::sync::Arc;

use crate::data::conditions::{AtmosphericData, BallProperties};
use crate::data::course::WindProfile;
use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields, in_range};
use crate::data::launch::LaunchData;
use crate::data::model::{AerodynamicModel, BounceModel, Collider, Integrator, RollModel, Terrain};
use crate::data::outcome::Summary;
use crate::data::surface::{GroundSurface, SurfacePreset};
use crate::data::units::GRAVITY;
use crate::geometry::Scenery;
use crate::geometry::terrain::{Grid, HeightMap, Material, Paint, TerrainBounds, TerrainKind, TerrainView};
use crate::law::aero::{AeroLaw, BuiltInAero};
use crate::law::air::Air;
use crate::law::bounce::BounceLaw;
use crate::law::fitted_aero::FittedAero;
use crate::law::medium::AeroScales;
use crate::law::rolling::GroundAir;
use crate::law::wind::Wind;
use crate::solver::{Models, Physics, Scene, realistic, stepped};

#[derive(Clone)]
enum TerrainSlot {
    Flat(GroundSurface),
    Map(Arc<Grid>),
    Host(Arc<dyn Terrain>),
    Absent { lowest_z: f32 },
}

/// The physics, weather, ball, ground and models. A clone shares the height map, the paint and the models.
///
/// A setter that fails changes nothing. For each slot, the last setter called wins.
#[derive(Clone)]
pub struct World {
    physics: Physics,
    atmosphere: AtmosphericData,
    ball: BallProperties,
    scales: AeroScales,
    curve_scale: f32,
    air: Air,
    aero: BuiltInAero,
    ground_air: GroundAir,
    bounce_law: BounceLaw,
    gravity: f32,
    dt: f32,
    ground: TerrainSlot,
    paint: Option<Arc<Paint>>,
    materials: Arc<[Material; 256]>,
    bounds: TerrainBounds,
    scenery: Scenery,
    /// The course's time at the next strike, in seconds.
    clock: f64,
    wind_profile: WindProfile,
    /// Worked out from `wind_profile` and the clock.
    wind: Option<Wind>,
    aero_model: Option<Arc<dyn AerodynamicModel>>,
    bounce_model: Option<Arc<dyn BounceModel>>,
    roll_model: Option<Arc<dyn RollModel>>,
    integrator: Option<Arc<dyn Integrator>>,
    collider: Option<Arc<dyn Collider>>,
}

impl World {
    /// Standard air and ball, on the physics' own flat ground: libgolf's default, or the fairway preset.
    pub fn new(physics: Physics) -> Self {
        let (law, bounce_law, surface) = match physics {
            Physics::Realistic => (AeroLaw::Fitted, BounceLaw::Turf, GroundSurface::preset(SurfacePreset::Fairway)),
            Physics::Libgolf46 | Physics::Libgolf47 => (AeroLaw::Libgolf, BounceLaw::Libgolf, GroundSurface::default()),
        };
        let (atmosphere, ball, scales) = (AtmosphericData::default(), BallProperties::default(), AeroScales::NONE);
        let air = Air::new(&atmosphere, &ball);
        let aero = BuiltInAero::new(law, &air, scales);
        Self {
            physics,
            atmosphere,
            ball,
            scales,
            curve_scale: 1.0,
            air,
            aero,
            ground_air: GroundAir::new(&aero),
            bounce_law,
            gravity: GRAVITY,
            dt: 0.01,
            ground: TerrainSlot::Flat(surface),
            paint: None,
            materials: Arc::new([Material { surface, hazard: false, is_set: false }; 256]),
            bounds: TerrainBounds::default(),
            scenery: Scenery::NONE.clone(),
            clock: 0.0,
            wind_profile: WindProfile::default(),
            wind: None,
            aero_model: None,
            bounce_model: None,
            roll_model: None,
            integrator: None,
            collider: None,
        }
    }

    /// Plays one shot to its end.
    pub fn simulate(&self, launch: &LaunchData) -> Result<Summary, Error> {
        play(&self.scene(), launch)
    }

    /// Sets the weather.
    pub fn set_atmosphere(&mut self, atmosphere: &AtmosphericData) -> Result<(), Error> {
        atmosphere.check(self.is_realistic())?;
        self.atmosphere = *atmosphere;
        self.update_air();
        Ok(())
    }

    /// Sets the ball's mass and size.
    pub fn set_ball(&mut self, ball: &BallProperties) -> Result<(), Error> {
        ball.check(self.is_realistic())?;
        self.ball = *ball;
        self.update_air();
        Ok(())
    }

    /// In ft/s². Realistic: 0.1 to 1,000.
    pub fn set_gravity(&mut self, gravity: f32) -> Result<(), Error> {
        check_fields(self.is_realistic(), [("gravity", gravity, 0.1, 1000.0)])?;
        self.gravity = gravity;
        Ok(())
    }

    /// The step of the libgolf solver and of a host's roll model: 1e-5 to 10 s.
    pub fn set_time_step(&mut self, dt: f32) -> Result<(), Error> {
        in_range("dt", dt, 1e-5, 10.0)?;
        self.dt = dt;
        Ok(())
    }

    /// Makes the ground flat, with one surface.
    pub fn set_ground(&mut self, surface: &GroundSurface) -> Result<(), Error> {
        surface.check(self.is_realistic())?;
        self.ground = TerrainSlot::Flat(*surface);
        Ok(())
    }

    /// Makes the ground a copy of a height map.
    pub fn set_height_map(&mut self, map: &HeightMap<'_>) -> Result<(), Error> {
        map.check(self.is_realistic())?;
        self.ground = TerrainSlot::Map(Arc::new(Grid::new(map)?));
        Ok(())
    }

    /// Whether it has any model, terrain or collider of the host's.
    pub(crate) fn has_host_code(&self) -> bool {
        let models = [self.aero_model.is_some(), self.bounce_model.is_some(), self.roll_model.is_some()];
        models.contains(&true)
            || self.integrator.is_some()
            || self.collider.is_some()
            || matches!(self.ground, TerrainSlot::Host(_))
    }

    /// Makes the ground a host's.
    pub fn set_terrain(&mut self, terrain: Arc<dyn Terrain>) {
        self.ground = TerrainSlot::Host(terrain);
    }

    /// What the realistic solver may assume of a host's terrain, in feet: nothing is above `max_height`, and no
    /// feature is narrower than `smallest_feature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
    pub fn set_terrain_bounds(&mut self, max_height: f32, smallest_feature: f32) -> Result<(), Error> {
        crate::data::error::finite("maxHeight", max_height)?;
        in_range("smallestFeature", smallest_feature, 0.001, f32::MAX)?;
        self.bounds = TerrainBounds { max_height, smallest_feature: smallest_feature.min(FAR) };
        Ok(())
    }

    /// Sets what a material is in paint, or on a height map, an object or a collider. A hazard ends a shot that touches it,
    /// on a host's terrain too.
    pub fn set_material(&mut self, material: u8, surface: &GroundSurface, hazard: bool) -> Result<(), Error> {
        surface.check(self.is_realistic())?;
        Arc::make_mut(&mut self.materials)[usize::from(material)] =
            Material { surface: *surface, hazard, is_set: true };
        Ok(())
    }

    /// Bounces by a built-in law.
    pub fn set_bounce_law(&mut self, law: BounceLaw) {
        (self.bounce_law, self.bounce_model) = (law, None);
    }

    /// Bounces by a host's model.
    pub fn set_bounce_model(&mut self, model: Arc<dyn BounceModel>) {
        self.bounce_model = Some(model);
    }

    /// Flies by a built-in law.
    pub fn set_aero_law(&mut self, law: AeroLaw) {
        (self.aero.law, self.aero_model) = (law, None);
        self.update_air();
    }

    /// Scales a built-in law's drag coefficient, lift coefficient and spin decay time.
    /// Realistic: 0 to 100, and 0.001 to a million for the last.
    pub fn set_aero_scales(&mut self, drag: f32, lift: f32, spin_decay: f32) -> Result<(), Error> {
        check_fields(
            self.is_realistic(),
            [("drag", drag, 0.0, 100.0), ("lift", lift, 0.0, 100.0), ("spinDecay", spin_decay, 1e-3, 1e6)],
        )?;
        self.scales = AeroScales { drag, lift, spin_decay };
        self.update_air();
        Ok(())
    }

    /// Multiplies the tilt of each launch's spin axis, keeping the total spin: 0 to 3, in the realistic physics.
    pub fn set_curve_scale(&mut self, scale: f32) -> Result<(), Error> {
        self.needs_realistic("a curve scale")?;
        in_range("scale", scale, 0.0, 3.0)?;
        self.curve_scale = scale;
        Ok(())
    }

    /// Flies by a host's model.
    pub fn set_aero_model(&mut self, model: Arc<dyn AerodynamicModel>) {
        self.aero_model = Some(model);
    }

    /// Moves along the ground by a host's model. In the realistic physics it replaces sliding too.
    pub fn set_roll_model(&mut self, model: Arc<dyn RollModel>) {
        self.roll_model = Some(model);
    }

    /// Steps through the air by a host's integrator, in the libgolf physics.
    pub fn set_integrator(&mut self, integrator: Arc<dyn Integrator>) -> Result<(), Error> {
        self.accepts_integrator()?;
        self.integrator = Some(integrator);
        Ok(())
    }

    /// Goes back to the physics' own motion along the ground.
    pub fn clear_roll_model(&mut self) {
        self.roll_model = None;
    }

    /// Goes back to the physics' own step through the air.
    pub fn clear_integrator(&mut self) {
        self.integrator = None;
    }

    pub(crate) fn accepts_integrator(&self) -> Result<()> {
        let refusal = Error::new(ErrorKind::Unsupported, "an integrator", "needs a libgolf physics");
        if self.is_realistic() { Err(refusal) } else { Ok(()) }
    }

    pub(crate) fn needs_realistic(&self, subject: &'static str) -> Result<()> {
        let refusal = Error::new(ErrorKind::Unsupported, subject, "needs the realistic physics");
        if self.is_realistic() { Ok(()) } else { Err(refusal) }
    }

    /// Lasts until the air, the ball or the scales change.
    pub(crate) fn set_fitted_aero(&mut self, fitted: FittedAero) {
        self.aero.fitted = fitted.in_medium(&self.aero.medium);
    }

    pub(crate) fn is_realistic(&self) -> bool {
        self.physics == Physics::Realistic
    }

    fn update_air(&mut self) {
        self.air = Air::new(&self.atmosphere, &self.ball);
        self.aero = BuiltInAero::new(self.aero.law, &self.air, self.scales);
        self.ground_air = GroundAir::new(&self.aero);
    }

    #[inline]
    pub(crate) fn scene(&self) -> Scene<'_> {
        let shape = match &self.ground {
            TerrainSlot::Flat(surface) => TerrainKind::Flat(*surface),
            TerrainSlot::Map(grid) => TerrainKind::Map(grid),
            TerrainSlot::Host(terrain) => TerrainKind::Host(&**terrain),
            &TerrainSlot::Absent { lowest_z } => TerrainKind::Absent { lowest_z },
        };
        let paint = self.paint.as_deref().filter(|_| matches!(shape, TerrainKind::Flat(_) | TerrainKind::Map(_)));
        Scene {
            physics: self.physics,
            air: &self.air,
            aero: &self.aero,
            bounce_law: self.bounce_law,
            gravity: self.gravity,
            dt: self.dt,
            terrain: TerrainView { kind: shape, paint, materials: &*self.materials, realistic: self.is_realistic() },
            bounds: self.bounds,
            models: Models {
                aero: self.aero_model.as_deref(),
                bounce: self.bounce_model.as_deref(),
                roll: self.roll_model.as_deref(),
                integrator: self.integrator.as_deref(),
                collider: self.collider.as_deref(),
            },
            scenery: &self.scenery,
            has_twigs: true,
            wind: self.wind.as_ref(),
            // A host's model is asked only about a flying ball.
            ground_air: if self.aero_model.is_some() { GroundAir::default() } else { self.ground_air },
            curve_scale: self.curve_scale,
            start_time: 0.0,
            clock: self.clock,
        }
    }
}

/// One ball, from its launch to its summary.
pub(crate) fn play(scene: &Scene<'_>, launch: &LaunchData) -> Result<Summary> {
    scene.check_launch(launch)?;
    if scene.physics == Physics::Realistic {
        realistic::Run::play(scene, launch)
    } else {
        let mut run = stepped::Run::from_launch(scene, launch)?;
        run.finish(scene)?;
        run.summary(&run.state())
    }
}
