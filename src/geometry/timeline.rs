//! Where something is at a time on the course's clock: by a cycle, by keys, or by one inside the other.

use std::f64::consts::TAU;

use crate::data::course::Motion;
use crate::data::error::{Array, Error, ErrorKind, Result, reserve};
use crate::data::live::{Key, Pose};
use crate::data::tolerance::{KEY_SLACK, TOUCH};
use crate::math::{Bounds, Point, Rotation, Vec3};

/// A loop's last rotation is its first if they differ by less than this many radians: the rounding of a whole turn.
const SAME_ROTATION: f64 = 1e-4;

/// Where a body is at one time, and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub position: Point,
    /// `None` for no rotation, which is common, and faster.
    rotation: Option<Rotation>,
    pub scale: f64,
    /// Of its origin.
    velocity: Vec3,
    acceleration: Vec3,
    /// In rad/s and rad/s².
    pub spin: Vec3,
    spin_change: Vec3,
}

impl Placement {
    /// The world itself.
    pub const WORLD: Self = Self {
        position: Point::new(0.0, 0.0, 0.0),
        rotation: None,
        scale: 1.0,
        velocity: Vec3::ZERO,
        acceleration: Vec3::ZERO,
        spin: Vec3::ZERO,
        spin_change: Vec3::ZERO,
    };

    #[inline]
    pub fn still(position: Point, rotation: Rotation, scale: f64) -> Self {
        Self { position, rotation: (rotation != Rotation::IDENTITY).then_some(rotation), scale, ..Self::WORLD }
    }

    pub fn rotation(&self) -> Rotation {
        self.rotation.unwrap_or(Rotation::IDENTITY)
    }

    pub fn pose(&self) -> Pose {
        Pose { position: self.position.narrowed(), rotation: self.rotation().into() }
    }

    #[inline]
    pub fn point_to_local(&self, point: Point) -> Point {
        let turned = self.direction_to_local(point - self.position);
        if self.scale == 1.0 { turned } else { turned * (1.0 / self.scale) }
    }

    #[inline]
    pub fn point_to_world(&self, point: Point) -> Point {
        self.position + self.direction_to_world(point * self.scale)
    }

    #[inline]
    pub fn direction_to_local(&self, direction: Point) -> Point {
        self.rotation.map_or(direction, |rotation| rotation.inverse().apply(direction))
    }

    #[inline]
    pub fn direction_to_world(&self, direction: Point) -> Point {
        self.rotation.map_or(direction, |rotation| rotation.apply(direction))
    }

    #[inline]
    pub fn vector_to_local(&self, vector: Vec3) -> Vec3 {
        self.direction_to_local(vector.widened()).narrowed()
    }

    #[inline]
    pub fn vector_to_world(&self, vector: Vec3) -> Vec3 {
        self.direction_to_world(vector.widened()).narrowed()
    }

    /// A vector that is a length, and so is scaled.
    #[inline]
    pub fn shift_to_local(&self, shift: Vec3) -> Vec3 {
        let turned = if self.rotation.is_some() { self.vector_to_local(shift) } else { shift };
        turned * (1.0 / self.scale as f32)
    }

    /// In the body's own axes, the half size of a box around one that has `half_size` in the world's.
    #[inline]
    pub fn half_size_to_local(&self, half_size: Vec3) -> Vec3 {
        let turned = self.rotation.map_or(half_size, |rotation| turned_half_size(rotation.inverse(), half_size));
        turned * (1.0 / self.scale as f32)
    }

    /// A box in the world around one in the body's own axes.
    pub fn bounds_to_world(&self, bounds: Bounds) -> Bounds {
        let half_size = bounds.half_size() * self.scale as f32;
        let half_size = self.rotation.map_or(half_size, |rotation| turned_half_size(rotation, half_size));
        Bounds::around(self.point_to_world(bounds.centre().widened()).narrowed(), half_size)
    }

