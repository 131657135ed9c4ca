//! Moving objects, foliage and wind.

mod foliage;
mod moving;
mod triggers;
mod wind;
