//! A shape with a place, a role and a motion.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::shape::{ObjectShape, Pieces};
use crate::data::course::{Motion, Role, or_default, within_reach, zero_or_in_range};
use crate::data::error::{Error, ErrorKind, Result, finite_rotation};
use crate::math::{Bounds, Point, Quat, Rotation, Vec3};

/// A shape on the course. Start from [`Object::new`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Object<'a> {
    /// Foliage and triggers need a capsule or a box.
    pub shape: &'a ObjectShape,
    /// Events repeat it.
    pub id: u64,
    /// What it is to the ball.
    pub role: Role,
    /// For all of it, unless its mesh has materials.
    pub material: u8,
    /// Where the shape's origin is, in feet.
    pub position: Vec3,
    /// About the shape's origin.
    pub rotation: Quat,
    /// 0.000001 to a million; 0 means 1.
    pub scale: f32,
    /// Foliage: the mean distance between strikes, in feet, from 0.01 to a million; 0 means 10.
    pub twig_spacing: f32,
    /// On the course's clock.
    pub motion: Motion,
}

impl<'a> Object<'a> {
    /// Still ground of material 0, placed as the shape is.
    pub fn new(shape: &'a ObjectShape) -> Self {
        Self {
            shape,
            id: 0,
            role: Role::Ground,
            material: 0,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: 1.0,
            twig_spacing: 0.0,
            motion: Motion::default(),
        }
    }

    fn check(&self) -> Result<()> {
        if matches!(self.role, Role::Foliage | Role::Trigger) && !self.shape.0.is_convex() {
            let complaint = "is a mesh; expected a capsule or a box for this role";
            return Err(Error::new(ErrorKind::Invalid, "shape", complaint));
        }
        within_reach("position", self.position)?;
        finite_rotation(self.rotation)?;
        zero_or_in_range("scale", self.scale, 1e-6, 1e6)?;
        zero_or_in_range("twigSpacing", self.twig_spacing, 0.01, 1e6)?;
        self.motion.check()
    }
}

/// Where an object is at one time, and how it is moving.
#[derive(Clone, Copy)]
pub struct Pose {
    position: Point,
    /// `None` for no rotation, which is common, and faster.
    rotation: Option<Rotation>,
    pub scale: f64,
    /// Of its origin, in ft/s.
    velocity: Vec3,
    /// rad/s.
    pub spin: Vec3,
}

impl Pose {
    #[inline]
    pub fn point_to_local(&self, point: Point) -> Point {
        let turned = self.direction_to_local(point - self.position);
        if self.scale == 1.0 { turned } else { turned * (1.0 / self.scale) }
    }

    #[inline]
    pub fn direction_to_local(&self, direction: Point) -> Point {
        self.rotation.map_or(direction, |rotation| rotation.inverse().apply(direction))
    }

    #[inline]
    pub fn direction_to_world(&self, direction: Point) -> Point {
        self.rotation.map_or(direction, |rotation| rotation.apply(direction))
    }

    /// In the object's own axes, the half size of a box around one that has `half_size` in the world's.
    #[inline]
    pub fn half_size_to_local(&self, half_size: Vec3) -> Vec3 {
        let turned = self.rotation.map_or(half_size, |rotation| turned_half_size(rotation.inverse(), half_size));
        turned * (1.0 / self.scale as f32)
    }

    /// The velocity that a point fixed to the object would have here.
    pub fn velocity_at(&self, point: Point) -> Vec3 {
        self.velocity + self.spin.cross((point - self.position).narrowed())
    }

    pub fn distance_from_origin(&self, point: Point) -> f32 {
        (point - self.position).length() as f32
    }
}

/// The half size of the box along the axes that holds a turned box.
fn turned_half_size(rotation: Rotation, Vec3 { x, y, z }: Vec3) -> Vec3 {
    [Vec3::new(x, 0.0, 0.0), Vec3::new(0.0, y, 0.0), Vec3::new(0.0, 0.0, z)]
        .into_iter()
        .fold(Vec3::ZERO, |sum, side| sum + rotation.apply(side.widened()).narrowed().magnitudes())
}

/// Bounds on a motion, at any time.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// Of the object's origin, in ft/s and ft/s².
    pub speed: f32,
    pub acceleration: f32,
    /// Of any part of it, in ft/s.
    pub surface_speed: f32,
    /// In rad/s and rad/s².
    pub turn_rate: f32,
    pub turn_acceleration: f32,
    /// The seconds in which it both turns once and swings once.
    pub cycle: f32,
}

/// An object that has passed its checks, as a world keeps it.
pub struct Placed {
    pub pieces: Arc<Pieces>,
    pub id: u64,
    pub role: Role,
    material: u8,
    /// Strikes a foot, in foliage; else 0.
    pub twig_density: f32,
    /// Whether it ever moves.
    pub moves: bool,
    position: Vec3,
    rotation: Rotation,
    scale: f32,
    motion: Motion,
    /// Around everywhere that it ever is.
    pub bounds: Bounds,
}