    /// The velocity that a point fixed to the body would have here.
    #[inline]
    pub fn velocity_at(&self, point: Point) -> Vec3 {
        self.velocity + self.spin.cross((point - self.position).narrowed())
    }

    /// How fast that changes, for a point that passes here at `velocity`.
    pub fn velocity_change_at(&self, point: Point, velocity: Vec3) -> Vec3 {
        let arm = (point - self.position).narrowed();
        self.acceleration + self.spin_change.cross(arm) + self.spin.cross(velocity - self.velocity)
    }

    /// After a [`Motion`] has turned and moved it.
    pub fn moved_by(self, motion: &Motion, time: f64) -> Self {
        let Motion { axis, turn_rate, swing, travel, period, phase } = *motion;
        let frequency = frequency(motion);
        let (wave, slope) = if period > 0.0 { libm::sincos(frequency * time + f64::from(phase)) } else { (0.0, 0.0) };
        let (rate, bend) = ((slope * frequency) as f32, (-wave * frequency * frequency) as f32);
        let position = self.position + travel.widened() * wave;
        let mut moved = Self { position, velocity: travel * rate, acceleration: travel * bend, ..self };
        if motion.turns() {
            let (axis, angle) = (axis.widened().unit(), f64::from(turn_rate) * time + f64::from(swing) * wave);
            moved.rotation = Some(self.rotation().then(Rotation::about(axis, angle)));
            (moved.spin, moved.spin_change) =
                (axis.narrowed() * (turn_rate + swing * rate), axis.narrowed() * (swing * bend));
        }
        moved
    }

    /// The same in the world, if this is inside `frame`.
    pub fn inside(&self, frame: &Self) -> Self {
        let position = frame.point_to_world(self.position);
        let [own_velocity, own_acceleration, own_spin, own_spin_change] =
            [self.velocity, self.acceleration, self.spin, self.spin_change].map(|own| frame.vector_to_world(own));
        let velocity = frame.velocity_at(position) + own_velocity;
        Self {
            position,
            rotation: frame.rotation.map(|outer| self.rotation().then(outer)).or(self.rotation),
            scale: self.scale,
            velocity,
            acceleration: frame.velocity_change_at(position, velocity)
                + frame.spin.cross(own_velocity)
                + own_acceleration,
            spin: frame.spin + own_spin,
            spin_change: frame.spin_change + frame.spin.cross(own_spin) + own_spin_change,
        }
    }
}

/// The half size of the box along the axes that holds a turned box.
fn turned_half_size(rotation: Rotation, Vec3 { x, y, z }: Vec3) -> Vec3 {
    [Vec3::new(x, 0.0, 0.0), Vec3::new(0.0, y, 0.0), Vec3::new(0.0, 0.0, z)]
        .into_iter()
        .fold(Vec3::ZERO, |sum, side| sum + rotation.apply(side.widened()).narrowed().magnitudes())
}

/// Radians of a motion's wave a second.
fn frequency(motion: &Motion) -> f64 {
    if motion.period > 0.0 { TAU / f64::from(motion.period) } else { 0.0 }
}

/// Bounds on how a body moves.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Of its origin, in ft/s and ft/s².
    pub speed: f32,
    pub acceleration: f32,
    /// In rad/s and rad/s².
    pub turn_rate: f32,
    pub turn_acceleration: f32,
    /// How fast its acceleration changes, in rad/s of a wave that would change as fast.
    pub frequency: f32,
    /// The seconds for which these hold. Then its velocity may jump.
    pub lasts: f32,
}

impl Pace {
    const STILL: Self =
        Self { speed: 0.0, acceleration: 0.0, turn_rate: 0.0, turn_acceleration: 0.0, frequency: 0.0, lasts: f32::MAX };

