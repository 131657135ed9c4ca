//! The Stimpmeter, which measures the speed of a green.

use super::turf;
use crate::data::error::{Error, in_range};
use crate::data::surface::GroundSurface;
use crate::data::units::GRAVITY;

/// A Stimpmeter releases a rolling ball at this speed, in ft/s.
const STIMP_SPEED: f64 = 6.0;

impl GroundSurface {
    /// Sets the rolling resistance so that a Stimpmeter reads `feet`, 1 to 100. Set the firmness first.
    pub fn set_stimp(&mut self, feet: f32) -> Result<(), Error> {
        in_range("feet", feet, 1.0, 100.0)?;
        in_range("firmness", self.firmness, 0.0, f32::MAX)?;
        self.friction_dynamic = resistance_for_stimp(self, feet);
        Ok(())
    }
}

/// The rolling resistance that stops a Stimpmeter's ball in `feet`: the level solution of the rolling law, inverted.
fn resistance_for_stimp(surface: &GroundSurface, feet: f32) -> f32 {
    let (feet, drag) = (f64::from(feet), f64::from(turf::drag(surface)));
    let undragged_feet = if drag > 0.0 { libm::expm1(2.0 * drag * feet) / (2.0 * drag) } else { feet };
    (STIMP_SPEED * STIMP_SPEED / (2.0 * undragged_feet * f64::from(GRAVITY))) as f32
}
