//! The realistic solver: long error-controlled steps, cut at the exact time of each event, and short impulse steps
//! where the ball is among solids. `docs/solver.md` explains it.
//!
//! Long steps run on lanes. All else is plain code for one ball, on the same state.

mod airspace;
mod arrival;
mod ball;
mod clearance;
mod crease;
mod curve;
mod dense_output;
mod encounter;
mod flight;
mod flight_step;
mod impact;
mod impulse_step;
mod interruption;
mod likeness;
mod log;
mod manifold;
mod memory;
mod paint_edge;
mod presence;
mod rest;
mod run;
mod runge_kutta;
mod scout;
mod shared_step;
mod side_by_side;
mod solids;
mod start;
mod step;
mod stillness;
mod stopping;
mod surface;
mod surface_step;
mod transitions;
mod way_ahead;

pub use dense_output::DenseOutput;
pub use interruption::Interruption;
pub use likeness::SORTED_ROWS;
pub use run::Run;
pub use shared_step::SharedStep;
pub use side_by_side::play_side_by_side;
pub use start::Start;
