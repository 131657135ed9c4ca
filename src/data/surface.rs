//! What the ground is made of.

use crate::data::error::{FAR, Field, Result, check_fields};
use crate::data::units::DEGREE;
use crate::math::lanes;

/// The realistic physics' limit on both frictions.
pub const MAX_FRICTION: f32 = 10.0;

/// A kind of ground. The ranges are those of the realistic physics.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundSurface<L = f32> {
    /// The z of flat ground, in feet. Other terrains ignore it.
    pub height: L,
    /// The part of the speed into the ground that a gentle bounce returns, 0 to 1.
    pub restitution: L,
    /// Friction in a bounce and in a slide, 0 to 10.
    pub friction_static: L,
    /// Rolling resistance, 0 to 10.
    pub friction_dynamic: L,
    /// From 0, the softest. At 1 or more the ground is rigid.
    pub firmness: L,
    /// The part of the spin that a bounce keeps, 0 to 1. In the turf law, of the spin about the normal.
    pub spin_retention: L,
    /// Radians, 0 to π/2. libgolf: the landing angle from which a ball bites. Turf law: how far the turf gives way.
    pub critical_angle: L,
}
lanes!(GroundSurface {
    height,
    restitution,
    friction_static,
    friction_dynamic,
    firmness,
    spin_retention,
    critical_angle
});

/// libgolf's ground.
impl Default for GroundSurface {
    fn default() -> Self {
        Self::new([0.4, 0.5, 0.2, 0.8, 0.75], 15.0)
    }
}

/// Ready-made ground for the realistic physics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SurfacePreset {
    /// Fitted to launch monitors' total distances. Stimp 4.55.
    Fairway,
    /// Fitted to a USGA range test. Stimp 5.7.
    FirmFairway,
    /// Stimp 10.
    Green,
    /// An estimate.
    Rough,
    /// An estimate. A ball runs down a face of more than 34°.
    Sand,
    /// A rigid cart path; an estimate.
    Path,
    /// Fitted to the USGA's and R&A's landings on a firm green. Stimp 10.5.
    FirmGreen,
    /// A grass tee, fitted to measured bounces. Its roll is an estimate.
    Tee,
    /// A mat of artificial turf, fitted to measured bounces. Its roll is an estimate.
    Mat,
    /// Between the green and the fairway; an estimate. Stimp 7.
    Fringe,
    /// Between the fairway and the rough; an estimate. Stimp 2.6.
    FirstCut,
    /// An estimate.
    DeepRough,
    /// An estimate.
    PineStraw,
    /// A trunk or a rail; an estimate.
    Wood,
    /// For mini-golf; an estimate. Stimp 9.
    Carpet,
}

impl SurfacePreset {
    /// In the order of their numbers in C.
    pub const ALL: &[Self] = &[
        Self::Fairway,
        Self::FirmFairway,
        Self::Green,
        Self::Rough,
        Self::Sand,
        Self::Path,
        Self::FirmGreen,
        Self::Tee,
        Self::Mat,
        Self::Fringe,
        Self::FirstCut,
        Self::DeepRough,
        Self::PineStraw,
        Self::Wood,
        Self::Carpet,
    ];
}

impl GroundSurface {
    /// An obstacle whose material was never set. An estimate.
    pub(crate) const WOOD: Self = Self::new([0.55, 0.4, 0.04, 1.0, 0.9], 0.0);
    /// A cup's rim and wall. An estimate, which gives Penner's capture speeds.
    pub(crate) const RIM: Self = Self::new([0.1, 0.35, 0.05, 1.0, 1.0], 0.0);
    /// It stops a ball soon.
    pub(crate) const CUP_FLOOR: Self = Self { friction_dynamic: 0.5, ..Self::RIM };
    /// An estimate.
    pub(crate) const FLAGSTICK: Self = Self { friction_static: 0.3, ..Self::RIM };

    const fn new(fields: [f32; 5], critical_degrees: f32) -> Self {
        let [restitution, friction_static, friction_dynamic, firmness, spin_retention] = fields;
        let critical_angle = critical_degrees * DEGREE;
        Self { height: 0.0, restitution, friction_static, friction_dynamic, firmness, spin_retention, critical_angle }
    }

    /// A preset, at height 0.
    pub fn preset(preset: SurfacePreset) -> Self {
        match preset {
            SurfacePreset::Fairway => Self::new([0.006, 0.535, 0.10644, 0.562, 0.75], 18.23),
            SurfacePreset::FirmFairway => Self::new([0.776, 0.17, 0.08038, 0.52, 0.75], 17.05),
            SurfacePreset::Green => Self::new([0.45, 0.4, 0.052_082_885, 0.9, 0.75], 19.0),
            SurfacePreset::Rough => Self::new([0.094, 1.0, 0.55, 0.205, 0.5], 26.1),
            SurfacePreset::Sand => Self::new([0.1, 0.8, 0.44, 0.0, 0.3], 22.0),
            SurfacePreset::Path => Self::new([0.78, 0.6, 0.04, 1.0, 0.9], 0.0),
            SurfacePreset::FirmGreen => Self::new([0.486, 0.149, 0.04942, 0.9, 0.75], 16.7),
            SurfacePreset::Tee => Self::new([0.52, 0.358, 0.11, 0.9, 0.75], 17.5),
            SurfacePreset::Mat => Self::new([0.559, 0.249, 0.11, 0.99, 0.75], 77.5),
            SurfacePreset::Fringe => Self::new([0.091, 0.35, 0.06535, 0.606, 0.75], 14.67),
            SurfacePreset::FirstCut => Self::new([0.018, 0.667, 0.1973, 0.535, 0.6], 18.68),
            SurfacePreset::DeepRough => Self::new([0.097, 1.035, 0.9, 0.137, 0.4], 26.5),
            SurfacePreset::PineStraw => Self::new([0.15, 0.3, 0.25, 0.4, 0.6], 14.0),
            SurfacePreset::Wood => Self::WOOD,
            SurfacePreset::Carpet => Self::new([0.5, 0.35, 0.06098, 0.97, 0.8], 15.0),
        }
    }

    /// Each field's name, value, and range in the realistic physics.
    fn fields(&self) -> [Field; 7] {
        [
            ("height", self.height, -FAR, FAR),
            ("restitution", self.restitution, 0.0, 1.0),
            ("frictionStatic", self.friction_static, 0.0, MAX_FRICTION),
            ("frictionDynamic", self.friction_dynamic, 0.0, MAX_FRICTION),
            ("firmness", self.firmness, 0.0, 1000.0),
            ("spinRetention", self.spin_retention, 0.0, 1.0),
            ("criticalAngle", self.critical_angle, 0.0, std::f32::consts::FRAC_PI_2),
        ]
    }

    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        check_fields(realistic, self.fields())
    }
}
