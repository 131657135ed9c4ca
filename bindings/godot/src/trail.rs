//! Turns the poses in which a node is seen, tick by tick, into the keys of a path.
//!
//! Godot moves a node either in each tick or in each drawn frame, as animations and tweens do by default, and does not
//! say which. A tick may hold no frame or several, so taking every move for a tick's would make a steady platform jerk.
//! The moves are therefore timed by each clock that might have made them, and the one that gives a steady speed is used.

use godot::prelude::*;
use golf::Key;

use crate::units::to_pose;

/// The seconds that a tick stands for by each clock: its own; those of the frames since the tick before; and those of the
/// frames before that, since an `AnimatableBody3D` shows a move one tick late.
pub type Spans = [f64; 3];

/// The part of a clock's unsteadiness that is remembered from one tick to the next.
const MEMORY: f64 = 0.9;
/// The frames' clocks count as this much less steady, so that a move made in ticks never depends on the frame rate.
const BIAS: Spans = [1.0, 2.0, 2.0];
/// The most seconds by which the path may run behind the node, waiting for slow frames.
const LONGEST_LAG: f64 = 0.1;
/// Keys are at least this many seconds apart.
const SHORTEST_SPAN: f64 = 1e-5;
/// A node that has not moved for this many seconds is still, and balls on it may sleep.
const SETTLING: f64 = 0.25;

pub struct Trail {
    keys: Vec<Key>,
    last_seen: Transform3D,
    speeds: Spans,
    unsteadiness: Spans,
}

/// How far the ends of the axes have moved, which counts turning too.
fn distance(from: Transform3D, to: Transform3D) -> f64 {
    [Vector3::RIGHT, Vector3::UP, Vector3::BACK].iter().map(|&end| f64::from((to * end - from * end).length())).sum()
}

impl Trail {
    pub fn new(pose: Transform3D, now: f64) -> Self {
        let keys = vec![Key { time: now, pose: to_pose(pose), smooth: false }];
        Self { keys, last_seen: pose, speeds: Spans::default(), unsteadiness: Spans::default() }
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The seconds that a move took, by the steadiest clock.
    fn time(&mut self, moved: f64, spans: Spans) -> f64 {
        for (clock, span) in spans.into_iter().enumerate() {
            self.unsteadiness[clock] *= MEMORY;
            if span > 0.0 || moved > 0.0 {
                let (before, speed) = (self.speeds[clock], moved / span.max(SHORTEST_SPAN));
                self.unsteadiness[clock] += (speed - before).abs() / (speed + before).max(f64::MIN_POSITIVE);
                self.speeds[clock] = speed;
            }
        }
        let doubt = |&clock: &usize| self.unsteadiness[clock] * BIAS[clock];
        let ticked = (0..spans.len()).filter(|&clock| spans[clock] > 0.0);
        ticked.min_by(|a, b| doubt(a).total_cmp(&doubt(b))).map_or(0.0, |clock| spans[clock])
    }

    /// Takes the pose of the tick that starts `now`. Tells whether the keys have changed.
    pub fn follow(&mut self, pose: Transform3D, now: f64, spans: Spans) -> bool {
        let (last, has_moved) = (self.keys[self.keys.len() - 1], pose != self.last_seen);
        if !has_moved && now > last.time + SETTLING {
            let was_moving = self.keys.len() > 1;
            if was_moving {
                *self = Self::new(pose, last.time);
            }
            return was_moving;
        }
        let span = self.time(distance(self.last_seen, pose), spans);
        if !has_moved {
            return false;
        }
        self.last_seen = pose;
        if last.time < now + SHORTEST_SPAN {
            self.keys = vec![Key { time: now, ..last }];
        }
        let passed = self.keys.iter().rposition(|key| key.time <= now).unwrap_or(0);
        self.keys.drain(..passed);

        let start = self.keys[self.keys.len() - 1].time;
        let time = (start + span).min(now + spans[0] + LONGEST_LAG).max(start + SHORTEST_SPAN);
        self.keys.push(Key { time, pose: to_pose(pose), smooth: false });
        true
    }
}
