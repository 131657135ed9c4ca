//! The real cup: a rim, a wall, a floor and a flagstick, cut into whatever surface is there.

use super::advance::{Track, advance};
use super::contact::{Contact, Feature, Source};
use super::course::{Course, Found, Surroundings, Touch};
use super::primitive::Primitive;
use super::scenery::Scenery;
use crate::data::course::Cup;
use crate::data::error::Result;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{
    CONTACT_REACH, CURVED_IMPULSE_STEP, FLOOR_Z, LOWEST_HOP, SAMPLED_SMOOTH_COS, SHORT_STEP, TOUCH,
};
use crate::math::{Point, Real, Vec3};

/// The rim and the wall. An estimate, which gives Penner's capture speeds.
pub const RIM: GroundSurface = GroundSurface {
    height: 0.0,
    restitution: 0.1,
    friction_static: 0.35,
    friction_dynamic: 0.05,
    firmness: 1.0,
    spin_retention: 1.0,
    critical_angle: 0.0,
};
/// It stops a ball soon.
pub const FLOOR: GroundSurface = GroundSurface { friction_dynamic: 0.5, ..RIM };
/// An estimate.
pub const FLAGSTICK: GroundSurface = GroundSurface { restitution: 0.1, friction_static: 0.3, ..RIM };
/// How far above or below the given centre the surface may be, in feet.
const LEEWAY: f32 = 0.5;

/// A cup in its surface, which is taken for a plane.
#[derive(Clone, Copy, Debug)]
pub struct Rim {
    /// With its centre on that plane.
    cup: Cup,
    /// What rounding the centre's z left out.
    remainder: f32,
    normal: Vec3,
    material: u8,
}

impl Rim {
    fn offset(&self, point: Point) -> Vec3 {
        let offset = (point - self.cup.centre.widened()).narrowed();
        offset.with_z(offset.z - self.remainder)
    }

    /// Whether the hole, rather than the surface, is under a ball with this centre.
    pub(super) fn is_over_hole(&self, centre: Point, radius: f32) -> bool {
        let offset = self.offset(centre);
        let foot = offset - self.normal * offset.dot(self.normal).clamp(0.0, radius);
        foot.horizontal_length() < self.cup.radius && offset.z > -self.cup.depth
    }

    /// Whether a contact of a ball that is over the hole is with the surface that was cut.
    pub(super) fn cuts_away(&self, centre: Point, radius: f32, normal: Vec3, gap: f32) -> bool {
        (self.offset(centre) - normal * (radius + gap)).dot(self.normal) < SHORT_STEP
    }

    /// The space in which a ball's centre needs the cup's contacts is convex. This is the plane of it that the centre
    /// is furthest outside, as a normal and a distance.
    pub(super) fn mouth(&self, centre: Point, radius: f32) -> (Vec3, f32) {
        let offset = self.offset(centre);
        let width = self.cup.radius + radius * self.normal.horizontal_length() + 2.0 * TOUCH;
        let side = (offset.with_z(0.0).unit(), offset.horizontal_length() - width);
        let top = (self.normal, offset.dot(self.normal) - radius - LOWEST_HOP);
        let bottom = (-Vec3::UP, -offset.z - self.cup.depth);
        [top, bottom].into_iter().fold(side, |furthest, plane| if plane.1 > furthest.1 { plane } else { furthest })
    }

    /// The point of the rim that lies in a level `direction` from the axis.
    fn rim_point(&self, direction: Vec3) -> Vec3 {
        (direction * self.cup.radius).with_z(-self.cup.radius * direction.dot(self.normal) / self.normal.z)
    }

