//! The physics, through the Rust interface.

mod caddie;
mod calibrate;
mod collider;
mod contact;
mod course;
mod faults;
mod flight;
mod game;
mod ground;
mod living;
mod properties;
mod reference;
mod same_bits;
mod support;
mod swing;
mod turf;
