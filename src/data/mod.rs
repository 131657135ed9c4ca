//! Plain structs, their ranges and presets, and the traits that a host implements. No physics.

pub mod bounce;
pub mod conditions;
pub mod course;
pub mod error;
pub mod launch;
pub mod live;
pub mod model;
pub mod outcome;
pub mod surface;
pub mod swing;
pub mod tolerance;
pub mod units;
