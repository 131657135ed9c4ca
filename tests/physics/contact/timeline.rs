//! Where motions and paths put a part, in double precision and apart from the library.

use std::f64::consts::TAU;

use golf::*;

use super::scenes::Part;
use super::solids::*;

pub fn turning(axis: Point, turn_rate: f64) -> Motion {
    Motion { axis: narrow(axis), turn_rate: turn_rate as f32, ..Motion::default() }
}

pub fn sliding(travel: Point, period: f64, phase: f64) -> Motion {
    Motion { travel: narrow(travel), period: period as f32, phase: phase as f32, ..Motion::default() }
}

/// A key that is not turned, and leaves at a steady speed.
pub fn key(time: f64, position: Point) -> Key {
    turned_key(time, position, Z, 0.0)
}

pub fn turned_key(time: f64, position: Point, axis: Point, radians: f64) -> Key {
    Key { time, pose: Placement { turn: Turn::about(axis, radians), shift: position }.pose(), smooth: false }
}

pub fn smooth(key: Key) -> Key {
    Key { smooth: true, ..key }
}

/// A unit quaternion.
#[derive(Clone, Copy, Debug)]
pub struct Turn(Point, f64);

impl Turn {
    pub fn about(axis: Point, radians: f64) -> Self {
        let (sin, cos) = libm::sincos(0.5 * radians);
        Self(axis * sin, cos)
    }

    /// The least turn that takes one unit vector to another.
    pub fn between(from: Point, to: Point) -> Self {
        let across = from.cross(to);
        let axis = if across.length() > 1e-12 { direction(across) } else { X };
        Self::about(axis, libm::atan2(across.length(), from.dot(to)))
    }

    pub fn of(Quat { x, y, z, w }: Quat) -> Self {
        let (vector, scalar) = (wide(Vec3::new(x, y, z)), f64::from(w));
        let size = (vector.dot(vector) + scalar * scalar).sqrt();
        Self(vector * (1.0 / size), scalar / size)
    }

    pub fn apply(self, vector: Point) -> Point {
        vector + self.0.cross(self.0.cross(vector) + vector * self.1) * 2.0
    }

    fn inverse(self) -> Self {
        Self(-self.0, self.1)
    }

    fn after(self, first: Self) -> Self {
        Self(first.0 * self.1 + self.0 * first.1 + self.0.cross(first.0), self.1 * first.1 - self.0.dot(first.0))
    }

    /// The axis and the angle of the short way to another.
    fn way_to(self, other: Self) -> (Point, f64) {
        let Self(vector, scalar) = other.after(self.inverse());
        (direction(vector) * scalar.signum(), 2.0 * libm::atan2(vector.length(), scalar.abs()))
    }
}

/// A turn about the origin, and then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub turn: Turn,
    pub shift: Point,
}

impl Placement {
    pub const NONE: Self = Self { turn: Turn(ZERO, 1.0), shift: ZERO };

    pub fn apply(self, at: Point) -> Point {
        self.turn.apply(at) + self.shift
    }

    pub fn inverse(self) -> Self {
        let turn = self.turn.inverse();
        Self { turn, shift: -turn.apply(self.shift) }
    }

    pub fn after(self, first: Self) -> Self {
        Self { turn: self.turn.after(first.turn), shift: self.apply(first.shift) }
    }

    pub fn pose(self) -> Pose {
        let Vec3 { x, y, z } = narrow(self.turn.0);
        Pose { position: narrow(self.shift), rotation: Quat { x, y, z, w: self.turn.1 as f32 } }
    }

    fn of(pose: Pose) -> Self {
        Self { turn: Turn::of(pose.rotation), shift: wide(pose.position) }
    }
}

/// A path, which has no keys by default.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub keys: Vec<Key>,
    pub loops: bool,
}

impl Route {
    pub fn once(keys: &[Key]) -> Self {
        Self { keys: keys.to_vec(), loops: false }
    }

    pub fn looping(keys: &[Key]) -> Self {
        Self { keys: keys.to_vec(), loops: true }
    }

    /// The times of its first and last keys, if it has two.
    pub fn span(&self) -> Option<(f64, f64)> {
        if let [first, .., last] = &self.keys[..] { Some((first.time, last.time)) } else { None }
    }

    pub fn at(&self, clock: f64) -> Placement {
        let Some((first, last)) = self.span() else {
            return self.keys.first().map_or(Placement::NONE, |key| Placement::of(key.pose));
        };
        let time = if self.loops { first + (clock - first).rem_euclid(last - first) } else { clock.clamp(first, last) };
        let next = self.keys.partition_point(|key| key.time <= time).min(self.keys.len() - 1);
        let (from, to) = (self.keys[next - 1], self.keys[next]);
        let u = (time - from.time) / (to.time - from.time);
        let share = if from.smooth { u * u * (3.0 - 2.0 * u) } else { u };
        let [from, to] = [from, to].map(|key| Placement::of(key.pose));
        let (axis, angle) = from.turn.way_to(to.turn);
        let turn = Turn::about(axis, angle * share).after(from.turn);
        Placement { turn, shift: from.shift + (to.shift - from.shift) * share }
    }

    /// In ft/s, of any point within `reach` of the frame's origin.
    pub fn top_speed(&self, reach: f64) -> f64 {
        let speed = |pair: &[Key]| {
            let [from, to] = [pair[0], pair[1]].map(|key| Placement::of(key.pose));
            let length = (to.shift - from.shift).length() + reach * from.turn.way_to(to.turn).1;
            length / (pair[1].time - pair[0].time) * if pair[0].smooth { 1.5 } else { 1.0 }
        };
        self.keys.windows(2).map(speed).fold(0.0, f64::max)
    }
}

impl Part {
    /// What its motion and its path have done to the placed part by this time.
    pub fn moved(&self, clock: f64) -> Placement {
        if self.motion == Motion::default() {
            return self.route.at(clock);
        }
        let Motion { axis, turn_rate, swing, travel, period, phase } = self.motion;
        let wave = if period == 0.0 { 0.0 } else { libm::sin(TAU * clock / f64::from(period) + f64::from(phase)) };
        let turn = Turn::about(direction(wide(axis)), f64::from(turn_rate) * clock + f64::from(swing) * wave);
        let shift = self.position - turn.apply(self.position) + wide(travel) * wave;
        self.route.at(clock).after(Placement { turn, shift })
    }
}
