//! Arithmetic that gives the same bits on every platform and at every vector width.
//!
//! The rules: only + − × ÷ √ and compare-and-select, no fused multiply-add, and no sums across lanes.

mod bounds;
mod lane;
mod list;
mod path;
pub mod polynomial;
mod prefetch;
pub mod projection;
pub mod quad;
mod quaternion;
mod random;
pub mod transcendental;
mod vector;
mod wide;

pub use bounds::Bounds;
pub use lane::{Lane, Lanes, MAX_WIDTH, Mask, Real, Select, copy_in, copy_out, set_bits, with_lane};
pub(crate) use lane::{inlined, lanes};
pub use list::List;
pub use path::{Envelope, Path};
pub use prefetch::prefetch;
pub use quaternion::{Quat, Rotation};
pub use random::Random;
pub use vector::Vec3;
pub use wide::{Kernel, VectorLevel};

/// A position or a direction in double precision, for geometry far from the origin.
pub type Point = Vec3<f64>;