    pub fn of(motion: &Motion) -> Self {
        let (frequency, travel, swing) = (frequency(motion) as f32, motion.travel.length(), motion.swing.abs());
        let turn_rate = motion.turn_rate.abs() + swing * frequency;
        Self {
            speed: travel * frequency,
            acceleration: travel * frequency * frequency,
            turn_rate,
            turn_acceleration: swing * frequency * frequency,
            frequency: frequency.max(turn_rate),
            ..Self::STILL
        }
    }

    /// The same in the world, for a body whose origin is at most `arm` from that of a `frame`.
    pub fn inside(&self, frame: &Self, arm: f32) -> Self {
        Self {
            speed: frame.speed_at(arm) + self.speed,
            acceleration: frame.acceleration_at(arm) + 2.0 * frame.turn_rate * self.speed + self.acceleration,
            turn_rate: frame.turn_rate + self.turn_rate,
            turn_acceleration: frame.turn_acceleration + frame.turn_rate * self.turn_rate + self.turn_acceleration,
            frequency: frame.frequency + self.frequency,
            lasts: frame.lasts,
        }
    }

    /// Of a point fixed to it, `arm` from its origin.
    pub fn speed_at(&self, arm: f32) -> f32 {
        self.speed + self.turn_rate * arm
    }

    pub fn acceleration_at(&self, arm: f32) -> f32 {
        self.acceleration + (self.turn_rate * self.turn_rate + self.turn_acceleration) * arm
    }

    /// What it adds to the acceleration of a ball there with this `speed`, as seen from the body: Coriolis's too.
    pub fn apparent_acceleration(&self, arm: f32, speed: f32) -> f32 {
        self.acceleration_at(arm) + 2.0 * self.turn_rate * (speed + self.speed)
    }
}

/// No number in it is NaN. So an `Arc` need not compare one with itself.
impl Eq for Keyframes {}

/// A key, and the way from it to the next.
#[derive(PartialEq)]
struct Keyframe {
    time: f64,
    position: Vec3,
    rotation: Rotation,
    axis: Point,
    angle: f64,
    smooth: bool,
}

/// A path that has passed its checks. It has at least one key.
#[derive(PartialEq)]
pub struct Keyframes {
    keys: Vec<Keyframe>,
    loops: bool,
    /// Around every position of the frame.
    positions: Bounds,
    turns: bool,
}

impl Keyframes {
    pub fn new(count: usize, key: impl Fn(usize) -> Key, loops: bool) -> Result<Self> {
        let mut keys: Vec<Keyframe> = reserve("keys", count)?;
        for index in 0..count {
            let given = key(index);
            given.check(keys.last().map(|last| last.time)).map_err(|error| error.in_item(Array::Keys, index))?;
            let (Key { time, pose, smooth }, rotation) = (given, Rotation::normalised(given.pose.rotation));
            if let Some(last) = keys.last_mut() {
                (last.axis, last.angle) = last.rotation.inverse().then(rotation).axis_and_angle();
            }
            keys.push(Keyframe { time, position: pose.position, rotation, axis: Point::default(), angle: 0.0, smooth });
        }
        let (first, last) = (&keys[0], &keys[count - 1]);
        let closes = (last.position - first.position).length() <= TOUCH + 4.0 * f32::EPSILON * first.position.length()
            && first.rotation.inverse().then(last.rotation).axis_and_angle().1 <= SAME_ROTATION;
        if loops && !closes {
            let complaint = "is not that of the first key; expected the same, since the path loops";
            return Err(Error::new(ErrorKind::Invalid, "pose", complaint).in_item(Array::Keys, count - 1));
        }
        let positions = Bounds::of_points(keys.iter().map(|key| key.position));
        Ok(Self { turns: keys.iter().any(|key| key.angle > 0.0), keys, loops: loops && count > 1, positions })
    }

    pub fn moves(&self) -> bool {
        self.turns || self.positions.low != self.positions.high
    }

