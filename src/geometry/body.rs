//! A body: a shape with a place, a role, a timeline and an effect.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::contact::{BodyKey, Feature, Source};
use super::convex::Nearest;
use super::shape::{Form, ObjectShape, Shape};
use super::timeline::{Keyframes, Pace, Placement};
use super::track::{Advance, Track};
use crate::data::course::{Motion, Role, or_default, within_reach, zero_or_in_range};
use crate::data::error::{Error, ErrorKind, Result, finite_rotation};
use crate::data::live::Effect;
use crate::data::tolerance::{LONGEST_FRAME, PAST_KEY};
use crate::math::{Bounds, Point, Quat, Real, Rotation, Vec3};

/// How far around the ball a moving body is looked at, in feet. It changes only the speed.
pub const LOOKING_RANGE: f32 = 0.25;

/// A shape on the course. Start from [`Object::new`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Object<'a> {
    /// Foliage and triggers need a capsule, a box or a hull.
    pub shape: &'a ObjectShape,
    /// Edits name it by this, and events repeat it. Several objects may share one.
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
            let complaint = "is a mesh; expected a capsule, a box or a hull for this role";
            return Err(Error::new(ErrorKind::Invalid, "shape", complaint));
        }
        within_reach("position", self.position)?;
        finite_rotation(self.rotation)?;
        zero_or_in_range("scale", self.scale, 1e-6, 1e6)?;
        zero_or_in_range("twigSpacing", self.twig_spacing, 0.01, 1e6)?;
        self.motion.check()
    }
}

/// An object that has passed its checks, as a world keeps it.
#[derive(Clone, PartialEq)]
pub struct Body {
    pub key: BodyKey,
    /// Around everywhere that it ever is.
    pub bounds: Bounds,
    pub(super) shape: Arc<Shape>,
    pub role: Role,
    material: u8,
    /// Whether it ever moves.
    pub moves: bool,
    /// Strikes a foot, in foliage; else 0.
    pub twig_density: f32,
    position: Vec3,
    rotation: Rotation,
    scale: f32,
    motion: Motion,
    /// Moves the frame that all of the above are in.
    path: Option<Arc<Keyframes>>,
    /// Where it is, unless it moves.
    pub(super) still: Placement,
    pub effect: Effect,
}

impl Body {
    /// It is the first with its id.
    pub(super) fn new(object: &Object<'_>) -> Result<Self> {
        object.check()?;
        let &Object { shape, id, role, material, position, motion, .. } = object;
        let body = Self {
            key: BodyKey { id, nth: 0 },
            bounds: Bounds::EMPTY,
            shape: Arc::clone(&shape.0),
            role,
            material,
            moves: false,
            twig_density: if role == Role::Foliage { 1.0 / or_default(object.twig_spacing, 10.0) } else { 0.0 },
            position,
            rotation: Rotation::normalised(object.rotation),
            scale: or_default(object.scale, 1.0),
            motion: if motion.moves() { motion } else { Motion::default() },
            path: None,
            still: Placement::WORLD,
            effect: Effect::default(),
        };
        Ok(body.on_path(None))
    }

    /// With the path and the effect of a `sibling` that has its id.
    pub(super) fn like(self, sibling: &Self) -> Self {
        self.with_effect(&sibling.effect).on_path(sibling.path.clone())
    }

    pub(super) fn with_effect(self, effect: &Effect) -> Self {
        Self { effect: *effect, ..self }
    }

    pub(super) fn on_path(self, path: Option<Arc<Keyframes>>) -> Self {
        let in_frame = self.swept_by_motion();
        let Bounds { low, high } = path.as_ref().map_or(in_frame, |path| path.sweep(in_frame));
        let rounding = 8.0 * f32::EPSILON * (low.length() + high.length() + self.position.length());
        let moves = self.motion.moves() || path.as_ref().is_some_and(|path| path.moves());
        let body = Self { bounds: Bounds { low, high }.padded(Vec3::all(rounding)), moves, path, ..self };
        Self { still: body.along_timeline(0.0), ..body }
    }