    /// The direction of the rim's nearest point. On a slope the rim is an ellipse, for which one correction is enough.
    fn nearest_direction(&self, offset: Vec3) -> Vec3 {
        let foot = offset.tangential(self.normal).with_z(0.0);
        let direction = if foot.squared() > TOUCH * TOUCH { foot.unit() } else { Vec3::new(0.0, 1.0, 0.0) };
        let sideways = Vec3::UP.cross(direction);
        let (point, tangent) = (self.rim_point(direction), self.rim_point(sideways));
        let turn = (offset - point).dot(tangent) / (self.cup.radius * Real::max(foot.length(), 0.5 * self.cup.radius));
        (direction + sideways * turn).unit()
    }

    fn flagstick(&self, centre: Point, radius: f32) -> Option<(Vec3, f32)> {
        let Cup { stick_radius, stick_height, depth, .. } = self.cup;
        let ends = [stick_radius - depth, stick_height - stick_radius].map(|z| Point::new(0.0, 0.0, z.into()));
        let nearest = Primitive::Capsule { ends, radius: stick_radius.into() }.nearest(self.offset(centre).widened());
        (stick_radius > 0.0).then(|| (nearest.normal.narrowed(), nearest.distance as f32 - radius))
    }

    /// Offers each part that is within `CONTACT_REACH` of the ball.
    pub(super) fn contacts(&self, centre: Point, radius: f32, mut offer: impl FnMut(Contact)) {
        self.parts(centre, radius, |contact| {
            if contact.gap < CONTACT_REACH {
                offer(contact);
            }
        });
    }

    /// Visits the nearest point of each part that the ball faces.
    pub(super) fn parts(&self, centre: Point, radius: f32, mut visit: impl FnMut(Contact)) {
        let mut part = |source: Source, normal: Vec3, gap: f32| {
            let is_obstacle = source == Source::Flagstick;
            let id = if is_obstacle { u64::MAX } else { 0 };
            visit(Contact {
                feature: Feature { source, id, material: self.material, is_obstacle, moves: false },
                normal,
                gap,
                smooth_cos: SAMPLED_SMOOTH_COS,
                valid_distance: SHORT_STEP,
                valid_time: CURVED_IMPULSE_STEP,
                ..Contact::default()
            });
        };
        if let Some((normal, gap)) = self.flagstick(centre, radius) {
            part(Source::Flagstick, normal, gap);
        }
        if !self.is_over_hole(centre, radius) {
            return;
        }
        let offset = self.offset(centre);
        let direction = self.nearest_direction(offset);
        // The far side matters only in a cup that is hardly wider than the ball.
        for direction in [direction, -direction] {
            let from_rim = offset - self.rim_point(direction);
            if from_rim.z > 0.0 {
                part(Source::Cup, from_rim.unit(), from_rim.length() - radius);
            } else {
                let outward = offset.with_z(0.0).unit();
                let outward = if outward.dot(direction) > 0.0 { outward } else { direction };
                part(Source::Cup, -outward, self.cup.radius - offset.dot(outward) - radius);
            }
        }
        part(Source::CupFloor, Vec3::UP, offset.z + self.cup.depth - radius);
    }
}

