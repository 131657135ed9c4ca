//! Moving objects, foliage and wind.

mod foliage;
mod ground_wind;
mod moving;
mod resting;
mod triggers;
mod wind;
