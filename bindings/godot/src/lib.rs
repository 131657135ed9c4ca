//! golf-physics as nodes for Godot 4. `docs/godot.md` is its manual, and the comments on its classes are the editor's help.
//!
//! Godot's types hold metres, with y up; the library's hold feet, with z up.

mod ball;
mod balls;
mod caddie;
mod course;
mod cup;
mod cups;
mod effect;
mod event;
mod game;
mod geometry;
mod height_field;
mod listener;
mod meshes;
mod overlay;
mod piece;
mod placement;
mod problems;
mod scenery;
mod settings;
mod shapes;
mod source;
mod stroke;
mod surface;
mod trail;
mod tree;
mod units;

use godot::prelude::*;

struct GolfPhysics;

// SAFETY: the add-on has no unsafe code of its own, and leaves its callbacks to the `godot` crate.
#[gdextension]
unsafe impl ExtensionLibrary for GolfPhysics {}
