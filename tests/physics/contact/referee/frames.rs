//! What holds for a ball from one frame to the next, alone or in a play.
//!
//! Frames are so short that the ball cannot cross even a sheet in one without a jump. So a ball that neither jumps nor
//! sinks has passed through nothing.

use golf::*;

use super::{Course, FRAME, Fault, TOUCHING, require, show};
use crate::contact::scenes::*;
use crate::contact::solids::*;

/// Per unit mass, in ft²/s².
pub fn kinetic_energy(state: &BallState) -> f64 {
    let (velocity, spin) = (wide(state.velocity), wide(state.spin_vector));
    0.5 * velocity.dot(velocity) + 0.2 * R * R * spin.dot(spin)
}

pub fn energy(state: &BallState) -> f64 {
    kinetic_energy(state) + GRAVITY * f64::from(state.position.z)
}

/// If all of this energy became speed, and the ball then fell for a frame.
pub fn top_speed(kinetic_energy: f64) -> f64 {
    (2.0 * kinetic_energy).sqrt() + 1.0
}

pub fn show_step(before: &BallState, now: &BallState) -> String {
    format!("from {}\n    to {}", show(before), show(now))
}

/// What is around a ball at the start of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    /// To the nearest solid, in feet.
    gap: f64,
    /// To the nearest thing that may add energy: the wind, an effect, or something that moves.
    gap_to_drive: f64,
    /// The most speed that those may add, in ft/s.
    pub push: f64,
    /// The ball's greatest speed in the frame, unless another ball strikes it.
    pub speed: f64,
}

impl Survey {
    /// In seconds.
    pub fn longest_frame(&self) -> f64 {
        // A wedge that fires a ball does so within a few feet, and a jump there is short.
        let is_fired = self.push > 0.0 && self.speed > 25.0 && self.gap_to_drive.abs() < TOUCHING;
        FRAME.min((self.gap + if is_fired { 0.4 * R } else { 1.5 * R }) / self.speed)
    }

    /// Whether anything may add energy to a ball that goes no faster than `speed`.
    pub fn is_driven(&self, speed: f64, frame: f64) -> bool {
        self.gap_to_drive < speed * frame + TOUCHING
    }
}

impl Course {
    /// Checks that a ball is in no solid. Another ball may give it a speed of up to `struck`.
    pub(super) fn survey(&self, state: &BallState, clock: f64, struck: f64) -> Result<Survey, Fault> {
        let (centre, own_speed) = (centre(state), top_speed(kinetic_energy(state)));
        let (mut gap, mut gap_to_drive, mut push) = (f64::INFINITY, self.wind_from - centre.z - R, 0.0f64);
        for (index, body) in self.bodies.iter().enumerate() {
            let its_push = body.push(clock);
            self.near_body(index, centre, clock, (own_speed.max(struck) + its_push) * FRAME + TOUCHING, |contact| {
                if body.is_solid() {
                    gap = gap.min(contact.gap);
                }
                if its_push > 0.0 {
                    (gap_to_drive, push) = (gap_to_drive.min(contact.gap), push.max(its_push));
                }
            });
        }
        let speed = own_speed + push;
        self.near_still(centre, (speed * FRAME - 1.5 * R).max(0.0), |contact| gap = gap.min(contact.gap));
        require(gap > -SINK, "sank", || format!("{:.4} ft, at {}", -gap, show(state)))?;
        Ok(Survey { gap, gap_to_drive, push, speed })
    }

    /// What a position may be out by, in feet.
    pub(super) fn slack(&self, state: &BallState) -> f64 {
        let Vec3 { x, y, z } = wide(state.position);
        // Some tens of units in the last place of the position. A ball among solids may be lifted out of one.
        let rounding = 1e-4 + 2e-6 * (x.abs() + y.abs() + z.abs());
        if self.has_solids() { rounding.max(SINK) } else { rounding }
    }

    /// Checks that a ball has stayed out of the terrain, and has gone no further than `furthest` feet.
    pub(super) fn check_step(&self, before: &BallState, now: &BallState, furthest: f64) -> Result<(), Fault> {
        let (slack, step) = (self.slack(now), || show_step(before, now));
        let height = self.above_terrain(centre(now)).unwrap_or(0.0);
        require(height >= -slack, "under the terrain", || format!("{:.4} ft, {}", -height, step()))?;
        let gap = self.map_gap(centre(now));
        require(gap > -SINK, "sank into the map", || format!("{:.4} ft, {}", -gap, step()))?;
        let moved = (wide(now.position) - wide(before.position)).length();
        require(moved <= furthest + slack, "jumped", || format!("{moved:.4} ft, {}", step()))
    }
}

/// How far a ball can have gone in a frame in which something may have driven it, by the speeds that it has shown.
pub fn furthest_when_driven<'a>(
    speed: f64,
    now: &BallState,
    events: impl Iterator<Item = &'a Event>,
    frame: f64,
) -> f64 {
    let (mut fastest, mut may_be_boosted) = (speed.max(top_speed(kinetic_energy(now))), false);
    for event in events {
        if event.kind == EventKind::Teleport {
            return f64::INFINITY;
        }
        let arriving = if may_be_boosted { event.velocity_before.length() } else { 0.0 };
        fastest = fastest.max(arriving.max(event.velocity_after.length()).into());
        may_be_boosted |= event.kind == EventKind::Enter;
    }
    fastest * frame
}
