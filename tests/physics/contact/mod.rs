//! A ball among solids.

pub mod casts;
pub mod exported;
pub mod referee;
pub mod scenes;
pub mod solids;
mod statics;

mod closed_forms;
mod cup;
mod engines;
mod laws;
mod objects;
mod rails;
mod terrains;
