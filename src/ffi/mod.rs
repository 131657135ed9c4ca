//! The C interface, from which cbindgen makes `include/golf.h`. Doc comments here are written for C programmers.
//!
//! Every export trusts the same things: a pointer that is not null points to what its type says, a handle came from
//! this library and is not yet freed, and a table's functions keep to their signatures.
#![allow(clippy::missing_safety_doc, reason = "the contract above holds for every export")]

mod boundary;
mod constants;
mod course;
mod laws;
mod lent;
mod phase;
mod results;
mod shot;
mod simulate;
mod swing;
mod tables;
#[cfg(unix)]
mod threads;
mod world;