impl Course<'_> {
    /// The rim, if a ball with this centre is within `reach` of the cup or its flagstick, as seen from above.
    pub(super) fn rim_near(&self, centre: Point, reach: f32, near: &mut Surroundings) -> Result<Option<Rim>> {
        let is_near = |cup: &Cup| {
            (centre - cup.centre.widened()).narrowed().horizontal_length() < cup.radius + self.radius + reach
        };
        let Some(cup) = self.scenery.cup.filter(is_near) else { return Ok(None) };
        if near.rim.is_none() {
            near.rim = Some(self.survey_rim(&cup)?);
        }
        Ok(near.rim)
    }

    /// Fits a plane to the surface at four points of the rim. The centre itself may hold a host's own hole or pin.
    fn survey_rim(&self, cup: &Cup) -> Result<Rim> {
        let uncut = Scenery { cup: None, ..self.scenery.clone() };
        let course = Course { scenery: &uncut, origin: cup.centre, ..*self };
        let mut rim = Rim { cup: *cup, remainder: 0.0, normal: Vec3::UP, material: 0 };
        // Where the ball touches, from the given centre. A wall that stands beside the cup is not its surface.
        let mut points = [None; 4];
        for (point, [x, y]) in points.iter_mut().zip([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]) {
            let (above, height) = (Vec3::new(x, y, 0.0) * cup.radius, LEEWAY + cup.radius);
            let mut lie = course.lower(above.with_z(height), 2.0 * height)?;
            if lie.is_some_and(|lie| lie.position.z > 2.0 * self.radius) {
                // That is a roof, if there is also a surface just at the given height.
                lie = course
                    .lower(above.with_z(SHORT_STEP), 2.0 * self.radius)?
                    .filter(|lie| lie.position.z < SHORT_STEP)
                    .or(lie);
            }
            if let Some(lie) = lie.filter(|lie| lie.normal.z > FLOOR_Z) {
                *point = Some(lie.position + (Vec3::UP - lie.normal) * self.radius);
                (rim.normal, rim.material) = (lie.normal, lie.material);
            }
        }
        if let [Some(east), Some(north), Some(west), Some(south)] = points {
            rim.normal =
                Some((east - west).cross(north - south).unit()).filter(|up| up.z > FLOOR_Z).unwrap_or(rim.normal);
        }
        let (sum, count) =
            points.iter().flatten().fold((0.0, 0.0), |(sum, count), point| (sum + point.dot(rim.normal), count + 1.0));
        rim.remainder = sum / (rim.normal.z * Real::max(count, 1.0));
        Ok(rim)
    }

    pub(super) fn is_over_hole(&self, centres: [Point; 2], near: &Surroundings) -> bool {
        near.rim.is_some_and(|rim| {
            centres
                .into_iter()
                .any(|centre| rim.is_over_hole(centre, self.radius) && rim.mouth(centre, self.radius).1 < SHORT_STEP)
        })
    }

    /// How far the ball's lowest point is below the surface, if it is in the cup's mouth or anywhere above it.
    pub fn depth_in_cup(&self, at: Point, near: &mut Surroundings) -> Result<Option<f32>> {
        let centre = self.centre(at);
        Ok(self.rim_near(centre, 0.0, near)?.and_then(|rim| {
            let height = rim.offset(centre).dot(rim.normal) - self.radius;
            let lowered = centre - Point::new(0.0, 0.0, (height.max(0.0) / rim.normal.z).into());
            (rim.mouth(lowered, self.radius).1 <= 0.0).then_some(-height)
        }))
    }

    /// Where `track` reaches the cup's mouth or its flagstick, if that comes before `touch`.
    pub(super) fn cup_touch(&self, track: &Track<'_>, touch: Touch, near: &mut Surroundings) -> Result<Touch> {
        let Some(cup) = &self.scenery.cup else { return Ok(touch) };
        let (from, chord) = (track.centre(0.0), track.path.shift(touch.time).with_z(0.0));
        let along = ((cup.centre.widened() - from).narrowed().dot(chord) / (chord.squared() + 1e-12)).clamp(0.0, 1.0);
        let bow = track.girth(touch.time, 0.0).horizontal_length();
        let Some(rim) = self.rim_near(from + (chord * along).widened(), bow, near)? else { return Ok(touch) };
        if rim.mouth(from, self.radius).1 <= 0.0 {
            return Ok(Touch { time: 0.0, found: Found::Solids });
        }
        let reached = advance(0.0, touch.time, |time| {
            let toward = |(normal, gap): (Vec3, f32)| track.toward(time, normal, gap);
            let to_mouth = toward(rim.mouth(track.centre(time), self.radius));
            rim.flagstick(track.centre(time), self.radius).map_or(to_mouth, |stick| to_mouth.sooner(toward(stick)))
        });
        Ok(reached.map_or(touch, |(time, _)| Touch { time, found: Found::Solids }))
    }
}
