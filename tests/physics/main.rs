//! The physics, through the Rust interface.

mod caddie;
mod collider;
mod course;
mod faults;
mod flight;
mod ground;
mod properties;
mod reference;
mod same_bits;
mod support;
