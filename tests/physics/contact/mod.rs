//! A ball among solids.

pub mod casts;
pub mod exported;
pub mod referee;
pub mod scenes;
pub mod solids;
pub mod timeline;

mod closed_forms;
mod cup;
mod cup_surfaces;
mod engines;
mod hollows;
mod laws;
mod objects;
mod obstacles;
mod rails;
mod terrains;
