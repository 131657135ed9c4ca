//! The two solvers, and what they share.

mod host;
pub mod realistic;
pub mod record;
mod scene;
pub mod stepped;
pub mod stops;

pub use scene::{Models, Physics, Scene};
