//! The C interface, from which cbindgen makes `include/golf.h`. Doc comments here are written for C programmers.
//!
//! An argument's type says what the host promises of it: see [`pointers`] and [`handles`]. An export is `unsafe` only
//! if it needs more, such as the length of an array. Each runs inside [`boundary::guard`], or, if it returns a value
//! that it computes, inside [`float_mode::in_default_mode`].
#![allow(clippy::missing_safety_doc, reason = "the header tells a host what it must promise")]

mod boundary;
mod float_mode;
mod handles;
mod host_models;
mod lent;
mod one_lane;
mod pointers;
#[cfg(unix)]
mod threads;

// The header lists the rest in this order, which the blank lines keep rustfmt from sorting.
mod constants;
mod results;
mod tables;
mod world;

mod simulate;

mod shot;

mod course;
mod objects;
mod paint;
mod wind;

mod live;
mod play;

mod aim;
mod frame;
mod swing;

mod laws;
mod phase;
