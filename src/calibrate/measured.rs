//! What a calibration takes and gives.

use crate::data::conditions::AtmosphericData;
use crate::data::error::{FAR, Result, in_range};
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::data::surface::GroundSurface;

/// What a launch monitor says that a shot did. NaN means not measured. Distances are horizontal, from the start.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// To the landing, 0 or more.
    pub carry_yd: f32,
    /// At the landing, and positive to the right.
    pub offline_yd: f32,
    /// Above the start, 0 or more.
    pub apex_ft: f32,
    /// Below the horizontal, -180 to 180.
    pub land_angle_deg: f32,
    /// Seconds to the landing, 0 or more.
    pub hang_time: f32,
    /// To the end, 0 or more.
    pub total_yd: f32,
}

/// Nothing measured.
impl Default for Outcome {
    fn default() -> Self {
        Self::from_figures([f32::NAN; 6])
    }
}

impl From<Summary> for Outcome {
    fn from(summary: Summary) -> Self {
        let Summary { carry_yd, carry_offline_yd: offline_yd, apex_ft, land_angle_deg, hang_time, total_yd, .. } =
            summary;
        Self { carry_yd, offline_yd, apex_ft, land_angle_deg, hang_time, total_yd }
    }
}

impl Outcome {
    /// The fields, in order.
    pub(super) fn figures(&self) -> [f32; 6] {
        [self.carry_yd, self.offline_yd, self.apex_ft, self.land_angle_deg, self.hang_time, self.total_yd]
    }

    pub(super) fn from_figures(figures: [f32; 6]) -> Self {
        let [carry_yd, offline_yd, apex_ft, land_angle_deg, hang_time, total_yd] = figures;
        Self { carry_yd, offline_yd, apex_ft, land_angle_deg, hang_time, total_yd }
    }

    fn check(&self) -> Result<()> {
        let fields = [
            ("carryYd", self.carry_yd, 0.0, FAR),
            ("offlineYd", self.offline_yd, -FAR, FAR),
            ("apexFt", self.apex_ft, 0.0, FAR),
            ("landAngleDeg", self.land_angle_deg, -180.0, 180.0),
            ("hangTime", self.hang_time, 0.0, FAR),
            ("totalYd", self.total_yd, 0.0, FAR),
        ];
        let mut measured = fields.into_iter().filter(|field| !field.1.is_nan());
        measured.try_for_each(|(name, value, low, high)| in_range(name, value, low, high))
    }
}

/// One row of a launch monitor's record.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MeasuredShot {
    /// How the ball left.
    pub launch: LaunchData,
    /// The air that the monitor measured or assumed: most assume 77 °F, sea level and 50 %.
    pub atmosphere: AtmosphericData,
    /// What the ball did.
    pub outcome: Outcome,
}

impl MeasuredShot {
    pub(super) fn check(&self) -> Result<()> {
        self.launch.check(true)?;
        self.atmosphere.check(true)?;
        self.outcome.check()
    }
}

/// The settings that make a world play like a launch monitor. Each replaces the world's own.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The first of the aerodynamic scales.
    pub drag_scale: f32,
    /// The second of the aerodynamic scales.
    pub lift_scale: f32,
    /// The curve scale.
    pub curve_scale: f32,
    /// For the flat ground, or for a material.
    pub ground: GroundSurface,
    /// The rest were outliers, or had nothing measured.
    pub shots_used: u32,
    /// Mean absolute errors of the shots used, in the world as it is. NaN where nothing was measured.
    pub error_before: Outcome,
    /// The same with these settings, cross-validated: each shot is played with a fit that left out its fifth of the shots.
    pub error_after: Outcome,
}
