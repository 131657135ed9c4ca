//! A ball among others.

use super::ball_set::BallSet;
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

/// The order breaks ties.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Due {
    Step,
    Meeting,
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
    /// The numbers of the balls that its step has been solved against, which need not be searched for.
    pub bonds: BallSet,
    /// When it began to count its impacts with others, and how many there have been.
    clashes: (f64, u32),
}

impl Player {
    pub fn new(stroke: Stroke) -> Self {
        Self {
            stroke,
            way: Way::default(),
            plan: 0,
            meeting: None,
            leans: false,
            bonds: BallSet::default(),
            clashes: (0.0, 0),
        }
    }

    pub fn is_bonded_to(&self, other: &Self) -> bool {
        self.bonds.contains(other.stroke.number.into()) && other.bonds.contains(self.stroke.number.into())
    }

    /// What it has to do first, if that is before the `target` time.
    #[inline]
    pub fn due_before(&self, target: f64) -> Option<(f64, Due)> {
        let Self { stroke, meeting, .. } = self;
        let step = (stroke.ends < target || stroke.is_over(target)).then_some((stroke.ends, Due::Step));
        let meeting = meeting.filter(|meeting| meeting.time < target.min(stroke.ends));
        meeting.map(|meeting| (meeting.time, Due::Meeting)).or(step).filter(|_| stroke.is_in_play())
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
