//! What is worked out from the weather and the ball, once per shot.

use std::f32::consts::PI;

use crate::data::conditions::{AtmosphericData, BallProperties};
use crate::data::units::{METRE, MPH};
use crate::math::Vec3;
use crate::math::transcendental::sin_cos_degrees;

/// What is constant over a shot, given the weather and the ball.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Air {
    /// kg/m³.
    pub density_kg_per_m3: f32,
    /// lb/ft³.
    pub density_lb_per_ft3: f32,
    /// Pa·s.
    pub viscosity: f32,
    /// °C.
    pub temp_celsius: f32,
    /// K.
    pub temp_kelvin: f32,
    /// Metres above sea level.
    pub elevation_m: f32,
    /// Saturation vapour pressure, in mmHg.
    pub vapor_pressure_mm_hg: f32,
    /// Sea-level pressure, in mmHg.
    pub pressure_mm_hg: f32,
    /// Percent.
    pub rel_humidity: f32,
    /// Density × the ball's area ÷ twice its mass, in 1/ft.
    pub c0: f32,
    /// The Reynolds number at 100 mph.
    pub re100: f32,
    /// Feet.
    pub ball_radius: f32,
    /// ft/s, at and above the wind height.
    pub wind: Vec3,
    /// Feet.
    pub wind_height: f32,
}

impl Air {
    /// The inputs are not checked.
    pub fn new(atmosphere: &AtmosphericData, ball: &BallProperties) -> Self {
        let celsius = (atmosphere.temp - 32.0) * (5.0 / 9.0);
        let kelvin = celsius + 273.15;
        let elevation_m = atmosphere.elevation / METRE;
        let pressure = atmosphere.pressure * 25.4;
        let vapor_pressure = 4.5841 * libm::expf((18.687 - celsius / 234.5) * celsius / (257.14 + celsius));
        let local_pressure = pressure * libm::expf(-0.000_121_7 * elevation_m);
        let dry_equivalent = local_pressure - 0.3783 * atmosphere.rel_humidity * vapor_pressure / 100.0;
        let density = 1.2929 * (273.15 / kelvin) * dry_equivalent / 760.0;
        let density_lb_per_ft3 = 0.06261 * density;
        let viscosity = 1.512e-6 * kelvin * kelvin.sqrt() / (kelvin + 120.0);
        let relative_size = ball.circumference_in / 9.125;
        let (sin, cos) = sin_cos_degrees(atmosphere.phi_wind);
        Self {
            density_kg_per_m3: density,
            density_lb_per_ft3,
            viscosity,
            temp_celsius: celsius,
            temp_kelvin: kelvin,
            elevation_m,
            vapor_pressure_mm_hg: vapor_pressure,
            pressure_mm_hg: pressure,
            rel_humidity: atmosphere.rel_humidity,
            c0: 0.07182 * density_lb_per_ft3 * (5.125 / ball.mass_oz) * relative_size * relative_size,
            re100: density * 44.7 * (0.0254 * ball.circumference_in / PI) / viscosity,
            ball_radius: ball.circumference_in / (2.0 * PI) / 12.0,
            // Adding zero turns -0 into 0.
            wind: Vec3::new(sin, cos, 0.0) * (atmosphere.v_wind * MPH) + Vec3::ZERO,
            wind_height: atmosphere.h_wind,
        }
    }
}
