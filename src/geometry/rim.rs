//! A cup's shape: a rim that follows its surface, a wall, a floor and a flagstick. Places are a ball's centre, measured
//! from the middle of the rim, in the axes in which the cup was cut.

use std::f32::consts::TAU;

use super::contact::Source;
use super::convex::Convex;
use super::cup::{FIRST_RIM_ANGLE, RIM_POINTS};
use crate::data::course::Cup;
use crate::data::tolerance::{FLUSH, LOWEST_HOP, SHORT_STEP, TOUCH};
use crate::math::transcendental::atan2;
use crate::math::{Point, Real, Vec3};

/// A plane, as its normal and a ball's distance in front of it.
pub type Side = (Vec3, f32);

#[derive(Clone, Copy, Debug)]
pub struct Rim {
    /// Which of the world's cups it is, and whether a body may have moved it since it was cut.
    pub number: u16,
    pub is_carried: bool,
    /// Its sizes.
    pub cup: Cup,
    /// In the world: on the plane that fits the rim best, which has this normal.
    pub middle: Point,
    pub normal: Vec3,
    /// How far each point of the rim is above that plane, and the least of those.
    pub rises: [f32; RIM_POINTS],
    pub lowest: f32,
    /// The most that the surface was above that plane, in the hole too.
    pub highest: f32,
    /// The sine of the steepest slope around it.
    pub tilt: f32,
    pub material: u8,
}

impl Rim {
    /// For a cup that is not carried.
    pub fn offset(&self, centre: Point) -> Vec3 {
        (centre - self.middle).narrowed()
    }

    fn is_inside(&self, offset: Vec3) -> bool {
        offset.horizontal_length() < self.cup.radius && offset.z > -self.cup.depth
    }

    /// Whether a place is in the hole, and lower than this much above all of the rim.
    pub fn engulfs(&self, offset: Vec3, height: f32) -> bool {
        self.is_inside(offset) && offset.dot(self.normal) < self.lowest + height
    }

    /// Whether a contact that is `distance` from the centre is with what was cut away.
    pub fn cuts_away(&self, offset: Vec3, normal: Vec3, distance: f32) -> bool {
        let point = offset - normal * distance;
        point.dot(self.normal) < self.highest + SHORT_STEP
            && offset.z > -self.cup.depth
            && (point.horizontal_length() < self.cup.radius || self.engulfs(offset, 0.0))
            && (self.is_inside(offset) || offset.dot(self.normal) > self.lowest)
    }

    /// How far a ball's lowest point is below all of the rim; 0 if its centre is beside the hole.
    pub fn depth(&self, offset: Vec3, radius: f32) -> f32 {
        if self.is_inside(offset) { radius + self.lowest - offset.dot(self.normal) } else { 0.0 }
    }

    /// Level, from the upright tube in which a ball could touch what was cut away.
    pub fn beside(&self, offset: Vec3, radius: f32) -> Side {
        (offset.with_z(0.0).unit(), offset.horizontal_length() - self.cup.radius - radius * self.tilt - FLUSH * TOUCH)
    }

    /// The space in which a ball needs the cup's contacts is convex. This is the side of it that the ball is furthest
    /// outside.
    pub fn mouth(&self, offset: Vec3, radius: f32) -> Side {
        let top = (self.normal, offset.dot(self.normal) - self.highest - radius - LOWEST_HOP);
        let bottom = (-Vec3::UP, -offset.z - self.cup.depth);
        furthest([self.beside(offset, radius), top, bottom])
    }

    /// The same for the outside of the cup, which a ball can meet from under a thin deck.
    pub fn underside(&self, offset: Vec3, radius: f32) -> Side {
        let beside = offset.with_z(0.0).unit() * (offset.horizontal_length() - self.cup.radius).floored(0.0);
        let outside = beside.with_z((offset.z + self.cup.depth).capped(0.0));
        furthest([(outside.unit(), outside.length() - radius), (self.normal, offset.dot(self.normal) - self.lowest)])
    }

    pub fn flagstick(&self, offset: Vec3, radius: f32) -> Option<Side> {
        let nearest = self.stick()?.nearest(offset.widened());
        Some((nearest.normal.narrowed(), nearest.distance as f32 - radius))
    }

    pub fn stick(&self) -> Option<Convex> {
        let Cup { stick_radius, stick_height, depth, .. } = self.cup;
        let ends = [stick_radius - depth, stick_height - stick_radius].map(|z| Point::new(0.0, 0.0, z.into()));
        (stick_radius > 0.0).then_some(Convex::Capsule { ends, radius: stick_radius.into() })
    }

    /// The point of the rim that lies in a level `direction` from the axis, and the rim's tangent there, per radian.
    pub fn point(&self, direction: Vec3) -> (Vec3, Vec3) {
        let on_plane =
            |level: Vec3| (level * self.cup.radius).with_z(-self.cup.radius * level.dot(self.normal) / self.normal.z);
        let place = (atan2(direction.y, direction.x) - FIRST_RIM_ANGLE + TAU) * (RIM_POINTS as f32 / TAU);
        let [from, to] = [0, 1].map(|next| self.rises[(place as usize + next) % RIM_POINTS]);
        let rise = from + (to - from) * (place - place as usize as f32);
        (
            on_plane(direction) + Vec3::UP * rise,
            on_plane(Vec3::UP.cross(direction)) + Vec3::UP * ((to - from) * (RIM_POINTS as f32 / TAU)),
        )
    }

    /// The direction of the rim's nearest point. Where the rim is not level, one correction is enough.
    fn nearest_direction(&self, offset: Vec3) -> Vec3 {
        let foot = offset.tangential(self.normal).with_z(0.0);
        let direction = if foot.squared() > TOUCH * TOUCH { foot.unit() } else { Vec3::new(0.0, 1.0, 0.0) };
        let (point, tangent) = self.point(direction);
        let turn = (offset - point).dot(tangent) / (self.cup.radius * Real::max(foot.length(), 0.5 * self.cup.radius));
        (direction + Vec3::UP.cross(direction) * turn).unit()
    }

    /// Visits the nearest point of each part that the ball faces.
    pub fn parts(&self, offset: Vec3, radius: f32, mut visit: impl FnMut(Source, Side)) {
        if let Some(stick) = self.flagstick(offset, radius) {
            visit(Source::Flagstick, stick);
        }
        if !self.is_inside(offset) && offset.dot(self.normal) < self.lowest {
            return visit(Source::Rim, self.underside(offset, radius));
        }
        if self.beside(offset, radius).1 > 0.0 {
            return;
        }
        let direction = self.nearest_direction(offset);
        // The far side matters only in a cup that is hardly wider than the ball.
        for direction in [direction, -direction] {
            let from_rim = offset - self.point(direction).0;
            if from_rim.z > 0.0 {
                visit(Source::Rim, (from_rim.unit(), from_rim.length() - radius));
            } else {
                let outward = offset.with_z(0.0).unit();
                let outward = if outward.dot(direction) > 0.0 { outward } else { direction };
                visit(Source::Rim, (-outward, self.cup.radius - offset.dot(outward) - radius));
            }
        }
        visit(Source::CupFloor, (Vec3::UP, offset.z + self.cup.depth - radius));
    }
}

fn furthest<const N: usize>(sides: [Side; N]) -> Side {
    sides.into_iter().fold(sides[0], |furthest, side| if side.1 > furthest.1 { side } else { furthest })
}
