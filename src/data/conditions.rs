//! The weather and the ball.

use super::error::{FAR, Result, check_fields, positive};

/// The weather.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtmosphericData {
    /// °F. Realistic: -80 to 160.
    pub temp: f32,
    /// Feet above sea level. Realistic: -5,000 to 30,000.
    pub elevation: f32,
    /// Wind speed in mph. Realistic: 0 to 300.
    pub v_wind: f32,
    /// Where the wind blows to, in degrees: 0 is a tailwind, 90 blows to the right.
    pub phi_wind: f32,
    /// Feet; there is no wind below. libgolf: an absolute z. Realistic: above the ground under the start, and 0 means
    /// wind everywhere.
    pub h_wind: f32,
    /// Percent. Realistic: 0 to 100.
    pub rel_humidity: f32,
    /// inHg at sea level, as in a weather report. Realistic: 15 to 40.
    pub pressure: f32,
}

impl Default for AtmosphericData {
    fn default() -> Self {
        Self { temp: 59.0, elevation: 0.0, v_wind: 0.0, phi_wind: 0.0, h_wind: 0.0, rel_humidity: 0.0, pressure: 29.92 }
    }
}

impl AtmosphericData {
    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        let fields = [
            ("temp", self.temp, -80.0, 160.0),
            ("elevation", self.elevation, -5000.0, 30_000.0),
            ("vWind", self.v_wind, 0.0, 300.0),
            ("phiWind", self.phi_wind, -1e5, 1e5),
            ("hWind", self.h_wind, -FAR, FAR),
            ("relHumidity", self.rel_humidity, 0.0, 100.0),
            ("pressure", self.pressure, 15.0, 40.0),
        ];
        check_fields(realistic, fields)
    }
}

/// The ball.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallProperties {
    /// Ounces; 1.62 is standard. Realistic: 0.02 to 1,000.
    pub mass_oz: f32,
    /// Inches; 5.277 is standard. Realistic: 0.5 to 50.
    pub circumference_in: f32,
}

impl Default for BallProperties {
    fn default() -> Self {
        Self { mass_oz: 1.62, circumference_in: 5.277 }
    }
}

impl BallProperties {
    pub(crate) fn check(&self, realistic: bool) -> Result<()> {
        check_fields(
            realistic,
            [("massOz", self.mass_oz, 0.02, 1000.0), ("circumferenceIn", self.circumference_in, 0.5, 50.0)],
        )?;
        positive("massOz", self.mass_oz)?;
        positive("circumferenceIn", self.circumference_in)
    }
}
