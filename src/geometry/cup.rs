//! A cup as a world keeps it: where it was asked for, and the body that it is cut in.

use std::f32::consts::TAU;

use super::body::Body;
use super::bvh::SweptBox;
use super::contact::BodyKey;
use super::sounding::{Sounding, sound};
use super::timeline::Placement;
use super::tree::{Bounded, place_key};
use crate::data::course::{Cup, Role};
use crate::data::error::FAR;
use crate::math::{Bounds, Point, Vec3};

/// The points of a rim at which its surface is found. A quarter of them find its level.
pub const RIM_POINTS: usize = 16;
/// The angle of the first from the x axis, in radians. Any will do that misses the edges of meshes laid along the axes.
pub const FIRST_RIM_ANGLE: f32 = 0.1;
/// Above and below all else, in feet.
pub const SKY: f32 = 4.0 * FAR;

/// The level direction of each of the rim's points.
pub fn rim_directions() -> impl Iterator<Item = Vec3> {
    let ((sin, cos), (first_sin, first_cos)) = (libm::sincosf(TAU / RIM_POINTS as f32), libm::sincosf(FIRST_RIM_ANGLE));
    let turned = move |last: &Vec3| Some(Vec3::new(last.x * cos - last.y * sin, last.x * sin + last.y * cos, 0.0));
    std::iter::successors(Some(Vec3::new(first_cos, first_sin, 0.0)), turned).take(RIM_POINTS)
}

/// The body that has the nearest surface to a cup's centre. The terrain or a collider may have a nearer one.
#[derive(Clone, Copy)]
pub struct Seat {
    pub body: BodyKey,
    pub level: Sounding,
    /// Where the body was when the cup was cut.
    pub placement: Placement,
    /// Whether it may since have moved.
    pub carries: bool,
}

#[derive(Clone)]
pub struct CupSite {
    /// With its defaults filled in. A centre in the [`SKY`] is in the terrain, or with none in the highest ground.
    pub cup: Cup,
    pub id: u64,
    /// Counts the world's cups from 0.
    pub number: u16,
    /// The course's time when it was cut.
    clock: f64,
    pub(super) seat: Option<Seat>,
    bounds: Bounds,
}

impl Bounded for CupSite {
    fn bounds(&self) -> Bounds {
        self.bounds
    }
}

impl CupSite {
    /// It has no seat yet.
    pub(super) fn new(cup: Cup, id: u64, number: u16, clock: f64) -> Self {
        Self { cup, id, number, clock, seat: None, bounds: Bounds::EMPTY }.unseated()
    }

    pub(super) fn key(&self) -> u128 {
        place_key(&self.bounds) | u128::from(self.number)
    }

    /// All that decides its hole, but for the bodies themselves.
    pub(super) fn cut(&self) -> impl PartialEq + Clone + use<> {
        (self.cup, self.id, self.seat.map(|seat| (seat.body, seat.placement, seat.carries)))
    }

    /// All that is above or below the hole as it was cut.
    pub(super) fn column(&self) -> Bounds {
        Bounds::around(self.cup.centre.with_z(0.0), Vec3::new(self.cup.radius, self.cup.radius, SKY))
    }

    pub(super) fn is_in_terrain(&self) -> bool {
        self.cup.centre.z == SKY
    }

    /// The places at which its level is sought. The centre itself may hold a host's own hole or pin.
    pub(super) fn level_points(&self) -> impl Iterator<Item = Point> {
        rim_directions()
            .step_by(RIM_POINTS / 4)
            .map(|direction| self.cup.centre.widened() + (direction * self.cup.radius).widened())
    }

    pub(super) fn unseated(self) -> Self {
        Self { seat: None, bounds: self.column(), ..self }
    }

    /// Moves to `body` if that has a nearer surface; and if it is already there, follows what has changed of it.
    /// Tells whether it is there now.
    pub(super) fn consider(&mut self, body: &Body) -> bool {
        let centre = self.cup.centre.widened();
        if !self.seat.is_some_and(|seat| seat.body.id == body.key.id && (seat.body == body.key || seat.carries))
            && (body.role == Role::Ground || (body.is_solid() && !self.is_in_terrain()))
            && SweptBox::of(&self.column()).meets(body.bounds)
        {
            let placement = body.placement(self.clock);
            let mut nearest = self.seat;
            for point in self.level_points() {
                sound(body, &placement, point, &mut |level| {
                    let is_nearer =
                        |seat: Seat| (level.distance(centre), body.key) < (seat.level.distance(centre), seat.body);
                    if level.is_floor() && nearest.is_none_or(is_nearer) {
                        nearest = Some(Seat { body: body.key, level, placement, carries: false });
                    }
                });
            }
            self.seat = nearest;
        }
        let Some(seat) = self.seat.as_mut().filter(|seat| seat.body == body.key) else { return false };
        seat.carries |= body.has_timeline();
        let size = Vec3::all(self.cup.radius + self.cup.depth + self.cup.stick_height);
        self.bounds = if seat.carries { self.column().union(body.bounds.padded(size)) } else { self.column() };
        true
    }
}