    /// The times of its first key and its last.
    pub fn span(&self) -> [f64; 2] {
        [self.keys[0].time, self.keys[self.keys.len() - 1].time]
    }

    pub fn loops(&self) -> bool {
        self.loops
    }

    /// Around everywhere that it takes a box.
    pub fn sweep(&self, bounds: Bounds) -> Bounds {
        let Bounds { low, high } = if self.turns {
            Bounds::around(Vec3::ZERO, Vec3::all(bounds.low.magnitudes().greatest(bounds.high.magnitudes()).length()))
        } else {
            Placement::still(Point::default(), self.keys[0].rotation, 1.0).bounds_to_world(bounds)
        };
        Bounds { low: low + self.positions.low, high: high + self.positions.high }
    }

    /// The key before a time, and the next if the frame is on its way there; the seconds since that key; and the
    /// seconds until either changes.
    fn leg(&self, time: f64) -> (&Keyframe, Option<&Keyframe>, f64, f64) {
        let ([first, last], keys) = (self.span(), &self.keys[..]);
        let time = if self.loops { time - (last - first) * libm::floor((time - first) / (last - first)) } else { time };
        if keys.len() == 1 || time >= last + KEY_SLACK {
            return (&keys[keys.len() - 1], None, 0.0, f64::MAX);
        }
        if time < first - KEY_SLACK {
            return (&keys[0], None, 0.0, first - KEY_SLACK - time);
        }
        let next = keys.partition_point(|key| key.time <= time).clamp(1, keys.len() - 1);
        let slack = if next + 1 == keys.len() && !self.loops { KEY_SLACK } else { 0.0 };
        (&keys[next - 1], Some(&keys[next]), time - keys[next - 1].time, keys[next].time + slack - time)
    }

    /// The frame.
    pub fn at(&self, time: f64) -> Placement {
        let (from, Some(to), since, _) = self.leg(time) else {
            let key = self.leg(time).0;
            return Placement::still(key.position.widened(), key.rotation, 1.0);
        };
        let per_second = 1.0 / (to.time - from.time);
        let u = (since * per_second).clamp(0.0, 1.0);
        let [share, rate, bend] =
            if from.smooth { [u * u * (3.0 - 2.0 * u), 6.0 * u * (1.0 - u), 6.0 - 12.0 * u] } else { [u, 1.0, 0.0] };
        let (shift, turn) = (to.position.widened() - from.position.widened(), from.axis * from.angle);
        let [rate, bend] = [rate * per_second, bend * per_second * per_second];
        let rotation = if from.angle > 0.0 {
            from.rotation.then(Rotation::about(from.axis, from.angle * share))
        } else {
            from.rotation
        };
        Placement {
            velocity: (shift * rate).narrowed(),
            acceleration: (shift * bend).narrowed(),
            spin: (turn * rate).narrowed(),
            spin_change: (turn * bend).narrowed(),
            ..Placement::still(from.position.widened() + shift * share, rotation, 1.0)
        }
    }

    /// From a time until the next key.
    pub fn pace(&self, time: f64) -> Pace {
        let (from, to, _, lasts) = self.leg(time);
        let lasts = lasts.min(f32::MAX.into()) as f32;
        let Some(to) = to else { return Pace { lasts, ..Pace::STILL } };
        let per_second = (1.0 / (to.time - from.time)) as f32;
        // The greatest rate and bend of 3u² − 2u³, which is much like half a turn of a wave.
        let [rate, bend, half_turns] = if from.smooth { [1.5, 6.0, 1.0] } else { [1.0, 0.0, 0.0] };
        let (distance, angle) = ((to.position - from.position).length() * per_second, from.angle as f32 * per_second);
        Pace {
            speed: distance * rate,
            acceleration: distance * bend * per_second,
            turn_rate: angle * rate,
            turn_acceleration: angle * bend * per_second,
            frequency: angle * rate + half_turns * std::f32::consts::PI * per_second,
            lasts,
        }
    }
}
