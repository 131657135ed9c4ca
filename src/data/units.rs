//! Conversions into feet, seconds and radians.

use std::f32::consts::PI;

/// Standard gravity, in ft/s².
pub const GRAVITY: f32 = 32.174;
pub const METRE: f32 = 3.28084;
pub const INCH: f32 = 1.0 / 12.0;
pub const YARD: f32 = 3.0;
pub const MPH: f32 = 5280.0 / 3600.0;
pub const RPM: f32 = PI / 30.0;
pub const DEGREE: f32 = PI / 180.0;
