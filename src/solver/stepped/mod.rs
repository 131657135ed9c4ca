//! libgolf's solver: fixed steps through three phases, with the ball clamped to the ground.

mod banks;
mod driven;
mod forces;
mod ground;
mod phases;
mod pool;
mod run;
mod stepper;
mod stretch;

pub use driven::Driven;
pub use phases::{Phase, constant_acceleration_step, starts_rolling, suits_vectors};
pub use pool::play_all;
pub use run::Run;