impl Placed {
    pub fn new(object: &Object<'_>) -> Result<Self> {
        object.check()?;
        let &Object { shape, id, role, material, position, motion, .. } = object;
        let mut placed = Self {
            pieces: Arc::clone(&shape.0),
            id,
            role,
            material,
            twig_density: if role == Role::Foliage { 1.0 / or_default(object.twig_spacing, 10.0) } else { 0.0 },
            moves: motion.moves(),
            position,
            rotation: Rotation::normalised(object.rotation),
            scale: or_default(object.scale, 1.0),
            motion,
            bounds: Bounds::EMPTY,
        };
        placed.bounds = placed.swept_bounds();
        Ok(placed)
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.role, Role::Ground | Role::Obstacle)
    }

    pub fn material(&self, piece: u32) -> u8 {
        self.pieces.material(piece).unwrap_or(self.material)
    }

    fn swept_bounds(&self) -> Bounds {
        let (local, turned) = (self.pieces.bounds, self.rotation != Rotation::IDENTITY);
        let (centre, half_size) = (local.centre() * self.scale, local.half_size() * self.scale);
        let mut bounds = if turned {
            Bounds::around(self.rotation.apply(centre.widened()).narrowed(), turned_half_size(self.rotation, half_size))
        } else {
            Bounds::around(centre, half_size)
        };
        if self.motion.turns() {
            // Each corner goes round a circle, and the shape stays within their hull.
            let axis = self.motion.axis.unit();
            let across = axis.zip(axis, |a, b| (1.0 - a * b).max(0.0).sqrt());
            bounds = (0..8).fold(Bounds::EMPTY, |all, corner| {
                let side = |bit: u8| if corner & bit == 0 { -1.0 } else { 1.0 };
                let corner = centre + half_size.zip(Vec3::new(side(1), side(2), side(4)), |half, side| half * side);
                let corner = self.rotation.apply(corner.widened()).narrowed();
                all.union(Bounds::around(axis * corner.dot(axis), across * corner.tangential(axis).length()))
            });
        }
        let travel = if self.motion.period > 0.0 { self.motion.travel } else { Vec3::ZERO };
        let rounding = 8.0 * f32::EPSILON * (self.position.length() + bounds.low.length() + bounds.high.length());
        Bounds { low: bounds.low + self.position, high: bounds.high + self.position }
            .padded(travel.magnitudes() + Vec3::new(rounding, rounding, rounding))
    }

    /// Radians of the swing's phase a second.
    fn frequency(&self) -> f64 {
        if self.motion.period > 0.0 { TAU / f64::from(self.motion.period) } else { 0.0 }
    }

    pub fn pace(&self) -> Pace {
        let Motion { turn_rate, swing, travel, period, .. } = self.motion;
        let frequency = self.frequency() as f32;
        let (speed, fastest_turn) = (travel.length() * frequency, turn_rate.abs() + swing.abs() * frequency);
        let Bounds { low, high } = self.pieces.bounds;
        let radius = low.magnitudes().greatest(high.magnitudes()).length() * self.scale;
        Pace {
            speed,
            surface_speed: speed + fastest_turn * radius,
            acceleration: travel.length() * frequency * frequency,
            turn_rate: fastest_turn,
            turn_acceleration: swing.abs() * frequency * frequency,
            cycle: if turn_rate == 0.0 { period } else { period.max(TAU as f32 / turn_rate.abs()) },
        }
    }

    /// At this time on the course's clock.
    #[inline]
    pub fn pose(&self, time: f64) -> Pose {
        let placed = Pose {
            position: self.position.widened(),
            rotation: (self.rotation != Rotation::IDENTITY).then_some(self.rotation),
            scale: self.scale.into(),
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
        };
        if self.moves { self.moved(placed, time) } else { placed }
    }

    fn moved(&self, placed: Pose, time: f64) -> Pose {
        let Motion { axis, turn_rate, swing, travel, period, phase } = self.motion;
        let frequency = self.frequency();
        let (wave, slope) = if period > 0.0 { libm::sincos(frequency * time + f64::from(phase)) } else { (0.0, 0.0) };
        let wave_rate = (slope * frequency) as f32;
        let mut pose =
            Pose { position: placed.position + travel.widened() * wave, velocity: travel * wave_rate, ..placed };
        if self.motion.turns() {
            let (axis, angle) = (axis.widened().unit(), f64::from(turn_rate) * time + f64::from(swing) * wave);
            pose.rotation = Some(self.rotation.then(Rotation::about(axis, angle)));
            pose.spin = axis.narrowed() * (turn_rate + swing * wave_rate);
        }
        pose
    }
}