    fn swept_by_motion(&self) -> Bounds {
        let (local, at_origin) =
            (self.shape.bounds, Placement::still(Point::default(), self.rotation, self.scale.into()));
        let mut bounds = at_origin.bounds_to_world(local);
        if self.motion.turns() {
            // Each corner goes round a circle, and the shape stays within their hull.
            let axis = self.motion.axis.unit();
            let across = axis.zip(axis, |a, b| (1.0 - a * b).floored(0.0).sqrt());
            bounds = (0..8).fold(Bounds::EMPTY, |all, corner| {
                let side = |bit: u8| if corner & bit == 0 { local.low } else { local.high };
                let corner = at_origin.point_to_world(Vec3::new(side(1).x, side(2).y, side(4).z).widened()).narrowed();
                all.union(Bounds::around(axis * corner.dot(axis), across * corner.tangential(axis).length()))
            });
        }
        let travel = if self.motion.period > 0.0 { self.motion.travel } else { Vec3::ZERO };
        bounds.moved(self.position).padded(travel.magnitudes())
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.role, Role::Ground | Role::Obstacle)
    }

    /// Whether it has a motion or a path, even one that only places it.
    pub fn has_timeline(&self) -> bool {
        self.moves || self.path.is_some()
    }

    /// Whether it is still as seen from a `carrier`, or from the world if there is none.
    pub fn moves_with(&self, carrier: Option<&Self>) -> bool {
        let Some(carrier) = carrier.filter(|carrier| carrier.moves) else { return !self.moves };
        let path = |body: &Self| body.path.as_ref().map(Arc::as_ptr);
        let same_pivot = !self.motion.turns() || self.position == carrier.position;
        self.motion == carrier.motion && same_pivot && path(self) == path(carrier)
    }

    pub fn material(&self, face: u32) -> u8 {
        self.shape.material(face).unwrap_or(self.material)
    }

    /// Whether a ball of this radius that rolls on one of its faces can meet no other part of it.
    #[inline]
    pub(super) fn has_room_on(&self, face: u32, radius: f32) -> bool {
        let Form::Faces { faces, .. } = &self.shape.form else { return true };
        faces.faces[face as usize].room.holds(radius / self.scale)
    }

    pub(super) fn feature(&self, face: u32) -> Feature {
        let (material, is_obstacle) = (self.material(face), self.role == Role::Obstacle);
        Feature {
            source: Source::Body,
            body: self.key,
            face,
            id: self.key.id,
            material,
            is_obstacle,
            moves: self.moves,
        }
    }

    /// At this time on the course's clock.
    #[inline]
    pub fn placement(&self, clock: f64) -> Placement {
        if self.moves { self.along_timeline(clock) } else { self.still }
    }

    fn along_timeline(&self, clock: f64) -> Placement {
        let placed = Placement::still(self.position.widened(), self.rotation, self.scale.into());
        let moved = if self.motion.moves() { placed.moved_by(&self.motion, clock) } else { placed };
        self.path.as_ref().map_or(moved, |path| moved.inside(&path.at(clock)))
    }

    /// From this time on.
    pub fn pace(&self, clock: f64) -> Pace {
        let (own, arm) = (Pace::of(&self.motion), self.position.length() + self.motion.travel.length());
        self.path.as_ref().map_or(own, |path| own.inside(&path.pace(clock), arm))
    }

    /// From its origin to its furthest part, in feet.
    pub(super) fn reach(&self) -> f32 {
        self.shape.bounds.low.magnitudes().greatest(self.shape.bounds.high.magnitudes()).length() * self.scale
    }

    /// The seconds after `clock` in which it does all that it ever will; infinite if it never quite repeats.
    pub fn repeats_after(&self, clock: f64) -> f64 {
        let Motion { turn_rate, swing, travel, period, .. } = self.motion;
        let own = match (turn_rate != 0.0, period > 0.0 && (swing != 0.0 || travel != Vec3::ZERO)) {
            (true, true) => f64::INFINITY,
            (true, false) => TAU / f64::from(turn_rate.abs()),
            (false, waves) => f64::from(period) * f64::from(waves),
        };
        match self.path.as_ref().filter(|path| path.moves()).map(|path| (path.loops(), path.span())) {
            None => own,
            Some((true, [first, last])) if own == 0.0 => last - first,
            Some((true, _)) => f64::INFINITY,
            Some((false, [_, last])) => (last + LONGEST_FRAME - clock).floored(0.0) + own,
        }
    }

    /// The seconds after `clock` for which its way is known. An engine gives it for a frame at a time.
    pub fn foreseen_for(&self, clock: f64) -> f64 {
        let ahead = self.path.as_ref().filter(|path| path.moves() && !path.loops()).map(|path| path.span());
        let frame = ahead.filter(|&[first, last]| last - first <= LONGEST_FRAME && (first..=last).contains(&clock));
        frame.map_or(f64::INFINITY, |[_, last]| last - clock)
    }

    /// How a ball on `track` stands to it at one time.
    pub(super) fn sight(&self, track: &Track<'_>, time: f32) -> Sighting {
        let (clock, centre, top_speed) = (track.clock + f64::from(time), track.centre(time), track.top_speed());
        let (placement, pace) = (self.placement(clock), self.pace(clock));
        let arm = (centre - placement.position).length() as f32;
        Sighting {
            local: placement.point_to_local(centre),
            velocity: track.path.velocity(time) - placement.velocity_at(centre),
            placement,
            pace,
            arm,
            top_speed,
            own_pull: track.strongest_acceleration.length(),
            touch: track.touch,
        }
    }
}

/// A piece's nearest point to a ball, in the world's axes and feet.
pub struct Proximity {
    pub normal: Vec3,
    /// Less the radius that it was asked for.
    pub gap: f32,
}

impl Proximity {
    #[inline]
    pub fn of(nearest: &Nearest, placement: &Placement, radius: f32) -> Self {
        let gap = (nearest.distance * placement.scale - f64::from(radius)) as f32;
        Self { normal: placement.direction_to_world(nearest.normal).narrowed(), gap }
    }
}

/// A ball as a moving body sees it, at one time.
pub struct Sighting {
    pub placement: Placement,
    /// The ball's centre, in the body's own axes.
    pub local: Point,
    /// Relative to the body, in the world's axes.
    velocity: Vec3,
    pace: Pace,
    /// From the body's origin to the ball.
    arm: f32,
    top_speed: f32,
    own_pull: f32,
    touch: f32,
}

impl Sighting {
    /// For as long as the ball surely stays within `range` of where it is on the body, and the body keeps its pace.
    pub fn within(&self, range: f32) -> Advance {
        let closing = self.top_speed + self.pace.speed_at(self.arm + range);
        Advance::clear_for(Real::min(range / closing, Real::max(self.pace.lasts, PAST_KEY)))
    }

    /// Toward a plane that is fixed to the body.
    pub fn toward(&self, Proximity { normal, gap }: Proximity) -> Advance {
        let range = Real::max(gap, LOOKING_RANGE);
        let pull = self.own_pull + self.pace.apparent_acceleration(self.arm + range, self.top_speed);
        Advance::toward(gap, self.velocity.dot(normal), pull, self.touch).sooner(self.within(range))
    }
}
