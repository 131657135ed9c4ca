//! Plays shots and plays frame by frame, and checks each frame against the tests' own geometry.

mod body;
mod course;
mod ends;
mod frames;
mod hole;
mod play;
mod relief;
mod shot;
mod statics;

use golf::*;

pub use self::course::Course;
pub use self::play::RefereedPlay;

/// A ball this near to something may be held by it, in feet.
const TOUCHING: f64 = 0.01;
/// The longest frame, in seconds.
const FRAME: f64 = 1.0 / 60.0;
/// The seconds that a stroke may take.
const TIME_LIMIT: f64 = 120.0;

#[derive(Debug)]
pub struct Fault {
    pub kind: &'static str,
    pub detail: String,
}

pub fn require(holds: bool, kind: &'static str, detail: impl FnOnce() -> String) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { kind, detail: detail() }) }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { kind: "error", detail: error.to_string() }
    }
}

pub fn show(state: &BallState) -> String {
    let [position, velocity, spin] = [state.position, state.velocity, state.spin_vector].map(|v| [v.x, v.y, v.z]);
    format!("{:.5} s: position {position:.5?}, velocity {velocity:.3?}, spin {spin:.1?}", state.current_time)
}
