//! A ball among others.

use super::meeting::{Outcome, Way};
use super::stroke::Stroke;
use crate::data::tolerance::LONGEST_IMPULSE_STEP;

/// A ball that has met others this often within an impulse step's time is jammed among them, and rebounds no more. A
/// rack of sixteen breaks with fewer.
const MOST_CLASHES: u32 = 100;

/// The next thing that comes of a ball's step and another's.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub time: f64,
    pub outcome: Outcome,
    /// The other's number, and its [`Player::plan`]. The meeting is off if that has changed.
    pub other: u8,
    pub plan: u64,
}

#[derive(Clone)]
pub struct Player {
    pub stroke: Stroke,
    /// Kept up only while there are other balls.
    pub way: Way,
    /// Tells its present step from every other of the play's.
    pub plan: u64,
    pub meeting: Option<Meeting>,
    /// Whether it has met another too slowly to rebound, and has been near one ever since.
    pub leans: bool,
    /// A bit for each ball that its step has been solved against, so that they need not be searched for.
    pub bonds: [u64; 4],
    /// When it began to count its impacts with others, and how many there have been.
    clashes: (f64, u32),
}

impl Player {
    pub fn new(stroke: Stroke) -> Self {
        Self { stroke, way: Way::default(), plan: 0, meeting: None, leans: false, bonds: [0; 4], clashes: (0.0, 0) }
    }

    pub fn bond_to(&mut self, number: u8) {
        self.bonds[usize::from(number / 64)] |= 1 << (number % 64);
    }

    pub fn is_bonded_to(&self, number: u8) -> bool {
        self.bonds[usize::from(number / 64)] & 1 << (number % 64) != 0
    }

    fn recent_clashes(&self, time: f64) -> u32 {
        if time - self.clashes.0 < LONGEST_IMPULSE_STEP.into() { self.clashes.1 } else { 0 }
    }

    pub fn count_clash(&mut self, time: f64) {
        let recent = self.recent_clashes(time);
        self.clashes = (if recent > 0 { self.clashes.0 } else { time }, recent + 1);
    }

    pub fn is_jammed(&self, time: f64) -> bool {
        self.recent_clashes(time) >= MOST_CLASHES
    }
}
