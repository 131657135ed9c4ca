//! One ball, advanced by a host's frames.

use std::fmt;

use crate::data::error::Error;
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::{Event, Summary};
use crate::data::tolerance::LONGEST_FRAME;
use crate::math::Quat;
use crate::play::Play;
use crate::play::step::Step;
use crate::world::World;

/// A [`Play`] of one ball, in any physics, that ends when the ball does. It keeps the world as it was when it was made.
/// Clone it to roll back or look ahead.
#[derive(Clone)]
pub struct Shot(Play);

impl Shot {
    /// Strikes a ball.
    pub fn new(world: &World, launch: &LaunchData) -> Result<Self, Error> {
        Play::of_one_shot(world, 0.0, |scene| Step::from_launch(scene, launch)).map(Self)
    }

    /// Starts from a state, at the world's clock plus the state's time. Its position is absolute, and its acceleration is
    /// ignored.
    pub fn from_state(world: &World, state: &BallState) -> Result<Self, Error> {
        Play::of_one_shot(world, state.current_time, |scene| Step::from_state(scene, state)).map(Self)
    }

    /// Moves on by `seconds`, 0 or more. After a failure the shot is at its last good step, and can be advanced again.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.0.advance_by_any_time(seconds)
    }

    /// The same, but a frame counts for 0.25 s at most, so that a stall does not skip the shot.
    pub fn advance_frame(&mut self, seconds: f64) -> Result<(), Error> {
        self.advance(if seconds.is_finite() { seconds.min(LONGEST_FRAME) } else { seconds })
    }

    /// The ball now: between the solver's steps it is interpolated, and after the end it is the final state.
    pub fn state(&self) -> BallState {
        self.0.state(0).unwrap_or_default()
    }

    /// How the ball has turned since the start, for drawing. It does not depend on the frame rate.
    pub fn orientation(&self) -> Quat {
        self.0.orientation(0).unwrap_or_default()
    }

    /// The figures so far. It fails only if they overflow.
    pub fn summary(&self) -> Result<Summary, Error> {
        self.0.summary(0)
    }

    /// The oldest unread event, up to the shot's time. A shot keeps its newest 256.
    pub fn next_event(&mut self) -> Option<Event> {
        self.0.next_event().map(|(_, event)| event)
    }

    /// Reads the unread events, oldest first. Those that the iterator does not reach stay unread.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.next_event())
    }

    /// The world as it was when the shot was made.
    pub fn world(&self) -> &World {
        self.0.world()
    }
}

impl fmt::Debug for Shot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.summary().ok().and_then(|summary| summary.end);
        out.debug_struct("Shot").field("state", &self.state()).field("end", &end).finish_non_exhaustive()
    }
}
