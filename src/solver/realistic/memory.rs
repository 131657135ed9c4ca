//! The part of a ball's state that only one-ball code uses.

use super::ball::{Ball, Gait, NO_CAP, Regime};
use super::log::Log;
use super::presence::Presence;
use super::stillness::Stillness;
use crate::data::outcome::EventKind;
use crate::data::tolerance::{LONGEST_IMPULSE_STEP, SHORT_STEP};
use crate::geometry::terrain::Cover;
use crate::geometry::{BodyKey, Feature, Found, MOST_CONTACTS, Surroundings, Touch};
use crate::math::{Lane, List, Point, Vec3};

#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    pub near: Surroundings,
    pub presence: Presence,
    /// What the ball is on, or last touched.
    pub touched: Feature,
    /// For an encounter: what the last step ended at, and the regime that it was taken in.
    pub found: Found,
    pub came_from: Regime,
    pub grip: Grip,
    pub stillness: Stillness,
    pub rest: Rest,
}

/// What a ball's contacts leave for the next impulse step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grip {
    /// A long step has just got nowhere, so an impulse step must come before another.
    pub owes_step: bool,
    /// What rounding the position left out. Far from the origin, a slow ball's whole step can be less.
    pub remainder: Vec3,
    /// The normals that the ball touched in the last step.
    pub normals: List<Vec3, MOST_CONTACTS>,
    /// After a turn onto a facet of a smooth surface: its normal, what is left of the turn's impulse to hold the ball
    /// to it, and how much of that has been used, in ft/s.
    pub facet: Vec3,
    pub hold: f32,
    pub held: f32,
    /// Its velocity and spin when it reached a cup's rim, and the cup's id, while it is over the hole.
    pub at_rim: Option<(Vec3, Vec3, u64)>,
}

/// How a ball lies that has stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rest {
    /// The body that it rides, and its centre in that body's own axes.
    pub carrier: Option<BodyKey>,
    pub spot: Point,
    /// In those axes too: all that pulled on it when it stopped, in ft/s², and the direction in which other balls
    /// pushed on it, or zero.
    pub pull: Vec3,
    pub lean: Vec3,
}

/// Whether a long step was so short that an impulse step must come before another.
#[inline(always)]
pub fn got_nowhere<L: Lane>(seconds: L, speed: L) -> L::Mask {
    seconds.below(LONGEST_IMPULSE_STEP.into()) & (seconds * speed).below(f64::from(0.25 * SHORT_STEP))
}

impl Memory {
    /// Keeps what a long step has ended at, for the encounter with it.
    #[inline]
    pub fn expect(&mut self, touch: &Touch, came_from: Regime, speed: f32) {
        (self.found, self.came_from, self.grip.owes_step) = (touch.found, came_from, got_nowhere(touch.time, speed));
    }

    /// Makes this what the ball last touched.
    pub fn touch(
        &mut self,
        ball: &mut Ball<f32>,
        log: &mut Log<'_>,
        (feature, normal): (&Feature, Vec3),
        cover: &Cover,
    ) {
        ball.set_footing(0, normal, cover, feature.source);
        (self.touched, log.object) = (*feature, feature.id);
    }

    /// Makes this what the ball is on.
    pub fn step_onto(&mut self, ball: &mut Ball<f32>, log: &mut Log<'_>, floor: (&Feature, Vec3), cover: &Cover) {
        let changed = ball.record.material != f32::from(cover.material);
        self.touch(ball, log, floor, cover);
        if changed {
            ball.footing.cap = NO_CAP;
            log.note(ball, EventKind::Material, !ball.has_gait(Gait::Airborne));
        }
    }

    /// For a ball that stops taking impulse steps.
    pub fn let_go(&mut self) {
        self.grip = Grip::default();
        self.stillness.interrupt();
    }
}

impl Grip {
    /// The ball's position, with what rounding it left out.
    pub fn position(&self, ball: &Ball<f32>) -> Point {
        ball.position.widened() + self.remainder.widened()
    }

    pub fn move_to(&mut self, ball: &mut Ball<f32>, at: Point) {
        ball.position = at.narrowed();
        self.remainder = (at - ball.position.widened()).narrowed();
    }

    /// After an impact, which ends the pressing.
    pub fn loosen(&mut self) {
        *self = Self { remainder: self.remainder, at_rim: self.at_rim, owes_step: self.owes_step, ..Self::default() };
    }
}
