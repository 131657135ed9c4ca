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
mod host_models;
mod launches;
mod lies;
mod living;
mod misses;
mod paint;
mod plays;
mod properties;
mod reference;
mod same_bits;
mod support;
mod swing;
mod turf;
