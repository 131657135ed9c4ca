//! What is near a ball, and nothing about how it moves.

pub mod terrain;
