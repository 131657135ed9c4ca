//! What is near a ball, and nothing about how it moves.

pub mod terrain;

/// What the crate makes public.
pub mod exports {}
