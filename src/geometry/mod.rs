//! What is near a ball, and nothing about how it moves. [`Course`] is the one interface to all of it.

mod advance;
mod collider;
mod contact;
mod course;
mod cup;
mod footprints;
mod object;
mod planes;
mod primitive;
mod probe;
mod scenery;
mod shape;
mod solids;
pub mod terrain;
mod tree;
mod volumes;

pub use contact::{Contact, Contacts, Feature, MOST_CONTACTS, Source};
pub use course::{Course, Found, Support, Surroundings, Touch};
pub use scenery::{Objects, Scenery};

/// What the crate makes public.
pub mod exports {
    pub use super::object::Object;
    pub use super::shape::ObjectShape;
}
