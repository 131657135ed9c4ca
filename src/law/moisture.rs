//! Dry and wet turf.
//!
//! The factors are estimates. Friction and rolling resistance make most of the change, since more of the others would
//! lengthen some shot: a deeper pitch mark throws a thin one up, clear of the turf's drag, and softer or deader ground
//! takes away the spin's bite.

use crate::math::Real;
use std::f32::consts::FRAC_PI_2;

use super::turf;
use crate::data::error::{Error, in_range};
use crate::data::surface::{GroundSurface, MAX_FRICTION};

/// What one end of the scale multiplies a turf's properties by.
struct Factors {
    /// Wet turf has more, since a ball cuts into it and does not skid.
    friction: f32,
    resistance: f32,
    softness: f32,
    tilt: f32,
}

const BAKED: Factors = Factors { friction: 0.487, resistance: 0.39, softness: 0.97, tilt: 0.975 };
const SODDEN: Factors = Factors { friction: 1.25, resistance: 2.95, softness: 1.01, tilt: 1.018 };
/// Below this firmness the ground is loose, like sand, and drains.
const LOOSE_FIRMNESS: f32 = 0.1;
/// Longer grass holds more water. Firm turf's rolling resistance makes this part of the change, and this much more for
/// each unit of softness.
const SOAKING: [f32; 2] = [0.3, 1.5];

impl GroundSurface {
    /// Dries or wets turf: from -1, baked, through 0, as it is, to 1, sodden. Each call changes the surface further, so
    /// start from a preset each time. Rigid ground and loose sand stay as they are.
    pub fn set_moisture(&mut self, moisture: f32) -> Result<(), Error> {
        in_range("moisture", moisture, -1.0, 1.0)?;
        self.check(true)?;
        let (end, softness) = (if moisture < 0.0 { BAKED } else { SODDEN }, turf::softness(self));
        let give = turf::give(self);
        let reach = moisture.abs() * give * (self.firmness / LOOSE_FIRMNESS).min(1.0);
        let change = |value: f32, factor: f32, share: f32| value * (factor - 1.0) * reach * share;
        let soaking = (SOAKING[0] + SOAKING[1] * softness).min(1.0);
        // Water slows the pile of a mat or a carpet, but hardly changes the bounce of the hard base under it.
        let Self { friction_static, friction_dynamic, firmness, critical_angle, .. } = *self;
        *self = Self {
            friction_static: (friction_static + change(friction_static, end.friction, give)).min(MAX_FRICTION),
            friction_dynamic: (friction_dynamic + change(friction_dynamic, end.resistance, soaking)).min(MAX_FRICTION),
            firmness: (firmness - change(softness, end.softness, give)).floored(0.0),
            critical_angle: (critical_angle + change(critical_angle, end.tilt, give)).min(FRAC_PI_2),
            ..*self
        };
        Ok(())
    }
}
