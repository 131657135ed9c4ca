//! When two balls meet, each along its own step.

use super::stroke::Stroke;
use crate::data::tolerance::{self, CRUSH};
use crate::geometry::{Advance, advance};
use crate::math::{Bounds, Envelope, Path, Point, Vec3};

/// A ball's way through its step, as other balls see it. Times are the play's.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// Of its lowest point, from an origin in the world.
    path: Path<f32>,
    origin: Vec3,
    began: f64,
    pub ends: f64,
    /// In the world, around all of the ball.
    pub bounds: Bounds,
    /// The most that it accelerates, in ft/s².
    pull: f32,
}

/// What comes of two ways.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Touch,
    /// One has been put inside the other.
    Overlap,
    /// They are clear until then, and must be looked at again.
    Unknown,
}

impl Way {
    pub fn of(stroke: &Stroke, radius: f32) -> Self {
        let ((_, run, dense_output), seconds) = (stroke.step.runs(), stroke.ends - stroke.began);
        let moves = seconds > 0.0 && seconds.is_finite();
        let path = if moves { *dense_output.path() } else { Path::line(run.state().position, Vec3::ZERO) };
        let Envelope { bounds, acceleration, spread, .. } =
            Envelope::new(&path, if moves { seconds as f32 } else { 0.0 });
        let bounds = bounds.moved(run.origin() + Vec3::UP * radius);
        let margin = radius + tolerance::touch(tolerance::resolution(bounds.low.magnitudes().greatest(bounds.high)));
        let pull = (acceleration.magnitudes() + spread).length();
        Self {
            path,
            origin: run.origin(),
            began: stroke.began,
            ends: stroke.ends,
            bounds: bounds.padded(Vec3::all(margin)),
            pull,
        }
    }

    pub fn is_still(&self) -> bool {
        self.pull == 0.0 && self.path.first_velocity() == Vec3::ZERO
    }

    /// Its lowest point in the world, and its velocity.
    pub fn at(&self, time: f64) -> (Point, Vec3) {
        let elapsed = if self.ends.is_finite() { (time - self.began) as f32 } else { 0.0 };
        (
            self.origin.widened() + self.path.start().widened() + self.path.shift(elapsed).widened(),
            self.path.velocity(elapsed),
        )
    }

    /// Between the two balls, in feet.
    pub fn gap(&self, other: &Self, time: f64, radius: f32) -> f32 {
        (self.at(time).0 - other.at(time).0).length() as f32 - 2.0 * radius
    }

    /// The first thing that comes of them, from a time on.
    pub fn meets(&self, other: &Self, from: f64, radius: f32) -> Option<(f64, Outcome)> {
        if !self.bounds.meets(&other.bounds) {
            return None;
        }
        let touch =
            tolerance::touch(tolerance::resolution(self.path.start()) + tolerance::resolution(other.path.start()));
        if self.gap(other, from, radius) < -CRUSH - touch {
            return Some((from, Outcome::Overlap));
        }
        let until = self.ends.min(other.ends);
        if until <= from || until.is_infinite() {
            return None;
        }
        let (time, touches) = advance(0.0, (until - from) as f32, |elapsed| {
            let [(own, own_velocity), (others, velocity)] = [self, other].map(|way| way.at(from + f64::from(elapsed)));
            let apart = (own - others).narrowed();
            Advance::toward(
                apart.length() - 2.0 * radius,
                (own_velocity - velocity).dot(apart.unit()),
                self.pull + other.pull,
                touch,
            )
        })?;
        Some(((from + f64::from(time)).min(until), if touches { Outcome::Touch } else { Outcome::Unknown }))
    }
}
