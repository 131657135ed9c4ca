//! Arithmetic that gives the same bits on every platform and at every vector width.
//!
//! The rules: only + − × ÷ √ and compare-and-select, no fused multiply-add, and no sums across lanes.

mod lane;
pub mod polynomial;
mod quaternion;
pub mod transcendental;
mod vector;
mod wide;

pub(crate) use lane::lanes;
pub use lane::{Lane, Lanes, MAX_WIDTH, Mask, Real, Select, set_bits};
pub use quaternion::{Quat, Rotation};
pub use vector::Vec3;
pub use wide::{Kernel, VectorLevel};
