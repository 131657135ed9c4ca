//! The physical laws: pure functions of a snapshot, each written once over the lane type.

pub mod aero;
pub mod air;
pub mod bounce;
pub mod fitted_aero;
pub mod foliage;
pub mod impulse;
pub mod libgolf_aero;
pub mod libgolf_roll;
pub mod lie;
pub mod medium;
pub mod moisture;
pub mod pair;
pub mod rolling;
pub mod sphere;
pub mod stimp;
pub mod strike;
pub mod turf;
pub mod wind;

/// libgolf takes a speed, spin or length below this for zero.
pub const NEGLIGIBLE: f64 = 0.01;
