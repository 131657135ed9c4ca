//! A course's properties, in the two groups that change different things.

use godot::prelude::*;
use golf::{AtmosphericData, BallProperties, GroundSurface, SurfacePreset, WindProfile, World};

use crate::problems::{Outcome, within};
use crate::surface::Surface;
use crate::units::{FOOT, INCH, MPH};

/// In kilograms.
const OUNCE: f32 = 0.028_349_523;
/// The library's, in ft/s².
const GRAVITY: f32 = 32.174;

/// How nodes are copied. A change copies them all again.
#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub collision_mask: u32,
    pub copy_meshes: bool,
    pub default_surface: Surface,
    pub smooth_angle_deg: f32,
}

impl Default for Rules {
    fn default() -> Self {
        let default_surface = Surface::default();
        Self { collision_mask: u32::MAX, copy_meshes: true, default_surface, smooth_angle_deg: 20.0 }
    }
}

/// The weather, the turf and the ball, as the course's properties have them.
#[derive(Clone, Copy, PartialEq)]
pub struct Conditions {
    pub wind: Vector3,
    pub wind_shear: f32,
    pub gust_speed: f32,
    pub gust_seed: u32,
    pub temperature: f32,
    pub elevation: f32,
    pub humidity: f32,
    pub green_stimp: f32,
    pub moisture: f32,
    pub gravity: f32,
    pub ball_radius: f32,
    pub ball_mass: f32,
}

impl Conditions {
    /// The library's defaults.
    pub const STANDARD: Self = Self {
        wind: Vector3::ZERO,
        wind_shear: 0.0,
        gust_speed: 0.0,
        gust_seed: 0,
        temperature: 15.0,
        elevation: 0.0,
        humidity: 0.0,
        green_stimp: 10.0,
        moisture: 0.0,
        gravity: GRAVITY * FOOT,
        ball_radius: 5.277 * INCH / std::f32::consts::TAU,
        ball_mass: 1.62 * OUNCE,
    };

    /// Changes nothing if it fails.
    pub fn apply(&self, world: &mut World) -> Outcome {
        let mut changed = world.clone();
        self.set_weather(&mut changed)?;
        self.set_surfaces(&mut changed)?;
        // By ratios, so that the defaults keep the library's bits.
        let standard = BallProperties::default();
        changed.set_ball(&BallProperties {
            mass_oz: standard.mass_oz * (within("ball_mass", self.ball_mass, 0.001, 25.0)? / Self::STANDARD.ball_mass),
            circumference_in: standard.circumference_in
                * (within("ball_radius", self.ball_radius, 0.003, 0.2)? / Self::STANDARD.ball_radius),
        })?;
        changed.set_gravity(GRAVITY * (within("gravity", self.gravity, 0.05, 300.0)? / Self::STANDARD.gravity))?;
        *world = changed;
        Ok(())
    }

    fn set_weather(&self, world: &mut World) -> Outcome {
        within("wind.y", self.wind.y, 0.0, 0.0)?;
        let speed = within("the wind's speed", self.wind.length(), 0.0, 130.0)?;
        world.set_atmosphere(&AtmosphericData {
            temp: within("temperature", self.temperature, -60.0, 70.0)? * 1.8 + 32.0,
            elevation: within("elevation", self.elevation, -1500.0, 9000.0)? / FOOT,
            v_wind: speed / MPH,
            phi_wind: libm::atan2f(self.wind.x, 0.0 - self.wind.z).to_degrees(),
            rel_humidity: within("humidity", self.humidity, 0.0, 100.0)?,
            ..AtmosphericData::default()
        })?;
        Ok(world.set_wind_profile(&WindProfile {
            shear: within("wind_shear", self.wind_shear, 0.0, 1.0)?,
            gust_mph: within("gust_speed", self.gust_speed, 0.0, 40.0)? / MPH,
            seed: self.gust_seed,
            ..WindProfile::default()
        })?)
    }

    fn set_surfaces(&self, world: &mut World) -> Outcome {
        for surface in Surface::all() {
            let mut ground = GroundSurface::preset(surface.preset());
            if surface.preset() == SurfacePreset::Green {
                ground.set_stimp(within("green_stimp", self.green_stimp, 4.0, 16.0)?)?;
            }
            ground.set_moisture(within("moisture", self.moisture, -1.0, 1.0)?)?;
            world.set_material(surface.0, &ground, surface.is_hazard())?;
        }
        Ok(())
    }
}
