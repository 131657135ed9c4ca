//! How a ball passes a place, seen from above.

use crate::data::error::Result;
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::Summary;
use crate::math::{Bounds, Real, Vec3};
use crate::play::step::Step;
use crate::solver::Scene;
use crate::solver::realistic::Run;

/// The path is followed in chords that stray from it by about this many feet.
const CHORD_ERROR: f32 = 0.01;
const MOST_CHORDS_PER_STEP: u32 = 16;
/// A ball that is within this many feet of the place may be dropping into a cup, and is followed to its end.
const BESIDE: f32 = 0.5;

/// A ball's closest approach to a place.
#[derive(Clone, Copy)]
pub struct Pass {
    /// From the place to the ball.
    pub offset: Vec3,
    /// Of length 1, or zero if the ball never moves.
    pub heading: Vec3,
    /// In ft²/s².
    pub speed_squared: f32,
    /// The length of the rest of the path, in feet.
    pub run_on: f32,
}

/// A shot, as far as it was followed.
pub struct Followed {
    pub pass: Pass,
    pub summary: Summary,
    /// How many the solver took.
    pub steps: u32,
    /// Those in which moving objects shoved or carried the ball, and brought it no nearer. They are very short, so a
    /// shot that has any may have hundreds.
    pub idle_steps: u32,
    /// That of its last event.
    pub last_object: u64,
}

/// Plays a launch to its end, and watches how it passes a place. `offset` is from that place to a position, at a time.
/// It gives up after `patience` idle steps, and then the summary has no end.
pub fn follow(
    scene: &Scene<'_>,
    launch: &LaunchData,
    offset: &dyn Fn(Vec3, f32) -> Vec3,
    patience: u32,
) -> Result<Followed> {
    let mut step = Step::from_launch(scene, launch)?;
    let seen_from_above = |step: &Step, state: BallState| {
        let position = offset(step.in_world(&state).position, state.current_time);
        BallState { position, velocity: state.velocity.with_z(0.0), ..state }
    };
    let mut from = seen_from_above(&step, step.end_state());
    let mut pass = Pass { offset: from.position, heading: from.velocity.unit(), speed_squared: 0.0, run_on: 0.0 };
    let (mut steps, mut idle_steps) = (0, 0);
    while !step.is_last() && idle_steps < patience {
        let nearest = pass.offset.squared();
        step.advance(scene)?;
        steps += 1;
        let (end, duration) = (seen_from_above(&step, step.end_state()), step.end_time() - step.start_time());
        // A step that takes no time may be a teleport, in which the ball passes nothing.
        from = if duration > 0.0 { from } else { end };
        // A ball that only slows keeps to its chord, unless it turns back.
        let (change, chord) = (end.velocity - from.velocity, (end.position - from.position).unit());
        let swerve = if end.velocity.dot(from.velocity) < 0.0 { change } else { change.tangential(chord) };
        let bow = swerve.length() * duration as f32 / 8.0;
        let chords = (1 + (bow / CHORD_ERROR).sqrt().min(1e3) as u32).min(MOST_CHORDS_PER_STEP);
        for chord in 1..=chords {
            let time = step.start_time() + duration * f64::from(chord) / f64::from(chords);
            let to = if chord < chords { seen_from_above(&step, step.state_at(scene, time)?) } else { end };
            pass.extend(&from, &to);
            from = to;
        }
        let is_no_nearer = pass.offset.squared() >= nearest && end.position.squared() > BESIDE * BESIDE;
        idle_steps += u32::from(is_no_nearer && is_jostled(scene, &step));
    }
    Ok(Followed {
        pass,
        summary: step.end_summary()?,
        steps,
        idle_steps,
        last_object: step.events().last().map_or(0, |event| event.object),
    })
}

/// Whether a step has left the ball among solids or lying, where something that moves can reach it.
fn is_jostled(scene: &Scene<'_>, step: &Step) -> bool {
    let (bodies, radius) = (&scene.scenery.bodies, scene.air.ball_radius);
    let is_in_contact = |run: &Run| run.is_among_solids() || run.is_lying();
    let ball = || Bounds::around(step.in_world(&step.end_state()).position + Vec3::UP * radius, Vec3::all(radius));
    bodies.any_moves() && is_in_contact(step.runs().1) && bodies.any_moves_within(&ball(), None)
}

impl Pass {
    /// The offset, with the place that the ball would reach `further` on standing in for the ball. z is how much of that
    /// lies through whatever turned the ball back, so that a shot which is blocked is never taken for a good one.
    pub fn offset_after(&self, further: f32) -> Vec3 {
        let blocked = (-self.offset.dot(self.heading)).min(further).floored(0.0);
        (self.offset + self.heading * further).with_z(blocked)
    }

    /// Takes in the next chord of the path, whose positions are measured from the place.
    fn extend(&mut self, from: &BallState, to: &BallState) {
        let chord = to.position - from.position;
        let length = chord.length();
        if length < 1e-6 {
            return;
        }
        let fraction = (-from.position.dot(chord) / chord.squared()).clamp(0.0, 1.0);
        let offset = from.position + chord * fraction;
        if offset.squared() < self.offset.squared() {
            // Under a steady force it is the square of the speed that changes evenly with distance.
            let speed_squared = from.velocity.squared() * (1.0 - fraction) + to.velocity.squared() * fraction;
            *self = Self { offset, heading: chord.unit(), speed_squared, run_on: length * (1.0 - fraction) };
        } else {
            self.run_on += length;
        }
    }
}
